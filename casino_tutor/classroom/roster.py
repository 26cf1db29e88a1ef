"""A class list, as a teacher types or pastes it."""

import re
from collections.abc import Iterator, Sequence
from typing import TypedDict

from ..engine import CasinoError
from ..formats.codes import MAX_SEAT
from ..formats.inputs import bad_input, short_text, whole_number
from ..text import _, typed
from .names import LABELS, MAX_NAME, Pupil, alike
from .to_notation import plain

_MAX_TEXT = 100_000


class Roster(TypedDict):
    """Results belong to a seat, so there is a warning for each seat that goes to someone else."""

    pupils: list[Pupil]
    warnings: list[str]


def _lines(text: str) -> Iterator[tuple[int, str, str]]:
    """Each pupil's line, seat if it has one, and name."""
    is_first = True
    for line, written in enumerate(short_text(text, "roster", _MAX_TEXT).splitlines(), 1):
        cells = [cell for each in re.split("[\t;,]", written) if (cell := each.strip(' "\ufeff'))]
        if not cells or (is_first and all(plain(cell) in typed.anywhere(LABELS) for cell in cells)):
            continue
        if len([cell for cell in cells if not cell.isdigit()]) > 2:
            raise bad_input("roster-columns", line=line)
        is_first, joined = False, " ".join(" ".join(cells).split())
        before = re.fullmatch(r"(?P<seat>\d+)[.):]?(?: (?P<name>.*))?", joined)
        numbered = before or re.fullmatch(r"(?P<name>.*) (?P<seat>\d+)", joined)
        yield (line, numbered["seat"], numbered["name"] or "") if numbered else (line, "", joined)


def roster(text: str, earlier: Sequence[Pupil] = ()) -> Roster:
    """Without a number, a pupil keeps the seat that she had `earlier`, and a newcomer gets one never used."""
    found, had = list(_lines(text)), {pupil["seat"]: pupil["name"] for pupil in earlier}
    written = [int(number[:9]) for _line, number, _name in found if number]
    highest, lines, pupils = max([0, *had, *written]), dict[int, int](), []
    for line, number, name in found:
        free = (seat for seat in had if seat not in lines and seat not in written)
        known = [seat for seat in free if not number and alike(had[seat], name)]
        known = [seat for seat in known if plain(had[seat]) == plain(name)][:1] or known
        if len(known) > 1 or (written and not number and not had):
            raise bad_input("roster-unsure", line=line)
        highest += not (number or known)
        try:
            seat = whole_number(number or (known[0] if known else highest), "seat", 1, MAX_SEAT)
            short_text(name, "name", MAX_NAME)
        except CasinoError as error:
            raise bad_input("roster-line", line=line, cause=error) from None
        if lines.setdefault(seat, line) != line:
            raise bad_input("roster-twice", earlier=lines[seat], line=line, seat=seat)
        pupils += [Pupil(seat=seat, name=name)] if name else []
    pupils.sort(key=lambda pupil: pupil["seat"])
    warnings = [
        _("The results of {was}, in seat {seat}, would go to {name}.", was=was, **pupil)
        for pupil in pupils
        if (was := had.get(pupil["seat"])) and not alike(was, pupil["name"])
    ]
    return Roster(pupils=pupils, warnings=warnings)
