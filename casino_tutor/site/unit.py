"""The teachers' unit: the ready-made sets of its chapters, week by week."""

from pathlib import Path
from typing import TypedDict

from ..formats.sets import Assignment
from ..text import _, authored
from ..widgets.figures import redrawn
from .catalogue import figures_of


class UnitWeek(TypedDict):
    """The links of its lessons, and of all their puzzles as one set."""

    lessons: list[str]
    whole: str


def _lessons(root: Path) -> list[list[Assignment]]:
    return [
        [
            Assignment.parse(repr(redrawn(each)))
            for each in figures_of(notebook)
            if each["figure"] == "class_set"
        ]
        for notebook in sorted(root.glob("book/teach/week-*.ipynb"))
    ]


def weeks(root: Path) -> list[UnitWeek]:
    return [
        UnitWeek(
            lessons=list(map(str, lessons)),
            whole=str(
                Assignment(f"Week {number}", tuple(each for done in lessons for each in done.book))
            ),
        )
        for number, lessons in enumerate(_lessons(root), 1)
    ]


def titles(root: Path) -> dict[str, str]:
    """A link has its title in English, so that it is one set in every edition."""
    found = _lessons(root)
    by_week = {f"Week {n}": _("Week {number}", number=n) for n in range(1, len(found) + 1)}
    return by_week | {each.title: authored(each.title) for week in found for each in week}
