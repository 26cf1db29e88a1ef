"""The small parts of sentences: cards, piles, lists, counts and the names of things."""

from collections.abc import Iterable, Sequence

from . import N_, _, ngettext, pgettext
from .subjects import CardLike, PileLike

_SYMBOLS = str.maketrans("SHDC", "♠♥♦♣")
_OF_SUIT = {
    "S": N_("{rank} of spades"),
    "H": N_("{rank} of hearts"),
    "D": N_("{rank} of diamonds"),
    "C": N_("{rank} of clubs"),
}
_RANKS = {1: N_("ace"), 11: N_("jack"), 12: N_("queen"), 13: N_("king")}
_NUMBERS = {
    2: N_("two"), 3: N_("three"), 4: N_("four"), 5: N_("five"), 6: N_("six"),
    7: N_("seven"), 8: N_("eight"), 9: N_("nine"), 10: N_("ten"),
}  # fmt: skip
ITEMS = {
    "most-cards": N_("Most cards"),
    "most-spades": N_("Most spades"),
    "big-casino": N_("Big casino (10♦)"),
    "little-casino": N_("Little casino (2♠)"),
    "aces": N_("Aces"),
    "each-spade": N_("Each spade"),
    "last-capture": N_("Last capture"),
    "sweeps": N_("Sweeps"),
}
# The same, inside a sentence.
PRIZES = {
    "most-cards": N_("most cards"),
    "most-spades": N_("most spades"),
    "big-casino": "10♦",
    "little-casino": "2♠",
    "last-capture": N_("the last capture"),
    "aces": N_("an ace"),
    "each-spade": N_("a spade"),
    "sweeps": N_("a sweep"),
}
SWITCHES = {
    "hand_values": N_("Aces, 2♠ and 10♦ are worth more in the hand"),
    "numbered_courts": N_("Face cards have numbers"),
    "high_ace": N_("An ace captures as 1 or 14"),
    "face_capture": N_("How many matches a face card takes"),
    "compound_builds": N_("Compound builds instead of doubles"),
    "building": N_("Building is allowed"),
    "locked_doubles": N_("A doubled card becomes your locked build"),
    "raise_own": N_("You may raise your own side’s build"),
    "builder_duty": N_("A builder may not trail, and must keep the card"),
    "sweeps": N_("A sweep scores a point"),
    "last_capture_sweeps": N_("The last capture can be a sweep"),
    "hand_size": N_("Cards in a hand"),
    "draw_after_play": N_("Draw a card after every turn"),
    "partners_only": N_("Always four players"),
    "target": N_("Points to win the game"),
    "spades_break_ties": N_("Most spades settles a level game"),
    "cards_points": ITEMS["most-cards"],
    "spades_points": ITEMS["most-spades"],
    "big_casino_points": ITEMS["big-casino"],
    "little_casino_points": ITEMS["little-casino"],
    "ace_points": N_("Each ace"),
    "each_spade_points": ITEMS["each-spade"],
    "last_capture_points": ITEMS["last-capture"],
    "sweeps_cancel": N_("Sweeps cancel each other"),
    "last_deal_sweeps": N_("Sweeps count in the last deal"),
    "ties_carry": N_("A tied prize is saved for the next round"),
}
_SETTINGS = {"all": N_("all"), "one": N_("one"), "odd": N_("one or three"), None: N_("none")}


def setting(value: int | str | None) -> str:
    """What a switch is set to."""
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    return str(value) if isinstance(value, int) else _(_SETTINGS[value])


def card(shown: CardLike) -> str:
    return str(shown).translate(_SYMBOLS)


def spoken(shown: CardLike) -> str:
    rank = _(_RANKS[shown.rank]) if shown.rank in _RANKS else shown.rank
    return of_suit(rank, shown.suit)


def spelt_out(shown: CardLike) -> str:
    """For a voice, which may read a digit before a full stop as an ordinal."""
    return of_suit(_((_RANKS | _NUMBERS)[shown.rank]), shown.suit)


def of_suit(rank: object, suit: str) -> str:
    return _(_OF_SUIT[suit], rank=rank)


def pile(shown: PileLike) -> str:
    if shown.owner:
        return _("the build of {total}", total=shown.value)
    top = card(shown.cards[0])
    return _("the doubled {card}", card=top) if len(shown.cards) > 1 else top


def _joined(parts: Iterable[object], message: str) -> str:
    *others, last = [str(part) for part in parts] or [_("nothing")]
    return _(message, others=", ".join(others), last=last) if others else last


def all_of(parts: Iterable[object]) -> str:
    return _joined(parts, N_("{others} and {last}"))


def one_of(parts: Iterable[object]) -> str:
    return _joined(parts, N_("{others} or {last}"))


def cards(shown: Iterable[CardLike]) -> str:
    return all_of(map(card, shown))


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(filter(None, parts))


# A message has one plural, so a sentence with several counts takes them ready worded.


def card_count(number: int) -> str:
    return ngettext("{n} card", "{n} cards", number)


def spade_count(number: int) -> str:
    return ngettext("{n} spade", "{n} spades", number)


def ace_count(number: int) -> str:
    return ngettext("{n} ace", "{n} aces", number)


def point_count(number: int) -> str:
    return ngettext("{n} point", "{n} points", number)


def sweep_count(number: int) -> str:
    return ngettext("{n} sweep", "{n} sweeps", number)


def large(number: int) -> str:
    return f"{number:,}".replace(",", pgettext("between thousands, as in 1,000", ","))


def decimal(number: float, form: str = ".1f") -> str:
    return f"{number:{form}}".replace(".", pgettext("decimal mark, as in 0.5", "."))


def quoted(text: object) -> str:
    """What somebody typed, cut to one short line."""
    shown = "".join(letter if letter.isprintable() else " " for letter in str(text)[:41])
    return _("“{text}”", text=shown[:40] + "…" if len(shown) > 40 else shown)


def addition(numbers: Sequence[int]) -> str:
    return " + ".join(map(str, numbers))


def alternatives(text: str) -> list[str]:
    """A message that is a list has `|` between its parts, so that a translation can have more or fewer."""
    return [part.strip() for part in text.split("|")]
