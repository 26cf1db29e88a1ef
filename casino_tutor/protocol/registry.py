"""Every operation, by name."""

from collections.abc import Callable
from importlib import import_module

Handler = Callable[..., object]
_KNOWN: dict[str, Handler] = {}
# A browser is slow to import, so each is loaded only when those before it lack an operation.
_MODULES = ("games", "operations", "teaching")


def operation(name: str) -> Callable[[Handler], Handler]:
    """The function's parameters are the request's fields. The type check and the browser's types both read them."""
    return lambda handler: _KNOWN.setdefault(name, handler)


def handler_of(name: str) -> Handler | None:
    for module in _MODULES:
        if name not in _KNOWN:
            import_module(f".{module}", __package__)
    return _KNOWN.get(name)


def every_operation() -> dict[str, Handler]:
    handler_of("")
    return dict(sorted(_KNOWN.items()))
