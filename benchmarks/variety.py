"""Does every theme, level and form yield 50 different puzzles? python -m benchmarks.variety"""

import time
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from statistics import median

from tqdm import tqdm

from casino_tutor.engine import FORMS
from casino_tutor.tutor.practice import generator
from casino_tutor.tutor.puzzles import from_record
from casino_tutor.tutor.puzzles.levels import LEVELS
from casino_tutor.tutor.themes import THEMES, unmet_need

WANTED = 50


def seconds_each(offer: tuple[str, int, str]) -> float:
    """The generator raises an error if it runs dry."""
    start = time.process_time()
    found = {
        from_record(each).essence() for each in islice(generator.puzzles(*offer, 1, "1"), WANTED)
    }
    assert len(found) == WANTED, offer
    return (time.process_time() - start) / WANTED


def main() -> None:
    offers = [
        (t, level, form)
        for t in THEMES
        for level in LEVELS
        for form in FORMS
        if not unmet_need(t, FORMS[form])
    ]
    with ProcessPoolExecutor() as pool:
        times = list(tqdm(pool.map(seconds_each, offers), total=len(offers)))
    slowest, offer = max(zip(times, offers, strict=True))
    print(f"All {len(offers)} offers gave {WANTED} different puzzles.")
    print(
        f"A puzzle takes {median(times) * 1000:.0f} ms in the median offer, and {slowest * 1000:.0f} ms in {offer}."
    )


if __name__ == "__main__":
    main()
