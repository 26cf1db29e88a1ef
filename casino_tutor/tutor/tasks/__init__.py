"""One class for each kind of board. `task_for` picks it by the exercise's goal."""

from functools import lru_cache

from ..exercise import Exercise
from ..goals import ONE_MOVE, Goal
from .base import Task
from .duels import Endgame, Plan
from .moves import EveryCapture, FreePlay, OneMove
from .questions import Count, LegalOrNot, Number, ScorePile
from .walks import Deal, WholeRound

_TASKS: dict[str, type[Task]] = {
    **dict.fromkeys(ONE_MOVE, OneMove),
    "free": FreePlay,
    "every-capture": EveryCapture,
    "legal": LegalOrNot,
    "number": Number,
    "score": ScorePile,
    "count": Count,
    "win": Plan,
    "endgame": Endgame,
    "deal": Deal,
    "round": WholeRound,
}


def new_task(exercise: Exercise) -> Task:
    return _TASKS[Goal.parse(exercise.goal).name](exercise)


# A board asks about the same exercise many times, and a task keeps what it has solved.
task_for = lru_cache(32)(new_task)


__all__ = ["Task", "new_task", "task_for"]
