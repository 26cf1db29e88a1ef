"""An example as a figure: the cards before and after its move, and the engine's working."""

from collections.abc import Callable, Collection
from html import escape

from ..engine import Card
from ..engine.moves import read_move
from ..formats.puzzles import PuzzleRecord
from ..text import _, pictures, words
from ..tutor.board import static
from ..tutor.board.shapes import PileView, Start, TableView
from ..tutor.puzzles import remembered

Drawing = Callable[[PileView, str], str]


def is_example(record: PuzzleRecord) -> bool:
    """A move to watch, or a pile that is counted."""
    return record.get("goal") == "count" or ("goal" not in record and "move" in record)


def _tagged(tag: str, text: str, attributes: str = "") -> str:
    return f"<{tag}{attributes}>{escape(text)}</{tag}>"


def _to_tap(pile: PileView, attributes: str) -> str:
    cards = "".join(
        f'<button type="button" data-placed="{card}"><span role="img" aria-label="{escape(words.spoken(card))}">'
        f"{pictures.face(card, on_the_site=True)}</span></button>"
        for card in static.cards_in(pile)
    )
    return f'<span class="ct-pile"{attributes}>{cards}{static.tag_html(pile)}</span>'


def _adder(place: str, label: str) -> str:
    return f'<button type="button" data-add="{place}" aria-label="{escape(label)}">+</button>'


def _row(name: str, piles: list[PileView], used: Collection[Card], draw: Drawing, end: str) -> str:
    drawn = "".join(
        draw(pile, "" if set(static.cards_in(pile)).isdisjoint(used) else " data-used")
        for pile in piles
    )
    return f'<div class="ct-line"><small>{escape(name)}</small><div>{drawn}{end}</div></div>'


def _scene(when: str, *rows: str) -> str:
    return f'<div class="ct-scene"><b>{escape(when)}</b>{"".join(rows)}</div>'


def _before(view: TableView, used: Collection[Card], changing: bool) -> str:
    draw: Drawing = _to_tap if changing else static.pile_html
    places = [
        ("table", _("Table"), view["table"], _("Add a card to the table")),
        ("hand", _("Hand"), view["hand"], _("Add a card to your hand")),
    ]
    if "pile" in view:
        places = [("pile", "", view["pile"], _("Add a card to your pile"))]
    rows = (
        _row(name, piles, used, draw, _adder(place, label) * changing)
        for place, name, piles, label in places
    )
    return _scene(_("Your pile") if "pile" in view else _("Before"), *rows)


def _after(start: Start, used: Collection[Card]) -> str:
    steps = [step for step in start["demo"].get("steps", []) if "view" in step]
    if not steps:
        return _scene(_("After"), _tagged("p", _("Not allowed"), ' class="ct-refused"'))
    view, draw = steps[-1]["view"], static.pile_html

    def size(shown: TableView) -> int:
        piles = (*shown["hand"], *shown["table"])
        return sum(pile.get("count") or len(static.cards_in(pile)) for pile in piles)

    won = size(start["view"]) - size(view)
    label = escape(_("You win {cards}", cards=words.card_count(won)))
    heap = f'<span class="ct-won" role="img" aria-label="{label}">+{won}</span>' * bool(won)
    empty = "" if view["table"] else _tagged("i", _("Empty"))
    return _scene(
        _("After"),
        _row(_("Table"), view["table"], used, draw, empty),
        _row(_("Hand"), view["hand"], used, draw, heap),
    )


def _figure(verdict: str, scenes: str, caption: str, attributes: str = "") -> str:
    return (
        f'<figure class="ct-figure" data-verdict="{verdict}"{attributes}>'
        f'<div class="ct-scenes">{scenes}</div><figcaption>{caption}</figcaption></figure>'
    )


def cards_in_the_move(record: PuzzleRecord) -> list[Card]:
    move = read_move(record["move"]) if "move" in record else None
    return [*move.played, *move.named] if move else []


def figure_html(record: PuzzleRecord, changing: bool = False) -> str:
    """While it is `changing`, its cards are buttons, and its verdict takes the place of its title."""
    start, used = remembered(record).start(), cards_in_the_move(record)
    scenes, verdict = _before(start["view"], used, changing), "count"
    if "sheet" in start:
        working = f"<p>{escape(start['view']['note'])}</p>{static.sheet_html(start['sheet'])}"
        title = start["title"]
    else:
        verdict, scenes = start["demo"]["verdict"], scenes + _after(start, used)
        working = f"<p>{escape(start['demo']['text'])}</p>"
        title = start["title"] or (_("Allowed") if verdict == "legal" else _("Not allowed"))
    caption = (
        f'<b>{escape(title)}</b> <span class="ct-rules">{escape(start["rules"])}</span>{working}'
    )
    return _figure(verdict, scenes, caption, "" if changing else static.record_attribute(record))


def impossible_html(record: PuzzleRecord, view: TableView, why: str) -> str:
    """Cards that these rules would never leave lying, to be changed again."""
    caption = _tagged("b", _("This cannot happen")) + _tagged("p", why)
    return _figure("impossible", _before(view, cards_in_the_move(record), changing=True), caption)
