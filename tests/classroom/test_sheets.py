"""A teacher's own puzzles, from files as people save them."""

import io
import zipfile

import pytest

from casino_tutor import NotationError
from casino_tutor.classroom import files, sheets, workbooks
from casino_tutor.classroom.template import own_puzzle_help
from tests.samples import ods

SHEET = "title,hand,table,goal\nBlåbær,9H 2C,9S 6D 3C,most-cards\n"
ROWS = [line.split(",") for line in SHEET.splitlines()]


def read(data):
    sheet = sheets.read(files.pages(data if isinstance(data, bytes) else data.encode()))
    return [sheets.check(row) for row in sheet["rows"]], sheet["notes"]


def zipped(name, content):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return out.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        *(
            SHEET.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252")
        ),
        SHEET.replace(",", ";").replace("\n", "\r\n"),
        SHEET.replace(",", "\t").replace("\n", "\r"),
        f"sep=,\n,,,\n{SHEET}\n,,,\n",
        'GOAL ; Table ;Title;Hand\nMost cards;"9♠, 6♦, 3♣";Blåbær;9♥ 2♣\n'.encode("utf-16-le"),
        "Puzzle;Your hand;On the table;Task\nBlåbær;9 of hearts and the two of clubs;"
        "Nine of Spades, 6 of diamonds, 3C;Capture as many cards as you can.",
        workbooks.as_xlsx([{"name": "Puzzles", "rows": [[], *ROWS]}]),
        ods(ROWS),
    ],
    ids=lambda data: type(data).__name__,
)
def test_sheets_as_people_save_them(data):
    (checked,), notes = read(data)
    puzzle = checked["puzzle"]
    assert (puzzle["title"], puzzle["hand"], puzzle["solutions"]) == (
        "Blåbær",
        "9H 2C",
        ["9H takes 9S 6D 3C"],
    )
    assert notes == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("count", [1, 30])
def test_card_symbols_in_each_encoding(encoding, count):
    text = "title\thand\ttable\tgoal\r\n" + "\u202aØystein\t10♠ A♠\tA♠\tsweep\r\n" * count + "\r\n"
    assert files.pages(text.encode(encoding))[0]["text"] == text


def test_a_card_in_each_cell_loses_none():
    (checked,), notes = read("title,hand,,table,,,goal\nNines,9H,2C,9S,6D,3C,most-cards")
    assert (checked["puzzle"]["hand"], checked["puzzle"]["table"]) == ("9H 2C", "9S 6D 3C")
    assert [note[:8] for note in notes] == ["Column C", "Column E", "Column F"]


@pytest.mark.parametrize("heading", ["form", "Rules", "Game", "variant"])
@pytest.mark.parametrize(
    ("written", "rules"),
    [
        ("American Cassino", "american"),
        ("the Royal game", "royal"),
        ("Spade Casino,target=11", "spade,target=11"),
    ],
)
def test_the_form_in_the_books_own_words(heading, written, rules):
    (checked,), _notes = read(f"hand;table;goal;{heading}\nAH;AC;capture;{written}")
    assert checked["puzzle"]["rules"] == rules


@pytest.mark.parametrize(
    ("written", "goal"),
    [
        ("Sweep the table.", "sweep"),
        ("Make a build of 9", "build 9"),
        ("make a capture that wins the 4 of diamonds", "capture 4D"),
        ("capture 4 of diamonds", "capture 4D"),
        ("Find every capture.", "every-capture"),
    ],
)
def test_the_goal_in_the_books_own_words(written, goal):
    assert read(f"hand;table;goal\n5H 9C 4S;4D;{written}")[0][0]["puzzle"]["goal"] == goal


def test_whatever_is_not_read_is_named():
    good = [["Week 3"], ["hand", "table", "goal", "Notes"], ["9H", "9S", "sweep", "easy"]]
    (checked,), notes = read(
        workbooks.as_xlsx([{"name": "A", "rows": good}, {"name": "B", "rows": [["x"]]}])
    )
    assert checked["puzzle"]["title"] == "A, line 3"
    for note, words in zip(notes, ["A, line 1", "“Notes”", "B: This sheet"], strict=True):
        assert words in note


def test_bad_rows_are_named_and_good_ones_kept():
    text = "title,hand,table,goal,\na,9H,9S,sweep\n\nb,9X,9S,sweep\nc,9H,KS,sweep\nd,9H,9S,dance\n"
    (good, *bad), _notes = read(f"{text}e,9H,9S,sweep,royal\nf,9H,9S,sweep,,2C")
    assert "puzzle" in good
    starts = [
        "4: “9X”",
        "5: No legal move",
        "6: “dance”",
        "7: “royal” stands in column E",
        "8: “2C”",
    ]
    for found, words in zip(bad, starts, strict=True):
        assert found["problem"].startswith(f"Line {words}")


def test_the_template_and_every_goal_on_the_page_are_read():
    shown = own_puzzle_help()
    checked, notes = read(workbooks.as_xlsx([shown["template"]]))
    assert not notes and all(each["puzzle"]["solutions"] for each in checked)
    for goal, prompt in shown["goals"]["rows"][1:]:
        assert sheets.to_notation.goal(prompt).replace("♦", "D").upper() == goal.upper()
    for written, _meaning in shown["notation"]["rows"][1:-1]:
        assert "puzzle" in read(f"hand;table;goal\nKS;{written};any")[0][0]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"x" * 1_000_001, "1 MB"),
        (SHEET + "a,9H,9S,sweep\n" * 1000, "1,000"),
        (b"", "empty"),
        (b"PK\x03\x04", "damaged"),
        (zipped("content.xml", "<a"), "damaged"),
        (zipped("xl/workbook.xml", "<a"), "damaged"),
        (zipped("content.xml", " " * 11_000_000), "too much"),
        (ods(ROWS, repeats=1_000_000), "too much"),
        (zipped("a.csv", SHEET), "unpack"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ".xlsx or CSV"),
    ],
    ids=lambda value: value[:8] if isinstance(value, str) else "",
)
def test_files_that_cannot_be_used(data, words):
    with pytest.raises(NotationError, match=words):
        read(data)
