import json
import re

import nbformat
import pytest

from casino_tutor.site import downloads, sources

MYST = re.compile(
    r"^\(.*\)=|^\W*:[\w-]+:|(?:`|:::) *\{|\{[\w:-]+\}`|\]\((?!http)|^%|\{\{", re.MULTILINE
)


@pytest.mark.parametrize("chapter", sources.notebooks(), ids=lambda path: path.stem)
def test_a_download_is_plain_markdown_with_the_same_code_and_answers(chapter):
    def code(notebook):
        cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
        return [
            (cell.source, [each.get("data", {}).get("text/plain") for each in cell.outputs])
            for cell in cells
        ]

    written = downloads.notebook_of(chapter, "a.whl")
    nbformat.validate(json.loads(written))
    download = nbformat.reads(written, 4)
    assert [
        cell.source
        for cell in download.cells
        if cell.cell_type == "markdown" and MYST.search(cell.source)
    ] == []
    assert code(download) == code(nbformat.read(chapter, 4))


@pytest.mark.parametrize(
    ("myst", "plain"),
    [
        ("(a-b)=\n## Sums", "## Sums"),
        (
            "```{admonition} Tables differ\n:class: ruling\nOne.\n\nTwo.\n```",
            "> **Tables differ**\n> \n> One.\n> \n> Two.",
        ),
        (":::{note}\nA {term}`build <Build>`.\n:::", "> **Note**\n> \n> A build."),
        ("```{div} doors\n- [Learn](learn.md#x)\n```", "- *Learn*"),
        (
            "[Pagat](https://example.org)\n```python\nx = {1}\n```",
            "[Pagat](https://example.org)\n```python\nx = {1}\n```",
        ),
    ],
)
def test_myst_becomes_plain(myst, plain):
    assert downloads.plain_markdown(myst) == plain
