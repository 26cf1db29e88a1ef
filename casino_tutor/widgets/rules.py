"""The rule book in a chapter: a rule's box, a recap, the picture of the deal and a whole sheet."""

from html import escape

from ..engine import Rules
from ..play.rule_sheet import rule_sheet_html
from ..text import _, words
from ..tutor import rulebook
from .claims import ClaimError
from .figures import Printed, figure


def _sentences(key: str, rules: Rules) -> list[str]:
    if key not in rulebook.RULES:
        raise ClaimError(f"The rule book has no rule {key!r}. It has: {', '.join(rulebook.RULES)}.")
    if not (text := rulebook.quoted(key, rules)["text"]):
        raise ClaimError(f"The rule {key!r} is no part of {rules}.")
    return text


def _list(lines: list[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(line)}</li>' for line in lines)}</ul>"


@figure
def rule(*keys: str, rules: str | Rules = "norwegian") -> Printed:
    """A box with these entries of the rule book, as they are in `rules`."""
    texts = {key: _sentences(key, Rules.parse(rules)) for key in keys}
    title = _("Good advice") if rulebook.RULES[keys[0]].is_advice else _("The rule")
    body = "".join(
        _list(text) if key == "score" else f"<p>{escape(words.sentences(*text))}</p>"
        for key, text in texts.items()
    )
    html = (
        f'<div class="admonition rule"><p class="admonition-title">{escape(title)}</p>{body}</div>'
    )
    return Printed(html, "\n".join(line for text in texts.values() for line in text))


@figure
def recap(*keys: str, rules: str | Rules = "norwegian") -> Printed:
    """Each entry whole, as an item of a list."""
    lines = [words.sentences(*_sentences(key, Rules.parse(rules))) for key in keys]
    return Printed(_list(lines), "\n".join(lines))


@figure
def deal_picture(rules: str | Rules = "norwegian") -> Printed:
    return Printed(rulebook.deal_picture(Rules.parse(rules)), f"The deal: {Rules.parse(rules)}")


@figure
def rule_sheet(rules: str | Rules = "norwegian") -> Printed:
    return Printed(rule_sheet_html(Rules.parse(rules)), f"Rule sheet: {Rules.parse(rules)}")
