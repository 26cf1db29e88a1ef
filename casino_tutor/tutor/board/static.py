"""A board as plain HTML: what shows without JavaScript, and what the site brings to life."""

from html import escape

from ...engine import Card
from ...text import N_, _, pictures, words
from .shapes import PileView, Start


def _tag(pile: PileView) -> str:
    if build := pile.get("build"):
        message = N_("{total} {owner}, locked") if build["locked"] else N_("{total} {owner}")
        return _(message, total=build["total"], owner=build["owner"])
    return f"×{pile['count']}" if "count" in pile else ""


def _pile(pile: PileView) -> str:
    cards = pile["build"]["cards"] if "build" in pile else [pile["card"]]
    faces = "".join(pictures.face(Card.parse(card), on_the_site=True) for card in cards)
    tag = f'<span class="ct-tag">({escape(text)}) </span>' if (text := _tag(pile)) else ""
    return (
        f'<span class="ct-pile" role="img" aria-label="{escape(pile["label"])}">{faces}{tag}</span>'
    )


def _zone(name: str, zone: str, piles: list[PileView]) -> str:
    note = escape(_("The table is empty"))
    empty = f' data-empty="{note}"' if zone == "table" and not piles else ""
    return (
        f'<div class="ct-zone" data-zone="{zone}"><div class="ct-zone-name">{escape(name)}</div>'
        f'<div class="ct-cards"{empty}>{"".join(map(_pile, piles))}</div></div>'
    )


def board_html(start: Start, attributes: str = "") -> str:
    view = start["view"]
    zones = [_zone(seat["name"], "seat", seat.get("cards", [])) for seat in view.get("seats", [])]
    if view["hand"] or view["table"]:
        zones += [
            _zone(_("Table"), "table", view["table"]),
            _zone(_("Your hand"), "hand", view["hand"]),
        ]
    if "pile" in view:
        zones.append(_zone(_("Your pile"), "pile", view["pile"]))
    shape = "" if zones else " data-bare"
    note = f'<p class="ct-note">{escape(view["note"])}</p>' if "note" in view else ""
    prompt = words.sentences(start["prompt"], start.get("claim", ""))
    return (
        f'<div class="ct-board" data-casino-board{shape}{attributes}>\n'
        f'<div class="ct-head"><span class="ct-title">{escape(start["title"])}</span> '
        f'<span class="ct-rules">{escape(start["rules"])}</span></div>\n'
        f'<p class="ct-prompt">{escape(prompt)}</p>\n'
        f'<div class="ct-felt">{"".join(zones)}{note}</div>\n</div>'
    )
