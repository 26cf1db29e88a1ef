"""The questions that players ask, by subject. The engine chooses between `yes` and `no`."""

from ...engine import DECK, Card, Haul
from ...engine.round import TABLE, dealing_order
from ...formats.puzzles import PuzzleRecord
from ...text import N_
from .facts import after_a_trail, can_pass, final_turn, scores, turn_after_a_capture
from .questions import Question, may, must, played, what, whether

DEAL = PuzzleRecord(goal="deal", seed=1)
COUNT = PuzzleRecord(goal="count", pile="AS 2S 5S 9S AH 7H 10D 4C", sweeps=1, last=1)
SUM = played("9H 4C", "6D 3S 8C", "9H takes 6D 3S")
PART = played("5D 9H", "5C 3S 2H", "5D takes 5C")
TRAIL = played("4D 9C", "10H 7S", "4D trails")
FACE_SUM = played("QS 6C", "7D 5H QC", "QS takes 7D 5H")
FACE_PAIR = played("QS 6C", "7D 5H QC", "QS takes QC")
ACE_HIGH = played("AH 7S", "9D 5C AC", "AH takes 9D 5C")
ACE_PAIR = played("AH 7S", "9D 5C AC", "AH takes AC")
BIG_PAIR = played("10D 4C", "9H 7C 10S", "10D takes 10S")
LITTLE_PAIR = played("2S 6D", "8C 7D 2H", "2S takes 2H")
BUILD = played("5H 9C", "4D 7S", "5H builds 9 with 4D")
NO_CARD = played("6S 9H", "4C 7D", "6S builds 10 with 4C")
WAIT = played("9S 5C", "[6D+3H]@1 8H", "5C trails")
RAISE = played("3S 10C", "[5H+2D]@2", "3S builds 10 with 5H")
LOCKED = played("2C 9S", "[4H+3C=7D]@2", "2C builds 9 with 4H")
DOUBLE = played("7H 7D", "7S 9C", "7H doubles 7S")
SWEEP = played("9D 4H", "7C 2H", "9D takes 7C 2H")
LEFT: PuzzleRecord = {**played("6C", "6H 9D", "6C takes 6H"), "last": 1}

