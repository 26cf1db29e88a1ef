"""Puzzles on paper: worded without the screen, with a key, and with a twin for sheet B."""

import re
from collections.abc import Iterable, Iterator
from typing import TypedDict

from ..engine import DECK, Card, CasinoError, Dice, Rules
from ..formats.puzzles import PuzzleRecord, essence, position_of, read_record
from ..text import words
from ..tutor import generator, levels, rulebook
from ..tutor.puzzles import Puzzle, from_record
from ..tutor.puzzles.legal import LegalOrNot
from ..tutor.puzzles.moves import SingleMove
from ..tutor.shapes import Start
from ..tutor.themes import theme_of, themes_for

_TRIES = 4000
_STRICT_TRIES = 2500
_MOST_PILES = 8  # beyond this, trying positions one by one is too slow
_KEPT = ("goal", "hand", "table", "move", "rules", "players", "options", "theme", "actions")
_CARD = re.compile(r"\b(?:10|[2-9AJQK])[SHDC]\b")


class OnPaper(TypedDict):
    """Any one of the `answers` is right, unless the start says to `collect` them all."""

    start: Start
    answers: list[str]
    level: int
    values: str


def on_paper(record: PuzzleRecord) -> OnPaper:
    """A chapter's prompt may speak of the board, so a goal is asked for in the tutor's own words."""
    puzzle = from_record(record)
    start = puzzle.start()
    start["prompt"] = puzzle.usual_prompt() or start["prompt"]
    values = (rulebook.quoted(key, puzzle.rules)["text"] for key in ("faces", "special-cards"))
    return OnPaper(
        start=start,
        answers=[words.sentences(*(step["text"] for step in steps)) for steps in puzzle.reveal()],
        level=levels.level(puzzle.features()),
        values=words.sentences(*(sentence for rule in values for sentence in rule)),
    )


def _sort_of(card: Card, rules: Rules, in_hand: bool) -> tuple[bool, bool, bool]:
    """A twin has face cards, special cards and scoring cards only where the puzzle has them."""
    is_special = in_hand and rules.takes[card] != (card.rank,)
    return card.rank > 10, is_special, bool(rules.points[card])


def _redealt(record: PuzzleRecord, dice: Dice) -> Iterator[PuzzleRecord]:
    """The same layout with other ranks. Cards of one rank change together, so that matches last."""
    position = position_of(record)
    rules, plain = position.rules, {name: value for name, value in record.items() if name in _KEPT}
    sorts = {card: _sort_of(card, rules, card in position.hand) for card in position.cards}
    for _try in range(_TRIES):
        ranks: dict[int, int] = {}
        free, swaps = dice.shuffled(DECK), {}
        for card, sort in sorts.items():
            like = [each for each in free if _sort_of(each, rules, card in position.hand) == sort]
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

    return read_record(
        {
            name: rewritten(value) if isinstance(value, str) else value
            for name, value in fields.items()
        }
    )


def _shape(puzzle: Puzzle) -> object:
    """What makes two puzzles the same exercise, beyond their level."""
    if isinstance(puzzle, LegalOrNot):
        return puzzle.truth
    features = puzzle.features()
    return features.addends, features.groups, len(puzzle.solutions())


def twin(record: PuzzleRecord) -> PuzzleRecord:
    """Another puzzle of the same level: the same exercise with other cards, or else a new one on its theme."""
    puzzle, own = from_record(record), essence(record)
    level, dice = levels.level(puzzle.features()), Dice(own)
    is_small = len(puzzle.position.table) <= _MOST_PILES
    if isinstance(puzzle, SingleMove | LegalOrNot) and is_small:
        shape = _shape(puzzle)
        for tried, candidate in enumerate(_redealt(record, dice)):
            try:
                other = from_record(candidate)
                is_alike = tried > _STRICT_TRIES or _shape(other) == shape
                if is_alike and levels.level(other.features()) == level and _differs(puzzle, other):
                    return candidate
            except CasinoError:
                continue
    theme = theme_of(record)
    run = generator.puzzles(
        theme if theme in themes_for(puzzle.rules) else "sums", level, puzzle.rules, own
    )
    return next(each for each in run if essence(each) != own)


def _differs(one: Puzzle, other: Puzzle) -> bool:
    """In its numbers, so that a neighbour's answer is no help."""
    one_ranks, other_ranks = (
        sorted(card.rank for card in each.position.cards) for each in (one, other)
    )
    shared = isinstance(one, SingleMove) and set(one.solutions()) & set(other.solutions())
    return one_ranks != other_ranks and not shared
