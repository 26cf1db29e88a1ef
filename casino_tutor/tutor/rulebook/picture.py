"""The deal as a picture. It needs no script and no styles, so it prints and shows in any notebook."""

from collections.abc import Sequence
from html import escape

from ...engine import Card, Round, Rules
from ...text import _, words

_WIDTH, _HEIGHT = 320, 196
_CARD_WIDTH, _CARD_HEIGHT = 36, 50
_SEED = 3  # an ordinary-looking deal


def _label(y: float, text: str) -> str:
    return f'<text x="14" y="{y}" font-size="12" fill="#17362b">{escape(text)}</text>'


def _card(x: float, y: float, card: Card | None) -> str:
    """With no card, a back."""
    shape = f'x="{x:.0f}" y="{y}" width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="4"'
    if card is None:
        return f'<rect {shape} fill="#9c3340" stroke="#fff" stroke-width="2"/>'
    colour = "#b3222a" if card.suit in "HD" else "#1b2430"
    text = (
        f'<text x="{x + _CARD_WIDTH / 2:.0f}" text-anchor="middle" font-size="18" fill="{colour}"'
    )
    rank, suit = words.card(card)[:-1], words.card(card)[-1]
    return (
        f'<rect {shape} fill="#fff" stroke="#7d8f86"/>'
        f'{text} y="{y + 21}">{rank}</text>{text} y="{y + 41}">{suit}\ufe0e</text>'
    )


def _row(middle: float, y: float, cards: Sequence[Card | None], step: float) -> str:
    left = middle - (_CARD_WIDTH + step * (len(cards) - 1)) / 2
    return "".join(_card(left + step * place, y, card) for place, card in enumerate(cards))


def deal_picture(rules: Rules) -> str:
    first = Round.deal(rules, seed=_SEED)
    mine, *others = first.hands
    table = [pile.cards[0] for pile in first.table]
    room = (_WIDTH - 115) / len(others)
    parts = [
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="18" fill="#d9eee2"/>',
        *(
            _row(108 + room * (seat + 0.5), 12, [None] * len(hand), 9)
            for seat, hand in enumerate(others)
        ),
        _row(200, 73, table, 42),
        _row(200, 134, mine, 42),
        _label(41, _("Their hand") if len(others) == 1 else _("Other hands")),
        _label(102, _("Table")),
        _label(163, _("Your hand")),
    ]
    said = _(
        "The deal: {hand} in each hand, and {table} face up on the table.",
        hand=words.card_count(len(mine)),
        table=len(table),
    )
    return (
        f'<svg class="ct-picture" viewBox="0 0 {_WIDTH} {_HEIGHT}" width="{_WIDTH}" font-weight="700" '
        f'role="img" aria-label="{escape(said)}">{"".join(parts)}</svg>'
    )
