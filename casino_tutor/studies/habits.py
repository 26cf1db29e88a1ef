"""A plain player, and each piece of traditional advice as one habit that it can take up."""

from collections.abc import Callable

from ..engine import BIG_CASINO, LITTLE_CASINO, Dice, Move, View
from ..engine.position import table_after
from ..players.counter import exposure, holding_chances
from ..players.outlook import POINT, Outlook

Habit = Callable[[Outlook, Move], float]  # what the habit adds to a move's appeal, in points
_CASINOS = (BIG_CASINO, LITTLE_CASINO)


def _plain(outlook: Outlook, move: Move) -> float:
    """Likes any capture, more so with 10♦, 2♠ or a sweep. Otherwise builds, or else trails."""
    if move.kind != "capture":
        return 0.3 * (move.kind != "trail")
    points = outlook.position.rules.points
    prizes = sum(points[card] for card in move.cards if card in _CASINOS)
    return 1 + prizes + outlook.position.empties_table(move)


def _taken(move: Move) -> int:
    return move.kind == "capture"


def _build_for_casinos(outlook: Outlook, move: Move) -> float:
    held = [card for card in _CASINOS if card in outlook.position.hand and card != move.card]
    return 1.5 * any(move.total in outlook.position.rules.takes[card] for card in held)


def _value_aces(outlook: Outlook, move: Move) -> float:
    aces = sum(card.rank == 1 for card in move.cards)
    return aces if _taken(move) else -0.2 * aces * (move.kind == "trail")


def _trail_low(outlook: Outlook, move: Move) -> float:
    """Aces and the casinos are left as likely to be trailed as before."""
    ordinary = move.card.rank > 1 and move.card not in _CASINOS
    return (7 - move.card.rank) / 100 * (move.kind == "trail" and ordinary)


def _two_cards_for_a_build(outlook: Outlook, move: Move) -> float:
    others = [card for card in outlook.position.hand if card != move.card]
    keepers = sum(move.total in outlook.position.rules.takes[card] for card in others)
    return -1.0 * (move.kind == "build" and keepers < 2)


def _collect_at_once(outlook: Outlook, move: Move) -> float:
    return 3.0 * _taken(move) * any(pile.owner == outlook.position.seat for pile in move.piles)


def _mind_the_unseen(outlook: Outlook, move: Move) -> float:
    return -exposure(outlook.after(move)[0], (), holding_chances(outlook)) / POINT


def _chase_spades(outlook: Outlook, move: Move) -> float:
    counts = [sum(card.suit == "S" for card in pile) for pile in outlook.view.won.piles]
    eagerness = 0.4 if counts[outlook.side] < max(counts) else 0.2
    spades = sum(card.suit == "S" for card in move.cards)
    return eagerness * spades * (1 if _taken(move) else -0.25)


def _prefer_many_cards(outlook: Outlook, move: Move) -> float:
    return 0.1 * (len(move.cards) - 2) * (move.kind != "trail")


def _leave_no_sweep(outlook: Outlook, move: Move) -> float:
    position = outlook.position
    rival = position._replace(hand=outlook.unseen, table=table_after(position, move), seat=0)
    return -0.5 * (len(rival.table) <= 4 and bool(rival.sweeps()))


def _save_a_face_card(outlook: Outlook, move: Move) -> float:
    view, hand = outlook.view, outlook.position.hand
    last_deal_as_dealer = not view.stock_size and view.dealer == outlook.position.seat
    only_face = [card for card in hand if card.rank > 10] == [move.card]
    return -1.5 * (last_deal_as_dealer and only_face and len(hand) > 1)


HABITS: dict[str, Habit] = {
    "build-for-casinos": _build_for_casinos,
    "value-aces": _value_aces,
    "trail-low": _trail_low,
    "two-cards-for-a-build": _two_cards_for_a_build,
    "collect-at-once": _collect_at_once,
    "mind-the-unseen": _mind_the_unseen,
    "chase-spades": _chase_spades,
    "prefer-many-cards": _prefer_many_cards,
    "leave-no-sweep": _leave_no_sweep,
    "save-a-face-card": _save_a_face_card,
}
# The plain player already collects promptly, so that habit is tried against one who waits.
WITHOUT: dict[str, Habit] = {"collect-at-once": lambda *choice: -_collect_at_once(*choice)}


def plain_move(view: View, seed: str, habit: Habit | None = None) -> Move:
    """Ties fall by chance, and alike with and without the habit, so mirrored deals stay close."""
    outlook = Outlook(view)
    # With any one card, the plain player takes as many cards as that card can.
    moves = [move for move in outlook.candidates() if move.kind != "capture"]
    moves += view.position.best_captures(lambda pile: len(pile.cards))
    moves = Dice(f"{seed}/{len(view.history)}").shuffled(moves)
    return max(moves, key=lambda m: _plain(outlook, m) + (habit(outlook, m) if habit else 0))
