"""A board as an ipywidget. The kernel answers its requests through `respond`."""

from pathlib import Path
from typing import Any

import anywidget
import traitlets

from ..protocol import respond
from ..tutor.exercise import Exercise, Json
from ..tutor.tasks import task_for
from .static import board_html

BUNDLES = Path(__file__).parent.parent / "web" / "dist"


class EngineWidget(anywidget.AnyWidget):
    _esm = (BUNDLES / "widget.js").read_text(encoding="utf-8")
    _css = (BUNDLES / "board.css").read_text(encoding="utf-8")

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(self._answer)

    def _answer(self, _widget: object, message: Json, _buffers: object) -> None:
        self.send({"id": message["id"], "reply": respond(message["request"])})


class Board(EngineWidget):
    """`solved` turns true when the reader solves the puzzle, and can be observed."""

    exercise = traitlets.Dict().tag(sync=True)
    solved = traitlets.Bool(False).tag(sync=True)

    def __init__(self, exercise: Exercise) -> None:
        self.task = task_for(exercise)
        self._start = self.task.start()
        super().__init__(exercise=exercise.to_json())

    def __repr__(self) -> str:
        """Stable text with the engine's answer, which is what nbval compares."""
        exercise = self.task.exercise
        answers = self.task.solutions()
        if demo := self._start.get("demo"):
            answers = [f"{demo['verdict']}: {demo['text']}"]
        if sheet := self._start.get("sheet"):
            answers = [f"totals {sheet['totals']}"]
        cards = f"{exercise.hand} | {exercise.table}" if exercise.hand else exercise.pile
        heading = f"Board({exercise.goal}, {exercise.rules}) {cards}".strip()
        return "\n  ".join([heading, *answers])

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        html = board_html(self.exercise, self._start)
        return data | {"text/plain": repr(self), "text/html": html}, metadata
