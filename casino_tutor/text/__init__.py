"""Words as data. Code names a message in English, and the catalogue of a language words it.

The language belongs to whoever is asking: see `speaking`. `make words` gathers the messages.
"""

import gettext
import io
import pkgutil
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

ENGLISH = "en"
_language: ContextVar[str] = ContextVar("language")
_usual_language = ENGLISH


@cache
def _catalogue(language: str, domain: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    # In the browser this package is inside a zip, where `gettext.translation` cannot look.
    compiled = pkgutil.get_data(__name__, f"locale/{language}/LC_MESSAGES/{domain}.mo")
    return gettext.GNUTranslations(io.BytesIO(compiled or b""))


def _sentences() -> gettext.NullTranslations:
    return _catalogue(current_language(), "tutor")


def current_language() -> str:
    return _language.get(_usual_language)


def is_spoken(language: str) -> bool:
    try:
        return bool(
            re.fullmatch("[a-z]{2,3}(_[A-Z]{2})?", language) and _catalogue(language, "tutor")
        )
    except OSError:
        return False


def speak_from_now_on(language: str) -> None:
    """Wherever `speaking` names no other. A notebook's cells do not share a context."""
    global _usual_language
    _usual_language = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word everything inside in this language. Other threads and tasks keep their own."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def _(message: str, /, **places: object) -> str:
    return _sentences().gettext(message).format_map(places)


def ngettext(one: str, many: str, n: int, /, **places: object) -> str:
    """The form of a message that goes with the number `n`, which fills its place `{n}`."""
    return _sentences().ngettext(one, many, n).format(n=n, **places)


def pgettext(context: str, message: str, /, **places: object) -> str:
    """For a message whose English is too short to tell a translator what it means."""
    return _sentences().pgettext(context, message).format_map(places)


def N_(message: str) -> str:
    """Mark a message in a table. It is worded later, by `_`."""
    return message


def authored(text: str) -> str:
    """What a chapter wrote on a board. Any other text, such as a teacher's, stays as it is."""
    return text and _catalogue(current_language(), "boards").gettext(text)
