"""Fetch Pyodide, and pack it with this package for the site. Nothing here is committed."""

import hashlib
import importlib.metadata
import io
import re
import shutil
import ssl
import subprocess
import tarfile
import tempfile
import urllib.request
import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import certifi

from . import sources

VERSION = "314.0.8"
RELEASE_URL = (
    f"https://github.com/pyodide/pyodide/releases/download/{VERSION}/pyodide-core-{VERSION}.tar.bz2"
)
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
FILES_ZIP, CELLS_ZIP = "python-files.zip", "python-cells.zip"
# A zip that is not compressed in itself starts sooner, and packs smaller as a whole. Hosts compress by a name's ending.
LIBRARY = "python-zip.wasm"
_FILE_LIBRARIES = (
    "beautifulsoup4",
    "defusedxml",
    "et-xmlfile",
    "odfpy",
    "openpyxl",
    "soupsieve",
    "typing-extensions",
)
_CELL_LIBRARIES = ("traitlets",)
_HERE = Path(__file__).parent
_FAILURES = (OSError, subprocess.SubprocessError, tarfile.TarError, ValueError, EOFError)


class Unavailable(Exception):
    """Pyodide could not be had from anywhere."""


def _from_npm() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        command = [shutil.which("npm") or "npm", "pack", "--silent", f"pyodide@{VERSION}"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=600)
        return (Path(folder) / f"pyodide-{VERSION}.tgz").read_bytes()


def _from_release() -> bytes:
    # The system's roots cover a school's proxy. python.org's Python for macOS can see none of them.
    trusted = ssl.create_default_context()
    trusted.load_verify_locations(certifi.where())
    with urllib.request.urlopen(RELEASE_URL, timeout=60, context=trusted) as response:
        return bytes(response.read())


def _unpack(download: Callable[[], bytes], folder: Path) -> None:
    found = {}
    with tarfile.open(fileobj=io.BytesIO(download())) as archive:
        for member in archive:
            name = member.name.rpartition("/")[2]
            if name in SHA256 and (file := archive.extractfile(member)):
                found[name] = file.read()
    for name, expected in SHA256.items():
        if hashlib.sha256(found.get(name, b"")).hexdigest() != expected:
            raise ValueError(f"{name} does not have the expected hash")
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in found.items():
        (folder / name).write_bytes(data)
    (folder / "complete").touch()


def stock() -> Path:
    """The folder of an untouched Pyodide, downloaded once into the user's cache."""
    folder, problems = sources.cache_folder() / f"pyodide-{VERSION}", []
    for source, download in (("npm", _from_npm), ("Pyodide's releases", _from_release)):
        if not (folder / "complete").exists():
            try:
                _unpack(download, folder)
            except _FAILURES as error:
                problems.append(f"{source}: {error}")
    if not (folder / "complete").exists():
        raise Unavailable("; ".join(problems))
    return folder


def _library_files(names: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """Their pure Python."""
    for name in names:
        for file in importlib.metadata.files(name) or []:
            if file.suffix == ".py" and file.parts[0] != "..":
                yield file.as_posix(), Path(file.locate())


def _licence(name: str) -> str:
    """From its package, or from our folder for those whose package has none."""
    ours = _HERE / "licences" / f"{name}.txt"
    files = (
        [ours]
        if ours.exists()
        else [
            Path(file.locate())
            for file in importlib.metadata.files(name) or []
            if "dist-info" in file.parts[0] and re.search("(?i)licen[cs]e", file.name)
        ]
    )
    if not files:
        raise FileNotFoundError(f"{name} has no licence to ship. Put it in {ours}.")
    return "\n\n".join([f"===== {name} =====", *(file.read_text("utf-8") for file in files)])


def _add(library: Path, files: Iterable[tuple[str, Path]]) -> None:
    with zipfile.ZipFile(library, "a", zipfile.ZIP_DEFLATED) as archive:
        for name, path in files:
            archive.writestr(name, path.read_bytes())


def _named(paths: Iterable[Path]) -> list[tuple[str, Path]]:
    return [(path.relative_to(sources.PACKAGE.parent).as_posix(), path) for path in paths]


def _trimmed(code: list[tuple[str, Path]], kept: Path) -> Path:
    """The folder of the zips. Every edition, and the next build, uses them again."""
    node, script = shutil.which("node") or "node", _HERE / "trim.mjs"
    zips = {
        "python.zip": code,
        FILES_ZIP: [*code, *_library_files(_FILE_LIBRARIES)],
        CELLS_ZIP: [*code, *_named(sources.cell_modules()), *_library_files(_CELL_LIBRARIES)],
    }
    packed = dict.fromkeys(path for files in zips.values() for _name, path in files)
    folder = kept / sources.digest([script, *packed]) / VERSION
    if not (folder / "trimmed").exists():
        shutil.rmtree(kept, ignore_errors=True)
        for name, files in zips.items():
            sources.write(folder / name, (stock() / "python_stdlib.zip").read_bytes())
            _add(folder / name, files)
        try:
            subprocess.run(
                [node, script, stock(), folder], check=True, capture_output=True, timeout=300
            )
            (folder / "trimmed").touch()
        except _FAILURES:
            print("Node could not trim Pyodide, so the card engine will start more slowly.")
    return folder


def files(kept: Path) -> dict[str, bytes]:
    """The runtime, and one zip with both the standard library and this package, in every language.

    A second zip has the libraries for teachers' files as well. It takes the first one's place when needed.
    A third is for readers' code, with nothing left out.
    """
    found = {name: (stock() / name).read_bytes() for name in SHA256.keys() - {"python_stdlib.zip"}}
    licences = map(_licence, ("pyodide", "cpython", *_FILE_LIBRARIES, *_CELL_LIBRARIES))
    found["LICENSE.txt"] = "\n\n".join(licences).encode()
    package = _named(sources.browser_modules())
    for library in _trimmed([each for each in package if each[1].suffix != ".mo"], kept).glob(
        "*.zip"
    ):
        is_main, packed = library.name == "python.zip", io.BytesIO(library.read_bytes())
        with zipfile.ZipFile(packed, "a") as archive:
            for name, path in (each for each in package if each[1].suffix == ".mo"):
                method = zipfile.ZIP_STORED if is_main else zipfile.ZIP_DEFLATED
                archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), method)
        found[LIBRARY if is_main else library.name] = packed.getvalue()
    return found
