"""Seats and their result codes, in SQLite. It marks nothing, and knows no names."""

import hashlib
import json
import re
import secrets
import sqlite3
import time
from pathlib import Path

from ..formats import codes
from ..formats.inputs import bad_input, short_text, whole_number
from ..formats.sets import MAX_PUZZLES, Assignment
from ..protocol import live

FILE_NAME = "class.sqlite3"
ORDERS_LAST_MS = 20 * 60 * 1000  # so that a forgotten pause does not greet the next lesson
MAX_SEATS_A_DEVICE = 40
MAX_RESULTS = 100_000
_LARGEST = 2**53  # that both SQLite and a browser hold exactly
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS server (one PRIMARY KEY, teacher_key, version);
CREATE TABLE IF NOT EXISTS rooms (
    name PRIMARY KEY, link, opened, paused_until DEFAULT 0, focus DEFAULT 0, focused DEFAULT 0, version
);
CREATE TABLE IF NOT EXISTS seats (
    room, seat, device, held, serial, code, at, tries, answers, moved, version, PRIMARY KEY (room, seat, device)
);
CREATE INDEX IF NOT EXISTS news ON seats (version);
CREATE TABLE IF NOT EXISTS erased (work PRIMARY KEY);
PRAGMA user_version = 2;
"""


def _now() -> int:
    return int(time.time() * 1000)


def _room(name: str) -> str:
    if not re.fullmatch("[0-9a-z]{1,7}", name):
        raise bad_input("set-damaged")
    return name


def _device(request: live.FromDevice) -> str:
    """Only a hash is kept, so the file lets nobody write as a tablet."""
    if not re.fullmatch("[0-9A-Za-z_-]{16,64}", request["device"]):
        raise bad_input("live-device")
    return hashlib.sha256(request["device"].encode()).hexdigest()


def _work(room: str, seat: int, device: str) -> str:
    """Names a tablet's work on a seat, and tells nothing of it."""
    return hashlib.sha256(f"{room} {seat} {device}".encode()).hexdigest()


def _has_left(holder: sqlite3.Row, report: live.Report) -> bool:
    """Then she may go on at another tablet. A tablet that she has handed on is `at` no puzzle."""
    link = short_text(report.get("link", ""), "set", live.MAX_LINK)
    is_handed_on = link and holder["at"] >= Assignment.parse(link).size
    return bool(is_handed_on or _now() - holder["moved"] > live.GONE_MS)


