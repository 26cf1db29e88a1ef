"""A game on one page: the rule book's sheet, with the deal and each move in a picture."""

from collections.abc import Iterator
from html import escape

from ..engine import CasinoError, Rules
from ..formats.puzzles import position_of, read_record
from ..text import _
from ..tutor import rulebook
from .before_after import figure_html

# Under each rule, a move to show wherever it is legal.
_MOVES = {
    "capture": ("9H 4C", "6D 3S KC", "9H takes 6D 3S"),
    "trail": ("4D 9C", "10H 7S", "4D trails"),
    "build": ("5H 9C", "4D 7S", "5H builds 9 with 4D"),
    "raising": ("3S 10C", "[5H+2D]@2", "3S builds 10 with 5H"),
    "double": ("7H 7D", "7S 9C", "7H doubles 7S"),
    "equal-cards": ("7H 7D", "7S 9C", "7H builds 7 with 7S"),
}


def _pictures(key: str, rules: Rules) -> Iterator[str]:
    if key == "deal":
        yield rulebook.deal_picture(rules)
    if key in _MOVES:
        (hand, table, move), title = _MOVES[key], rulebook.quoted(key, rules)["title"]
        fields = {"title": title, "hand": hand, "table": table, "move": move}
        record = read_record({**fields, "rules": str(rules)})
        try:
            position_of(record).check(move)
        except CasinoError:
            return
        yield figure_html(record)


def rule_sheet_html(rules: Rules) -> str:
    def item(line: rulebook.RuleLine) -> str:
        points = f": <b>{line['points']}</b>" if line["points"] else ""
        return f"<li>{''.join(_pictures(line['key'], rules))}{escape(line['text'])}{points}</li>"

    sections = "\n".join(
        f"<section><h3>{escape(section['title'])}</h3><ul>{''.join(map(item, section['lines']))}</ul></section>"
        for section in rulebook.sheet(rules)
    )
    name = escape(_("The rules: {name}", name=rulebook.name(rules)))
    return f'<div class="ct-rule-sheet"><h2>{name}</h2>\n{sections}</div>'
