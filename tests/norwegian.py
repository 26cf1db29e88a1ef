"""The Norwegian edition's words, and a way to tell English from them."""

import re
from functools import cache

from casino_tutor.site import translations

DOMAINS = ("tutor", "web", "boards", "pages")
NB = "../nb/book/"  # from the English book's folder


def worded(message, domain="web"):
    return translations.finished("nb", domain)[message][0]


def _words(text):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\{\w+\}|`.*?`|\]\(.*?\)", " ", text).lower()))


@cache
def _only_english():
    said = [pair for domain in DOMAINS for pair in translations.finished("nb", domain).items()]
    # Lists for the search hold both languages' words, so they prove nothing.
    prose = [(english, texts) for english, texts in said if " | " not in english]
    english = _words(" ".join(english for english, _texts in prose))
    return english - _words(" ".join(text for _english, texts in prose for text in texts))


def english_in(text):
    """The words of the English book that the Norwegian one never uses. Addresses are not words."""
    return _words(re.sub(r"(?:https?|file):\S+", "", text)) & _only_english()
