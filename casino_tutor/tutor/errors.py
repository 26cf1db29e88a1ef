"""Complaints about input that is not a card, a move or a rule."""

from typing import Any

from ..engine import NotationError


def bad_input(message: str) -> NotationError:
    """The message may quote what was typed, so it is flattened to one printable line."""
    line = "".join(letter if letter.isprintable() else " " for letter in message)
    return NotationError("bad-input", message=line)


def whole_number(value: object, name: str, low: int, high: int) -> int:
    """Read an int, or text that spells one, between `low` and `high`."""
    text = str(value).strip()
    if text.isascii() and text.isdigit() and len(text) < 20 and low <= int(text) <= high:
        return int(text)
    raise bad_input(f"{name} must be a whole number from {low} to {high:,}, not “{text[:20]}”.")


def short_text(value: object, name: str, limit: int) -> str:
    if not isinstance(value, str) or len(value) > limit:
        raise bad_input(f"{name} must be text of at most {limit:,} characters.")
    return value


def known_version(stored: object, version: int, name: str) -> dict[str, Any]:
    """Stored data says its format in `v`. Refuse what this release cannot read."""
    if not isinstance(stored, dict) or "v" not in stored:
        raise bad_input(f"This {name} cannot be read. Its link or file may have been cut short.")
    if str(stored["v"]) != str(version):
        raise bad_input(f"This {name} is in a format that this version of the book does not know.")
    return stored
