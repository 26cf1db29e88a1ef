"""Where a line of text holds result codes, sound or mistyped."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..engine import CasinoError
from ..formats import codes
from ..formats.sets import Assignment
from .names import without_stamps

_WORD = re.compile(r"[^\W_]+")
_OTHER_SETS_LONGEST = 60
_SLIP = 3  # letters too few or too many
_GROUP = 4  # letters, as a pupil's page shows them
_CUT_SHORT = re.compile(rf"[{''.join(codes.READ_VERSIONS)}][{codes.ALPHABET}]{{{2 * _GROUP - 1},}}")


def _is_name(word: str) -> bool:
    return word.isalpha() and word.istitle() and len(word) > 1


class CodeSpan(NamedTuple):
    start: int
    end: int
    code: str


class CodeFinder:
    """A code may be written in groups, so words are joined up."""

    def __init__(self, assignment: Assignment) -> None:
        self.tag, self.size = assignment.tag, assignment.size
        self.length = codes.code_length(self.size)
        self.longest = max(codes.longest_code(self.size), _OTHER_SETS_LONGEST)

    def is_sound(self, code: str) -> bool:
        try:
            return len(code) >= self.length and bool(codes.decode(code, self.tag, self.size))
        except CasinoError:
            return False

    def has_sound(self, text: str) -> bool:
        spans = self.spans(without_stamps(text)) if len(text) >= self.length else []
        return any(self.is_sound(span.code) for span in spans)

    def _runs(self, words: list[str], start: int, stop: int) -> Iterator[tuple[int, str]]:
        joined = ""
        for end in range(start, stop):
            joined += words[end]
            if len(joined) > self.longest:
                return
            yield end, joined

    def _doubtful(
        self, words: list[str], typed: list[str], start: int, stop: int
    ) -> tuple[int, str] | None:
        """Another set's code, something of about the right length, or else a code cut short."""
        if not any(letter.isdigit() for letter in typed[start]):
            return None
        options = [
            (end, code)
            for end, code in self._runs(words, start, stop)
            # As a code is copied: in one piece, or in even groups.
            if all(3 <= len(part) <= 6 for part in typed[start:end]) and not code.isdigit()
        ]
        near = [
            (end, code)
            for end, code in options
            if abs(len(code) - self.length) <= _SLIP and not _is_name(typed[end])
        ]
        near.sort(key=lambda run: abs(len(run[1]) - self.length))
        alone = [run for run in options[:1] if len(run[1]) > self.length]
        likely = [run for run in options if codes.is_whole(run[1])] + near + alone
        return likely[0] if likely else self._cut_short(typed, start, stop)

    def _cut_short(self, typed: list[str], start: int, stop: int) -> tuple[int, str] | None:
        """The start of a code. A name after it differs in its capitals."""
        if not typed[start].startswith(codes.READ_VERSIONS):
            return None
        pieces = [
            (end, piece.upper())
            for end, piece in self._runs(typed, start, stop)
            if all(len(part) == _GROUP for part in typed[start:end])
            and (piece.isupper() or piece.islower())
            and _CUT_SHORT.fullmatch(piece.upper())
        ]
        return max(pieces, default=None)

    def _joining_false_starts(self, line: str, spans: list[CodeSpan]) -> list[CodeSpan]:
        """A code that was broken off and at once begun again is one span."""
        joined = spans[:1]
        for span in spans[1:]:
            last = joined[-1]
            is_prefix = len(last.code) < self.length and span.code.startswith(last.code)
            if is_prefix and not _WORD.search(line, last.end, span.start):
                joined[-1] = span._replace(start=last.start)
            else:
                joined.append(span)
        return joined

    def spans(self, line: str) -> list[CodeSpan]:
        found = list(_WORD.finditer(line))
        typed = [word[0] for word in found]
        words = [word.upper().translate(codes.LOOKALIKES) for word in typed]
        # Sound codes are found first, so that a number beside one is never taken as part of it.
        sound = {
            start: run
            for start, word in enumerate(words)
            if word.startswith(codes.READ_VERSIONS)
            for run in self._runs(words, start, len(words))
            if self.is_sound(run[1])
        }
        spans, start, stops = [], 0, [len(words), *reversed(sound)]
        while start < len(words):
            while stops[-1] <= start:
                stops.pop()
            if best := sound.get(start) or self._doubtful(words, typed, start, stops[-1]):
                spans.append(CodeSpan(found[start].start(), found[best[0]].end(), best[1]))
                start = best[0]
            start += 1
        return self._joining_false_starts(line, spans)