class Mailbox:
    """Each change is committed before it is acknowledged, and has the next `version`."""

    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / FILE_NAME).touch(0o600)
            self._db = sqlite3.connect(folder / FILE_NAME, check_same_thread=False)
            self._db.row_factory = sqlite3.Row
            if self._db.execute("PRAGMA user_version").fetchone()[0] > 2:
                raise bad_input("data-newer", folder=folder)
            self._db.executescript(_SCHEMA)
            with self._db:
                self._db.execute(
                    "INSERT OR IGNORE INTO server VALUES (1, ?, 0)", [secrets.token_hex(16)]
                )
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise bad_input("data-folder", folder=folder, cause=cause) from None
        self.teacher_key: str = self._db.execute("SELECT teacher_key FROM server").fetchone()[0]

    def close(self) -> None:
        self._empty_the_log()
        self._db.close()

    def _empty_the_log(self) -> None:
        """SQLite's write-ahead log holds the newest results, and old copies of erased ones."""
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    @property
    def version(self) -> int:
        return int(self._db.execute("SELECT version FROM server").fetchone()[0])

    def _next_version(self) -> int:
        self._db.execute("UPDATE server SET version = version + 1")
        return self.version

    def room_version(self, name: str) -> int:
        room = self._db.execute(
            "SELECT version FROM rooms WHERE name = ?", [_room(name)]
        ).fetchone()
        return int(room["version"]) if room else 0

    def _open_room(self, name: str, link: str, version: int) -> None:
        if link and Assignment.parse(short_text(link, "set", live.MAX_LINK)).key != name:
            raise bad_input("set-damaged")
        self._db.execute(
            "INSERT INTO rooms (name, link, opened, version) VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE"
            " SET link = excluded.link, version = excluded.version WHERE link = '' AND excluded.link != ''",
            [name, link, _now(), version],
        )

    def _check_seat(self, report: live.Report, device: str) -> sqlite3.Row | None:
        """The device's earlier report, if it may write this seat."""
        room, seat = _room(report["set"]), whole_number(report["seat"], "seat", 1, codes.MAX_SEAT)
        code = short_text(report["code"], "code", codes.LONGEST)
        if code and not (codes.is_whole(code) and codes.seat_of(code) == seat):
            raise bad_input("live-code", seat=seat)
        rows = self._db.execute(
            "SELECT * FROM seats WHERE room = ? AND seat = ?", [room, seat]
        ).fetchall()
        own: sqlite3.Row | None = next((row for row in rows if row["device"] == device), None)
        if not code or (own and own["held"]):
            return own
        erased = self._db.execute(
            "SELECT 1 FROM erased WHERE work = ?", [_work(room, seat, device)]
        )
        if erased.fetchone():
            raise bad_input("seat-erased")
        if any(row["held"] and not (report["join"] and _has_left(row, report)) for row in rows):
            raise bad_input("seat-taken", seat=seat)
        if own and not report["join"]:
            raise bad_input("seat-released", seat=seat)
        count = "SELECT count(*) FROM seats"
        (taken,) = self._db.execute(
            f"{count} WHERE room = ? AND device = ?", [room, device]
        ).fetchone()
        if not own and taken >= MAX_SEATS_A_DEVICE:
            raise bad_input("live-seats", limit=MAX_SEATS_A_DEVICE)
        if self._db.execute(count).fetchone()[0] >= MAX_RESULTS:
            raise bad_input("live-full", limit=MAX_RESULTS)
        return own

    def report(self, report: live.Report) -> live.Received:
        device, code = _device(report), report["code"]
        serial = whole_number(report["serial"], "number", 0, _LARGEST)
        at = whole_number(report["at"], "puzzle", 0, 2 * MAX_PUZZLES)
        tries = whole_number(report["tries"], "number", 0, _LARGEST)
        own = self._check_seat(report, device)
        if own and own["held"] and own["serial"] > serial:  # overtaken on its way here
            return {"serial": own["serial"]}
        if not code:
            with self._db:
                work = _work(report["set"], report["seat"], device)
                self._db.execute("DELETE FROM erased WHERE work = ?", [work])
        if own or code:
            is_where_it_was = own and own["held"] and own["at"] == at and tries >= own["tries"]
            moved = (
                own["moved"]
                if own and is_where_it_was and (tries or own["code"] == code)
                else _now()
            )
            state = [bool(code), serial, code, at, tries, json.dumps(report["answers"]), moved]
            with self._db:
                self._open_room(
                    report["set"], report.get("link", ""), version := self._next_version()
                )
                if not (code and own and own["held"]):
                    self._change_hands(report, version)
                self._db.execute(
                    "INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    [report["set"], report["seat"], device, *state, version],
                )
        return {"serial": serial}

    def _change_hands(self, report: live.Report, version: int) -> None:
        """The room hears of it, since a tablet may be waiting for the seat, or have lost it."""
        where = [version, report["set"], report["seat"]]
        lost = "UPDATE seats SET held = 0, version = ? WHERE held AND room = ? AND seat = ?"
        if not report["code"] or self._db.execute(lost, where).rowcount:
            self._db.execute("UPDATE rooms SET version = ? WHERE name = ?", where[:2])

    def room_news(self, request: live.FromDevice) -> live.RoomNews:
        name, now = _room(request["set"]), _now()
        room = self._db.execute("SELECT * FROM rooms WHERE name = ?", [name]).fetchone()
        released = self._db.execute(
            "SELECT seat FROM seats WHERE room = ? AND device = ? AND NOT held",
            [name, _device(request)],
        )
        is_focused = room and now - room["focused"] < ORDERS_LAST_MS
        return {
            "version": room["version"] if room else 0,
            "paused": bool(room and room["paused_until"] > now),
            "focus": {"at": room["focus"], "serial": room["focused"]} if is_focused else None,
            "released": [row["seat"] for row in released],
        }

    def class_news(self, since: int) -> live.ClassNews:
        def changed(table: str) -> list[sqlite3.Row]:
            after = since if 0 <= since <= self.version else 0
            return self._db.execute(f"SELECT * FROM {table} WHERE version > ?", [after]).fetchall()

        rooms = [
            live.LiveRoom(
                set=row["name"],
                link=row["link"],
                opened=row["opened"],
                paused_until=row["paused_until"],
            )
            for row in changed("rooms")
        ]
        seats = [
            live.LiveSeat(
                set=row["room"],
                seat=row["seat"],
                tablet=row["device"][:8],
                held=bool(row["held"]),
                code=row["code"],
                at=row["at"],
                tries=row["tries"],
                answers=json.loads(row["answers"]),
                moved=row["moved"],
            )
            for row in changed("seats")
        ]
        return {"version": self.version, "now": _now(), "rooms": rooms, "seats": seats}

    def steer(self, order: live.Steer) -> live.Steered:
        name, now = _room(order["set"]), _now()
        with self._db:
            self._open_room(name, "", version := self._next_version())

            def change(table: str, values: str, *given: object, where: str = "") -> None:
                room = "name" if table == "rooms" else "room"
                query = f"UPDATE {table} SET version = ?, {values} WHERE {where} {room} = ?"
                self._db.execute(query, [version, *given, name])

            change("rooms", "name = name")
            if "paused" in order:
                change("rooms", "paused_until = ?", now + ORDERS_LAST_MS if order["paused"] else 0)
                change("seats", "moved = ?", now)  # listening is not being stuck
            if "focus" in order:
                at = whole_number(order["focus"], "puzzle", 0, MAX_PUZZLES)
                change("rooms", "focus = ?, focused = max(focused + 1, ?)", at, now)
            if "release" in order:
                seat = whole_number(order["release"], "seat", 1, codes.MAX_SEAT)
                change("seats", "held = 0", seat, where="seat = ? AND")
        if order.get("forget"):
            self._forget(name)
        return {"version": version}

    def _forget(self, name: str) -> None:
        """Tablets still have the work, and would post it again."""
        with self._db:
            seats = self._db.execute("SELECT seat, device FROM seats WHERE room = ?", [name])
            works = [[_work(name, *row)] for row in seats]
            self._db.executemany("INSERT OR IGNORE INTO erased VALUES (?)", works)
            self._db.execute("DELETE FROM seats WHERE room = ?", [name])
            self._db.execute("DELETE FROM rooms WHERE name = ?", [name])
        self._db.execute("VACUUM")  # a file from version 1 has old results in its free pages
        self._empty_the_log()
