"""A puzzle on paper: worded without the screen, and with its key."""

from typing import TypedDict

from ..formats.puzzles import PuzzleRecord
from ..text import words
from ..tutor import rulebook
from ..tutor.board.shapes import Start
from ..tutor.practice import generator
from ..tutor.puzzles import from_record


class OnPaper(TypedDict):
    """Any one of the `answers` is right, unless the start says to `collect` them all."""

    start: Start
    answers: list[str]
    kind: str
    level: int
    values: str


def on_paper(record: PuzzleRecord) -> OnPaper:
    """A chapter's prompt may speak of the board, so a goal is asked for in the tutor's own words."""
    puzzle = from_record(record)
    start = puzzle.start()
    start["prompt"] = puzzle.usual_prompt() or start["prompt"]
    values = (rulebook.quoted(key, puzzle.rules)["text"] for key in ("faces", "special-cards"))
    return OnPaper(
        start=start,
        answers=[words.sentences(*(step["text"] for step in steps)) for steps in puzzle.reveal()],
        kind=puzzle.goal.name,
        level=generator.level_of(puzzle),
        values=words.sentences(*(sentence for rule in values for sentence in rule)),
    )
