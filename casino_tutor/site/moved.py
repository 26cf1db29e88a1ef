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
}


def signpost(address: str, language: str) -> str:
    return (
        f'<!DOCTYPE html><html lang="{language}"><title>Casino Tutor</title><link rel="icon" href="data:,">'
        f'<meta http-equiv="refresh" content="0; url={address}"><a href="{address}">Casino Tutor</a></html>'
    )


def write(out: Path, language: str) -> None:
    for page, address in _MOVED.items():
        sources.write(out / f"{page}.html", signpost(relpath(address, dirname(page)), language))
