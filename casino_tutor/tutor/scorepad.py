"""The score pad for a game with real cards."""

from ..engine import Haul, NotationError, Rules, Score, winner
from ..engine.duty import side_count
from ..engine.score import check_hauls
from . import views
from .errors import bad_input, known_version, short_text
from .exercise import Json
from .play import side_names
from .wording import rules as rule_words

VERSION = 1
MAX_ROUNDS = 200


def _score(entries: object, rules: Rules, sides: list[str]) -> Score:
    if not isinstance(entries, list) or len(entries) != len(sides):
        raise bad_input(f"A round needs a count for each of the {len(sides)} sides.")
    hauls = [Haul(*(entry.get(item, 0) for item in Haul._fields)) for entry in entries]
    try:
        check_hauls(hauls, rules)
    except NotationError as error:
        if "side" not in error.data:
            raise
        side = error.data["side"]
        raise bad_input(str(error).replace(f"Side {side + 1}", sides[side], 1)) from None
    if not any(haul.cards for haul in hauls):
        raise bad_input("Enter the cards that each side took.")
    return Score.of(hauls, rules)


def tally(stored: object) -> Json:
    """`{"v", "rules", "names", "rounds"}` in; each round itemised, the totals and the winner out."""
    pad = known_version(stored, VERSION, "score pad")
    rules = Rules.parse(pad["rules"])
    names = [short_text(name, "A name", 30) for name in pad["names"]]
    players, sides = rules.seats(len(names)), side_names(names)
    if len(pad["rounds"]) > MAX_ROUNDS:
        raise bad_input(f"A score pad holds at most {MAX_ROUNDS} rounds.")
    totals, rounds, won = [0] * side_count(players), [], None
    for entries in pad["rounds"]:
        if won is not None:
            raise bad_input("This game has already been won.")
        score = _score(entries, rules, sides)
        totals = [old + new for old, new in zip(totals, score.totals, strict=True)]
        won = winner(totals, [haul.spades for haul in score.hauls], rules)
        rounds.append(views.score_sheet(score, sides) | {"check": _check(score, rules)})
    dealer = names[(len(rounds) - 1) % players]
    level = totals.count(max(totals)) > 1 and max(totals) >= rules.target
    if won is not None:
        status = f"Game to {sides[won]}, with {totals[won]}{', on most spades' * level}."
    else:
        status = f"{'Level at the top, so play another round. ' * level}Next to deal: {dealer}."
    return {
        "rules": f"{rule_words.name(rules)}, to {rules.target}",
        "sides": sides,
        "asks_last": bool(rules.last_capture_points),
        "asks_sweeps": rules.sweeps,
        "sweep_note": "" if rules.last_capture_sweeps else "The last capture is never a sweep.",
        "rounds": rounds,
        "totals": totals,
        "over": won is not None,
        "status": status,
    }


def _check(score: Score, rules: Rules) -> str:
    sweeps = sum(side.get("sweeps", 0) for side in score.items)
    tied = rules.round_points + sweeps - sum(score.totals)
    ending = f", less {tied} for a tie" if tied else ""
    return f"{sum(score.totals)} points: {rules.round_points} in the round, plus {sweeps} for sweeps{ending}."
