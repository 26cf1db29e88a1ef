"""Positions, moves and scores as the data that a board draws. The board adds no knowledge."""

from collections.abc import Sequence

from ...engine import Card, Move, Pile, Position, Round, Rules, Score, form_of
from ...engine.duty import is_ours
from ...engine.moves import Kind
from ...engine.score import NOTHING_CARRIED, Carried
from ...players import commentary
from ...text import N_, _, ngettext, words
from .shapes import (
    BuildView,
    CardAttempt,
    PileView,
    SeatView,
    Sheet,
    SheetRow,
    Step,
    Sum,
    TableView,
)


def plain_card(card: Card) -> PileView:
    return {"card": str(card), "label": words.spoken(card)}


def _hides_its_value(card: Card, rules: Rules) -> bool:
    values = rules.takes[card]
    return bool(values) and (values != (card.rank,) or card.rank > 10)


def hand_card(card: Card, rules: Rules) -> PileView:
    shown = plain_card(card)
    if _hides_its_value(card, rules):
        shown["badge"] = words.one_of(rules.takes[card])
        shown["label"] = _("{card}, captures {values}", card=shown["label"], values=shown["badge"])
    return shown


def owner_of(position: Position, pile: Pile, names: Sequence[str] = ()) -> str:
    if names:
        return names[pile.owner - 1]
    if pile.owner == position.seat:
        return _("Yours")
    if is_ours(position, pile):
        return _("Partner’s")
    return _("Theirs") if position.players == 2 else seat_name(pile.owner)


def seat_name(seat: int) -> str:
    return _("Seat {seat}", seat=seat)


def _build_view(pile: Pile, owner: str) -> PileView:
    if pile.locked:
        message = N_("build of {total}, {owner}, locked: {cards}")
    else:
        message = N_("build of {total}, {owner}: {cards}")
    spoken = words.all_of(map(words.spoken, pile.cards))
    cards = [str(card) for card in pile.cards]
    return PileView(
        card=cards[0],
        label=_(message, total=pile.value, owner=owner, cards=spoken),
        build=BuildView(cards=cards, total=pile.value, owner=owner, locked=pile.locked),
    )


def pile_view(position: Position, pile: Pile, names: Sequence[str] = ()) -> PileView:
    if pile.owner:
        return _build_view(pile, owner_of(position, pile, names))
    shown = plain_card(pile.cards[0])
    if len(pile.cards) > 1:
        shown["count"] = len(pile.cards)
        shown["label"] = ngettext(
            "{card}, doubled, {n} card",
            "{card}, doubled, {n} cards",
            shown["count"],
            card=shown["label"],
        )
    if _hides_its_value(pile.cards[0], position.rules):
        shown["badge"] = str(pile.value)
        shown["label"] = _("{card}, worth {value}", card=shown["label"], value=pile.value)
    return shown


def position_view(position: Position, names: Sequence[str] = ()) -> TableView:
    return {
        "hand": [hand_card(card, position.rules) for card in position.hand],
        "table": [pile_view(position, pile, names) for pile in position.table],
    }


def open_hand(seat: int, name: str, cards: Sequence[Card], rules: Rules) -> SeatView:
    return {"seat": seat, "name": name, "cards": [hand_card(card, rules) for card in cards]}


def deal_call(is_last: bool) -> str:
    return _("The dealer calls “last”!") if is_last else _("A new deal.")


def actions(rules: Rules) -> list[Kind]:
    if not rules.building:
        return ["capture", "trail"]
    return (
        ["capture", "build", "double", "trail"] if rules.doubling else ["capture", "build", "trail"]
    )


def pile_ids(piles: Sequence[Pile]) -> list[str]:
    return [str(pile.cards[0]) for pile in piles]


