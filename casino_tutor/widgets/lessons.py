"""The boards of a chapter. Each states what the prose claims, and fails if the engine disagrees.

Common options: `rules`, `players`, `title`, `prompt`, `language`; and for puzzles `id`, `theme`,
`explanation` (shown once solved), `hint` (the first hint) and `guide` (draw the answer).
`actions` names the buttons to offer, where the others have not been taught yet.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from ..engine import Position, Round, Rules
from ..formats.puzzles import DEFAULTS, read_record
from ..text import N_, _
from ..tutor.rulebook.mistakes import KINDS
from .board import Board
from .claims import ClaimError, agree, check_solutions, check_verdict, playable, unsolvable

_SCORE = N_("The chapter gives the score as {claimed}. The engine counts {found}.")


def _board(
    rules: str | Rules = "norwegian",
    guide: bool = False,
    language: str | None = None,
    **fields: Any,
) -> Board:
    if unknown := sorted(fields.keys() - DEFAULTS.keys()):
        raise TypeError(f"A board has no option {unknown[0]!r}.")
    fields |= {"rules": str(Rules.parse(rules)), "guide": int(guide)}
    with playable():
        return Board(read_record(fields), language)


def _with_solutions(board: Board, solutions: Sequence[str] | None) -> Board:
    found, position = board.task.solutions(), board.task.position
    if not found:
        raise unsolvable()
    if missing := {position.parse_move(move).kind for move in found}.difference(board.task.actions):
        raise ClaimError(
            _("A solution needs an action that is not offered: {action}.", action=min(missing))
        )
    if solutions is not None:
        check_solutions(position, solutions, found)
    return board


def explore(hand: str, table: str = "", **options: Any) -> Board:
    """A position in which to try any move."""
    return _board(hand=hand, table=table, **options)


def example(
    hand: str,
    table: str,
    move: str,
    *,
    refused: str = "",
    cards: int | None = None,
    points: int | None = None,
    sweep: bool | None = None,
    every: str = "",
    **options: Any,
) -> Board:
    """A move to demonstrate. It must be legal, or be `refused` for the reason code given.

    An `explanation` follows the move, and answers the prompt if that asks something.
    `every` is "capture" or "trail": the other moves of that kind are shown first.
    `last=1` makes it the round's last move, so a capture wins the leftovers too.
    """
    board = _board(hand=hand, table=table, move=move, every=every, **options)
    position = board.task.position
    check_verdict(position, move, refused)
    if every and (refused or every not in {"capture", "trail"} & {position.check(move).kind}):
        raise ClaimError(f"every={every!r} must be the kind of a legal capture or trail.")
    if not refused:
        played = position.check(move)
        won = len(played.cards) * (played.kind == "capture")
        agree(N_("Cards won: the chapter says {claimed}. The engine counts {found}."), cards, won)
        scored = position.points(played)
        agree(
            N_("Points won: the chapter says {claimed}. The engine counts {found}."), points, scored
        )
        not_swept = N_(
            "The chapter says that this is a sweep. The engine finds cards left on the table."
        )
        swept = N_("The chapter says that this is no sweep. The engine finds the table empty.")
        agree(not_swept if sweep else swept, sweep, position.empties_table(played))
    return board


def puzzle(
    hand: str, table: str, goal: str, *, solutions: Sequence[str] | None = None, **options: Any
) -> Board:
    """A one-move goal, or `every-capture`. `solutions`, if given, must be all the right moves."""
    return _with_solutions(_board(hand=hand, table=table, goal=goal, **options), solutions)


def legal_or_not(hand: str, table: str, move: str, *, refused: str, **options: Any) -> Board:
    """Is `move` legal, and why not? `refused` is the reason code, or "" for a legal move."""
    rules, players = options.get("rules", "norwegian"), options.get("players")
    check_verdict(Position.parse(hand, table, rules, players), move, refused)
    return _board(hand=hand, table=table, goal="legal", move=move, **options)


def question(
    answer: int, *, expect: int, slips: Mapping[int, str] | None = None, **options: Any
) -> Board:
    """A number to work out. Compute `answer` with the engine; `expect` is what the prose says.

    `slips` gives the kind of mistake that a particular wrong number shows. `rule` is the one to read.
    """
    agree(N_("The chapter’s answer is {claimed}. The engine finds {found}."), expect, answer)
    for number, kind in (slips or {}).items():
        if number == answer or kind not in KINDS:
            raise ClaimError(f"The answer {number} cannot show the mistake {kind!r}.")
    written = " ".join(f"{number}={kind}" for number, kind in (slips or {}).items())
    return _board(goal="number", answer=answer, slips=written, **options)


def _pile_board(goal: str, pile: str, expect: int, last: bool, **options: Any) -> Board:
    board = _board(goal=goal, pile=pile, last=int(last), **options)
    agree(_SCORE, expect, int(board.task.solutions()[0]))
    return board


def score_pile(pile: str, *, expect: int, last: bool = False, **options: Any) -> Board:
    """Score one side's `pile`, with its `sweeps` and whether it made the `last` capture."""
    return _pile_board("score", pile, expect, last, **options)


def count_pile(pile: str, *, expect: int, last: bool = False, **options: Any) -> Board:
    """Like `score_pile`, but an example: the itemised score is on show."""
    return _pile_board("count", pile, expect, last, **options)


def plan(
    hand: str,
    table: str,
    goal: str,
    *,
    other: str,
    turns: int = 2,
    solutions: Sequence[str] | None = None,
    **options: Any,
) -> Board:
    """Force `win 10D`, `win 4 cards`, `win 3 points` or `win sweep` against the `other` hand."""
    board = _board(hand=hand, table=table, goal=goal, other=other, turns=turns, **options)
    return _with_solutions(board, solutions)


def endgame(
    hand: str,
    table: str,
    *,
    other: str,
    cards: int,
    spades: int,
    last: bool = False,
    solutions: Sequence[str] | None = None,
    **options: Any,
) -> Board:
    """The last deal. `cards` and `spades` are in the learner's pile; `last` if she captured last."""
    counts: dict[str, Any] = {"cards": cards, "spades": spades, "last": int(last)}
    board = _board(hand=hand, table=table, goal="endgame", other=other, **counts, **options)
    return _with_solutions(board, solutions)


def deal(seed: int = 1, **options: Any) -> Board:
    """The deal, card by card: for `players`, or with a choice of every number of players."""
    return _board(goal="deal", seed=seed, **options)


def _tidied(script: str) -> str:
    return "\n".join(filter(None, map(str.strip, script.splitlines())))


def whole_round(seed: int, script: str, *, totals: Sequence[int], **options: Any) -> Board:
    """`Round.deal(seed=seed)` played out. Each line of `script` is `move` or `move | comment`."""
    board = _board(goal="round", seed=seed, script=_tidied(script), **options)
    round_ = Round.deal(board.task.rules, board.task.position.players, seed)
    for line in _tidied(script).splitlines():
        round_ = round_.play(line.partition("|")[0])
    agree(_SCORE, tuple(totals), round_.score().totals)
    return board


def coached_deal(seed: int, script: str, number: int, **options: Any) -> Board:
    """One deal of a scripted round for two. The learner plays seat 1, and the coach says what to look for."""
    return _board(goal="coached", seed=seed, script=_tidied(script), turns=number, **options)


def coached_count(seed: int, script: str, **options: Any) -> Board:
    """The score of that round, as an example."""
    return _board(goal="coached-count", seed=seed, script=_tidied(script), **options)
