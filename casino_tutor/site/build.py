"""Build the site with Jupyter Book, from a checkout or from an installed package."""

import shutil
import subprocess
import sys
from pathlib import Path

from ..formats.inputs import bad_input
from ..text import _
from . import sources
from .catalogue import check_outputs


def _is_fresh(site: Path) -> bool:
    release, marker = sources.release(), site / "offline.js"
    finished = marker.exists() and release in marker.read_text(encoding="utf-8")
    return finished and (site / "_static" / "casino" / release / "pyodide").exists()


def build() -> Path:
    """The folder of an up-to-date site."""
    home = sources.ROOT if sources.IN_CHECKOUT else sources.cache_folder() / "site"
    site = home / "_build" / "html"
    if _is_fresh(site):
        return site
    check_outputs(sources.ROOT)
    if not sources.IN_CHECKOUT:  # the installed package may be read-only
        shutil.rmtree(home, ignore_errors=True)
        shutil.copytree(sources.ROOT, home)
    print(_("Building the book. The first time takes a minute or two."), flush=True)
    jupyter_book = "from jupyter_book.cli.main import main; main()"
    if subprocess.run([sys.executable, "-c", jupyter_book, "build", str(home)]).returncode:
        raise bad_input("build-failed")
    return site


def export(out: Path) -> Path:
    """Copy the site to a folder that is new, empty, or an earlier copy of it."""
    earlier = (out / "_static" / "casino").is_dir()
    if out.exists() and not earlier and (not out.is_dir() or any(out.iterdir())):
        raise bad_input("folder-in-use", folder=out)
    site = build()
    if out.resolve() != site.resolve():
        shutil.rmtree(out / "_static" / "casino", ignore_errors=True)
        shutil.copytree(site, out, dirs_exist_ok=True)
    return out