ASKED: dict[str, list[Question]] = {
    N_("Starting a game"): [
        what(N_("What is the aim of the game?"), "aim capture", SUM),
        what(N_("How many can play?"), "players partners", DEAL),
        whether(
            N_("Do we play with jokers?"),
            "players", DEAL, lambda rules: any(card.rank not in range(1, 14) for card in DECK),
            no=N_("Casino is played without jokers."),
        ),
        what(N_("How does it work with three players?"), "players partners rounds enough", DEAL),
        what(
            N_("How do partners work?"),
            "partners partner-builds",
            played("8C 4H", "[5H+3D]@3 QS", "8C takes 5H", 4),
            played("8C 4H", "5H 3D QS", "8C takes 5H 3D", 4),
        ),
        what(N_("How many cards do we deal?"), "deal", DEAL),
        what(N_("Who goes first?"), "order", DEAL),
        what(N_("Who deals next?"), "order new-cards", DEAL),
        what(N_("What happens when our hands are empty?"), "new-cards", DEAL),
        whether(
            N_("Do I draw a card after my turn?"),
            "new-cards", DEAL, lambda rules: len(after_a_trail(rules).hands[0]) == rules.hand_size,
            yes=N_("You draw a card after every turn."),
            no=N_("You do not draw after your turn."),
        ),
        whether(
            N_("Does the table get more cards in later deals?"),
            "new-cards", DEAL, lambda rules: TABLE in dealing_order(rules, 2, 2, opening=False),
            no=N_("The table gets cards in the first deal only."),
        ),
        what(N_("When does the dealer call “last”?"), "new-cards", DEAL),
        what(N_("When is a round over?"), "rounds leftovers", DEAL),
    ],
    N_("Turns and captures"): [
        what(N_("What can I do on my turn?"), "moves turn", SUM),
        may(
            N_("Can I play two cards from my hand?"), "turn", played("5C 4H", "9S 7D", "5C 4H takes 9S"),
            no=N_("You may play only one card from your hand in a turn."),
        ),
        whether(
            N_("Can I pass?"), "turn trail", TRAIL, can_pass,
            no=N_("You may not pass."),
        ),
        whether(
            N_("Do I have to play a card?"), "turn trail", TRAIL, lambda rules: not can_pass(rules),
            yes=N_("You must play a card on every turn."),
        ),
        whether(
            N_("Do I get another turn after a capture?"),
            "turn order", SUM, lambda rules: turn_after_a_capture(rules) == 1,
            no=N_("A capture does not give you another turn."),
        ),
        what(N_("How do I capture?"), "capture groups", SUM),
        may(
            N_("Can I add table cards together?"), "capture", SUM,
            yes=N_("You may capture table cards that add up to your card’s value."),
        ),
        may(
            N_("Can a sum have three cards or more?"),
            "capture", played("10H 6C", "5S 3D 2C", "10H takes 5S 3D 2C"),
            yes=N_("A sum may have any number of cards."),
        ),
        may(
            N_("Can one card take several groups at once?"),
            "groups", played("8C 3H", "8D 6S 2H", "8C takes 8D 6S 2H"),
            yes=N_("One card may take several groups at once."),
        ),
        may(
            N_("Can I use a table card twice?"), "groups", played("9D 2H", "6H 6C 3S", "9D takes 6H 6C 3S"),
            no=N_("A table card may not be counted twice."),
        ),
        must(
            N_("Do I have to capture if I can?"), "choice", played("6D 9S", "6S 10C", "6D trails"),
            no=N_("Being able to capture does not force you to."),
        ),
        may(
            N_("Can I trail when I could capture?"), "choice trail", played("6D 9S", "6S 10C", "6D trails"),
            yes=N_("Being able to capture does not stop you from trailing."),
        ),
        must(
            N_("Do I have to take everything that I can?"), "choice", PART,
            no=N_("A number card need not take everything that it could."),
        ),
        may(
            N_("Can I take just some of the cards?"), "choice", PART,
            yes=N_("A number card may take some groups and leave the rest."),
        ),
        must(
            N_("Do suits have to match?"), "suits", played("7H 3C", "7S 9D", "7H takes 7S"),
            no=N_("Suits and colours need not match in a capture."),
        ),
        may(
            N_("Can a higher card take a lower one?"), "capture", played("9H 3C", "5S 7D", "9H takes 5S"),
            no=N_("A card never captures by being higher."),
        ),
        may(
            N_("Can I subtract or multiply?"), "capture", played("3H 5C", "9S 6D", "3H takes 9S 6D"),
            no=N_("You may only add. You may not subtract or multiply."),
        ),
        what(N_("What if I cannot capture?"), "trail turn", TRAIL),
        what(N_("Who may take a card that was trailed?"), "trail", TRAIL),
        what(N_("What do I do when the table is empty?"), "trail", played("4D 9C", "", "4D trails")),
        what(N_("Where do captured cards go?"), "capture piles", SUM),
        what(N_("When may I look at my pile?"), "piles", SUM),
    ],
    N_("Card values"): [
        what(N_("What are the cards worth?"), "numbers faces special-cards", ACE_HIGH, SUM),
        what(N_("What are jack, queen and king worth?"), "faces", FACE_SUM, FACE_PAIR),
        may(
            N_("Can a face card take cards that add up?"), "faces", FACE_SUM,
            yes=N_("A face card may take cards that add up to its value."),
            no=N_("A face card may not take a sum."),
        ),
        may(
            N_("Can a face card be part of a sum?"), "faces", played("KD 9C", "JS 2H", "KD takes JS 2H"),
            yes=N_("A face card may be part of a sum."),
            no=N_("A face card may not be part of a sum."),
        ),
        may(
            N_("Can one face card take two of its kind?"),
            "faces groups", played("QH 4C", "QS QD 8D", "QH takes QS QD"),
            yes=N_("A face card may take two of its kind at once."),
            no=N_("A face card may not take two of its kind at once."),
        ),
        must(
            N_("Must a face card take every match?"),
            "faces choice", played("QH 4C", "QS QD 8D", "QH takes QS"),
            yes=N_("A face card that captures must take every card of its kind."),
            no=N_("A face card need not take every card of its kind."),
        ),
        may(
            N_("Can a king take a queen?"), "faces", played("KH 4C", "QS 8D", "KH takes QS"),
            no=N_("A face card may not take a lone face card of another kind."),
        ),
        what(N_("What is an ace worth?"), "special-cards prizes", ACE_HIGH, ACE_PAIR),
        may(
            N_("Can an ace take an ace?"), "special-cards", ACE_PAIR,
            yes=N_("An ace from your hand may take a lone ace."),
            no=N_("An ace from your hand may not take a lone ace."),
        ),
        may(
            N_("Can an ace take cards that make 14?"), "special-cards", ACE_HIGH,
            yes=N_("An ace may take cards that make 14."),
            no=N_("An ace may not take cards that make 14."),
        ),
        may(
            N_("Can an ace be 1 and 14 in the same move?"),
            "special-cards", played("AS 3C", "AH 8D 6H", "AS takes AH 8D 6H"),
            no=N_("The ace that you play has only one value in a move."),
        ),
        what(
            N_("What is big casino, 10♦?"),
            "casinos own-names special-cards prizes", played("10D 4C", "9H 7C 10S", "10D takes 9H 7C"), BIG_PAIR,
        ),
        what(
            N_("What is little casino, 2♠?"),
            "casinos own-names special-cards prizes", played("2S 6D", "8C 7D 2H", "2S takes 8C 7D"), LITTLE_PAIR,
        ),
        may(
            N_("Can 10♦ take a ten?"), "special-cards", BIG_PAIR,
            yes=N_("10♦ from your hand may take a lone ten."),
            no=N_("10♦ from your hand may not take a lone ten."),
        ),
        may(
            N_("Can 2♠ take a two?"), "special-cards", LITTLE_PAIR,
            yes=N_("2♠ from your hand may take a lone two."),
            no=N_("2♠ from your hand may not take a lone two."),
        ),
        may(
            N_("Can a plain ten take 10♦ from the table?"),
            "special-cards", played("10C 4H", "10D 7S", "10C takes 10D"),
            yes=N_("Any other ten may take 10♦ from the table."),
        ),
        may(
            N_("Can a plain two take 2♠ from the table?"),
            "special-cards", played("2C 9H", "2S 7D", "2C takes 2S"),
            yes=N_("Any other two may take 2♠ from the table."),
        ),
    ],
    N_("Builds"): [
        what(N_("What is a build?"), "build hold", BUILD),
        whether(
            N_("Does this game have builds?"), "moves build", SUM, lambda rules: rules.building,
            yes=N_("This game has builds."),
            no=N_("This game has no builds."),
        ),
        may(
            N_("Can I build without the card to capture it?"), "hold", NO_CARD,
            no=N_("You may not make a build of your own without a card to capture it."),
        ),
        must(
            N_("Do I need to hold the card for my build?"), "hold", NO_CARD,
            yes=N_("You must hold a card for the build that you make."),
        ),
        may(
            N_("Can I build on two table cards?"), "build", played("2H 9S", "3D 4C", "2H builds 9 with 3D 4C"),
            yes=N_("You may build with several table cards at once."),
            no=N_("You may build on only one table card at a time."),
        ),
        may(
            N_("Can I build with table cards alone?"),
            "build turn", played("9C 2H", "4D 5S", "5S builds 9 with 4D"),
            no=N_("Every build needs a card from your hand."),
        ),
        what(
            N_("How high can a build go?"),
            "highest-build",
            played("7D 10D", "9C 3S", "7D builds 16 with 9C"),
            played("5D AH", "9C 3S", "5D builds 14 with 9C"),
            played("4D 10H", "6C 3S", "4D builds 10 with 6C"),
        ),
        may(
            N_("Can I build with a face card?"),
            "faces build", played("2H KS", "JD 4C", "2H builds 13 with JD"),
            yes=N_("A face card may be part of a build."),
            no=N_("A face card may not be part of a build."),
        ),
        may(
            N_("Can I put an ace, 2♠ or 10♦ into a build?"),
            "special-cards", played("AH 7D", "6C 9S", "AH builds 7 with 6C"),
            yes=N_("An ace, 2♠ or 10♦ may go into a build, at its table value."),
        ),
        may(
            N_("Can I capture my own build?"), "take-build", played("9S 5C", "[6D+3H]@1 8H", "9S takes 6D"),
            yes=N_("You may capture your own build."),
        ),
        may(
            N_("Can I capture someone else’s build?"),
            "take-build", played("8S 3H", "[6C+2D]@2 9H", "8S takes 6C"),
            yes=N_("You may capture anyone’s build."),
        ),
        may(
            N_("Can I take a build and loose cards together?"),
            "take-build groups", played("8S 3H", "[6C+2D]@2 8H", "8S takes 6C 8H"),
            yes=N_("One card may take a build and loose cards, if each group makes its value by itself."),
        ),
        may(
            N_("Can one card take two builds?"),
            "take-build groups", played("8S 3H", "[6C+2D]@2 [5H+3C]@1", "8S takes 6C 5H"),
            yes=N_("One card may take two builds of the same total."),
        ),
        may(
            N_("Can I use a build in a sum?"), "take-build", played("9S 5D", "[4H+2D]@2 3C", "9S takes 4H 3C"),
            no=N_("A build may never be part of a sum."),
        ),
        may(
            N_("Can I take one card out of a build?"),
            "take-build", played("6S 5D", "[6C+2D]@2 9H", "6S takes 6C"),
            no=N_("You may not take a build apart."),
        ),
        may(
            N_("Can I have two builds at once?"),
            "owning", played("2H 7C 9S", "[6D+3C]@1 5S", "2H builds 7 with 5S"),
            yes=N_("You may own several builds at once."),
            no=N_("You may own only one build at a time."),
        ),
        may(
            N_("Can I make two builds in one turn?"),
            "turn", played("2H 3C 7S 9D", "5S 6D", "2H 3C builds 7 with 5S"),
            no=N_("A turn is one card, so you may not make two builds in it."),
        ),
        may(
            N_("Can I build and capture in one turn?"), "turn", played("2H 7C", "5S 9D", "7C 2H takes 5S"),
            no=N_("A turn is one card, so you may not both build and capture in it."),
        ),
        what(N_("Who owns a build?"), "owning", RAISE),
        may(
            N_("Can I trail while I own a build?"), "duty", WAIT,
            yes=N_("You may trail while you own a build."),
            no=N_("You may not trail while you own a build."),
        ),
        must(
            N_("Must I capture my build on my next turn?"),
            "duty", played("9S 5C", "[6D+3H]@1 5H", "5C takes 5H"),
            no=N_("You need not capture your build on your next turn."),
        ),
        may(
            N_("Can I capture something else while I own a build?"),
            "duty", played("9S 5C", "[6D+3H]@1 5H", "5C takes 5H"),
            yes=N_("You may capture other cards while you own a build."),
        ),
        may(
            N_("Can I spend the card that my build needs?"),
            "duty", played("9S 3C", "[5H+4D]@1 9H", "9S takes 9H"),
            yes=N_("You may spend the card that was meant for your build."),
            no=N_("You must keep a card for your build."),
        ),
    ],
    N_("Raising and doubling"): [
        what(N_("What is raising?"), "raising locked", RAISE),
        may(
            N_("Can I raise an opponent’s build?"), "raising", RAISE,
            yes=N_("You may raise an opponent’s build, unless it is locked."),
        ),
        may(
            N_("Can I raise my own build?"), "raising", played("2C 8D 6H", "[4H+2D]@1", "2C builds 8 with 4H"),
            yes=N_("You may raise your own build, unless it is locked."),
            no=N_("You may not raise your own build."),
        ),
        may(
            N_("Can I raise a doubled build?"), "locked", LOCKED,
            no=N_("A build with two or more groups may not be raised."),
        ),
        may(
            N_("Can I raise a compound build?"), "locked", LOCKED,
            no=N_("A build with two or more groups may not be raised."),
        ),
        what(N_("What does “locked” mean?"), "locked adding", LOCKED),
        may(
            N_("Can a build be raised twice?"),
            "raising", played("2C 9H", "[3H+2H+2D]@2", "2C builds 9 with 3H"),
            yes=N_("A build that was raised may be raised again."),
        ),
        may(
            N_("Can a table card help me to raise?"),
            "raising", played("AH 8C", "[3D+2S]@2 2H", "AH builds 8 with 3D 2H"),
            no=N_("Only the card from your hand may raise a build."),
        ),
        must(
            N_("Do I need the card for the new total when I raise?"),
            "raising", played("3S 8C", "[5H+2D]@2", "3S builds 10 with 5H"),
            yes=N_("To raise, you must hold a card for the new total."),
        ),
        may(
            N_("Can I raise their build while I own one?"),
            "raising owning", played("2C 9H 6S", "[5D+AC]@1 [4S+3C]@2", "2C builds 9 with 4S"),
            yes=N_("You may raise an opponent’s build while you own another."),
            no=N_("You may not raise an opponent’s build while you own another."),
        ),
        what(N_("What is a double?"), "double equal-cards", DOUBLE),
        what(
            N_("Is a four on a four eight, or fours?"),
            "equal-cards double", played("4H 4S 8C", "4D 9S", "4H builds 8 with 4D"),
        ),
        may(
            N_("Can I double a card without holding another?"),
            "double", played("7H 3D", "7C 5S", "7H doubles 7C"),
            yes=N_("You may double a loose card without holding another like it."),
            no=N_("You may not double a card without holding one to capture it."),
        ),
        may(
            N_("Can I double a card again?"), "double", played("7D 3C", "7H/7S", "7D doubles 7H"),
            yes=N_("A doubled card may be doubled again."),
        ),
        may(
            N_("Can a doubled card be part of a sum?"), "double", played("8D 4S", "5H/5C 3S", "8D takes 5H 3S"),
            yes=N_("A doubled card may be part of a sum, as one card."),
        ),
        may(
            N_("Can I build on a doubled card?"), "double", played("4D 10C", "6H/6S", "4D builds 10 with 6H"),
            yes=N_("You may build on a doubled card."),
        ),
        may(
            N_("Can I take a card that someone else doubled?"),
            "double", played("7D 3C", "7H/7S", "7D takes 7H"),
            yes=N_("Anyone may take a doubled card."),
        ),
        may(
            N_("Can I double a build?"), "adding locked", played("9H 9S", "[5H+4D]@1", "9H doubles 5H"),
            yes=N_("You may double a build, if you hold a card to capture it."),
        ),
        may(
            N_("Can I add to a build without changing its total?"),
            "adding",
            played("9H 9S", "[5H+4D]@1", "9H builds 9 with 5H"),
            played("9H 9S", "[5H+4D]@1", "9H doubles 5H"),
            yes=N_("You may add to a build and keep its total, if you hold a card to capture it."),
        ),
        what(
            N_("What is a compound build?"),
            "equal-cards locked",
            played("2D 9H", "7C 9D", "2D builds 9 with 7C 9D"),
            played("9H 9S", "[5H+4D]@1", "9H doubles 5H"),
        ),
    ],
    N_("Partners"): [
        may(
            N_("Can I capture my partner’s build?"),
            "take-build partners", played("8C 4H", "[5H+3D]@3", "8C takes 5H", 4),
            yes=N_("You may capture your partner’s build."),
        ),
        may(
            N_("Can I raise my partner’s build?"),
            "raising", played("2D 8C", "[5S+AD]@3", "2D builds 8 with 5S", 4),
            yes=N_("You may raise your partner’s build, unless it is locked."),
            no=N_("You may not raise your partner’s build."),
        ),
        may(
            N_("Can I build for my partner, without the card?"),
            "partner-builds", played("2H 5C", "[5H+3D]@3 6C", "2H builds 8 with 6C", 4),
            yes=N_("You may build a total that your partner has built, without holding the card."),
            no=N_("You may not build without the card, even for your partner."),
        ),
        may(
            N_("Can I trail while my partner owns a build?"),
            "duty owning", played("9C 4D", "[3S+2C]@3", "9C trails", 4),
            yes=N_("Your partner’s build does not stop you from trailing."),
        ),
        may(
            N_("Can my partner and I each have a build?"),
            "owning", played("3S 10H", "[5D+4C]@3 7C", "3S builds 10 with 7C", 4),
            yes=N_("You and your partner may each own a build."),
        ),
    ],
    N_("Sweeps and the end of a round"): [
        what(N_("What is a sweep?"), "sweep cancelling", SWEEP),
        whether(
            N_("Do sweeps cancel each other?"),
            "cancelling sweep",
            SWEEP,
            lambda rules: scores(rules, Haul(sweeps=2), Haul(sweeps=1)) < scores(rules, Haul(sweeps=2)),
            yes=N_("Sweeps cancel each other."),
            no=N_("Sweeps do not cancel each other."),
        ),
        whether(
            N_("Do sweeps count in the last deal?"),
            "sweep", SWEEP, lambda rules: rules.in_deal(is_last=True).sweeps,
            yes=N_("Sweeps count in the last deal."),
            no=N_("Sweeps do not count in the last deal."),
        ),
        what(N_("Who gets the cards left at the end?"), "leftovers", LEFT),
        whether(
            N_("Do the leftovers count as a sweep?"),
            "leftovers", LEFT, lambda rules: final_turn(rules, "6C", "6H 9D", "6C takes 6H").sweeps,
            no=N_("Picking up the leftovers is never a sweep."),
        ),
        whether(
            N_("Can the last capture be a sweep?"),
            "last-capture", SWEEP, lambda rules: final_turn(rules, "9D", "7C 2H", "9D takes 7C 2H").sweeps,
            yes=N_("The last capture is a sweep, if it takes every card on the table."),
            no=N_("The last capture of a round is never a sweep."),
        ),
        whether(
            N_("Does the last capture score a point?"),
            "last-capture leftovers", LEFT, lambda rules: scores(rules, Haul(last_capture=1)),
            yes=N_("The last capture of a round scores by itself."),
            no=N_("The last capture of a round does not score by itself."),
        ),
    ],
    N_("Scoring"): [
        what(N_("How do we score?"), "score round-points", COUNT),
        what(N_("Which cards score points?"), "prizes majorities", played("3H 9C", "AD 2S 7H", "3H takes AD 2S")),
        what(N_("Do face cards or other tens score?"), "prizes majorities", COUNT),
        what(N_("What do most cards and most spades score?"), "majorities enough", COUNT),
        whether(
            N_("Does every spade score?"),
            "prizes majorities", COUNT, lambda rules: rules.points[Card.parse("5S")],
            yes=N_("Every spade scores."),
            no=N_("A plain spade scores nothing by itself."),
        ),
        what(N_("How many cards or spades make the most?"), "enough majorities", COUNT),
        what(N_("What if we tie for most cards or spades?"), "majorities", COUNT),
        what(N_("How many points are there in a round?"), "round-points score", COUNT),
        what(N_("How many points win the game?"), "winning", COUNT),
        what(N_("What if we both reach the target?"), "winning", COUNT),
        what(N_("When do we count the points?"), "round-points winning", COUNT),
        what(N_("What is a safe trail?"), "safe-trail", played("3D 10C", "9S", "10C trails")),
    ],
    N_("When something goes wrong"): [
        what(N_("What if the cards were dealt wrongly?"), "misdeal"),
        what(N_("What if someone has too many cards, or too few?"), "wrong-count"),
        what(N_("What if a card is shown, or played out of turn?"), "out-of-turn"),
        what(N_("What if a capture did not add up?"), "wrong-capture"),
        what(N_("What if I missed a card that I could take?"), "missed-capture"),
        what(N_("What if someone built without the card?"), "false-build hold"),
    ],
}  # fmt: skip
QUESTIONS = [question for group in ASKED.values() for question in group]
