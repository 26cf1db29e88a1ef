"""A widget's line to its view in Jupyter."""

from collections.abc import Mapping
from typing import Any, TypedDict

import anywidget

from ..text import ENGLISH
from .scripts import BUNDLES, in_language


class Message(TypedDict):
    id: str
    request: object


class JupyterWidget(anywidget.AnyWidget):
    _esm = in_language("widget.js", ENGLISH)
    _css = (BUNDLES / "widget.css").read_text(encoding="utf-8")
    language: str

    def __init__(self, **traits: Any) -> None:
        self._esm = in_language("widget.js", self.language)
        super().__init__(**traits)
        self.on_msg(self._hear)

    def answer(self, request: Any) -> Mapping[str, object]:
        raise NotImplementedError

    def _hear(self, _widget: object, message: Message, _buffers: object) -> None:
        reply = None  # tells the board of a fault, which then goes on to the kernel's log
        try:
            reply = self.answer(message["request"])
        finally:
            self.send({"id": message["id"], "reply": reply})
