"""The scripts that carry the book's data to its pages. A script loads from a file on disk, where fetch does not."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

from ..classroom import paper, twins
from ..formats.puzzles import PuzzleRecord, read_record
from . import search, stages, starters
from .catalogue import PlacedPuzzle, catalogue
from .openings import openings
from .recording import RecordedBoard, compact

Recorder = Callable[[PuzzleRecord], str]


def _whole(name: str, data: object) -> str:
    return f"globalThis.{name}={compact(data)}"


def _entry(name: str, key: str, written: str) -> str:
    return f"(globalThis.{name}??={{}})[{json.dumps(key)}]={written}"


def scripts(
    root: Path, site: Path, pages: list[str], puzzles: list[PlacedPuzzle], recording: Recorder
) -> Iterator[tuple[str, str]]:
    """Each with its path among the assets. web/globals.d.ts has their types."""

    def recorded(board: PuzzleRecord) -> RecordedBoard:
        return RecordedBoard(exercise=board, recording=json.loads(recording(board)))

    yield "catalogue.js", _whole("casinoCatalogue", catalogue(puzzles))
    for puzzle in puzzles:
        yield (
            f"puzzles/{puzzle['id']}.js",
            _entry("casinoRecordings", puzzle["id"], recording(puzzle)),
        )
        sheets = [paper.on_paper(each) for each in (read_record(puzzle), twins.twin(puzzle))]
        yield f"paper/{puzzle['id']}.js", _entry("casinoPaper", puzzle["id"], compact(sheets))
    first = list(starters.starters())
    yield "starters.js", _whole("casinoStarters", list(map(starters.listed, first)))
    for entry in first:
        yield (
            f"rated/{entry.id}.js",
            _entry("casinoRated", entry.id, compact(recorded(entry.record()))),
        )
    for name, opening in openings():
        yield f"openings/{name}.js", _entry("casinoOpenings", name, compact(opening))

    course = stages.stages(root)
    yield "course.js", _whole("casinoCourse", list(map(stages.outline, course)))
    for stage in course:
        content = stages.StageContent(
            boards=list(map(recorded, stage.boards)), rules=stages.rules_of(stage)
        )
        yield f"stages/{stage.id}.js", _entry("casinoStages", stage.id, compact(content))

    yield "search-index.js", _whole("casinoSearch", search.index(root, site, pages))
    for number, question in enumerate(search.questions()):
        answers = [
            search.DirectAnswer(
                forms=forms,
                yes=ruling["yes"],
                rules=ruling["rules"],
                example=recorded(ruling["example"]),
            )
            for forms, ruling in search.rulings(question)
        ]
        yield f"answers/{number}.js", _entry("casinoAnswers", str(number), compact(answers))
