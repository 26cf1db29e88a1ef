"""A puzzle's twin, for sheet B: the same exercise at the same level, with other cards."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from ..engine import DECK, Card, CasinoError, Dice, Position, Rules
from ..engine.cards import parse_cards
from ..formats.puzzles import PuzzleRecord, essence, position_of, read_record
from ..text import _, words
from ..tutor import generator, levels
from ..tutor.puzzles import Puzzle, from_record
from ..tutor.puzzles.duels import Plan
from ..tutor.puzzles.legal import LegalOrNot
from ..tutor.puzzles.moves import SingleMove
from ..tutor.themes import theme_of, themes_for

_TRIES = 4000
_STRICT_TRIES = 2500
_PLAN_TRIES = 600  # each has to be solved
_MOST_PILES = 8  # beyond this, trying positions one by one is too slow
_KEPT = (
    "goal",
    "hand",
    "table",
    "move",
    "other",
    "turns",
    "rules",
    "players",
    "options",
    "theme",
    "actions",
)
_CARD = re.compile(r"\b(?:10|[2-9AJQK])[SHDC]\b")


def _sort_of(card: Card, rules: Rules, in_hand: bool) -> tuple[bool, bool, bool]:
    """A twin has face cards, special cards and scoring cards only where the puzzle has them."""
    is_special = in_hand and rules.takes[card] != (card.rank,)
    return card.rank > 10, is_special, bool(rules.points[card])


def _redealt(record: PuzzleRecord, dice: Dice) -> Iterator[PuzzleRecord]:
    """The same layout with other ranks. Cards of one rank change together, so that matches last."""
    position = position_of(record)
    rules, plain = position.rules, {name: value for name, value in record.items() if name in _KEPT}
    cards = (*position.cards, *parse_cards(record.get("other", "")))
    sorts = {card: _sort_of(card, rules, card in position.hand) for card in cards}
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


def _unseen(position: Position) -> list[Card]:
    return [card for card in DECK if card not in position.cards]


def _sweepers(position: Position) -> tuple[str, int]:
    count = sum(bool(position._replace(hand=(card,)).sweeps()) for card in _unseen(position))
    return _("How many unseen cards could sweep this table, just as it is?"), count


def _unseen_alike(position: Position) -> tuple[str, int]:
    held = position.hand[0]
    prompt = _("How many cards of the same rank as {card} can you not see?", card=words.card(held))
    return prompt, sum(card.rank == held.rank for card in _unseen(position))


def _all_unseen(position: Position) -> tuple[str, int]:
    prompt = _(
        "The deck has {cards} cards, and none has been captured. How many can you not see?",
        cards=len(DECK),
    )
    return prompt, len(_unseen(position))


def _table_total(position: Position) -> tuple[str, int]:
    return _("What do the cards on the table add up to?"), sum(
        pile.value for pile in position.table
    )


def _missing_addend(position: Position) -> tuple[str, int]:
    total, pile = position.rules.takes[position.hand[0]][0], position.table[0]
    prompt = _(
        "You want to build {total} on {card}. What value of card do you need to lay on it?",
        total=total,
        card=words.pile(pile),
    )
    return prompt, total - pile.value


def _most_cards_won(position: Position) -> tuple[str, int]:
    prompt = _("Make the biggest capture. How many cards go to your pile, counting your own?")
    return prompt, max((len(move.cards) for move in position.captures()), default=0)


# What a chapter's number question may be asking. It is the first that gives the chapter's answer.
_QUESTIONS: dict[str, tuple[Callable[[Position], tuple[str, int]], ...]] = {
    "safe-trails": (_sweepers, _unseen_alike, _all_unseen),
    "builds": (_missing_addend,),
    "doubles": (_most_cards_won,),
    "special-cards": (_table_total,),
    "sums": (_table_total,),
}


def _questions_like(record: PuzzleRecord, dice: Dice) -> Iterator[PuzzleRecord]:
    """With another answer. A card fewer on the table is the last resort."""
    position, known = position_of(record), _QUESTIONS.get(record.get("theme", ""), ())
    asks = [ask for ask in known if position.table and ask(position)[1] == record.get("answer")]
    for ask in asks[:1]:
        for tried, other in enumerate(_redealt(record, dice)):
            if tried > _STRICT_TRIES // 10:
                other["table"] = " ".join(other["table"].split()[1:])
            try:
                prompt, answer = ask(position_of(other))
            except CasinoError:
                continue
            if 0 < answer != record["answer"]:
                yield {**other, "prompt": prompt, "answer": answer}


def twin(record: PuzzleRecord) -> PuzzleRecord:
    """Failing a true twin, a generated one on its theme."""
    puzzle, own = from_record(record), essence(record)
    level, dice = levels.level(puzzle.features()), Dice(own)
    is_small = len(puzzle.position.table) <= _MOST_PILES
    if puzzle.goal.name == "number" and (question := next(_questions_like(record, dice), None)):
        return question
    if isinstance(puzzle, SingleMove | LegalOrNot | Plan) and is_small:
        shape, is_plan = _shape(puzzle), isinstance(puzzle, Plan)
        for tried, candidate in enumerate(
            islice(_redealt(record, dice), _PLAN_TRIES if is_plan else None)
        ):
            try:
                other = from_record(candidate)
                is_alike = is_plan or tried > _STRICT_TRIES or _shape(other) == shape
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
