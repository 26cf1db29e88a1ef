"""What a puzzle asks, hints at, and says about a legal move that misses its goal."""

from ..engine import Card, Move, Position
from ..engine.position import table_after
from ..text import N_, _, moves, ngettext, words
from .goals import Goal, sweeper

PROMPTS = {
    "any": N_("Make a legal move."),
    "trail": N_("Trail a card."),
    "capture": N_("Make a capture."),
    "most-cards": N_("Capture as many cards as you can."),
    "most-points": N_("Capture as many points as you can."),
    "sweep": N_("Sweep the table."),
    "build": N_("Make a build."),
    "compound": N_("Make a locked build, with its total in it more than once."),
    "double": N_("Make a double."),
    "steal": N_("Raise an opponent’s build."),
    "safe-trail": N_("Trail so that no unseen card can sweep the table."),
    "every-capture": N_("Find every capture."),
    "legal": N_("Is this move legal? If not, why?"),
    "score": N_("How many points does this pile score?"),
    "endgame": N_("This is the last deal. Finish the round as well as it can be done."),
    "sure": N_("Over this turn and your next, make sure of the best lead in points that you can."),
    "free": N_("Try any move."),
}
# For a goal with a detail: the sentence, and the name of its place.
DETAILED_PROMPTS = {
    "capture": (N_("Make a capture that wins {cards}."), "cards"),
    "build": (N_("Make a build of {total}."), "total"),
}
IDEAS = {
    "any": N_("Look at what you own on the table. What does it ask of you?"),
    "trail": N_("A trail touches no table card."),
    "capture": N_("Take each hand card in turn. Which table cards add up to what it captures?"),
    "most-cards": N_("One card can take several groups at once. Small cards make long sums."),
    "most-points": N_("Find the scoring cards first, in your hand too. Then find a sum with them."),
    "sweep": N_(
        "Every table card must fit into a group. Add up the table, and try each hand card."
    ),
    "build": N_("Choose the card you will collect with. What must you add to reach its value?"),
    "compound": N_("A build is locked when it holds its total more than once."),
    "double": N_("Look for a hand card with the same table value as a card or build."),
    "steal": N_("Add one hand card to their build. You must hold a card for the new total."),
    "safe-trail": N_("Picture the table after each trail. Could one card take all of it?"),
    "every-capture": N_(
        "Go through your hand in order. For each card: matches, sums, then mixtures."
    ),
    "legal": N_("Check the sums first. Then check what the player holds and owns."),
    "score": N_("Go down the score table one line at a time."),
    "coached": N_("Which table cards add up to a card in your hand? If none do, trail."),
    "number": N_("Work it out one card at a time."),
    "endgame": N_("You know their cards. Who will make the last capture?"),
    "sure": N_(
        "Count scoring cards and sweeps. After each move, what is the worst that they could do?"
    ),
    "win": N_("You cannot get it all at once. Set it up, and check what their cards can do."),
}
ANSWERS = {
    "": N_("It is legal."),
    "wrong-sum": N_("No. The cards do not add up."),
    "counted-twice": N_("No. A card would count twice."),
    "two-hand-cards": N_("No. It uses two hand cards."),
    "hand-value": N_("No. That card has another value in the hand."),
    "table-value": N_("No. A card has a lower value on the table."),
    "double-value": N_("No. A double counts as one card."),
    "ace-both-values": N_("No. The ace cannot be 1 and 14 at once."),
    "build-in-sum": N_("No. A build cannot be part of a sum."),
    "build-value": N_("No. The card does not match the build."),
    "face-no-number": N_("No. Face cards have no number."),
    "face-all": N_("No. A face card must take every match."),
    "face-one": N_("No. A face card takes only one match."),
    "face-odd": N_("No. A face card takes one match or three."),
    "building-off": N_("No. These rules have no building."),
    "no-doubling": N_("No. This game has no doubling."),
    "one-table-card": N_("No. A card can go on only one table card."),
    "two-builds": N_("No. A card can go on only one build."),
    "wrong-total": N_("No. The cards do not make that total."),
    "too-high": N_("No. The total is too high for any card."),
    "raise-own": N_("No. You may not raise your own build."),
    "raise-partner": N_("No. You may not raise your partner’s build."),
    "raise-locked": N_("No. That build is locked."),
    "raise-with-loose": N_("No. Loose cards cannot help a raise."),
    "no-card-for-build": N_("No. You hold no card to collect it."),
    "cannot-collect": N_("No. The collecting card has another value in the hand."),
    "second-build": N_("No. You may own only one build."),
    "unequal-double": N_("No. The values are not equal."),
    "duty-trail": N_("No. A builder may not trail."),
    "duty-card": N_("No. You must keep a card for your build."),
}


