"""Build the site with Sphinx, from a checkout or from an installed package."""

import errno
import os
import shutil
import subprocess
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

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


def pack(file: Path) -> Path:
    """The site, with its front page at the top. A failure leaves an earlier file as it was."""
    if file.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(file))
    file.parent.mkdir(parents=True, exist_ok=True)
    site, draft = build(), file.with_name(f"{file.name}.part")
    if file.resolve().is_relative_to(site.resolve()):
        raise bad_input("zip-in-site", file=file)
    try:
        with ZipFile(draft, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            for path in sorted(site.rglob("*")):
                # A plain web host makes no use of the Brotli copies.
                if (
                    path.is_file()
                    and path.suffix != ".br"
                    and not path.name.startswith(".buildinfo")
                ):
                    archive.write(path, path.relative_to(site))
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
    return file
