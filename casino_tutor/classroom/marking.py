"""From everything that was handed in, by any road, to results that each have an owner or an open question."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from itertools import combinations, groupby
from typing import NotRequired, TypedDict

from ..engine import CasinoError
from ..formats import codes
from ..formats.codes import Mark, Outcome, Result
from ..formats.inputs import bad_input, short_text, whole_number
from ..formats.sets import Assignment
from ..text import N_, _, words
from .code_finder import CodeFinder
from .code_tables import CodeLine
from .names import MAX_NAME, Pupil, alike
from .pasted import entries
from .tables import MAX_BYTES, Page, note, place

MAX_PUPILS = 1000
SOLVED: tuple[Outcome, ...] = ("first", "helped")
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
    """`received` has codes that were scanned or posted, by source. A typed code is its own source.

    A seat that has changed hands is twice in the `roster`. The first had it when this set was made.
    """

    text: str
    files: NotRequired[list[Page]]
    received: NotRequired[dict[str, str]]
    decided: NotRequired[dict[str, Decision]]
    roster: NotRequired[list[Pupil]]


@dataclass
class Paper:
    """One pupil's result. A `doubt` is a question for the teacher; while it is `disputed`, it is not counted.

    `joined` are the sources of the other codes that it stands for, and `rivals` those that it could join.
    """

    source: str
    place: str
    code: str
    result: Result
    seat: int
    name: str = ""
    maybe: list[str] = field(default_factory=list)
    doubt: str = ""
    disputed: bool = False
    is_decided: bool = False
    joined: list[str] = field(default_factory=list)
    rivals: list[str] = field(default_factory=list)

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


def _are_halves(one: Paper, other: Paper) -> bool:
    """Whether the second took up where the first left off. Two pupils would both have solved the start."""

    def reached(paper: Paper, *outcomes: Outcome) -> set[int]:
        return {at for at, mark in enumerate(paper.result.marks) if mark.outcome in outcomes}

    hers, his = (reached(paper, *SOLVED, "partly", "missed") for paper in (one, other))
    return (
        alike(one.name, other.name)
        and one.result.seat == other.result.seat
        and bool(hers - his and his - hers)
        and not reached(one, *SOLVED) & reached(other, *SOLVED)
    )


def _together(one: Mark, other: Mark) -> Mark:
    """A solve on either tablet counts. It is at the first try only if neither had a setback."""
    outcomes, mistake = {one.outcome, other.outcome}, max(one.mistake, other.mistake)
    if outcomes & set(SOLVED):
        return Mark("helped" if mistake or outcomes & {"helped", "missed"} else "first", mistake)
    unsolved: tuple[Outcome, ...] = ("partly", "missed", "unreached")
    return Mark(next(each for each in unsolved if each in outcomes), mistake)


def _joined(paper: Paper, other: Paper) -> Paper:
    marks = tuple(map(_together, paper.result.marks, other.result.marks))
    paper.result, paper.name = paper.result._replace(marks=marks), paper.name or other.name
    paper.joined += [other.source, *other.joined]
    return paper


def _is_left_behind(paper: Paper, moved: Paper) -> bool:
    is_copy = not paper.source.startswith((LIVE, MOVED)) and not paper.is_blank
    return is_copy and paper.seat == moved.result.seat and _is_earlier(paper, moved)


class Marking:
    def __init__(self, assignment: Assignment, handed: HandedIn) -> None:
        self.tag, self.size = assignment.tag, assignment.size
        self.roster: dict[int, list[str]] = {}
        for pupil in handed.get("roster", []):
            self.roster.setdefault(pupil["seat"], []).append(pupil["name"])
        self.decided = handed.get("decided", {})
        self.notes: list[str] = []
        self.removed: list[Paper] = []
        self._papers: dict[str, Paper] = {}
        finder, received = CodeFinder(assignment), handed.get("received", {})
        pages = [*handed.get("files", []), Page(name="", text=handed["text"])]
        read = [entries(short_text(page["text"], "codes", MAX_BYTES), finder) for page in pages]
        self._from_owner = {*received, *(e.code for f in read for e in f if self._is_owners(e))}
        for source, code in received.items():
            self._take(source, "", CodeLine(0, "", code))
        for page, found in zip(pages, read, strict=True):
            self._read(page, found)
        by_pupil = groupby(sorted(self._settled(), key=self._owner), key=self._owner)
        self.papers = [paper for _owner, papers in by_pupil for paper in self._latest(list(papers))]
        self.notes += [
            note(p.place, p.doubt) if p.place else p.doubt for p in self.papers if p.doubt
        ]

    def _owner(self, paper: Paper) -> tuple[int, str]:
        return paper.seat, paper.name if len(self.roster.get(paper.seat, [])) > 1 else ""

    def _is_owners(self, entry: CodeLine) -> bool:
        listed = self.roster.get(codes.seat_of(entry.code)) if codes.is_whole(entry.code) else None
        return not listed or alike(listed[0], entry.name)

    def _source_of(self, entry: CodeLine) -> str:
        """Two pupils who have had one seat, or who have copied, can hand in the very same code."""
        is_second = entry.code in self._from_owner and entry.code not in self.decided
        return (
            f"{entry.code}/{entry.name}" if is_second and not self._is_owners(entry) else entry.code
        )

    def _read(self, page: Page, found: list[CodeLine]) -> None:
        asked_about = {name for entry in found for name in entry.maybe}
        for entry in found:
            where = place(page["name"], entry.line)
            if entry.name:
                where = _("{place} ({name})", place=where, name=entry.name)
            if entry.code:
                self._take(self._source_of(entry), where, entry)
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
        beside = {(paper.seat, name) for paper in self._papers.values() for name in paper.maybe}
        for paper in self._papers.values():
            decision = self.decided.get(paper.source, {})
            if "name" in decision:
                paper.name, paper.maybe = decision["name"][:MAX_NAME], []
            if "seat" in decision:
                paper.seat = whole_number(decision["seat"], "seat", 1, codes.MAX_SEAT)
                listed = self.roster.get(paper.seat, [paper.name])
                paper.name = paper.name if paper.name in listed else listed[0]
                paper.doubt, paper.disputed, paper.is_decided = "", False, True
            else:
                self._check_against_roster(paper)
                self._check_names_beside(paper, beside)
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
        listed = self.roster.get(paper.seat, [])
        if meant := [name for name in listed if alike(name, paper.name)]:
            paper.name = meant[0]
        elif listed:
            message = N_("This code is from seat {seat}, where {pupil} sits. Whose is it?")
            paper.dispute(message, pupil=listed[0])
        elif self.roster:
            paper.dispute(N_("Seat {seat} is not on the class list. Whose code is it?"))

    def _check_names_beside(self, paper: Paper, beside: set[tuple[int, str]]) -> None:
        """Another pupil's name on the next line is no matter if her own code is beside it too."""
        for name in paper.maybe if paper.seat in self.roster else []:
            seats = {s for s, listed in self.roster.items() if any(alike(name, n) for n in listed)}
            if paper.seat in seats:
                return
            if seats and not any((seat, name) in beside for seat in seats):
                message = N_(
                    "This code is from seat {seat}, but {other} is written next to it. Whose is it?"
                )
                paper.dispute(message, other=words.quoted(name))

    def _latest(self, papers: list[Paper]) -> list[Paper]:
        """One pupil's results, without those that another has overtaken, and as one if they can be."""
        kept = [paper for paper in papers if paper.disputed]
        # A tablet's own goes last, so that it outlives an equal code that was typed.
        settled = sorted(
            (p for p in papers if not p.disputed),
            key=lambda p: (p.source.startswith(LIVE), p.source),
        )
        for paper in list(settled):
            later = next((p for p in settled if p is not paper and _is_earlier(paper, p)), None)
            if later:
                settled.remove(paper)
                later.name = later.name or paper.name
                later.joined += [paper.source, *paper.joined]
                if paper.place and paper.result != later.result:
                    message = _("Seat {seat} has a later code, which is shown.", seat=paper.seat)
                    self.notes.append(note(paper.place, message))
        has_one_owner = len(self.roster.get(papers[0].seat, [])) < 2
        are_halves = has_one_owner and all(_are_halves(*two) for two in combinations(settled, 2))
        if len(settled) > 1 and (are_halves or all(paper.is_decided for paper in settled)):
            return [reduce(_joined, reversed(settled)), *kept]
        for paper in settled if len(settled) > 1 else []:
            paper.rivals = [other.source for other in settled if other is not paper]
            paper.dispute(N_("There is more than one result for seat {seat}. Is this one its own?"))
        return settled + kept
