"""A `Rules` value in plain words: its name, its rule sheet, and its row in a comparison."""

from ...engine import BIG_CASINO, DECK, FORMS, LITTLE_CASINO, Rules
from .words import ITEMS, counted, listed

SWITCH_NAMES = {
    "hand_values": "Aces, 2♠ and 10♦ are worth more in the hand",
    "numbered_courts": "Face cards have numbers",
    "high_ace": "An ace captures as 1 or 14",
    "face_capture": "How many matches a face card takes",
    "compound_builds": "Compound builds instead of doubles",
    "building": "Building is allowed",
    "locked_doubles": "A doubled card becomes your locked build",
    "raise_own": "You may raise your own side’s build",
    "builder_duty": "A builder may not trail, and must keep the card",
    "sweeps": "A sweep scores a point",
    "last_capture_sweeps": "The last capture can be a sweep",
    "hand_size": "Cards in a hand",
    "draw_after_play": "Draw a card after every turn",
    "partners_only": "Always four players",
    "target": "Points to win the game",
    "spades_break_ties": "Most spades settles a level game",
    "cards_points": ITEMS["most-cards"],
    "spades_points": ITEMS["most-spades"],
    "big_casino_points": ITEMS["big-casino"],
    "little_casino_points": ITEMS["little-casino"],
    "ace_points": "Each ace",
    "each_spade_points": ITEMS["each-spade"],
    "last_capture_points": ITEMS["last-capture"],
}


def name(rules: Rules) -> str:
    house = "" if rules == FORMS[rules.form] else " with house rules"
    return rules.form.title() + house


def house_rules(rules: Rules) -> list[str]:
    changed = rules.differences(FORMS[rules.form])
    return [
        f"{SWITCH_NAMES[switch]}: {('no', 'yes')[value] if isinstance(value, bool) else value}"
        for switch, value in changed.items()
    ]


def _special_values(rules: Rules) -> str:
    ace, little, big = (rules.takes[card] for card in (DECK[0], LITTLE_CASINO, BIG_CASINO))
    if rules.hand_values:
        return (
            f"From the hand, an ace captures {ace[0]}, 2♠ captures {little[0]} and 10♦ captures "
            f"{big[0]}. On the table they are 1, 2 and 10."
        )
    if rules.high_ace:
        return f"An ace captures as {listed(ace, 'or')}, one value a turn. On the table it is 1."
    return "An ace is 1, in the hand and on the table."


def _faces(rules: Rules) -> str:
    if rules.numbered_courts:
        return "Jack, queen and king are 11, 12 and 13."
    takes = "every card" if rules.face_capture == "all" else "one card"
    return f"Face cards have no number. Each takes {takes} of its own rank, and never builds."


def _deal(rules: Rules) -> list[str]:
    players = listed(rules.player_counts, "or")
    refill = (
        "Draw a card after every turn. Call “last” when the deck runs out."
        if rules.draw_after_play
        else f"When the hands are empty, deal {rules.hand_size} more each and none to the table. "
        "Call “last” on the final deal."
    )
    return [
        f"{players} players and 52 cards. Four play as partners, sitting opposite.",
        f"Deal in twos: {rules.hand_size} cards each, and 4 face up on the table.",
        refill,
        "The dealer’s left leads. Play goes clockwise, and the deal passes left after a round.",
    ]


