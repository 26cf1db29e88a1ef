"""A chapter as a notebook for plain JupyterLab, which has neither MyST nor the book's styles."""

import json
import re
import textwrap
from base64 import b64encode
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup

from ..engine import Card
from ..formats.puzzles import BOARD_MIME, read_record
from ..text import ENGLISH, _, current_language, pictures
from ..tutor.board.static import board_html
from ..tutor.puzzles import remembered
from ..widgets.figures import FIGURE_MIME, redrawn
from . import prose
from .translations import in_prose

_DIRECTIVE = re.compile(
    r"^(?P<indent> *)(?P<fence>`{3,}|:{3,})\{(?P<name>[\w-]+)\} *(?P<title>.*)\n"
    r"(?: *:[\w-]+:.*\n)*(?P<body>(?:.*\n)*?) *(?P=fence) *$",
    re.MULTILINE,
)
_TARGET = re.compile(r"^\([\w-]+\)=\n?", re.MULTILINE)
_ROLE = re.compile(r"\{[\w:-]+\}`([^`<]*?)(?: *<[^`>]*>)?`")
_LINK_INTO_THE_BOOK = re.compile(r"\[([^\]]+)\]\((?!https?:|mailto:)[^)]*\)")
_SLOT_FOR_A_SCRIPT = re.compile(r"<div data-[^>]*>\s*</div>")
# JupyterLab drops style sheets from a notebook that it does not trust, and keeps simple inline styles.
_STYLES = {
    ".ct-board": "border:1px solid #88998f;border-radius:12px;padding:12px;max-width:600px",
    ".ct-title, .admonition-title": "font-weight:bold",
    ".ct-rules": "font-size:85%",
    ".ct-prompt": "margin:6px 0",
    ".ct-felt": "background-color:#1f6a50;color:#ffffff;border-radius:10px;text-align:center",
    ".ct-zone": "padding:6px",
    ".ct-pile": "display:inline-block;margin:4px",
    ".admonition": "border-left:4px solid #c9962c;padding:2px 12px",
    ".ct-estimate > :first-child": "display:inline-block;min-width:220px;padding-right:12px",
    "th, td": "text-align:left",
}


def _unfold(directive: re.Match[str]) -> str:
    body = plain_markdown(textwrap.dedent(directive["body"]))
    if directive["name"] != "div":
        title = directive["title"] or directive["name"].title()
        body = textwrap.indent(f"**{title}**\n\n{body}", "> ", lambda _line: True)
    return textwrap.indent(body, directive["indent"])


def plain_markdown(myst: str) -> str:
    """A link to another page keeps only its words, since a notebook is downloaded alone."""
    text = _DIRECTIVE.sub(_unfold, myst)
    text = _SLOT_FOR_A_SCRIPT.sub("", _TARGET.sub("", text))
    return _LINK_INTO_THE_BOOK.sub(r"*\1*", _ROLE.sub(r"\1", text)).strip()


def _styled(html: str) -> str:
    def as_image(svg: re.Match[str]) -> str:
        drawing = svg[0].replace(
            "<svg ", '<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif" '
        )
        return f'<img alt="{svg[1]}" src="data:image/svg+xml;base64,{b64encode(drawing.encode()).decode()}">'

    html = re.sub(r'(?s)<svg [^>]*aria-label="([^"]*)".*?</svg>', as_image, html)
    page = BeautifulSoup(html, "html.parser")
    for face in page.select("[data-face]"):
        face.replace_with(
            BeautifulSoup(pictures.face(Card.parse(str(face["data-face"]))), "html.parser")
        )
    for selector, style in _STYLES.items():
        for part in page.select(selector):
            part["style"] = f"{part.get('style', '')}{style};"
    return str(page)


def _drawn(output: dict[str, Any]) -> str:
    if BOARD_MIME in output:
        return board_html(remembered(read_record(output[BOARD_MIME])).start())
    if FIGURE_MIME in output:
        return redrawn(output[FIGURE_MIME])._repr_html_()
    return "".join(output["text/html"])


def _speaking_cell(language: str) -> dict[str, object]:
    code = f'import casino_tutor\n\ncasino_tutor.set_language("{language}")'
    return {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {},
        "outputs": [],
        "source": code,
    }


def notebook_of(chapter: Path, wheel: str) -> str:
    """With a first cell that says how to install what it needs."""
    language, text = current_language(), chapter.read_text(encoding="utf-8")
    if language != ENGLISH:
        text = prose.page_reworded(text, ".ipynb", lambda passage: in_prose(language, passage.text))
    notebook = json.loads(text)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = plain_markdown("".join(cell["source"]))
        for data in (output.get("data", {}) for output in cell.get("outputs", [])):
            if "text/html" in data:
                data["text/html"] = _styled(_drawn(data))
    note = _(
        "**To run this chapter,** download the wheel that the book's site carries: it is the "
        "“Python package” link at the foot of the chapter's page (`_static/{wheel}`). Put it "
        "beside this notebook, run `%pip install ./{wheel}` in a cell, then restart JupyterLab.",
        wheel=wheel,
    )
    kept = [cell for cell in notebook["cells"] if cell["source"]]
    kept = kept if language == ENGLISH else [_speaking_cell(language), *kept]
    notebook["cells"] = [{"cell_type": "markdown", "metadata": {}, "source": note}, *kept]
    return json.dumps(notebook, ensure_ascii=False, indent=1)
