"""A code never goes to a pupil on a guess."""

import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tutor import NotationError
from casino_tutor.classroom import files, tables, workbooks
from casino_tutor.classroom.grid import grid
from casino_tutor.classroom.roster import roster
from casino_tutor.formats import codes
from casino_tutor.formats.codes import Mark, Result
from casino_tutor.formats.sets import Assignment

SET = Assignment("Sums", book=tuple(f"sums-{n}" for n in range(10)))
ROSTER = [{"seat": seat, "name": name} for seat, name in enumerate(["Åse Lie", "Bo", "Cy"], 1)]


def code_for(seat, *marks, tag=SET.tag):
    marks = marks or (Mark("missed", "wrong-sum"), *[Mark("first")] * 9)
    return codes.encode(Result(tag, seat, (*marks, *[Mark("unreached")] * (10 - len(marks)))))


CODES = {f"c{seat}": code_for(seat) for seat in range(1, 5)}


def marked(text="", **handed):
    return grid(SET, {"text": text.format(**CODES), **handed}, [])


def named(text, **handed):
    return [(row["seat"], row["name"]) for row in marked(text, **handed)["rows"]]


@pytest.mark.parametrize(
    "text",
    [
        "{c1} Åse, {c2} Bo",
        "Åse {c1}; Bo {c2}",
        "Åse {c1} Bo {c2}",
        "{c1} Åse {c2} Bo",
        "Åse, {c1}, Bo, {c2}",
        "{c1}\tÅse\t{c2}\tBo",
        "Åse: {c1}, {c2} - Bo",
        "1. Åse: {c1}\r\n\r\n2) {c2} (Bo)",
        "Seat 1 Åse {c1}\nName: Bo Code: {c2}",
        "[01.12.2026, 09:14] Åse: {c1}\n[01.12.2026, 09:15] Bo: {c2}",
        '"2026/12/01 9:14:03 AM GMT+1","Åse","{c1}"\n"2026/12/01 9:14:09 p.m. CET","Bo","{c2}"',
        "2026-12-01T09:14:03Z;ase@school.example;Åse;{c1}\n12/1/26 9:15;bo@school.example;Bo;5B;{c2}",
        'Timestamp,Username,Your name,How was it?,Result code\nx,a@b.no,Åse,"Hard,\nbut fun",{c1}\ny,,Bo,Ok,{c2}',
        "ID;Start time;Email;Name;Last modified time;Name2;Code\n1;1 Dec;anonymous;;;Åse;{c1}\n2;;;Bo;;bo;{c2}",
        "Tidsmerke\tKode\tLærer\tHva heter du?\n1. des\t{c1}\tKari\tÅse\n1. des\t{c2}\tKari\tBo",
        "Week 3\n\nCode,Class name,Name\n{c1},Blue,Åse\nBo\t{c2}",
        "Åse https://x.example/book/teach/results.html#code={c1}&v=1&title=Sums&tag=1\nBo {c2}",
    ],
)
def test_a_name_that_is_plainly_a_codes_own(text):
    assert named(text) == [(1, "Åse"), (2, "Bo")]
    assert not any(row["doubt"] for row in marked(text)["rows"])


