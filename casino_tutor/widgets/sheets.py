"""Generated text for a chapter: tables, and a class's ready-made set."""

from html import escape
from typing import Any

from ..engine import FORMS
from ..formats.sets import Assignment
from ..text import _, ngettext
from ..tutor import rulebook


class Printed:
    """HTML for the page, with the same facts as text for nbval."""

    def __init__(self, html: str, text: str) -> None:
        self._html, self._text = html, text

    def _repr_html_(self) -> str:
        return self._html

    def __repr__(self) -> str:
        return self._text


def table(head: list[str], rows: list[list[Any]], label: str) -> Printed:
    """A table whose first column names its rows."""
    top = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in head)
    body = "\n".join(
        f'<tr><th scope="row">{escape(str(name))}</th>'
        + "".join(f"<td>{escape(str(cell))}</td>" for cell in cells)
        + "</tr>"
        for name, *cells in rows
    )
    html = (
        f'<div class="ct-scroll" tabindex="0" role="group" aria-label="{escape(label)}">'
        f'<table class="ct-table"><thead><tr>{top}</tr></thead><tbody>\n{body}</tbody></table></div>'
    )
    return Printed(html, "\n".join(" | ".join(map(str, row)) for row in [head, *rows]))


def forms_table() -> Printed:
    columns = [rulebook.summary(rules) for rules in FORMS.values()]
    rows = [[label, *(column[label] for column in columns)] for label in columns[0]]
    return table([_("Rule"), *map(rulebook.name, FORMS.values())], rows, _("The forms of Casino"))


def class_set(title: str, ids: list[str]) -> Printed:
    """A ready-made set of the book's puzzles. The site adds its link, QR code and worksheet."""
    assignment = Assignment.from_fields({"title": title, "book": " ".join(ids)})
    note = ngettext(
        "{n} puzzle. The links for the class are on the book’s site.",
        "{n} puzzles. The links for the class are on the book’s site.",
        len(ids),
    )
    html = (
        f'<div class="ct-ui" data-casino-set="{escape(str(assignment))}"><p><b>{escape(title)}</b>: '
        f"{note}</p></div>"
    )
    return Printed(html, str(assignment))
