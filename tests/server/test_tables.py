"""Live tables and tournaments, as they are on the wire."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from casino_tutor import Rules, choose_move
from casino_tutor.engine.forms import FORMS
from casino_tutor.formats.games import NEXT_ROUND
from casino_tutor.play.replay import Replay
from casino_tutor.server import database, live, tables, tournaments
from casino_tutor.server.table import LiveTable
from casino_tutor.text import words
from tests.samples import sample
from tests.server.test_class_server import Client
from tests.server.test_school import DAY, Teacher
from tests.serving import serving

CARD = re.compile(r"\b(?:10|[2-9AJQK])(?:[SHDC]\b|[♠♥♦♣])")


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr(live, "DEVICE_RATE", live.ADDRESS_RATE)  # a test is quicker than a finger
    monkeypatch.setattr("secrets.randbelow", lambda _limit: 4_503_599_627_370_497)
    with serving(tmp_path, 0, "classroom.test", tmp_path) as running:
        running.folder = tmp_path
        yield running


class Player:
    def __init__(self, server, secret, table=""):
        self.server, self.secret, self.table, self.heard = server, secret, table, []

    def ask(self, route, **request):
        own = {"table": self.table, "secret": self.secret, "undone": 0}
        status, reply = Client(self.server.port, "").post(route, own | request)
        self.heard.append(json.dumps(reply, ensure_ascii=False))
        return reply if status == 200 else reply["reason"]

    def stored(self):
        with closing(database.opened(self.server.folder)) as db:
            (record,) = db.execute(
                "SELECT record FROM tables WHERE id = ?", [self.table]
            ).fetchone()
        return LiveTable.read(record)

    def move(self, **request):
        replay = Replay(self.stored().game())
        text = str(choose_move(replay.round.view(), "counter"))
        return self.ask("move", **{"at": len(replay.moves), "attempt": {"text": text}} | request)

    def wait_until(self, holds):
        for _ in range(3000):
            if holds(news := self.ask("table")):
                return news
            time.sleep(0.02)
        raise AssertionError(news)


def sit_down(server, seats=("person", "friend"), rules="norwegian", single=True, letters="abcd"):
    host = Player(server, letters[0] * 32)
    host.table = host.ask("invite", rules=rules, seats=list(seats), single=single, name="")["table"]
    guests = [
        Player(server, letter * 32, host.table) for letter in letters[1 : 1 + seats.count("friend")]
    ]
    for guest in guests:
        guest.ask("table", join=True)
    return [host, *guests]


@pytest.mark.parametrize("rules", [*FORMS, "american,raise_own=yes,target=11"])
def test_a_seat_is_sent_no_hidden_card_and_no_seed(server, rules):
    count = Rules.parse(rules).player_counts[-1 if len(rules) % 2 else 0]
    players = sit_down(server, ("person", *["friend"] * (count - 1)), rules, single=False)
    for at in range(48):
        table = players[0].stored()
        round_ = Replay(table.game()).round
        mover, watcher = players[round_.seat - 1], players[round_.seat % count]
        assert watcher.move() == "table-turn"
        assert {watcher.ask(route, at=at) for route in ("review", "rank")} == {"round-in-play"}
        assert watcher.ask("hint", at=at) == "table-unaided"
        assert watcher.ask("show", at=at + 1) == "table-changed"
        made = mover.move()["move"]
        assert watcher.ask("move", at=at, attempt={"text": "AS trails"})["move"] == made
        after = round_.play(made)
        for player in (mover, watcher):
            seat = player.ask("table")["seat"]
            player.ask("show", at=at + 1, viewer=round_.seat % count + 1)
            hidden = {
                name for card in after.view(seat).unseen for name in (str(card), words.card(card))
            }
            told = " ".join(player.heard)
            assert after.is_over or not hidden & set(CARD.findall(told))
            assert str(table.seed) not in told and CARD.findall(told)
            player.heard.clear()
    if not players[0].ask("table")["over"]:
        for player in players:
            assert player.ask("move", at=48, attempt={"text": NEXT_ROUND})["move"] == NEXT_ROUND
        assert players[0].ask("table")["moves"][48:] == [NEXT_ROUND]
        assert players[0].ask("hint", at=47) == "table-unaided"
        assert "moves" in players[0].ask("rank", at=47)


def test_only_its_holder_moves_for_a_seat_and_a_repeat_does_no_harm(server):
    ann, bo = sit_down(server)
    stranger = Player(server, "c" * 32, ann.table)
    assert {stranger.move(), stranger.ask("table", join=True), stranger.ask("show", at=0)} == {
        "table-full"
    }
    assert sit_down(server)[0].table == ann.table
    hand = [each["card"] for each in ann.ask("show", at=0)["view"]["hand"]]
    with ThreadPoolExecutor(4) as tabs:
        told = list(
            tabs.map(lambda card: ann.ask("move", at=0, attempt={"text": f"{card} trails"}), hand)
        )
    assert [*{each["move"] for each in told}] == bo.ask("table")["moves"]
    assert ann.secret.encode() not in b"".join(
        path.read_bytes() for path in server.folder.iterdir()
    )


def test_the_coach_and_undo_need_everyone(server):
    ann, bo = sit_down(server)
    ann.move()
    assert ann.ask("table", agrees=True, undo=0) == "table-unaided"
    ann.ask("table", agrees=True)
    assert not ann.ask("show", at=1)["unseen"]
    assert bo.ask("table", agrees=True)["aided"] and "point" in bo.ask("hint", at=1)
    assert (ann.ask("hint", at=1), bo.ask("hint", at=0)) == ("table-turn", "table-turn")
    assert bo.ask("table", undo=0) == "table-no-undo"
    bo.move()
    for _twice in range(2):
        assert len(bo.ask("table", undo=0)["moves"]) == 1
    assert bo.move() == "table-changed" and "move" in bo.move(undone=1)
    assert not ann.ask("table", agrees=False)["aided"]


def test_a_name_is_short_plain_and_no_chat(server):
    ann, bo = sit_down(server)
    assert ann.ask("table", name="x" * 21) == "long-text"
    ann.ask("table", name=" \u202eÅse\n\x00 Lie\ud800")
    assert [each["name"] for each in bo.ask("table")["seats"]] == ["Åse Lie", "You"]
    assert [ann.ask("table", name=name) == "table-name" for name in ("a", "b", "c", "")] == [
        False,
        False,
        True,
        False,
    ]


def test_a_code_leads_to_a_free_seat_and_guessing_is_limited(server):
    (ann,) = sit_down(server, letters="a")
    code = ann.ask("table")["code"]
    assert ann.ask("find", code=f" {code[:4].lower()}-{code[4:]}") == {"table": ann.table}
    ann.ask("table", fill={"seat": 2, "level": "greedy"})
    assert [ann.ask("find", code=code) for _ in range(31)] == ["table-code"] * 30 + ["card-guesses"]


def test_computers_move_apart_and_take_the_seat_of_one_who_leaves(server):
    ann, bo = sit_down(server, ("expert", "person", "friend"))
    ann.wait_until(lambda news: news["to_move"] == 2)
    assert any(
        "multiprocessing" in " ".join(each.cmdline()) for each in psutil.Process().children()
    )
    ann.ask("table", leave=True)
    assert bo.wait_until(lambda news: news["to_move"] == 3)["seats"][1]["left"]
    assert ann.ask("table", join=True) == "table-full"
    bo.ask("table", leave=True)
    assert bo.ask("table") == "table-unknown"


def test_it_refuses_beyond_its_limits(server, monkeypatch):
    ann, wanted = Player(server, "a" * 32), {"rules": "norwegian", "single": True, "name": ""}
    for seats in (["person"], ["friend", "friend"], ["person", "friend", "program"]):
        assert ann.ask("invite", **wanted, seats=seats) == "table-seats"
    assert ann.ask("invite", **wanted, seats=["person", *["friend"] * 4]) == "player-count"
    assert ann.ask("turns", tables=[{"table": "", "secret": ""}] * 51) == "whole-number"
    monkeypatch.setattr(tables, "MAX_TABLES", 0)
    assert ann.ask("invite", **wanted, seats=["person", "friend"]) == "table-count"
    replies = [ann.ask("invite", **wanted, seats=[]) for _ in range(live.NEW_TABLE_RATE.amount)]
    assert replies[-1] == "table-rate"


def test_a_game_keeps_for_thirty_days_from_its_last_move(server, monkeypatch):
    ann, _bo = sit_down(server)
    start = database.now()
    for day, is_kept in ((29, True), (58, True), (60, False)):
        monkeypatch.setattr(database, "now", lambda day=day: start + day * DAY)
        with closing(database.opened(server.folder)) as db:
            database.expire(db)
        assert (ann.ask("table") != "table-unknown") == is_kept
        assert day != 29 or ann.move()


def test_a_stored_table_opens_whole():
    stored = sample("friends-v1")["table"]
    table = LiveTable.read(json.dumps(stored))
    assert (
        json.loads(table.written()) == stored and Replay(table.game()).round.seat == table.to_move
    )


def a_class(server, group, size):
    teacher = Teacher(server.port, group)
    teacher.enrol(server.mailbox.invitation)
    cards = [
        {
            "holder": f"p{seat}",
            "seat": seat + 1,
            "code": f"{group.upper() * 8}{seat + 1}",
            "secret": f"{group}{seat}" * 10,
            "issued": 1,
            "valid": True,
        }
        for seat in range(1, size + 1)
    ]
    teacher.ask("arrange", cards=cards, work=[])
    return teacher, [Player(server, card["secret"]) for card in cards]


def test_a_tournament_waits_for_nobody_and_opens_to_no_other_class(server, monkeypatch):
    monkeypatch.setattr(tournaments, "STAND_IN_SECONDS", 0)
    monkeypatch.setattr(live, "_TICK_SECONDS", 0)
    (teacher, (ann, bo, cy)), (other, (di,)) = a_class(server, "a", 3), a_class(server, "c", 1)

    def start(pairs, who=teacher):
        return who.ask(
            "tournament", tournament="t", start={"number": 1, "rules": "norwegian", "pairs": pairs}
        )

    assert {start(pairs) for pairs in ([[2, 2]], [[2, 9]], [[2, 3, 4]], [])} == {"tournament-pairs"}
    assert teacher.ask("tournament", other.client.key, tournament="t") == "live-key"
    for pairs in ([[2, 3], [4]], [[3, 4]]):
        assert [each["pupils"] for each in start(pairs)["rounds"][0]] == [[2, 3], [4]]
    time.sleep(0.3)
    assert [each["percent"] for each in start([[2]])["rounds"][0]] == [
        0,
        0,
    ]  # all are away, so all wait
    for pupil in (ann, bo, cy):
        pupil.table = pupil.ask("page")["tournament"]["table"]
        pupil.ask("table", here=pupil is not bo)
    assert "tournament" not in di.ask("page")
    assert Player(server, di.secret, ann.table).ask("table", join=True) == "table-full"
    assert ann.ask("table", name="Ann") == "table-name"
    for pupil in (ann, bo):
        assert not pupil.ask("table", agrees=True)["aided"]
    while not ann.wait_until(lambda news: news["to_move"] != 2)["over"]:
        ann.ask("table", here=True)
        ann.move()
    played, unplayed = teacher.ask("tournament", tournament="t", finish=1)["rounds"][0]
    assert (
        played["result"]["marks"][1]
        == played["result"]["points"][1]
        == 0
        < played["result"]["points"][0]
    )
    assert not unplayed["result"] and cy.wait_until(lambda news: news["over"])
    cy.ask("page", leaves=True)
    assert teacher.ask("tournament", tournament="t", end=True)["here"] == [2, 3]
    assert ann.ask("table") == "table-unknown"
