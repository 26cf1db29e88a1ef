"""The sentence for each reason code, in the learner's own cards and numbers."""

from collections.abc import Callable, Mapping
from typing import Any

from . import N_, _, ngettext, words
from .complaints import COMPLAINTS, FIELDS
from .subjects import CardLike, MoveLike, PileLike
from .typed import in_own_notation
from .words import addition, all_of, one_of, quoted


def _wrong_sum(card: CardLike, piles: tuple[PileLike, ...], values: tuple[int, ...]) -> str:
    numbers = [pile.value for pile in piles]
    if len(piles) == 1:
        message = N_("{pile} is worth {sum}, and your card takes {takes}.")
    elif len(piles) > 8:
        message = N_("These cards add up to {sum}, and they do not split into groups of {takes}.")
    elif sum(numbers) <= values[-1] or len(numbers) == 2:
        message = N_("{addition} is {sum}, and your card takes {takes}.")
    else:
        message = N_("{addition} is {sum}, and those cards do not split into groups of {takes}.")
    first, takes = words.pile(piles[0]), one_of(values)
    return _(message, pile=first, addition=addition(numbers), sum=sum(numbers), takes=takes)


def _numbers(move: MoveLike) -> list[int]:
    return [move.card.rank, *(pile.value for pile in move.piles)]


def _wrong_total(move: MoveLike, rules: Any) -> str:
    numbers = _numbers(move)
    if rules.doubling and numbers[0] == numbers[1] == move.total:
        message = N_("{addition} builds {sum}. To keep it at {total}, double it.")
    elif len(numbers) == 2:
        message = N_("{addition} is {sum}, not {total}.")
    else:
        message = N_("{addition} is {sum}, not {total}, and they do not make groups of {total}.")
    return _(message, addition=addition(numbers), sum=sum(numbers), total=move.total)


def _too_high(move: MoveLike, limit: int) -> str:
    message = N_("{addition} is {total}, and no card captures more than {limit}.")
    return _(message, addition=addition(_numbers(move)), total=move.total, limit=limit)


def _raise_with_loose(move: MoveLike) -> str:
    numbers = [next(pile.value for pile in move.piles if pile.owner), move.card.rank]
    message = N_(
        "Only your hand card can raise a build. {addition} is {sum}, "
        "and loose cards cannot help it up to {total}."
    )
    return _(message, addition=addition(numbers), sum=sum(numbers), total=move.total)


def _raise_locked(pile: PileLike, rules: Any) -> str:
    if rules.doubling:
        message = N_("{pile} is doubled, so it is locked at {total}. Nobody can raise it.")
    else:
        message = N_("{pile} is compound, so it is locked at {total}. Nobody can raise it.")
    return _(message, pile=words.pile(pile), total=pile.value)


def _switch_value(switch: str, value: object, allowed: range | tuple[object, ...]) -> str:
    if isinstance(allowed, range):
        message = N_("{name} ({switch}) must be a whole number from {low} to {high}, not {text}.")
    elif allowed == (True, False):
        message = N_("{name} ({switch}) must be yes or no, not {text}.")
    else:
        message = N_("{name} ({switch}) must be {choices}, not {text}.")
    places = {"low": allowed[0], "high": allowed[-1], "choices": one_of(filter(None, allowed))}
    name = quoted(_(words.SWITCHES[switch]))
    return _(message, name=name, switch=switch, text=quoted(value), **places)


