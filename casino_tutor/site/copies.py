"""Copy the site to someone's folder. What an earlier copy left there goes, and their own files stay."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from ..formats.inputs import bad_input

# What a system or a web host puts in a folder that its owner would call empty.
_HOUSEKEEPING = ("cname", "desktop.ini", "thumbs.db")
_PAGE_MARKS = (b' data-release="', b"_static/casino/")


def check_folder(out: Path) -> None:
    """It must be new, empty, or an earlier copy of the site."""
    if not out.exists() or (out / "_static" / "casino").is_dir():
        return
    names = sorted(path.name for path in out.iterdir()) if out.is_dir() else [out.name]
    for name in names:
        if not out.is_dir() or not (name.startswith(".") or name.lower() in _HOUSEKEEPING):
            raise bad_input("folder-in-use", folder=out, example=name)


def _is_our_page(path: Path) -> bool:
    page = path.read_bytes()
    return all(mark in page for mark in _PAGE_MARKS)


def published_files(folder: Path) -> Iterator[Path]:
    """The files that a build wrote, and whose names can change from one release to the next."""
    for page in folder.glob("book/**/*.html"):
        if page.is_file() and _is_our_page(page):
            yield from (path for path in (page, page.with_suffix(".ipynb")) if path.exists())
    yield from folder.glob("_static/casino_tutor-*.whl")
    yield from folder.glob("searchindex.js")


def remove(path: Path) -> None:
    """With the folder that it leaves empty."""
    path.unlink()
    if not any(path.parent.iterdir()):
        path.parent.rmdir()


def remove_all_but(site: Path, pages: list[str]) -> None:
    """Sphinx leaves the page of a chapter that has gone. Notebooks and the wheel are written anew."""
    for path in list(published_files(site)):
        if path.relative_to(site).as_posix().removesuffix(".html") not in pages:
            remove(path)


def copy(site: Path, out: Path) -> None:
    if out.resolve() == site.resolve():
        return
    editions = [out, *(assets.parents[1] for assets in out.glob("*/_static/casino"))]
    editions = [each for each in editions if (site / each.relative_to(out)).is_dir()]
    published = (path for edition in editions for path in published_files(edition))
    stale = [path for path in published if not (site / path.relative_to(out)).exists()]
    for edition in editions:
        for folder in ("_static/casino", "jupyter_execute"):
            shutil.rmtree(edition / folder, ignore_errors=True)
    shutil.copytree(site, out, dirs_exist_ok=True)
    for path in stale:
        remove(path)
