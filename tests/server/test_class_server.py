"""The class server, over HTTP on loopback."""

import asyncio
import http.client
import json
import re
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from tornado.websocket import websocket_connect

from casino_tutor import NotationError
from casino_tutor.formats import codes
from casino_tutor.formats.codes import Mark, Result
from casino_tutor.formats.sets import Assignment
from casino_tutor.protocol import live
from casino_tutor.server import database, mailbox
from casino_tutor.site import sources
from tests.samples import FIXTURES
from tests.serving import serving

SET = Assignment("Sums", book=("sums-1", "sums-2"))
ANN, BO = "a" * 32, "b" * 32
SERVER = """
import sys, pathlib
from tests.serving import serving
with serving(folder := pathlib.Path(sys.argv[1]), classroom_host="classroom.test", data=folder) as server:
    print(server.port, server.mailbox.teacher_key, flush=True)
    sys.stdin.read()
"""
# The real command, on loopback alone and without a build.
COMMAND = """
import signal, sys, pathlib
from casino_tutor import cli
signal.signal(signal.SIGINT, signal.default_int_handler)
cli.build.build = lambda: pathlib.Path(sys.argv[1])
given = ["--host", "127.0.0.1", "--port", "0", "--data", *sys.argv[1:]]
sys.exit(cli.main(["serve", "--classroom", "--no-browser", *given]))
"""


def code(seat, outcome="first"):
    return codes.encode(Result(SET.tag, seat, (Mark(outcome), Mark("unreached"))))


