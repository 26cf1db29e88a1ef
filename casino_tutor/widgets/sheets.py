"""Generated text for a chapter: tables, and a class's ready-made set."""

from html import escape
from typing import Any

from ..engine import FORMS
from ..formats.sets import Assignment
from ..text import _, authored, ngettext
from ..tutor import rulebook
from .figures import Printed, figure


def _table(head: list[str], rows: list[list[str]], label: str) -> Printed:
    top = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in head)
    body = "\n".join(
        f'<tr><th scope="row">{escape(name)}</th>'
        + "".join(f"<td>{escape(cell)}</td>" for cell in cells)
        + "</tr>"
        for name, *cells in rows
    )
    html = (
        f'<div class="ct-scroll" tabindex="0" role="group" aria-label="{escape(label)}">'
        f'<table class="ct-table"><thead><tr>{top}</tr></thead><tbody>\n{body}</tbody></table></div>'
    )
    return Printed(html, "\n".join(" | ".join(row) for row in [head, *rows]))


@figure
def table(head: list[str], rows: list[list[Any]], label: str) -> Printed:
    """A table whose first column names its rows."""
    cells = [[str(cell) for cell in row] for row in [head, *rows]]
    top, *body = ([authored(cell) for cell in row] for row in cells)
    printed = _table(top, body, authored(label))
    printed.authored = [label, *(cell for row in cells for cell in row)]
    return printed


@figure
def forms_table() -> Printed:
    columns = [rulebook.summary(rules) for rules in FORMS.values()]
    rows = [[label, *(column[label] for column in columns)] for label in columns[0]]
    return _table([_("Rule"), *map(rulebook.name, FORMS.values())], rows, _("The forms of Casino"))


@figure
def class_set(title: str, ids: list[str]) -> Printed:
    """A ready-made set of the book's puzzles. The site adds its link, QR code and worksheet."""
    # The link keeps the chapter's own title, so that it is one set, with one grid, in every language.
    assignment = Assignment.from_fields({"title": title, "book": " ".join(ids)})
    note = ngettext(
        "{n} puzzle. The links for the class are on the book’s site.",
        "{n} puzzles. The links for the class are on the book’s site.",
        len(ids),
    )
    html = (
        f'<div class="ct-ui" data-casino-set="{escape(str(assignment))}"><p>'
        f"<b>{escape(authored(title))}</b>: {note}</p></div>"
    )
    return Printed(html, str(assignment), [title])
