"""Draws a board or a figure from its structured output, in the page's language.

MyST-NB finds this through an entry point.
"""

from collections.abc import Mapping
from html import escape
from typing import Any

from docutils import nodes
from myst_nb.core.render import MimeData, NbElementRenderer

from ..formats.puzzles import BOARD_MIME, read_record
from ..play.before_after import figure_html, is_example
from ..text import ENGLISH, is_spoken, speaking
from ..tutor.board.static import board_html, record_attribute
from ..tutor.puzzles import remembered
from ..widgets.figures import FIGURE_MIME, redrawn

# The tag of an example that asks a question, whose figure would give the answer away.
AS_A_BOARD = "show-board"


def _board(written: Mapping[str, Any], tags: list[str]) -> str:
    record = read_record(written)
    if is_example(record) and AS_A_BOARD not in tags:
        return figure_html(record)
    name = escape(record.get("id", ""))
    marks = f' id="{name}" data-id="{name}"' if name else " data-example" * is_example(record)
    return board_html(remembered(record).start(), marks + record_attribute(record))


class BoardRenderer:
    @staticmethod
    def handle_mime(
        renderer: NbElementRenderer, data: MimeData, inline: bool
    ) -> list[nodes.raw] | None:
        if data.mime_type not in (BOARD_MIME, FIGURE_MIME) or not isinstance(data.content, dict):
            return None
        content: Any = data.content
        language = renderer.renderer.document.settings.language_code
        with speaking(language if is_spoken(language) else ENGLISH):
            is_board, tags = data.mime_type == BOARD_MIME, data.cell_metadata.get("tags", [])
            html = _board(content, tags) if is_board else redrawn(content)._repr_html_()
        return [nodes.raw(text=html, format="html", classes=["output", "text_html"])]
