"""What the theme needs for each page, beside its text."""

import re
from html import escape
from pathlib import Path
from typing import Any

from sphinx.errors import ConfigError

from ..text import _, current_language, pgettext, speaking
from ..widgets.scripts import BUNDLES
from . import contents
from .catalogue import boards_of
from .recording import Recordings, check_size, compact

_CARD_IN_TEXT = re.compile(r"(?<!\w)((?:10|[2-9AJQK])([♠♥♦♣]))(?=[^<>]*<)")


def context_for(
    root: Path, page: str, body: str, following: str, recordings: Recordings
) -> dict[str, Any]:
    notebook, language = root / f"{page}.ipynb", current_language()
    recorded = list(map(recordings.of, boards_of(notebook) if notebook.exists() else []))
    check_size(page, recorded)
    games, after = contents.games(), contents.form_of(root, following)

    def worded(message: str) -> str:
        with speaking(language):
            return escape(_(message))

    return {
        "recordings": recorded,
        "body": _polish(body, escape(pgettext("rows and columns", "Table"))),
        "bundles": _bundles_for('data-casino-page="search"' if page == "search" else body),
        "form": contents.form_of(root, page),
        "games": compact(games),
        "game_after": games[after]["name"]
        if after and after != contents.form_of(root, page)
        else "",
        "_": worded,
    }


def _bundles_for(body: str) -> dict[str, str | list[str]]:
    """A page's one script, and its styles. `data-casino-page` names them; a chapter has `site`."""
    named = re.search(r'data-casino-page="([\w-]+)"', body)
    name = named[1] if named else "lesson-plan" if "data-casino-set" in body else "site"
    if not (BUNDLES / "site" / f"{name}.js").exists():
        raise ConfigError(f"No script is bundled for the page “{name}”. Run: make bundle")
    styles = [
        each
        for each in dict.fromkeys(["site.css", f"{name}.css"])
        if (BUNDLES / "site" / each).exists()
    ]
    return {"script": f"{name}.js", "styles": styles}


def _polish(body: str, table_label: str) -> str:
    """Mark the cards in prose, and let wide tables scroll."""

    def mark(match: re.Match[str]) -> str:
        return f'<span class="ct-{"red" if match[2] in "♥♦" else "black"}">{match[1]}\ufe0e</span>'

    def scroller(table: re.Match[str]) -> str:
        return f'<div class="ct-scroll" tabindex="0" role="group" aria-label="{table_label}">{table[0]}</div>'

    if "tag_show-code" not in body:  # colouring hidden code would add thousands of elements
        body = re.sub(r"(?s)<pre>.*?</pre>", lambda pre: re.sub("</?span.*?>", "", pre[0]), body)
    body = re.sub(r'(?s)<table class="[^"]*docutils.*?</table>', scroller, body)
    return re.sub(
        r"(?s)<p>.*?</p>|<li>[^<]+</li>", lambda match: _CARD_IN_TEXT.sub(mark, match[0]), body
    )
