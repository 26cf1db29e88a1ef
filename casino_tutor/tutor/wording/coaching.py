"""What a puzzle asks, hints at, and says about a legal move that misses its goal."""

from ...engine import Card, Move, Position
from ..goals import Goal
from . import words
from .words import counted

PROMPTS = {
    "any": "Make a legal move.",
    "trail": "Trail a card.",
    "capture": "Make a capture.",
    "most-cards": "Capture as many cards as you can.",
    "most-points": "Capture as many points as you can.",
    "sweep": "Sweep the table.",
    "build": "Make a build.",
    "compound": "Make a build that nobody can raise.",
    "double": "Make a double.",
    "steal": "Raise an opponent’s build and make it yours.",
    "safe-trail": "Trail so that no unseen card can sweep the table.",
    "every-capture": "Find every capture.",
    "legal": "Is this move legal? If not, why?",
    "score": "How many points does this pile score?",
    "endgame": "This is the last deal. Finish the round as well as it can be done.",
    "free": "Try any move.",
}
IDEAS = {
    "any": "Look at what you own on the table. What does it ask of you?",
    "trail": "A trail touches no table card.",
    "capture": "Take each hand card in turn. Which table cards add up to what it captures?",
    "most-cards": "One card can take several groups at once. Small cards make long sums.",
    "most-points": "Find the scoring cards first, in your hand too. Then find a sum with them.",
    "sweep": "Every table card must fit into a group. Add up the table, and try each hand card.",
    "build": "Choose the card you will collect with. What must you add to reach its value?",
    "compound": "A build is locked when it holds its total more than once.",
    "double": "Look for a hand card with the same table value as a card or build.",
    "steal": "Add one hand card to their build. You must hold a card for the new total.",
    "safe-trail": "Picture the table after each trail. Could one card take all of it?",
    "every-capture": "Go through your hand in order. For each card: matches, sums, then mixtures.",
    "legal": "Check the sums first. Then check what the player holds and owns.",
    "score": "Go down the score table one line at a time.",
    "number": "Work it out one card at a time.",
    "endgame": "You know their cards. Who will make the last capture?",
    "win": "You cannot get it all at once. Set it up, and check what their cards can do.",
}
ANSWERS = {
    "": "It is legal.",
    "wrong-sum": "No. The cards do not add up.",
    "counted-twice": "No. A card would count twice.",
    "two-hand-cards": "No. It uses two hand cards.",
    "hand-value": "No. That card has another value in the hand.",
    "table-value": "No. A card has a lower value on the table.",
    "double-value": "No. A double counts as one card.",
    "ace-both-values": "No. The ace cannot be 1 and 14 at once.",
    "build-in-sum": "No. A build cannot be part of a sum.",
    "build-value": "No. The card does not match the build.",
    "face-no-number": "No. Face cards have no number.",
    "face-all": "No. A face card must take every match.",
    "face-one": "No. A face card takes only one match.",
    "building-off": "No. These rules have no building.",
    "no-doubling": "No. This game has no doubling.",
    "one-table-card": "No. A card can go on only one table card.",
    "two-builds": "No. A card can go on only one build.",
    "wrong-total": "No. The cards do not make that total.",
    "too-high": "No. The total is too high for any card.",
    "raise-own": "No. You may not raise your own build.",
    "raise-partner": "No. You may not raise your partner’s build.",
    "raise-locked": "No. That build is locked.",
    "raise-with-loose": "No. Loose cards cannot help a raise.",
    "no-card-for-build": "No. You hold no card to collect it.",
    "cannot-collect": "No. The collecting card has another value in the hand.",
    "second-build": "No. You may own only one build.",
    "unequal-double": "No. The values are not equal.",
    "duty-trail": "No. A builder may not trail.",
    "duty-card": "No. You must keep a card for your build.",
}
MISTAKE_NAMES = {
    "build-or-capture": "Mixing up building and capturing",
    "raising": "Raising a build that may not be raised",
    "build-in-sum": "Using a build in a sum",
    "eight-or-fours": "Mixing up adding cards and matching them",
    "other-rules": "Playing by another game’s rules",
    "hand-values": "Mixing up hand values and table values",
    "face-cards": "Misusing face cards",
    "scoring": "Miscounting the score",
    "two-hand-cards": "Playing two hand cards",
    "counted-twice": "Counting a card twice",
    "no-card": "Building without the card",
    "not-a-sweep": "Seeing a sweep that is not one",
    "wrong-sum": "A sum that does not add up",
    "one-build": "Too many builds",
    "duty": "Forgetting the builder’s duty",
    "cards-left": "Leaving cards that could be taken",
    "points-left": "Leaving points that could be taken",
    "unsafe-trail": "Leaving a table that can be swept",
    "look-ahead": "Not looking at the reply",
    "other-goal": "Answering a different question",
    "unseen-cards": "Miscounting the unseen cards",
}


def prompt(goal: Goal, turns: int = 0) -> str:
    if goal.name == "win":
        amount = "a sweep" if goal.unit == "sweep" else counted(goal.number, goal.unit)
        return f"Win {words.cards(goal.cards) if goal.cards else amount} within {turns} turns."
    if goal.cards:
        return f"Make a capture that wins {words.cards(goal.cards)}."
    return f"Make a build of {goal.number}." if goal.number else PROMPTS.get(goal.name, "")


def shortfall(goal: Goal, position: Position, move: Move, sweeper: Card | None) -> str:
    """Why a legal move misses a one-move goal."""
    if sweeper:
        return f"That is legal, but {words.card(sweeper)} could then sweep the table."
    if move.kind == "capture" and goal.name == "most-cards":
        return f"That is legal and wins {counted(len(move.cards), 'card')}. You can win more."
    if move.kind == "capture" and goal.name == "most-points":
        return f"That is legal and wins {counted(position.points(move), 'point')}. There is more."
    if move.kind == "capture" and goal.name == "sweep":
        left = [words.pile(pile) for pile in position.table if pile not in move.piles]
        shown = words.listed(left) if len(left) < 5 else counted(len(left), "card")
        return f"That is legal, but it leaves {shown}. A sweep takes everything."
    if move.kind == "capture" and goal.cards:
        missing = words.cards(card for card in goal.cards if card not in move.cards)
        return f"That is legal and wins {counted(len(move.cards), 'card')}, but not {missing}."
    did = {
        "capture": f"a capture of {counted(len(move.cards), 'card')}",
        "build": f"a build of {move.total}",
        "double": "a double",
        "trail": "a trail",
    }[move.kind]
    asked = prompt(goal)
    return f"That is {did}, and it is legal. But your task is to {asked[0].lower()}{asked[1:]}"


def margin(points: int) -> str:
    if not points:
        return "level"
    return f"{counted(abs(points), 'point')} {'ahead' if points > 0 else 'behind'}"
