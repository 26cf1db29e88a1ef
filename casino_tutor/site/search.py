"""What the search page looks through: the rule book's questions, and the prose of each section."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

import yaml
from bs4 import BeautifulSoup, Tag
from bs4.filter import SoupStrainer

from ..engine import FORMS
from ..text import _, current_language, words
from ..tutor.board.shapes import RuleText
from ..tutor.rulebook import vocabulary
from ..tutor.rulebook.asked import ASKED
from ..tutor.rulebook.questions import Question, Ruling
from .contents import form_of, form_shared_by
from .recording import RecordedBoard

# Code and its printed output are not prose, and a board would give its puzzle away.
_NOT_PROSE = ".cell_input, pre, .ct-board, .headerlink, svg, noscript, script, :is(p, tr):has(code)"


class AskedQuestion(TypedDict):
    text: str
    others: list[str]
    subject: str


class Section(TypedDict):
    """`form` is empty where it is about none in particular."""

    page: str
    anchor: str
    chapter: str
    title: str
    text: str
    form: str


class SearchIndex(TypedDict):
    questions: list[AskedQuestion]
    sections: list[Section]
    vocabulary: vocabulary.Vocabulary


class DirectAnswer(TypedDict):
    """What holds in all these `forms`. The example is played by the rules of the first."""

    forms: list[str]
    yes: bool | None
    rules: list[RuleText]
    example: RecordedBoard


def questions() -> list[Question]:
    return [question for group in ASKED.values() for question in group]


def other_wordings(language: str) -> dict[str, list[str]]:
    """By each question's English text. A language without a file has the questions alone."""
    path = Path(__file__).with_name("wordings") / f"{language}.yml"
    listed = yaml.safe_load(path.read_text(encoding="utf-8")) if path.exists() else {}
    return {question: words.alternatives(others) for question, others in listed.items()}


def rulings(question: Question) -> list[tuple[list[str], Ruling]]:
    """Forms that agree word for word share one."""
    found: dict[str, tuple[list[str], Ruling]] = {}
    for form, rules in FORMS.items():
        if ruling := question.ruling(rules):
            said = repr([ruling["yes"], *(rule["text"] for rule in ruling["rules"])])
            found.setdefault(said, ([], ruling))[0].append(form)
    return list(found.values())


def _sections_of(root: Path, site: Path, page: str) -> Iterator[Section]:
    html = (site / f"{page}.html").read_text(encoding="utf-8")
    main = BeautifulSoup(html, "html.parser", parse_only=SoupStrainer("main"))
    sections, page_form = main.select("section:has(> :is(h1, h2, h3))"), form_of(root, page)

    def heading(section: Tag) -> str:
        return section.select("h1, h2, h3")[0].get_text().removesuffix("#")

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
    return SearchIndex(
        questions=[
            AskedQuestion(
                text=_(question.text),
                others=wordings.get(question.text, []),
                subject=_(subject),
            )
            for subject, group in ASKED.items()
            for question in group
        ],
        sections=[section for page in pages for section in _sections_of(root, site, page)],
        vocabulary=vocabulary.in_use(),
    )
