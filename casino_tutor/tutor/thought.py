"""The top levels of the second generator. Having many wrong moves is not enough: each needs an idea."""

from collections.abc import Callable

from ..engine import Move, Position, Rules
from ..formats.puzzles import PuzzleRecord, position_of
from ..players.simple import greedy_move
from . import levels
from .goals import Goal, is_steal
from .puzzles import from_record
from .puzzles.base import sum_features
from .puzzles.duels import MAX_PILES, Endgame
from .puzzles.legal import LegalOrNot
from .puzzles.moves import EveryCapture, OneMove
from .themes import THEMES, Draft

FIRST_LEVEL = 4
_SOLVER_WORK = 12_000
_BUILDING: dict[str, Callable[[Position, Move], bool]] = {
    "builds": lambda position, move: move.kind == "build",
    "doubles": lambda position, move: move.kind == "double",
    "compound": lambda position, move: move.kind == "build" and position.pile_made(move).locked,
    "steals": lambda position, move: move.kind == "build" and is_steal(position, move),
}


def _most_cards(position: Position) -> int:
    return max(
        (len(move.cards) for move in position.best_captures(lambda pile: len(pile.cards))),
        default=0,
    )


def _build_that_lasts(theme: str, draft: Draft, is_top: bool) -> PuzzleRecord | None:
    """Only a move of the theme wins most over two turns. At the top, the open hand spoils another such move."""
    draft.level = 3  # a table that can be read, with another hand beside it
    record = THEMES[theme].draft(draft)
    hand = list(position_of(record).hand)
    if len(hand) < draft.rules.hand_size:
        hand.append(draft.rank(draft.hand[0].rank) if theme == "doubles" else draft.draw())
    record["hand"] = " ".join(map(str, draft.dice.shuffled(hand)))
    position, takes = position_of(record), draft.rules.takes
    owed = [pile.value for pile in position.table if pile.owner == 2]
    other = [draft.draw(lambda card, total=total: total in takes[card]) for total in owed]  # type: ignore[misc]
    other += [draft.draw() for _ in range(len(hand) - len(other))]
    moves = list(position.legal_moves())
    themed = [move for move in moves if _BUILDING[theme](position, move)]
    needs_decoy = (
        is_top and theme != "doubles"
    )  # two doubles at once are rare, so those win more instead
    if len(position.table) > MAX_PILES or len(moves) > 20 or len(themed) <= needs_decoy:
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


def _full_endgame(draft: Draft, is_top: bool) -> PuzzleRecord | None:
    """Three cards each, or four at the top. The greedy move costs a point that changes sides."""
    size = min(draft.rules.hand_size, 3 + is_top)
    draft.hand += [draft.draw() for _ in range(size)]
    draft.lay_sum(max(draft.rules.takes[draft.hand[0]], default=2))
    draft.table += [str(draft.draw()) for _ in range(draft.dice.between(0, 2) + 2 * (size == 2))]
    record = draft.last_deal([draft.draw() for _ in range(size)])
    puzzle = from_record(record)
    assert isinstance(puzzle, Endgame)
    puzzle.solver.budget, opening = _SOLVER_WORK, puzzle.opening()
    cost = puzzle.worth(opening) - puzzle.worth(opening.play(greedy_move(puzzle.position)))
    return record if cost >= 2 and len(puzzle.right_moves(opening)) <= 2 else None


def _has_a_trap(puzzle: OneMove, theme: str, is_top: bool) -> bool:
    position, right = puzzle.position, puzzle.right_moves
    if puzzle.goal == Goal("safe-trail"):
        lowest, *_, highest = sorted(position.hand)
        natural = (lowest, highest) if is_top else (highest,)
        return len(right) == 1 and right[0].card not in natural
    if not right or not any(THEMES[theme].shown_by(position, move) for move in right):
        return False
    work = min(sum(sum_features(position, move)) for move in right)
    return (
        work >= 4 + is_top
        and sum(move not in right for move in position.captures()) >= 3 + 3 * is_top
    )


def is_possible(theme: str, rules: Rules) -> bool:
    """A face card that only pairs leaves nothing to think about."""
    return theme != "face-cards" or rules.numbered_courts


def drafted(theme: str, draft: Draft) -> PuzzleRecord | None:
    """A puzzle at the draft's level, or nothing if this draft needs no thought."""
    is_top = draft.level > FIRST_LEVEL
    if theme in _BUILDING:
        return _build_that_lasts(theme, draft, is_top)
    if theme == "endgames":
        return _full_endgame(draft, is_top)
    record = THEMES[theme].draft(draft)
    puzzle = from_record(record)
    if isinstance(puzzle, OneMove):
        is_hard = _has_a_trap(puzzle, theme, is_top)
    elif isinstance(puzzle, LegalOrNot):
        is_hard = puzzle.truth != "wrong-sum" and len(puzzle.written.named) > is_top
    else:
        features = puzzle.features()
        has_long_sum = features.addends >= 3 or not isinstance(puzzle, EveryCapture)
        is_hard = has_long_sum and levels.decoy_level(features) == draft.level
    return record if is_hard else None
