"""The engine's objects as HTML for a notebook. The styles are inline, since a notebook has none of ours."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING

from . import _, words

if TYPE_CHECKING:
    from ..engine import Card, Pile, Position, Round, View

_FELT = "background-color:#1f6a50;color:#ffffff;border-radius:12px;padding:6px 14px 10px;max-width:560px"
_CARD = (
    "display:inline-block;width:44px;margin:2px;border-radius:6px;background-color:#fffefa;"
    "font-size:17px;font-weight:bold;line-height:60px;text-align:center"
)


def _card(card: Card) -> str:
    colour = "#c0262d" if card.suit in "HD" else "#1b2430"
    return f'<span style="{_CARD};color:{colour}">{words.card(card)}</span>'


def _pile(pile: Pile) -> str:
    cards = "".join(map(_card, pile.cards))
    if len(pile.cards) == 1:
        return cards
    if not pile.owner:
        tag = _("Doubled")
    elif pile.locked:
        tag = _("{total}, seat {seat}, locked", total=pile.value, seat=pile.owner)
    else:
        tag = _("{total}, seat {seat}", total=pile.value, seat=pile.owner)
    style = (
        "display:inline-block;margin:0 4px;padding:0 4px;border:1px solid #f4cd6b;border-radius:8px"
    )
    return f'<span style="{style};text-align:center;vertical-align:top">{cards}<br>{escape(tag)}</span>'


def _row(name: str, drawn: Iterable[str]) -> str:
    return f'<div style="margin-top:4px;font-size:13px">{escape(name)}</div><div>{"".join(drawn) or "–"}</div>'


def _felt(rows: Iterable[str], note: str) -> str:
    return f'<div style="{_FELT}">{"".join(rows)}<div style="margin-top:6px;font-size:13px">{escape(note)}</div></div>'


def _table_and_hand(shown: Position) -> list[str]:
    hand = _row(_("Seat {seat}", seat=shown.seat), map(_card, shown.hand))
    return [_row(_("Table"), map(_pile, shown.table)), hand]


def _so_far(piles: Sequence[Sequence[Card]], sweeps: Sequence[int], deck: int) -> str:
    cards, swept = words.all_of(map(len, piles)), words.all_of(sweeps)
    return _(
        "Cards won: {cards}. Sweeps: {sweeps}. In the deck: {deck}.",
        cards=cards,
        sweeps=swept,
        deck=deck,
    )


def position(shown: Position) -> str:
    return _felt(_table_and_hand(shown), str(shown.rules))


def view(shown: View) -> str:
    unseen = _("Unseen: {cards}.", cards=words.card_count(len(shown.unseen)))
    note = words.sentences(_so_far(shown.won.piles, shown.won.sweeps, shown.stock_size), unseen)
    return _felt(_table_and_hand(shown.position), note)


def round_(shown: Round) -> str:
    def name(seat: int) -> str:
        is_to_move = seat == shown.seat and not shown.is_over
        return _("Seat {seat}, to move", seat=seat) if is_to_move else _("Seat {seat}", seat=seat)

    hands = (_row(name(seat), map(_card, hand)) for seat, hand in enumerate(shown.hands, 1))
    note = _so_far(shown.won.piles, shown.won.sweeps, len(shown.stock))
    return _felt([_row(_("Table"), map(_pile, shown.table)), *hands], note)


def shares(caption: str, rows: Iterable[tuple[str, float, float, float, str]]) -> str:
    """Each row is a name, an interval's low end, middle and high end from 0 to 1, and its figures."""

    def bar(low: float, middle: float, high: float) -> str:
        parts = (
            (low, "#8884"),
            (middle - low, "#5fb893"),
            (0.02, "#c9962c"),
            (high - middle, "#5fb893"),
            (1 - high, "#8884"),
        )
        shape = "display:inline-block;height:12px"
        return "".join(
            f'<span style="{shape};width:{100 * width:.0f}px;background-color:{colour}"></span>'
            for width, colour in parts
        )

    cell = 'style="padding:2px 8px 2px 0;text-align:left"'
    lines = (
        f'<tr><th scope="row" {cell}>{escape(str(name))}</th><td style="white-space:nowrap;padding:2px 8px 2px 0">'
        f"{bar(*interval)}</td><td {cell}>{escape(figures)}</td></tr>"
        for name, *interval, figures in rows
    )
    return f'<table><caption style="text-align:left">{escape(caption)}</caption>{"".join(lines)}</table>'
