"""The wheel that the site carries, packed from the running package.

An installed copy has no pyproject.toml to build from, so this does not call a build backend.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from . import sources, version

# An editable install keeps the version of the day that it was made.
VERSION = version.of_checkout() if sources.IN_CHECKOUT else metadata.version("casino-tutor")
NAME = f"casino_tutor-{VERSION}-py3-none-any.whl"
_WHEEL = "Wheel-Version: 1.0\nGenerator: casino-tutor\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def write(folder: Path, root: Path) -> None:
    installed = metadata.distribution("casino-tutor")
    about = {
        name: installed.read_text(name) or ""
        for name in ("METADATA", "entry_points.txt", "licenses/LICENSE")
    }
    about["METADATA"] = re.sub(
        "(?m)^Version: .*", f"Version: {VERSION}", about["METADATA"], count=1
    )
    with tempfile.TemporaryDirectory() as tree:
        package, info = Path(tree, "casino_tutor"), Path(tree, f"casino_tutor-{VERSION}.dist-info")
        shutil.copytree(
            sources.PACKAGE, package, ignore=shutil.ignore_patterns(".*", "__pycache__", "_book")
        )
        for path in sources.book_files(root):
            sources.write(package / "_book" / path.relative_to(root), path.read_bytes())
        for name, text in {**about, "WHEEL": _WHEEL}.items():
            sources.write(info / name, text)
        pack = [sys.executable, "-P", "-m", "wheel", "pack", tree, "--dest-dir", str(folder)]
        subprocess.run(pack, check=True, stdout=subprocess.DEVNULL)
