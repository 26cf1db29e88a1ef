"""The book's authored text as sentences, and the numbers in them."""

import ast
import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from casino_tutor.engine import FORMS
from casino_tutor.formats.puzzles import BOARD_MIME
from casino_tutor.site import sources
from casino_tutor.site.catalogue import boards_of

BOOK = sources.ROOT / "book"

UNITS = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
]  # fmt: skip
PLURALS = [f"{word}es" if word == "six" else f"{word}s" for word in UNITS]
WORDS = {word: n for words in (UNITS, PLURALS) for n, word in enumerate(words) if word != "ones"}
WORDS |= {"thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "hundred": 100}
NUMBER = re.compile(
    rf"(?<![\w.])(?:\d+(?:,\d\d\d|\.\d+)?(?![\d♠♥♦♣])|(?:{'|'.join(WORDS)})\b)", re.IGNORECASE
)


class Sentence(NamedTuple):
    page: str  # such as "norwegian/builds"
    text: str
    form: str  # the rules that it is about, as `Rules.parse` reads them
    field: str  # "prose", "table", or the field of its board
    board: dict | None  # its own board; for prose, the next one on the page


def value(written: str) -> float:
    return WORDS[written.lower()] if written.isalpha() else float(written.replace(",", ""))


def plain(markdown: str) -> Iterator[str]:
    """The paragraphs, list items, headings and table rows, without their markup."""
    for pattern, kept in (
        (r"<!--.*?-->|<[^>]+>|\A---\n.*?\n---\n", ""),
        (r"^```(?:sh|python|text|yaml)\n.*?^```", ""),
        (r"^(?:`{3,}(?:\{[\w-]+\})?|:[\w-]+:[^\n]*|\([\w-]+\)=$)", "\n"),
        (r"\{term\}`([^`]*)`", r"\1"),
        (r"`[^`]*`", "…"),
        (r"\[([^\]]*)\]\([^)]*\)", r"\1"),
        (r"^#+ ([^\n]*)", r"\n\1\n"),
        (r"^ *(?:- |\d+\. |(?=\|))", "\n"),
        (r"\*|(?<=\| )\d+\. ", ""),
    ):
        markdown = re.sub(pattern, kept, markdown, flags=re.MULTILINE | re.DOTALL)
    return (" ".join(block.split()) for block in markdown.split("\n\n"))


def split(text: str) -> list[str]:
    """Into sentences. An answer in brackets stays with its question."""
    text = text.translate(str.maketrans("“”’", '""\''))
    parts = re.split(r"(?:(?<=[.?!])|(?<=[.?!][\")]))\s+(?![a-z(])", text)
    return [part for part in parts if re.search(r"\w", part)]


def form_of(page: str, text: str, board: dict | None = None) -> str:
    """The one form that the sentence names, or else its page's, or else the next board's."""
    named = [
        form for form in FORMS if re.search(rf"\b{form.title()} (?:Cas|Kas|game|form|rule)", text)
    ]
    if "American form" in text and "Norwegian" not in text:  # "Draw Cassino: An American form"
        named = [form for form in named if form != "american"] or named
    if len(named) == 1:
        return named[0]
    nearby = (board or {}).get("rules", "norwegian")
    return next((word for word in re.split("[/-]", page) if word in FORMS), nearby)


def prose(page: str, markdown: str, board: dict | None = None) -> Iterator[Sentence]:
    markdown, _, glossary = markdown.partition("```{glossary}")
    entries = re.findall(r"^(\w.*)\n((?:  .*\n)+)", glossary, re.MULTILINE)
    # Each sentence of a definition is read with its term, which tells what "it" is.
    for term, written in [("", markdown), *((f"{term}: ", written) for term, written in entries)]:
        for text in (text for block in plain(written) for text in split(block)):
            text = term.replace("’", "'") + text
            yield Sentence(page, text, form_of(page, text, board), "prose", board)


def _on_board(page: str, board: dict) -> Iterator[Sentence]:
    texts = [(key, board.get(key, "")) for key in ("title", "prompt", "hint", "explanation")]
    lines = board.get("script", "").splitlines()
    texts += [(f"script {turn}", line.partition("|")[2].strip()) for turn, line in enumerate(lines)]
    for field, written in texts:
        for text in split(written):
            yield Sentence(page, text, board.get("rules", "norwegian"), field, board)


def _in_table(page: str, code: str) -> Iterator[Sentence]:
    """The strings of a cell that prints a table. Its other values are nbval's to check."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            for text in split(node.value) if re.search("[a-z] ", node.value) else ():
                yield Sentence(page, text, form_of(page, text), "table", None)


def _in_notebook(page: str, path: Path) -> Iterator[Sentence]:
    boards = boards_of(path)
    for cell in json.loads(path.read_text("utf-8"))["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            yield from prose(page, source, boards[0] if boards else None)
        elif page.startswith("teach/") and re.search(r"^table\(", source, re.MULTILINE):
            yield from _in_table(page, source)
        for output in cell.get("outputs", []):
            if BOARD_MIME in output.get("data", {}):
                yield from _on_board(page, boards.pop(0))


@cache
def book() -> tuple[Sentence, ...]:
    found: list[Sentence] = []
    for path in sources.files_in(BOOK):
        page = path.relative_to(BOOK).with_suffix("").as_posix()
        if path.suffix == ".ipynb":
            found += _in_notebook(page, path)
        elif path.suffix == ".md":
            found += prose(page, path.read_text("utf-8"))
    return tuple(found)
