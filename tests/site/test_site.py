import io
import json
import os
import subprocess
import sys
import tarfile
import zipfile

import pytest

from casino_tutor.site import build, pyodide, sources, wheel


@pytest.mark.slow
def test_pyodide_without_npm_is_checked_and_used_untrimmed(tmp_path, monkeypatch):
    stock, archive = pyodide.stock(), tmp_path / "release.tar"
    monkeypatch.setenv("CASINO_TUTOR_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(pyodide, "RELEASE_URL", archive.as_uri())
    with tarfile.open(archive, "w") as tar:
        tar.addfile(tarfile.TarInfo("pyodide/pyodide.mjs"), io.BytesIO())
    with pytest.raises(pyodide.Unavailable, match="expected hash"):
        pyodide.pack(tmp_path / "out", "en")
    with tarfile.open(archive, "w") as tar:
        tar.add(stock, "pyodide")
    pyodide.pack(tmp_path / "out", "en")
    assert {"casino_tutor/protocol/__init__.py", "argparse.py"} <= set(
        zipfile.ZipFile(tmp_path / "out" / "python.zip").namelist()
    )


@pytest.mark.slow
def test_the_sites_wheel_installs_and_builds_the_book_from_any_folder(tmp_path):
    """Also without Pyodide: the lessons are built, and the build says what will not work."""
    site, target = build.build(), tmp_path / "installed"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-index", "--target"]
    subprocess.run([*pip, target, site / "_static" / wheel.NAME], check=True)
    fetcher = target / "casino_tutor" / "site" / "pyodide.py"
    fetcher.write_text(
        fetcher.read_text("utf-8").replace("https://github.com", tmp_path.as_uri()), "utf-8"
    )
    environment = os.environ | {
        "PYTHONPATH": str(target),
        "CASINO_TUTOR_CACHE": str(tmp_path / "cache"),
        "PATH": str(tmp_path),
    }
    command = [sys.executable, "-m", "casino_tutor.cli", "build", "--out", "out"]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    warnings = [
        line
        for line in (run.stdout + run.stderr).splitlines()
        if "WARNING" in line or "ERROR" in line
    ]
    assert len(warnings) == 1 and "these pages will not" in warnings[0]
    for chapter in sources.notebooks():
        copy = tmp_path / "out" / chapter.relative_to(sources.ROOT)
        assert wheel.NAME in json.loads(copy.read_text("utf-8"))["cells"][0]["source"]
    assert 'id="recording-0"' in (tmp_path / "out" / "book" / "index.html").read_text("utf-8")
