"""Refresh the chapters' stored outputs, and prepare a chapter for download.

python -m casino_tutor.site.notebooks [NOTEBOOK ...]
"""

import json
import sys
from pathlib import Path

from ..text import _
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


def for_download(path: Path, wheel: str) -> str:
    """A chapter with a first cell that says how to install what it needs."""
    notebook = json.loads(path.read_text(encoding="utf-8"))
    note = _(
        "**To run this chapter,** download the wheel that the book's site carries: it is the "
        "“Python package” link at the foot of the chapter's page (`_static/{wheel}`). Put it "
        "beside this notebook, run `%pip install ./{wheel}` in a cell, then restart JupyterLab.",
        wheel=wheel,
    )
    notebook["cells"].insert(0, {"cell_type": "markdown", "metadata": {}, "source": note})
    return json.dumps(notebook, ensure_ascii=False, indent=1)


def main(arguments: list[str]) -> None:
    for path in [Path(name) for name in arguments] or sources.notebooks():
        refresh(path)
        size = check_size(path.name, [compact(record(board)) for board in boards_of(path)])
        print(f"{path.name}: refreshed, {size // 1000} kB of recordings")


if __name__ == "__main__":
    main(sys.argv[1:])
