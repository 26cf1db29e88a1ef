"""One move under every form, and a position's captures, for "Try any position"."""

from itertools import islice
from typing import Literal, TypedDict

from ..engine import DECK, FORMS, CasinoError, Position, Round, Rules, View
from ..formats.inputs import bad_input
from ..formats.puzzles import PuzzleRecord, position_of
from ..players import commentary
from ..players.review import Ranking, ranking
from ..text import _, words
from ..tutor import rulebook
from ..tutor.attempts import written
from ..tutor.board import views
from ..tutor.board.shapes import Attempt
from ..tutor.puzzles import from_record

MAX_LISTED = 200
Legality = Literal["legal", "illegal", "impossible"]


class SharedVerdict(TypedDict):
    """What all these `forms` say."""

    forms: list[str]
    verdict: Legality
    text: str


class Comparison(TypedDict):
    """The `move` in notation, and its verdicts. It has neither while the cards could mean several moves."""

    move: str
    rows: list[SharedVerdict]


class Captures(TypedDict):
    captures: list[str]
    more: bool


def captures(position: Position) -> Captures:
    """The first captures of a position, for a reader who asks to see them."""
    found = list(islice(position.captures(), MAX_LISTED + 1))
    told = [commentary.told(position, move) for move in found[:MAX_LISTED]]
    return {"captures": told, "more": len(found) > MAX_LISTED}


def ranked(position: Position) -> Ranking:
    """As if nothing had been captured yet, and the others held as many cards as this hand."""
    size, players, rules = len(position.hand), position.players, position.rules
    deck = len(DECK) - len(position.cards) - size * (players - 1)
    if not 0 < size <= rules.hand_size or deck < 0:
        raise bad_input("rank-size", limit=rules.hand_size)
    nothing = Round.deal(rules, players, seed=1).won
    found = ranking(View(position, players, (size,) * players, deck, nothing, ()))
    return {
        **found,
        "note": words.sentences(
            found["note"], _("It supposes that no card has been captured yet.")
        ),
    }


def _verdict(rules: Rules, record: PuzzleRecord, move: str) -> tuple[Legality, str]:
    players = record.get("players", 0)
    players = players if players in rules.player_counts else 0
    try:
        board = from_record({**record, "goal": "free", "rules": str(rules), "players": players})
    except CasinoError as error:
        has_no_builds = error.data.get("problem") == "building-off"
        return "impossible", _("These rules have no builds.") if has_no_builds else str(error)
    reply = board.attempt((), {"text": move})
    return "illegal" if reply["verdict"] == "illegal" else "legal", reply["text"]


def in_every_form(record: PuzzleRecord, attempt: Attempt) -> Comparison:
    """The position's own rules come first."""
    position = position_of(record)
    move = written(position, attempt, views.actions(position.rules))
    agreed: dict[tuple[Legality, str], list[str]] = {}
    for rules in dict.fromkeys([position.rules, *FORMS.values()]) if move else ():
        agreed.setdefault(_verdict(rules, record, move), []).append(rulebook.name(rules))
    rows = [
        SharedVerdict(forms=forms, verdict=said, text=text)
        for (said, text), forms in agreed.items()
    ]
    return {"move": move, "rows": rows}
