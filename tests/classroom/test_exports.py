"""Class lists and results in the layouts that schools' systems write."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casino_tutor import NotationError
from casino_tutor.classroom import files, sheets, workbooks
from casino_tutor.classroom.code_finder import CodeFinder
from casino_tutor.classroom.code_tables import read_codes
from casino_tutor.classroom.roster import read_list, roster
from casino_tutor.cli import main
from tests.classroom.test_marking import CODES, SET, named

BOTH = [(1, "Åse Lie"), (2, "Bo Dahl")]
RESULTS = {
    "a quiz form": """"Timestamp","Username","Total score","Name","Name [Score]","Code","Code [Score]"
"2027/01/05 9:00:02 AM GMT+1","a@school.example","0.00 / 0","Åse Lie","-- / 0","{c1}","-- / 0"
"2027/01/05 9:01:02 AM GMT+1","b@school.example","0.00 / 0","Bo Dahl","-- / 0","{c2}","-- / 0"
""",
    "a quiz with numbered answers": """Last name,First name,Email address,State,Time taken,Response 1
Lie,Åse,a@school.example,Finished,2 mins,{c1}
Dahl,Bo,b@school.example,In progress,1 min,{c2}""",
    "an anonymous form": """ID;Start time;Email;Name;Hva heter du?;Koden din
1;1/5/27 9:00:02;anonym;anonym;Åse Lie;{c1}
2;1/5/27 9:01:02;anonym;anonym;Bo Dahl;{c2}""",
    "a course's grades": """Student,ID,Section,Section id,Hand-in
"Lie, Åse",5012,Maths 5B,77,{c1}
"Dahl, Bo",5013,Maths 5B,77,{c2}""",
    "a title, and an empty last cell": """Uke 2\t\t\t\t
Start\tSlutt\tNavn\tKode\tKommentar
5. jan kl. 09:00\t5. jan kl. 09:03\tÅse Lie\t{c1}\tsecret remark
5. jan kl. 09:00\t5. jan kl. 09:04\tBo Dahl\t{c2}""",
    "a remark on two lines": """Time,Mail,Remark,Name,Score,Code
9:00,a@school.example,"secret
remark",Åse Lie,1,{c1}
9:01,b@school.example,,Bo Dahl,2,{c2}""",
    "no headings": """2027-01-05 09:00,a@school.example,Åse Lie,5B,{c1}
2027-01-05 09:01,b@school.example,Bo Dahl,5B,{c2}""",
    "two exports": """Name,Email,Code
