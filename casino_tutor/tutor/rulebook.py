"""A `Rules` value in plain words: its name, its rule sheet, and its row in a comparison."""

from typing import TypedDict

from ..engine import BIG_CASINO, DECK, FORMS, LITTLE_CASINO, Rules
from ..engine.rules import POINT_SWITCHES
from ..text import N_, _, ngettext, words
from ..text.words import one_of

_ACE = DECK[0]
_FORM_NAMES = {
    "norwegian": N_("Norwegian"),
    "american": N_("American"),
    "royal": N_("Royal"),
    "spade": N_("Spade"),
    "draw": N_("Draw"),
    "partnership": N_("Partnership"),
}


class RuleLine(TypedDict):
    """A line of the score table has its `points` apart. Any other line has 0."""

    text: str
    points: int


class RuleSection(TypedDict):
    title: str
    lines: list[RuleLine]


def name(rules: Rules) -> str:
    form = _(_FORM_NAMES.get(rules.form, rules.form))
    changes = rules.differences(FORMS[rules.form])
    if changes == {"building": False}:
        return _("{form}, no builds", form=form)
    return _("{form} with house rules", form=form) if changes else form


def name_for(rules: Rules, players: int) -> str:
    if players == 2:
        return name(rules)
    return ngettext("{rules}, {n} player", "{rules}, {n} players", players, rules=name(rules))


def name_with_target(rules: Rules) -> str:
    return _("{rules}, to {target}", rules=name(rules), target=rules.target)


def house_rules(rules: Rules) -> list[str]:
    return [
        _("{switch}: {setting}", switch=_(words.SWITCHES[switch]), setting=words.setting(value))
        for switch, value in rules.differences(FORMS[rules.form]).items()
    ]


def _special_values(rules: Rules) -> str:
    ace, little, big = (one_of(rules.takes[card]) for card in (_ACE, LITTLE_CASINO, BIG_CASINO))
    if rules.hand_values:
        message = N_(
            "From the hand, an ace captures {ace}, 2♠ captures {little} and 10♦ captures {big}. "
            "On the table they are 1, 2 and 10."
        )
        return _(message, ace=ace, little=little, big=big)
    if rules.high_ace:
        return _("An ace captures as {ace}, one value a turn. On the table it is 1.", ace=ace)
    return _("An ace is 1, in the hand and on the table.")


def _faces(rules: Rules) -> str:
    if rules.numbered_courts:
        return _("Jack, queen and king are 11, 12 and 13.")
    if rules.face_capture == "all":
        return _(
            "Face cards have no number. Each takes every card of its own rank, and never builds."
        )
    return _("Face cards have no number. Each takes one card of its own rank, and never builds.")


def _deal(rules: Rules) -> list[str]:
    if rules.draw_after_play:
        refill = _("Draw a card after every turn. Call “last” when the deck runs out.")
    else:
        refill = _(
            "When the hands are empty, deal {size} more each and none to the table. "
            "Call “last” on the final deal.",
            size=rules.hand_size,
        )
    counts, hand = one_of(rules.player_counts), words.card_count(rules.hand_size)
    return [
        _("{counts} players and 52 cards. Four play as partners, sitting opposite.", counts=counts),
        _("Deal in twos: {cards} each, and 4 face up on the table.", cards=hand),
        refill,
        _("The dealer’s left leads. Play goes clockwise, and the deal passes left after a round."),
    ]


def _compound_building(rules: Rules) -> list[str]:
    if rules.raise_own:
        raising = _(
            "Raise: your card alone lifts any simple build to a new total, and it is yours."
        )
    else:
        raising = _(
            "Raise: your card alone lifts an opponent’s simple build to a new total, and it is yours."
        )
    return [
        _(
            "Build: your card and loose cards make one or more groups of a total. "
            "Hold another card that captures it. You may own several builds."
        ),
        _("Add: put more groups of the same total on any build. It is then yours."),
        words.sentences(
            raising, _("A build with several groups is compound, and cannot be raised.")
        ),
        _(
            "With four players, you may build a total that your partner has on the table, without holding it."
        ),
    ]


def _simple_building(rules: Rules) -> list[str]:
    if rules.raise_own:
        raising = _("Raise: lay your card on any build to make a new total. It is then yours.")
    else:
        raising = _(
            "Raise: lay your card on an opponent’s build to make a new total. It is then yours."
        )
    if rules.locked_doubles:
        doubled = _("It becomes your locked build, so hold a card for it.")
    else:
        doubled = _("The pile keeps its value, and nobody owns it.")
    return [
        _(
            "Build: lay your card on one table card and say the total. "
            "Hold another card that captures it. You may own one build at a time."
        ),
        raising,
        words.sentences(_("Double a card: cover it with an equal card."), doubled),
        _("Double a build: add a card of its value, and hold another. It is yours, and locked."),
    ]


