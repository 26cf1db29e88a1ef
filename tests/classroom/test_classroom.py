import csv
import io

import pytest

from casino_tutor import NotationError
from casino_tutor.classroom import sets, sheets
from casino_tutor.classroom.grid import grid as marked
from casino_tutor.formats import codes
from casino_tutor.formats.codes import Mark, Result
from casino_tutor.formats.sets import Assignment
from casino_tutor.tutor.generator import listed

SET = Assignment("Sums", book=tuple(f"sums-{n}" for n in range(10)))


def code_for(seat, tag=SET.tag, mistake="wrong-sum"):
    return codes.encode(Result(tag, seat, (Mark("missed", mistake), *[Mark("first")] * 9)))


def test_a_pasted_mess_becomes_a_grid():
    spaced = " ".join(code_for(3)[i : i + 4] for i in range(0, 20, 4))
    mistyped = code_for(6)[:7] + code_for(6)[8:]
    text = (
        f"Name;Code\n\nIda\n1. Åse Lie: {code_for(1)}\n{code_for(2).lower()}\tBo\t2026-01-05\n3 Cy, {spaced}\n"
        f"Di\n{code_for(4)}\nEd {code_for(5, tag=SET.tag ^ 1)}\nFlo {mistyped}\nÅse {code_for(1)}\n"
        f"Gus {code_for(2, mistake='raising')} Hal {code_for(8)}"
    )
    grid = marked(SET, text)
    assert [(row["seat"], row["name"]) for row in grid["rows"]] == [
        (1, "Åse Lie"), (2, "Bo"), (2, "Gus"), (3, "Cy"), (4, "Di"), (8, "Hal"),
    ]  # fmt: skip
    for note, words in zip(
        grid["notes"], ["No code", "another set", "mistyped", "same code", "seat 2"], strict=True
    ):
        assert words in note
    assert (grid["common"][0]["kind"], grid["common"][0]["times"]) == ("wrong-sum", 5)


@pytest.mark.parametrize("heading", ["Code", "Timestamp\tName\tYour result code", "Navn;Kode"])
def test_a_column_heading_is_not_a_pupil(heading):
    grid = marked(SET, f"{heading}\n{code_for(1)}\nBo, no code yet")
    assert [row["name"] for row in grid["rows"]] == [""]
    assert grid["notes"] == ["Line 3 (Bo no code yet): No code found."]


def test_names_stay_text_in_the_csv():
    grid = marked(SET, f'=SUM(A1)\t{code_for(1)}\n@Bo "B" Lie\t{code_for(2)}')
    assert [row[1] for row in csv.reader(io.StringIO(grid["csv"]))] == [
        "Name",
        "'=SUM(A1)",
        '\'@Bo "B" Lie',
    ]


def test_a_thousand_pupils_fit():
    text = "\n".join(f"{seat}\t{code_for(seat)}" for seat in range(1, 1001))
    assert len(marked(SET, text)["rows"]) == 1000
    with pytest.raises(NotationError, match="at most 1,000"):
        marked(SET, f"{text}\n{code_for(1, mistake='duty')}")


def test_seats_get_their_own_puzzles_in_their_band():
    fields = {
        "themes": "sums builds",
        "level": "3",
        "length": "4",
        "varied": "1",
        "easier": "2 - 3",
        "harder": "9",
    }
    assignment = Assignment.parse(str(Assignment.from_fields(fields)))
    assert sets.generated(assignment, 1) != sets.generated(assignment, 4)
    for seat, level in ((1, 3), (3, 2), (9, 4)):
        assert {listed(puzzle)["level"] for puzzle in sets.generated(assignment, seat)} == {level}
    same = assignment._replace(varied=False)
    assert sets.generated(same, 1) == sets.generated(same, 4)


def test_a_link_cut_short_is_refused():
    for length in range(len(str(SET))):
        with pytest.raises(NotationError):
            Assignment.parse(str(SET)[:length])


SHEET = "title,hand,table,goal\nBlåbær,9H 2C,9S 6D 3C,most-cards\n"


@pytest.mark.parametrize(
    "data",
    [
        SHEET.encode("utf-8-sig"), SHEET.encode("utf-16"), SHEET.encode("utf-16-be"), SHEET.encode("cp1252"),
        SHEET.replace(",", ";").replace("\n", "\r\n").encode(), SHEET.replace(",", "\t").replace("\n", "\r").encode(),
        f"Week 3, sums\n,,,\n{SHEET}\n,,,\n".encode(),
        'GOAL ; Table ;Title;Hand\nMost cards;"9♠, 6♦, 3♣";Blåbær;9♥ 2♣\n'.encode(),
    ],
)  # fmt: skip
def test_sheets_as_people_save_them(data):
    (row,) = sheets.rows(sheets.decode(data))
    puzzle = sheets.check(row)["puzzle"]
    assert (puzzle["title"], puzzle["solutions"]) == ("Blåbær", ["9H takes 9S 6D 3C"])


def test_bad_rows_are_named_and_good_ones_kept():
    text = f"{SHEET}\nb,9X,9S,sweep\nc,9H,KS,sweep\nd,9H,9S,dance\ne,9H,2C,9S,sweep\n"
    good, *bad = map(sheets.check, sheets.rows(text))
    assert "puzzle" in good
    for found, words in zip(
        bad,
        ["Line 4: “9X”", "Line 5: No legal move", "Line 6: “dance”", "Line 7: There are more"],
        strict=True,
    ):
        assert found["problem"].startswith(words)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"x" * 1_000_001, "1 MB"),
        ((SHEET + "a,9H,9S,sweep\n" * 1000).encode(), "1,000"),
        (b"PK\x03\x04", "workbook"),
        (b"", "header"),
    ],
    ids=["bytes", "rows", "workbook", "empty"],
)
def test_sheets_beyond_the_limits(data, words):
    with pytest.raises(NotationError, match=words):
        sheets.rows(sheets.decode(data))
