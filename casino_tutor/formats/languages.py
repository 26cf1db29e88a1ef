"""The languages that the book speaks, and the ways to name one."""

from ..text import speak_from_now_on, typed
from .inputs import bad_input


def language_called(name: str) -> str:
    """`nb`, `no`, `nb-NO` and `norsk` are all `nb`."""
    said = str(name).casefold().replace("_", "-")
    for language, lists in typed.by_language().items():
        names = [language.replace("_", "-"), *lists["language"], *lists["browser languages"]]
        if {said, said.partition("-")[0]} & {each.casefold() for each in names}:
            return language
    raise bad_input("unknown-language", text=name, choices=list(typed.by_language()))


def set_language(language: str) -> None:
    """Word boards, verdicts and errors in this language from now on, such as "nb" for Norwegian."""
    speak_from_now_on(language_called(language))
