"""Complaints about input that is not a card, a move or a rule."""

from ..engine import NotationError


def bad_input(message: str) -> NotationError:
    return NotationError("bad-input", message=message)


def whole_number(value: object, name: str, low: int, high: int) -> int:
    """Read an int, or text that spells one, between `low` and `high`."""
    text = str(value).strip()
    if text.isascii() and text.isdigit() and len(text) < 20 and low <= int(text) <= high:
        return int(text)
    raise bad_input(f"{name} must be a whole number from {low} to {high:,}, not “{text[:20]}”.")
