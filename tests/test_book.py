import doctest
import json
import os
import re
import shutil
import subprocess
import sys

import nbformat
import pytest

from casino_tutor.site import notebooks, recording, sources
from casino_tutor.site.catalogue import boards_of
from casino_tutor.widgets import (
    Board,
    ClaimError,
    example,
    legal_or_not,
    puzzle,
    score_pile,
    whole_round,
)
from tests import pseudo


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "chapter"),
    [
        ("BIG_CASINO: 16", "BIG_CASINO: 15", "values"),
        ("big_casino_points: int = 2", "big_casino_points: int = 3", "scoring"),
    ],
)
def test_nbval_fails_when_a_rule_changes(old, new, chapter, tmp_path):
    shutil.copytree(sources.PACKAGE, tmp_path / "casino_tutor")
    notebook = shutil.copy(sources.ROOT / "book" / "norwegian" / f"{chapter}.ipynb", tmp_path)
    rules = tmp_path / "casino_tutor" / "engine" / "rules.py"
    assert old in rules.read_text("utf-8")
    rules.write_text(rules.read_text("utf-8").replace(old, new), "utf-8")
    command = [sys.executable, "-m", "pytest", "-p", "tests.one_kernel", "--nbval", notebook]
    run = subprocess.run(
        command,
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, sources.ROOT)))},
        capture_output=True,
        text=True,
    )
    # A claim fails as well as a stored output, so refreshing the outputs could not hide it.
    assert run.returncode == 1 and "ClaimError" in run.stdout


def test_a_chapter_is_not_helped_by_the_one_before_it(tmp_path):
    chapters = {
        "a": ["import casino_tutor\nknown = casino_tutor.set_language('nb')"],
        "b": ["from casino_tutor import text\nassert text.current_language() == 'en'", "known"],
    }
    for name, cells in chapters.items():
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
        nbformat.write(notebook, tmp_path / f"{name}.ipynb")
    command = [sys.executable, "-m", "pytest", "-p", "tests.one_kernel", "--nbval", tmp_path]
    said = subprocess.run(command, cwd=sources.ROOT, capture_output=True, text=True).stdout
    assert "1 failed, 2 passed" in said and "NameError" in said


@pytest.mark.parametrize(
    ("claim", "found"),
    [
        (lambda: example("9H", "9S", "9H takes 9S", refused="wrong-sum"), "finds it legal"),
        (lambda: example("9H", "8S", "9H takes 8S"), "8♠ is worth 8, and your card takes 9"),
        (lambda: example("8H", "9S", "9H takes 9S"), "9♥ is not in your hand"),
        (lambda: example("9H", "9S", "9H takes 9S", cards=3), "counts 2"),
        (lambda: example("9H", "9S 2C", "9H takes 9S", sweep=True), "cards left on the table"),
        (lambda: puzzle("9H 9C", "9S", "capture", solutions=["9H takes 9S"]), "9C takes 9S"),
        (lambda: puzzle("9C", "9S", "capture", solutions=["9H takes 9S"]), "finds [9C takes 9S]"),
        (lambda: puzzle("8C", "9S", "capture", guide=True), "no legal move"),
        (lambda: puzzle("8C", "9S", "every-capture"), "captures"),
        (lambda: legal_or_not("8H", "9S", "9H takes 9S", refused=""), "not in your hand"),
        (lambda: whole_round(314, "AS trails", totals=[7, 3]), "A♠ is not in your hand"),
        (lambda: score_pile("AS 3H", expect=2), "counts 1"),
    ],
)
def test_a_false_claim_says_what_the_engine_found(claim, found):
    with pytest.raises(ClaimError, match=re.escape(found)):
        claim()


def test_a_board_shows_its_puzzle_as_released_programs_read_it():
    board = puzzle("9H 2C", "9S", "sweep", title="Nine", rules="royal")
    assert board.exercise == {
        "goal": "sweep",
        "hand": "9H 2C",
        "table": "9S",
        "rules": "royal",
        "title": "Nine",
    }
    assert (board.task.rules.target, board.task.goal.name) == (21, "sweep")
    assert Board(board.exercise).exercise == board.exercise


def test_the_catalogue_does_not_depend_on_a_boards_html(tmp_path):
    notebook = json.loads((sources.ROOT / "book" / "index.ipynb").read_text("utf-8"))
    for output in (output for cell in notebook["cells"] for output in cell.get("outputs", [])):
        del output["data"]["text/html"]
    (tmp_path / "index.ipynb").write_text(json.dumps(notebook))
    assert [board["id"] for board in boards_of(tmp_path / "index.ipynb")] == ["front-1"]


def test_refreshing_changes_nothing(tmp_path):
    original = sources.ROOT / "book" / "index.ipynb"
    notebooks.refresh(copy := tmp_path / shutil.copy(original, tmp_path))
    assert copy.read_bytes() == original.read_bytes()


def test_every_notebook_is_in_the_book_and_no_cell_escapes_nbval():
    found = [path for path in sources.files_in(sources.ROOT / "book") if path.suffix == ".ipynb"]
    assert sorted(sources.notebooks()) == found
    for path in found:
        assert "nbval" not in json.dumps(json.loads(path.read_text("utf-8"))["cells"]).lower()


def test_a_chapter_with_cleared_outputs_fails_the_build_and_says_the_cure(tmp_path):
    pseudo.copy_of_the_project(tmp_path)
    chapter = tmp_path / "book" / "norwegian" / "sweeps.ipynb"
    notebook = json.loads(chapter.read_text("utf-8"))
    for cell in (cell for cell in notebook["cells"] if cell["cell_type"] == "code"):
        cell.update(outputs=[], execution_count=None)
    chapter.write_text(json.dumps(notebook), "utf-8")
    command = [sys.executable, "-m", "casino_tutor.cli", "build"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode and "Traceback" not in run.stderr
    assert "book/norwegian/sweeps.ipynb" in run.stderr and "make refresh" in run.stderr


def test_oversized_recordings_fail_the_build():
    with pytest.raises(recording.RecordingError, match="limit"):
        recording.check_size("page", [os.urandom(130_000).hex()])


@pytest.mark.parametrize("name", ["README.md", "docs/api.md"])
def test_the_examples_in_the_docs_run(name):
    text = (sources.ROOT / name).read_text("utf-8").replace("```", "")
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    )
    assert result.attempted and not result.failed
