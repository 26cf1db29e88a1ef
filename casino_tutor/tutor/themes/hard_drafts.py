"""Drafts of their own for the second generator's top levels, where a theme's usual draft will not do."""

from collections.abc import Callable

from ...engine import Move, Position
from ...formats.puzzles import PuzzleRecord, position_of
from .drafts import Draft

_MOST_PILES = 8


def _most_cards(position: Position) -> int:
    return max(
        (len(move.cards) for move in position.best_captures(lambda pile: len(pile.cards))),
        default=0,
    )


def build_that_lasts(
    usual: Callable[[Draft], PuzzleRecord],
    is_themed: Callable[[Position, Move], object],
    draft: Draft,
    doubling: bool = False,
) -> PuzzleRecord | None:
    """Only a move of the theme wins most over two turns. At the top, the open hand spoils another such move."""
    is_top = draft.is_top
    draft.level = 3  # a table that can be read, with another hand beside it
    record = usual(draft)
    hand = list(position_of(record).hand)
    if len(hand) < draft.rules.hand_size:
        hand.append(draft.rank(draft.hand[0].rank) if doubling else draft.draw())
    record["hand"] = " ".join(map(str, draft.dice.shuffled(hand)))
    position, takes = position_of(record), draft.rules.takes
    owed = [pile.value for pile in position.table if pile.owner == 2]
    other = [draft.draw(lambda card, total=total: total in takes[card]) for total in owed]  # type: ignore[misc]
    other += [draft.draw() for _ in range(len(hand) - len(other))]
    moves = list(position.legal_moves())
    themed = [move for move in moves if is_themed(position, move)]
    needs_decoy = is_top and not doubling  # two doubles at once are rare, so those win more instead
    if len(position.table) > _MOST_PILES or len(moves) > 20 or len(themed) <= needs_decoy:
        return None

    def at_once(move: Move) -> int:
        return len(move.cards) * (move.kind == "capture")

    def for_sure(move: Move) -> int:
        mine = position.play(move)
        theirs = mine._replace(hand=tuple(other), seat=2)
        lefts = (mine._replace(table=theirs.play(reply).table) for reply in theirs.legal_moves())
        return at_once(move) + min(map(_most_cards, lefts))

    won = {move: for_sure(move) for move in themed}
    best = max(won.values())
    spoiled = [m for m in themed if won[m] < best <= _most_cards(position.play(m))]
    least = 4 if is_top and not needs_decoy else 3
    if best < least or not (spoiled or (not needs_decoy and _most_cards(position))):
        return None
    if any(for_sure(move) >= best for move in moves if move not in won):
        return None
    return {**record, "goal": f"win {best} cards", "other": " ".join(map(str, other)), "turns": 2}


def full_endgame(draft: Draft) -> PuzzleRecord:
    """Three cards each, or four at the top."""
    size = min(draft.rules.hand_size, 3 + draft.is_top)
    draft.hand += [draft.draw() for _ in range(size)]
    draft.lay_sum(max(draft.rules.takes[draft.hand[0]], default=2))
    draft.table += [str(draft.draw()) for _ in range(draft.dice.between(0, 2) + 2 * (size == 2))]
    return draft.last_deal([draft.draw() for _ in range(size)])