def prompt(goal: Goal) -> str:
    if goal.name in DETAILED_PROMPTS and (goal.cards or goal.number):
        sentence, place = DETAILED_PROMPTS[goal.name]
        return _(sentence, **{place: goal.number or words.cards(goal.cards)})
    return _(PROMPTS[goal.name]) if goal.name in PROMPTS else ""


def prize(goal: Goal) -> str:
    """What a puzzle of several moves is to win."""
    if goal.unit == "sweep":
        return _("a sweep")
    count = words.card_count if goal.unit == "card" else words.point_count
    return words.cards(goal.cards) if goal.cards else count(goal.number)


def plan_prompt(goal: Goal, turns: int) -> str:
    return ngettext(
        "Win {prize} within {n} turn.", "Win {prize} within {n} turns.", turns, prize=prize(goal)
    )


def shortfall(goal: Goal, position: Position, move: Move) -> str:
    """Why a legal move misses a one-move goal."""
    if goal.name == "safe-trail" and move.kind == "trail" and (threat := sweeper(position, move)):
        return _unsafe_trail(position, move, threat)
    if move.kind == "capture" and (weak := _weak_capture(goal, position, move)):
        return weak
    if move.kind == "build" and goal.name == "compound":
        return _("That is legal, but the build has only one group, so it could be raised.")
    did = {
        "capture": _("That capture is legal."),
        "build": _("That build of {total} is legal.", total=move.total),
        "double": _("That double is legal."),
        "trail": _("That trail is legal."),
    }[move.kind]
    return words.sentences(did, _("But this puzzle asks for something else."), prompt(goal))


def _unsafe_trail(position: Position, move: Move, threat: Card) -> str:
    seat = position.seat % position.players + 1
    theirs = position._replace(hand=(threat,), table=table_after(position, move), seat=seat)
    groups = theirs.groups(next(iter(theirs.sweeps())))
    return _(
        "That is legal, but they may hold {card}. It would sweep the table by taking {groups}.",
        card=words.card(threat),
        groups=words.all_of(map(moves.group, groups)),
    )


def _weak_capture(goal: Goal, position: Position, move: Move) -> str:
    if goal.name == "most-cards":
        return ngettext(
            "That is legal, and wins {n} card with your own. You can win more.",
            "That is legal, and wins {n} cards with your own. You can win more.",
            len(move.cards),
        )
    if goal.name == "most-points" and not position.points(move):
        return _("That is legal, but it scores nothing. Another capture does.")
    if goal.name == "most-points":
        return ngettext(
            "That is legal, and scores {n} point. You can score more.",
            "That is legal, and scores {n} points. You can score more.",
            position.points(move),
        )
    if goal.name == "sweep":
        left = [words.pile(pile) for pile in position.table if pile not in move.piles]
        shown = words.all_of(left) if len(left) < 5 else words.card_count(len(left))
        return _("That is legal, but it leaves {cards}. A sweep takes everything.", cards=shown)
    if goal.cards:
        missing = words.cards(card for card in goal.cards if card not in move.cards)
        return _("That is legal, but it does not win {cards}.", cards=missing)
    return ""