def _building(rules: Rules) -> list[str]:
    if not rules.building:
        return ["There is no building. Every turn is a capture or a trail."]
    whose = "any" if rules.raise_own else "an opponent’s"
    if rules.compound_builds:
        lines = [
            "Build: your card and loose cards make one or more groups of a total. "
            "Hold another card that captures it. You may own several builds.",
            "Add: put more groups of the same total on any build. It is then yours.",
            f"Raise: your card alone lifts {whose} simple build to a new total, and it is yours. "
            "A build with several groups is compound, and cannot be raised.",
            "With four players, you may build a total that your partner has on the table, "
            "without holding it.",
        ]
    else:
        lines = [
            "Build: lay your card on one table card and say the total. "
            "Hold another card that captures it. You may own one build at a time.",
            f"Raise: lay your card on {whose} build to make a new total. It is then yours.",
            "Double a card: cover it with an equal card. "
            + (
                "It becomes your locked build, so hold a card for it."
                if rules.locked_doubles
                else "The pile keeps its value, and nobody owns it."
            ),
            "Double a build: add a card of its value, and hold another. It is yours, and locked.",
        ]
    duty = (
        "While you own a build you may not trail, and you must keep a card for it."
        if rules.builder_duty
        else "A builder may trail, and may spend the collecting card."
    )
    return [*lines, duty]


def score_table(rules: Rules) -> list[tuple[str, int]]:
    points = ((SWITCH_NAMES[s], getattr(rules, s)) for s in SWITCH_NAMES if s.endswith("_points"))
    return [
        *((label, value) for label, value in points if value),
        *[("Each sweep", 1)] * rules.sweeps,
    ]


def _winning(rules: Rules) -> list[str]:
    spades = "most spades in that round wins. If that is level too, " * rules.spades_break_ties
    sweeps = ", plus sweeps" * rules.sweeps
    return [
        f"A round has {counted(rules.round_points, 'point')}{sweeps}. A tie for most scores nothing.",
        f"The game is to {rules.target}, counted after each round. The highest total wins. "
        f"If it is level, {spades}play another round.",
    ]


def sheet_html(rules: Rules) -> str:
    """The whole game on one page. It holds the book's own words only, never a user's."""
    last = "can be" if rules.last_capture_sweeps else "is never"
    sweeps = f"Emptying the table is a sweep. The round’s last capture {last} one."
    sections = {
        "The deal": _deal(rules),
        "Card values": [
            "Number cards are worth their pips.",
            _faces(rules),
            _special_values(rules),
        ],
        "A turn": [
            "Play exactly one card from your hand.",
            "Capture: take one or more groups that each make your card’s value. "
            "A group is a card, a sum of loose cards, or a whole build.",
            "No card counts twice. A build is never part of a sum. Anyone may take any build.",
            "Trail: leave your card on the table. You never have to capture.",
        ],
        "Builds": _building(rules),
        "The end of a round": [
            *[sweeps] * rules.sweeps,
            "Whoever captured last gets the cards that are left. That is not a sweep.",
        ],
    }
    sections["Points"] = [f"{label}: <b>{points}</b>" for label, points in score_table(rules)]
    sections["Winning"] = _winning(rules)
    if changes := house_rules(rules):
        sections["Our house rules"] = changes
    parts = (
        f"<section><h2>{title}</h2><ul>{''.join(f'<li>{line}</li>' for line in lines)}</ul></section>"
        for title, lines in sections.items()
    )
    return "\n".join(['<div class="ct-rule-sheet">', *parts, "</div>"])


def summary(rules: Rules) -> dict[str, str]:
    """One form's column in the table of forms."""

    def captures(index: int) -> str:
        return listed(rules.takes[DECK[index]], "or")

    return {
        "Players": listed(rules.player_counts, "or"),
        "Cards in a hand": str(rules.hand_size),
        "J, Q, K": "11, 12, 13" if rules.numbered_courts else "pair only",
        "An ace captures": captures(0),
        "2♠ captures": captures(DECK.index(LITTLE_CASINO)),
        "10♦ captures": captures(DECK.index(BIG_CASINO)),
        "Equal card on a card": "compound build" if rules.compound_builds else "double",
        "Builds you may own": "several" if rules.compound_builds else "one",
        "A builder may trail": "no" if rules.builder_duty else "yes",
        "Last capture can sweep": "yes" if rules.last_capture_sweeps else "no",
        "Points for most cards": str(rules.cards_points),
        "Points for each spade": str(rules.each_spade_points),
        "Points for last capture": str(rules.last_capture_points),
        "Points in a round": str(rules.round_points),
        "Game is to": str(rules.target),
    }
