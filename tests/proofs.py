"""Work out a puzzle's right first moves again, with the naive move finder."""

from itertools import combinations

from casino_tutor.engine import DECK, Move
from casino_tutor.tutor.puzzles import from_record
from tests import faults, naive


def _is_safe(position, move):
    table = position.play(move).table
    after = position._replace(table=table)
    return not any(
        naive.can_capture(after, card, table) for card in DECK if card not in position.cards
    )


def _one_move(goal, position, moves):
    captures = [move for move in moves if move.kind == "capture"]
    builds = [move for move in moves if move.kind == "build"]
    if goal.name in ("most-cards", "most-points"):
        score = {
            m: len(m.cards) if goal.name == "most-cards" else naive.points(position, m)
            for m in captures
        }
        return [move for move in captures if score[move] == max(score.values())]
    trails = [move for move in moves if move.kind == "trail"]
    return {
        "any": lambda: moves,
        "trail": lambda: trails,
        "safe-trail": lambda: [move for move in trails if _is_safe(position, move)],
        "every-capture": lambda: captures,
        "capture": lambda: [m for m in captures if all(card in m.cards for card in goal.cards)],
        "sweep": lambda: [m for m in captures if set(m.piles) == set(position.table)],
        "build": lambda: [m for m in builds if not goal.number or m.total == goal.number],
        "double": lambda: [m for m in moves if m.kind == "double"],
        "compound": lambda: (
            [m for m in builds if m.card.rank + sum(p.value for p in m.piles) > m.total]
            + [
                m
                for m in moves
                if m.kind == "double" and (m.piles[0].owner or position.rules.locked_doubles)
            ]
        ),
        "steal": lambda: [
            m
            for m in builds
            for p in m.piles
            if p.owner and p.value < m.total and not naive.same_side(position, p.owner)
        ],
    }[goal.name]()


def _forced(goal, round_, turns):
    pile, sweeps = round_.won.piles[0], round_.won.sweeps[0]
    no_sweep = round_.position._replace(table=(None,))
    points = sum(naive.points(no_sweep, Move("capture", card)) for card in pile) + sweeps
    amount = {"": 0, "card": len(pile), "point": points, "sweep": sweeps}[goal.unit]
    if amount >= goal.number and all(card in pile for card in goal.cards):
        return True
    if not turns:
        return False
    results = (
        _forced(goal, round_.play(m), turns - (round_.seat == 1))
        for m in naive.legal_moves(round_.position)
    )
    return any(results) if round_.seat == 1 else all(results)


def _sure_lead(position, move, unseen):
    """Against every hand of two. A reply plays one card and claims one more, so no larger hand does more."""

    def points(where, made):
        return naive.points(where, made) if made.kind == "capture" else 0

    mine, leads = position.play(move), {}
    # Two plain cards of a rank stand for any others, or every pair of 44 would be tried.
    special = [card for card in unseen if position.rules.points[card] and card.rank > 1]
    plain = [card for card in unseen if card not in special]
    cards = special + [c for c in plain if [x.rank for x in plain if x < c].count(c.rank) < 2]
    hands = {tuple((c.rank, c in special) for c in pair): pair for pair in combinations(cards, 2)}
    for hand in hands.values():
        theirs = mine._replace(hand=hand, seat=2)
        for reply in naive.legal_moves(theirs) - leads.keys():
            left = mine._replace(table=theirs.play(reply).table)
            leads[reply] = max(points(left, m) for m in naive.legal_moves(left)) - points(
                theirs, reply
            )
    return points(position, move) + min(leads.values())


def _legal_or_not(task):
    """Press every option. Just one is accepted, it is true, and no other is."""
    claim = faults.read(task.position, task.move)
    offered = range(len(task.start()["options"]))
    accepted = [
        task.options[n] for n in offered if task.attempt([], {"answer": n})["verdict"] == "solved"
    ]
    true = (
        {""} if faults.is_legal(task.position, claim) else faults.broken_rules(task.position, claim)
    )
    assert len(accepted) == 1 and [each for each in task.options if each in true] == accepted, (
        task.record
    )
    return accepted, task.options


def prove(exercise):
    """Assert that the tutor's solutions are the naive ones. Gives the right and all moves."""
    task = from_record(exercise)
    goal, position = task.goal, task.position
    if goal.name == "legal":
        return _legal_or_not(task)
    moves = list(naive.legal_moves(position))
    if goal.name == "endgame":
        search = naive.pruned_minimax if len(position.hand) > 2 else naive.minimax
        margins = {move: search(task.opening().play(move)) for move in moves}
        right = [move for move in moves if margins[move] == max(margins.values())]
    elif goal.name == "sure":
        leads = {move: _sure_lead(position, move, task.unseen) for move in moves}
        right = [move for move in moves if leads[move] == max(leads.values())]
    elif goal.name == "win":
        right = [m for m in moves if _forced(goal, task.opening().play(m), task.turns - 1)]
    else:
        right = _one_move(goal, position, moves)
    assert right, exercise
    assert {position.parse_move(text) for text in task.solutions()} == set(right), exercise
    return right, moves


def essence(record):
    return from_record(record).essence()
