import pytest

from casino_tutor import CasinoError
from casino_tutor.site import copies

PAGE = '<html data-release="{0}"><script src="_static/casino/{0}/site.js">'


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def site(release, *chapters):
    pages = {
        f"book/{chapter}.{kind}": PAGE.format(release)
        for chapter in chapters
        for kind in ("html", "ipynb")
    }
    edition = pages | {f"_static/casino/{release}/site.js": ""}
    wheel = {f"_static/casino_tutor-{release}-py3-none-any.whl": ""}
    return edition | {f"nb/{name}": text for name, text in edition.items()} | wheel


@pytest.mark.parametrize(
    "name", [".git/HEAD", ".git", ".DS_Store", ".nojekyll", "Thumbs.db", "desktop.ini", "CNAME"]
)
def test_a_folder_with_only_housekeeping_is_empty(tmp_path, name):
    copies.check_folder(write(tmp_path, {name: ""}))
    with pytest.raises(CasinoError, match="such as “essay"):
        copies.check_folder(write(tmp_path, {"essay.txt": ""}))
    with pytest.raises(CasinoError):
        copies.check_folder(tmp_path / "essay.txt")


def test_a_new_copy_removes_what_has_gone_and_keeps_what_is_not_ours(tmp_path):
    theirs = {
        ".git/HEAD": "main",
        "CNAME": "x",
        "notes.html": "x",
        "book/ours.html": "x",
        "book/own.ipynb": "x",
    }
    out = write(tmp_path / "out", site("1", "kept", "gone/away") | {"searchindex.js": ""} | theirs)
    copies.check_folder(out)
    for _ in range(2):
        copies.copy(write(tmp_path / "site", site("2", "kept", "new")), out)
        found = {
            path.relative_to(out).as_posix(): path.read_text()
            for path in out.rglob("*")
            if path.is_file()
        }
        assert found == site("2", "kept", "new") | theirs
    assert not (out / "book" / "gone").exists()