_NOTHING_CHOSEN = {
    "capture": N_("Pick what {card} should take on the table first."),
    "build": N_("Pick the table card for {card} to build on first."),
    "double": N_("Pick what {card} should double on the table first."),
}
_IMPOSSIBLE_PILES = {
    "building-off": N_("{pile} cannot be on the table: these rules have no building."),
    "no-doubles": N_(
        "{pile} cannot be on the table: these rules have no loose doubles, "
        "so write it as a build such as [7H=7S]@1."
    ),
    "face": N_("{pile} cannot be on the table: face cards have no number in these rules."),
    "owner": N_("{pile} cannot be on the table: there is no seat {seat} at this table."),
    "total": N_("{pile} cannot be on the table: no card captures {total}."),
    "two-sums": N_("{pile} cannot be on the table: these rules double a build with one card only."),
    "no-sum": N_("{pile} cannot be on the table: these rules write a doubled card like 7H/7S."),
    "second": N_("{pile} cannot be on the table: seat {seat} may own only one build."),
}
_CLASHES = {
    ("face_capture", "numbered_courts"): N_("Numbered face cards capture like any number."),
    ("numbered_courts", "face_capture"): N_("Face cards without numbers need a way to capture."),
    ("hand_values", "numbered_courts"): N_("Hand values need numbered face cards."),
    ("high_ace", "numbered_courts"): N_("An ace of 14 needs numbered face cards."),
    ("compound_builds", "numbered_courts"): N_("A game with doubles needs numbered face cards."),
    ("high_ace", "hand_values"): N_("With hand values, an ace always captures 14."),
    ("locked_doubles", "compound_builds"): N_("A game with compound builds has no doubling."),
}


def _clash(switch: str, other: str) -> str:
    message = {
        "building": N_(
            "{name} ({switch}) cannot be set that way, because building is switched off."
        ),
        "sweeps": N_("{name} ({switch}) cannot be set that way, because sweeps are switched off."),
    }.get(other, N_("{name} ({switch}) cannot be set that way."))
    why = _CLASHES.get((switch, other))
    refusal = _(message, name=quoted(_(words.SWITCHES[switch])), switch=switch)
    return words.sentences(refusal, _(why) if why else "")


_HAUL_NUMBERS = {
    "cards": N_("{side}: the number of cards must be a whole number, 0 or more."),
    "spades": N_("{side}: the number of spades must be a whole number, 0 or more."),
    "aces": N_("{side}: the number of aces must be a whole number, 0 or more."),
    "sweeps": N_("{side}: the number of sweeps must be a whole number, 0 or more."),
}
_IMPOSSIBLE_HAULS = {
    "spades": N_("{side} cannot have {spades} in only {cards}."),
    "others": N_("{side} cannot have {cards} with only {spades}."),
    "spades-needed": N_("{side} cannot have those scoring cards with only {spades}."),
    "others-needed": N_("{side} cannot have those scoring cards among {cards} with {spades}."),
    "ace-of-spades": N_("{side} cannot have {spades} without the ace."),
    "one-card": N_("{side} cannot have captured and have {cards}."),
    "sweeps": N_("{side} cannot have {sweeps} with only {cards}."),
}


def _side(side: int, name: str) -> str:
    return name or _("Side {number}", number=side + 1)


def _haul_number(side: int, item: str, name: str = "") -> str:
    other = N_("{side}: 10♦, 2♠ and the last capture must each be counted as 0 or 1.")
    return _(_HAUL_NUMBERS.get(item, other), side=_side(side, name))


def _haul_total(item: str, found: int, expected: int) -> str:
    if expected > 1:
        count = {"cards": words.card_count, "spades": words.spade_count, "aces": words.ace_count}
        message = N_("That makes {found}, but a round has {expected}.")
        return _(message, found=count[item](found), expected=expected)
    card = {"big_casino": "10♦", "little_casino": "2♠"}.get(item)
    if found:
        return (
            _("Only one side can have {card}.", card=card)
            if card
            else _("Only one side can capture last.")
        )
    if card:
        return _("Nobody has {card} yet. Say who got it.", card=card)
    return _("Nobody has the last capture yet. Say who got it.")


def _haul_impossible(side: int, haul: Any, problem: str, name: str = "") -> str:
    return _(
        _IMPOSSIBLE_HAULS[problem],
        side=_side(side, name),
        cards=words.card_count(haul.cards),
        spades=words.spade_count(haul.spades),
        sweeps=words.sweep_count(haul.sweeps),
    )


