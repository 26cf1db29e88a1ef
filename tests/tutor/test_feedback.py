"""A mistake is named only when the answer shows it, and every wrong answer has a rule to read."""

import pytest

from casino_tutor import Rules
from casino_tutor.protocol import respond
from casino_tutor.site.catalogue import book_puzzles
from casino_tutor.tutor import rulebook
from casino_tutor.tutor.puzzles import from_record

BOOK = {puzzle["id"]: from_record(puzzle) for puzzle in book_puzzles()}


def kind_of(reply):
    return reply.get("mistake", {}).get("kind")


@pytest.mark.parametrize(
    ("goal", "hand", "table", "move", "kind", "rule"),
    [
        ("build", "5H 9C", "4D 9S", "5H takes 4D", "build-or-capture", "build"),
        ("capture", "5H 9C", "4D 9S", "5H takes 4D", None, "capture"),
        ("capture", "9H 2C", "6D 3S", "9H builds 18 with 6D 3S", "build-or-capture", "build"),
        ("capture", "3S QC 9C", "[5H+4D]@1", "3S builds 12 with 5H", "raising", "raising"),
        ("capture", "3S QC 9C", "[5H+4D=9D]@2", "3S builds 12 with 5H", "raising", "locked"),
        ("capture", "QC 3H", "[5H+4D]@2 3S", "QC takes 5H 3S", "build-in-sum", "take-build"),
        ("capture", "QC 9H", "[5H+4D]@2", "QC takes 5H", None, "take-build"),
        ("build 8", "4H 8C", "4D", "4H doubles 4D", "eight-or-fours", "build"),
        ("double", "9H 3C", "9D", "9H builds 18 with 9D", "eight-or-fours", "equal-cards"),
        ("double", "9H 3C", "9D", "3C doubles 9D", None, "double"),
        ("capture", "2H 9C", "3D 4S 9S", "2H builds 9 with 3D 4S", "other-rules", "build"),
        ("capture", "2H 9C", "3D 8S 9S", "2H builds 13 with 3D 8S", None, "build"),
        ("capture", "AS", "AD KH", "AS takes AD", "hand-values", "special-cards"),
        ("capture", "9H 3C", "6D 9S", "9H takes 6D 3C", "two-hand-cards", "turn"),
        ("capture", "9H", "2C 2H 5D 7S", "9H takes 2C 2H 5D 7S", "counted-twice", "groups"),
        ("build", "5H 8C", "4D 3C", "5H builds 9 with 4D", "no-card", "hold"),
        ("sweep", "9H", "9S 6D 3C", "9H takes 9S", "cards-left", "sweep"),
        ("sweep", "9H", "9S 6D 3C", "9H trails", None, "sweep"),
        ("capture 6D", "9H KC", "KS 6D 3C", "KC takes KS", None, "capture"),
        ("most-cards", "9H", "9S 6D 3C KH", "9H takes 9S", "cards-left", "method"),
        ("most-points", "9H 5C", "9S AD 4C", "9H takes 9S", "points-left", "prizes"),
        ("safe-trail", "2C QH", "7S", "2C trails", "unsafe-trail", "safe-trail"),
    ],
)
def test_what_a_wrong_move_shows(goal, hand, table, move, kind, rule):
    exercise = {"goal": goal, "hand": hand, "table": table}
    reply = respond({"op": "attempt", "exercise": exercise, "attempt": {"text": move}})
    assert (kind_of(reply), reply["rule"]["id"]) == (kind, rule)
    assert (reply["verdict"] == "missed") == (
        "allowed" in reply["text"] and reply["verdict"] != "illegal"
    )


@pytest.mark.parametrize(
    ("puzzle", "answer", "kind", "working"),
    [
        ("no-sweep-6", 1, None, "1 for the sweep"),
        ("no-sweep-5", 2, "not-a-sweep", "no sweep"),
        ("no-sweep-5", 0, None, "last capture"),
        ("no-deal-2", 44, None, "52 − 12"),
        ("no-score-8", 5, "scoring", "26 cards are not the most"),
    ],
)
def test_a_wrong_number_gets_the_working(puzzle, answer, kind, working):
    reply = BOOK[puzzle].attempt((), {"answer": answer})
    assert kind_of(reply) == kind and working in reply["text"]


def test_a_false_reason_is_never_confirmed_or_named():
    for task in (task for task in BOOK.values() if task.input == "choice"):
        for index, reason in enumerate(task.options):
            reply = task.attempt((), {"answer": index})
            assert "picked" not in reply["text"]
            if reason not in ("", task.truth):
                assert kind_of(reply) is None
                assert ("is allowed" in reply["text"]) == (task.truth == "")


def test_not_looking_ahead_is_named_only_if_their_reply_did_the_harm():
    def tried(puzzle, move):
        return kind_of(BOOK[puzzle].attempt((), {"text": move}))

    assert tried("am-plan-1", "AS builds 7 with 6H") == "look-ahead"
    assert tried("no-double-12", "9H takes 5H") is None


def test_an_american_last_capture_is_not_called_a_sweep():
    reply = BOOK["last-8"].attempt((), {"text": "8S takes 8H"})
    assert "swept" not in reply["text"] and "only if another capture follows" in reply["text"]


def test_every_wrong_answer_in_the_book_offers_a_rule_in_the_puzzles_own_form():
    for task in BOOK.values():
        for reply in (task.attempt((), each) for each in list(task.attempts(()))[::5]):
            if (
                reply["verdict"] in ("missed", "illegal")
                and reply.get("reason") != "nothing-chosen"
            ):
                assert reply["rule"]["text"] and reply["rule"]["form"] == rulebook.name(task.rules)


def test_a_rule_that_the_form_lacks_gives_way_to_its_moves():
    exercise = {"hand": "5H 9C", "table": "4D", "rules": str(Rules(building=False))}
    reply = respond(
        {"op": "attempt", "exercise": exercise, "attempt": {"text": "5H builds 9 with 4D"}}
    )
    assert "no builds" in reply["rule"]["text"][0]
