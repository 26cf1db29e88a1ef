"""The scripts that carry the book's data to its pages. A script loads from a file on disk, where fetch does not."""

import json
from collections.abc import Iterator
from pathlib import Path

from ..classroom import paper, twins
from ..formats.puzzles import read_record
from . import head_starts, search, stages
from .catalogue import PlacedPuzzle, catalogue
from .recording import Recordings, compact


def _whole(name: str, data: object) -> str:
    return f"globalThis.{name}={compact(data)}"


def _entry(name: str, key: str, written: str) -> str:
    return f"(globalThis.{name}??={{}})[{json.dumps(key)}]={written}"


def scripts(
    root: Path, site: Path, pages: list[str], puzzles: list[PlacedPuzzle], recordings: Recordings
) -> Iterator[tuple[str, str]]:
    """Each with its path among the assets. web/globals.d.ts has their types."""
    recorded = recordings.with_its_board
    yield "catalogue.js", _whole("casinoCatalogue", catalogue(puzzles))
    for puzzle in puzzles:
        yield (
            f"puzzles/{puzzle['id']}.js",
            _entry("casinoRecordings", puzzle["id"], recordings.of(puzzle)),
        )
        sheets = [paper.on_paper(each) for each in (read_record(puzzle), twins.twin(puzzle))]
        yield f"paper/{puzzle['id']}.js", _entry("casinoPaper", puzzle["id"], compact(sheets))
    first_puzzles = ((row.id, recorded(row.record())) for row in head_starts.starters())
    for name, early in [*first_puzzles, *head_starts.openings()]:
        yield f"head-starts/{name}.js", _entry("casinoHeadStarts", name, compact(early))

    course = stages.stages(root)
    yield "course.js", _whole("casinoCourse", list(map(stages.outline, course)))
    for stage in course:
        content = stages.StageContent(
            boards=list(map(recorded, stage.boards)), rules=stages.rules_of(stage)
        )
        yield f"stages/{stage.id}.js", _entry("casinoStages", stage.id, compact(content))

    yield "search-index.js", _whole("casinoSearch", search.index(root, site, pages))
    for number, question in enumerate(search.questions()):
        answers: list[search.DirectAnswer] = [
            {"forms": forms, **ruling, "example": recorded(ruling["example"])}
            for forms, ruling in search.rulings(question)
        ]
        yield f"answers/{number}.js", _entry("casinoAnswers", str(number), compact(answers))
