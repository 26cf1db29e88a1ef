"""What gets installed: the lock, a release's version, and the workflows that use them."""

import os
import subprocess
import tomllib

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.version import Version

from casino_tutor.site import sources, version

PROJECT = tomllib.loads((sources.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]


def locked(name):
    lines = (sources.ROOT / name).read_text("utf-8").splitlines()
    return {Requirement(line) for line in lines if not line.startswith(("#", "-e ."))}


@pytest.mark.parametrize(
    ("lock", "extras"), [("requirements.txt", ["book"]), ("requirements-dev.txt", EXTRAS)]
)
def test_the_lock_pins_what_the_project_asks_for(lock, extras):
    pins = [(each.name, *each.specifier) for each in locked(lock)]
    assert {pin.operator for _, pin in pins} == {"=="}
    for line in PROJECT["dependencies"] + [line for extra in extras for line in EXTRAS[extra]]:
        wanted = Requirement(line)
        found = [pin.version for name, pin in pins if name == wanted.name]
        assert found and all(map(wanted.specifier.contains, found)), f"{line}: run make lock"


def test_the_two_locks_agree():
    def pins(name):
        return {(each.name, each.specifier) for each in locked(name)}

    assert pins("requirements.txt") <= pins("requirements-dev.txt")


def test_every_change_gets_a_later_version(tmp_path):
    def edit(at):
        (chapter := tmp_path / "book" / "på.md").write_text(str(at))
        os.utime(chapter, (at, at))

    def git(*arguments, at=0):
        author = [
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.org",
            "-c",
            "commit.gpgsign=false",
        ]
        dated = os.environ | {"GIT_COMMITTER_DATE": f"@{at} +0100"}
        subprocess.run(
            ["git", *author, *arguments], cwd=tmp_path, env=dated, check=True, capture_output=True
        )

    (tmp_path / "book").mkdir()
    midnight, seen = 1_798_761_600, ["0.1.0"]
    for step in (
        lambda: edit(midnight - 1),  # a download, with no history
        lambda: [git("init"), git("add", "."), git("commit", "-m", "One", at=midnight + 5)],
        lambda: edit(midnight + 3600),
        lambda: git("commit", "-am", "Two", at=midnight + 36_000),
    ):
        step()
        seen.append(version.of_checkout(tmp_path))
    assert seen[1:] == ["2026.12.31.235959", "2027.1.1.5", "2027.1.1.10000", "2027.1.1.100000"]
    assert sorted(seen, key=Version) == seen
    os.utime(tmp_path / "book" / "på.md")  # as a new clone does
    assert version.of_checkout(tmp_path) == seen[-1]


def test_nothing_is_published_unproved():
    jobs = yaml.safe_load((sources.ROOT / ".github/workflows/pages.yml").read_text("utf-8"))["jobs"]
    steps = [
        step.get("run") or step["uses"].split("@")[0]
        for step in jobs[jobs["publish"]["needs"]]["steps"]
    ]
    assert steps.index("pytest --nbval book") < steps.index("actions/upload-pages-artifact")
