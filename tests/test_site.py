import gzip
import http.client
import io
import json
import os
import subprocess
import sys
import tarfile
import threading
import zipfile

import pytest

from casino_tutor.site import build, pyodide, serve, sources, wheel


@pytest.fixture
def get(tmp_path):
    (tmp_path / "site" / "_static" / "casino").mkdir(parents=True)
    for name in (
        "site/index.html",
        "site/.buildinfo",
        "site/_static/casino/site.js",
        "private.txt",
    ):
        (tmp_path / name).write_text("text " * 100)
    with serve.listen(0) as server:
        server.site = (tmp_path / "site").resolve()
        threading.Thread(target=server.serve_forever, daemon=True).start()

        def request(path, **headers):
            connection = http.client.HTTPConnection(*server.server_address)
            connection.request(
                "GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()}
            )
            return connection.getresponse()

        assert server.server_address[0] == "127.0.0.1"
        yield request
        server.shutdown()


def test_the_server_compresses_and_caches(get):
    page = get("/", Accept_Encoding="gzip")
    assert gzip.decompress(page.read()) == b"text " * 100
    assert page.getheader("Cache-Control") == "no-cache"
    assert get("/", If_None_Match=page.getheader("ETag")).status == 304
    assert "immutable" in get("/_static/casino/site.js").getheader("Cache-Control")


@pytest.mark.parametrize(
    "path", ["/../private.txt", "/%2e%2e/private.txt", "/.buildinfo", "/_static/", "/%00"]
)
def test_the_server_serves_nothing_but_the_site(get, path):
    assert get(path).status == 404


def test_classroom_mode_announces_the_network_address(monkeypatch):
    monkeypatch.setattr(serve, "network_addresses", lambda: ["classroom.test"])
    with serve.listen(0, classroom=True) as server:
        assert server.classroom_address == f"http://classroom.test:{server.server_port}/"


def test_pyodide_without_npm_is_checked_and_used_untrimmed(tmp_path, monkeypatch):
    stock, archive = pyodide.stock(), tmp_path / "release.tar"
    monkeypatch.setenv("CASINO_TUTOR_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(pyodide, "RELEASE_URL", archive.as_uri())
    with tarfile.open(archive, "w") as tar:
        tar.addfile(tarfile.TarInfo("pyodide/pyodide.mjs"), io.BytesIO())
    with pytest.raises(pyodide.Unavailable, match="expected hash"):
        pyodide.pack(tmp_path / "out")
    with tarfile.open(archive, "w") as tar:
        tar.add(stock, "pyodide")
    pyodide.pack(tmp_path / "out")
    assert {"casino_tutor/protocol.py", "argparse.py"} <= set(
        zipfile.ZipFile(tmp_path / "out" / "python.zip").namelist()
    )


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
