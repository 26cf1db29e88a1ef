"""The sentence for each reason code, in the learner's own cards and numbers."""

from collections.abc import Callable
from typing import Any

from ...engine import Card, CasinoError, Haul, Move, Pile, Rules
from . import words
from .rules import SWITCH_NAMES
from .words import a_number, addition, counted, listed, quoted


def _wrong_sum(card: Card, piles: tuple[Pile, ...], values: tuple[int, ...]) -> str:
    numbers = [pile.value for pile in piles]
    takes = listed(values, "or")
    if len(piles) == 1:
        return f"{words.pile(piles[0])} is worth {numbers[0]}, and your card takes {takes}."
    shown = addition(numbers) if len(numbers) <= 8 else f"The sum of these {len(numbers)} cards"
    if sum(numbers) <= values[-1] or len(numbers) == 2:
        return f"{shown} is {sum(numbers)}, and your card takes {takes}."
    return f"{shown} is {sum(numbers)}, and those cards do not split into groups of {takes}."


def _wrong_total(move: Move, rules: Rules) -> str:
    numbers = [move.card.rank, *(pile.value for pile in move.piles)]
    if not rules.compound_builds and numbers[0] == numbers[1] == move.total:
        return f"{addition(numbers)} builds {sum(numbers)}. To keep it at {move.total}, double it."
    groups = "" if len(numbers) == 2 else f", and they do not make groups of {move.total}"
    return f"{addition(numbers)} is {sum(numbers)}, not {move.total}{groups}."


def _too_high(move: Move, limit: int) -> str:
    numbers = [move.card.rank, *(pile.value for pile in move.piles)]
    return f"{addition(numbers)} is {move.total}, and no card captures more than {limit}."


def _raise_with_loose(move: Move) -> str:
    build = next(pile for pile in move.piles if pile.owner)
    return (
        f"Only your hand card can raise a build. {build.value} + {move.card.rank} is "
        f"{build.value + move.card.rank}, and loose cards cannot help it up to {move.total}."
    )


def _nothing_chosen(card: Card, kind: str) -> str:
    verb = {"capture": "take", "build": "build on", "double": "double"}[kind]
    return f"Pick what {words.card(card)} should {verb} on the table first."


def _switch_value(switch: str, value: object, allowed: range | tuple[Any, ...]) -> str:
    if isinstance(allowed, range):
        wanted = f"a whole number from {allowed[0]} to {allowed[-1]}"
    else:
        wanted = "yes or no" if allowed == (True, False) else listed(filter(None, allowed), "or")
    return f"{quoted(SWITCH_NAMES[switch])} ({switch}) must be {wanted}, not {quoted(value)}."


def _impossible_pile(pile: Pile, problem: str) -> str:
    why = {
        "building-off": "these rules have no building",
        "no-doubles": "these rules have no loose doubles, so write it as a build such as [7H=7S]@1",
        "face": "face cards have no number in these rules",
        "owner": f"there is no seat {pile.owner} at this table",
        "total": f"no card captures {pile.value}",
        "two-sums": "these rules double a build with one card only",
        "no-sum": "these rules write a doubled card like 7H/7S",
        "second": f"seat {pile.owner} may own only one build",
    }[problem]
    return f"{pile} cannot be on the table: {why}."


_HAUL_ITEMS = {
    "cards": "cards",
    "spades": "spades",
    "aces": "aces",
    "big_casino": "big casinos (10♦)",
    "little_casino": "little casinos (2♠)",
    "sweeps": "sweeps",
    "last_capture": "last captures",
}


def _haul_total(item: str, found: int, expected: int) -> str:
    name = _HAUL_ITEMS[item]
    if expected == 1 and not found:
        thing = {"big_casino": "10♦", "little_casino": "2♠"}.get(item, "the last capture")
        return f"Nobody has {thing} yet. Say who got it."
    return f"That makes {found} {name}, but a round has {expected}."


def _haul_impossible(side: int, haul: Haul, problem: str) -> str:
    cards, spades = counted(haul.cards, "card"), counted(haul.spades, "spade")
    why = {
        "spades": f"{spades} in only {cards}",
        "others": f"{cards} with only {spades}",
        "spades-needed": f"those scoring cards with only {spades}",
        "others-needed": f"those scoring cards among {cards}, when {haul.spades} are spades",
        "ace-of-spades": f"{spades} without the ace",
        "one-card": f"captured and have {cards}",
        "sweeps": f"{counted(haul.sweeps, 'sweep')} with only {cards}",
    }[problem]
    return f"Side {side + 1} cannot have {why}."


_CLASHES = {
    ("face_capture", "numbered_courts"): "numbered face cards capture like any number",
    ("numbered_courts", "face_capture"): "face cards without numbers need a way to capture",
    ("hand_values", "numbered_courts"): "hand values need numbered face cards",
    ("high_ace", "numbered_courts"): "an ace of 14 needs numbered face cards",
    ("compound_builds", "numbered_courts"): "a game with doubles needs numbered face cards",
    ("high_ace", "hand_values"): "with hand values, an ace always captures 14",
    ("locked_doubles", "compound_builds"): "a game with compound builds has no doubling",
    ("last_capture_sweeps", "sweeps"): "sweeps are switched off",
}


def _clash(switch: str, other: str) -> str:
    why = _CLASHES.get((switch, other), "building is switched off")
    return f"{quoted(SWITCH_NAMES[switch])} ({switch}) cannot be set that way, because {why}."