class Client:
    def __init__(self, port, key):
        self.port, self.key = int(port), key

    def post(self, route, request, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        body = request if isinstance(request, bytes) else json.dumps(request)
        connection.request("POST", f"/class/{route}", body, headers)
        with connection.getresponse() as response:
            return response.status, json.loads(response.read())

    def report(self, device, seat, **changes):
        request = {"set": SET.key, "device": device, "seat": seat, "serial": 1, "code": code(seat)}
        request |= {"at": 0, "tries": 0, "answers": {}, "join": False, "link": str(SET)}
        status, reply = self.post("report", request | changes)
        return reply.get("reason", status)

    def teach(self, route, **request):
        status, reply = self.post(
            route, {"group": ""} | request, Authorization=f"Bearer {self.key}"
        )
        assert status == 200, reply
        return reply

    def listen(self, device):
        return self.post("listen", {"set": SET.key, "device": device})[1]

    def is_rung(self, bell, act):
        async def wait():
            with closing(
                await websocket_connect(f"ws://127.0.0.1:{self.port}/class/bells")
            ) as page:
                await page.write_message(bell)
                await page.read_message()
                act()
                return await asyncio.wait_for(page.read_message(), 10)

        with ThreadPoolExecutor() as apart:  # Playwright may have a loop running in this thread
            return apart.submit(asyncio.run, wait()).result() == bell

    def held(self):
        return {
            seat["seat"]: seat["code"]
            for seat in self.teach("watch", since=-1)["seats"]
            if seat["held"]
        }


@pytest.fixture
def client(tmp_path):
    with serving(tmp_path, classroom_host="classroom.test", data=tmp_path / "data") as server:
        yield Client(server.port, server.mailbox.teacher_key)


def test_the_teacher_hears_of_a_report_and_a_late_one_changes_nothing(client):
    assert client.is_rung(
        client.teach("watch", since=0)["bell"], lambda: client.report(ANN, 1, serial=5)
    )
    news = client.teach("watch", since=0)
    assert [room["link"] for room in news["rooms"]] == [str(SET)] and ANN not in json.dumps(news)
    assert client.report(ANN, 1, serial=4, code=code(1, "missed")) == 200
    assert client.held() == {1: code(1)}


def test_a_device_writes_only_the_seat_that_it_took_until_the_teacher_releases_it(client):
    assert client.report(ANN, 1) == 200
    assert client.report(BO, 1, join=True) == "seat-taken"
    assert client.report(BO, 2, code=code(1, "missed")) == "live-code"
    assert client.report(BO, 1, code="") == 200 and client.held() == {1: code(1)}
    client.teach("steer", set=SET.key, release=1)
    assert client.listen(ANN)["released"] == [1] and client.report(ANN, 1) == "seat-released"
    assert client.report(BO, 1, code=code(1, "missed")) == 200
    assert client.report(ANN, 1, join=True) == "seat-taken"
    assert {seat["code"] for seat in client.teach("watch", since=-1)["seats"]} == {
        code(1),
        code(1, "missed"),
    }


def test_the_room_hears_of_a_pause_and_a_puzzle_and_both_lapse(client, monkeypatch):
    assert client.is_rung(
        client.listen(ANN)["bell"], lambda: client.teach("steer", set=SET.key, paused=True, focus=1)
    )
    assert client.listen(ANN)["paused"] and client.listen(ANN)["focus"]["at"] == 1
    later = database.now() + mailbox.ORDERS_LAST_MS
    monkeypatch.setattr(database, "now", lambda: later)
    assert (client.listen(ANN)["paused"], client.listen(ANN)["focus"]) == (False, None)


def test_a_pupil_goes_on_at_another_tablet_once_she_has_left_the_first(client, monkeypatch):
    client.report(ANN, 1, at=SET.size)
    client.report(ANN, 2)
    assert [client.report(BO, 1), client.report(BO, 2, join=True)] == ["seat-taken"] * 2
    assert client.report(BO, 1, join=True) == 200 and client.listen(ANN)["released"] == [1]
    later = database.now() + live.GONE_MS + 1
    monkeypatch.setattr(database, "now", lambda: later)
    assert client.report(BO, 2, join=True) == 200
    assert len(client.teach("watch", since=-1)["seats"]) == 4


def test_a_tablet_that_waits_for_a_seat_hears_when_it_is_given_up(client):
    client.report(ANN, 1)
    before = client.listen(BO)
    assert client.is_rung(before["bell"], lambda: client.report(ANN, 1, code=""))
    assert client.listen(BO)["version"] > before["version"]
    assert client.report(BO, 1) == 200


def test_an_erased_set_leaves_no_byte_and_a_tablet_cannot_post_it_again(client, tmp_path):
    def on_disk():
        return b"".join(file.read_bytes() for file in (tmp_path / "data").iterdir())

    traces = [code(1, "missed").encode(), code(1).encode(), b"Sums", b"9H takes"]
    client.report(ANN, 1, code=code(1, "missed"))
    client.report(ANN, 1, answers={"0": {"text": "9H takes 9S"}})
    assert all(trace in on_disk() for trace in traces)
    client.teach("steer", set=SET.key, forget=True)
    assert [client.report(ANN, 1), client.report(ANN, 1, join=True)] == ["seat-erased"] * 2
    news = client.teach("watch", since=-1)
    assert news["rooms"] == news["seats"] == []
    assert not any(trace in on_disk() for trace in traces)
    assert [client.report(ANN, 1, code=""), client.report(ANN, 1)] == [200, 200]


def test_a_file_of_version_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / database.FILE_NAME)) as old:
        old.executescript((FIXTURES / "e9bc4b3" / "class.sql").read_text("utf-8"))
    with serving(tmp_path, classroom_host="classroom.test", data=tmp_path) as server:
        client = Client(server.port, "k" * 32)
        assert client.held() == {1: code(1)} and client.report(ANN, 1, serial=9) == 200


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_after_a_clean_stop_one_file_is_the_whole_record(tmp_path, stop):
    command = [sys.executable, "-c", COMMAND, str(tmp_path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=sources.ROOT) as process:
        said = next(line for line in process.stdout if "#key=" in line)
        client = Client(*re.search(r"localhost:(\d+).*#key=(\w+)", said).groups())
        assert client.report(ANN, 1) == 200
        process.send_signal(getattr(signal, stop))
        assert process.wait(30) == 0
    (file,) = tmp_path.iterdir()
    assert code(1).encode() in file.read_bytes()


@pytest.mark.parametrize("route", ["watch", "steer"])
@pytest.mark.parametrize("key", ["", "Bearer ", f"Bearer {ANN}", "Bearer å"])
def test_only_the_teachers_key_reads_or_steers(client, route, key):
    status, reply = client.post(
        route, {"group": "", "since": -1, "set": SET.key, "paused": True}, Authorization=key
    )
    assert (status, reply["reason"]) == (401, "live-key") and not client.listen(ANN)["paused"]


@pytest.mark.parametrize(
    ("body", "headers", "status", "words"),
    [
        ({}, {"Origin": "http://elsewhere.test"}, 403, "its own pages"),
        ({}, {"Origin": "null"}, 403, "its own pages"),
        ({}, {"Origin": "http://elsewhere.test", "Host": "elsewhere.test"}, 403, "its own pages"),
        (b" " * 40_000, {}, 413, "32,000 bytes"),
        (b"\xff{", {}, 400, "cannot read"),
        (b"[" * 30_000, {}, 400, "cannot read"),
        (b'{"set": "x", "device": "", "more": 1e999}', {}, 400, "1e999"),
        (b'{"set": "x", "device": "", "more": NaN}', {}, 400, "NaN"),
        ({"set": 7}, {}, 400, "request.set"),
        ({"set": "../x", "device": ANN, "since": 1}, {}, 400, "damaged"),
        ({"set": "x", "device": "\ud800", "since": 1}, {}, 400, "secret"),
    ],
    ids=range(11),
)
def test_a_refusal_says_why(client, body, headers, status, words):
    found, reply = client.post("listen", body, **headers)
    assert found == status and words in reply["error"]


@pytest.mark.parametrize(
    "change",
    [
        {"serial": 10**30},
        {"at": -1},
        {"code": "4\ud800"},
        {"link": str(SET._replace(title="x"))},
        {"link": "\ud800"},
    ],
    ids=range(5),
)
def test_a_junk_report_is_refused_and_takes_no_seat(client, change):
    assert client.report(ANN, 1, **change) in ("whole-number", "live-code", "set-damaged")
    assert client.held() == {}


def test_a_device_that_floods_or_hoards_is_refused_and_others_are_heard(client):
    replies = [client.report(ANN, seat) for seat in range(1, 250)]
    assert replies[: mailbox.MAX_SEATS_A_DEVICE + 1] == [200] * mailbox.MAX_SEATS_A_DEVICE + [
        "live-seats"
    ]
    assert "live-rate" in replies and client.report(BO, 500) == 200


def test_killed_in_mid_lesson_it_loses_nothing(tmp_path):
    def start():
        command = [sys.executable, "-c", SERVER, tmp_path]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = subprocess.Popen(command, cwd=sources.ROOT, text=True, **pipes)
        return process, Client(*process.stdout.readline().split())

    process, before = start()
    with process:
        assert [before.report(f"{seat:032}", seat) for seat in range(1, 29)] == [200] * 28
        before.teach("steer", set=SET.key, paused=True)
        process.kill()
    process, after = start()
    with process:
        assert after.key == before.key and after.held() == {
            seat: code(seat) for seat in range(1, 29)
        }
        assert after.listen(ANN)["paused"] and after.report(ANN, 1) == "seat-taken"


def test_a_data_folder_that_cannot_be_used_is_named_and_left_alone(tmp_path):
    (file := tmp_path / database.FILE_NAME).write_text("Not a database, but somebody's notes. " * 9)
    for folder in (tmp_path, file):
        with pytest.raises(NotationError, match="--data"):
            mailbox.Mailbox(folder)
    assert file.read_text().startswith("Not a database")
