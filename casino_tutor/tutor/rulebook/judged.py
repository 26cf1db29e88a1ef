"""The engine's answer to a question that names cards."""

from ...engine import BIG_CASINO, LITTLE_CASINO, IllegalMoveError, Move, Position, Rules
from ...engine.moves import read_move
from ...formats.puzzles import PuzzleRecord, position_of
from ...players.commentary import claim
from ...text import _, words
from . import mistakes
from .named_move import named_move
from .questions import Ruling, rule_against, to_watch
from .wording import quoted


def _rule_for(position: Position, move: Move) -> str:
    base = next((pile for pile in move.piles if pile.owner), None)
    if move.kind != "capture":
        if base:
            return "adding" if move.total in (None, base.value) else "raising"
        return move.kind
    if base:
        return "take-build"
    if move.card.rank == 1 or move.card in (BIG_CASINO, LITTLE_CASINO):
        return "special-cards"
    if any(card.rank > 10 for card in move.cards):
        return "faces"
    return "groups" if len(position.groups(move)) > 1 else "capture"


def on_a_move(record: PuzzleRecord) -> Ruling:
    position = position_of(record)
    move = claim(position, read_move(record["move"]))
    try:
        key, yes = _rule_for(position, position.check(record["move"])), True
        says, because = _("{move}: that is allowed.", move=move), ""
    except IllegalMoveError as error:
        is_listed = error.reason in mistakes.BY_REASON
        key, yes = rule_against(record, error.reason) if is_listed else "moves", False
        says, because = _("{move}: that is not allowed.", move=move), str(error)
    rule = quoted(key, position.rules)
    rules = [rule if rule["text"] else quoted("moves", position.rules)]
    example = to_watch({**record, "title": _("Your cards")})
    return Ruling(says=says, yes=yes, rules=rules, example=example, because=because)


def _with_a_casino(record: PuzzleRecord) -> str:
    """A ten or a two was given a plain suit, which may be what decides it."""
    position, card = position_of(record), read_move(record["move"]).played[0]
    for casino in {BIG_CASINO, LITTLE_CASINO} - set(position.cards):
        if casino.rank == card.rank:
            other = position._replace(hand=(casino, *set(position.hand) - {card}))
            move = record["move"].replace(str(card), str(casino), 1)
            if other.is_legal(move) != position.is_legal(record["move"]):
                return _(
                    "With {card} in its place, it would be otherwise.", card=words.card(casino)
                )
    return ""


def ruling_on(question: str, rules: Rules) -> Ruling | None:
    """`yes` is given only where it answers the very words that were typed."""
    if not (named := named_move(question, rules)):
        return None
    ruling = on_a_move(named.record)
    added = named.added and _(
        "You did not name {card}, but the build needs it.", card=words.card(named.added)
    )
    ruling["because"] = words.sentences(
        ruling["because"], added or "", _with_a_casino(named.record)
    )
    if not named.is_plain or (named.added and ruling["yes"]):
        ruling["yes"] = None
    return ruling
