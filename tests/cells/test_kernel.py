import json
import subprocess
import zipfile
from pathlib import Path

import pytest

from casino_tutor.cells import Kernel, outputs
from casino_tutor.site import build, pyodide, sources


@pytest.fixture
def run():
    said, cells = [], iter(range(1, 99))
    kernel = Kernel(lambda news: said.append(json.loads(news)), "en", {"__name__": "__main__"})

    def run_cell(code, quiet=False):
        said.clear()
        kernel.do(json.dumps({"kind": "run", "cell": next(cells), "code": code, "quiet": quiet}))
        assert said.pop() == {"kind": "done", "reply": None}
        return list(said)

    return run_cell


def test_cells_share_names_and_a_quiet_run_skips_the_last_expression(run):
    assert run("a = 6\n1 / 0", quiet=True) == run("a;") == run("") == []
    assert "".join(each["text"] for each in run("print(a, end=' ')\n'b' * 2")) == "6 'bb'\n"


@pytest.mark.parametrize(
    ("code", "text", "line"),
    [
        ("a = 1\nb = )", "Line 2: b = )\nSyntaxError: unmatched ')'", 2),
        ("\nhalf(None)", "Line 2: half(None)\nCell 1, line 2: return n / 2\nTypeError: ", 2),
        ("def f(): f()\nf()", "Line 2: f()\nLine 1: def f(): f()\nRecursionError", 1),
        ("import sys\nsys.exit(4)", "Line 2: sys.exit(4)\nSystemExit: 4", 2),
        ("input()", "Line 1: input()\nEOFError: A page cannot ask for input", 1),
        ("raise ValueError('x' * 10**6)", "Line 1: raise", 1),
        (
            "from casino_tutor import tournament\ntournament({'a': half, 'b': 'greedy'})",
            "Line 2: tournament({'a': half, 'b': 'greedy'})\nCell 1, line 2: return n / 2\nPlayerError: ",
            2,
        ),
    ],
)
def test_an_error_shows_only_the_readers_lines(run, code, text, line):
    run("def half(n):\n    return n / 2")
    error = run(code)[-1]
    assert error["text"].startswith(text) and error["line"] == line
    assert len(error["text"]) < 2000 and "casino_tutor/" not in error["text"]


@pytest.mark.parametrize(
    "code",
    [
        "for n in range(10**5): print(n)",
        "'x' * 10**7",
        "from casino_tutor import Round\nfor n in range(99): display(Round.deal())",
        "from casino_tutor.widgets import table\ntable(['a'], [[n] for n in range(10**4)], 'b')",
    ],
)
def test_huge_output_is_cut_once_and_the_next_run_is_whole(run, code):
    said = run(code)
    assert [each["kind"] for each in said].count("cut") == 1 and len(json.dumps(said)) < 100_000
    assert len(said) <= 2 * outputs.MAX_LINES + 2
    assert run("1") == [{"kind": "text", "text": "1\n"}]


def test_only_the_books_own_types_are_more_than_text(run):
    run(
        "from casino_tutor import *\nfrom casino_tutor.widgets import *\nfrom casino_tutor.widgets.figures import *"
    )
    kinds = {
        "Position.parse('9H')": "picture", "rule('capture')": "picture", "habit_plot('trail-low')": "picture",
        "explore('9H')": "board", "Play()": "game", "'<b>'": "text", "Printed('<b>', 'b')": "text",
        "type('Mine', (), {'_repr_html_': lambda self: '<b>'})()": "text",
        "type('Mine', (Position,), {'_repr_html_': lambda self: '<b>'})(*Position.parse('9H'))": "text",
    }  # fmt: skip
    assert {code: run(code)[0]["kind"] for code in kinds} == kinds


def test_a_tournament_tells_its_progress_and_who_is_thinking(run):
    said = run(
        "from casino_tutor import tournament\ntournament({'a': 'beginner', 'b': 'greedy'}, games=2)"
    )
    assert [each["done"] for each in said if each["kind"] == "progress"] == [0, 1, 2]
    assert {each["name"] for each in said if each["kind"] == "thinking"} == {"a", "b", ""}


def stored_text(cell):
    return "".join(
        "".join(output["text"])
        if "text" in output
        else "".join(output["data"]["text/plain"]) + "\n"
        for output in cell["outputs"]
    )


@pytest.mark.slow
def test_in_pyodide_every_cell_gives_its_nbval_output_and_the_standard_library_imports():
    chapters = {
        path.relative_to(sources.ROOT).as_posix(): [
            ("".join(cell["source"]), stored_text(cell))
            for cell in json.loads(path.read_bytes())["cells"]
            if cell["cell_type"] == "code"
        ]
        for path in sources.notebooks()
    }
    names = (
        "fractions statistics decimal dataclasses sqlite3 csv unittest doctest timeit heapq pydoc"
    )
    source = "print(inspect.getsource(casino_tutor.Round.deal).split()[2], bool(casino_tutor.View.__doc__))"
    chapters["library"] = [
        (f"import casino_tutor, inspect, {', '.join(names.split())}\n{source}", "deal( True\n")
    ]
    (library,) = build.build().glob(f"_static/casino/*/pyodide/{pyodide.CELLS_ZIP}")
    codes = {name: [code for code, _text in cells] for name, cells in chapters.items()}
    command = ["node", Path(__file__).with_name("in-pyodide.mjs"), pyodide.stock(), library]
    ran = subprocess.run(
        command, input=json.dumps(codes), capture_output=True, text=True, check=True
    )
    found = json.loads(ran.stdout)
    assert sum(map(len, codes.values())) > 450
    for name, cells in chapters.items():
        assert found[name] == [text for _code, text in cells], name


@pytest.mark.slow
def test_readers_get_every_module_that_pyodide_has():
    def modules(path):
        return {name.removesuffix("c") for name in zipfile.ZipFile(path).namelist()}

    (ours,) = build.build().glob(f"_static/casino/*/pyodide/{pyodide.CELLS_ZIP}")
    assert modules(ours) > modules(pyodide.stock() / "python_stdlib.zip")
