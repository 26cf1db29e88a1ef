import io
import json
import os
import re
import subprocess
import sys
import tarfile
import urllib.request
import zipfile
from importlib import metadata

import pytest

from casino_tutor.site import build, pyodide, sources


@pytest.mark.slow
def test_pyodide_without_npm_is_checked_and_used_untrimmed(tmp_path, monkeypatch):
    stock, archive = pyodide.stock(), tmp_path / "release.tar"
    monkeypatch.setenv("CASINO_TUTOR_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(pyodide, "RELEASE_URL", archive.as_uri())
    with tarfile.open(archive, "w") as tar:
        tar.addfile(tarfile.TarInfo("pyodide/pyodide.mjs"), io.BytesIO())
    with pytest.raises(pyodide.Unavailable, match="expected hash"):
        pyodide.files(tmp_path / "kept")
    with tarfile.open(archive, "w") as tar:
        tar.add(stock, "pyodide")
    library = pyodide.files(tmp_path / "kept")[pyodide.LIBRARY]
    names = set(zipfile.ZipFile(io.BytesIO(library)).namelist())
    assert {"casino_tutor/protocol/__init__.py", "argparse.py"} <= names
    assert "openpyxl/__init__.py" not in names


def test_pyodide_is_fetched_with_roots_to_trust_where_python_has_none(tmp_path, monkeypatch):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR", "PATH", "CASINO_TUTOR_CACHE"):
        monkeypatch.setenv(name, str(tmp_path / name))

    def refuse(_address, context, **_options):
        raise OSError(f"{context.cert_store_stats()['x509_ca']} roots, {context.verify_mode.name}")

    monkeypatch.setattr(urllib.request, "urlopen", refuse)
    with pytest.raises(pyodide.Unavailable, match=r"\d{2,} roots, CERT_REQUIRED"):
        pyodide.stock()


def chapters_in(site):
    """Each page's own part, without the wheel's name or the scripts that Jupyter Book adds unused."""
    found = {}
    for page in site.glob("**/book/**/*.html"):
        ((title, main),) = re.findall(
            "(?s)(<title>.*?</title>).*(<main.*</main>|<meta http-equiv.*)", page.read_text("utf-8")
        )
        found[page.relative_to(site)] = (
            title,
            re.sub(r"(?s)casino_tutor-[\d.]+|<script.*?</script>|\s", "", main),
        )
    return found


@pytest.mark.slow
def test_the_sites_wheel_installs_and_builds_the_book_from_any_folder(tmp_path):
    """It needs no Jupyter Book, and gives the pages that `make test` has built with one.

    Without Pyodide, the lessons are built, and the build says what will not work.
    """
    site, target = build.build(), tmp_path / "installed"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-index", "--target"]
    (offered,) = site.glob("_static/*.whl")
    subprocess.run([*pip, target, offered], check=True)
    (installed,) = metadata.distributions(path=[str(target)])
    assert offered.name.split("-")[1] == installed.version != "0.1.0"
    assert [
        each for each in installed.requires if "jupyter-book" in each and "extra" not in each
    ] == []
    (target / "jupyter_book.py").write_text("raise ImportError('This is Jupyter Book 2')")
    fetcher = target / "casino_tutor" / "site" / "pyodide.py"
    fetcher.write_text(
        fetcher.read_text("utf-8").replace("https://github.com", tmp_path.as_uri()), "utf-8"
    )
    environment = os.environ | {
        "PYTHONPATH": str(target),
        "CASINO_TUTOR_CACHE": str(tmp_path / "cache"),
        "PATH": str(tmp_path),
    }
    (tmp_path / "nb").mkdir()  # docutils would import a folder of this name as the language
    command = [sys.executable, "-m", "casino_tutor.cli", "build", "--out", "out"]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    warnings = [
        line
        for line in (run.stdout + run.stderr).splitlines()
        if "WARNING" in line or "ERROR" in line
    ]
    assert warnings and all("these pages will not" in each for each in warnings)
    for chapter in sources.notebooks():
        copy = tmp_path / "out" / chapter.relative_to(sources.ROOT)
        assert offered.name in json.loads(copy.read_text("utf-8"))["cells"][0]["source"]
    assert 'id="recording-0"' in (tmp_path / "out" / "book" / "index.html").read_text("utf-8")
    assert chapters_in(tmp_path / "out") == chapters_in(site)


def test_the_site_has_the_licence_of_all_the_python_that_it_ships():
    (file,) = build.build().glob("_static/casino/*/pyodide/LICENSE.txt")
    texts = dict(part.split(" =====", 1) for part in file.read_text("utf-8").split("===== ")[1:])
    assert texts.keys() >= {
        "pyodide",
        "cpython",
        "traitlets",
        "odfpy",
        "openpyxl",
        "beautifulsoup4",
    }
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in texts["cpython"]
    assert "Apache License" in texts["odfpy"] and "LESSER GENERAL PUBLIC" in texts["odfpy"]


def test_the_engine_is_trimmed_and_the_site_holds_no_copies_of_notebooks():
    """A failed trim only makes the engine heavier and slower, so no other test would notice."""
    site = build.build()
    (engine,) = site.rglob(pyodide.LIBRARY)  # the editions share it
    names = zipfile.ZipFile(engine).namelist()
    assert "casino_tutor/protocol/__init__.pyc" in names and "argparse.py" not in names
    assert list(site.rglob("jupyter_execute")) == []
    assert len(list(site.rglob("*.ipynb"))) == 2 * len(sources.notebooks())