def step(position: Position, move: Move, who: str = "") -> Step:
    """A legal move, with the groups and sums that the board shows before the cards move."""
    sums = []
    if move.kind == "capture":
        sums = [Sum(piles=pile_ids(g), text=commentary.group_sum(g)) for g in position.groups(move)]
    elif move.kind != "trail":
        sums = [
            Sum(piles=pile_ids(move.piles), text=", ".join(commentary.build_sums(position, move)))
        ]
    text = commentary.told(position, move)
    if who and move.kind == "trail":
        text = _("{player}: {card} trails.", player=who, card=words.card(move.card))
    elif who:
        text = _("{player}: {move}", player=who, move=text)
    told = Step(text=text, card=str(move.card), sums=sums, seat=position.seat)
    if move.kind == "capture":
        told["captures"] = True
    if position.rules.sweeps and position.empties_table(move):
        told["sweeps"] = True
        if name := form_of(position.rules).sweep_name:
            told["call"] = _("{sweep}!", sweep=_(name).title())
    return told


def step_in(round_: Round, move: Move, who: str = "") -> Step:
    """The same, in a round, where the last deal may have no sweeps."""
    position = round_.view().as_scored
    told = step(position, move, who)
    if position.empties_table(move) and round_.rules.sweeps != position.rules.sweeps:
        told["text"] = words.sentences(
            told["text"], _("That is no sweep, since this is the last deal.")
        )
    return told


def pointer(move: Move) -> CardAttempt:
    """The buttons that make a move."""
    attempt = CardAttempt(action=move.kind, card=str(move.card), piles=pile_ids(move.piles))
    if move.total:
        attempt["total"] = move.total
    return attempt


def tally(counts: Sequence[int], names: Sequence[str]) -> str:
    """What each side has. Two read well as "25 to 27", but three need their names."""
    if len(counts) == 2:
        return _("{first} to {second}", first=counts[0], second=counts[1])
    return ", ".join(f"{name}: {count}" for name, count in zip(names, counts, strict=True))


def _race(label: str, brought: int, left: int) -> str:
    if left:
        return _(
            "{prize}: {points} saved for the next round",
            prize=label,
            points=words.point_count(left),
        )
    return _("{prize}, with {points} from a tie", prize=label, points=brought) if brought else label


def at_stake(carried: Carried, rules: Rules) -> str:
    """What earlier ties have made the two prizes worth."""
    worth = map(words.point_count, carried.added_to(rules))
    told = (
        N_("After the tie, most cards is worth {points}."),
        N_("After the tie, most spades is worth {points}."),
    )
    return words.sentences(
        *(
            _(message, points=points)
            for message, points, extra in zip(told, worth, carried, strict=True)
            if extra
        )
    )


def score_sheet(
    score: Score,
    names: Sequence[str],
    brought: Carried = NOTHING_CARRIED,
    left: Carried = NOTHING_CARRIED,
) -> Sheet:
    """Ties had `brought` some points into the round, and have `left` some for the next."""
    cards, spades, sweeps = (
        [getattr(haul, item) for haul in score.hauls] for item in ("cards", "spades", "sweeps")
    )
    races = {
        "most-cards": _race(
            _("Most cards ({counts})", counts=tally(cards, names)), brought.cards, left.cards
        ),
        "most-spades": _race(
            _("Most spades ({counts})", counts=tally(spades, names)), brought.spades, left.spades
        ),
    }
    if min(sweeps) and "sweeps" not in score.items[sweeps.index(min(sweeps))]:
        races["sweeps"] = _(
            "Sweeps ({counts}), less {number} each", counts=tally(sweeps, names), number=min(sweeps)
        )
    rows = [
        SheetRow(
            label=races.get(item) or _(name), points=[side.get(item, 0) for side in score.items]
        )
        for item, name in words.ITEMS.items()
        if item in races or any(item in side for side in score.items)
    ]
    return {"names": list(names), "rows": rows, "totals": list(score.totals)}


def tie_break(
    totals: Sequence[int], spades: Sequence[int], names: Sequence[str], won: int | None
) -> str:
    """Why a game that is level at the top went to one side."""
    level = [side for side, total in enumerate(totals) if total == max(totals)]
    if won is None or len(level) < 2:
        return ""
    counts = ", ".join(f"{names[side]}: {spades[side]}" for side in level)
    return _("It is level on points, so most spades decides ({counts}).", counts=counts)
