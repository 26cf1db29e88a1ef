"""Draws a board's structured output on a page. MyST-NB finds this through an entry point."""

import json
from html import escape

from docutils import nodes
from myst_nb.core.render import MimeData, NbElementRenderer

from ..formats.puzzles import BOARD_MIME, read_record
from ..text import ENGLISH, is_spoken, speaking
from ..tutor.puzzles import remembered
from ..tutor.static import board_html


class BoardRenderer:
    @staticmethod
    def handle_mime(
        renderer: NbElementRenderer, data: MimeData, inline: bool
    ) -> list[nodes.raw] | None:
        if data.mime_type != BOARD_MIME or not isinstance(data.content, dict):
            return None
        record = read_record(data.content)
        written = escape(json.dumps(record, ensure_ascii=False), quote=False).replace("'", "&#39;")
        anchor = f' id="{escape(record["id"])}"' if "id" in record else ""
        language = renderer.renderer.document.settings.language_code
        with speaking(language if is_spoken(language) else ENGLISH):
            html = board_html(remembered(record).start(), f"{anchor} data-exercise='{written}'")
        return [nodes.raw(text=html, format="html", classes=["output", "text_html"])]