SENTENCES: dict[str, str | Callable[..., str]] = {
    # Illegal moves
    "not-in-hand": N_("{card} is not in your hand."),
    "not-on-table": N_("{card} is not on the table."),
    "two-hand-cards": N_("{card} and {other} are both in your hand. A turn is one hand card."),
    "nothing-chosen": lambda card, kind: _(_NOTHING_CHOSEN[kind], card=words.card(card)),
    "trail-with-cards": N_("When {card} trails, it touches no other card."),
    "wrong-sum": _wrong_sum,
    "counted-twice": N_(
        "To make groups of {value} you would need {card} twice. A card counts once."
    ),
    "hand-value": lambda card, value: _(
        "From your hand, {card} captures {value}. It is {plain} only when it lies on the table.",
        card=words.card(card),
        value=value,
        plain=card.rank,
    ),
    "table-value": N_(
        "On the table, {card} is only {value}. It is more only when it captures from a hand."
    ),
    "double-value": N_("{pile} counts only as the card on top, so this does not make {value}."),
    "ace-both-values": N_("{card} captures as 1 or as 14, but not as both in one turn."),
    "build-in-sum": N_(
        "{pile} cannot be part of a sum. {card} can take only a build that is {value} by itself."
    ),
    "build-value": N_("{pile} needs a card of exactly that value, and {card} takes {value}."),
    "face-no-number": N_("{card} has no number in this game. A face card takes only its own kind."),
    "face-all": N_("{card} must take all of its own kind, so it cannot leave {pile}."),
    "face-one": N_("In these rules {card} takes just one of its own kind."),
    "face-odd": N_("In these rules {card} takes one or three of its own kind, never two."),
    "building-off": N_("These rules have no building. {card} can capture or trail."),
    "no-doubling": N_(
        "This game has no doubling. To put {card} on {pile}, you must build, and hold a card for it."
    ),
    "one-table-card": N_("{card} can go on only one card or pile at a time."),
    "two-builds": lambda piles: _(
        "A card can go on only one build, not on {piles}.", piles=all_of(map(words.pile, piles))
    ),
    "wrong-total": _wrong_total,
    "too-high": _too_high,
    "raise-own": N_("{pile} is yours. Only the other side may raise it."),
    "raise-partner": N_("{pile} is your partner’s. Only the other side may raise it."),
    "raise-locked": _raise_locked,
    "raise-with-loose": _raise_with_loose,
    "no-card-for-build": N_(
        "A build of {total} needs a card that captures {total}. After playing {card}, you would hold none."
    ),
    "cannot-collect": N_(
        "That leaves {card} to capture the build of {total}, but from your hand it captures {value}."
    ),
    "second-build": N_("You already own {pile}. You may own one build at a time."),
    "unequal-double": lambda card, pile: _(
        "A double needs equal values. Laid down, {card} is {laid}, so it does not match {pile}.",
        card=words.card(card),
        laid=card.rank,
        pile=words.pile(pile),
    ),
    "duty-trail": N_("You own {pile}, so you may not trail."),
    "duty-card": N_("After playing {card}, you would have no card left for your build of {total}."),
    "round-over": N_("The round is over. There are no cards left to play."),
    "round-not-over": N_("The round is not over yet. Points are counted at its end."),
    # Unreadable or impossible input
    "not-text": N_("{text} is not text. Write cards like “9H 10D”."),
    "too-long": lambda length, limit: ngettext(
        "That is {length} character long, and the limit is {limit}.",
        "That is {length} characters long, and the limit is {limit}.",
        length,
        length=words.large(length),
        limit=words.large(limit),
    ),
    "unknown-card": N_("{text} is not a card: write a rank and a suit, such as 10D, AS or Q♥."),
    "two-readings": lambda text, cards: _(
        "{text} could mean {names}, since a letter can stand for a rank or a suit. Write {cards}, or the words.",
        text=quoted(text),
        names=one_of(map(words.spoken, cards)),
        cards=one_of(map(words.card, cards)),
    ),
    "card-twice": N_("{card} is given twice, but the deck has only one."),
    "unreadable-pile": N_(
        "{text} is not a pile: write a double as 7H/7S and a build as [5H+4D]@2."
    ),
    "unreadable-move": N_(
        "{text} is not a move: write “9H takes 6D 3C”, “5H builds 9 with 4D”, "
        "“QH doubles QS” or “7C trails”."
    ),
    "uneven-double": N_("{text} is not a double, because its cards differ in value."),
    "uneven-build": lambda text, totals: _(
        "{text} is not a build, because its groups make {totals}.",
        text=quoted(text),
        totals=all_of(totals),
    ),
    "one-card-build": N_("{text} is not a build, because a build needs two cards or more."),
    "build-without-owner": N_(
        "{text} needs an owner: add @1 for yours, or @2 for the next player’s."
    ),
    "build-without-card": N_(
        "You own a build of {total} and hold no card for it, which these rules never allow."
    ),
    "impossible-pile": lambda pile, problem: _(
        _IMPOSSIBLE_PILES[problem],
        pile=in_own_notation(str(pile)),
        seat=pile.owner,
        total=pile.value,
    ),
    "no-such-seat": N_("There is no seat {seat} at a table of {players}."),
    "player-count": lambda players, allowed: _(
        "These rules are for {counts} players, not {text}.",
        counts=one_of(allowed),
        text=quoted(players),
    ),
    "unknown-rules": lambda text, forms: _(
        "{text} is not a form of Casino: choose {forms}.",
        text=quoted(text),
        forms=one_of(map(in_own_notation, forms)),
    ),
    "unknown-switch": N_("{text} is not a house rule that the book knows."),
    "switch-value": _switch_value,
    "switches-clash": _clash,
    "nothing-scores": N_("Nothing scores in these rules, so a game could never end."),
    "haul-number": _haul_number,
    "haul-total": _haul_total,
    "haul-impossible": _haul_impossible,
    # A student's player
    "player-failed": lambda name, view, cause: _(
        "The player {name} failed with {cause}, in {position}",
        name=quoted(name),
        cause=cause,
        position=repr(view.position),
    ),
    "player-no-move": lambda name, view, answer: _(
        "The player {name} returned {answer}, which is no move, in {position}",
        name=quoted(name),
        answer=quoted(repr(answer)),
        position=repr(view.position),
    ),
    "player-illegal": lambda name, view, answer, cause: _(
        "The player {name} chose {answer}. {cause} That was in {position}",
        name=quoted(name),
        answer=quoted(answer),
        cause=cause,
        position=repr(view.position),
    ),
    # Any other input. Its `problem` is a key of `COMPLAINTS`.
    "bad-input": lambda problem, **data: _filled(COMPLAINTS[problem], data),
    "malformed": N_("This link or saved data is damaged, and cannot be opened."),
}
# A place's name says how its data is shown.
_SHOWN: dict[str, Callable[[Any], str]] = {
    "card": words.card,
    "other": words.card,
    "pile": words.pile,
    "text": quoted,
    "choices": one_of,
    "limit": words.large,
    "size": words.large,
    "field": lambda field: _(FIELDS[field]),
}


def _filled(sentence: str | Callable[..., str], data: Mapping[str, Any]) -> str:
    if callable(sentence):
        return sentence(**data)
    return _(sentence, **{name: _SHOWN.get(name, str)(value) for name, value in data.items()})


def explain(reason: str, data: Mapping[str, Any]) -> str:
    sentence = _filled(SENTENCES[reason], data)
    return sentence[:1].upper() + sentence[1:]  # it may open with a pile, as in "the build of 9"
