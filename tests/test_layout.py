"""One name means one thing, and the checks on imports can fail."""

import json
import re
import shutil
import subprocess
import sys
from collections import defaultdict

import pytest

from casino_tutor.site import sources

CODE = [path for path in sources.files_in(sources.PACKAGE) if "dist" not in path.parts]


@pytest.mark.parametrize(
    ("suffixes", "pattern"),
    [
        ((".py",), r"^(?:class ([A-Z]\w+)|([A-Z][a-z]\w+) = (?!TypeVar))"),
        ((".ts", ".tsx"), r"^(?:export )?(?:interface|type|class|function|const) ([A-Z][a-z]\w+)"),
    ],
)
def test_no_two_types_or_components_share_a_name(suffixes, pattern):
    homes = defaultdict(list)
    for path in (path for path in CODE if path.suffix in suffixes):
        for found in re.finditer(pattern, path.read_text("utf-8"), re.MULTILINE):
            homes[found[found.lastindex]].append(path.name)
    assert len(homes) > 150
    assert {name: files for name, files in homes.items() if files[1:]} == {}


def test_the_docs_and_comments_name_only_files_that_exist():
    tracked = [
        *CODE,
        *sources.files_in(sources.ROOT / "tests"),
        *sources.files_in(sources.ROOT / "benchmarks"),
    ]
    known = " ".join(f"{path.as_posix()} " for path in tracked)
    texts = [
        *sources.ROOT.glob("docs/*.md"),
        *(path for path in CODE if path.suffix in (".py", ".ts", ".tsx")),
    ]
    named = {
        name
        for path in texts
        for name in re.findall(
            r"(?<![\w/.-])(?:[a-z_]+/)+[\w.-]+\.(?:py|tsx?|tsv)\b", path.read_text("utf-8")
        )
    }
    assert len(named) > 20 and [name for name in sorted(named) if f"/{name} " not in known] == []


@pytest.mark.slow
def test_a_circle_between_text_and_the_engine_fails_lint(tmp_path):
    shutil.copytree(sources.PACKAGE, tmp_path / "casino_tutor")
    shutil.copy(sources.ROOT / "pyproject.toml", tmp_path)
    only_for_types = (
        "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from ..engine import Card\n"
    )
    (tmp_path / "casino_tutor" / "text" / "circle.py").write_text(only_for_types)
    lint = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    run = subprocess.run([sys.executable, "-c", lint], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode and "casino_tutor.text.circle -> casino_tutor.engine" in run.stdout


def test_an_import_against_the_browsers_layers_fails_lint(tmp_path):
    wrong = {"formats": "platform", "learner": "sessions", "sessions": "table", "play": "practice"}
    for folder, other in {**wrong, "table": "sessions"}.items():
        code = f'import type {{ Thing }} from "../{other}/thing";\n\nexport type Mine = Thing;\n'
        sources.write(tmp_path / "casino_tutor" / "web" / folder / "mine.ts", code)
    shutil.copy(sources.ROOT / "biome.json", tmp_path)
    biome = shutil.which("biome", path=sources.ROOT / "node_modules" / ".bin")
    run = subprocess.run(
        [biome, "lint", "--reporter=gitlab"], cwd=tmp_path, capture_output=True, text=True
    )
    refused = [
        each["location"]["path"]
        for each in json.loads(run.stdout)
        if "Restricted" in each["check_name"]
    ]
    assert sorted(path.split("/")[-2] for path in refused) == sorted(wrong)
