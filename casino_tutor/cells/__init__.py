"""A chapter's cells, run in the page. This Python is the reader's own, and the page trusts nothing that it says.

It tells the page what to show as JSON, which `web/formats/outputs.ts` reads.
"""

import ast
import json
import linecache
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any

from .. import protocol, set_language
from ..players.tournament import Onlooker, onlooker
from ..text import _
from ..widgets import Board
from .outputs import Outputs
from .tracebacks import file_of, short_traceback


class PageOnlooker(Onlooker):
    def __init__(self, tell: Callable[..., None]) -> None:
        self._tell = tell

    @contextmanager
    def counting(self, games: int, progress: bool) -> Iterator[Callable[[], object]]:
        played = iter(range(games + 1))

        def count() -> None:
            self._tell(kind="progress", done=next(played), total=games)

        count()
        yield count

    def thinking(self, name: str) -> None:
        self._tell(kind="thinking", name=name)


def _no_input(_prompt: object = "") -> str:
    raise EOFError(_("A page cannot ask for input. Write the value in the cell."))


class Kernel:
    """The cells share `names`, as in a notebook."""

    def __init__(self, post: Callable[[str], None], language: str, names: dict[str, Any]) -> None:
        set_language(language)
        self._post, self._names, self._outputs = post, names, Outputs(self._tell)
        names.update(display=self._outputs.display, input=_no_input, exit=sys.exit, quit=sys.exit)

    def _tell(self, **news: object) -> None:
        self._post(json.dumps(news))

    def do(self, written: str) -> None:
        """One job: to `run` a cell, to answer what a board would `ask`, or to hear that it is `solved`."""
        job, reply = json.loads(written), None
        self._outputs.begin()
        onlooker.append(PageOnlooker(self._tell))
        try:
            with redirect_stdout(self._outputs), redirect_stderr(self._outputs):
                reply = getattr(self, f"_{job.pop('kind')}")(**job)
        except BaseException as error:  # `sys.exit()` too
            text, line = short_traceback(error, job.get("cell"))
            self._tell(kind="error", text=text, line=line)
        finally:
            onlooker.pop()
            self._tell(kind="done", reply=reply)

    def _run(self, cell: int, code: str, quiet: bool) -> None:
        """A `quiet` run is only for the names, so it skips the last expression, which may be slow."""
        file = file_of(cell)
        linecache.cache[file] = len(code), None, code.splitlines(True), file
        tree = ast.parse(code, file)
        last = tree.body[-1] if tree.body else None
        if isinstance(last, ast.Expr):
            tree.body.pop()
        exec(compile(tree, file, "exec"), self._names)
        if isinstance(last, ast.Expr) and not quiet:
            value = eval(compile(ast.Expression(last.value), file, "eval"), self._names)
            if value is not None and not code.rstrip().endswith(";"):
                self._outputs.display(value)

    def _ask(self, widget: int, request: object) -> object:
        """A board that was made before Python was last stopped has no widget."""
        shown = self._outputs.widgets.get(widget)
        return shown.answer(request) if shown else protocol.respond(request)

    def _solved(self, widget: int) -> None:
        if isinstance(board := self._outputs.widgets.get(widget), Board):
            board.solved = True
