"""The book's own puzzles, read from the chapters' stored outputs."""

import html
import json
import re
from collections.abc import Iterator
from pathlib import Path

from ..tutor.exercise import Exercise, Json
from ..tutor.generator import summary
from ..tutor.goals import SHOWN
from . import sources

_BOARD = re.compile(r"data-casino-board data-exercise='([^']*)'>")


def exercises_in(page: str) -> list[Json]:
    return [json.loads(html.unescape(found)) for found in _BOARD.findall(page)]


def _cells(notebook: Path) -> list[Json]:
    return list(json.loads(notebook.read_text(encoding="utf-8"))["cells"])


def boards_of(notebook: Path) -> list[Json]:
    outputs = (out.get("data", {}) for cell in _cells(notebook) for out in cell.get("outputs", []))
    return exercises_in("".join("".join(output.get("text/html", "")) for output in outputs))


def book_puzzles(root: Path = sources.ROOT) -> Iterator[Json]:
    """Each puzzle with its level and solutions, its page and its chapter's title."""
    for notebook in sources.notebooks(root):
        page = notebook.relative_to(root).with_suffix("")
        text = "\n".join(
            "".join(c["source"]) for c in _cells(notebook) if c["cell_type"] == "markdown"
        )
        title = re.findall(r"^# (.+)", text, re.MULTILINE)[0]
        place = {"page": page.as_posix(), "chapter": f"{page.parent.name.title()}: {title}"}
        for board in boards_of(notebook):
            if board.get("id") and board.get("goal", "free") not in SHOWN:
                yield summary(Exercise.from_json(board)) | place
