"""How many of the coach's marks stay with a second seed: python -m benchmarks.marks [ROUNDS]"""

import sys
from concurrent.futures import ProcessPoolExecutor

from casino_tutor import Round, choose_move
from casino_tutor.players.review import review
from casino_tutor.studies import FORMS

LEVELS = ("beginner", "greedy", "counter")


def marks_in(number: int) -> list[bool]:
    """For each of one player's sampled marks, whether it stays. Exact ones always do, and are left out."""
    round_, found = Round.deal(FORMS[number % 2], 2, f"marks/{number}"), []
    while not round_.is_last_deal:
        view, is_hers = round_.view(), round_.side == number // 6 % 2
        move = choose_move(view, LEVELS[number // 2 % 3] if is_hers else "counter", number)
        if is_hers and review(view, move):
            found.append(bool(review(view, move, seed=1)))
        round_ = round_.play(move)
    return found


def main(rounds: str = "96") -> None:
    with ProcessPoolExecutor() as pool:
        marks = [mark for found in pool.map(marks_in, range(int(rounds))) for mark in found]
    print(f"{sum(marks)} of {len(marks)} marks stay: {sum(marks) / len(marks):.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
