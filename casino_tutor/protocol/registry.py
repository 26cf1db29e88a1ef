"""Every operation, by name."""

from collections.abc import Callable
from typing import TypeVar

Handler = TypeVar("Handler", bound=Callable[..., object])
OPERATIONS: dict[str, Callable[..., object]] = {}


def operation(name: str) -> Callable[[Handler], Handler]:
    """The function's annotations are the contract: the type check and the browser's types both read them."""

    def register(handler: Handler) -> Handler:
        OPERATIONS[name] = handler
        return handler

    return register
