"""Rebuild the rated bank from seeded games: python -m casino_tutor.studies.mining

A moment is kept if the natural move is wrong and few moves are right. The puzzle's own judge proves it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import cast

from tqdm import tqdm

from ..engine import CasinoError, Dice, Haul, Move, Pile, Position, Round
from ..players import choose_move
from ..players.assurance import outcomes
from ..players.counter import holding_chances, ratings
from ..players.outlook import Outlook
from ..players.simple import greedy_move
from ..tutor.practice import bank
from ..tutor.practice.bank import BankRow
from ..tutor.puzzles import from_record
from ..tutor.puzzles.duels import Endgame
from ..tutor.puzzles.single_move import OneMove
from ..tutor.puzzles.sure import MAX_PILES, MAX_SHOWN, SureGain
from . import rating

FILE = Path(bank.__file__).with_suffix(".tsv")
ROUNDS = 1450
_EARLY_ROUNDS = 480  # later ones are searched only for the rarer kinds
_SEATINGS = (
    ("counter", "greedy"),
    ("greedy", "counter"),
    ("counter", "beginner"),
    ("counter", "counter"),
)
_MOST_RIGHT = 3
_MOST_CHOICES = 16
_SOLVER_WORK = 15_000  # so that a browser can judge it at once
_QUOTAS = {
    "capture": 80, "most-cards": 190, "most-points": 80, "sweep": 50, "safe-trail": 60,
    "sure": 240, "endgame 4": 220, "endgame": 200,
}  # fmt: skip


def _as_seat_one(
    round_: Round, goal: str, theme: str, other: Sequence[object] = (), taken: str = ""
) -> BankRow:
    table = (Pile(p.groups, p.owner and 1 + (p.owner != round_.seat)) for p in round_.table)
    hand, piles, others = (
        " ".join(map(str, part)) for part in (round_.position.hand, table, other)
    )
    return BankRow(str(round_.rules), 0, (theme,), goal, hand, piles, others, taken, ())


def _finished(
    entry: BankRow, rated: int, right: Sequence[Move], ideas: dict[str, object]
) -> BankRow:
    themes = (*entry.themes, *(idea for idea, is_shown in ideas.items() if is_shown))
    return entry._replace(rating=rated, themes=themes, solutions=tuple(map(str, right)))


def _natural_moves(position: Position) -> list[Move]:
    """The greedy move, and any capture that wins as much."""
    greedy = greedy_move(position)
    worth = position.points(greedy), len(greedy.cards)
    return [
        greedy,
        *(m for m in position.captures() if (position.points(m), len(m.cards)) == worth),
    ]


def _is_a_puzzle(position: Position, right: Sequence[Move]) -> bool:
    is_rare = len(right) <= min(_MOST_RIGHT, len(list(position.legal_moves())) / 2)
    return is_rare and not set(right) & set(_natural_moves(position))


def _one_move(round_: Round) -> Iterator[BankRow]:
    """Here the natural move is the simplest capture, the biggest one, or the cheapest trail."""
    position = round_.position
    captures = list(position.captures())
    if any(pile.owner or len(pile.cards) > 1 for pile in position.table) or len(position.table) < 2:
        return
    biggest = max(captures, key=lambda move: len(move.cards), default=None)
    if not biggest:
        goal, theme = "safe-trail", "safe-trails"
    elif position.sweeps() and len(position.table) > 2:
        goal, theme = "sweep", "sweeps"
    elif position.points(greedy_move(position)) > position.points(biggest):
        goal, theme = "most-points", "points"
    elif len(captures) == 1:
        goal, theme = "capture", "sums"
    else:
        goal, theme = "most-cards", "groups" if len(position.groups(biggest)) > 1 else "sums"
    entry = _as_seat_one(round_, goal, theme)
    puzzle = cast(OneMove, from_record(entry.record()))
    right = puzzle.right_moves
    natural = min(captures, key=lambda move: len(move.cards), default=greedy_move(position))
    is_first_capture = goal == "capture" and len(position.table) <= 4 and len(natural.piles) == 2
    if (
        is_first_capture
        or (0 < len(right) <= _MOST_RIGHT and natural not in right)
        or (goal == "sweep" and len(right) == 1)
    ):
        yield _finished(entry, rating.of_one_move(puzzle), right, {})


def _shared_ideas(position: Position, right: Sequence[Move], is_swept: bool) -> dict[str, object]:
    declines = greedy_move(position).kind == "capture" and all(m.kind != "capture" for m in right)
    return {"declining": declines, "denying": is_swept}


def _sure_gain(round_: Round) -> Iterator[BankRow]:
    """The card counter must prefer a right move too, so that it is good play and not just safe."""
    view, outlook = round_.view(), Outlook(round_.view())
    rated = ratings(outlook, holding_chances(outlook))
    favourite = str(max(rated, key=rated.__getitem__))
    if view.hand_sizes[0] != view.hand_sizes[1] or favourite == str(greedy_move(view.position)):
        return
    entry = _as_seat_one(
        round_, "sure", "points", view.unseen if len(view.unseen) <= MAX_SHOWN else ()
    )
    puzzle = cast(SureGain, from_record(entry.record()))
    position, unseen = puzzle.position, puzzle.unseen
    greedy = greedy_move(position)
    floor = min(outcome.lead for outcome in outcomes(position, greedy, unseen))
    if not all(
        outcome.lead > floor for outcome in outcomes(position, position.check(favourite), unseen)
    ):
        return
    right = puzzle.right_moves
    if favourite in map(str, right) and _is_a_puzzle(position, right):
        theirs = position.play(greedy)._replace(hand=unseen, seat=2)
        is_swept = theirs.empties_table(puzzle.outcomes[greedy].reply) and not any(
            position.play(move)._replace(hand=unseen, seat=2).sweeps() for move in right
        )
        is_safe = all(
            move.kind == "build"
            and not any(move.card in each.reply.cards for each in outcomes(position, move, unseen))
            for move in right
        )
        ideas = _shared_ideas(position, right, is_swept) | {"safe-builds": is_safe}
        yield _finished(entry, rating.of_sure_gain(puzzle), right, ideas)


def _endgame(round_: Round) -> Iterator[BankRow]:
    haul = Haul.of(round_.won.piles[round_.side])
    taken = f"{haul.cards} {haul.spades} {int(round_.won.last == round_.side)}"
    entry = _as_seat_one(round_, "endgame", "endgames", round_.hands[1 - round_.side], taken)
    puzzle = cast(Endgame, from_record(entry.record()))
    puzzle.solver.budget = _SOLVER_WORK
    position, opening = puzzle.position, puzzle.opening()
    greedy = greedy_move(position)
    if puzzle.worth(opening) - puzzle.worth(opening.play(greedy)) < 2:  # a point that changes sides
        return
    right = puzzle.right_moves(opening)
    if not _is_a_puzzle(position, right):
        return
    puzzle.solver.budget = 10 * _SOLVER_WORK
    ends = [puzzle.played_out(opening.play(move)) for move in (right[0], greedy)]
    lost = puzzle.margins(ends[0]) - puzzle.margins(ends[1])
    gives_up = all(m.kind != "capture" or len(m.cards) < len(greedy.cards) for m in right)
    is_safe = all(
        move.kind == "build"
        and not any(move.card in m.cards for m, _after in opening.play(move).successors())
        for move in right
    )
    is_swept = ends[1].won.sweeps[1] > ends[0].won.sweeps[1] and "sweeps" in lost
    ideas = _shared_ideas(position, right, is_swept) | {
        "safe-builds": is_safe,
        "last-capture": [end.won.last for end in ends] == [0, 1],
        "spades": "most-spades" in lost and gives_up and greedy.kind == "capture",
    }
    yield _finished(entry, rating.of_endgame(puzzle, right), right, ideas)


def mine(form: str, number: int) -> list[BankRow]:
    """Every puzzle in one round."""
    round_ = Round.deal(form, 2, f"bank/{number}")
    found: list[BankRow] = []
    while len(round_.history) < 45:
        position = round_.position
        is_readable = (
            len(position.table) <= MAX_PILES and len(list(position.legal_moves())) <= _MOST_CHOICES
        )
        is_early = number < _EARLY_ROUNDS
        if round_.is_last_deal:
            finders = [_endgame] if is_early or len(round_.hands[1 - round_.side]) == 4 else []
        else:
            finders = [_one_move, _sure_gain] if is_early else [_one_move]
        for find in finders if is_readable and len(position.hand) > 1 else ():
            try:
                found += find(round_)
            except CasinoError:  # too long to solve, or a builder's duty binds a hidden hand
                continue
        level = _SEATINGS[number % len(_SEATINGS)][round_.side]
        round_ = round_.play(choose_move(round_.view(), level, number))
    return found


def _kind(entry: BankRow) -> str:
    is_full = entry.goal == "endgame" and len(entry.other.split()) == 4
    return "endgame 4" if is_full else entry.goal


def chosen(found: list[BankRow]) -> list[BankRow]:
    """Each kind's quota, shared as evenly as can be between its themes and ratings."""
    different = {from_record(entry.record()).essence(): entry for entry in found}
    places: Counter[object] = Counter()

    def place(entry: BankRow) -> int:
        sort = _kind(entry), entry.themes, entry.rating // 100
        places[sort] += 1
        return places[sort]

    ordered = sorted(Dice("bank").shuffled(different.values()), key=place)
    return [
        entry
        for kind, quota in _QUOTAS.items()
        for entry in [each for each in ordered if _kind(each) == kind][:quota]
    ]


def main() -> None:
    kept = []
    with ProcessPoolExecutor() as pool:
        for form in bank.FORMS:
            rounds = tqdm(
                pool.map(mine, [form] * ROUNDS, range(ROUNDS)), form, ROUNDS, unit="round"
            )
            kept += chosen([entry for found in rounds for entry in found])
    lines = [
        "\t".join(BankRow._fields),
        *map(str, sorted(kept, key=lambda each: (each.rating, each.id))),
    ]
    FILE.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
