"""Generated files are committed, so that installing needs no tools. Lint checks that they are fresh."""

import sys
from collections.abc import Mapping
from pathlib import Path


def write_or_check(files: Mapping[Path, bytes], cure: str) -> None:
    stale = [path for path, data in files.items() if not path.exists() or path.read_bytes() != data]
    if stale and "--check" in sys.argv:
        sys.exit(f"Out of date: {', '.join(path.name for path in stale)}. Run: {cure}")
    for path in stale:
        path.write_bytes(files[path])
