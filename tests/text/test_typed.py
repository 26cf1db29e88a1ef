"""Cards, moves, forms and sheets, as Norwegians type and save them."""

import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tutor import Card, NotationError, Position, Rules
from casino_tutor.classroom import files, sheets, tables, to_notation
from casino_tutor.classroom.template import own_puzzle_help
from casino_tutor.cli import main
from casino_tutor.engine import DECK
from casino_tutor.engine.cards import parse_cards
from casino_tutor.text import speaking, typed, words
from casino_tutor.tutor.puzzles import KINDS
from tests import norwegian
from tests.classroom.test_sheets import read


def names(text):
    return " ".join(map(str, parse_cards(text)))


@pytest.mark.parametrize(
    ("typed_as", "cards"),
    [
        ("spar 2, ruter 10; hjerter dame", "2S 10D QH"),
        ("♠kn ♥D ♠E R10", "JS QH AS 10D"),
        ("Kløver Konge og RUTER ESS", "KC AD"),
        ("kn♣ D♦ e ♥ 10r", "JC QD AH 10D"),
        ("K5 Kl 6 KlD KK KS", "5C 6C QC KC KS"),
        ("sparess ruterti hjerter-9 kløver syv", "AS 10D 9H 7C"),
        ("2 spar 10 ruter dame i hjerter", "2S 10D QH"),
        ("storekasino, lille kasino", "10D 2S"),
        ("♠️Kn♥️D", "JS QH"),
        ("the ace of spades and a 9 of hearts", "AS 9H"),
        ("KD D9 HJ 9 S th", "KD 9D JH 9S 10H"),
        ("K♦ ♣D R5", "KD QC 5D"),
    ],
)
def test_cards(typed_as, cards):
    assert names(typed_as) == cards


@pytest.mark.parametrize("language", typed.by_language())
def test_every_card_is_read_as_the_book_says_it(language):
    with speaking(language):
        assert parse_cards(words.all_of(map(words.spoken, DECK))) == DECK


@given(st.lists(st.sampled_from(DECK), unique=True, min_size=2, max_size=7))
def test_every_move_is_read_as_the_norwegian_book_writes_it(cards):
    hand, table = (" ".join(map(str, part)) for part in (cards[:2], cards[2:]))
    position = Position.parse(hand, table)
    with speaking("nb"):
        own = typed.in_own_notation
        assert Position.parse(own(hand), own(table), own("norwegian")) == position
        for move in position.legal_moves():
            assert position.parse_move(own(str(move))) == move


@pytest.mark.parametrize(
    "word", ["♠kx", "sper", "Ruter", "r11", "1H", "tens", "kings", "a", "æ♥", "kn"]
)
def test_an_error_quotes_what_was_typed(word):
    for hand, table in ((f"9H {word}", ""), ("9H", f"[5H+{word}]@1"), ("9H", f"2C {word}")):
        with pytest.raises(NotationError, match=f"^“{word}” is not a card"):
            Position.parse(hand, table)


@pytest.mark.parametrize(
    ("hand", "table", "rules", "quoted"),
    [
        ("9H", "[hjerter 5+♦4]", "norsk", "[hjerter 5+♦4]"),
        ("9H", "♥7/♠kn", "norsk", "♥7/♠kn"),
        ("9H", "", "Dansk Kasino", "Dansk Kasino"),
        ("9H", "", "norsk, Mål=21", "Mål"),
    ],
)
def test_so_does_one_about_a_pile_or_a_form(hand, table, rules, quoted):
    with pytest.raises(NotationError) as refusal:
        Position.parse(hand, table, rules)
    assert str(refusal.value).startswith(f"“{quoted}”")


@pytest.mark.parametrize(("hand", "table"), [("KD R10", ""), ("dk", "spar 2"), ("♠E", "[K D]@1")])
def test_a_letter_that_could_mean_two_things_is_not_guessed(hand, table):
    with pytest.raises(NotationError, match="king of diamonds or queen of clubs") as refusal:
        Position.parse(hand, table)
    assert refusal.value.data["cards"] == [Card.parse("KD"), Card.parse("QC")]


@pytest.mark.parametrize(
    ("typed_as", "rules"),
    [
        ("norsk", "norwegian"),
        ("Amerikansk kasino, target=11", "american,target=11"),
        ("svenske regler", "swedish"),
        ("NORSK sweeps=nei", "norwegian,sweeps=no"),
        ("norwegian raise_own", "norwegian,raise_own=yes"),
    ],
)
def test_forms(typed_as, rules):
    assert str(Rules.parse(typed_as)) == rules


