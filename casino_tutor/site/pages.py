"""What the theme needs for each page, beside its text."""

import json
import re
from collections.abc import Mapping
from html import escape
from pathlib import Path
from posixpath import dirname, relpath
from typing import Any

from sphinx.errors import ConfigError

from ..engine import Rules
from ..formats.sets import Assignment
from ..play.rule_sheet import rule_sheet_html
from ..text import _, current_language, pgettext, speaking
from ..widgets.scripts import BUNDLES
from . import chapter, contents
from .recording import Recordings, check_size, compact

COURSE_MARK = "<!--course-->"
_MARKS = {COURSE_MARK: "print", "data-home": "front"}
_CARD_IN_TEXT = re.compile(r"(?<!\w)((?:10|[2-9AJQK])([♠♥♦♣]))(?=[^<>]*<)")


def context_for(
    root: Path, page: str, body: str, titles: Mapping[str, str], recordings: Recordings
) -> dict[str, Any]:
    """`titles` are every page's, with their numbers."""
    laid_out, language, form = (
        chapter.laid_out(body),
        current_language(),
        contents.form_of(root, page),
    )
    boards = laid_out.select(".ct-board[data-exercise]")
    recorded = [recordings.of(json.loads(str(board["data-exercise"]))) for board in boards]
    check_size(page, recorded)
    for heading in laid_out.select("h1") if contents.course_of(root, page) else ():
        heading.string = titles[page]
    # A chapter's link to the rules is to those of its own form. The front page's is to the reader's.
    for link in laid_out.select('a[href$="../rules.html"]') if form else ():
        link["href"] = f"{link['href']}?form={form}"
    for slot in laid_out.select("[data-casino-set]"):
        slot.clear()
        slot.append(chapter.parsed(_ways_to_teach(page, str(slot["data-casino-set"]))))
    for stand_in in laid_out.select("noscript") if page == contents.RULES_PAGE else ():
        stand_in.append(chapter.parsed(rule_sheet_html(Rules())))

    def worded(message: str) -> str:
        with speaking(language):
            return escape(_(message))

    return {
        "recordings": recorded,
        "body": polished(str(laid_out)),
        "bundles": _bundles_for('data-casino-page="search"' if page == "search" else body),
        "form": form,
        "games": compact(contents.games(root)),
        "course": contents.course_of(root, page),
        "titles": titles,
        "_": worded,
    }


def _ways_to_teach(page: str, link: str) -> str:
    tool, done = relpath("book/teach/results.html", dirname(page)), Assignment.parse(link)
    teach = _("Give the check") if "The check" in done.title else _("Teach this lesson")
    ways = (
        ("results", "teach", teach),
        ("results", "worksheet=A", _("Worksheet")),
        ("work", "try", _("Try it")),
    )
    links = (
        f'<a class="ct-button{" ct-primary" * (view == "teach")}" data-action="{view.partition("=")[0]}" '
        f'href="{tool.replace("results", name)}?{view}#{escape(link)}">{escape(label)}</a>'
        for name, view, label in ways
    )
    return f'<div class="ct-row no-print">{"".join(links)}</div>'


def _bundles_for(body: str) -> dict[str, str | list[str]]:
    """A page's one script, and its styles. `data-casino-page` names them; a chapter has `site`."""
    named = re.search(r'data-casino-page="([\w-]+)"', body)
    marked = (name for mark, name in _MARKS.items() if mark in body)
    name = named[1] if named else next(marked, "site")
    if not (BUNDLES / "site" / f"{name}.js").exists():
        raise ConfigError(f"No script is bundled for the page “{name}”. Run: make bundle")
    styles = [
        each
        for each in dict.fromkeys(["site.css", f"{name}.css"])
        if (BUNDLES / "site" / each).exists()
    ]
    return {"script": f"{name}.js", "styles": styles}


def polished(body: str) -> str:
    """Mark the cards in prose, and let wide tables scroll."""
    table_label = escape(pgettext("rows and columns", "Table"))

    def mark(match: re.Match[str]) -> str:
        return f'<span class="ct-{"red" if match[2] in "♥♦" else "black"}">{match[1]}\ufe0e</span>'

    def scroller(table: re.Match[str]) -> str:
        return f'<div class="ct-scroll" tabindex="0" role="group" aria-label="{table_label}">{table[0]}</div>'

    body = re.sub(r'(?s)<table class="[^"]*docutils.*?</table>', scroller, body)
    return re.sub(
        r"(?s)<p>.*?</p>|<li>[^<]+</li>", lambda match: _CARD_IN_TEXT.sub(mark, match[0]), body
    )
