"""A translation is whole, fresh, and says the same numbers and cards as its source."""

import json
import os
import re
import subprocess
import sys
from copy import deepcopy

import nbformat
import pytest

from casino_tutor import set_language, text
from casino_tutor.site import downloads, messages, proofreading, prose, sources, translations
from casino_tutor.text import typed
from casino_tutor.widgets import Play, puzzle, rule
from tests import norwegian, pseudo

NB = translations.typed_lists("nb")


@pytest.mark.parametrize("language", translations.translated())
def test_every_message_is_translated_faithfully(language):
    found = list(messages.faults(language))
    assert not found, "\n".join(found)


def test_a_missing_a_stale_and_a_leftover_message_are_each_named():
    template, catalog = deepcopy(messages.templates()["web"]), translations.read("nb", "web")
    catalog["Hint"].string = ""
    catalog["Undo"].flags.add("fuzzy")
    del catalog["Close"]
    del template["Back"]
    template["{n} star"].id = ("{n} star", "{n} gold stars")
    assert sorted(proofreading.faults(template, catalog, NB)) == [
        "“Back” is no longer in the book",
        "“Close” is not translated",
        "“Hint” is not translated",
        "“Undo” was translated from an earlier wording",
        "“{n} star” is not translated",
    ]


@pytest.mark.parametrize(
    ("source", "translation", "found"),
    [
        ("1,000 deals gain 0.3", "1\u00a0000 runder gir 0,3", []),
        ("Write 9H takes 9S", "Skriv 9♥ tar 9♠", []),
        ("A nine takes six cards.", "En nier tar seks kort.", []),
        ("See a {term}`sweep`.", "Se {term}`tabbe <sweep>`.", []),
        ("It scores 2.", "Det gir 3.", ["figures"]),
        ("It gains 0.3", "Det gir 3,0", ["figures"]),
        ("A nine takes six cards.", "En nier tar sju kort.", ["numbers in words"]),
        ("Win 10♦.", "Få 10♥.", ["cards"]),
        ("{card} trails", "{kort} legges ut", ["places"]),
        ("{card} trails", "{card} legges {ut", ["braces"]),
        ("[Rules](rules.md)", "[Regler](regler.md)", ["links"]),
        ("See a {term}`sweep`.", "Se {term}`tabbe`.", ["links"]),
        ("**Easier:** stop", "**Lettere: stopp", ["bold marks"]),
    ],
)
def test_what_a_translation_may_not_change(source, translation, found):
    assert list(proofreading.differences(source, translation, NB)) == found


def test_changing_any_figure_or_card_of_the_norwegian_book_is_noticed():
    changed = 0
    for domain in norwegian.DOMAINS:
        for source, (said, *_plurals) in translations.finished("nb", domain).items():
            for mark in re.finditer("[0-9♠♥♦♣]", "" if " | " in source else said):
                other = "7" if mark[0] != "7" else "8"
                wrong = said[: mark.start()] + other + said[mark.end() :]
                assert list(proofreading.differences(source, wrong, NB)), wrong
                changed += 1
    assert changed > 1000


@pytest.mark.parametrize("path", sources.pages(), ids=lambda path: path.stem)
def test_every_passage_of_a_page_is_put_back_in_its_place(path):
    asked = []
    written = prose.page_reworded(
        path.read_text("utf-8"), path.suffix, lambda passage: asked.append(passage) or "¤"
    )
    assert asked == list(prose.of_page(path))
    if path.suffix == ".ipynb":
        cells = json.loads(written)["cells"]
        written = "\n\n".join(cell["source"] for cell in cells if cell["cell_type"] == "markdown")
    assert list(prose.passages(written)) == []


@pytest.mark.slow
def test_a_third_language_needs_no_code(tmp_path):
    pseudo.copy_that_speaks_it(tmp_path)
    command = ["check", "--language", pseudo.LANGUAGE, "--hand", pseudo.worded("ace of spades")]
    said = pseudo.run_python(
        tmp_path, "-m", "casino_tutor.cli", *command, "AS", pseudo.worded("trails")
    )
    assert said.strip() == pseudo.worded("Legal. A♠ trails.")


def test_a_language_that_is_only_begun_reads_the_english_words(tmp_path, monkeypatch):
    (tmp_path / "sv" / "LC_MESSAGES").mkdir(parents=True)
    monkeypatch.setattr(translations, "LOCALE", tmp_path)
    lists = translations.typed_lists("sv")
    assert (lists["language"], lists["suit S"]) == (["sv"], ["spades", "spade"])
    monkeypatch.setattr(messages, "LOCALE", tmp_path)
    written = {path.name: text for path, text in messages.files()}
    assert b'msgid "Hint"\nmsgstr ""' in written["web.po"] and b"Language: sv" in written["web.po"]


