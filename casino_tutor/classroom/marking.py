"""From everything that was handed in, by any road, to results that each have an owner or an open question."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NotRequired, TypedDict

from ..engine import CasinoError
from ..formats import codes
from ..formats.codes import Mark, Outcome, Result
from ..formats.inputs import bad_input, short_text, whole_number
from ..formats.sets import Assignment
from ..text import N_, _, words
from .code_finder import CodeFinder
from .names import MAX_NAME, Pupil, alike
from .pasted import CodeLine, entries
from .tables import MAX_BYTES, Page, note, place

MAX_PUPILS = 1000
LIVE = "live:"  # begins the source of a code that a tablet keeps up to date
MOVED = "moved:"  # and of its last code, once the pupil has said that the seat was wrong
_CAN_BECOME: dict[Outcome, tuple[Outcome, ...]] = {
    "unreached": ("unreached", "first", "helped", "partly", "missed"),
    "first": ("first",),
    "helped": ("helped",),
    "partly": ("partly", "first", "helped"),
    "missed": ("missed", "partly", "helped"),
}


class Decision(TypedDict, total=False):
    """The teacher's word on one result: its seat, its name, or that it is `removed`."""

    seat: int
    name: str
    removed: bool


class HandedIn(TypedDict):
    """`received` has codes that were scanned or posted, by source. A typed code is its own source."""

    text: str
    files: NotRequired[list[Page]]
    received: NotRequired[dict[str, str]]
    decided: NotRequired[dict[str, Decision]]
    roster: NotRequired[list[Pupil]]


@dataclass
class Paper:
    """One pupil's result. A `doubt` is a question for the teacher; while it is `disputed`, it is not counted."""

    source: str
    place: str
    code: str
    result: Result
    seat: int
    name: str = ""
    maybe: list[str] = field(default_factory=list)
    doubt: str = ""
    disputed: bool = False

    def dispute(self, message: str, **places: object) -> None:
        doubt = _(message, seat=self.seat, **places)
        self.doubt, self.disputed = self.doubt if self.disputed else doubt, True

    @property
    def is_blank(self) -> bool:
        return all(mark.outcome == "unreached" for mark in self.result.marks)


def _leads_to(earlier: Mark, later: Mark) -> bool:
    return later.outcome in _CAN_BECOME[earlier.outcome] and earlier.mistake in ("", later.mistake)


def _is_earlier(one: Paper, other: Paper) -> bool:
    """Whether `other` is the same work, further on. Two tablets are never taken for one pupil."""
    is_two_tablets = one.source.startswith(LIVE) and other.source.startswith(LIVE)
    same_pupil = alike(one.name, other.name) and (one.is_blank or not is_two_tablets)
    return same_pupil and all(map(_leads_to, one.result.marks, other.result.marks))


def _is_left_behind(paper: Paper, moved: Paper) -> bool:
    is_copy = not paper.source.startswith((LIVE, MOVED)) and not paper.is_blank
    return is_copy and paper.seat == moved.result.seat and _is_earlier(paper, moved)


