"""The forms of the game, each as one record."""

import dataclasses
import re
from typing import NamedTuple

from ..text import N_, typed
from .rules import FIRST_FORMS, FORMS, Rules


class Form(NamedTuple):
    """`name` is what links hold, and `title` is what readers see. No rule depends on any word here."""

    name: str
    title: str
    family: str  # the name of the main game that it is a variant of, or its own
    rules: Rules
    aliases: tuple[str, ...] = ()  # other words that may be typed for its name
    searched: str = ""  # how a question in the search may name it, with `|` between the ways
    sweep_name: str = ""  # what its own players call a sweep, 10♦ and 2♠
    casino_names: tuple[str, ...] = ()

    @property
    def seats(self) -> tuple[int, ...]:
        return self.rules.player_counts


_RECORDS: dict[str, Form] = {}


def form_of(rules: Rules) -> Form:
    return _RECORDS[rules.form]


def register(form: Form) -> Rules:
    """Make a form known to `Rules.parse`, the rule book and every tool. Gives its rules."""
    if form.name in FORMS or not all(
        re.fullmatch(r"[^\s,;=|]+", word) for word in (form.name, *form.aliases)
    ):
        raise ValueError(
            f"The form {form.name!r} needs a name of its own, and aliases of one word each."
        )
    if form.family not in (form.name, *FORMS):
        raise ValueError(
            f"The family of {form.name!r} must be a form: {', '.join(FORMS)}, or itself."
        )
    rules = dataclasses.replace(form.rules, named="" if form.name in FIRST_FORMS else form.name)
    FORMS[form.name], _RECORDS[form.name] = rules, form._replace(rules=rules)
    typed.declare(f"form {form.name}", " | ".join((form.name, *form.aliases)))
    return rules


_NORWEGIAN = register(
    Form(
        "norwegian",
        N_("Norwegian Casino"),
        "norwegian",
        Rules(),
        searched=N_("norwegian | norway | nordic"),
    )
)
_AMERICAN = register(
    Form(
        "american", N_("American Cassino"), "american",
        Rules(
            hand_values=False, numbered_courts=False, face_capture="all", compound_builds=True,
            builder_duty=True, last_capture_sweeps=False, target=21, spades_break_ties=False,
            cards_points=3, last_capture_points=0,
        ),
        searched=N_("american | america | usa"),
    )
)  # fmt: skip
for _form in (
    Form(
        "royal", N_("Royal Cassino"), "american",
        _AMERICAN.replace(numbered_courts=True, face_capture=None, high_ace=True),
        searched=N_("royal casino | royal cassino | in royal | royal version | royal game | royal rules"),
    ),
    Form(
        "spade", N_("Spade Cassino"), "american", _AMERICAN.replace(each_spade_points=1, target=61),
        searched=N_("spade casino | spade cassino | spade version | spade game"),
    ),
    Form(
        "draw", N_("Draw Cassino"), "american", _AMERICAN.replace(hand_size=2),
        searched=N_("draw casino | draw cassino | draw version | draw game"),
    ),
    Form(
        "partnership", N_("Partnership Cassino"), "american", _AMERICAN.replace(partners_only=True),
        searched=N_("partnership casino | partnership cassino | in partnership"),
    ),
    Form(
        "swedish", N_("Swedish Kasino"), "norwegian",
        _NORWEGIAN.replace(hand_values=False, high_ace=True, building=False, spades_points=2),
        searched=N_("swedish | sweden | svensk"),
        sweep_name=N_("tabbe"), casino_names=(N_("storan"), N_("lillan")),
    ),
    Form(
        "finnish", N_("Finnish Kasino"), "norwegian",
        _NORWEGIAN.replace(
            building=False, spades_break_ties=False, spades_points=2, last_capture_points=0,
            sweeps_cancel=True, last_deal_sweeps=False, ties_carry=True,
        ),
        searched=N_("finnish | finland | finsk"),
        sweep_name=N_("mökki"),
    ),
):  # fmt: skip
    register(_form)
