"""How the cards that a learner picked, or the move that she typed, become a move or a refusal."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from ..engine import IllegalMoveError, Move, Position
from ..engine.moves import Kind
from ..formats.inputs import bad_input, whole_number
from ..players import commentary
from ..text import _, words
from .board import views
from .board.shapes import Attempt, CardAttempt, Choice, Verdict
from .rulebook import mistakes


def card_attempts(position: Position, actions: Sequence[Kind]) -> Iterator[CardAttempt]:
    """Everything that a board's cards and buttons can send."""
    onto_piles = [action for action in actions if action != "trail"]
    for card in position.hand:
        if "trail" in actions:
            yield views.pointer(Move("trail", card))
        for size in range(len(position.table) + 1):
            for piles in combinations(position.table, size):
                yield from (views.pointer(Move(action, card, piles)) for action in onto_piles)
                if piles and onto_piles:
                    yield CardAttempt(action="play", card=str(card), piles=views.pile_ids(piles))


def read_attempt(
    position: Position, attempt: Attempt, actions: Sequence[Kind], building: bool = False
) -> Move | Verdict:
    """The legal move that was meant, or else the reply: a refusal, or a question about which.

    A dropped card can mean any of `actions`. `building` says that the task is to build.
    """
    if "answer" in attempt:
        raise bad_input("wrong-attempt")
    move = None
    try:
        if "text" in attempt:
            meanings = [position.parse_move(attempt["text"])]
        else:
            meanings = _meanings(position, attempt, actions, building)
        legal = [meaning for meaning in meanings if position.is_legal(meaning)]
        if len(legal) > 1:
            return _which(position, legal)
        move = (legal or meanings)[0]
        return position.check(move)
    except IllegalMoveError as error:
        return mistakes.refused(position, move, error, building)


def written(position: Position, attempt: Attempt, actions: Sequence[Kind]) -> str:
    """In notation, the move that `read_attempt` judges, legal or not. Empty if it would ask which."""
    if "text" in attempt:
        return attempt["text"].strip()
    if "answer" in attempt:
        raise bad_input("wrong-attempt")
    meanings = _meanings(position, attempt, actions, building=False)
    legal = [meaning for meaning in meanings if position.is_legal(meaning)]
    return "" if len(legal) > 1 else str((legal or meanings)[0])


def _meanings(
    position: Position, attempt: CardAttempt, actions: Sequence[Kind], building: bool
) -> list[Move]:
    """What the picked cards could mean. If none is legal, the first is the one to explain."""
    picked = position.parse_move(" ".join([attempt["card"], "takes", *attempt["piles"]]))
    action = attempt["action"]
    if action == "build" and "total" in attempt:
        return [
            picked._replace(kind="build", total=whole_number(attempt["total"], "total", 1, 999))
        ]
    kinds = _dropped(position, picked, actions, building) if action == "play" else [action]
    meanings = []
    for kind in kinds:
        move = picked._replace(kind=kind)
        totals = _totals(position, move) if kind == "build" else [None]
        meanings += [move._replace(total=total) for total in totals]
    return meanings


def _dropped(position: Position, move: Move, actions: Sequence[Kind], building: bool) -> list[Kind]:
    if not move.piles:
        return ["trail"]
    values = [pile.value for pile in move.piles]
    # A low card alone on a build looks like a raise.
    raising = (
        len(values) == 1
        and move.piles[0].owner
        and move.card.rank + values[0] <= position.rules.top_build
    )
    likeliest = "capture"
    if values == [move.card.rank]:
        likeliest = "double" if building else "capture"
    elif building or raising:
        likeliest = "build"
    kinds: list[Kind] = [action for action in actions if action != "trail"] or ["capture"]
    return sorted(kinds, key=lambda kind: kind != likeliest)


def _totals(position: Position, move: Move) -> list[int]:
    """The legal totals for these cards; failing that, the one that the player most likely meant."""
    everything = move.card.rank + sum(pile.value for pile in move.piles)
    legal, adds_up = [], []
    for total in range(position.rules.top_build, 0, -1):
        try:
            position.check(move._replace(total=total))
            legal.append(total)
        except IllegalMoveError as error:
            if error.reason in ("no-card-for-build", "duty-card", "raise-with-loose"):
                adds_up.append((error.reason == "no-card-for-build", -total))
    return legal or [-min(adds_up)[1] if adds_up else everything]


def _which(position: Position, meanings: list[Move]) -> Verdict:
    def label(move: Move) -> str:
        if move.kind == "build":
            return _("Build {total}", total=move.total)
        return _("Capture") if move.kind == "capture" else _("Double")

    def sums(move: Move) -> str:
        return "" if move.kind == "capture" else ", ".join(commentary.build_sums(position, move))

    if all(move.kind == "build" for move in meanings):
        totals = words.one_of(move.total for move in meanings)
        text = _("These cards can build {totals}. Which do you mean?", totals=totals)
    else:
        text = _("That can be played in more than one way. Which do you mean?")
    choices = [
        Choice(label=label(move), sums=sums(move), attempt=views.pointer(move)) for move in meanings
    ]
    return Verdict(verdict="ask", text=text, choices=choices)
