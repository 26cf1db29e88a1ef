"""Each figure beside its baseline, as a Markdown table: python -m benchmarks [NAME ...]"""

import sys

from playwright.sync_api import sync_playwright

from benchmarks import engine, live, motion, pages, school, tables
from casino_tutor.site import build
from tests.browser import chromium
from tests.serving import serving

MEASURES = {
    "weight": pages.weight,
    "twins": pages.twins,
    "verdict": pages.first_verdict,
    "start": pages.engine_start,
    "download": engine.first_game,
    "cell": pages.first_run,
    "motion": motion.motion,
    "class": pages.whole_class,
    "live": live.live_class,
    "school": school.school,
    "tables": tables.tables,
    "plies": engine.plies,
    "thinking": engine.thinking,
    "crowded": engine.crowded,
    "scaling": engine.scaling,
}


def main(names: list[str]) -> None:
    site = build.build()
    print("| Measure | Ours | Baseline | Target | Holds |\n|---|---|---|---|---|")
    with serving(site) as server, sync_playwright() as playwright:
        bench = pages.Bench(chromium.launch(playwright), site, f"http://localhost:{server.port}/")
        for name in names or MEASURES:
            for *cells, holds in MEASURES[name](bench):
                print(f"| {' | '.join(cells)} | {'yes' if holds else '**no**'} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
