"""Claims, read from the .txt files beside this one, and the check of a sentence against them.

A claim is one line, under a `[page]` heading unless it is general:

    fragment => values ; probe

The fragment is part of a sentence, with {} for each number, and ^ or $ to tie it to an end.
`values` computes those numbers, and a set among them allows any of its members. `probe` must be
true. Either may be left out. Both are Python, over the names in `facts.Facts` and `NAMES`, and
`n`, the numbers as the sentence has them.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from casino_tutor import studies
from casino_tutor.engine import DECK, FORMS, Haul, winner
from casino_tutor.protocol.live import MONTHS_KEPT
from casino_tutor.protocol.tables import DAYS_KEPT

from .facts import Facts, card
from .reading import NUMBER, WORDS, Sentence, value

HERE = Path(__file__).parent
NAMES = {
    "studies": studies,
    "FORMS": FORMS,
    "Haul": Haul,
    "winner": winner,
    "card": card,
    "DECK": DECK,
    "months_kept": MONTHS_KEPT,
    "days_kept": DAYS_KEPT,
}
SLOT = rf"(?:{NUMBER.pattern})"
# Short forms for general.txt, whose fragments are regular expressions.
MACROS = {
    "{}": SLOT,
    "{rank}": rf"\b(?:{'|'.join(word for word, n in WORDS.items() if 2 <= n <= 10)})\b",
    "{card}": r"(?P<it>(?:10|[2-9AJQK])[♠♥♦♣]|\b(?:ace|jack|queen|king|big casino|little casino))",
}
SUM = re.compile(r"(?<![\d□] [+−×] )\b(\d+(?: [+−×] \d+)+)(?: (?:=|is|makes) (\d+)\b)?(?![\d♠♥♦♣])")
RULE = re.compile(r"\b(?:may|must|cannot|never|nobody can|not allowed|is (?:not )?a sweep)\b", re.I)
NO_RULES = re.compile("tools/|teach/(?!week)|reference/history")  # about the site, not the game


class Claim(NamedTuple):
    kind: str  # "general", "specific" or "given"
    page: str
    pattern: re.Pattern
    values: str
    probe: str
    place: str


class Result(NamedTuple):
    complaints: list[str]
    covered: dict[int, str]  # for the place of each number, the kind of claim that holds it
    used: list[Claim]


def _read(path: Path):
    kind, page = path.stem if path.stem in ("general", "given") else "specific", ""
    for row, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if heading := re.fullmatch(r"\[([\w/-]*)\]", line):
            page = heading[1]
        elif line and not line.startswith("#"):
            fragment, _, code = line.partition(" => ")
            values, _, probe = code.partition(";")
            place = f"{path.name}:{row}"
            assert bool(code) != (kind == "given"), f"{place}: only given.txt has no expressions"
            if page:
                copied = kind == "specific" and NUMBER.search(fragment)
                assert not copied, f"{place}: write {{}} for each number"
                fragment = re.escape(fragment).replace(r"\{\}", "{}")
                fragment = re.sub(r"\\([$^])", r"\1", fragment)
            for macro, meaning in MACROS.items():
                fragment = fragment.replace(macro, meaning)
            pattern = re.compile(rf"(?<!\w)(?:{fragment})(?!\w)", re.IGNORECASE)
            yield Claim(kind, page, pattern, values.strip(), probe.strip(), place)


CLAIMS = [claim for path in sorted(HERE.rglob("*.txt")) for claim in _read(path)]


@cache
def _claims_for(page: str) -> list[Claim]:
    """The page's own claims, then the general ones, then figures of speech."""
    own = [claim for claim in CLAIMS if claim.page == page]
    return own + sorted((c for c in CLAIMS if not c.page), key=lambda c: c.kind == "given")


class _Scope(dict):
    def __missing__(self, name):
        if hasattr(Facts, name) or name in vars(self["facts"]):
            return getattr(self["facts"], name)
        raise KeyError(name)


