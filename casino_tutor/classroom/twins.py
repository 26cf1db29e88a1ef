"""A puzzle's twin, for sheet B: the same exercise at the same level, with other cards."""

import re
from collections.abc import Iterable, Iterator

from ..engine import DECK, Card, Dice, Rules
from ..engine.cards import parse_cards
from ..formats.puzzles import PuzzleRecord, position_of, read_record
from ..formats.sets import FIRST_GENERATOR
from ..tutor.practice import generator
from ..tutor.puzzles import from_record, levels
from ..tutor.themes import themes_for
from .sets import theme_of

# What a chapter wrote about these very cards.
_AUTHORED = (
    "id",
    "title",
    "prompt",
    "explanation",
    "hint",
    "guide",
    "answer",
    "mistake",
    "rule",
    "slips",
    "every",
)
_CARD = re.compile(r"\b(?:10|[2-9AJQK])[SHDC]\b")


def _sort_of(card: Card, rules: Rules, in_hand: bool) -> tuple[bool, bool, bool]:
    """A twin has face cards, special cards and scoring cards only where the puzzle has them."""
    is_special = in_hand and rules.takes[card] != (card.rank,)
    return card.rank > 10, is_special, bool(rules.points[card])


def _redealt(record: PuzzleRecord, dice: Dice) -> Iterator[PuzzleRecord]:
    """The same layout with other ranks. Cards of one rank change together, so that matches last."""
    position = position_of(record)
    rules = position.rules
    plain = {name: value for name, value in record.items() if name not in _AUTHORED}
    cards = (*position.cards, *parse_cards(record.get("other", "")))
    sorts = [{card: _sort_of(card, rules, in_hand) for card in DECK} for in_hand in (False, True)]
    while True:
        ranks: dict[int, int] = {}
        free, swaps = dice.shuffled(DECK), {}
        for card in cards:
            sort = sorts[card in position.hand]
            like = [each for each in free if sort[each] == sort[card]]
            same = [each for each in like if each.rank == ranks.get(card.rank)]
            free.remove(new := (same or like or free)[0])
            ranks[card.rank], swaps[str(card)] = new.rank, str(new)
        yield _with_cards(plain, swaps, position.hand)


def _with_cards(
    fields: dict[str, object], swaps: dict[str, str], hand: Iterable[Card]
) -> PuzzleRecord:
    """A build's total is named by the hand card that collects it, so it changes with that card."""
    totals = {str(card.rank): str(Card.parse(swaps[str(card)]).rank) for card in hand}

    def rewritten(text: str) -> str:
        text = re.sub(r"(builds? )(\d+)", lambda m: m[1] + totals.get(m[2], m[2]), text)
        return _CARD.sub(lambda card: swaps.get(card[0], card[0]), text)

    texts = {name: rewritten(value) for name, value in fields.items() if isinstance(value, str)}
    return read_record(fields | texts)


def twin(record: PuzzleRecord) -> PuzzleRecord:
    """Failing a true twin, a generated one on its theme."""
    puzzle = from_record(record)
    own = puzzle.essence()
    if found := next(puzzle.twins(_redealt(record, Dice(own))), None):
        return found
    theme = theme_of(record) if theme_of(record) in themes_for(puzzle.rules) else "sums"
    run = generator.puzzles(
        theme, levels.level(puzzle.features()), puzzle.rules, own, FIRST_GENERATOR
    )
    return next(each for each in run if from_record(each).essence() != own)