@pytest.mark.parametrize(
    ("text", "maybe"),
    [
        ("Åse {c1}\nBo\n{c3}", ["Bo"]),
        ("Bo\n{c3}", ["Bo"]),
        ("{c3}\nBo", ["Bo"]),
        ("Bo\n{c3}\nCy", ["Bo", "Cy"]),
        ("Bo {c3} Cy", ["Bo", "Cy"]),
        ("Bo, Cy {c3}", ["Bo Cy", "Bo", "Cy"]),
        ("Bo, Cy, {c3}", ["Bo Cy", "Bo", "Cy"]),
        ("{c1}, Åse {c3}, Cy", ["Åse", "Cy"]),
        ("{c1} Bo {c3}", ["Bo"]),
        ("Bo {c3}\nCy {c3}", ["Bo", "Cy"]),
        ("Name,Your name,Code\nBo,Cy,{c3}", ["Bo", "Cy"]),
    ],
)
def test_where_the_layout_is_ambiguous_it_says_so_and_asks(text, maybe):
    found = marked(text)
    row = found["rows"][-1]
    assert (row["seat"], row["name"], row["maybe"]) == (3, "", maybe)
    assert any("not clear whose" in note and note.startswith("Line") for note in found["notes"])
    assert named(text, decided={CODES["c3"]: {"name": "Cy"}})[-1] == (3, "Cy")


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["{n} {c}", "{c} {n}", "{c}", "{n}"]),
            st.sampled_from(["\n", ", ", "; "]),
        )
    )
)
def test_no_mix_of_layouts_gives_a_code_to_another_pupil(parts):
    pupils = ["Åse", "Bo", "Cy", "Di", "Ed", "Flo"]
    text = "".join(
        layout.format(n=name, c=code_for(seat)) + gap
        for seat, (name, (layout, gap)) in enumerate(zip(pupils, parts, strict=False), 1)
    )
    lone = [layout for layout, _gap in parts[:6] if " " not in layout]
    # A line of nothing but lone names and lone codes, turn about, is a row of a table.
    if len(set(lone)) < 2 or all(gap == "\n" for _layout, gap in parts):
        assert all(name in ("", pupils[seat - 1]) for seat, name in named(text))


@pytest.mark.parametrize("gap", ["", "-", " "])
@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize("letters", [8, 10, 13, 16])
def test_a_half_typed_code_is_no_name(gap, case, letters):
    half = CODES["c1"][:letters]
    half = case(gap.join(half[at : at + 4] for at in range(0, letters, 4)))
    for text in (f"Ann {half}\n{{c2}}", f"{half} Ann\n{{c2}}"):
        found = marked(text)
        assert [(row["seat"], row["name"], row["doubt"]) for row in found["rows"]] == [(2, "", "")]
        assert found["notes"] == ["Line 1 (Ann): This code is mistyped. Check it letter by letter."]


def test_a_code_that_was_begun_again_keeps_its_name_and_a_class_is_no_code():
    assert named(f"Ann {CODES['c1'][:8]} {{c1}}") == [(1, "Ann")]
    assert named("Ann 4th grade {c1}\n4TRINN Bo {c2}") == [(1, "Ann 4th grade"), (2, "4TRINN Bo")]


def test_a_pasted_mess_names_each_problem_and_keeps_the_rest():
    spaced = " ".join(CODES["c3"][i : i + 4] for i in range(0, 20, 4))
    found = marked(
        f"Name;Code\n\nIda\nÅse Lie: {{c1}}\n{CODES['c2'].lower()}\tBo\t2026-01-05\n3 Cy, {spaced}\n"
        f"Ed {code_for(5, tag=SET.tag ^ 1)}\nFlo {code_for(6)[:-1]} Hal {code_for(8)}\nÅse {{c1}}"
    )
    assert [row["name"] for row in found["rows"]] == ["Åse Lie", "Bo", "Cy", "Hal"]
    for note, words in zip(
        found["notes"], ["No code", "another set", "mistyped", "same code"], strict=True
    ):
        assert words in note
    assert [pupil["seat"] for pupil in found["missing"]] == [4, 5, 6, 7]
    assert (found["common"][0]["kind"], found["common"][0]["times"]) == ("wrong-sum", 4)


