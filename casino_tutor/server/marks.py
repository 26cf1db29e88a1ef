"""One pupil's marks from two devices, as one result."""

from ..formats import codes
from ..formats.codes import Mark
from ..formats.sets import Assignment
from ..protocol.live import KeptMark


def _further(kept: Mark, new: Mark) -> Mark:
    """A solve stands, and a miss elsewhere means that a later solve was not at the first try."""
    if kept.outcome in ("first", "helped") or new.outcome == "unreached":
        return kept
    if new.outcome == "first" and (kept.outcome == "missed" or kept.mistake):
        return Mark("helped", kept.mistake)
    is_behind = (kept.outcome, new.outcome) == ("partly", "missed")
    return Mark(kept.outcome if is_behind else new.outcome, kept.mistake or new.mistake)


def joined(kept: str, new: str, work: Assignment) -> str:
    result = codes.decode(new, work.tag, work.size)
    earlier = codes.decode(kept or new, work.tag, work.size).marks
    return codes.encode(result._replace(marks=tuple(map(_further, earlier, result.marks))))


def marks_in(code: str, work: Assignment) -> list[KeptMark]:
    marks = codes.decode(code, work.tag, work.size).marks if code else ()
    return [KeptMark(outcome=mark.outcome, mistake=mark.mistake) for mark in marks]
