"""One deal, played by two people: their results side by side, and where they parted."""

from typing import TypedDict

from ..engine import Move
from ..engine.duty import side_of
from ..formats.games import PERSON, SavedGame
from ..formats.inputs import bad_input
from ..players import commentary
from ..text import _, pictures, words
from ..tutor.board.shapes import Sheet, SheetRow
from .replay import Replay


class Parting(TypedDict):
    """`picture` is HTML, with no word of a player's in it."""

    turn: int
    picture: str
    moves: list[str]


class SideBySide(TypedDict):
    headline: str
    sheet: Sheet
    parting: Parting | None


def checked(game: SavedGame) -> Replay:
    """A challenge is one person's finished round against computers."""
    replay = Replay(game)
    if game["seats"].count(PERSON) != 1 or not replay.round.is_over:
        raise bad_input("not-a-challenge")
    return replay


def _meaning(move: Move) -> object:
    """The order in which cards were picked is no difference."""
    return move._replace(piles=()), frozenset(move.piles)


def _parting(mine: Replay, theirs: Replay) -> Parting | None:
    for at, turns in enumerate(zip(mine.round.history, theirs.round.history, strict=True)):
        if _meaning(turns[0].move) != _meaning(turns[1].move):
            position = mine.before(mine.start + at).view().as_scored
            return Parting(
                turn=at + 1,
                picture=pictures.hand_and_table(position.hand, position.table),
                moves=[commentary.told(position, turn.move) for turn in turns],
            )
    return None


def side_by_side(game: SavedGame, their_moves: list[str], name: str) -> SideBySide:
    replays = checked(game), checked({**game, "moves": their_moves})
    if len({tuple(each.moves[: each.start]) for each in replays}) > 1:
        raise bad_input("not-a-challenge")
    side = side_of(game["seats"].index(PERSON) + 1, len(game["seats"]))
    scores = [each.round.score() for each in replays]
    totals = [score.totals[side] for score in scores]
    against = [max(n for at, n in enumerate(each.totals) if at != side) for each in scores]
    rows = [
        SheetRow(label=_(label), points=[score.items[side].get(item, 0) for score in scores])
        for item, label in words.ITEMS.items()
        if any(item in score.items[side] for score in scores)
    ]
    mine, theirs = ((own, -other) for own, other in zip(totals, against, strict=True))
    if mine == theirs:
        headline = _("You did equally well.")
    else:
        headline = _("You did better!") if mine > theirs else _("{name} did better.", name=name)
    gave = _(
        "The computer got {mine} in your round, and {theirs} in the other.",
        mine=against[0],
        theirs=against[1],
    )
    return SideBySide(
        headline=words.sentences(headline, gave),
        sheet=Sheet(names=[_("You"), name], rows=rows, totals=totals),
        parting=_parting(*replays),
    )


def reply(game: SavedGame, their_moves: list[str]) -> str | None:
    """The computer's move that the challenger met, until the games part. A later release may think otherwise."""
    mine, theirs = Replay(game), checked({**game, "moves": their_moves})
    pairs = zip(mine.round.history, theirs.round.history, strict=False)
    is_same = all(_meaning(one.move) == _meaning(other.move) for one, other in pairs)
    return their_moves[len(mine.moves)] if is_same and len(mine.moves) < len(their_moves) else None