def test_a_class_list_names_the_seats_and_shows_who_is_missing():
    found = marked("åse {c1}\nThanks\n{c3}", roster=ROSTER)
    assert [(row["name"], row["doubt"], row["solved"]) for row in found["rows"]] == [
        ("Åse Lie", "", 9),
        ("Cy", "", 9),
    ]
    assert found["missing"] == [ROSTER[1]]
    assert [column["solved"] for column in found["columns"]] == [0] + [2] * 9


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Bo {c3}", "where Cy sits"),
        ("Bo\n{c3}", "“Bo” is written next to it"),
        ("{c3}\nLie, Åse", "is written next to it"),
        ("{c4}", "not on the class list"),
        ("Seat,Code\n2,{c3}", "Seat 2 is written"),
    ],
)
def test_a_result_that_contradicts_its_seat_is_not_counted_until_she_decides(text, words):
    found = marked(text, roster=ROSTER)
    (row,) = found["rows"]
    assert row["disputed"] and words in row["doubt"] and not found["columns"][1]["solved"]
    settled = marked(text, roster=ROSTER, decided={row["source"]: {"seat": 2}})
    assert (settled["rows"][0]["name"], settled["columns"][1]["solved"]) == ("Bo", 1)
    left_out = marked(text, roster=ROSTER, decided={row["source"]: {"removed": True}})
    assert (len(left_out["rows"]), len(left_out["removed"])) == (0, 1)


def test_a_later_code_replaces_an_earlier_one_but_two_pupils_on_a_seat_are_asked_about():
    early, late = code_for(1, Mark("partly")), code_for(1, Mark("first"), Mark("missed"))
    other = code_for(1, Mark("helped"), Mark("first"))
    for text in (f"Åse {early}\n{late}", f"{late}\nÅse {early}"):
        assert [(row["name"], row["code"]) for row in marked(text)["rows"]] == [("Åse", late)]
    for handed in (
        {"text": f"{late}\n{other}"},
        {"text": f"Åse {early}\nBo {late}"},
        {"received": {"live:a": early, "live:b": late}},
    ):
        assert [row["disputed"] for row in marked(**handed)["rows"]] == [True, True]
    (row,) = marked(f"Åse {late}", received={"live:a": late, late: late})["rows"]
    assert (row["source"], row["name"]) == ("live:a", "Åse")


def test_a_longer_code_is_read_whole_in_groups():
    code = code_for(1, *[Mark("partly", "wrong-sum")] * 10)
    (row,) = marked("Åse " + "-".join(code[i : i + 4] for i in range(0, len(code), 4)))["rows"]
    assert {(mark["outcome"], mark["kind"]) for mark in row["marks"]} == {("partly", "wrong-sum")}


def test_a_forms_workbook_is_read_by_its_headings():
    rows = [
        ["Start time", "First name", "Last name", "Code"],
        ["12/1/26 9:14:03", "Åse", "Lie", CODES["c1"]],
    ]
    pages = files.pages(workbooks.as_xlsx([{"name": "Form1", "rows": rows}]))
    assert named("", files=pages) == [(1, "Åse Lie")]


def test_a_thousand_pupils_fit():
    text = "\n".join(f"{seat}\t{code_for(seat)}" for seat in range(1, 1001))
    assert len(marked(text)["rows"]) == 1000
    with pytest.raises(NotationError, match="at most 1,000"):
        marked(f"{text}\n{code_for(1, Mark('first'))}")


@pytest.mark.parametrize(
    "text",
    [
        "Åse Lie\n\nBo\nCy\n",
        "Seat\tName\r\n3\tCy\r\n1\tÅse\tLie\r\n2\tBo\r\n4",
        '"Åse Lie",1\nBo,2\n3. Cy',
    ],
)
def test_a_class_list_as_people_type_it(text):
    assert roster(text, [])["pupils"] == ROSTER


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1 Åse\n1 Bo", "Lines 1 and 2"),
        ("1 Åse\nBo", "line 2"),
        ("0 Åse", "Line 1"),
    ],
)
def test_a_class_list_that_is_unclear_is_refused(text, words):
    with pytest.raises(NotationError, match=words):
        roster(text, [])


