"""Every operation, by name."""

from collections.abc import Callable

Handler = Callable[..., object]
OPERATIONS: dict[str, Handler] = {}


def operation(name: str) -> Callable[[Handler], Handler]:
    """The function's parameters are the request's fields. The type check and the browser's types both read them."""
    return lambda handler: OPERATIONS.setdefault(name, handler)
