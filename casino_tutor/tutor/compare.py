"""One move under every form, and the switches of a set of rules, for the pages that show them."""

from ..engine import FORMS, CasinoError, Rules
from ..engine.rules import SWITCHES, choices
from .exercise import Exercise, Json
from .tasks import new_task
from .themes import THEMES, why_not
from .wording import rules as rule_words

# These make one family of games into another, so they are chosen by picking a form.
_NOT_HOUSE_RULES = (
    "hand_values",
    "numbered_courts",
    "high_ace",
    "compound_builds",
    "partners_only",
)


def compare(exercise: Exercise, attempt: Json) -> Json:
    rows = []
    for rules in dict.fromkeys([Rules.parse(exercise.rules), *FORMS.values()]):
        players = exercise.players if exercise.players in rules.player_counts else 0
        try:
            task = new_task(Exercise("free", exercise.hand, exercise.table, str(rules), players))
            reply = task.attempt((), attempt)
        except CasinoError as error:
            reply = {"verdict": "impossible", "text": str(error)}
        rows.append(
            {"rules": rule_words.name(rules), "verdict": reply["verdict"], "text": reply["text"]}
        )
    return {"rows": rows}


def describe(rules: Rules) -> Json:
    switches = []
    for switch in SWITCHES:
        meaningless = (switch == "face_capture" and rules.numbered_courts) or (
            switch == "locked_doubles" and rules.compound_builds
        )
        if switch not in _NOT_HOUSE_RULES and not meaningless:
            allowed = choices(switch)
            kind = (
                {"min": allowed[0], "max": allowed[-1]}
                if isinstance(allowed, range)
                else {"choices": [choice for choice in allowed if choice is not None]}
            )
            label = rule_words.SWITCH_NAMES[switch]
            switches.append(
                {"name": switch, "label": label, "value": getattr(rules, switch), **kind}
            )
    return {
        "rules": str(rules),
        "form": rules.form,
        "name": rule_words.name(rules),
        "players": list(rules.player_counts),
        "switches": switches,
        "sheet": rule_words.sheet_html(rules),
        "themes": {theme: why_not(theme, rules) for theme in THEMES},
    }
