"""A board as an ipywidget. The kernel answers its requests through `respond`."""

from collections.abc import Mapping
from typing import Any, TypedDict

import anywidget
import traitlets

from ..formats.languages import language_called
from ..formats.puzzles import BOARD_MIME, DEFAULTS, PuzzleRecord, read_record
from ..protocol import respond
from ..text import ENGLISH, current_language, speaking
from ..tutor.board.static import board_html
from ..tutor.puzzles import remembered
from .scripts import BUNDLES, in_language


class Message(TypedDict):
    id: str
    request: object


class EngineWidget(anywidget.AnyWidget):
    _esm = in_language("widget.js", ENGLISH)
    _css = (BUNDLES / "widget.css").read_text(encoding="utf-8")

    def __init__(self, language: str, **traits: Any) -> None:
        self.language = language
        self._esm = in_language("widget.js", language)
        super().__init__(**traits)
        self.on_msg(self._answer)

    def _respond(self, request: Any) -> Mapping[str, object]:
        return respond(request)

    def _answer(self, _widget: object, message: Message, _buffers: object) -> None:
        reply = None  # tells the board of a fault, which then goes on to the kernel's log
        try:
            with speaking(self.language):
                reply = self._respond(message["request"])
        finally:
            self.send({"id": message["id"], "reply": reply})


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
