"""The wheel that the site carries, packed from the running package.

An installed copy has no pyproject.toml to build from, so this does not call a build backend.
"""

import re
from importlib import metadata
from pathlib import Path

from wheel.wheelfile import WheelFile

from . import sources, version

# An editable install keeps the version of the day that it was made.
VERSION = version.of_checkout() if sources.IN_CHECKOUT else metadata.version("casino-tutor")
NAME = f"casino_tutor-{VERSION}-py3-none-any.whl"
_WHEEL = "Wheel-Version: 1.0\nGenerator: casino-tutor\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def write(folder: Path, root: Path) -> None:
    installed = metadata.distribution("casino-tutor")
    with WheelFile(folder / NAME, "w") as wheel:
        for path in sources.files_in(sources.PACKAGE):
            wheel.write(str(path), path.relative_to(sources.PACKAGE.parent).as_posix())
        for path in sources.book_files(root):
            wheel.write(str(path), f"casino_tutor/_book/{path.relative_to(root).as_posix()}")
        about = re.sub(
            "(?m)^Version: .*",
            f"Version: {VERSION}",
            installed.read_text("METADATA") or "",
            count=1,
        )
        wheel.writestr(f"{wheel.dist_info_path}/METADATA", about)
        for name in ("entry_points.txt", "licenses/LICENSE"):
            wheel.writestr(f"{wheel.dist_info_path}/{name}", installed.read_text(name) or "")
        wheel.writestr(f"{wheel.dist_info_path}/WHEEL", _WHEEL)
