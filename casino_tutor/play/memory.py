"""The memory drill: part of a round to watch, and then which prizes and how many spades are still out."""

from typing import TypedDict

from ..engine import DECK, Haul, Rules
from ..engine.cards import parse_cards
from ..formats.games import PERSON, SINGLE_VERSION, SavedGame
from ..formats.inputs import whole_number
from ..players import choose_move
from ..text import _, words
from ..tutor.board import views
from ..tutor.board.shapes import PileView
from .ladder import ladder
from .replay import Replay

TOP_MEMORY = 4
_PRIZES = (*(card for card in DECK if card.rank == 1), *parse_cards("2S 10D"))


class Drill(TypedDict):
    """She watches from seat 1. `asked` are the cards to choose among."""

    game: SavedGame
    asked: list[PileView]


class Recalled(TypedDict):
    right: bool
    out: list[str]
    text: str


def drill(rules: str, seed: int, level: int) -> Drill:
    """Each level is eight cards longer, and it stops before a deal would show more."""
    others, rung = range(2, Rules.parse(rules).seats(None) + 1), ladder()[1]
    names = [
        rung["name"] if len(others) == 1 else _("{name} {seat}", name=rung["name"], seat=n)
        for n in others
    ]
    game = SavedGame(
        v=SINGLE_VERSION,
        rules=rules,
        seats=[PERSON, *(rung["level"] for _seat in others)],
        names=[_("You"), *names],
        seed=seed,
        moves=[],
        single=True,
    )
    for _move in range(8 * whole_number(level, "level", 1, TOP_MEMORY) + 7):
        game["moves"].append(str(choose_move(Replay(game).round.view(), rung["level"])))
    return {"game": game, "asked": list(map(views.plain_card, _PRIZES))}


def recalled(game: SavedGame, cards: list[str], spades: int) -> Recalled:
    unseen, said = Replay(game).round.view(1).unseen, set(parse_cards(" ".join(cards)))
    out, left = [card for card in _PRIZES if card in unseen], Haul.of(unseen).spades
    seen, missed = (
        [card for card in _PRIZES if (card in said) == is_said != (card in out)]
        for is_said in (True, False)
    )
    is_right = said == set(out) and spades == left
    told = [
        _("You remembered it all!") if is_right else "",
        _("You did see {cards}.", cards=words.cards(seen)) if seen else "",
        _("You have not seen {cards} yet.", cards=words.cards(missed)) if missed else "",
        _("The cards are right.") if said == set(out) and not is_right else "",
        _("Still out: {spades}.", spades=words.spade_count(left)),
    ]
    return {"right": is_right, "out": list(map(str, out)), "text": words.sentences(*told)}