@cache
def _compiled(code: str):
    return compile(f"({code})", code, "eval")


def _disagreement(claim: Claim, match: re.Match, written: list[float], facts: Facts) -> str:
    def run(code):
        return eval(_compiled(code), _Scope(NAMES, facts=facts, n=written, **match.groupdict()))

    try:
        if claim.values:
            found = run(claim.values)
            found = list(found) if isinstance(found, tuple | list) else [found]
            allowed = [each if isinstance(each, set) else {each} for each in found]
            if len(allowed) != len(written) or not all(map(set.__contains__, allowed, written)):
                return f"the engine gives {found}"
        elif written and claim.kind != "given":
            return "it computes none of its numbers"
        return "" if not claim.probe or run(claim.probe) else f"{claim.probe} does not hold"
    except Exception as error:  # such as a board that has no build, where the sentence names one
        return f"it cannot be worked out: {error!r}"


def _sums(sentence: Sentence, facts: Facts):
    """Each written sum, whether it is right, and whether it is a sum of the board's values."""
    for match in SUM.finditer(sentence.text):
        terms = match[1].replace("− ", "+ -").split(" + ")
        terms = [math.prod(map(int, term.split(" × "))) for term in terms]
        on_board = "hand" in facts.board and not Counter(terms) - Counter(facts.hand + facts.table)
        if on_board and not match[2]:  # with no total written, it is one that a hand card captures
            takes = [facts.rules.takes[each] for each in facts.position.hand]
            on_board = any(sum(terms) in values for values in [*takes, facts.other])
        yield match, not match[2] or sum(terms) == int(match[2]), on_board


def stale(results: Iterable[Result]) -> list[str]:
    """A page's claims that match nothing. A general one may be waiting for text to come."""
    used = {claim for result in results for claim in result.used}
    unused = (claim for claim in CLAIMS if claim.page and claim not in used)
    return [f"{c.place} matches nothing on {c.page}: reword it or delete it" for c in unused]


def check(sentence: Sentence) -> Result:
    text, facts = sentence.text, Facts(sentence)
    numbers = {match.start(): match[0] for match in NUMBER.finditer(text)}
    is_prose = sentence.field == "prose" and not NO_RULES.match(sentence.page)
    rule_words = {match.start(): match[0] for match in RULE.finditer(text) if is_prose}
    problems, covered, used = [], {}, []

    def within(match, places):
        return [place for place in places if match.start() <= place < match.end()]

    for match, is_right, on_board in _sums(sentence, facts):
        if not is_right:
            problems.append(f"'{match[0]}' is a wrong sum")
        if on_board:
            covered |= dict.fromkeys(within(match, numbers), "general")
    for claim in _claims_for(sentence.page):
        for match in claim.pattern.finditer(text) if numbers or claim.page else ():
            places = within(match, numbers)
            if not claim.page and all(place in covered for place in places):
                continue  # a more particular claim has already said what these numbers mean
            used.append(claim)
            if why := _disagreement(claim, match, [value(numbers[p]) for p in places], facts):
                problems.append(f"'{match[0]}' fails {claim.place}: {why}")
            covered = dict.fromkeys(places, claim.kind) | covered
            for place in within(match, rule_words) if claim.probe or claim.kind == "given" else ():
                del rule_words[place]
    problems += [
        f"no claim covers '{written}'. Under [{sentence.page}] in tests/claims/pages/, add "
        "'fragment with {} => expression'; if it is no claim about the game, pin it in given.txt"
        for place, written in numbers.items()
        if place not in covered
    ]
    problems += [
        f"no claim covers the rule word '{word}'. Under [{sentence.page}] in tests/claims/pages/, "
        "add 'fragment => ; probe'; if it states no rule, pin it in given.txt"
        for word in rule_words.values()
    ]
    return Result([f'{sentence.page}: "{text}": {each}' for each in problems], covered, used)
