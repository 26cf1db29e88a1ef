"""A release's own folder: the card engine, the scripts and styles, and the book's data."""

import gzip
import shutil
from pathlib import Path

from sphinx.util import logging

from ..text import current_language
from ..widgets.scripts import BUNDLES, in_language
from . import pyodide, sources, unit

THEME = Path(__file__).parent / "theme"
_NEEDS_ENGINE = "Try any position, Our house rules, Score pad, Practice, Play and Your classes"
_logger = logging.getLogger(__name__)


def pack_engine(assets: Path, language: str, kept: Path) -> dict[str, float]:
    """Gives its size, for the pages to show how far a download has come. It is 0 if there is none."""
    folder = assets / "pyodide"
    _logger.info("packing the card engine (Pyodide is downloaded the first time)...")
    try:
        pyodide.pack(folder, language, kept)
    except pyodide.Unavailable as error:
        _logger.warning(
            f"Pyodide could not be fetched ({error}). The lessons will work, but these pages "
            f"will not: {_NEEDS_ENGINE}."
        )
    files = {path.name: path.read_bytes() for path in folder.glob("*")}
    files.pop(pyodide.FILES_ZIP, None)
    for_cells = len(files.pop(pyodide.CELLS_ZIP, b""))
    runtime = sum(len(file) for name, file in files.items() if name.startswith("pyodide"))
    return {
        "engine_bytes": sum(len(file) for name, file in files.items() if "mjs" not in name),
        "engine_megabytes": round(
            sum(len(gzip.compress(file, 6)) for file in files.values()) / 1e6, 1
        ),
        "code_bytes": runtime + for_cells,
    }


def write_bundles(assets: Path, root: Path) -> None:
    titles = unit.titles(root)
    for path in [*(BUNDLES / "site").iterdir(), *THEME.glob("icon*")]:
        if path.suffix == ".js" and not path.name.endswith("worker.js"):
            sources.write(
                assets / path.name, in_language(f"site/{path.name}", current_language(), titles)
            )
        else:
            shutil.copyfile(path, assets / path.name)