Åse Lie,a@school.example,{c1}
Kode;E-post;Fornavn;Etternavn
{c2};b@school.example;Bo;Dahl""",
}


def read(text, *pointed):
    return read_codes([{"name": "", "text": text.format(**CODES)}], CodeFinder(SET), pointed)


@pytest.mark.parametrize("text", RESULTS.values(), ids=RESULTS)
def test_an_export_gives_its_names_and_only_names_and_codes_are_kept(text):
    found = read(text)
    (kept,) = (page["text"] for page in found["kept"])
    assert found["asks"] and all(table["is_sure"] for table in found["tables"])
    assert named(kept) == BOTH
    assert not any(private in kept for private in ("@", "secret", "9:0", "501", "Finished"))
    again = read(kept)
    assert not again["asks"] and again["kept"][0]["text"] == kept


def test_a_workbook_whose_last_cell_is_empty():
    rows = [line.split("\t") for line in RESULTS["a title, and an empty last cell"].splitlines()]
    rows = [[cell.format(**CODES) for cell in row] for row in rows]
    assert named("", files=files.pages(workbooks.as_xlsx([{"name": "", "rows": rows}]))) == BOTH


UNSURE = "Horodateur,Prénom,Couleur,Réponse\n1,Åse Lie,Bleu,{c1}\n2,Bo Dahl,Vert,{c2}"


def test_where_the_columns_are_unclear_she_points():
    (table,) = read(UNSURE)["tables"]
    assert not table["is_sure"] and table["pointed"]["roles"][3] == "code"
    assert named(UNSURE) == [(1, ""), (2, "")]
    found = read(UNSURE, {"roles": ["", "", "name", "code"], "left_out": [3]})
    assert named(found["kept"][0]["text"]) == [(1, "Bleu")]
    assert [row["name"] for row in found["tables"][0]["rows"]] == ["Bleu", "Vert"]


def test_a_code_under_the_wrong_question_and_a_second_code_are_not_lost():
    text = "Name,Mail,Code,Again\n{c1},a@b.example,oops,\nBo,b@b.example,{c2},{c3}\nDi,,{c4},"
    assert named(read(text)["kept"][0]["text"]) == [(1, ""), (2, "Bo"), (3, "Bo"), (4, "Di")]


@pytest.mark.parametrize(
    "text",
    [
        "Fornavn;Etternavn\nÅse;Lie\nBo;Dahl",
        "First name\tLast name\nÅse\tLie\nBo\tDahl",
        "Klasse 5B\n\nEtternavn;Fornavn;Født;E-post\nLie;Åse;01.02.2016;a@b.example\nDahl;Bo;;",
        'Student,ID,Login ID,Section\n,,,\n  Points Possible,,,\n"Lie, Åse",501,al,5B\n"Dahl, Bo",502,bd,5B\n'
        '"Student, Test",9,x,5B',
        "Pupils in 5B\nÅse Lie\nBo Dahl",
        "Elever\nÅse Lie\nBo Dahl",
        "Lie, Åse\nDahl, Bo",
        "Nr;Navn;Foresatt\n2;Bo Dahl;Kari Dahl\n1;Åse Lie;Per Lie",
        "Åse Lie,a@b.example\nBo Dahl,b@b.example",
        "sep=;\nÅse;Lie\nBo;Dahl",
        "Last Name,First Name,Email,Sums\nDate,,,3 Nov\nPoints,,,6\nLie,Åse,a@b.example,5\nDahl,Bo,b@b.example,6",
        "Elever i 5B høsten 2026\nJenter\n- Åse Lie\nGutter\n- Bo Dahl\nAntall elever: 2",
        "Åse Lie <a@b.example>\nBo Dahl b@b.example",
        "Åse Lie\t10\nBo Dahl\t9",
        "Name,Action,Mail\nÅse Lie,Joined,a@b.example\nBo Dahl,Joined,b@b.example\nÅse Lie,Left,a@b.example",
        'Name\n"Åse Lie\nBo Dahl',
    ],
)  # fmt: skip
def test_a_class_list_from_a_schools_system(text):
    assert [(pupil["seat"], pupil["name"]) for pupil in roster(text)["pupils"]] == BOTH
    assert read_list(text)["table"]["is_sure"]


def test_a_plain_list_needs_no_preview_and_any_row_can_be_taken_after_all():
    assert read_list("1 Åse Lie\n2\n3. Bo")["is_plain"]
    pointed = {"roles": ["name"], "left_out": []}
    assert [pupil["name"] for pupil in roster("Test\nBo", [], pointed)["pupils"]] == ["Test", "Bo"]
    assert not read_list("Åse, Bo, Cy")["is_plain"] and len(roster("Åse, Bo, Cy")["pupils"]) == 3
    with pytest.raises(NotationError, match="No pupil"):
        roster("a@b.example")


def test_a_message_is_neither_kept_nor_taken_for_a_name():
    found = read("Åse, here is my code {c1}\nMum rang, Bo has a cold\nBo {c2}")
    (kept,) = (page["text"] for page in found["kept"])
    assert found["asks"] and kept.split() == ["Åse,", CODES["c1"], "Bo", CODES["c2"]]


def mark(tmp_path, capsys, codes, *options, listed=None):
    (file := tmp_path / "codes.csv").write_text(codes.format(**CODES), "utf-8")
    if listed:
        (tmp_path / "5b.csv").write_text(listed, "utf-8")
        options += ("--class", str(tmp_path / "5b.csv"))
    status = main(["mark", "--set", str(SET), str(file), "--json", *options])
    out, err = capsys.readouterr()
    return err if status else [(row["seat"], row["name"]) for row in json.loads(out)["rows"]]


def test_the_command_refuses_with_the_choices_until_a_column_is_named(tmp_path, capsys):
    assert "B  “Prénom”  Åse Lie\n  C  “Couleur”  Bleu" in mark(tmp_path, capsys, UNSURE)
    for column in ("prénom", "B", "2"):
        assert mark(tmp_path, capsys, UNSURE, "--name-column", column, "--code-column", "D") == BOTH
    assert mark(tmp_path, capsys, UNSURE, "--name-column", "B,C")[0] == (1, "Åse Lie Bleu")
    assert "no column “Nom”" in mark(tmp_path, capsys, UNSURE, "--name-column", "Nom")
    assert "not a table" in mark(tmp_path, capsys, "{c1}", "--code-column", "A")


def test_the_command_takes_a_class_list(tmp_path, capsys):
    assert (
        mark(tmp_path, capsys, "{c1}\n{c2}", listed="Fornavn;Etternavn\nÅse;Lie\nBo;Dahl") == BOTH
    )
    unclear = "Nom,Ville,Âge\nÅse Lie,Oslo,10\nBo Dahl,Bodø,11"
    assert "5b.csv" in mark(tmp_path, capsys, "{c1}\n{c2}", listed=unclear)
    assert mark(tmp_path, capsys, "{c1}\n{c2}", "--name-column", "Nom", listed=unclear) == BOTH


@pytest.mark.parametrize("closing", ["", '"'])
def test_a_stray_quote_joins_no_rows_but_a_title_may_have_two_lines(closing):
    text = f'title,hand,table,goal\n"One,9H,9S,sweep\nTwo,8H,8S,sweep\nThree{closing},7H,7S,sweep\n'
    text += '"Four,\nlong",6H,6S,sweep\n' * bool(closing)
    rows = sheets.read([{"name": "", "text": text}])["rows"]
    assert [row["cells"]["hand"] for row in rows] == ["9H", "8H", "7H", *["6H"] * bool(closing)]


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf", b"\xff\xfe\r\0\n\0", workbooks.as_xlsx([])])
def test_an_empty_file_is_called_empty(data, caplog):
    with pytest.raises(NotationError, match="is empty"):
        files.pages(data)
    assert not caplog.records


CELLS = [
    "",
    "Åse",
    "Bo Dahl",
    "Name",
    "Code",
    "Seat",
    "Last name",
    "7",
    "a@b.example",
    "9:05",
    "5B",
]
ROWS = st.lists(st.sampled_from([*CELLS, "{c1}", "{c2}", "{c3}", '"', '"x\ny"']), max_size=5)


@settings(max_examples=200)
@given(st.lists(st.tuples(st.sampled_from(",,,;\t"), ROWS), max_size=6))
def test_cutting_any_text_down_keeps_every_code_and_no_address(rows):
    text = "\n".join(delimiter.join(cells) for delimiter, cells in rows)
    (kept,) = (page["text"] for page in read(text)["kept"])
    assert "@" not in kept
    assert {seat for seat, _name in named(kept)} == {n for n in (1, 2, 3) if f"{{c{n}}}" in text}
    with suppress(NotationError):
        assert all(pupil["name"] for pupil in roster(text)["pupils"])
