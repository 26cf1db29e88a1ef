"""The engine's objects as HTML for a notebook. The styles are inline, since a notebook has none of ours."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from html import escape

from . import N_, _, words
from .subjects import CardLike, PileLike

_FELT = "background-color:#1f6a50;color:#ffffff;border-radius:12px;padding:6px 14px 10px;max-width:560px"
_CARD = (
    "display:inline-block;width:44px;margin:2px;border-radius:6px;background-color:#fffefa;"
    "font-size:17px;font-weight:bold;line-height:60px;text-align:center"
)


def face(card: CardLike, on_the_site: bool = False) -> str:
    """A card wherever no script draws it. On the site, the page's own styles give it its look."""
    if on_the_site:
        name = words.card(card)
        return f'<span class="ct-face" data-face="{card}">{name[:-1]}<br>{name[-1]} </span>'
    colour = "#c0262d" if card.suit in "HD" else "#1b2430"
    return f'<span style="{_CARD};color:{colour}">{words.card(card)}</span>'


def _pile(pile: PileLike) -> str:
    cards = "".join(map(face, pile.cards))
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


def felt(
    table: Iterable[PileLike], hands: Mapping[int, Sequence[CardLike]], note: str, to_move: int = 0
) -> str:
    rows = [_row(_("Table"), map(_pile, table))]
    for seat, hand in hands.items():
        name = N_("Seat {seat}, to move") if seat == to_move else N_("Seat {seat}")
        rows.append(_row(_(name, seat=seat), map(face, hand)))
    return f'<div style="{_FELT}">{"".join(rows)}<div style="margin-top:6px;font-size:13px">{escape(note)}</div></div>'


def hand_and_table(hand: Iterable[CardLike], table: Iterable[PileLike]) -> str:
    rows = _row(_("Table"), map(_pile, table)) + _row(_("Your hand"), map(face, hand))
    return f'<div style="{_FELT}">{rows}</div>'


def so_far(
    piles: Iterable[Sized], sweeps: Iterable[int], deck: int, unseen: int | None = None
) -> str:
    cards, swept = words.all_of(map(len, piles)), words.all_of(sweeps)
    won = N_("Cards won: {cards}. Sweeps: {sweeps}. In the deck: {deck}.")
    hidden = "" if unseen is None else _("Unseen: {cards}.", cards=words.card_count(unseen))
    return words.sentences(_(won, cards=cards, sweeps=swept, deck=deck), hidden)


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
