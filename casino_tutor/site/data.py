"""The scripts that carry the book's data to its pages. A script loads from a file on disk, where fetch does not."""

import json
from collections.abc import Iterator
from pathlib import Path

from ..classroom import paper, twins
from ..engine import DECK, FORMS
from ..formats.puzzles import read_record
from ..play.before_after import is_example
from ..play.rule_sheet import rule_sheet_html
from ..text import words
from . import head_starts, search, sources, stages, unit
from .catalogue import PlacedPuzzle, boards_of, catalogue
from .recording import RecordedBoard, Recordings, compact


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
    for notebook in sources.notebooks(root):
        page = notebook.relative_to(root).with_suffix("").as_posix()
        if shown := [recorded(board) for board in boards_of(notebook) if is_example(board)]:
            yield f"figures/{page}.js", _whole("casinoFigures", shown)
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

    yield "unit.js", _whole("casinoUnit", unit.weeks(root))
    yield (
        "card-names.js",
        _whole("casinoCardNames", {words.card(each): words.spelt_out(each) for each in DECK}),
    )
    yield "search-index.js", _whole("casinoSearch", search.index(root, site, pages))
    examples: dict[str, dict[str, RecordedBoard]] = {}
    for form, rules in FORMS.items():
        yield f"sheets/{form}.js", _entry("casinoSheets", form, compact(rule_sheet_html(rules)))
        rulings = search.rulings(rules)
        yield f"answers/{form}.js", _entry("casinoAnswers", form, compact(rulings))
        for ruling in rulings:
            if ruling["example"]:
                examples.setdefault(ruling["recorded"], {})[form] = recorded(ruling["example"])
    for name, boards in examples.items():
        yield f"examples/{name}.js", _entry("casinoExamples", name, compact(boards))
