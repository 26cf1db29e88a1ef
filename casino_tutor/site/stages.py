"""The chapters as stages: `_stages.yml` names them, and a cell's tags say which it is in."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypedDict

import yaml

from ..engine import Rules
from ..formats.puzzles import PuzzleRecord
from ..text import authored
from ..tutor import rulebook
from ..tutor.board.shapes import RuleText
from . import sources
from .catalogue import tagged_boards
from .recording import RecordedBoard

TAG = "stage-"


class StageError(Exception):
    """The tags and the list of stages disagree."""


class StageLook(TypedDict):
    """As `_stages.yml` explains them."""

    picture: str
    guide: str
    back: str
    brief: bool


class Stage(NamedTuple):
    id: str
    title: str
    part: str
    rules: list[str]
    boards: list[PuzzleRecord]
    chapter: str
    quoting: str
    look: StageLook

    @property
    def forms(self) -> list[str]:
        """The one with most boards comes first."""
        counted = Counter(
            Rules.parse(board.get("rules", "norwegian")).form for board in self.boards
        )
        return [form for form, _count in counted.most_common()]


class StageOutline(StageLook):
    """What the map shows. `boards` has each board's id, or "" for an example."""

    id: str
    title: str
    part: str
    chapter: str
    boards: list[str]
    forms: list[str]


class StageContent(TypedDict):
    boards: list[RecordedBoard]
    rules: list[RuleText]


def _placed(root: Path) -> Iterator[tuple[str, PuzzleRecord, str]]:
    for notebook in sources.notebooks(root):
        page = notebook.relative_to(root).with_suffix("").as_posix()
        for board, tags in tagged_boards(notebook):
            yield from ((tag.removeprefix(TAG), board, page) for tag in tags if tag.startswith(TAG))


def stages(root: Path = sources.ROOT) -> list[Stage]:
    """A stage's boards are in the book's order."""
    placed, found = list(_placed(root)), []
    for part in yaml.safe_load((root / "_stages.yml").read_text(encoding="utf-8")):
        for stage in part["stages"]:
            own = [(board, page) for name, board, page in placed if name == stage["id"]]
            if not own:
                raise StageError(f"No cell has the tag {TAG}{stage['id']}, so that stage is empty.")
            boards = [board for board, _page in own]
            named = stage["id"], stage["title"], part["part"], stage["rules"]
            look = StageLook(
                picture=stage["picture"],
                guide=part["guide"],
                back=part["back"],
                brief="brief" in part,
            )
            found.append(Stage(*named, boards, own[-1][1], part.get("quoting", ""), look))
    for name, _board, page in placed:
        if name not in (stage.id for stage in found):
            raise StageError(f"{page} has the tag {TAG}{name}, but _stages.yml has no such stage.")
    return found


def outline(stage: Stage) -> StageOutline:
    return StageOutline(
        id=stage.id,
        title=authored(stage.title),
        part=authored(stage.part),
        chapter=stage.chapter,
        boards=[board.get("id", "") for board in stage.boards],
        forms=stage.forms,
        **stage.look,
    )


def rules_of(stage: Stage) -> list[RuleText]:
    """A rule that differs between the stage's forms comes once for each."""
    forms = [Rules.parse(each) for each in ([stage.quoting] if stage.quoting else stage.forms)]
    found = []
    for key in stage.rules:
        first, *others = (rulebook.quoted(key, rules) for rules in forms)
        found += [first, *(other for other in others if other["text"] != first["text"])]
    return found
