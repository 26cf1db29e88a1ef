"""Many teachers on one server: keys, cards, limits, old age and damage."""

import re
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime

import pytest

from casino_tutor import NotationError
from casino_tutor.formats import codes
from casino_tutor.formats.codes import Mark, Result
from casino_tutor.server import database, live, mailbox, school
from casino_tutor.site import sources
from tests.samples import FIXTURES
from tests.server.test_class_server import ANN, COMMAND, SET, Client
from tests.serving import serving

DAY = 86_400_000


class Teacher:
    def __init__(self, port, group):
        self.client, self.group, self.work = (
            Client(port, group * 20),
            group,
            SET._replace(group=group),
        )
        self.card = {
            "holder": "h",
            "seat": 1,
            "code": group.upper() * 9,
            "secret": f"secret{group.upper() * 20}",
            "issued": 1,
            "valid": True,
        }

    def ask(self, route, key=None, **request):
        status, reply = self.client.post(
            route, {"group": self.group} | request, Authorization=f"Bearer {key or self.client.key}"
        )
        return reply if status == 200 else reply["reason"]

    def enrol(self, permit):
        status, reply = self.client.post(
            "enrol", {"group": self.group, "key": self.client.key}, Authorization=f"Bearer {permit}"
        )
        if status == 200:
            self.ask(
                "arrange",
                cards=[self.card],
                work=[{"link": str(self.work), "opens": "2027-01-04", "seats": {"h": [1, 0]}}],
            )
        return reply.get("reason", status)

    def hand_in(self, work=None):
        work = work or self.work
        code = codes.encode(Result(work.tag, 1, (Mark("first"), Mark("unreached"))))
        state = {"code": code, "at": 1, "tries": 0, "answers": {}}
        status, reply = self.client.post(
            "work", {"secret": self.card["secret"], "set": work.key, **state}
        )
        return reply.get("reason", status)

    def seats(self):
        return [seat["set"] for seat in self.ask("watch", since=-1)["seats"]]


@contextmanager
def two_classes(folder, **options):
    with serving(folder, classroom_host="classroom.test", data=folder, **options) as server:
        teachers = Teacher(server.port, "a"), Teacher(server.port, "c")
        assert [each.enrol(server.mailbox.invitation) for each in teachers] == [200, 200]
        yield server.mailbox, *teachers


def test_no_key_and_no_card_opens_anything_of_another_class(tmp_path):
    with two_classes(tmp_path) as (box, one, other):
        assert [one.hand_in(), other.hand_in(one.work)] == [200, "seat-erased"]
        requests = {
            "watch": {"since": -1},
            "steer": {"set": one.work.key, "forget": True},
            "arrange": {"cards": [], "work": []},
        }
        for key in (other.client.key, box.invitation, box.teacher_key, one.card["secret"]):
            assert {one.ask(route, key, **request) for route, request in requests.items()} == {
                "live-key"
            }
        other.ask("steer", set=one.work.key, forget=True)
        stolen = {"link": str(one.work), "opens": "2027-01-04", "seats": {"h": [1, 0]}}
        assert other.ask("arrange", cards=[], work=[stolen]) == "set-damaged"
        assert other.ask("arrange", cards=[one.card], work=[]) == "card-taken"
        assert other.ask("watch", box.invitation, group="", since=-1) == "live-key"
        assert (one.seats(), other.seats()) == ([one.work.key], [])
        other.group = one.group
        assert other.enrol(box.teacher_key) == "class-taken"
    assert one.client.key.encode() not in (tmp_path / database.FILE_NAME).read_bytes()


def test_only_those_with_todays_invitation_make_a_class_and_only_so_many(tmp_path, monkeypatch):
    with two_classes(tmp_path) as (box, one, _other):
        old, third = box.invitation, Teacher(one.client.port, "d")
        school.School(box).renew_invitation()
        assert {third.enrol(each) for each in ("", old, one.client.key)} == {"live-key"}
        assert one.enrol(old) == 200 and third.enrol(box.invitation) == 200
        monkeypatch.setattr(school, "MAX_CLASSES", 3)
        assert Teacher(one.client.port, "e").enrol(box.invitation) == "live-classes"


@pytest.mark.parametrize(
    ("proxies", "from_elsewhere"), [((), 429), (("127.0.0.1",), 200), (("127.0.0.2",), 429)]
)
def test_guessing_is_limited_and_only_the_proxy_is_believed(proxies, from_elsewhere, tmp_path):
    with two_classes(tmp_path, proxies=proxies) as (_box, one, _other):

        def guess(code, forwarded):
            return one.client.post("card", {"code": code}, **{"X-Forwarded-For": forwarded})[0]

        assert {guess("AAA-aaa AAA", "192.0.2.1") for _pupil in range(40)} == {200}
        wrong = [guess("222222222", f"192.0.2.{n}, 192.0.2.1") for n in range(31)]
        assert wrong == [401] * live.WRONG_CODE_RATE.amount + [429]
        assert [guess("A" * 9, each) for each in ("192.0.2.1", "192.0.2.2")] == [
            429,
            from_elsewhere,
        ]
        assert one.hand_in() == 200


