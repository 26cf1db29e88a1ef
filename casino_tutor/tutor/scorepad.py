"""The score pad for a game with real cards."""

from typing import TypedDict

from ..engine import Haul, NotationError, Rules, Score, winner
from ..engine.score import check_hauls
from ..formats.games import ScorePad, SideCount, check_pad
from ..formats.inputs import bad_input
from ..text import N_, _, words
from . import rulebook, views
from .play import side_names
from .shapes import Sheet


class CountedRound(Sheet):
    check: str


class Tally(TypedDict):
    """The `asks_` fields say which counts matter in these rules."""

    rules: str
    sides: list[str]
    asks_last: bool
    asks_sweeps: bool
    sweep_note: str
    rounds: list[CountedRound]
    totals: list[int]
    over: bool
    status: str


def _score(counts: list[SideCount], rules: Rules, sides: list[str]) -> Score:
    if len(counts) != len(sides):
        raise bad_input("pad-sides")
    hauls = [Haul._make(count.get(item, 0) for item in Haul._fields) for count in counts]
    try:
        check_hauls(hauls, rules)
    except NotationError as error:
        if "side" in error.data:
            error.data["name"] = sides[error.data["side"]]
        raise
    if not any(haul.cards for haul in hauls):
        raise bad_input("pad-empty")
    return Score.of(hauls, rules)


def tally(pad: ScorePad) -> Tally:
    """Each round itemised, the totals and the winner."""
    check_pad(pad)
    rules, names = Rules.parse(pad["rules"]), pad["names"]
    players, sides = rules.seats(len(names)), side_names(names)
    totals, won = [0] * len(sides), None
    rounds: list[CountedRound] = []
    for counts in pad["rounds"]:
        if won is not None:
            raise bad_input("pad-won")
        score = _score(counts, rules, sides)
        totals = [old + new for old, new in zip(totals, score.totals, strict=True)]
        won = winner(totals, [haul.spades for haul in score.hauls], rules)
        rounds.append({**views.score_sheet(score, sides), "check": _check(score, rules)})
    level = totals.count(max(totals)) > 1 and max(totals) >= rules.target
    if won is None:
        status = words.sentences(
            _("Level at the top, so play another round.") if level else "",
            _("Next to deal: {name}.", name=names[(len(rounds) - 1) % players]),
        )
    elif level:
        status = _(
            "Game to {name}, with {total}, on most spades.", name=sides[won], total=totals[won]
        )
    else:
        status = _("Game to {name}, with {total}.", name=sides[won], total=totals[won])
    return {
        "rules": rulebook.name_with_target(rules),
        "sides": sides,
        "asks_last": bool(rules.last_capture_points),
        "asks_sweeps": rules.sweeps,
        "sweep_note": "" if rules.last_capture_sweeps else _("The last capture is never a sweep."),
        "rounds": rounds,
        "totals": totals,
        "over": won is not None,
        "status": status,
    }


def _check(score: Score, rules: Rules) -> str:
    sweeps = sum(side.get("sweeps", 0) for side in score.items)
    tied = rules.round_points + sweeps - sum(score.totals)
    if tied:
        message = N_(
            "{points}: {usual} in the round, plus {sweeps} for sweeps, less {tied} for a tie."
        )
    else:
        message = N_("{points}: {usual} in the round, plus {sweeps} for sweeps.")
    points = words.point_count(sum(score.totals))
    return _(message, points=points, usual=rules.round_points, sweeps=sweeps, tied=tied)