def _building(rules: Rules) -> list[str]:
    if not rules.building:
        return [_("There is no building. Every turn is a capture or a trail.")]
    if rules.builder_duty:
        duty = _("While you own a build you may not trail, and you must keep a card for it.")
    else:
        duty = _("A builder may trail, and may spend the collecting card.")
    return [
        *(_compound_building(rules) if rules.compound_builds else _simple_building(rules)),
        duty,
    ]


def _ending(rules: Rules) -> list[str]:
    leftovers = _("Whoever captured last gets the cards that are left. That is not a sweep.")
    if not rules.sweeps:
        return [leftovers]
    if rules.last_capture_sweeps:
        return [_("Emptying the table is a sweep. The round’s last capture can be one."), leftovers]
    return [_("Emptying the table is a sweep. The round’s last capture is never one."), leftovers]


def _points(rules: Rules) -> RuleSection:
    table = {_(words.SWITCHES[switch]): getattr(rules, switch) for switch in POINT_SWITCHES}
    table[_("Each sweep")] = int(rules.sweeps)
    lines = [RuleLine(text=item, points=points) for item, points in table.items() if points]
    return {"title": _("Points"), "lines": lines}


def _winning(rules: Rules) -> list[str]:
    points = rules.round_points
    if rules.sweeps:
        total = ngettext(
            "A round has {n} point, plus sweeps.", "A round has {n} points, plus sweeps.", points
        )
    else:
        total = ngettext("A round has {n} point.", "A round has {n} points.", points)
    if rules.spades_break_ties:
        level = _(
            "If it is level, most spades in that round wins. If that is level too, play another round."
        )
    else:
        level = _("If it is level, play another round.")
    game = _(
        "The game is to {target}, counted after each round. The highest total wins.",
        target=rules.target,
    )
    return [
        words.sentences(total, _("A tie for most scores nothing.")),
        words.sentences(game, level),
    ]


def _section(title: str, lines: list[str]) -> RuleSection:
    return {"title": title, "lines": [RuleLine(text=line, points=0) for line in lines]}


def sheet(rules: Rules) -> list[RuleSection]:
    """The whole game on one page."""
    values = [_("Number cards are worth their pips."), _faces(rules), _special_values(rules)]
    turn = [
        _("Play exactly one card from your hand."),
        _(
            "Capture: take one or more groups that each make your card’s value. "
            "A group is a card, a sum of loose cards, or a whole build."
        ),
        _("No card counts twice. A build is never part of a sum. Anyone may take any build."),
        _("Trail: leave your card on the table. You never have to capture."),
    ]
    sections = [
        _section(_("The deal"), _deal(rules)),
        _section(_("Card values"), values),
        _section(_("A turn"), turn),
        _section(_("Builds"), _building(rules)),
        _section(_("The end of a round"), _ending(rules)),
        _points(rules),
        _section(_("Winning"), _winning(rules)),
        _section(_("Our house rules"), house_rules(rules)),
    ]
    return [section for section in sections if section["lines"]]


def summary(rules: Rules) -> dict[str, str]:
    """One form's column in the table of forms."""
    return {
        _("Players"): one_of(rules.player_counts),
        _("Cards in a hand"): str(rules.hand_size),
        _("J, Q, K"): "11, 12, 13" if rules.numbered_courts else _("pair only"),
        _("An ace captures"): one_of(rules.takes[_ACE]),
        _("2♠ captures"): one_of(rules.takes[LITTLE_CASINO]),
        _("10♦ captures"): one_of(rules.takes[BIG_CASINO]),
        _("Equal card on a card"): _("double") if rules.doubling else _("compound build"),
        _("Builds you may own"): _("one") if rules.one_build_each else _("several"),
        _("A builder may trail"): words.setting(not rules.builder_duty),
        _("Last capture can sweep"): words.setting(rules.last_capture_sweeps),
        _("Points for most cards"): str(rules.cards_points),
        _("Points for each spade"): str(rules.each_spade_points),
        _("Points for last capture"): str(rules.last_capture_points),
        _("Points in a round"): str(rules.round_points),
        _("Game is to"): str(rules.target),
    }
