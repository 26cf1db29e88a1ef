"""Cards, piles and a form's tables are shared by every position, so none may be changed."""

from typing import NoReturn, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


def refuse_change(self: object, *_change: object, **_changes: object) -> NoReturn:
    raise AttributeError(f"A {type(self).__name__} cannot be changed. Make a new one.")


class FrozenDict(dict[Key, Value]):
    __setitem__ = __delitem__ = __ior__ = refuse_change
    clear = pop = popitem = setdefault = update = refuse_change

    def __reduce__(self) -> tuple[object, ...]:
        return FrozenDict, (dict(self),)