@pytest.mark.parametrize(
    ("key", "word", "other"),
    [
        ("suit H", "Spar", "“suit S” in nb"),
        ("suit letter D", "K", "“suit letter C” in nb"),
        ("suit letter C", "D", "“suit letter D” in en"),
        ("rank letter J", "D", "“rank letter Q” in nb"),
        ("rank letter Q", "T", "“rank 10” in en"),
        ("rank K", "tre", "“number 3” in nb"),
        ("number 6", "tolv", "“number 12” in nb"),
        ("card 2S", "storekasino", "“card 10D” in nb"),
        ("move trail", "tar", "“move capture” in nb"),
        ("goal sweep", "steal", "“goal steal” in en"),
        ("form swedish", "norsk", "“form norwegian” in nb"),
        ("beside a form", "royal", "“form royal” in en"),
        ("setting yes", "no", "“setting no” in en"),
        ("heading hand", "bord", "“heading table” in nb"),
        ("in a heading: seat", "navn", "“in a heading: name” in nb"),
        ("browser languages", "no", "“browser languages” in nb"),
    ],
)
def test_a_typed_word_with_two_meanings_is_named(key, word, other):
    (found,) = proofreading.collisions({**typed.by_language(), "sv": {key: [word]}})
    assert found == f"“{word}” is typed for “{key}” in sv, and for {other}."


def test_languages_may_share_a_word_that_means_the_same():
    same = {
        "suit S": ["spar"],
        "suit letter S": ["S"],
        "rank K": ["tretten"],
        "rank letter Q": ["D"],
    }
    assert list(proofreading.collisions({**typed.by_language(), "sv": same})) == []
    assert translations.typed_collisions() == ""


@pytest.mark.slow
def test_such_a_word_fails_the_build_and_is_never_compiled(tmp_path):
    pseudo.copy_of_the_project(tmp_path)
    locale = tmp_path / "casino_tutor" / "text" / "locale"
    words, compiled = (
        locale / "nb" / "LC_MESSAGES" / "typed.po",
        (locale / "typed.json").read_bytes(),
    )
    words.write_text(words.read_text("utf-8").replace('"ruter"', '"ruter | hearts"'), "utf-8")
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    for command in (["casino_tutor.site.messages"], ["casino_tutor.cli", "build"]):
        run = subprocess.run(
            [sys.executable, "-m", *command], cwd=tmp_path, env=env, capture_output=True, text=True
        )
        assert run.returncode and "Traceback" not in run.stderr
        assert "“hearts” is typed for “suit D” in nb, and for “suit H” in en" in run.stderr
    assert (locale / "typed.json").read_bytes() == compiled


@pytest.fixture
def english_afterwards():
    yield
    set_language("en")


def test_widgets_speak_the_language_that_they_were_made_in(english_afterwards):
    english, named = puzzle("9H", "9S", "sweep"), puzzle("9H", "9S", "sweep", language="norsk")
    set_language("nb")
    usual, game = puzzle("9H", "9S", "sweep"), Play()
    assert game.game["names"] == ["Plass 1 (Du)", "Plass 2 (counter)"]
    assert "Regelen" in rule("capture")._repr_html_()
    for board in (named, usual):
        assert "Rensk bordet." in board._repr_mimebundle_()[0]["text/html"]
        assert '"Capture":["Ta inn"]' in board._esm
    assert "Sweep the table." in english._repr_mimebundle_()[0]["text/html"]
    assert "Ta inn" not in english._esm


def test_a_downloaded_chapter_is_norwegian_and_stays_so_when_it_is_run():
    with text.speaking("nb"):
        written = downloads.notebook_of(sources.ROOT / "book/norwegian/builds.ipynb", "a.whl")
    nbformat.validate(json.loads(written))
    _note, first, *cells = nbformat.reads(written, 4).cells
    assert 'set_language("nb")' in first.source
    shown = [cell.source for cell in cells if cell.cell_type == "markdown"]
    shown += [each.data["text/html"] for cell in cells for each in cell.get("outputs", [])]
    assert len(shown) > 30
    assert norwegian.english_in(re.sub("<.*?>", " ", " ".join(shown))) == set()
