"""Addresses that readers have bookmarked or printed, whose pages are now part of another."""

from pathlib import Path
from posixpath import dirname, relpath

from ..engine import FORMS
from . import sources
from .contents import RULES_PAGE

_RULE_SHEETS = {
    "book/start": "norwegian",
    "book/start-american": "american",
    **{f"book/reference/rules-{form}": form for form in FORMS},
}
_MOVED = {
    **{page: f"{RULES_PAGE}.html?form={form}" for page, form in _RULE_SHEETS.items()},
    "book/tools/progress": "book/learn.html#progress",
    "book/teach/classes": "book/teach/results.html",
    "book/teach/set-work": "book/teach/results.html?set-work",
    "book/teach/worksheet": "book/teach/results.html?worksheet",
    "book/teach/lesson-sums": "book/teach/week-1.html#lesson-1-sums-and-number-bonds",
    "book/teach/lesson-builds": "book/teach/week-2.html#lesson-4-missing-addends-through-builds",
    "book/teach/lesson-listing": "book/teach/week-3.html#lesson-7-listing-all-the-ways",
    "book/teach/lesson-chance": "book/teach/week-3.html#lesson-8-chance-and-unseen-cards",
    "book/teach/parents": "book/teach/privacy.html#a-note-for-parents",
    "book/teach/devices": "book/teach/publishing.html#which-browsers-work",
}


def signpost(address: str, language: str) -> str:
    """Whatever the old address had after its page's name comes along."""
    return (
        f'<!DOCTYPE html><html lang="{language}"><title>Casino Tutor</title><link rel="icon" href="data:,">'
        f'<script>to=new URL("{address}",location);to.search=location.search||to.search;'
        "to.hash=location.hash||to.hash;location.replace(to)</script>"
        f'<noscript><meta http-equiv="refresh" content="0; url={address}"></noscript>'
        f'<a href="{address}">Casino Tutor</a></html>'
    )


def write(out: Path, language: str) -> None:
    for page, address in _MOVED.items():
        sources.write(out / f"{page}.html", signpost(relpath(address, dirname(page)), language))
