"""A release's own folder: the card engine, the scripts and styles, and the book's data."""

import gzip
import hashlib
import shutil
from pathlib import Path

import brotli
from sphinx.util import logging

from ..text import ENGLISH, current_language
from ..tutor.practice import bank
from ..widgets.scripts import BUNDLES, in_language
from . import pyodide, sources, unit

ENGINE = "pyodide"
THEME = Path(__file__).parent / "theme"
_NEEDS_ENGINE = "Try any position, Our house rules, Score pad, Practice, Play and Your classes"
_logger = logging.getLogger(__name__)


def _with_brotli(path: Path, data: bytes, quality: int) -> None:
    """The runtime takes half a minute to pack at its best, so that is done once for this computer."""
    sources.write(path, data)
    kept = sources.cache_folder() / "brotli" / hashlib.sha256(data).hexdigest()
    packed = (
        kept.read_bytes() if kept.exists() else brotli.compress(data, quality=quality, lgwin=24)
    )
    if path.name in pyodide.SHA256 and not kept.exists():
        sources.write(kept.with_suffix(".part"), packed)
        kept.with_suffix(".part").replace(kept)
    sources.write(path.with_name(f"{path.name}.br"), packed)


def pack_engine(assets: Path, language: str, kept: Path) -> dict[str, float]:
    """The English edition has it for all. Gives its size, for a download's progress; that is 0 if there is none."""
    _logger.info("packing the card engine (Pyodide is downloaded the first time)...")
    try:
        files = pyodide.files(kept)
    except pyodide.Unavailable as error:
        files = {}
        _logger.warning(
            f"Pyodide could not be fetched ({error}). The lessons will work, but these pages "
            f"will not: {_NEEDS_ENGINE}."
        )
    banks = {path.name: path.read_bytes() for path in bank.FOLDER.glob("*.tsv")} if files else {}
    for name, data in (files | banks).items() if language == ENGLISH else ():
        if name.endswith(".zip"):
            sources.write(assets / ENGINE / name, data)
        else:
            _with_brotli(assets / ENGINE / name, data, 10 if name == pyodide.LIBRARY else 11)
    runtime = {name: data for name, data in files.items() if name.startswith("pyodide")}
    first = runtime | {name: data for name, data in files.items() if name == pyodide.LIBRARY}
    return {
        "engine_bytes": sum(len(data) for name, data in first.items() if "mjs" not in name),
        "engine_megabytes": round(
            sum(len(gzip.compress(data, 6)) for data in first.values()) / 1e6, 1
        ),
        "code_bytes": sum(map(len, runtime.values())) + len(files.get(pyodide.CELLS_ZIP, b"")),
    }


def write_bundles(assets: Path, root: Path) -> None:
    titles = unit.titles(root)
    for path in [*(BUNDLES / "site").iterdir(), *THEME.glob("icon*")]:
        if path.suffix == ".js" and not path.name.endswith("worker.js"):
            script = in_language(f"site/{path.name}", current_language(), titles)
            _with_brotli(assets / path.name, script.encode(), 9)
        else:
            shutil.copyfile(path, assets / path.name)
