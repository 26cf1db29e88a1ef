"""Run every study on all cores, and rewrite results.json."""

import json
from concurrent.futures import ProcessPoolExecutor

from tqdm import tqdm

from . import FORMS, RESULTS
from .trials import BATCHES, Sums, run_batch


def main() -> None:
    jobs = [
        (study, form, n) for form in FORMS for study, count in BATCHES.items() for n in range(count)
    ]
    # The first batch is kept apart too, so that a test can run it again.
    results: dict[str, dict[str, dict[str, Sums]]] = {"all": {}, "first": {}}
    with ProcessPoolExecutor() as pool:
        batches = tqdm(pool.map(run_batch, *zip(*jobs, strict=True)), total=len(jobs), unit="batch")
        for (study, form, number), batch in zip(jobs, batches, strict=True):
            if number == 0:
                results["first"].setdefault(form, {})[study] = batch
            total = results["all"].setdefault(form, {}).setdefault(study, {})
            for measure, sums in batch.items():
                total[measure] = [
                    a + b for a, b in zip(total.get(measure, [0, 0, 0]), sums, strict=True)
                ]
    RESULTS.write_text(json.dumps(results, sort_keys=True) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
