"""Build the site with Sphinx, from a checkout or from an installed package."""

import shutil
import subprocess
from pathlib import Path

from ..formats.inputs import bad_input
from ..text import _
from . import copies, sources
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
    folders = [home, site, "-d", site.with_name(".doctrees"), "-c", Path(__file__).parent]
    if subprocess.run([*sources.SPHINX, *map(str, folders)]).returncode:
        raise bad_input("build-failed")
    return site


def export(out: Path) -> Path:
    copies.check_folder(out)
    copies.copy(build(), out)
    return out