@pytest.mark.parametrize(
    ("used", "until"), [("2027-01-31", "2028-02-29"), ("2026-12-15", "2028-01-15")]
)
def test_thirteen_months_are_the_calendars(used, until):
    first, last = (
        datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp() * 1000 for day in (used, until)
    )
    assert database.kept_until(first) == last


def test_a_class_is_kept_from_its_last_use_and_then_leaves_no_byte(tmp_path, monkeypatch):
    start = database.now()
    with two_classes(tmp_path) as (box, one, other):
        one.hand_in()
        monkeypatch.setattr(database, "now", lambda: start + 300 * DAY)
        other.hand_in()
        until = one.ask("watch", since=-1)["kept_until"]
        for time, kept in ((until - 1, [one.work.key]), (until + 1, None)):
            monkeypatch.setattr(database, "now", lambda time=time: time)
            database.expire(box.db)
            assert (one.seats() == kept) if kept else (one.hand_in() == "card-unknown")
        assert 394 <= (until - start) / DAY <= 398 and other.seats() == [other.work.key]
        assert not any(
            one.card["secret"].encode() in file.read_bytes() for file in tmp_path.iterdir()
        )


def old_file(folder, link):
    with closing(sqlite3.connect(folder / database.FILE_NAME)) as old, old:
        old.executescript((FIXTURES / "e9bc4b3" / "class.sql").read_text("utf-8"))
        old.execute("UPDATE rooms SET link = ?, name = ?, opened = 1", [str(link), link.key])
        old.execute("UPDATE seats SET room = ?, moved = 1", [link.key])


def test_an_old_file_gets_its_full_time_and_its_classes_go_to_the_owner_alone(tmp_path):
    old_file(tmp_path, SET._replace(group="a"))
    with serving(tmp_path, classroom_host="classroom.test", data=tmp_path) as server:
        teacher = Teacher(server.port, "a")
        assert teacher.ask("watch", "k" * 32, since=-1)["kept_until"] > database.now() + 394 * DAY
        assert [teacher.enrol(each) for each in (server.mailbox.invitation, "k" * 32)] == [
            "class-unclaimed",
            200,
        ]
        assert teacher.seats() == [teacher.work.key]


def test_nothing_needs_a_recent_sqlite():
    code = "".join(path.read_text("utf-8") for path in (sources.PACKAGE / "server").glob("*.py"))
    assert not re.search("ON CONFLICT|RETURNING|DROP COLUMN|STRICT", code)


def test_a_full_disk_is_named_however_often_it_is_met(tmp_path, capsys):
    with serving(tmp_path, classroom_host="classroom.test", data=tmp_path) as server:
        client, db = Client(server.port, ""), server.mailbox.db
        db.execute("PRAGMA max_page_count = 1")
        long = {"answers": {"0": {"text": "x" * 20_000}}}
        assert {client.report(f"{n:032}", 1, **long) for n in range(70)} == {"live-disk"}
        db.execute("PRAGMA max_page_count = 1000")
        assert client.report(ANN, 1, **long) == 200
    assert "Traceback" not in capsys.readouterr().err


def test_a_damaged_page_gives_a_sentence_and_recovery_keeps_the_rest(tmp_path, caplog):
    file = tmp_path / database.FILE_NAME
    with two_classes(tmp_path) as (box, one, other):
        assert [one.hand_in(), other.hand_in(), database.recover(tmp_path)] == [200, 200, None]
        (page,) = box.db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'rooms'"
        ).fetchone()
        database.empty_the_log(box.db)
        with file.open("r+b") as opened:
            opened.seek((page - 1) * 4096)
            opened.write(b"\xff" * 4096)
        box.db.execute("PRAGMA shrink_memory")
        assert one.hand_in() == "live-damaged" and not caplog.records
    with pytest.raises(NotationError, match="Add --recover"):
        mailbox.Mailbox(tmp_path)
    assert database.recover(tmp_path).exists()
    with two_classes(tmp_path) as (again, one, _other):
        assert (again.teacher_key, one.seats(), one.hand_in()) == (
            box.teacher_key,
            [one.work.key],
            200,
        )


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such limit")
def test_with_256_open_files_a_large_class_is_still_served(tmp_path):
    limited = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))\n" + COMMAND
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-c", limited, tmp_path], cwd=sources.ROOT, **pipes
    ) as process:
        said = next(line for line in process.stdout if "#key=" in line)
        client = Client(*re.search(r"localhost:(\d+).*#key=(\w+)", said).groups())
        try:
            with ExitStack() as idle, ThreadPoolExecutor(30) as pool:
                for _connection in range(400):
                    idle.enter_context(socket.create_connection(("127.0.0.1", client.port)))
                assert set(
                    pool.map(lambda seat: client.report(f"{seat:032}", seat), range(1, 151))
                ) == {200}
            assert len(client.held()) == 150
        finally:
            process.terminate()
        assert process.stderr.read() == ""
