"""A board as plain HTML: what shows without JavaScript, and what the site brings to life."""

import json
from html import escape

from ..engine import Card
from ..tutor.exercise import Json
from ..tutor.wording import words


def _face(card: str) -> str:
    return f'<span class="ct-face" data-face="{card}">{words.card(Card.parse(card))} </span>'


def _pile(pile: Json) -> str:
    faces = "".join(map(_face, pile.get("fan", [pile["card"]])))
    tag = f"{pile['total']} {pile['owner']}{', locked' * pile['locked']}" if "fan" in pile else ""
    tag = tag or (f"×{pile['count']}" if "count" in pile else "")
    tag = tag and f'<span class="ct-tag">({tag}) </span>'
    return f'<span class="ct-pile" role="img" aria-label="{pile["label"]}">{faces}{tag}</span>'


def _zone(name: str, zone: str, piles: list[Json]) -> str:
    cards = "".join(map(_pile, piles))
    return (
        f'<div class="ct-zone" data-zone="{zone}"><div class="ct-zone-name">{name}</div>'
        f'<div class="ct-cards">{cards}</div></div>'
    )


def board_html(exercise: Json, start: Json) -> str:
    view = start["view"]
    zones = [_zone(seat["name"], "seat", seat.get("cards", [])) for seat in view.get("seats", [])]
    if view.get("hand") or view.get("table"):
        zones += [_zone("Table", "table", view["table"]), _zone("Your hand", "hand", view["hand"])]
    if "pile" in view:
        zones.append(_zone("Your pile", "pile", view["pile"]))
    note = f'<p class="ct-note">{escape(view["note"])}</p>' if "note" in view else ""
    claim = f" {start['claim']}" if "claim" in start else ""
    data = escape(json.dumps(exercise, ensure_ascii=False), quote=False).replace("'", "&#39;")
    return (
        f"<div class=\"ct-board\" data-casino-board data-exercise='{data}'>\n"
        f'<div class="ct-head"><span class="ct-title">{escape(start["title"])}</span> '
        f'<span class="ct-rules">{escape(start["rules"])}</span></div>\n'
        f'<p class="ct-prompt">{escape(start["prompt"] + claim)}</p>\n'
        f'<div class="ct-felt">{"".join(zones)}{note}</div>\n</div>'
    )
