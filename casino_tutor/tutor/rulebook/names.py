"""What a `Rules` value is called, and its row in a comparison."""

from ...engine import BIG_CASINO, FORMS, LITTLE_CASINO, Rules, form_of
from ...text import _, ngettext, words
from ...text.words import one_of
from .facts import ACE, COURTS, final_turn


def name(rules: Rules) -> str:
    form = _(form_of(rules).title)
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


def summary(rules: Rules) -> dict[str, str]:
    """One form's column in the table of forms."""
    builds = {
        _("Equal card on a card"): _("double") if rules.doubling else _("compound build"),
        _("Builds you may own"): _("one") if rules.one_build_each else _("several"),
        _("A builder may trail"): words.setting(not rules.builder_duty),
    }
    return {
        _("Players"): one_of(rules.player_counts),
        _("Cards in a hand"): str(rules.hand_size),
        _("J, Q, K"): ", ".join(one_of(rules.takes[card]) for card in COURTS)
        if rules.numbered_courts
        else _("pair only"),
        _("An ace captures"): one_of(rules.takes[ACE]),
        _("2♠ captures"): one_of(rules.takes[LITTLE_CASINO]),
        _("10♦ captures"): one_of(rules.takes[BIG_CASINO]),
        _("Building"): words.setting(rules.building),
        **(builds if rules.building else dict.fromkeys(builds, "–")),
        _("Last move can sweep"): words.setting(
            bool(final_turn(rules, "9H", "9S", "9H takes 9S").sweeps)
        ),
        _("Sweeps cancel"): words.setting(rules.sweeps_cancel),
        _("A tied prize is saved"): words.setting(rules.ties_carry),
        _("Points for most cards"): str(rules.cards_points),
        _("Points for most spades"): str(rules.spades_points),
        _("Points for each spade"): str(rules.each_spade_points),
        _("Points for last capture"): str(rules.last_capture_points),
        _("Points in a round"): str(rules.round_points),
        _("Game is to"): str(rules.target),
    }
