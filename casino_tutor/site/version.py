"""A release's version is the time of its last change, in UTC: 2026.12.26.93015 is from 09:30:15.

Every push publishes a wheel, so every push needs a later version. The build backend runs this file
alone, before the package is installed, so it imports nothing of ours.
"""

import subprocess
from datetime import UTC, datetime
from pathlib import Path

_CHECKOUT = Path(__file__).resolve().parents[2]
_SHIPPED = ("casino_tutor", "book", "_config.yml", "_stages.yml", "_toc.yml", "pyproject.toml")


def _git(root: Path, *arguments: str) -> str:
    command = ["git", "-C", str(root), *arguments, "--", *_SHIPPED]
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def _last_change(root: Path) -> float:
    try:
        times = [float(_git(root, "log", "-1", "--format=%ct"))]
        listed = _git(root, "ls-files", "-z", "--modified", "--others", "--exclude-standard")
        edited = [root / name for name in listed.split("\0") if name]
    except (OSError, subprocess.CalledProcessError, ValueError):
        # A download has no history, and its files carry the commit's time.
        times = []
        edited = [path for name in _SHIPPED for path in (root / name, *(root / name).rglob("*"))]
    files = (path for path in edited if path.is_file() and "__pycache__" not in path.parts)
    return max([*times, *(path.stat().st_mtime for path in files)])


def of_checkout(root: Path = _CHECKOUT) -> str:
    changed = datetime.fromtimestamp(_last_change(root), UTC)
    return f"{changed.year}.{changed.month}.{changed.day}.{int(f'{changed:%H%M%S}')}"
