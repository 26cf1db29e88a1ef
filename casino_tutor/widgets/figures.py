"""What a chapter shows besides boards. Each keeps the call that drew it, to be drawn again in any language."""

import json
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, ParamSpec, TypedDict

FIGURE_MIME = "application/vnd.casino-tutor.figure.v1+json"
Arguments = ParamSpec("Arguments")


class Recipe(TypedDict):
    figure: str
    arguments: list[Any]
    options: dict[str, Any]


class Printed:
    """HTML for the page, with the same facts as text for nbval.

    `authored` is the text in it that the chapter wrote, and a translator must be given.
    """

    def __init__(self, html: str, text: str, authored: Sequence[str] = ()) -> None:
        self._html, self._text, self.authored = html, text, authored
        self.recipe: Recipe | None = None

    def _repr_html_(self) -> str:
        return self._html

    def _repr_mimebundle_(self, **_options: object) -> dict[str, object]:
        return {FIGURE_MIME: self.recipe} if self.recipe else {}

    def __repr__(self) -> str:
        return self._text


_FIGURES: dict[str, Callable[..., Printed]] = {}


def figure(draw: Callable[Arguments, Printed]) -> Callable[Arguments, Printed]:
    """`draw` must also take its arguments as they come back from JSON."""

    @wraps(draw)
    def drawn(*arguments: Arguments.args, **options: Arguments.kwargs) -> Printed:
        printed = draw(*arguments, **options)
        call = {"figure": draw.__name__, "arguments": arguments, "options": options}
        printed.recipe = json.loads(json.dumps(call, default=str))
        return printed

    _FIGURES[draw.__name__] = draw
    return drawn


def redrawn(recipe: Recipe) -> Printed:
    return _FIGURES[recipe["figure"]](*recipe["arguments"], **recipe["options"])
