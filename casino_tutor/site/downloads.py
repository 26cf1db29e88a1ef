"""A chapter as a notebook for plain JupyterLab, which has neither MyST nor the book's styles."""

import json
import re
import textwrap
from base64 import b64encode
from pathlib import Path

from bs4 import BeautifulSoup

from ..text import _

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
    ".ct-face": "display:inline-block;padding:16px 7px;margin:1px;border-radius:5px;"
    "background-color:#fffefa;color:#1b2430;font-size:18px;font-weight:bold",
    ".ct-face[data-face$=H], .ct-face[data-face$=D]": "color:#c0262d",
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
    for selector, style in _STYLES.items():
        for part in page.select(selector):
            part["style"] = f"{part.get('style', '')}{style};"
    return str(page)


def notebook_of(chapter: Path, wheel: str) -> str:
    """With a first cell that says how to install what it needs."""
    notebook = json.loads(chapter.read_text(encoding="utf-8"))
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = plain_markdown("".join(cell["source"]))
        for data in (output.get("data", {}) for output in cell.get("outputs", [])):
            if "text/html" in data:
                data["text/html"] = _styled("".join(data["text/html"]))
    note = _(
        "**To run this chapter,** download the wheel that the book's site carries: it is the "
        "“Python package” link at the foot of the chapter's page (`_static/{wheel}`). Put it "
        "beside this notebook, run `%pip install ./{wheel}` in a cell, then restart JupyterLab.",
        wheel=wheel,
    )
    kept = [cell for cell in notebook["cells"] if cell["source"]]
    notebook["cells"] = [{"cell_type": "markdown", "metadata": {}, "source": note}, *kept]
    return json.dumps(notebook, ensure_ascii=False, indent=1)
