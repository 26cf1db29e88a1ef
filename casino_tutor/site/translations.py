"""The translators' catalogues, as the build reads them."""

from functools import cache
from pathlib import Path

from babel.messages import Catalog, pofile

from ..text import ENGLISH, typed
from ..text.words import alternatives
from ..tutor import puzzles  # noqa: F401  (each kind declares its typed words)
from . import proofreading, sources

LOCALE = sources.PACKAGE / "text" / "locale"


def translated() -> list[str]:
    """Each language that has a folder of catalogues."""
    return sorted(folder.parent.name for folder in LOCALE.glob("*/LC_MESSAGES"))


def po_file(language: str, domain: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / f"{domain}.po"


def read(language: str, domain: str) -> Catalog:
    """An empty folder is enough to begin a language."""
    if not po_file(language, domain).exists():
        return Catalog(
            locale=language, domain=domain, project="Casino Tutor", header_comment="", fuzzy=False
        )
    with po_file(language, domain).open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


@cache
def finished(language: str, domain: str) -> dict[str, list[str]]:
    """Each message's forms, by its English. What is missing or fuzzy is left out, and stays English."""
    found = {}
    for message in [] if language == ENGLISH else list(read(language, domain))[1:]:
        texts = proofreading.forms_of(message.string)
        if all(texts) and not message.fuzzy:
            found[proofreading.forms_of(message.id)[0]] = texts
    return found


def in_prose(language: str, text: str) -> str:
    return finished(language, "pages").get(text, [text])[0]


def typed_lists(language: str) -> dict[str, list[str]]:
    """What is not translated yet has the English words, and the language's code for its name."""
    usual = {key: alternatives(listed) for key, listed in typed.LISTS.items()}
    usual |= {"language": [language], "browser languages": [language]}
    said = (each for each in list(read(language, "typed"))[1:] if each.string and not each.fuzzy)
    return usual | {str(each.context): alternatives(str(each.string)) for each in said}


def typed_collisions() -> str:
    """A line for each typed word that has two meanings. With any, nothing is compiled or built."""
    lists = {
        ENGLISH: typed.by_language()[ENGLISH],
        **{each: typed_lists(each) for each in translated()},
    }
    return "\n".join(
        f"typed.po: {line} Take it out of one list." for line in proofreading.collisions(lists)
    )
