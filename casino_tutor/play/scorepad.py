"""The score pad for a game with real cards."""

from typing import TypedDict

from ..engine import Haul, NotationError, Rules, Score, winner
from ..engine.score import NOTHING_CARRIED, WHOLE_DECK, Carried, check_hauls
from ..formats.games import ScorePad, SideCount, check_pad
from ..formats.inputs import bad_input
from ..text import _, words
from ..tutor import rulebook
from ..tutor.board import views
from ..tutor.board.shapes import Sheet
from .replay import side_names


class CountedRound(Sheet):
    """A round is not `counted` if a correction has made the game end before it."""

    check: str
    counted: bool


class Tally(TypedDict):
    """The `asks_` fields say which counts matter in these rules. The sides share the `whole` of each count."""

    rules: str
    house: list[str]
    sides: list[str]
    whole: dict[str, int]
    asks_last: bool
    asks_sweeps: bool
    sweep_note: str
    rounds: list[CountedRound]
    totals: list[int]
    over: bool
    status: str
    at_stake: str


def _hauls(counts: list[SideCount], rules: Rules, sides: list[str]) -> list[Haul]:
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
    return hauls


def _sweep_note(rules: Rules) -> str:
    if not rules.last_deal_sweeps:
        counted = _("Enter every sweep made before the last deal.")
    elif not rules.last_capture_sweeps:
        counted = _("Enter every sweep, apart from the round’s last capture.")
    else:
        counted = _("Enter every sweep.") if rules.sweeps_cancel else ""
    return words.sentences(
        counted, _("The pad does the cancelling.") if rules.sweeps_cancel else ""
    )


def _status(pad: ScorePad, rules: Rules, totals: list[int], won: int | None) -> str:
    names = pad["names"]
    level = totals.count(max(totals)) > 1 and max(totals) >= rules.target
    if won is None:
        return words.sentences(
            _("Level at the top, so play another round.") if level else "",
            _("Next to deal: {name}.", name=names[(len(pad["rounds"]) - 1) % len(names)]),
        )
    name, total = side_names(names)[won], totals[won]
    if level:
        return _("Game to {name}, with {total}, on most spades.", name=name, total=total)
    return _("Game to {name}, with {total}.", name=name, total=total)


def tally(pad: ScorePad) -> Tally:
    """Each round itemised, the totals and the winner."""
    check_pad(pad)
    rules = Rules.parse(pad["rules"])
    rules.seats(len(pad["names"]))
    sides = side_names(pad["names"])
    totals, won, carried = [0] * len(sides), None, NOTHING_CARRIED
    rounds: list[CountedRound] = []
    for counts in pad["rounds"]:
        hauls, brought, counted = _hauls(counts, rules, sides), carried, won is None
        score = Score.of(hauls, rules, brought)
        if counted:
            totals = [old + new for old, new in zip(totals, score.totals, strict=True)]
            won = winner(totals, [haul.spades for haul in hauls], rules)
        carried = brought.after(hauls, rules) if won is None else NOTHING_CARRIED
        sheet = views.score_sheet(score, sides, brought, carried)
        rounds.append({**sheet, "check": _check(score, rules, brought), "counted": counted})
    return {
        "rules": rulebook.name_with_target(rules),
        "house": rulebook.house_rules(rules),
        "sides": sides,
        "whole": {item: getattr(WHOLE_DECK, item) for item in ("cards", "spades", "aces")},
        "asks_last": bool(rules.last_capture_points),
        "asks_sweeps": rules.sweeps,
        "sweep_note": _sweep_note(rules) if rules.sweeps else "",
        "rounds": rounds,
        "totals": totals,
        "over": won is not None,
        "status": _status(pad, rules, totals, won),
        "at_stake": views.at_stake(carried, rules),
    }


def _check(score: Score, rules: Rules, brought: Carried) -> str:
    sweeps = sum(side.get("sweeps", 0) for side in score.items)
    tied = rules.round_points + sum(brought) + sweeps - sum(score.totals)
    parts = [
        _("{number} in the round", number=rules.round_points),
        _("plus {number} from earlier ties", number=sum(brought)) if sum(brought) else "",
        _("plus {number} for sweeps", number=sweeps) if sweeps else "",
        _("less {number} for a tie", number=tied) if tied else "",
    ]
    points = words.point_count(sum(score.totals))
    return _("{points}: {working}.", points=points, working=", ".join(filter(None, parts)))
