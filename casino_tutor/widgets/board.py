"""A board as an ipywidget. The kernel answers its requests through `respond`."""

from collections.abc import Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import traitlets

from ..formats.languages import language_called
from ..formats.puzzles import BOARD_MIME, DEFAULTS, PuzzleRecord, read_record
from ..protocol import respond
from ..text import current_language, speaking
from ..tutor.board.static import board_html
from ..tutor.puzzles import remembered

if TYPE_CHECKING or find_spec("anywidget"):
    from .jupyter import JupyterWidget as Host
else:  # in a page of the book, which draws the board itself
    Host = traitlets.HasTraits


class EngineWidget(Host):
    def __init__(self, language: str, **traits: Any) -> None:
        self.language = language
        super().__init__(**traits)

    def _respond(self, request: Any) -> Mapping[str, object]:
        return respond(request)

    def answer(self, request: Any) -> Mapping[str, object]:
        with speaking(self.language):
            return self._respond(request)


class Board(EngineWidget):
    """`solved` turns true when the reader solves the puzzle, and can be observed."""

    exercise = traitlets.Dict().tag(sync=True)
    solved = traitlets.Bool(False).tag(sync=True)

    def __init__(self, exercise: PuzzleRecord, language: str | None = None) -> None:
        language = language_called(language or current_language())
        record = read_record(exercise)
        with speaking(language):
            self.task = remembered(record)
            self._start = self.task.start()
        super().__init__(language, exercise=record)

    def __repr__(self) -> str:
        """Stable text with the engine's answer, for nbval to compare."""
        fields = DEFAULTS | self.exercise
        answers = self.task.solutions()
        if demo := self._start.get("demo"):
            answers = [f"{demo['verdict']}: {demo['text']}"]
        if sheet := self._start.get("sheet"):
            answers = [f"totals {sheet['totals']}"]
        cards = "{hand} | {table}" if fields["hand"] else "{pile}"
        heading = f"Board({{goal}}, {{rules}}) {cards}".format_map(fields).strip()
        return "\n  ".join([heading, *answers])

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        with speaking(self.language):
            shown = {"text/plain": repr(self), "text/html": board_html(self._start)}
        return data | shown | {BOARD_MIME: self.exercise}, metadata
