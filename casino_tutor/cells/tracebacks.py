"""An error as a reader needs it: her own lines, and what went wrong."""

import re
from traceback import FrameSummary, TracebackException

from ..text import _

_MOST_LINES, _MOST_LETTERS = 4, 1500
_FILE = re.compile(r"<cell (\d+)>")


def file_of(cell: int) -> str:
    return f"<cell {cell}>"


def _her_frames(error: TracebackException) -> list[FrameSummary]:
    """Outermost first. A `PlayerError` has the player's own lines in its cause."""
    frames = [frame for frame in error.stack if _FILE.fullmatch(frame.filename)]
    if _FILE.fullmatch(getattr(error, "filename", None) or ""):  # a syntax error
        frames.append(FrameSummary(error.filename, int(error.lineno or 1), "<module>"))
    return frames + (_her_frames(error.__cause__) if error.__cause__ else [])


def short_traceback(error: BaseException, cell: int | None) -> tuple[str, int]:
    """The text, and the innermost line in this cell, or 0."""
    whole, here = TracebackException.from_exception(error), file_of(cell or 0)
    frames = list({(each.filename, each.lineno): each for each in _her_frames(whole)}.values())

    def told(frame: FrameSummary) -> str:
        if frame.filename == here:
            return _("Line {line}: {code}", line=frame.lineno, code=(frame.line or "")[:200])
        return _(
            "Cell {cell}, line {line}: {code}",
            cell=_FILE.sub(r"\1", frame.filename),
            line=frame.lineno,
            code=(frame.line or "")[:200],
        )

    # A syntax error's own lines, which are indented, would say the place again.
    said = "".join(line for line in whole.format_exception_only() if not line.startswith("  "))
    said = said.removeprefix(f"{type(error).__module__}.").strip()
    said = said if len(said) <= _MOST_LETTERS else f"{said[:_MOST_LETTERS]}…"
    lines = [frame.lineno or 0 for frame in frames if frame.filename == here]
    return "\n".join([*map(told, frames[-_MOST_LINES:]), said]), lines[-1] if lines else 0
