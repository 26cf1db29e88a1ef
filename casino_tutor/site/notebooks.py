"""Read the boards out of chapters, and refresh the chapters' stored outputs.

python -m casino_tutor.site.notebooks [NOTEBOOK ...]
"""

import html
import json
import re
import sys
from pathlib import Path

from ..tutor.exercise import Json
from .recording import check_size, compact, record

BOARD = re.compile(r"data-casino-board data-exercise='([^']*)'>")
_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def exercises_in(notebook: Path) -> list[Json]:
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    outputs = (output.get("data", {}) for cell in cells for output in cell.get("outputs", []))
    page = "".join("".join(output.get("text/html", "")) for output in outputs)
    return [json.loads(html.unescape(found)) for found in BOARD.findall(page)]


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
    for path in [Path(name) for name in arguments] or sorted(Path("book").glob("**/[!.]*.ipynb")):
        if ".ipynb_checkpoints" not in path.parts:
            refresh(path)
            size = check_size(str(path), [compact(record(each)) for each in exercises_in(path)])
            print(f"{path}: refreshed, {size // 1000} kB of recordings")


if __name__ == "__main__":
    main(sys.argv[1:])
