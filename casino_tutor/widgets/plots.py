"""Estimates with their intervals, as a plot that is also a readable table."""

from html import escape

from ..engine import Rules
from ..studies import FORMS, Estimate, effect
from ..text import _, authored, words
from ..tutor import rulebook
from .figures import Printed, figure


def _plot(
    rows: dict[str, Estimate], caption: str, unit: str, span: tuple[float, float] | None
) -> Printed:
    low, high = span or (
        min(0, *(e.low for e in rows.values())),
        max(0, *(e.high for e in rows.values())),
    )

    def place(value: float) -> str:
        return f"{3 + 94 * (min(max(value, low), high) - low) / (high - low):.1f}%"

    def figures(each: Estimate) -> str:
        form = ".0f" if unit == "%" else "+.2f"
        mean, low, high = (words.decimal(value, form) for value in (each.mean, each.low, each.high))
        mean = _("{number}%", number=mean) if unit == "%" else mean + unit
        return _("{mean} ({low} to {high})", mean=mean, low=low, high=high)

    lines = (
        f'<div class="ct-estimate"><span>{escape(label)}</span><span class="ct-axis" style="'
        f'--zero:{place(0)};--low:{place(e.low)};--mean:{place(e.mean)};--high:{place(e.high)}"></span>'
        f"<span>{figures(e)}</span></div>"
        for label, e in rows.items()
    )
    html = f'<figure class="ct-plot"><figcaption>{escape(caption)}</figcaption>\n{"".join(lines)}</figure>'
    return Printed(html, "\n".join(f"{label}: {figures(each)}" for label, each in rows.items()))


@figure
def interval_plot(
    rows: dict[str, Estimate], caption: str, unit: str = "", span: tuple[float, float] | None = None
) -> Printed:
    """A dot for each mean and a bar for its 95% interval, against a line at zero."""
    estimates = {authored(label): Estimate(*each) for label, each in rows.items()}
    printed = _plot(estimates, authored(caption), unit, span)
    printed.authored = [caption, *rows]
    return printed


@figure
def habit_plot(habit: str) -> Printed:
    """One habit's effect in each form."""
    rows = {rulebook.name(Rules.parse(form)): effect(habit, form) for form in FORMS}
    low, high = min(e.low for e in rows.values()), max(e.high for e in rows.values())
    caption = _("Points gained in a round. The upright line is no gain.")
    # A least width, so that a tiny effect does not fill the plot.
    return _plot(rows, caption, "", span=(min(low, -0.3), max(high, 0.9)))
