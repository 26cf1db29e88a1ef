"""This `expert` against the one of an earlier commit, in mirrored pairs of rounds.

python -m benchmarks.expert [PAIRS [SEEDS]]     the seeds named "fresh" were not used for tuning
"""

import importlib
import io
import subprocess
import sys
import tarfile
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean, stdev

import casino_tutor
from casino_tutor.site import sources
from casino_tutor.studies import FORMS

EARLIER = "e9bc4b3"


def lead_in_pair(folder: str, seeds: str, form: str, number: int) -> int:
    """Each package plays its own copy of the round."""
    sys.path.append(folder)
    packages, lead = (casino_tutor, importlib.import_module("earlier")), 0
    for ours in (0, 1):
        rounds = [each.Round.deal(form, 2, f"{seeds}/{number}") for each in packages]
        while not rounds[0].is_over:
            who = int(rounds[0].side != ours)
            move = str(packages[who].choose_move(rounds[who].view(), "expert", number))
            rounds = [each.play(move) for each in rounds]
        totals = rounds[0].score().totals
        lead += totals[ours] - totals[1 - ours]
    return lead


def main(pairs: str = "250", seeds: str = "fresh") -> None:
    archive = subprocess.check_output(["git", "archive", EARLIER, "casino_tutor"], cwd=sources.ROOT)
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor() as pool:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        Path(folder, "casino_tutor").rename(Path(folder, "earlier"))
        for form in FORMS:
            leads = list(pool.map(partial(lead_in_pair, folder, seeds, form), range(int(pairs))))
            error = stdev(leads) / len(leads) ** 0.5
            print(f"| {form} | {len(leads)} | {mean(leads):+.2f} ± {error:.2f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
