"""A finished round or game: how the lead went, and each move that cost something, played out both ways."""

from collections.abc import Iterator
from typing import NotRequired, TypedDict

from ..engine import Haul, Move, Round, Score
from ..engine.duty import side_of
from ..formats.games import NEXT_ROUND, SavedGame
from ..formats.inputs import whole_number
from ..players import choose_move, commentary
from ..players.review import Merit, Review, judged
from ..text import _, words
from ..tutor.board import views
from ..tutor.board.shapes import CardAttempt, Frame
from .replay import Replay


class ReviewedMove(Review):
    """`point` is the better move, to outline on the table. The lines are each move, its reply, and the table after."""

    index: int
    turn: int
    point: CardAttempt
    played_line: list[Frame]
    better_line: list[Frame]


class Reviewed(TypedDict):
    """There is no review of a move that cost nothing worth a mention."""

    review: ReviewedMove | None
    merit: NotRequired[Merit]


class Story(TypedDict):
    """For each move: who made it, or 0 for a deal, and the lead in points after it."""

    seats: list[int]
    leads: list[int]


def story(game: SavedGame, index: int, seat: int) -> Story:
    """From the move at `index` on. The lead is of the seat's side over the best of the others."""
    replay = Replay(game)
    side = side_of(whole_number(seat, "seat", 1, len(replay.seats)), len(replay.seats))
    told, state = Story(seats=[], leads=[]), Replay({**game, "moves": game["moves"][:index]}).game
    for move in game["moves"][index:]:
        told["seats"].append(0 if move == NEXT_ROUND else state.round.seat)
        state = state.next_round() if move == NEXT_ROUND else state.play(move)
        won, points = state.round.won, state.totals
        if not state.round.is_over:
            so_far = Score.of(list(map(Haul.of, won.piles, won.sweeps)), state.round.rules)
            points = [total + banked for total, banked in zip(points, so_far.banked, strict=True)]
        told["leads"].append(points[side] - max(points[:side] + points[side + 1 :]))
    return told


def _line(replay: Replay, round_: Round, move: Move, reply: str, real: str = "") -> Iterator[Frame]:
    """With no `reply`, it is the expert's, from the hand that the next player had."""
    viewer, after, step = round_.seat, round_.play(move), replay.step(round_, move)
    told = step["text"]
    yield Frame(text=told, step=step, view=replay.table(round_, viewer))
    if not after.is_over:
        made = after.position.check(reply or choose_move(after.view()))
        step = replay.step(after, made)
        supposed = _("The reply could be: {move}.", move=commentary.short(made))
        told = words.sentences(told, step["text"] if str(made) == real else supposed)
        yield Frame(text=told, step=step, view=replay.table(after, viewer))
        after = after.play(made)
    yield Frame(text=told, view=replay.table(after, viewer))


def reviewed(game: SavedGame, index: int) -> Reviewed:
    replay = Replay(game)
    before, move = replay.turn(index)
    found, merit = judged(before.view(), move)
    if not found:
        return {"review": None, "merit": merit} if merit else {"review": None}
    better = before.position.parse_move(found["better_move"])
    real = "".join(game["moves"][index + 1 : index + 2])
    return {
        "review": {
            **found,
            "index": index,
            "turn": len(before.history) + 1,
            "point": views.pointer(better),
            "played_line": list(_line(replay, before, move, found["reply"] or real, real)),
            "better_line": list(_line(replay, before, better, "")),
        }
    }