def test_a_name_without_a_number_keeps_its_seat_and_a_newcomer_gets_one_never_used():
    edited = roster("Di\nCy\nLie, Åse\nCy Berg", ROSTER)["pupils"]
    assert [tuple(pupil.values()) for pupil in edited] == [
        (1, "Åse Lie"),
        (3, "Cy"),
        (4, "Di"),
        (5, "Cy Berg"),
    ]


@pytest.mark.parametrize("text", ["Bo\n{c2}\nCy\n{c3}", "{c2}\nBo\n{c3}\nCy", "Åse\nBo\n{c2}"])
def test_names_on_lines_of_their_own_raise_no_question_when_they_fit_the_list(text):
    assert not any(row["doubt"] for row in marked(text, roster=ROSTER)["rows"])


def test_whoever_had_the_seat_keeps_the_result():
    listed = [{"seat": 1, "name": "Åse", "left": True}, {"seat": 1, "name": "Zara"}]
    assert named("{c1}", roster=listed) == [(1, "Åse")]
    assert named(f"{{c1}}\nZara {code_for(1, FIRST)}", roster=listed) == [(1, "Zara"), (1, "Åse")]
    assert named("Zara {c1}\n{c1}", roster=listed) == [(1, "Zara"), (1, "Åse")]
    copied = marked("Bo {c1}\nÅse {c1}", roster=ROSTER)["rows"]
    assert [(row["name"], row["disputed"]) for row in copied] == [("Åse Lie", False), ("Bo", True)]
    decided = {CODES["c1"]: {"seat": 1, "name": "Zara"}}
    assert named("{c1}", roster=listed, decided=decided) == [(1, "Zara")]
    assert marked(roster=listed)["missing"] == []


FIRST, NONE = Mark("first"), Mark("unreached")


@pytest.mark.parametrize("sources", [("live:a/1", "live:b/1"), ("live:b/1", "x"), ("y", "x")])
def test_half_a_set_on_each_of_two_tablets_is_one_result(sources):
    halves = code_for(1, FIRST, Mark("missed", "wrong-sum")), code_for(1, NONE, FIRST, FIRST)
    (row,) = marked(received=dict(zip(sources, halves, strict=True)))["rows"]
    assert [(mark["outcome"], mark["kind"]) for mark in row["marks"][:4]] == [
        ("first", ""),
        ("helped", "wrong-sum"),
        ("first", ""),
        ("unreached", ""),
    ]
    assert {row["source"], *row["joined"]} == set(sources) and not row["doubt"]


def test_results_that_overlap_are_joined_only_when_she_says_so():
    received = {"live:a/1": code_for(1, FIRST, FIRST), "live:b/1": code_for(1, FIRST, NONE, FIRST)}
    assert [row["rivals"] for row in marked(received=received)["rows"]] == [
        ["live:b/1"],
        ["live:a/1"],
    ]
    (row,) = marked(received=received, decided={each: {"seat": 1} for each in received})["rows"]
    assert (row["solved"], row["disputed"]) == (3, False)


def test_a_code_from_before_a_pupil_mended_her_seat_is_asked_about():
    handed = {"received": {"moved:a/1": CODES["c1"]}, "decided": {"moved:a/1": {"removed": True}}}
    (row,) = marked("{c1}", **handed)["rows"]
    assert row["disputed"] and "moved" in row["doubt"]


def test_names_stay_text_in_a_spreadsheet():
    table = {
        "name": "5/B: [sums]?",
        "rows": [["Name", "Solved"], ["=SUM(A1)", 3], ['@Bo "B", Lie\x07', 0]],
    }
    read = list(csv.reader(io.StringIO(tables.as_csv(table).decode("utf-8-sig"))))
    assert [row[0] for row in read] == ["Name", "'=SUM(A1)", '\'@Bo "B", Lie\x07']
    first, second = openpyxl.load_workbook(io.BytesIO(workbooks.as_xlsx([table, table])))
    assert [(cell.value, cell.data_type) for cell in second[2]] == [("=SUM(A1)", "s"), (3, "n")]
    assert first["A3"].value == '@Bo "B", Lie'
