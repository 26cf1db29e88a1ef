"""The book's contents and courses, and the form that a page is about."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypedDict

from sphinx_external_toc.parsing import parse_toc_yaml

from .. import engine
from ..engine import FORMS, Rules
from ..formats.puzzles import PuzzleRecord
from ..tutor import rulebook
from .catalogue import boards_of

RULES_PAGE = "book/rules"


class Part(NamedTuple):
    """The one with no caption is in the top bar. The others are folded, except around the page on show."""

    caption: str
    pages: list[str]


class Course(NamedTuple):
    """Numbered chapters, to be read in order. `whole` is the page that has them all, for paper."""

    whole: str
    parts: list[Part]

    @property
    def chapters(self) -> list[str]:
        return [page for part in self.parts for page in part.pages]


class GameOutline(TypedDict):
    """What every page knows of a form. `chapter` is where its course begins."""

    name: str
    family: str
    chapter: str


def games(root: Path) -> dict[str, GameOutline]:
    firsts = {
        form_of(root, page): each.chapters[0]
        for each in courses(root)
        for page in each.chapters[::-1]
    }
    firsts |= {form_of(root, each.chapters[0]): each.chapters[0] for each in courses(root)}
    return {
        form: GameOutline(
            name=rulebook.name(rules),
            family=(family := engine.form_of(rules).family),
            chapter=firsts.get(form) or firsts[family],
        )
        for form, rules in FORMS.items()
    }


@cache
def parts(root: Path) -> list[Part]:
    trees = parse_toc_yaml(root / "_toc.yml").root.subtrees
    return [Part(tree.caption or "", [str(page) for page in tree.items]) for tree in trees]


@cache
def courses(root: Path) -> list[Course]:
    """The first is the main one, to which the front page leads."""
    named = {part.caption: part for part in parts(root)}
    listed = parse_toc_yaml(root / "_toc.yml").meta["courses"]
    return [Course(page, [named[each] for each in captions]) for page, captions in listed.items()]


def course_of(root: Path, page: str) -> Course | None:
    return next((course for course in courses(root) if page in course.chapters), None)


def numbered(root: Path, page: str, title: str) -> str:
    course = course_of(root, page)
    return f"{course.chapters.index(page) + 1}. {title}" if course else title


def _is_tool(root: Path, page: str) -> bool:
    source = root / f"{page}.md"
    return source.exists() and "data-casino-page" in source.read_text(encoding="utf-8")


def neighbours(root: Path, page: str, front: str) -> tuple[str, str]:
    """The pages before and after, in its course or else in its part. Neither is ever a tool."""
    runs = [[front, *course.chapters] for course in courses(root)]
    runs += [
        [each for each in part.pages if not _is_tool(root, each)]
        for part in parts(root)
        if part.caption
    ]
    run = ["", *next((run for run in runs if page in run), [page]), ""]
    return run[run.index(page) - 1], run[run.index(page) + 1]


def form_shared_by(boards: Iterable[PuzzleRecord]) -> str:
    """Empty, unless they are all of one form."""
    forms = {Rules.parse(board.get("rules", "norwegian")).form for board in boards}
    return forms.pop() if len(forms) == 1 else ""


@cache
def form_of(root: Path, page: str) -> str:
    notebook = root / f"{page}.ipynb"
    return form_shared_by(boards_of(notebook)) if notebook.exists() else ""
