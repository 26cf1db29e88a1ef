"""Puzzles without end: draft a position, prove it, and keep it only if it is worth solving."""

from collections.abc import Iterator
from itertools import count
from zlib import crc32

from ..engine import BIG_CASINO, LITTLE_CASINO, Card, CasinoError, Dice, Move, Rules
from ..engine.cards import parse_cards
from . import levels
from .errors import bad_input, whole_number
from .exercise import Exercise, Json
from .opponents.simple import greedy_move
from .tasks import Task, new_task
from .tasks.duels import Endgame
from .tasks.moves import OneMove
from .themes import THEMES, Draft, OutOfCards, why_not
from .wording import words

VERSION = 1
_MOST_DRAFTS = 20_000


def puzzles(theme: str, level: int, rules: Rules | str, seed: int | str) -> Iterator[Exercise]:
    """An endless run of puzzles, no two of which differ only in suits that do not matter."""
    rules, level = Rules.parse(rules), whole_number(level, "The level", 1, levels.LEVELS[-1])
    if theme not in THEMES:
        raise bad_input(
            f"{words.quoted(theme)} is not a theme: choose {words.listed(THEMES, 'or')}."
        )
    if reason := why_not(theme, rules):
        raise bad_input(f"There are no “{theme}” puzzles, because {reason}.")
    return _run(theme, level, rules, Dice(f"{VERSION}/{theme}/{level}/{seed}"))


def _run(theme: str, level: int, rules: Rules, dice: Dice) -> Iterator[Exercise]:
    seen, last_found = set(), 0
    for number in count():
        if number - last_found > _MOST_DRAFTS:
            raise bad_input(f"These rules leave no more “{theme}” puzzles at level {level}.")
        try:
            exercise = THEMES[theme].draft(Draft(rules, level, dice))
            key = essence(exercise)
            if key in seen or not _worth_keeping(new_task(exercise), theme, level):
                continue
        except (OutOfCards, CasinoError):
            continue
        seen.add(key)
        last_found = number
        title = f"{THEMES[theme].title}, level {level}"
        yield exercise._replace(id=f"{theme}-{crc32(key.encode()):08x}", title=title, theme=theme)


def _worth_keeping(task: Task, theme: str, level: int) -> bool:
    if isinstance(task, Endgame) and not _endgame_may_fit(task, level):
        return False
    features = task.features()
    if not features.decoys or not levels.decoy_level(features) == levels.level(features) == level:
        return False
    if isinstance(task, OneMove):
        shows_theme = any(THEMES[theme].shown_by(task.position, move) for move in task.right_moves)
        return shows_theme and (level == 1 or any(_tempting_misses(task)))
    return True


def _tempting_misses(task: OneMove) -> Iterator[Move]:
    """Wrong moves that win cards, or wrong trails when a trail is wanted."""
    kind = "trail" if task.goal.name == "safe-trail" else "capture"
    return (m for m in task.position.legal_moves() if m.kind == kind and not task.meets_goal(m))


def _endgame_may_fit(task: Endgame, level: int) -> bool:
    """Cheap tests first. From level 2, the greedy move must be a wrong one."""
    choices = sum(1 for _ in task.position.legal_moves())
    if not levels.fewest_moves(level) <= choices <= 24:
        return False
    opening = task.opening()
    return level == 1 or task.worth(opening.play(greedy_move(task.position))) < task.worth(opening)


def essence(exercise: Exercise) -> str:
    """A puzzle with the suits that do not matter left out."""
    position, goal = exercise.position(), exercise.goal.split()
    rules = position.rules
    scored = goal[0] in ("most-points", "endgame", "score") or "points" in goal
    spades_count = goal[0] in ("endgame", "score") or (scored and rules.each_spade_points)

    def plain(card: Card, in_hand: bool = False) -> str:
        special = card in (BIG_CASINO, LITTLE_CASINO) and (
            scored or (in_hand and rules.hand_values)
        )
        return f"{card.rank}{'*' * special}{'S' * bool(spades_count and card.suit == 'S')}"

    def ranks(text: str) -> list[str]:
        named = {str(card): plain(card) for card in position.cards}
        return sorted(named.get(word, word) for word in text.split())

    table = sorted(
        (p.owner, p.locked, p.value, sorted(map(plain, p.cards))) for p in position.table
    )
    hands = [
        sorted(plain(c, True) for c in parse_cards(text))
        for text in (exercise.hand, exercise.other, exercise.pile)
    ]
    numbers = (exercise.cards, exercise.spades, exercise.sweeps, exercise.last, position.players)
    question = exercise.prompt if goal[0] == "number" else ranks(exercise.move)
    return repr((str(rules), ranks(exercise.goal), hands, table, numbers, question))


def summary(exercise: Exercise) -> Json:
    """A puzzle as `casino-tutor puzzles --json` lists it."""
    task = new_task(exercise)
    always = ("id", "title", "theme", "rules", "hand", "table", "goal")
    return {
        **{name: getattr(exercise, name) for name in always},
        "level": levels.level(task.features()),
        "solutions": task.solutions(),
        **exercise.to_json(),
    }
