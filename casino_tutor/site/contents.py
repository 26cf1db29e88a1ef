"""The book's contents as the frame shows them, and the form that a page is about."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, TypedDict

from sphinx_external_toc.parsing import parse_toc_yaml

from .. import engine
from ..engine import FORMS, Rules
from ..formats.puzzles import PuzzleRecord
from ..tutor import rulebook
from .catalogue import boards_of


class Part(NamedTuple):
    """One with no caption is always open. The others are folded, except around the page on show."""

    caption: str
    pages: list[str]


class GameOutline(TypedDict):
    """What every page knows of a form. `sheet` is its page to play by."""

    name: str
    family: str
    sheet: str


def games() -> dict[str, GameOutline]:
    tonight = {"norwegian": "start", "american": "start-american"}
    return {
        form: GameOutline(
            name=rulebook.name(rules),
            family=engine.form_of(rules).family,
            sheet=tonight.get(form, f"reference/rules-{form}"),
        )
        for form, rules in FORMS.items()
    }


def parts(root: Path) -> list[Part]:
    trees = parse_toc_yaml(root / "_toc.yml").root.subtrees
    return [Part(tree.caption or "", [str(page) for page in tree.items]) for tree in trees]


def form_shared_by(boards: Iterable[PuzzleRecord]) -> str:
    """Empty, unless they are all of one form."""
    forms = {Rules.parse(board.get("rules", "norwegian")).form for board in boards}
    return forms.pop() if len(forms) == 1 else ""


def form_of(root: Path, page: str) -> str:
    if "/rules-" in page:
        return page.rpartition("/rules-")[2]
    notebook = root / f"{page}.ipynb"
    return form_shared_by(boards_of(notebook)) if notebook.exists() else ""