SHEET = """Tittel;Hånd;Bord;Mål;Regler
Niere;hjerter 9, kløver 2;spar 9, R6, K3;Flest kort;norsk
Knekt;♠kn;ruter 10 og ♠E;Ta inn storekasino;
Bygg;♥5 ♣9;♦4;bygg 9;Amerikansk
Tabbe;hjerter åtte;♠8;Rensk bordet.;
Tomt;R10;tomt;legg ut;
"""


@pytest.mark.parametrize(
    ("form", "encoding"), [("NFC", "utf-8-sig"), ("NFC", "utf-16"), ("NFD", "utf-8")]
)
@pytest.mark.parametrize("language", ["en", "nb"])
def test_a_norwegian_sheet_is_read_in_either_edition(language, form, encoding):
    with speaking(language):
        checked, notes = read(unicodedata.normalize(form, SHEET).encode(encoding))
    assert notes == []
    assert [
        [row["puzzle"].get(n, "") for n in ("hand", "table", "goal", "rules")] for row in checked
    ] == [
        ["9H 2C", "9S 6D 3C", "most-cards", "norwegian"],
        ["JS", "10D AS", "capture 10D", "norwegian"],
        ["5H 9C", "4D", "build 9", "american"],
        ["8H", "8S", "sweep", "norwegian"],
        ["10D", "", "trail", "norwegian"],
    ]


def test_norwegian_headings_make_kd_doubtful_unless_the_row_is_in_english_letters():
    rows = "A;KD;8S 5H;tabbe\nB;KD;8C 5H;tabbe\n"
    (doubtful, plain), _notes = read(f"Tittel;Hånd;Bord;Mål\n{rows}".encode("cp1252"))
    assert doubtful["problem"].startswith("Line 2: “KD” could mean")
    assert plain["puzzle"]["hand"] == "KD"
    assert all("puzzle" in row for row in read(f"title;hand;table;goal\n{rows}")[0])


def test_the_norwegian_template_and_its_help_read_back():
    with speaking("nb"):
        helps = own_puzzle_help()
        saved = tables.as_csv(helps["template"])
    assert saved.decode("utf-8-sig").startswith("Tittel;Hånd;Bord;Mål;Regler")
    assert norwegian.english_in(str([each["rows"] for each in helps.values()])) == set()

    def positions(data):
        rows = sheets.read(files.pages(data))["rows"]
        return [sheets.check(row)["puzzle"]["solutions"] for row in rows]

    from_excel = saved.decode("utf-8-sig").encode("cp1252")
    assert positions(from_excel) == positions(tables.as_csv(own_puzzle_help()["template"]))
    assert names(helps["notation"]["rows"][1][0]) == "9H 10D AS QC"
    goals = [to_notation.goal(goal) for goal, _asked in helps["goals"]["rows"][1:-2]]
    assert goals == [name for name, kind in KINDS.items() if kind.aliases]


@pytest.mark.parametrize(
    ("hand", "move", "status", "said"),
    [
        ("♠kn", "♠kn tar spar 2 og R9", 0, "Det er lov. J♠ tar inn 9♦ + 2♠ (9 + 2 = 11)."),
        ("KD", "KD takes 9D", 1, "Det er ikke lov. 9♦ er verdt 9, men kortet ditt er verdt 13."),
        ("R10", "legg ut R10", 0, "Det er lov. 10♦ legges ut."),
        ("♠kx", "x", 2, "«♠kx» er ikke et kort."),
        ("KD", "KD legges ut", 2, "«KD» kan bety ruter konge eller kløver dame"),
    ],
)
def test_check_in_norwegian(hand, move, status, said, capsys):
    assert (
        main(["check", "--language", "nb", "--hand", hand, "--table", "2♠ 9♦ 5♥", move]) == status
    )
    assert "".join(capsys.readouterr()).startswith(said)


def test_codes_and_notation_stay_english_in_json_and_an_unknown_language_is_refused(capsys):
    assert main(["check", "--hand", "♥D", "--json", "--language=no", "♥D legges ut"]) == 0
    assert json.loads(capsys.readouterr().out)["move"] == "QH trails"
    assert main(["check", "--language", "sv", "--hand", "9H", "9H trails"]) == 2
    assert capsys.readouterr().err == "The book does not speak “sv”: choose en or nb.\n"
