"""Cards, forms and goals as the book itself words them, turned into notation."""

import re
from functools import cache

from ..engine import DECK, FORMS
from ..text import ENGLISH, N_, _, current_language, speaking, words
from ..tutor import coaching, rulebook

# Translators: the words for ranks 1 to 13, and other lists of words that a teacher may write.
_NUMBERS = N_(
    "one | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve | thirteen"
)
_FILLERS = N_("the | and | a | an")
_GAME_WORDS = N_("casino | cassino | kasino | rules | game | form")
_EMPTY = N_("empty | none | nothing | - | –")
_NICKNAMES = {
    "10D": N_("big casino | big cassino"),
    "2S": N_("little casino | little cassino"),
}
_OTHER_GOALS = {
    "sweep": N_("sweeps | clear the table | make a sweep"),
    "steal": N_("raise | raising | raise a build"),
    "build": N_("builds | building"),
    "double": N_("doubles | doubling"),
    "compound": N_("compound build | compound builds | locked build"),
    "every-capture": N_("list every capture | all captures"),
    "safe-trail": N_("safe trails"),
    "most-cards": N_("capture the most cards | capture most cards"),
    "most-points": N_("capture the most points | capture most points"),
}


def either(message: str) -> list[str]:
    """A list's alternatives in the reader's language, and in English."""
    return [*words.alternatives(_(message)), *words.alternatives(message)]


def plain(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").split()).rstrip(".!")


def _without(listed: str, text: str) -> str:
    return " ".join(word for word in text.split() if word.casefold() not in either(listed))


@cache
def _card_names(language: str) -> dict[str, str]:
    names: dict[str, str] = {}
    for spoken_in in (ENGLISH, language):
        with speaking(spoken_in):
            for card in DECK:
                ranks = [str(card)[:-1], words.alternatives(_(_NUMBERS))[card.rank - 1]]
                said = [words.spoken(card), *(words.of_suit(rank, card.suit) for rank in ranks)]
                names |= dict.fromkeys(map(plain, said), str(card))
            for name, nicknames in _NICKNAMES.items():
                names |= dict.fromkeys(either(nicknames), name)
    return names


def cards(text: str) -> str:
    """`9 of hearts and the ace of spades` is `9H AS`. Notation is left as it is."""
    if plain(text) in either(_EMPTY):
        return ""
    names = _card_names(current_language())
    pattern = rf"\b(?:{'|'.join(map(re.escape, names))})\b"
    text = " ".join(text.split())
    written, count = re.subn(pattern, lambda name: names[plain(name[0])], text, flags=re.I | re.A)
    return _without(_FILLERS, written) if count or "and" in text.lower().split() else text


def rules(text: str) -> str:
    """`American Cassino` is `american`. House rules after a comma are left as they are."""
    form, comma, switches = text.partition(",")
    names = {plain(rulebook.name(each)): name for name, each in FORMS.items()}
    named = plain(_without(_GAME_WORDS, _without(_FILLERS, form)))
    return names.get(named, named if named in FORMS else form) + comma + switches


def goal(text: str) -> str:
    """`Sweep the table.` is `sweep`."""
    known = {
        plain(said): name for name, each in coaching.PROMPTS.items() for said in (each, _(each))
    }
    known |= {said: name for name, listed in _OTHER_GOALS.items() for said in either(listed)}
    for name, (sentence, place) in coaching.DETAILED_PROMPTS.items():
        before, after = plain(_(sentence, **{place: "\0"})).split("\0")
        if detail := re.fullmatch(f"{re.escape(before)}(.+){re.escape(after)}", plain(text)):
            return f"{name} {cards(detail[1])}"
    return known.get(plain(text)) or cards(text)
