"""One set that gives each seat what it needs next."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from ..engine import Rules
from ..formats.sets import MAX_TITLE, TOP_LEVEL, Assignment, SeatPlan
from ..text import _, authored
from ..tutor.practice import bank
from ..tutor.themes import REMEDIES, remedy, themes_for
from .marking import SOLVED, HandedIn, Marking, Paper
from .sets import THE_CLASS, BookPuzzle, Outline

LENGTH = 6
_MOST_THEMES = 3


def follow_up(done: Assignment, handed: HandedIn, catalogue: Sequence[BookPuzzle]) -> Assignment:
    """New puzzles on a seat's own mistakes, or harder ones if it made none. An absent seat repeats the themes."""
    outline = Outline(done, catalogue)
    rules = Rules.parse(outline.rules())
    offered = themes_for(rules)

    def commonest(themes: Iterable[str]) -> tuple[str, ...]:
        nearest = ("endgames" if theme in bank.IDEAS else theme for theme in themes)
        usable = Counter(theme if theme in offered else "sums" for theme in nearest)
        return tuple(theme for theme, _count in usable.most_common(_MOST_THEMES))

    def usual(seat: int) -> tuple[int, tuple[str, ...]]:
        levels = sorted(outline.levels(seat))
        return levels[(len(levels) - 1) // 2], commonest(outline.skills(seat))

    def next_for(paper: Paper) -> tuple[int, tuple[str, ...]]:
        dealt = paper.result.seat
        work = list(
            zip(paper.result.marks, outline.skills(dealt), outline.levels(dealt), strict=True)
        )
        troubles = [
            (remedy(mark.mistake, rules) if mark.mistake in REMEDIES else skill, level)
            for mark, skill, level in work
            if mark.outcome not in ("first", "unreached")
        ]
        if troubles:
            themes, levels = zip(*troubles, strict=True)
            return min(levels), commonest(themes)
        solved = [level for mark, _skill, level in work if mark.outcome in SOLVED]
        level, themes = usual(dealt)
        has_shown_enough = 2 * len(solved) >= done.size
        return (min(max(level, *solved) + 1, TOP_LEVEL) if has_shown_enough else level), themes

    papers = {p.seat: p for p in Marking(done, handed).papers if not p.disputed}
    banded = {*done.easier, *done.harder, *(seat for plan in done.plans for seat in plan.seats)}
    seats = defaultdict(list)
    for seat in sorted(papers.keys() | banded):
        seats[next_for(papers[seat]) if seat in papers else usual(seat)].append(seat)
    level, themes = usual(THE_CLASS)
    seats.pop((level, themes), None)
    return Assignment(
        _("Follow-up: {title}", title=authored(done.title))[:MAX_TITLE],
        rules=str(rules),
        themes=themes,
        level=level,
        length=LENGTH,
        seed=(done.seed + done.tag + 1) % 10**9,
        varied=True,
        plans=tuple(SeatPlan(*plan, tuple(listed)) for plan, listed in seats.items()),
        group=done.group,
    )
