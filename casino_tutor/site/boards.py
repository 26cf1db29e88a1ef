"""Draws a board or a figure from its structured output, in the page's language.

MyST-NB finds this through an entry point.
"""

import json
from collections.abc import Mapping
from html import escape
from typing import Any

from docutils import nodes
from myst_nb.core.render import MimeData, NbElementRenderer

from ..formats.puzzles import BOARD_MIME, read_record
from ..text import ENGLISH, is_spoken, speaking
from ..tutor.board.static import board_html
from ..tutor.puzzles import remembered
from ..widgets.figures import FIGURE_MIME, redrawn


def _live_board(written: Mapping[str, Any]) -> str:
    record = read_record(written)
    exercise = escape(json.dumps(record, ensure_ascii=False), quote=False).replace("'", "&#39;")
    anchor = f' id="{escape(record["id"])}"' if "id" in record else ""
    return board_html(remembered(record).start(), f"{anchor} data-exercise='{exercise}'")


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
            is_board = data.mime_type == BOARD_MIME
            html = _live_board(content) if is_board else redrawn(content)._repr_html_()
        return [nodes.raw(text=html, format="html", classes=["output", "text_html"])]
