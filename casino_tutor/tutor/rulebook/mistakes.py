"""What a wrong attempt shows: the rule to read, and a mistake only where the attempt is evidence of one."""

from itertools import combinations
from typing import NamedTuple

from ...engine import FORMS, IllegalMoveError, Move, Position, Rules
from ...engine.moves import Kind
from ...text import N_, _, words
from ..board.shapes import Lesson, Mistake, Verdict
from .wording import quoted


class MistakeKind(NamedTuple):
    """Its name, and the rule book's entry for it."""

    name: str
    rule: str


# Each also needs its number in `formats.codes.MISTAKE_NUMBERS`.
KINDS = {
    "build-or-capture": MistakeKind(N_("Mixing up building and capturing"), "build"),
    "raising": MistakeKind(N_("Raising a build that may not be raised"), "raising"),
    "build-in-sum": MistakeKind(N_("Using a build in a sum"), "take-build"),
    "eight-or-fours": MistakeKind(N_("Mixing up adding cards and matching them"), "equal-cards"),
    "other-rules": MistakeKind(N_("Playing by another game’s rules"), "moves"),
    "hand-values": MistakeKind(N_("Mixing up hand values and table values"), "special-cards"),
    "face-cards": MistakeKind(N_("Misusing face cards"), "faces"),
    "scoring": MistakeKind(N_("Miscounting the score"), "score"),
    "two-hand-cards": MistakeKind(N_("Playing two hand cards"), "turn"),
    "counted-twice": MistakeKind(N_("Counting a card twice"), "groups"),
    "no-card": MistakeKind(N_("Building without the card"), "hold"),
    "not-a-sweep": MistakeKind(N_("Seeing a sweep that is not one"), "leftovers"),
    "wrong-sum": MistakeKind(N_("A sum that does not add up"), "capture"),
    "one-build": MistakeKind(N_("Too many builds"), "owning"),
    "duty": MistakeKind(N_("Forgetting the builder’s duty"), "duty"),
    "cards-left": MistakeKind(N_("Leaving cards that could be taken"), "method"),
    "points-left": MistakeKind(N_("Leaving points that could be taken"), "prizes"),
    "unsafe-trail": MistakeKind(N_("Leaving a table that can be swept"), "safe-trail"),
    "look-ahead": MistakeKind(N_("Not looking at the reply"), "look-ahead"),
    "other-goal": MistakeKind(N_("Answering a different question"), "moves"),
    "unseen-cards": MistakeKind(N_("Miscounting the unseen cards"), "unseen"),
}
_REASONS = {
    "raising": ("raise-own", "raise-partner", "raise-locked", "raise-with-loose"),
    "build-in-sum": ("build-in-sum",),
    "eight-or-fours": ("double-value", "unequal-double"),
    "other-rules": ("no-doubling", "one-table-card", "building-off"),
    "hand-values": ("hand-value", "table-value", "cannot-collect", "ace-both-values"),
    "face-cards": ("face-no-number", "face-all", "face-one", "face-odd"),
    "two-hand-cards": ("two-hand-cards",),
    "counted-twice": ("counted-twice",),
    "no-card": ("no-card-for-build", "too-high"),
    "wrong-sum": ("wrong-sum", "wrong-total", "build-value"),
    "one-build": ("second-build", "two-builds"),
    "duty": ("duty-trail", "duty-card"),
}
BY_REASON = {reason: kind for kind, reasons in _REASONS.items() for reason in reasons}
# Where a reason has a closer rule than its kind's.
_CLOSER_RULES = {
    "raise-locked": "locked",
    "double-value": "double",
    "no-doubling": "double",
    "unequal-double": "double",
    "one-table-card": "build",
    "wrong-total": "build",
    "build-value": "take-build",
}
_OF_ANY_DOUBLE = ("unequal-double", "one-table-card", "no-card-for-build")
_UNNAMED = ("build-value", "raise-with-loose", "ace-both-values")
_MOST_PILES_WORKED = 9


