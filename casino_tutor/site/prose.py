"""The passages of a chapter's Markdown: what a translator is given, and how her words go back in."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from mdit_py_plugins.front_matter import front_matter_plugin
from mdit_py_plugins.myst_blocks import myst_block_plugin

_MARKDOWN = MarkdownIt().enable("table").use(front_matter_plugin).use(myst_block_plugin)
_DIRECTIVE = re.compile(r"\{([\w-]+)\} *(.*)")
_OPTION = re.compile(r"^:[\w-]+:.*$", re.MULTILINE)


class Passage(NamedTuple):
    """A heading or a glossary's term `is_name`: its address is made from its English."""

    line: int
    text: str
    is_name: bool = False


def _in_glossary(body: str, first_line: int) -> Iterator[Passage]:
    for entry in re.finditer(r"^(\S.*)\n((?: +.*\n)+)", body, re.MULTILINE):
        line = first_line + body.count("\n", 0, entry.start())
        yield from (Passage(line, entry[1], is_name=True), Passage(line + 1, entry[2]))


def _blocks(markdown: str, first_line: int = 0) -> Iterator[Passage]:
    line, is_heading = first_line, False
    for token in _MARKDOWN.parse(markdown):
        line = first_line + token.map[0] if token.map else line
        if token.type == "inline":
            yield Passage(line, token.content, is_heading)
        elif token.type == "html_block":
            yield from (Passage(line, text) for text in re.findall(r">([^<>]+)<", token.content))
        elif token.type == "fence" and (directive := _DIRECTIVE.match(token.info)):
            if directive[1] == "admonition":
                yield Passage(line, directive[2])
            inner = _in_glossary if directive[1] == "glossary" else _blocks
            yield from inner(_OPTION.sub("", token.content), line + 1)
        is_heading = token.type == "heading_open"


def passages(markdown: str) -> Iterator[Passage]:
    """In order, each on one line. Numbers and code alone need no translator."""
    for passage in _blocks(markdown):
        if re.search("[a-z]{2}", re.sub("`.*?`", "", passage.text)):
            yield passage._replace(text=" ".join(passage.text.split()))


def reworded(markdown: str, wording: Callable[[Passage], str]) -> str:
    starts = [0, *(end.end() for end in re.finditer("\n", markdown))]
    parts, done = [], 0
    for passage in passages(markdown):
        wrapped = re.compile(r"[\s>]+".join(map(re.escape, passage.text.split())))
        if found := wrapped.search(markdown, max(done, starts[passage.line])):
            parts += [markdown[done : found.start()], wording(passage)]
            done = found.end()
    return "".join([*parts, markdown[done:]])


def of_page(path: Path) -> Iterator[Passage]:
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".md":
        yield from passages(text)
        return
    for cell in json.loads(text)["cells"]:
        if cell["cell_type"] == "markdown":
            yield from passages("".join(cell["source"]))


def page_reworded(text: str, suffix: str, wording: Callable[[Passage], str]) -> str:
    """A Markdown file or a notebook, with its code and outputs as they were."""
    if suffix == ".md":
        return reworded(text, wording)
    notebook = json.loads(text)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = reworded("".join(cell["source"]), wording)
    return json.dumps(notebook)
