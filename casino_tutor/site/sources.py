"""Where the book's sources are: in a checkout, or inside the installed package."""

import hashlib
import os
import sys
from collections.abc import Iterable
from pathlib import Path

import platformdirs
from sphinx_external_toc.parsing import parse_toc_yaml

from ..text import ENGLISH

PACKAGE = Path(__file__).resolve().parent.parent
IN_CHECKOUT = not (PACKAGE / "_book").is_dir()
ROOT = PACKAGE.parent if IN_CHECKOUT else PACKAGE / "_book"
# Without -P, docutils would take a folder called nb, where the command is run, for its Norwegian module.
SPHINX = (sys.executable, "-P", "-m", "sphinx")


def edition_folder(language: str) -> str:
    return "" if language == ENGLISH else f"{language}/"


def cache_folder() -> Path:
    return Path(os.environ.get("CASINO_TUTOR_CACHE") or platformdirs.user_cache_dir("casino-tutor"))


def files_in(folder: Path) -> list[Path]:
    def is_source(path: Path) -> bool:
        parts = path.relative_to(folder).parts
        return not any(p.startswith(".") or p in ("__pycache__", "_book") for p in parts)

    return sorted(path for path in folder.rglob("*") if path.is_file() and is_source(path))


def write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def book_files(root: Path = ROOT) -> list[Path]:
    return [root / "_config.yml", root / "_toc.yml", root / "_stages.yml", *files_in(root / "book")]


def notebooks(root: Path = ROOT) -> list[Path]:
    """The chapters that are notebooks, in the book's order."""
    listed = parse_toc_yaml(root / "_toc.yml")
    return [path for name in listed if (path := root / f"{name}.ipynb").exists()]


def pages(root: Path = ROOT) -> list[Path]:
    return [*notebooks(root), *(path for path in files_in(root / "book") if path.suffix == ".md")]


def digest(files: Iterable[Path]) -> str:
    total = hashlib.sha256()
    for path in files:
        total.update(path.name.encode() + path.read_bytes())
    return total.hexdigest()[:12]


def browser_modules() -> list[Path]:
    """The Python that also runs in the browser, with its compiled catalogues."""
    layers = ("text", "engine", "formats", "players", "tutor", "play", "classroom", "protocol")
    inner = (path for name in layers for path in files_in(PACKAGE / name))
    endings = (".py", ".mo", "typed.json")
    return [PACKAGE / "__init__.py", *(path for path in inner if path.name.endswith(endings))]


def cell_modules() -> list[Path]:
    """What a chapter's cells import, beside those."""
    inner = (path for name in ("studies", "widgets", "cells") for path in files_in(PACKAGE / name))
    return [path for path in inner if path.suffix in (".py", ".json")]


def release(root: Path = ROOT) -> str:
    """Changes whenever anything that goes into the site does."""
    return digest([*files_in(PACKAGE), *book_files(root)])
