"""A whole course on one page, for paper: its contents, its chapters, and the answers at the back."""

import json
from html import escape
from pathlib import Path
from posixpath import dirname, relpath
from urllib.parse import urljoin, urlsplit

from bs4 import Tag

from ..formats.puzzles import PuzzleRecord, read_record
from ..text import _, authored, current_language, words
from ..tutor import rulebook
from ..tutor.board import static
from ..tutor.board.shapes import Start
from ..tutor.puzzles import remembered
from . import sources
from .chapter import parsed
from .contents import Course
from .pages import COURSE_MARK, polished
from .translations import in_prose

_MOST_ANSWERS = 3  # where any one of them will do


def _beside(text: str, picture: str, attributes: str = "") -> str:
    return f'<div class="ct-task"{attributes}><div>{text}</div>{picture}</div>'


def _task(label: str, record: PuzzleRecord, form: str) -> str:
    """A guided prompt speaks of the screen, so its goal is asked for in the tutor's own words."""
    puzzle = remembered(record)
    start = puzzle.start()
    prompt = puzzle.usual_prompt() if "guide" in start else start["prompt"]
    if "coach" in start:  # a whole deal, whose later turns depend on this one
        prompt = words.sentences(prompt, _("What would you play first?"))
    claim = f'<p class="ct-claim">{escape(start["claim"])}</p>' if "claim" in start else ""
    options = "".join(f"<li>{escape(each)}</li>" for each in start.get("options", []))
    rules = f' <span class="ct-rules">{escape(start["rules"])}</span>' * (start["rules"] != form)
    heading = f'<a href="#answer-{label}">{label}</a> <b>{escape(start["title"])}</b>{rules}'
    asked = f"<p>{heading}</p><p>{escape(prompt)}</p>{claim}{options and f'<ul>{options}</ul>'}"
    return _beside(asked, static.felt_html(start["view"]), f' id="puzzle-{label}"')


def _answer(label: str, record: PuzzleRecord) -> str:
    puzzle = remembered(record)
    found = [words.sentences(*(step["text"] for step in steps)) for steps in puzzle.reveal()]
    if "collect" not in puzzle.start():
        found[1:] = [_("Or: {answer}", answer=each) for each in found[1:_MOST_ANSWERS]]
    text, why = words.sentences(*found), authored(record.get("explanation", ""))
    text = text if why in text else words.sentences(text, why)
    return f'<p id="answer-{label}"><a href="#puzzle-{label}">{label}</a> {escape(text)}</p>'


def _walk(record: PuzzleRecord, start: Start) -> str:
    """What is stepped through on a screen: the deal as its picture, and a round as its list of moves."""
    if record["goal"] == "deal":
        return rulebook.deal_picture(remembered(record).rules)
    deals: list[list[str]] = []  # the words of each, and its cards
    for frame in start["tracks"][0]["frames"]:
        text = f"<p><b>{escape(frame['text'])}</b> {escape(frame.get('comment', ''))}</p>"
        if "sheet" in frame:
            deals.append([text, static.sheet_html(frame["sheet"])])
        elif frame.get("mark"):
            deals.append([text, static.felt_html(frame["view"])])
        else:
            deals[-1][0] += text
    return "".join(_beside(text, picture) for text, picture in deals)


def _relink(chapter: Tag, page: str, course: Course) -> None:
    for link in chapter.select("a[href]:not([href^=http])"):
        address = urljoin(f"{page}.html", str(link["href"]))
        name = urlsplit(address).path.removesuffix(".html")
        if name in course.chapters:
            link["href"] = f"#chapter-{course.chapters.index(name) + 1}"
        else:
            link["href"] = relpath(address, dirname(course.whole))


def _chapter(site: Path, course: Course, number: int) -> tuple[str, Tag, list[str]]:
    """Its title, its text and its answers. It is read from the built page, so the two cannot differ."""
    page, answers = course.chapters[number - 1], list[str]()
    html = (site / f"{page}.html").read_text(encoding="utf-8")
    chapter = parsed(html[html.index("<main") : html.index("</main>")]).select("main > section")[0]
    for part in chapter.select(
        ".headerlink, .ct-strip, .no-print, [data-cell]:not([data-open]) .cell_input"
    ):
        part.decompose()
    for part in chapter.select("[id]"):
        del part["id"]
    _relink(chapter, page, course)
    form = ""
    for shown in chapter.select("[data-exercise]"):
        record = read_record(json.loads(str(shown.attrs.pop("data-exercise"))))
        start = remembered(record).start()
        form = form or start["rules"]
        if "tracks" in start:
            shown.replace_with(parsed(_walk(record, start)))
        elif start["puzzle"]:
            label = f"{number}.{len(answers) + 1}"
            shown.replace_with(parsed(polished(_task(label, record, form))))
            answers.append(_answer(label, record))
    for cell in chapter.select("[data-cell], [data-output]"):
        cell.attrs = {}
    for heading in chapter.select("h1, h2, h3"):
        heading.name = f"h{int(heading.name[1]) + 1}"
    chapter.attrs = {
        "id": f"chapter-{number}",
        "class": "ct-chapter",
        "style": f"page: chapter-{number}",
    }
    return chapter.select("h2")[0].get_text(), chapter, answers


def _book(site: Path, course: Course) -> str:
    numbers = range(1, len(course.chapters) + 1)
    chapters = dict(
        zip(course.chapters, (_chapter(site, course, each) for each in numbers), strict=True)
    )
    contents, answers, heads, title = "", "", "", escape(_("Answers"))
    listed = escape(_("Contents"))
    for part in course.parts:
        items = (
            f'<li><a href="#{text["id"]}">{escape(name)}</a></li>'
            for name, text, _answers in map(chapters.__getitem__, part.pages)
        )
        caption = escape(in_prose(current_language(), part.caption))
        contents += f"<h3>{caption}</h3><ul>{''.join(items)}</ul>"
    for name, text, own in chapters.values():
        answers += f"<h3>{escape(name)}</h3>{polished(''.join(own))}" * bool(own)
        # Browsers cannot number a list of contents, so each page says which chapter it is in.
        head = json.dumps(name, ensure_ascii=False)
        heads += f"@page {text['id']}{{@bottom-left{{content:{head};font:9pt Nunito,sans-serif}}}}"
    return (
        f"<style>{heads}@page{{@bottom-right{{content:counter(page);font:9pt Nunito,sans-serif}}}}</style>"
        f'<div class="ct-contents"><h2>{listed}</h2>{contents}'
        f'<h3><a href="#answers">{title}</a></h3></div>'
        f"{''.join(str(text) for _name, text, _answers in chapters.values())}"
        f'<section id="answers" class="ct-chapter"><h2>{title}</h2><div class="ct-answers">{answers}</div></section>'
    )


def fill(site: Path, course: Course) -> None:
    """The page keeps its two marks, since Sphinx does not write it again when only a chapter changes."""
    path, mark = site / f"{course.whole}.html", COURSE_MARK
    before, *_old, after = path.read_text(encoding="utf-8").split(mark)
    sources.write(path, mark.join([before, _book(site, course), after]))
