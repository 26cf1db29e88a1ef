"""Checks for input that is not a card, a move or a rule."""

from ..engine import NotationError


def bad_input(problem: str, **data: object) -> NotationError:
    """`problem` is a key of `text.complaints.COMPLAINTS`, and `data` fills its places."""
    return NotationError("bad-input", problem=problem, **data)


def as_number(value: object) -> int | None:
    """An int of 0 or more, or the one that some text spells."""
    text = str(value).strip()
    return int(text) if text.isascii() and text.isdigit() and len(text) < 20 else None


def whole_number(value: object, field: str, low: int, high: int) -> int:
    number = as_number(value)
    if number is None or not low <= number <= high:
        raise bad_input("whole-number", field=field, low=low, limit=high, text=value)
    return number


def short_text(text: str, field: str, limit: int) -> str:
    if len(text) > limit:
        raise bad_input("long-text", field=field, limit=limit)
    return text
