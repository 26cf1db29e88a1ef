"""The wheel that the site carries, packed from the running package.

An installed copy has no pyproject.toml to build from, so this does not call a build backend.
"""

import base64
import hashlib
import zipfile
from importlib import metadata
from pathlib import Path

from . import sources

_STEM = f"casino_tutor-{metadata.version('casino-tutor')}"
NAME = f"{_STEM}-py3-none-any.whl"
_WHEEL = "Wheel-Version: 1.0\nGenerator: casino-tutor\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def write(folder: Path, root: Path) -> None:
    package, installed = sources.PACKAGE, metadata.distribution("casino-tutor")
    files = {
        f"casino_tutor/{p.relative_to(package).as_posix()}": p for p in sources.files_in(package)
    }
    files |= {
        f"casino_tutor/_book/{p.relative_to(root).as_posix()}": p for p in sources.book_files(root)
    }
    contents = {name: path.read_bytes() for name, path in files.items()}
    info = f"{_STEM}.dist-info"
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        contents[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    contents[f"{info}/WHEEL"] = _WHEEL.encode()
    record = [f"{name},sha256={_hash(data)},{len(data)}" for name, data in contents.items()]
    contents[f"{info}/RECORD"] = "\n".join([*record, f"{info}/RECORD,,", ""]).encode()
    with zipfile.ZipFile(folder / NAME, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
