"""A few questions that find the form which a family plays. The engine knows each form's answers."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, NotRequired, TypedDict

from ..engine import FORMS, Card, Position, Rules
from ..text import N_, _
from ..tutor.board import views
from ..tutor.board.shapes import Step, TableView

Reply = Literal["yes", "no", "unsure"]


class Clue(NamedTuple):
    """A question and its picture. Without `holds`, a form says yes if the move is legal."""

    question: str
    hand: str
    table: str
    move: str = ""
    holds: Callable[[Rules], object] | None = None
    players: int = 2

    def is_true_of(self, rules: Rules) -> bool:
        if self.holds:
            return bool(self.holds(rules))
        return Position.parse(self.hand, self.table, rules).is_legal(self.move)


CLUES = (
    Clue(N_("Can an ace take an ace?"), "AH", "AC", "AH takes AC"),
    Clue(
        N_("Can you lay a five on a four, say “nine”, and take both later?"),
        "5H 9C",
        "4D",
        "5H builds 9 with 4D",
    ),
    Clue(N_("Can a queen take a seven and a five?"), "QS", "7D 5H", "QS takes 7D 5H"),
    Clue(
        N_("Does every spade score a point?"),
        "5S",
        "3S 2H",
        "5S takes 3S 2H",
        lambda rules: rules.points[Card.parse("5S")],
    ),
    Clue(
        N_("Do you get just two cards at a time?"),
        "8D 3C",
        "KH 6S 4C 9H",
        holds=lambda rules: rules.hand_size == 2,
    ),
    Clue(
        N_("Do you always play two against two?"),
        "8D 3C JS 7H",
        "KH 6S 4C 9H",
        holds=lambda rules: rules.partners_only,
        players=4,
    ),
)


class Picture(TypedDict):
    question: str
    view: TableView
    step: NotRequired[Step]


class Finding(TypedDict):
    """The `form` that fits the replies best, and the next question if another could fit too."""

    form: str
    next: Picture | None


def _picture(clue: Clue) -> Picture:
    position = Position.parse(clue.hand, clue.table, "american")  # no badge gives an answer away
    view = views.position_view(position)
    if clue.players > 2:
        names = _("Opponent"), _("Partner"), _("Opponent")
        view["seats"] = [
            {"seat": seat, "name": name, "hidden": 4} for seat, name in enumerate(names, 2)
        ]
    picture = Picture(question=_(clue.question), view=view)
    if "builds" in clue.move:
        picture["step"] = views.step(position, position.check(clue.move))
    return picture


def find(replies: Sequence[Reply]) -> Finding:
    """Only questions that tell the remaining forms apart are asked."""
    forms, unread = list(FORMS), iter(replies)
    for clue in CLUES:
        says_yes = [form for form in forms if clue.is_true_of(FORMS[form])]
        if len(says_yes) in (0, len(forms)):
            continue
        reply = next(unread, None)
        if reply is None:
            return {"form": forms[0], "next": _picture(clue)}
        if reply != "unsure":
            forms = [form for form in forms if (form in says_yes) == (reply == "yes")]
    return {"form": forms[0], "next": None}
