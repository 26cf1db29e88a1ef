"""Refresh the chapters' stored outputs.

python -m casino_tutor.site.notebooks [NOTEBOOK ...]
"""

import json
import sys
from pathlib import Path

from . import sources
from .catalogue import boards_of
from .recording import check_size, compact, record

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def refresh(path: Path) -> None:
    """Run a chapter, and store it without anything that differs from run to run."""
    import nbformat
    from nbclient import NotebookClient

    notebook = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    resources = {"metadata": {"path": str(path.parent)}}
    NotebookClient(
        notebook, kernel_name="python3", store_widget_state=False, resources=resources
    ).execute()
    notebook.metadata, notebook.nbformat_minor = _METADATA, 4  # 4.4 has no cell ids
    for cell in notebook.cells:
        cell.pop("id", None)
        cell.metadata = {"tags": cell.metadata["tags"]} if cell.metadata.get("tags") else {}
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(_WIDGET_VIEW, None)
    text = json.dumps(notebook)
    nbformat.write(nbformat.reads(text, as_version=4), path)  # type: ignore[no-untyped-call]


def main(arguments: list[str]) -> None:
    for path in [Path(name) for name in arguments] or sources.notebooks():
        refresh(path)
        size = check_size(path.name, [compact(record(board)) for board in boards_of(path)])
        print(f"{path.name}: refreshed, {size // 1000} kB of recordings")


if __name__ == "__main__":
    main(sys.argv[1:])