def name(kind: str) -> str:
    return _(KINDS[kind].name)


def lesson(rules: Rules, rule: str, kind: str = "") -> Lesson:
    """The rule to read, in the puzzle's own form, and the mistake if there is one to name."""
    text = quoted(rule, rules)
    taught = Lesson(rule=text if text["text"] else quoted("moves", rules))
    if kind:
        taught["mistake"] = Mistake(kind=kind, name=name(kind))
    return taught


def rule_behind(position: Position, move: Move | None, reason: str) -> str:
    if move and move.kind == "double" and reason in _OF_ANY_DOUBLE:
        return "adding" if any(pile.owner for pile in move.piles) else "double"
    if reason == "no-card-for-build" and position.players == 4:
        return "partner-builds"
    return _CLOSER_RULES.get(reason) or KINDS[BY_REASON[reason]].rule


def refused(
    position: Position, move: Move | None, error: IllegalMoveError, building: bool = False
) -> Verdict:
    """`building` says that the task is to build. A slip, such as picking no table card, gets no lesson."""
    reason = error.reason
    reply = Verdict(verdict="illegal", reason=reason, text=str(error))
    if reason not in BY_REASON:
        return reply
    rule, kind, aside = rule_behind(position, move, reason), BY_REASON[reason], ""
    if move and (meant := _other_button(position, move, building)):
        kind, aside = meant
        rule = KINDS[kind].rule
    elif move:
        kind, aside = _shown_by(position, move, reason), _working(move, error)
    text = words.sentences(reply["text"], aside)
    return {**reply, "text": text, **lesson(position.rules, rule, kind)}


def _other_button(position: Position, move: Move, building: bool) -> tuple[str, str] | None:
    """The mistake and the way out, if the same cards make the legal move that was likely meant."""
    total = move.card.rank + sum(pile.value for pile in move.piles)

    def works(kind: Kind) -> bool:
        return position.is_legal(move._replace(kind=kind, total=total if kind == "build" else None))

    if move.kind == "build" and has_equal_cards(move):
        return (
            ("eight-or-fours", _("To keep the value as it is, double instead."))
            if works("double")
            else None
        )
    if move.kind == "build" and works("capture"):
        return "build-or-capture", _("Those cards make a capture, not a build.")
    if move.kind == "capture" and building and works("build"):
        return "build-or-capture", _("Those cards make a build, not a capture.")
    if move.kind == "double" and position.rules.doubling and works("build"):
        return "eight-or-fours", _("To add them up, build instead.")
    return None


def _shown_by(position: Position, move: Move, reason: str) -> str:
    """Most reasons say what the player believed. The others can come of any pick, or have no name."""
    kind = BY_REASON[reason]
    if reason == "unequal-double":
        return "hand-values" * (move.piles[0].value in position.rules.takes[move.card])
    if kind == "other-rules":
        return kind * any(position._replace(rules=rules).is_legal(move) for rules in FORMS.values())
    has_no_sum = reason == "wrong-sum" and len(move.piles) == 1
    return "" if has_no_sum or reason in _UNNAMED else kind


def _working(move: Move, error: IllegalMoveError) -> str:
    """What the refusal takes for granted."""
    values = [pile.value for pile in move.piles]
    if (
        error.reason == "no-card-for-build"
        and move.total
        and move.total < move.card.rank + sum(values)
    ):
        return _("(Those cards make equal groups of {total}.)", total=move.total)
    if error.reason != "counted-twice" or len(values) > _MOST_PILES_WORKED:
        return ""
    sums = [
        " + ".join(map(words.pile, group))
        for size in range(2, len(values))
        for group in combinations(move.piles, size)
        if sum(pile.value for pile in group) == error.data["value"]
        and any(error.data["card"] in pile.cards for pile in group)
    ]
    return (
        _("It is in {first}, and in {second} too.", first=sums[0], second=sums[-1])
        if sums[1:]
        else ""
    )


def has_equal_cards(move: Move) -> bool:
    return [pile.value for pile in move.piles] == [move.card.rank]
