import json
import socket

import pytest

from casino_tutor.cli import main
from tests.samples import STORED, sample

POSITION = ["--hand", "9H 2C", "--table", "9S 6D 4C"]


@pytest.mark.parametrize(
    ("move", "status"), [("9H takes 9S", 0), ("9H takes 6D 4C", 1), ("9X trails", 2), ("dance", 2)]
)
def test_check_exit_status(move, status, capsys):
    assert main(["check", *POSITION, "--json", move]) == status
    assert json.loads(capsys.readouterr().out).get("legal") == {0: True, 1: False}.get(status)


def test_moves(capsys):
    assert main(["moves", *POSITION]) == 0
    assert sorted(capsys.readouterr().out.splitlines()) == [
        "2C trails",
        "9H doubles 9S",
        "9H takes 9S",
        "9H trails",
    ]


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--generate", "3", "--theme", "steals", "--level", "2"],
        ["--file", "tests/fixtures/puzzles.csv"],
    ],
)
def test_puzzles_as_json(options, capsys):
    assert main(["puzzles", "--json", *options]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert len(listed) >= 3
    assert all(
        {"id", "title", "theme", "level", "rules", "hand", "table", "goal", "solutions"} <= set(p)
        for p in listed
    )


def test_marking_a_file(capsys, tmp_path):
    text = f'"2026/12/01 9:14:03 AM GMT+1","Åse","{STORED["code"]}"\r\nBo\r\n'
    (file := tmp_path / "codes.csv").write_bytes(text.encode("cp1252"))
    arguments = [
        "mark",
        "--set",
        f"https://school.example/work.html#{STORED['sets']['book']}",
        str(file),
    ]
    assert main([*arguments, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    (row,) = printed["rows"]
    assert (list(row), row["seat"], row["name"]) == (["seat", "name", "marks"], 28, "Åse")
    assert [mark["outcome"] for mark in row["marks"]] == ["first", "helped", "missed"]
    assert printed["notes"] == ["Line 2 (Bo): No code found."]
    assert main(arguments) == 0
    assert capsys.readouterr().out.startswith("28\tÅse\t2/3\tfirst try\tafter hints · ")


def test_bad_input_gets_one_sentence(capsys, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, words in [
            (["serve", "--port", str(taken.getsockname()[1])], "is busy"),
            (["serve", "--data", str(tmp_path)], "needs --classroom"),
            (["mark", "--set", "v=1&title=x", str(tmp_path / "notes.txt")], "damaged"),
            (["build", "--out", str(tmp_path)], "other files"),
            (["puzzles", "--file", str(tmp_path / "none.csv")], "none.csv"),
            (
                ["puzzles", "--generate", "1", "--theme", "doubles", "--rules", "royal"],
                "no doubling",
            ),
            (
                ["moves", "--hand", "9H", "--rules", "partnership", "--players", "2"],
                "for 4 players",
            ),
        ]:
            assert main(arguments) == 2
            error = capsys.readouterr().err
            assert words in error and error.count("\n") == 1


def test_new_puzzles_are_the_sites_unless_the_first_generator_is_asked_for(capsys):
    def generated(*options):
        assert main(["puzzles", "--generate", "1", "--json", *options]) == 0
        return json.loads(capsys.readouterr().out)[0]["id"]

    assert generated("--level", "4") == sample("generator-v2")["sums 4"]
    assert generated("--gen", "1") == sample("generator-v1")["sums 1 norwegian"]["id"]
