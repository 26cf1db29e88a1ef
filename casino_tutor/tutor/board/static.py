"""A board as plain HTML: what shows without JavaScript, and what the site brings to life."""

import json
from html import escape

from ...engine import Card
from ...formats.puzzles import PuzzleRecord
from ...text import N_, _, pictures, words
from .shapes import PileView, Sheet, Start, TableView


def tag_html(pile: PileView) -> str:
    """A build's total and owner, or the size of a double."""
    text = f"×{pile['count']}" if "count" in pile else ""
    if build := pile.get("build"):
        message = N_("{total} {owner}, locked") if build["locked"] else N_("{total} {owner}")
        text = _(message, total=build["total"], owner=build["owner"])
    return text and f'<span class="ct-tag">{escape(text)} </span>'


def cards_in(pile: PileView) -> list[Card]:
    return list(map(Card.parse, pile["build"]["cards"] if "build" in pile else [pile["card"]]))


def pile_html(pile: PileView, attributes: str = "") -> str:
    faces = "".join(pictures.face(card, on_the_site=True) for card in cards_in(pile))
    label = escape(pile["label"])
    return f'<span class="ct-pile" role="img" aria-label="{label}"{attributes}>{faces}{tag_html(pile)}</span>'


def sheet_html(sheet: Sheet) -> str:
    def line(label: str, points: list[int]) -> str:
        cells = "".join(f"<td>{each or '–'}</td>" for each in points)
        return f'<tr><th scope="row">{escape(label)}</th>{cells}</tr>'

    head = "".join(
        f'<th scope="col">{escape(name)}</th>' for name in [_("Points for"), *sheet["names"]]
    )
    total = line(_("Total"), sheet["totals"])
    rows = "".join(line(row["label"], row["points"]) for row in sheet["rows"])
    return (
        f'<table class="ct-table ct-sheet"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody>'
        f"<tfoot>{total}</tfoot></table>"
    )


def _zone(name: str, zone: str, piles: list[PileView]) -> str:
    note = escape(_("The table is empty"))
    empty = f' data-empty="{note}"' if zone == "table" and not piles else ""
    return (
        f'<div class="ct-zone" data-zone="{zone}"><div class="ct-zone-name">{escape(name)}</div>'
        f'<div class="ct-cards"{empty}>{"".join(map(pile_html, piles))}</div></div>'
    )


def felt_html(view: TableView) -> str:
    """Empty where there are no cards to show."""
    zones = [
        _zone(seat["name"], "seat", seat["cards"])
        for seat in view.get("seats", [])
        if "cards" in seat
    ]
    if view["hand"] or view["table"]:
        zones += [
            _zone(_("Table"), "table", view["table"]),
            _zone(_("Your hand"), "hand", view["hand"]),
        ]
    if "pile" in view:
        zones.append(_zone(_("Your pile"), "pile", view["pile"]))
    note = f'<p class="ct-note">{escape(view["note"])}</p>' if "note" in view else ""
    return f'<div class="ct-felt">{"".join(zones)}{note}</div>' if zones else ""


def record_attribute(record: PuzzleRecord) -> str:
    """What a page reads to bring a board or a figure to life."""
    written = escape(json.dumps(record, ensure_ascii=False), quote=False).replace("'", "&#39;")
    return f" data-exercise='{written}'"


def board_html(start: Start, attributes: str = "") -> str:
    felt, prompt = (
        felt_html(start["view"]),
        words.sentences(start["prompt"], start.get("claim", "")),
    )
    return (
        f'<div class="ct-board" data-casino-board{"" if felt else " data-bare"}{attributes}>\n'
        f'<div class="ct-head"><span class="ct-title">{escape(start["title"])}</span> '
        f'<span class="ct-rules">{escape(start["rules"])}</span></div>\n'
        f'<p class="ct-prompt">{escape(prompt)}</p>\n{felt}\n</div>'
    )
