"""What a chapter's visible code prints, in another language. Boards and figures are redrawn without this."""

import json
from typing import Any

from ..cells import Kernel
from ..text import ENGLISH, speaking


def _is_plain(cell: dict[str, Any]) -> bool:
    kinds = (kind for output in cell["outputs"] for kind in output.get("data", ["text/plain"]))
    return bool(cell["outputs"]) and not any("casino-tutor" in kind for kind in kinds)


def _stored(said: list[dict[str, str]]) -> list[dict[str, object]]:
    if errors := [each["text"] for each in said if each["kind"] == "error"]:
        raise RuntimeError(errors[0])
    text = "".join(each.get("text", "") for each in said)
    markup = "".join(each.get("markup", "") for each in said)
    pictures = {"text/html": markup} if markup else {}
    return [
        {"output_type": "display_data", "metadata": {}, "data": {"text/plain": text, **pictures}}
    ]


def with_outputs_in(language: str, written: str) -> str:
    notebook, said = json.loads(written), list[dict[str, str]]()
    cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    kernel = Kernel(lambda news: said.append(json.loads(news)), ENGLISH, {})
    for number, cell in enumerate(cells if any(map(_is_plain, cells)) else ()):
        said.clear()
        job = {
            "kind": "run",
            "cell": number,
            "code": "".join(cell["source"]),
            "quiet": not _is_plain(cell),
        }
        with speaking(language):
            kernel.do(json.dumps(job))
        if _is_plain(cell):
            cell["outputs"] = _stored(said)
    return json.dumps(notebook)
