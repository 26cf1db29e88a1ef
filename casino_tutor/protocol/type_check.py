"""Check a request against its type, and name the first place where it does not fit."""

from collections.abc import Iterator, Sequence
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, Unpack, get_args, get_origin, get_type_hints, is_typeddict


@cache
def fields_of(shape: Any) -> dict[str, tuple[object, bool]]:
    """Each field of a `TypedDict`, or each parameter of a function: its type, and whether it is required."""
    hints = get_type_hints(shape)
    if is_typeddict(shape):
        return {name: (kind, name in shape.__required_keys__) for name, kind in hints.items()}
    required = shape.__code__.co_argcount - len(shape.__defaults__ or ())
    fields: dict[str, tuple[object, bool]] = {}
    for place, (name, kind) in enumerate(list(hints.items())[:-1]):  # the last is what it returns
        is_many = get_origin(kind) is Unpack
        fields |= fields_of(*get_args(kind)) if is_many else {name: (kind, place < required)}
    return fields


def is_union(kind: object) -> bool:
    return get_origin(kind) in (Union, UnionType)


def misfit(value: object, kind: object, place: str) -> str | None:
    """The path to the first part of `value` that is not what `kind` says. Extra fields are let by."""
    parts = _parts(value, kind, place)
    if parts is None:
        return place
    return next(filter(None, (misfit(*part) for part in parts)), None)


def _parts(value: object, kind: object, place: str) -> Iterator[tuple[object, object, str]] | None:
    """What there is to check inside a value, or None if it is the wrong sort of thing."""
    if kind in (str, int, float, bool, type(None)):
        return iter(()) if type(value) is kind else None
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return iter(()) if value in arguments else None
    if is_union(kind):
        return None if all(misfit(value, each, place) for each in arguments) else iter(())
    if origin in (list, Sequence):
        if not isinstance(value, list | tuple):
            return None
        return ((item, arguments[0], f"{place}[{index}]") for index, item in enumerate(value))
    if not isinstance(value, dict):
        return None
    if origin is dict:
        return ((item, arguments[1], f"{place}.{name}") for name, item in value.items())
    return (
        (value.get(name, ...), field, f"{place}.{name}")
        for name, (field, required) in fields_of(kind).items()
        if required or name in value
    )
