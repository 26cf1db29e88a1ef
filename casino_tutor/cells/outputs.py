"""What a cell shows: the book's own types as themselves, and anything else as text."""

import io
from collections.abc import Callable
from pprint import pformat

from ..engine import Position, Round, View
from ..players.tournament import League
from ..widgets import Board, Play
from ..widgets.board import EngineWidget
from ..widgets.figures import Printed, redrawn

# For one run of one cell.
MAX_LETTERS, MAX_LINES, MAX_PICTURES, MAX_MARKUP = 20_000, 200, 20, 100_000


def _picture_of(value: object) -> str:
    """A subclass, or a `Printed` that no figure drew, could hold any markup."""
    if type(value) is Printed and value.recipe:
        return redrawn(value.recipe)._repr_html_()
    is_ours = type(value) in (Position, Round, View, League)
    return str(value._repr_html_()) if is_ours else ""  # type: ignore[attr-defined]


def _text_of(value: object) -> str:
    is_plain = type(value) in (list, tuple, dict, set)
    text = repr(value)
    return (
        pformat(value, compact=True, sort_dicts=False)
        if is_plain and len(text) < MAX_LETTERS
        else text
    )


class Outputs(io.StringIO):
    """Stands in for standard output too."""

    def __init__(self, tell: Callable[..., None]) -> None:
        super().__init__()
        self._tell = tell
        self.widgets: dict[int, EngineWidget] = {}
        self.begin()

    def begin(self) -> None:
        self._letters, self._lines, self._pictures = MAX_LETTERS, MAX_LINES, MAX_PICTURES
        self._is_cut = False

    def _cut(self) -> None:
        if not self._is_cut:
            self._is_cut = True
            self._tell(kind="cut")

    def write(self, text: str) -> int:
        if text and not self._is_cut:
            kept = "".join(text[: self._letters].splitlines(True)[: self._lines])
            self._letters -= len(kept)
            self._lines -= kept.count("\n")
            self._tell(kind="text", text=kept)
            if kept != text:
                self._cut()
        return len(text)

    def display(self, *values: object) -> None:
        for value in () if self._is_cut else values:
            if isinstance(value, Board):
                self._show(value, kind="board", exercise=value.exercise)
            elif isinstance(value, Play):
                self._show(value, kind="game", game=value.game)
            elif markup := _picture_of(value):
                self._show(value, kind="picture", markup=markup)
            else:
                self.write(f"{_text_of(value)}\n")

    def _show(self, value: object, **output: object) -> None:
        """`text` is what nbval would compare."""
        if self._is_cut or not self._pictures or len(str(output)) > MAX_MARKUP:
            return self._cut()
        self._pictures -= 1
        if isinstance(value, EngineWidget):
            self.widgets[id(value)] = value
            output["widget"] = id(value)
        self._tell(**output, text=repr(value))