class Marking:
    def __init__(self, assignment: Assignment, handed: HandedIn) -> None:
        self.tag, self.size = assignment.tag, assignment.size
        self.roster = {pupil["seat"]: pupil["name"] for pupil in handed.get("roster", [])}
        self.decided = handed.get("decided", {})
        self.notes: list[str] = []
        self.removed: list[Paper] = []
        self._papers: dict[str, Paper] = {}
        for source, code in handed.get("received", {}).items():
            self._take(source, "", CodeLine(0, "", code))
        finder = CodeFinder(assignment)
        for page in [*handed.get("files", []), Page(name="", text=handed["text"])]:
            self._read(page, entries(short_text(page["text"], "codes", MAX_BYTES), finder))
        by_seat = groupby(sorted(self._settled(), key=lambda p: p.seat), key=lambda p: p.seat)
        self.papers = [paper for _seat, papers in by_seat for paper in self._latest(list(papers))]
        self.notes += [
            note(p.place, p.doubt) if p.place else p.doubt for p in self.papers if p.doubt
        ]

    def _read(self, page: Page, found: list[CodeLine]) -> None:
        asked_about = {name for entry in found for name in entry.maybe}
        for entry in found:
            where = place(page["name"], entry.line)
            if entry.name:
                where = _("{place} ({name})", place=where, name=entry.name)
            if entry.code:
                self._take(entry.code, where, entry)
            elif entry.name not in asked_about:
                self.notes.append(note(where, _("No code found.")))
            if len(self._papers) > MAX_PUPILS:
                raise bad_input("grid-size", limit=MAX_PUPILS, line=entry.line)

    def _take(self, source: str, where: str, entry: CodeLine) -> None:
        try:
            result = codes.decode(entry.code, self.tag, self.size)
        except CasinoError as error:
            self.notes.append(note(where or words.quoted(entry.code), error))
            return
        paper = self._papers.setdefault(source, Paper(source, "", entry.code, result, result.seat))
        if paper.place:
            self.notes.append(note(where, _("The same code came earlier. It is counted once.")))
        paper.place = paper.place or where
        paper.maybe = list(dict.fromkeys([*paper.maybe, *entry.maybe]))
        if not alike(paper.name, entry.name):
            paper.name, paper.maybe = "", [paper.name, entry.name, *paper.maybe]
        elif paper.maybe and paper.place != where:
            paper.maybe += [entry.name] if entry.name and entry.name not in paper.maybe else []
        else:
            paper.name = paper.name or entry.name
        if entry.seat not in (0, result.seat):
            message = N_("Seat {written} is written beside a code from seat {seat}. Whose is it?")
            paper.dispute(message, written=entry.seat)

    def _settled(self) -> Iterator[Paper]:
        """With the teacher's decisions applied, and held against the class list."""
        moved = [paper for paper in self._papers.values() if paper.source.startswith(MOVED)]
        for paper in self._papers.values():
            decision = self.decided.get(paper.source, {})
            if "name" in decision:
                paper.name, paper.maybe = decision["name"][:MAX_NAME], []
            if "seat" in decision:
                paper.seat = whole_number(decision["seat"], "seat", 1, codes.MAX_SEAT)
                paper.name = self.roster.get(paper.seat, paper.name)
                paper.doubt, paper.disputed = "", False
            else:
                self._check_against_roster(paper)
                if any(_is_left_behind(paper, each) for each in moved):
                    message = N_("A pupil moved this work away from seat {seat}. Whose is it?")
                    paper.dispute(message)
            if paper.seat in self.roster:
                paper.maybe = []
            if paper.maybe and not paper.doubt:
                paper.doubt = _(
                    "It is not clear whose the code from seat {seat} is. Does it go with {names}? "
                    "A name is sure when it is alone on a line with its code.",
                    seat=paper.seat,
                    names=words.one_of(map(words.quoted, paper.maybe)),
                )
            if decision.get("removed"):
                self.removed.append(paper)
            else:
                yield paper

    def _check_against_roster(self, paper: Paper) -> None:
        listed = self.roster.get(paper.seat)
        if listed and alike(listed, paper.name):
            paper.name = listed
        elif listed:
            message = N_("This code is from seat {seat}, where {pupil} sits. Whose is it?")
            paper.dispute(message, pupil=listed)
        elif self.roster:
            paper.dispute(N_("Seat {seat} is not on the class list. Whose code is it?"))

    def _latest(self, papers: list[Paper]) -> list[Paper]:
        """One seat's results, without those that another has overtaken."""
        kept = [paper for paper in papers if paper.disputed]
        # A tablet's own goes last, so that it outlives an equal code that was typed.
        settled = sorted(
            (p for p in papers if not p.disputed), key=lambda p: p.source.startswith(LIVE)
        )
        for paper in list(settled):
            later = next((p for p in settled if p is not paper and _is_earlier(paper, p)), None)
            if later:
                settled.remove(paper)
                later.name = later.name or paper.name
                if paper.place and paper.result != later.result:
                    message = _("Seat {seat} has a later code, which is shown.", seat=paper.seat)
                    self.notes.append(note(paper.place, message))
        for paper in settled if len(settled) > 1 else []:
            message = N_("There is more than one result for seat {seat}. Is this one its own?")
            paper.dispute(message)
        return settled + kept
