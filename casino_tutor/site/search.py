"""What the search page looks through: the rule book's questions, and the prose of each section."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict
from zlib import crc32

import yaml
from bs4 import BeautifulSoup, Tag
from bs4.filter import SoupStrainer

from ..engine import Rules
from ..text import _, current_language, words
from ..tutor.rulebook import vocabulary
from ..tutor.rulebook.asked import ASKED, QUESTIONS
from ..tutor.rulebook.questions import Ruling
from .contents import courses, form_of, form_shared_by

# Code and its printed output are not prose, and a board would give its puzzle away.
_NOT_PROSE = "pre, .ct-board, .ct-figure, .ct-strip, .headerlink, svg, script, :is(p, tr):has(code)"


NOT_A_RULE = "Not about a rule"  # among the wordings


class AskedQuestion(TypedDict):
    """`rule` is the chief one that answers it."""

    text: str
    others: list[str]
    subject: str
    rule: str


class Section(TypedDict):
    """`form` is empty where it is about none in particular."""

    page: str
    anchor: str
    chapter: str
    title: str
    text: str
    form: str


class SearchIndex(TypedDict):
    """`offTopic` are wordings that no rule answers."""

    questions: list[AskedQuestion]
    offTopic: list[str]
    sections: list[Section]
    vocabulary: vocabulary.Vocabulary


class RecordedRuling(Ruling):
    """`recorded` names the file that has its example, in every form."""

    recorded: str


def other_wordings(language: str) -> dict[str, list[str]]:
    """By each question's English text. A language without a file has the questions alone."""
    path = Path(__file__).with_name("wordings") / f"{language}.yml"
    listed = yaml.safe_load(path.read_text(encoding="utf-8")) if path.exists() else {}
    return {question: words.alternatives(others) for question, others in listed.items()}


def rulings(rules: Rules) -> list[RecordedRuling]:
    """One for each question. Many have the same example."""

    def named(ruling: Ruling) -> RecordedRuling:
        example = {**(ruling["example"] or {}), "rules": ""}
        return {**ruling, "recorded": f"{crc32(repr(example).encode()):08x}"}

    return [named(question.ruling(rules)) for question in QUESTIONS]


def _sections_of(root: Path, site: Path, page: str) -> Iterator[Section]:
    html = (site / f"{page}.html").read_text(encoding="utf-8")
    main = BeautifulSoup(html, "html.parser", parse_only=SoupStrainer("main"))
    for stand_in in main.select("noscript"):
        stand_in.decompose()
    sections, page_form = main.select("section:has(> :is(h1, h2, h3))"), form_of(root, page)

    def heading(section: Tag) -> str:
        return section.select("h1, h2, h3")[0].get_text().removesuffix("#").lstrip("0123456789. ")

    chapter, found = heading(sections[0]), []
    anchors = [
        (section, (section if section.get("id") else sections[0])["id"]) for section in sections
    ]
    for section, anchor in reversed(anchors):  # inner ones first, so that no text is listed twice
        boards = [
            json.loads(str(board["data-exercise"])) for board in section.select("[data-exercise]")
        ]
        title = heading(section)
        for part in section.extract().select(f"{_NOT_PROSE}, h1, h2, h3"):
            part.extract()
        for block in section.select("p, li, dt, dd, td, th"):
            block.append(" ")
        text = " ".join(section.get_text().replace("\ufe0e", "").split())
        form = page_form or form_shared_by(boards)
        found.append(
            Section(
                page=page, anchor=str(anchor), chapter=chapter, title=title, text=text, form=form
            )
        )
    return reversed(found)


def index(root: Path, site: Path, pages: list[str]) -> SearchIndex:
    """Read from the built pages, so that it holds just what a reader sees."""
    wordings = other_wordings(current_language())
    pages = [page for page in pages if page not in (course.whole for course in courses(root))]
    return SearchIndex(
        questions=[
            AskedQuestion(
                text=_(question.text),
                others=wordings.get(question.text, []),
                subject=_(subject),
                rule=question.rules.split()[0],
            )
            for subject, group in ASKED.items()
            for question in group
        ],
        offTopic=wordings.get(NOT_A_RULE, []),
        sections=[section for page in pages for section in _sections_of(root, site, page)],
        vocabulary=vocabulary.in_use(),
    )
