"""What is wrong with input that is not a card, a move or a rule: a sentence for each `problem`."""

from collections.abc import Callable

from . import N_, _
from .words import card_count, spade_count

FIELDS = {
    "answer": N_("The answer"),
    "choice": N_("A choice"),
    "code": N_("A code"),
    "number": N_("A count"),
    "codes": N_("The list of codes"),
    "count": N_("The number of puzzles"),
    "games": N_("The number of games"),
    "length": N_("The length"),
    "level": N_("The level"),
    "move-number": N_("The move’s number"),
    "name": N_("A name"),
    "puzzle": N_("The puzzle’s number"),
    "roster": N_("The class list"),
    "port": N_("The port"),
    "seat": N_("A seat"),
    "seats": N_("A list of seats"),
    "seed": N_("The seed"),
    "set": N_("A set"),
    "title": N_("The title"),
    "total": N_("A total"),
}
COMPLAINTS: dict[str, str | Callable[..., str]] = {
    "whole-number": N_("{field} must be a whole number from {low} to {limit}, not {text}."),
    "long-text": N_("{field} must be text of at most {limit} characters."),
    "unknown-language": N_("The book does not speak {text}: choose {choices}."),
    "unknown-level": N_("{text} is not a level: choose {choices}."),
    # Puzzles
    "puzzle-number": N_(
        "The puzzle’s “{name}” must be a whole number from 0 to {limit}, not {text}."
    ),
    "puzzle-text": N_("The puzzle’s “{name}” must be text of at most {limit} characters."),
    "unknown-goal": N_("{text} is not a goal: choose {choices}."),
    "unknown-theme": N_("{text} is not a theme: choose {choices}."),
    "unknown-action": N_("{text} is not an action in these rules: choose {choices}."),
    "no-solution": N_("No legal move meets the goal in this position."),
    "capture-count": N_("“Find every capture” needs from 1 to {limit} captures."),
    "no-moves": N_("This board takes no moves."),
    "wrong-attempt": N_("This board cannot be answered that way."),
    "no-question": N_("This move makes no puzzle: {cause}"),
    "unknown-rule": N_("{text} is not in the rule book: choose {choices}."),
    "no-such-deal": N_("The script does not play out deal {number}."),
    "not-your-turn": N_("It is not your turn in this puzzle."),
    "duel-size": N_(
        "A puzzle of several moves needs two players, at most {limit} piles, "
        "and another hand as large as yours or one card smaller."
    ),
    "their-build": N_("They own a build of {total} and hold no card for it."),
    "plan-turns": N_("A plan takes from 1 to {limit} turns, and needs a card for each."),
    "not-forced": N_("{text} cannot be forced in time."),
    "earlier-captures": lambda gone, gone_spades, cards, spades: _(
        "Only {gone} with {gone_spades} have been captured, so you cannot have {cards} with {spades}.",
        gone=card_count(gone),
        gone_spades=spade_count(gone_spades),
        cards=card_count(cards),
        spades=spade_count(spades),
    ),
    "sure-size": N_(
        "This puzzle needs two players, 2 to 4 cards in the hand, at most {limit} piles, "
        "at most {size} unseen cards on show, and no build that binds the other player."
    ),
    "bank-rules": N_("There are no rated puzzles for {text}: choose {choices}."),
    "bank-level": N_("The rated “{theme}” puzzles are at level {choices}. Choose one of those."),
    "tournament-players": N_(
        'A tournament needs two named players or more, as in {{"a": mine, "b": "greedy"}}.'
    ),
    "unknown-challenger": N_("The challenger {text} is not among the players: {choices}."),
    "move-needs-a-card": N_("This move needs that card. Bring another into the move first."),
    "example-size": N_("An example has room for {limit} cards. Take one away first."),
    "uneven-pile": N_(
        "That pile’s cards would no longer match. Remove one first, and the rest lie loose."
    ),
    "no-program": N_("This seat is played by a program, which runs only in its own notebook."),
    "rank-size": N_(
        "To rank the moves, hold from 1 to {limit} cards, and leave enough for the other hands."
    ),
    "endgame-size": N_("This endgame has too many lines to solve. Use fewer cards."),
    "no-more-puzzles": N_("These rules leave no more “{theme}” puzzles at level {level}."),
    "needs-building": N_("There are no “{theme}” puzzles, because building is switched off."),
    "needs-doubling": N_("There are no “{theme}” puzzles, because these rules have no doubling."),
    "needs-compound": N_(
        "There are no “{theme}” puzzles, because these rules have no compound builds."
    ),
    "needs-sweeps": N_("There are no “{theme}” puzzles, because sweeps are switched off."),
    "needs-points": N_(
        "There are no “{theme}” puzzles, because no single card scores in these rules."
    ),
    "needs-special": N_(
        "There are no “{theme}” puzzles, because every card has one value in these rules."
    ),
    "needs-two": N_(
        "There are no “{theme}” puzzles, because with four players the hands stay unknown."
    ),
    # Games and score pads
    "game-version": N_(
        "This saved game is in a format that this version of the book does not know."
    ),
    "game-seats": N_("Each seat needs a name, and one of: {choices}."),
    "game-size": N_("A saved game holds at most {limit} moves."),
    "game-move": N_("Move {number} of this saved game is wrong: {cause}"),
    "not-a-move": N_("Step {number} of this saved game is a deal, not a move."),
    "pad-version": N_("This score pad is in a format that this version of the book does not know."),
    "pad-size": N_("A score pad holds at most {limit} rounds."),
    "pad-sides": N_("A round needs a count for each side."),
    "pad-empty": N_("Enter the cards that each side took."),
    # Sets and result codes
    "set-version": N_("This set needs a newer version of the book."),
    "set-damaged": N_("This link is damaged or cut short. Ask for it again."),
    "set-size": N_("A set needs from 1 to {limit} puzzles, not {size}."),
    "set-bands": N_("Seat {seat} is in both the easier and the harder band."),
    "code-mistyped": N_("This code is mistyped. Check it letter by letter."),
    "code-other-set": N_("This code belongs to another set."),
    "grid-size": N_("A grid holds at most {limit} pupils; line {line} is one more."),
    "roster-line": N_("Line {line} of the class list: {cause}"),
    "roster-twice": N_("Lines {earlier} and {line} of the class list both have seat {seat}."),
    "roster-unsure": N_(
        "It is not clear which seat line {line} of the class list has. Give it a number."
    ),
    "roster-size": N_("A class list can have at most {limit} pupils."),
    "roster-empty": N_("No pupil’s name was found in the class list."),
    "roster-sheets": N_("{file} has several sheets. Save the class's own as a file."),
    "column-unsure": N_(
        "It is not clear which column of {file} has the names. Choose with --name-column:\n{columns}"
    ),
    "column-unknown": N_("{file} has no column {text}. Its columns are:\n{columns}"),
    "column-no-table": N_("{file} is not a table with codes in it, so it has no column {text}."),
    "file-empty": N_("This file is empty."),
    # Teachers' files
    "file-size": N_("This file is larger than 1 MB. Split it into smaller files."),
    "file-garbled": N_("This file did not arrive whole. Open it again."),
    "file-kind": N_(
        "This file is not text, .xlsx or .ods. If it is a .zip, unpack it. Otherwise save it as .xlsx or CSV, "
        "without a password."
    ),
    "workbook-damaged": N_(
        "This workbook is damaged. Open it and save it again, or paste its cells."
    ),
    "workbook-size": N_("This workbook holds too much. Copy the cells you need into a new one."),
    "text-size": N_("This is more than 1 MB of text. Split it into smaller parts."),
    "open-quote": N_("Line {line} cannot be read. A quotation mark may be left open."),
    "column-twice": N_("Line {line} has two columns called {text}."),
    "no-header": N_("No header row found. It needs the columns title, hand, table and goal."),
    "row-count": N_("There are more than {limit} puzzles. Split them into smaller files."),
    "no-rows": N_("There are no puzzles under the header row."),
    "extra-cells": N_("There are more cells than columns. Put spaces between cards, not commas."),
    "no-heading": N_("{text} stands in column {column}, which has no heading."),
    "empty-hand": N_("The hand is empty."),
    "empty-goal": N_("The goal is empty."),
    "sheet-goal": N_("The goal {text} cannot be set from a spreadsheet."),
    "sheet-size": N_(
        "A puzzle has at most {hand} cards in the hand and {limit} piles on the table."
    ),
    # The class server
    "seat-taken": N_(
        "Seat {seat} is taken on another tablet. Check your number, or ask your teacher to release it."
    ),
    "seat-released": N_("Your teacher has released seat {seat}. Your work is kept on this tablet."),
    "seat-erased": N_("Your teacher has erased the results of this set."),
    "live-key": N_(
        "Only the teacher may do this. Open the address that the server prints after “Teacher:”."
    ),
    "live-origin": N_(
        "The class server answers only its own pages, at the address that it prints."
    ),
    "live-size": N_(
        "A message to the class server must state its length, of at most {limit} bytes."
    ),
    "live-rate": N_("This device is sending too much. Wait a little, and it will be heard again."),
    "live-shape": N_("The class server cannot read this message, at {text}."),
    "live-device": N_("A device’s secret must be 16 to 64 letters and digits."),
    "live-code": N_("That is not a result code from seat {seat}."),
    "live-seats": N_("One tablet can take at most {limit} seats in a set."),
    "live-full": N_("The class server holds {limit} results, and has no room for more."),
    "live-disk": N_("The class server cannot save just now ({cause})."),
    "live-damaged": N_(
        "The class server’s file is damaged. Whoever runs it should start it again with --recover."
    ),
    "live-new-sets": N_("The class server opens at most {limit} new sets an hour for one address."),
    "live-sets": N_("A class can have {limit} sets on the class server. Erase some old ones."),
    "live-classes": N_("The class server holds {limit} classes, and has no room for more."),
    "live-cards": N_("A class can have {limit} cards in all. Make a new class."),
    "class-taken": N_(
        "Another browser has this class’s key. Save a backup there, and restore it here."
    ),
    "class-unclaimed": N_(
        "This class has older results on the server. To claim them, ask for the address after “Teacher:”."
    ),
    "table-unknown": N_("This game is gone. It was closed, or nobody moved for {days} days."),
    "table-code": N_("No game is waiting for that code. Check each letter, or ask for the link."),
    "table-full": N_(
        "Every seat at this table is taken. If one is yours, go back to the browser where you sat down."
    ),
    "table-seats": N_("A game by link needs you in one seat, and a friend in at least one."),
    "table-name": N_("Your name cannot be changed again at this table."),
    "table-turn": N_("It is not your turn."),
    "table-changed": N_("The game has changed since this page last heard of it."),
    "table-unaided": N_("The coach and undo are off, until everyone agrees to them."),
    "table-no-undo": N_("You have no move in this round to take back."),
    "table-busy": N_("The coach is busy. Try again in a moment."),
    "table-count": N_("The server holds {limit} games, and has no room for more."),
    "table-rate": N_("The server opens at most {limit} new games an hour for one address."),
    "round-in-play": N_("A round can be reviewed once it is over."),
    "tournament-pairs": N_("Each pupil in a round needs a card, and can sit at only one table."),
    "not-a-challenge": N_(
        "This link holds no finished round against the computer. Ask for it again."
    ),
    "card-taken": N_("The code on the card for seat {seat} is in use. Replace that card."),
    "card-unknown": N_("That card does not work here. Check each letter, or ask your teacher."),
    "card-guesses": N_(
        "There have been too many wrong codes. Scan your card, or wait five minutes."
    ),
    "data-newer": N_("The results in {folder} were kept by a newer version of the book."),
    # Building and serving
    "outputs-cleared": N_(
        "{chapter} has lost its stored outputs (cell {number} has none), so its page would have no boards. "
        "Run: make refresh CHAPTERS={chapter}"
    ),
    "build-failed": N_("The book could not be built. The reason is printed above."),
    "folder-in-use": N_(
        "{folder} already holds other files, such as “{example}”. Choose a new or empty folder."
    ),
    "data-folder": N_(
        "The class’s results cannot be kept in {folder} ({cause}). Choose another folder with --data."
    ),
    "data-damaged": N_(
        "The results in {folder} are damaged. Add --recover to save what can be read, or choose another --data."
    ),
    "needs-classroom": N_("{option} is for a class server, so it needs --classroom."),
    "url-form": N_(
        "--url must be a whole address, such as https://school.example/casino/, and not “{text}”."
    ),
    "host-unknown": N_("--host must be one of this computer’s addresses, and “{text}” is not."),
    "proxy-form": N_("--proxy must be the proxy’s IP address, and not “{text}”."),
    "proxy-alone": N_("--proxy needs --url, the address that pupils open."),
    "zip-in-site": N_(
        "{file} would be inside the site that it is made from. Choose another place."
    ),
    "no-network": N_("This computer is not on a network. Join the classroom's wifi first."),
    "port-busy": N_("Port {port} is busy; choose another with --port."),
    "port-refused": N_("Port {port} cannot be used ({cause}); choose another with --port."),
}
