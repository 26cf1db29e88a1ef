"""The book's own puzzles, read from the chapters' stored outputs."""

import ast
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TypedDict, cast

from ..classroom.sets import BookPuzzle
from ..classroom.template import OwnPuzzleHelp, own_puzzle_help
from ..engine import FORMS, form_of
from ..formats.inputs import bad_input
from ..formats.puzzles import BOARD_MIME, PuzzleRecord, read_record
from ..play.ladder import Rung, ladder
from ..text import _, authored, speaking, typed
from ..tutor.practice import bank
from ..tutor.practice.generator import ListedPuzzle, listed
from ..tutor.puzzles import KINDS, kind_of
from ..tutor.themes import themes_for
from ..widgets.figures import FIGURE_MIME, Recipe
from . import head_starts, sources


class PlacedPuzzle(ListedPuzzle):
    page: str
    chapter: str


class FormOutline(TypedDict):
    """`themes` are the generator's. `rated` has the levels of each theme in the bank."""

    players: list[int]
    themes: list[str]
    rated: dict[str, list[int]]


class Starter(TypedDict):
    """A rated puzzle that is recorded, as a head start."""

    id: str
    rules: str
    rating: int
    level: int


class Catalogue(TypedDict):
    """What the pages know of the book without asking Python.

    `ownNames` leads from what another edition calls "You" and the opponents, to what this one does.
    """

    puzzles: list[BookPuzzle]
    themes: dict[str, str]
    goals: dict[str, str]
    forms: dict[str, FormOutline]
    ladder: list[Rung]
    starters: list[Starter]
    ownPuzzles: OwnPuzzleHelp
    ownNames: dict[str, str]
    notation: dict[str, str]


def _cells(notebook: Path) -> list[dict[str, Any]]:
    cells = json.loads(notebook.read_bytes())["cells"]
    return [cell | {"source": "".join(cell["source"])} for cell in cells]


def tagged_boards(notebook: Path) -> Iterator[tuple[PuzzleRecord, list[str]]]:
    """Each board, with the tags of its cell."""
    for cell in _cells(notebook):
        for output in cell.get("outputs", []):
            if board := output.get("data", {}).get(BOARD_MIME):
                yield read_record(board), cell["metadata"].get("tags", [])


def boards_of(notebook: Path) -> list[PuzzleRecord]:
    return [board for board, _tags in tagged_boards(notebook)]


def figures_of(notebook: Path) -> list[Recipe]:
    outputs = (output for cell in _cells(notebook) for output in cell.get("outputs", []))
    return [recipe for output in outputs if (recipe := output.get("data", {}).get(FIGURE_MIME))]


def check_outputs(root: Path) -> None:
    """The site is made from stored outputs, so a chapter without them would lose its boards."""
    for notebook in sources.notebooks(root):
        for number, cell in enumerate(_cells(notebook), 1):
            is_bare = cell["cell_type"] == "code" and not cell.get("outputs")
            if is_bare and _shows_something(cell["source"]):
                chapter = notebook.relative_to(root).as_posix()
                raise bad_input("outputs-cleared", chapter=chapter, number=number)


def _shows_something(code: str) -> bool:
    from IPython.core.inputtransformer2 import TransformerManager  # slow, and seldom needed

    last = ast.parse(TransformerManager().transform_cell(code)).body[-1:]  # type: ignore[no-untyped-call]
    return any(isinstance(statement, ast.Expr) for statement in last)


def chapter_of(notebook: Path) -> str:
    """Its folder and its title, as in "Norwegian: Builds"."""
    prose = (cell["source"] for cell in _cells(notebook) if cell["cell_type"] == "markdown")
    title = next(line for text in prose for line in text.splitlines() if line.startswith("# "))
    return f"{notebook.parent.name.title()}: {title.removeprefix('# ')}"


def book_puzzles(root: Path = sources.ROOT) -> Iterator[PlacedPuzzle]:
    """Each puzzle with its level and solutions, its page and its chapter."""
    for notebook in sources.notebooks(root):
        page, chapter = notebook.relative_to(root).with_suffix("").as_posix(), chapter_of(notebook)
        for board in boards_of(notebook):
            if "id" in board and kind_of(board).theme:
                yield {**listed(board), "page": page, "chapter": chapter}


def _own_names() -> dict[str, str]:
    def names() -> list[str]:
        return [_("You"), *(rung["name"] for rung in ladder())]

    own, found = names(), dict[str, str]()
    for language in typed.by_language():
        with speaking(language):
            found |= {
                other: name for other, name in zip(names(), own, strict=True) if other != name
            }
    return found


def _entry(puzzle: Mapping[str, Any]) -> BookPuzzle:
    entry = {name: puzzle[name] for name in BookPuzzle.__annotations__}
    return cast(BookPuzzle, entry | {name: authored(entry[name]) for name in ("title", "chapter")})


def catalogue(puzzles: list[PlacedPuzzle]) -> Catalogue:
    return {
        "puzzles": list(map(_entry, puzzles)),
        "themes": bank.theme_titles(),
        "goals": {name: _(kind.label) for name, kind in KINDS.items() if kind.label},
        "ladder": ladder(),
        "starters": [
            Starter(id=row.id, rules=row.rules, rating=row.rating, level=row.level)
            for row in head_starts.starters()
        ],
        "ownPuzzles": own_puzzle_help(),
        "ownNames": _own_names(),
        "notation": typed.own_notation(),
        "forms": {
            name: FormOutline(
                players=list(form_of(rules).seats),
                themes=themes_for(rules),
                rated=bank.levels_by_theme(name),
            )
            for name, rules in FORMS.items()
        },
    }
