"""A typed question as a row of signs, one letter for each thing said: "can a 9 take a 5" is `QcTc`."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from ...engine import Card
from ...text import N_, _, current_language, spelling, typed
from ...text.words import alternatives

# Translators: each is a list of words that do one job in a question about cards. Give every form of each.
_SIGNS = {
    "T": N_(
        "take | takes | took | taking | capture | captures | captured | pick up | picks up | picked up | "
        "grab | get | gets | snatch | steal | collect | catch | win"
    ),
    "Y": N_("be taken by | be taken with | be captured by | be captured with | be picked up by"),
    "B": N_("build | builds"),
    "U": N_("built | building | build of | build for | build worth"),
    "S": N_("make | makes | make it | making | say | call | call it"),
    "R": N_("raise | increase | bump"),
    "D": N_("double | doubles"),
    "P": N_("put | play | lay | place | use | stack"),
    "A": N_("add | adds"),
    "H": N_("have | has | hold | holding | got | have got | ive | ive got | for my"),
    "h": N_("in hand | in my hand | from my hand | from hand | from the hand"),
    "X": N_("there is | there are | theres | table has | table is | the table has"),
    "x": N_(
        "on the table | on table | from the table | in the middle | loose | lone | out | lying there"
    ),
    "w": N_("with | using | from"),
    "o": N_("on | onto | on top of | on to"),
    "t": N_("to | into | up to"),
    "i": N_("i | im | we | you"),
    "m": N_("my | mine | my own | our | your"),
    "y": N_(
        "they | their | theyve | theyre | he | hes | his | she | shes | her | opponent | opponents | "
        "my opponent | my opponents | someone | mum | mom | dad | grandma | grandpa | my brother | my sister"
    ),
    "p": N_("partner | partners | my partner | my partners"),
    "z": N_("them | it | both | all | all of them | them all | them both | those | everything"),
    "&": N_("and | plus | but | if | when | since | because | so | then"),
    "Q": N_(
        "can | may | could | does | do | will | would | is it legal to | is it legal for | is it ok to | "
        "is it okay to | is it possible to | is it allowed to | am i allowed to | are you allowed to | "
        "allowed to | is that allowed | is that legal | is that ok"
    ),
    "N": N_(
        "not | cant | cannot | dont | doesnt | isnt | wont | never | why | illegal | is it illegal to | "
        "is it illegal for | is it cheating to | is it wrong to | is it against the rules to"
    ),
    "!": N_(
        "what | which | how | who | or | must | have to | has to | need | should | only | just | one | no | "
        "without | another | other | twice | again | instead | already | doubled | locked | compound | "
        "point | points | score | scores | worth | sweep | trail | leave | keep | last | card | cards | "
        "player | players | people | turn | turns | forgot | missed | mistake"
    ),
    "": N_(
        "a | an | the | of | is | are | be | also | too | as well | together | at once | please | "
        "red | black | plain | normal | in casino | in cassino"
    ),
}
# Translators: several of each rank, from the ace up.
_SEVERAL = N_(
    "aces | twos | threes | fours | fives | sixes | sevens | eights | nines | tens | jacks | queens | kings"
)
# Translators: what follows a figure for several cards, as in "two 5s".
_SEVERAL_ENDING = N_("5s")
_PARTS = re.compile(r"\d+[^\W\d]*|[^\W\d]+|[♠♥♦♣+&,.;:?!]")


class Said(NamedTuple):
    """`c` is a card, or a number that may be one. `n` is a larger number, and `?` an unknown word."""

    sign: str
    value: int = 0
    suit: str = ""
    seat: int = 0  # of a build's owner


def signs(row: list[Said]) -> str:
    return "".join(part.sign for part in row)


def rewritten(row: list[Said], pattern: str, by: Callable[[list[Said]], list[Said]]) -> list[Said]:
    for found in reversed(list(re.finditer(pattern, signs(row)))):
        row = [*row[: found.start()], *by(row[found.start() : found.end()]), *row[found.end() :]]
    return row


@cache
def _meanings(language: str) -> dict[str, Said]:
    """`k` is several of a rank, `l` a word for one or several, and `s` a suit."""
    lists = {**typed.by_language()["en"], **typed.by_language().get(language, {})}
    found = {"+": Said("&"), "&": Said("&")} | dict.fromkeys(",.;:?!", Said(","))
    found |= {symbol: Said("s", suit=suit) for symbol, suit in zip("♠♥♦♣", "SHDC", strict=True)}
    for key, listed in lists.items():
        kind, _space, name = key.rpartition(" ")
        if kind == "suit":
            meaning = Said("s", suit=name)
        elif kind == "card":
            meaning = _named(name)
        elif kind in ("rank", "rank letter") and name in spelling.RANKS:
            meaning = Said("c", spelling.RANKS.index(name) + 1)
        elif kind == "number" and name != "1":
            meaning = _number(int(name))
        else:
            continue
        found |= dict.fromkeys(map(str.casefold, listed), meaning)
    for rank, word in enumerate(alternatives(_(_SEVERAL)), 1):
        is_one_too = word == lists["rank A"][0]
        found[word] = Said("l" if is_one_too else "k", rank)
    return found | {
        word: Said(sign) for sign, listed in _SIGNS.items() for word in alternatives(_(listed))
    }


def _named(name: str) -> Said:
    card = Card.parse(name)
    return Said("c", card.rank, card.suit)


def _number(value: int) -> Said:
    return Said("c" if 1 < value <= 10 else "n", value)


def _unlisted(word: str) -> Said:
    figure = re.fullmatch(r"([0-9]{1,2})(\D*)", word)
    if figure and figure[2] == _(_SEVERAL_ENDING)[1:]:
        return Said("k", int(figure[1]), "S" * (figure[2] == "s"))
    if len(word) <= 3 and len(names := spelling.names_in(word) or []) == 1 and word != "as":
        return _named(names[0])
    return _number(int(figure[1])) if figure else Said("?")


def read(question: str) -> list[Said]:
    meanings, row = _meanings(current_language()), []
    parts = _PARTS.findall(re.sub(r"['’]|(?<=\d)-(?=[a-z])", "", question.casefold()))
    while parts:
        size = next((n for n in range(6, 1, -1) if " ".join(parts[:n]) in meanings), 1)
        row.append(meanings.get(" ".join(parts[:size])) or _unlisted(parts[0]))
        del parts[:size]
    row = [part for part in row if part.sign]
    row = rewritten(row, "c[kl]", _counted)
    # With no count before it, `5s` is a spade among cards that have suits, and `2s` always is.
    has_suits = any(part.suit for part in row if part.sign != "k")
    for place, part in enumerate(row):
        if part.sign == "l" or (part.sign == "k" and part.suit and (has_suits or part.value == 2)):
            row[place] = part._replace(sign="c")
    return rewritten(
        row,
        "sc|cs",
        lambda two: [Said("c", two[0].value + two[1].value, two[0].suit or two[1].suit)],
    )


def _counted(two: list[Said]) -> list[Said]:
    count, several = two
    return two if count.suit or count.value > 4 else [Said("c", several.value)] * count.value


def words_for(kinds: str) -> list[str]:
    return [word for word, said in _meanings(current_language()).items() if said.sign in set(kinds)]
