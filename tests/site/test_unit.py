import json
from zipfile import ZipFile

import pytest

from casino_tutor import cli
from casino_tutor.formats.sets import Assignment
from casino_tutor.site import build, contents, sources, unit
from casino_tutor.site.catalogue import book_puzzles
from tests.samples import FIXTURES

WEEKS = unit.weeks(sources.ROOT)


def test_the_unit_that_links_name_is_frozen():
    assert json.loads((FIXTURES / "unit-1.json").read_text("utf-8")) == WEEKS


def test_it_has_nine_lessons_between_two_checks_whose_puzzles_no_lesson_has():
    before, *lessons, after = (Assignment.parse(link) for week in WEEKS for link in week["lessons"])
    taught = [each for lesson in lessons for each in lesson.book]
    assert [lesson.title[0] for lesson in lessons] == list(
        "123456789"
    ) and before.book == after.book
    assert len({*taught, *before.book}) == len(taught) + before.size
    assert {*taught, *before.book} <= {puzzle["id"] for puzzle in book_puzzles()}


def test_a_teacher_has_six_pages():
    (part,) = (part for part in contents.parts(sources.ROOT) if part.caption == "For teachers")
    assert len(part.pages) == 6


@pytest.fixture
def small_site(tmp_path, monkeypatch):
    for name in ("index.html", "nb/book/join.html", ".buildinfo"):
        (path := tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(name)
    monkeypatch.setattr(build, "build", lambda: tmp_path / "site")


def test_a_zip_has_the_site_at_its_top_and_replaces_an_earlier_one(small_site, tmp_path):
    file = tmp_path / "new folder" / "book.zip"
    assert [cli.main(["build", "--zip", str(file)]) for _time in range(2)] == [0, 0]
    assert ZipFile(file).namelist() == ["index.html", "nb/book/join.html"]
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize("name", ["site", "site/book.zip", "site/index.html/book.zip"])
def test_a_zip_that_cannot_be_written_is_named(name, small_site, tmp_path, capsys):
    assert cli.main(["build", "--zip", str(tmp_path / name)]) == 2
    assert str(tmp_path / "site") in capsys.readouterr().err
