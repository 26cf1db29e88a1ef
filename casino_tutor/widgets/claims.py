"""What a chapter claims, held against the engine. The error says what the engine found."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..engine import CasinoError, IllegalMoveError, Move, Position
from ..text import _, words

_MOST_LISTED = 8


class ClaimError(AssertionError):
    """The chapter says one thing and the engine another."""


def agree(message: str, claimed: object, found: object) -> None:
    """`message` has the places {claimed} and {found}."""
    if claimed is not None and claimed != found:
        raise ClaimError(_(message, claimed=claimed, found=found))


def check_verdict(position: Position, move: str, refused: str) -> None:
    """`refused` is the reason code that the chapter expects, or empty for a legal move."""
    try:
        position.check(move)
        reason, found = "", _("The engine finds it legal.")
    except IllegalMoveError as error:
        reason = error.reason
        found = _("The engine refuses it ({reason}): {why}", reason=reason, why=error)
    if reason != refused:
        legal = _("The chapter says that “{move}” is legal.", move=move)
        illegal = _(
            "The chapter says that “{move}” is refused ({reason}).", move=move, reason=refused
        )
        raise ClaimError(words.sentences(illegal if refused else legal, found))


def check_solutions(position: Position, claimed: Sequence[str], found: Sequence[str]) -> None:
    def read(text: str) -> Move | str:
        try:
            return position.parse_move(text)
        except IllegalMoveError:  # it names a card that is not there
            return text

    def listed(moves: Sequence[str]) -> str:
        return ", ".join([*moves[:_MOST_LISTED], *["…"] * (len(moves) > _MOST_LISTED)])

    if set(map(read, claimed)) != set(map(read, found)):
        raise ClaimError(
            _(
                "The chapter’s solutions are [{claimed}]. The engine finds [{found}].",
                claimed=listed(claimed),
                found=listed(found),
            )
        )


def unsolvable() -> ClaimError:
    return ClaimError(
        _("The chapter sets a puzzle here. The engine finds no legal move that meets its goal.")
    )


@contextmanager
def playable() -> Iterator[None]:
    """A board that cannot be solved or played through is a false claim. One that cannot be read is not."""
    try:
        yield
    except IllegalMoveError as error:
        raise ClaimError(
            _("The chapter plays a move that the engine refuses: {why}", why=error)
        ) from None
    except CasinoError as error:
        if error.data.get("problem") == "no-solution":
            raise unsolvable() from None
        if error.data.get("problem") in ("capture-count", "no-question"):
            raise ClaimError(str(error)) from None
        raise
