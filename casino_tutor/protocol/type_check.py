"""Check a request against its type, and name the first place where it does not fit."""

from collections.abc import Iterator
from functools import cache
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict


@cache
def fields_of(shape: type) -> dict[str, tuple[object, bool]]:
    """Each field of a `TypedDict`: its type, and whether it is required."""
    required = vars(shape)["__required_keys__"]
    return {name: (kind, name in required) for name, kind in get_type_hints(shape).items()}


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
    if origin is list:
        if not isinstance(value, list | tuple):
            return None
        return ((item, arguments[0], f"{place}[{index}]") for index, item in enumerate(value))
    if not isinstance(value, dict):
        return None
    if origin is dict:
        return ((item, arguments[1], f"{place}.{name}") for name, item in value.items())
    assert isinstance(kind, type) and is_typeddict(kind), (
        f"A request cannot be checked against a {kind}."
    )
    return (
        (value.get(name, ...), field, f"{place}.{name}")
        for name, (field, required) in fields_of(kind).items()
        if required or name in value
    )
