"""Mine the newest part of the rated bank from seeded games: python -m casino_tutor.studies.mining

A moment is kept if the natural move is wrong and few moves are right. The puzzle's own judge proves it.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence, Sized
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import islice
from typing import cast

from ..engine import CasinoError, Dice, Move, Position, Round
from ..formats.puzzles import PuzzleRecord
from ..players import choose_move
from ..players.assurance import outcomes
from ..players.counter import holding_chances, ratings
from ..players.outlook import Outlook
from ..players.simple import greedy_move
from ..tutor.practice import bank
from ..tutor.practice.bank import BankRow
from ..tutor.puzzles import from_record
from ..tutor.puzzles.duels import Endgame, Plan
from ..tutor.puzzles.single_move import OneMove
from ..tutor.puzzles.sure import MAX_PILES, MAX_SHOWN, SureGain
from . import rating

PART = 2
PUZZLES = 560  # for a form that is in no earlier part
HARD = bank.LEVEL_STARTS[-1]
_BATCH = 20  # rounds
_MOST_ROUNDS = 900
_SEATINGS = (
    ("counter", "greedy"),
    ("greedy", "counter"),
    ("counter", "beginner"),
    ("counter", "counter"),
)
_MOST_RIGHT = 3
_MOST_CHOICES = 16
_SOLVER_WORK = 15_000  # so that a browser can judge it at once
_PLAN_WORK = 2500
_QUOTAS = {
    "capture": 45, "most-cards": 150, "most-points": 55, "sweep": 30, "safe-trail": 35,
    "sure": 90, "endgame 4": 50, "endgame": 65, "win": 16, "win build": 18, "win sweep": 6,
}  # fmt: skip
_FOR_THE_FIRST_FORMS = {
    "win": 45,
    "win build": 45,
    "win sweep": 15,
}  # to stand beside their hard endgames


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
    entry = BankRow.of(round_, goal, theme)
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
    entry = BankRow.of(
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
    entry = BankRow.last_deal(round_)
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
    yield _finished(entry, rating.of_duel(puzzle, right), right, ideas)


def _survives(opening: Round, move: Move) -> bool:
    replies = (reply for reply, _after in opening.play(move).successors())
    return move.kind in ("build", "double") and not any(move.card in each.cards for each in replies)


def _plan(round_: Round, goal: str) -> Iterator[BankRow]:
    """A hard one, that three turns can force against an open hand, and two cannot."""
    entry = BankRow.of(round_, goal, "builds", round_.hands[1 - round_.side])
    if _forced(entry.record() | {"turns": 2}) or not (puzzle := _forced(entry.record())):
        return
    opening, position = puzzle.opening(), puzzle.position
    if puzzle.worth(opening.play(greedy_move(position))):
        return
    right = puzzle.right_moves(opening)
    if _is_a_puzzle(position, right) and len(puzzle.known) <= _PLAN_WORK:
        is_safe = all(_survives(opening, move) for move in right)
        ideas = _shared_ideas(position, right, False) | {
            "safe-builds": is_safe,
            "sweep-plans": goal == "win sweep",
        }
        theme = "builds" if is_safe else "sweeps" if goal == "win sweep" else "points"
        if any(ideas.values()) and (rated := rating.of_duel(puzzle, right)) >= HARD:
            yield _finished(entry._replace(themes=(theme,)), rated, right, ideas)


def _plan_a_sweep(round_: Round) -> Iterator[BankRow]:
    return _plan(round_, "win sweep") if round_.rules.sweeps else iter(())


def _plan_a_prize(round_: Round) -> Iterator[BankRow]:
    points = round_.rules.points
    dearest = sorted(filter(points.__getitem__, round_.position.cards), key=points.__getitem__)[-2:]
    return islice((entry for card in dearest for entry in _plan(round_, f"win {card}")), 1)


def _plan_a_build(round_: Round) -> Iterator[BankRow]:
    """The most cards that can be forced after a build which the other hand cannot touch."""
    moves = round_.position.legal_moves()
    builds = [
        move for move in moves if move.kind in ("build", "double") and _survives(round_, move)
    ]
    other, most = round_.hands[1 - round_.side], 0
    for cards in range(max((len(move.cards) + 2 for move in builds), default=99), 13):
        puzzle = _forced(BankRow.of(round_, f"win {cards} cards", "builds", other).record())
        if not puzzle:
            break
        most = cards
    found = _plan(round_, f"win {most} cards") if most else ()
    return (entry for entry in found if "safe-builds" in entry.themes)


def _forced(record: PuzzleRecord) -> Plan | None:
    try:
        return cast(Plan, from_record(record))
    except CasinoError:
        return None


_PLANNERS = {"win": _plan_a_prize, "win build": _plan_a_build, "win sweep": _plan_a_sweep}


def mine(form: str, number: int, kinds: Collection[str] = tuple(_QUOTAS)) -> list[BankRow]:
    """The puzzles of these kinds in one round."""
    round_ = Round.deal(form, 2, f"bank{PART}/{number}")
    found: list[BankRow] = []
    while len(round_.history) < 47:
        position, endgame = round_.position, _endgame_kind(round_.hands[1 - round_.side])
        is_readable = (
            len(position.table) <= MAX_PILES and len(list(position.legal_moves())) <= _MOST_CHOICES
        )
        may_plan = len(position.hand) >= bank.PLAN_TURNS and position.table
        finders = (
            {endgame: _endgame}
            if round_.is_last_deal
            else {"most-cards": _one_move, "sure": _sure_gain} | (_PLANNERS if may_plan else {})
        )
        for kind, find in finders.items() if is_readable and len(position.hand) > 1 else ():
            with suppress(
                CasinoError
            ):  # too long to solve, or a builder's duty binds a hidden hand
                found += find(round_) if kind in kinds else ()
        level = _SEATINGS[number % len(_SEATINGS)][round_.side]
        round_ = round_.play(choose_move(round_.view(), level, number))
    return found


def _endgame_kind(other: Sized) -> str:
    return "endgame 4" if len(other) == 4 else "endgame"


def _kind(entry: BankRow) -> str:
    if entry.goal.startswith("win") and entry.goal not in _PLANNERS:
        return "win build" if entry.goal.endswith("cards") else "win"
    return _endgame_kind(entry.other.split()) if entry.goal == "endgame" else entry.goal


def _chosen(found: list[BankRow], quotas: dict[str, int], size: int) -> list[BankRow]:
    """Each kind's quota, shared as evenly as can be between its themes and ratings. Spare places go to the easier."""
    different = {from_record(entry.record()).essence(): entry for entry in found}
    places: Counter[object] = Counter()

    def place(entry: BankRow) -> int:
        sort = _kind(entry), entry.themes, entry.rating // 100
        places[sort] += 1
        return places[sort]

    ordered = sorted(Dice("bank").shuffled(different.values()), key=place)
    kept = [
        e for kind, most in quotas.items() for e in [e for e in ordered if _kind(e) == kind][:most]
    ]
    plans = sum(_kind(entry) in _PLANNERS for entry in kept)
    crowding = [e for e in kept if e.goal == "endgame" and e.rating >= HARD][plans * 3 // 2 :]
    spare = (entry for entry in ordered if entry.rating < HARD and entry not in kept)
    return [*(entry for entry in kept if entry not in crowding), *spare][:size]


def mine_form(form: str) -> int:
    """A kind is looked for until its quota is full. The one-move kinds are quick, and come together."""
    is_first = form in bank.FIRST_FORMS
    quotas = _FOR_THE_FIRST_FORMS if is_first else _QUOTAS
    found: list[BankRow] = []
    for start in range(0, _MOST_ROUNDS, _BATCH):
        counts = Counter(map(_kind, found))
        kinds = [kind for kind, most in quotas.items() if counts[kind] < most]
        kinds += ["most-cards"] * (not is_first and (start < 300 or len(found) < 1.2 * PUZZLES))
        if not {*kinds} & {"most-cards", "sure", *_PLANNERS, "endgame", "endgame 4"}:
            break
        found += (
            entry for number in range(start, start + _BATCH) for entry in mine(form, number, kinds)
        )
    kept = _chosen(found, quotas, sum(quotas.values()) if is_first else PUZZLES)
    lines = ["\t".join(BankRow._fields), *map(str, sorted(kept, key=lambda e: (e.rating, e.id)))]
    (bank.FOLDER / f"{form}-{PART}.tsv").write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
    return len(kept)


def main() -> None:
    with ProcessPoolExecutor() as pool:
        for form, size in zip(bank.FORMS, pool.map(mine_form, bank.FORMS), strict=True):
            print(f"{form}: {size} puzzles", flush=True)


if __name__ == "__main__":
    main()
