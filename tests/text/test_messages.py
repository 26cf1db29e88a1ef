import ast
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from babel.messages import mofile, pofile

from casino_tutor import IllegalMoveError, NotationError, Position, Round, choose_move, text
from casino_tutor.protocol import respond
from casino_tutor.site import messages, sources
from casino_tutor.site.catalogue import boards_of
from casino_tutor.text.complaints import COMPLAINTS, FIELDS
from casino_tutor.text.refusals import SENTENCES
from casino_tutor.tutor.puzzles import from_record
from casino_tutor.tutor.themes import NEEDS, THEMES
from tests import pseudo
from tests.protocol.test_contract import SOUND
from tests.samples import sample

CODE = [path for path in sources.files_in(sources.PACKAGE) if "dist" not in path.parts]
CALLS = [
    node
    for path in CODE
    if path.suffix == ".py"
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.args
]
# The parts of replies that hold codes, notation or what a user typed. The rest is for reading.
NOT_WORDS = {
    "verdict", "reason", "kind", "id", "move", "played", "card", "cards", "piles", "action", "actions", "input",
    "form", "themes", "value", "set", "code", "outcome", "exercise", "puzzle", "puzzles", "cells", "problem",
    "better_move", "source", "skills", "base64", "exact", "roles",
}  # fmt: skip


def template(domain):
    return messages.templates()[domain]


def first_texts(*names):
    called = (call.args[0] for call in CALLS if call.func.id in names)
    return {each.value for each in called if isinstance(each, ast.Constant)}


@pytest.fixture(scope="module")
def in_pseudo(tmp_path_factory):
    pseudo.write_catalogues(locale := tmp_path_factory.mktemp("text") / "locale")
    for path in locale.rglob("*.po"):
        with path.open("rb") as source, path.with_suffix(".mo").open("wb") as compiled:
            mofile.write_mo(compiled, pofile.read_po(source))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(text, "__file__", str(locale.with_name("__init__.py")))
        yield lambda request: respond(request | {"language": pseudo.LANGUAGE})
    text._catalogue.cache_clear()


def english_in(reply, key=""):
    if isinstance(reply, dict):
        return [
            found
            for k, part in reply.items()
            if k not in NOT_WORDS
            for found in english_in(part, k)
        ]
    if isinstance(reply, list):
        return [found for part in reply for found in english_in(part, key)]
    return [f"{key}: {reply}"] if isinstance(reply, str) and re.search("[a-z]{2}", reply) else []


def test_babel_finds_every_message_in_python():
    assert [
        each for each in first_texts("_", "N_", "ngettext") if each not in template("tutor")
    ] == []


def test_babel_finds_every_message_in_the_browsers_code():
    code = "".join(path.read_text("utf-8") for path in CODE if path.suffix in (".ts", ".tsx"))
    found = re.findall(r'(?<![\w.])(?:_|ngettext)\(\s*("(?:[^"\\]|\\.)*")', code)
    known = template("web")
    assert len(found) > 300 and [each for each in found if json.loads(each) not in known] == []


def test_each_call_fills_the_places_of_its_message():
    for call in CALLS:
        texts = [each.value for each in call.args[:2] if isinstance(each, ast.Constant)]
        given = {keyword.arg for keyword in call.keywords}
        if call.func.id in ("_", "ngettext") and None not in given:
            assert set(re.findall(r"\{(\w+)\}", str(texts))) - {"n"} <= given, texts


def test_every_refusal_has_a_sentence_and_no_sentence_is_left_over():
    raised = first_texts("IllegalMoveError", "NotationError", "RulesError")
    assert len(raised) > 40 and raised <= SENTENCES.keys()
    composed = {f"needs-{need}" for need in NEEDS} | {
        "empty-hand",
        "empty-goal",
        "class-taken",
        "class-unclaimed",
        "port-busy",
        "port-refused",
    }
    assert first_texts("bad_input") | composed | {"unknown-language"} == COMPLAINTS.keys()
    checks = (call for call in CALLS if call.func.id in ("whole_number", "short_text"))
    assert {call.args[1].value for call in checks} == FIELDS.keys()


def test_an_error_carries_a_code_and_data():
    with pytest.raises(NotationError) as refusal:
        choose_move(Round.deal().view(), "wizard")
    data = refusal.value.data
    assert (refusal.value.reason, data["problem"], data["text"]) == (
        "bad-input",
        "unknown-level",
        "wizard",
    )
    assert (
        str(refusal.value) == "“wizard” is not a level: choose beginner, greedy, counter or expert."
    )


def test_no_board_in_the_book_says_anything_in_english(in_pseudo):
    found = []
    for board in (board for notebook in sources.notebooks() for board in boards_of(notebook)):
        requests = [{"op": op} for op in ("start", "hints", "reveal")]
        requests += [
            {"op": "attempt", "attempt": each}
            for each in list(from_record(board).attempts([]))[::7]
        ]
        found += english_in([in_pseudo(request | {"exercise": board}) for request in requests])
    assert found == []


def test_no_tool_says_anything_in_english(in_pseudo):
    requests = {
        op: request for op, request in SOUND.items() if op not in ("rules", "own-puzzle", "start")
    }
    replies = {op: in_pseudo({"op": op, **request}) for op, request in requests.items()}
    replies["memory"]["game"] = replies["memory"]["game"]["names"]  # the rest is notation
    said = json.dumps(list(replies.values()))
    assert (
        english_in(
            json.loads(re.sub("<[^>]*>|Ann|Bo|You|Counter|Nines|sums-|no-[a-z]+-|front-", "", said))
        )
        == []
    )
    for rules in sample("released/rules"):
        described = in_pseudo({"op": "rules", "rules": rules})
        assert (
            english_in(
                [
                    described["name"],
                    re.sub("<[^>]*>|&#x27;", "", described["sheet"]),
                    [s["label"] for g in described["groups"] for s in g["switches"]],
                ]
            )
            == []
        )
    for theme in THEMES.keys() - {"compound"}:
        made = in_pseudo(
            {"op": "generate", "theme": theme, "level": 1, "rules": "norwegian", "seed": 1}
        )
        assert english_in(in_pseudo({"op": "start", **made})) == []


def test_plurals_follow_the_language(in_pseudo):
    with text.speaking(pseudo.LANGUAGE):
        assert [text.words.card_count(n)[-1] for n in (1, 2, 5, 22)] == list("¹²³²")


def test_the_language_belongs_to_the_request(in_pseudo):
    request = {
        "op": "attempt",
        "exercise": {"goal": "legal", "hand": "9H", "table": "8S", "move": "9H takes 8S"},
    }
    hints = request | {"op": "hints"}
    with ThreadPoolExecutor(2) as pool:
        replies = list(
            pool.map(lambda ask: ask(hints)["hints"][2]["text"], [in_pseudo, respond] * 50)
        )
    english = "8♠ is worth 8, and your card takes 9."
    assert replies == [pseudo.worded(english), english] * 50
    with pytest.raises(IllegalMoveError, match=english):
        Position.parse("9H", "8S").play("9H takes 8S")


@pytest.mark.parametrize("language", ["zz", "../en", ""])
def test_an_unknown_language_is_refused(language):
    assert (
        respond({"op": "rules", "rules": "royal", "language": language})["problem"]
        == "unknown-language"
    )