SENTENCES: dict[str, str | Callable[..., str]] = {
    # Illegal moves
    "not-in-hand": "{card} is not in your hand.",
    "not-on-table": "{card} is not on the table.",
    "two-hand-cards": "{card} and {other} are both in your hand. A turn is one hand card.",
    "nothing-chosen": _nothing_chosen,
    "trail-with-cards": "When {card} trails, it touches no other card.",
    "wrong-sum": _wrong_sum,
    "counted-twice": "To make groups of {value} you would need {card} twice. A card counts once.",
    "hand-value": "From your hand, {card} captures {value}. It has its plain value only on the table.",
    "table-value": "On the table, {card} is only {value}. It has its high value only in a hand.",
    "double-value": "{pile} counts only as the card on top, so this does not make {value}.",
    "ace-both-values": "{card} captures as 1 or as 14, but not as both in one turn.",
    "build-in-sum": "{pile} cannot be part of a sum. {card} can take a build only if it is {value}.",
    "build-value": "{pile} needs a card of exactly that value, and {card} takes {value}.",
    "face-no-number": "{card} has no number in this game. A face card only pairs with its own rank.",
    "face-all": "{card} must take every card of its rank, and you left {pile}.",
    "face-one": "In these rules {card} takes just one card of its rank.",
    "building-off": "These rules have no building. {card} can capture or trail.",
    "no-doubling": "This game has no doubling. {card} can go on {pile} only as a build.",
    "one-table-card": lambda card, piles: (
        f"{words.card(card)} can go on only one card or pile, and you picked {len(piles)}."
    ),
    "two-builds": lambda piles: (
        f"You picked {listed(map(words.pile, piles))}. A card can go on only one build."
    ),
    "wrong-total": _wrong_total,
    "too-high": _too_high,
    "raise-own": "{pile} is yours. Only the other side may raise it.",
    "raise-partner": "{pile} is your partner’s. Only the other side may raise it.",
    "raise-locked": lambda pile, rules: (
        f"{words.pile(pile)} is {'compound' if rules.compound_builds else 'doubled'}, so it is "
        f"locked at {pile.value}. Nobody can raise it."
    ),
    "raise-with-loose": _raise_with_loose,
    "no-card-for-build": lambda card, total: (
        f"That makes a build of {total}, and after playing {words.card(card)} "
        f"you would hold no card that captures {a_number(total)}."
    ),
    "cannot-collect": "That makes {total}, but from your hand {card} captures {value}, not {total}.",
    "second-build": "You already own {pile}. You may own one build at a time.",
    "unequal-double": lambda card, pile: (
        f"A double needs equal values. Laid down, {words.card(card)} is {card.rank}, "
        f"and {words.pile(pile)} is {pile.value}."
    ),
    "duty-trail": "You own {pile}, so you may not trail.",
    "duty-card": "After playing {card}, you would have no card left for your build of {total}.",
    "round-over": "The round is over. There are no cards left to play.",
    "round-not-over": "The round is not over yet. Points are counted at its end.",
    # Unreadable or impossible input
    "not-text": "{text} is not text. Write cards like “9H 10D”.",
    "too-long": "That is {length:,} characters long, and the limit is {limit:,}.",
    "unknown-card": "{text} is not a card: write a rank and a suit, such as 10D, AS or Q♥.",
    "card-twice": "{card} is given twice, but the deck has only one.",
    "unreadable-pile": "{text} is not a pile: write a double as 7H/7S and a build as [5H+4D]@2.",
    "unreadable-move": "{text} is not a move: write “9H takes 6D 3C”, “5H builds 9 with 4D”, "
    "“QH doubles QS” or “7C trails”.",
    "uneven-double": "{text} is not a double, because its cards differ in value.",
    "uneven-build": lambda text, totals: (
        f"{quoted(text)} is not a build, because its groups make {listed(totals)}."
    ),
    "one-card-build": "{text} is not a build, because a build needs two cards or more.",
    "build-without-owner": "{text} needs an owner: add @1 for yours, or @2 for the next player’s.",
    "build-without-card": "You own a build of {total} and hold no card for it, "
    "which these rules never allow.",
    "impossible-pile": _impossible_pile,
    "no-such-seat": "There is no seat {seat} at a table of {players}.",
    "player-count": lambda players, allowed: (
        f"These rules are for {listed(allowed, 'or')} players, not {quoted(players)}."
    ),
    "unknown-rules": lambda text, forms: (
        f"{quoted(text)} is not a form of Casino: choose {listed(forms, 'or')}."
    ),
    "unknown-switch": "{text} is not a house rule that the book knows.",
    "switch-value": _switch_value,
    "switches-clash": _clash,
    "nothing-scores": "Nothing scores in these rules, so a game could never end.",
    "haul-number": lambda side, item: (
        f"Side {side + 1}: the number of {_HAUL_ITEMS[item]} must be a whole number, 0 or more."
    ),
    "haul-total": _haul_total,
    "haul-impossible": _haul_impossible,
    # The layers above the engine word their own complaints about input.
    "bad-input": lambda message: str(message),
}


def explain(error: CasinoError) -> str:
    sentence = SENTENCES[error.reason]
    if callable(sentence):
        return words.capital(sentence(**error.data))
    return words.capital(sentence.format(**{k: _shown(k, v) for k, v in error.data.items()}))


def _shown(name: str, value: object) -> object:
    if isinstance(value, Card):
        return words.card(value)
    if isinstance(value, Pile):
        return words.pile(value)
    return quoted(value) if name == "text" else value
