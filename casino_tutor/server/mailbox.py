"""Rooms, their seats and their result codes. It marks nothing, and knows no names."""

import hashlib
import hmac
import json
import re
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..formats import codes
from ..formats.inputs import bad_input, short_text, whole_number
from ..formats.sets import MAX_PUZZLES, Assignment
from ..protocol import live
from . import database, marks

ORDERS_LAST_MS = 20 * 60 * 1000  # so that a forgotten pause does not greet the next lesson
MAX_SEATS_A_DEVICE = 40
MAX_RESULTS = 100_000  # in a class, and in all that no class's key holds
MAX_ROOMS = 1000  # in a class
LARGEST = 2**53  # that both SQLite and a browser hold exactly


class Room(NamedTuple):
    group: str
    set: str

    @staticmethod
    def of(request: live.InRoom) -> "Room":
        if not re.fullmatch("[0-9a-z]{1,7}", request["set"]):
            raise bad_input("set-damaged")
        return Room(class_id(request.get("group", "")), request["set"])

    @property
    def name(self) -> str:
        return f"{self.group}/{self.set}" if self.group else self.set


def class_id(group: str) -> str:
    if not re.fullmatch(r"\w{0,64}", group, re.ASCII):
        raise bad_input("set-damaged")
    return group


def hashed(secret: str) -> str:
    """Only a hash is kept, so the file lets nobody write as a tablet or read as a teacher."""
    if not re.fullmatch("[0-9A-Za-z_-]{16,64}", secret):
        raise bad_input("live-device")
    return hashlib.sha256(secret.encode()).hexdigest()


def _work(room: Room, seat: int, device: str) -> str:
    """Names a tablet's work on a seat, and tells nothing of it."""
    return hashlib.sha256(f"{room.set} {seat} {device}".encode()).hexdigest()


def _tablet(row: sqlite3.Row) -> str:
    return str(row["tablet"] or row["device"][:8])


def orders_in(room: sqlite3.Row | None) -> live.Orders:
    now = database.now()
    is_focused = room and now - room["focused"] < ORDERS_LAST_MS
    return {
        "paused": bool(room and room["paused_until"] > now),
        "focus": {"at": room["focus"], "serial": room["focused"]} if room and is_focused else None,
    }


class Mailbox:
    """Each change is committed before it is acknowledged, and has the next `version`."""

    def __init__(self, folder: Path) -> None:
        self.db = database.opened(folder)
        keys = self.db.execute("SELECT teacher_key, invitation FROM server").fetchone()
        self.teacher_key: str = keys[0]
        self.invitation: str = keys[1]
        self.ring: Callable[[str], None] = lambda _bell: None
        self.address: Callable[[], str] = lambda: ""  # that pupils are given just now

    def close(self) -> None:
        with suppress(sqlite3.Error):  # the log is kept, and is read at the next start
            database.empty_the_log(self.db)
        self.db.close()

    def bell(self, listeners: str, group: str) -> str:
        """Nobody can guess it, so it does not even tell when a class is at work."""
        return hmac.digest(
            self.teacher_key.encode(), f"{listeners} {group}".encode(), "sha256"
        ).hex()[:32]

    def tell(self, group: str, pupils_too: bool) -> None:
        for listeners in ("teacher", "pupils")[: 1 + pupils_too]:
            self.ring(self.bell(listeners, group))

    @property
    def version(self) -> int:
        return int(self.db.execute("SELECT version FROM server").fetchone()[0])

    def next_version(self) -> int:
        self.db.execute("UPDATE server SET version = version + 1")
        return self.version

    def room_row(self, room: Room) -> sqlite3.Row | None:
        row: sqlite3.Row | None = self.db.execute(
            "SELECT * FROM rooms WHERE name = ?", [room.name]
        ).fetchone()
        return row

    def use(self, group: str) -> None:
        if group:
            self.db.execute("INSERT OR IGNORE INTO classes VALUES (?, NULL, 0)", [group])
            self.db.execute("UPDATE classes SET used = ? WHERE id = ?", [database.now(), group])

    def open_room(self, room: Room, link: str, version: int) -> None:
        now, known = database.now(), self.room_row(room)
        if link and not (known and known["link"] == link):
            is_its_own = Assignment.parse(short_text(link, "set", live.MAX_LINK)).key == room.set
            if not is_its_own or database.class_in(link) != room.group:
                raise bad_input("set-damaged")
        if (
            not known
            and room.group
            and self._count("rooms WHERE class = ?", room.group) >= MAX_ROOMS
        ):
            raise bad_input("live-sets", limit=MAX_ROOMS)
        self.use(room.group)
        self.db.execute(
            "INSERT OR IGNORE INTO rooms (name, class, link, opened, version) VALUES (?, ?, '', ?, ?)",
            [room.name, room.group, now, version],
        )
        self.db.execute("UPDATE rooms SET used = ? WHERE name = ?", [now, room.name])
        if link:
            unnamed = "UPDATE rooms SET link = ?, version = ? WHERE name = ? AND link = ''"
            self.db.execute(unnamed, [link, version, room.name])

    def _count(self, rows: str, *given: object) -> int:
        return int(self.db.execute(f"SELECT count(*) FROM {rows}", given).fetchone()[0])

    def check_space(self, group: str) -> None:
        """Anyone can make up a class in a link, so all those without a key share one allowance."""
        if self._count("classes WHERE id = ? AND key IS NOT NULL", group):
            taken = self._count("seats WHERE class = ?", group)
        else:
            keyless = "SELECT id FROM classes WHERE key IS NULL UNION SELECT ''"
            taken = self._count(f"seats WHERE class IN ({keyless})")
        if taken >= MAX_RESULTS:
            raise bad_input("live-full", limit=MAX_RESULTS)

    def rows_of(self, room: Room, seat: int) -> list[sqlite3.Row]:
        return self.db.execute(
            "SELECT * FROM seats WHERE room = ? AND seat = ?", [room.name, seat]
        ).fetchall()

    def _is_cut_off(self, holder: sqlite3.Row) -> bool:
        """A browser keeps its secret for one address, so at another the same tablet is a stranger."""
        return holder["address"] not in ("", self.address())

    def _has_left(self, holder: sqlite3.Row, report: live.Report) -> bool:
        """Then she may go on at another tablet. A tablet that she has handed on is `at` no puzzle."""
        link = short_text(report.get("link", ""), "set", live.MAX_LINK)
        is_handed_on = link and holder["at"] >= Assignment.parse(link).size
        is_gone = database.now() - holder["moved"] > live.GONE_MS
        return bool(is_handed_on or is_gone or self._is_cut_off(holder))

    def _check_seat(self, room: Room, report: live.Report, device: str) -> sqlite3.Row | None:
        """The device's earlier report, if it may write this seat."""
        seat = whole_number(report["seat"], "seat", 1, codes.MAX_SEAT)
        code = short_text(report["code"], "code", codes.LONGEST)
        if code and not (codes.is_whole(code) and codes.seat_of(code) == seat):
            raise bad_input("live-code", seat=seat)
        rows = self.rows_of(room, seat)
        own: sqlite3.Row | None = next((row for row in rows if row["device"] == device), None)
        if not code or (own and own["held"]):
            return own
        if self._count("erased WHERE work = ?", _work(room, seat, device)):
            raise bad_input("seat-erased")
        if any(
            row["held"] and not (report["join"] and self._has_left(row, report)) for row in rows
        ):
            raise bad_input("seat-taken", seat=seat)
        if own and not report["join"]:
            raise bad_input("seat-released", seat=seat)
        if (
            not own
            and self._count("seats WHERE room = ? AND device = ?", room.name, device)
            >= MAX_SEATS_A_DEVICE
        ):
            raise bad_input("live-seats", limit=MAX_SEATS_A_DEVICE)
        self.check_space(room.group)
        return own

    def report(self, report: live.Report) -> live.Received:
        room, device, link = Room.of(report), hashed(report["device"]), report.get("link", "")
        serial = whole_number(report["serial"], "number", 0, LARGEST)
        own, seat = self._check_seat(room, report, device), report["seat"]
        if own and own["held"] and own["serial"] > serial:  # overtaken on its way here
            return {"serial": own["serial"]}
        received = live.Received(serial=serial)
        if not report["code"]:
            with self.db:
                self.db.execute("DELETE FROM erased WHERE work = ?", [_work(room, seat, device)])
        elif link and not own and (kept := self._taken_over(room, report, device)):
            report, received["marks"] = {**report, "code": kept[0]}, kept[1]
        if own or report["code"]:
            self.write_seat(room, link, seat, device, report, serial, self.address())
        return received

    def _taken_over(
        self, room: Room, report: live.Report, device: str
    ) -> tuple[str, list[live.KeptMark]] | None:
        """A seat that was cut off becomes this device's, and the teacher still sees one tablet."""
        work = Assignment.parse(report["link"])
        for holder in self.rows_of(room, report["seat"]):
            if holder["held"] and self._is_cut_off(holder):
                code = marks.joined(holder["code"], report["code"], work)
                with self.db:
                    self.db.execute(
                        "UPDATE seats SET device = ?, tablet = ? WHERE room = ? AND seat = ? AND device = ?",
                        [device, _tablet(holder), room.name, holder["seat"], holder["device"]],
                    )
                return code, marks.marks_in(code, work)
        return None

    def write_seat(
        self,
        room: Room,
        link: str,
        seat: int,
        device: str,
        state: live.SeatState,
        serial: int = 0,
        address: str = "",
    ) -> None:
        at = whole_number(state["at"], "puzzle", 0, 2 * MAX_PUZZLES)
        code, tries = state["code"], whole_number(state["tries"], "number", 0, LARGEST)
        own = next((row for row in self.rows_of(room, seat) if row["device"] == device), None)
        stays = own and own["held"] and own["at"] == at and tries >= own["tries"]
        moved = own["moved"] if own and stays and (tries or own["code"] == code) else database.now()
        written = bool(code), serial, code, at, tries, json.dumps(state["answers"]), moved
        with self.db:
            self.open_room(room, link, version := self.next_version())
            changes_hands = not (code and own and own["held"]) and self._let_go(
                room, seat, code, version
            )
            self.db.execute(
                "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [
                    room.name,
                    seat,
                    device,
                    *written,
                    version,
                    room.group,
                    address,
                    own["tablet"] if own else "",
                ],
            )
        self.tell(room.group, changes_hands)

    def _let_go(self, room: Room, seat: int, code: str, version: int) -> bool:
        """Whether the room must hear of it, since a tablet may be waiting for the seat, or have lost it."""
        lost = "UPDATE seats SET held = 0, version = ? WHERE held AND room = ? AND seat = ?"
        is_news = not code or self.db.execute(lost, [version, room.name, seat]).rowcount > 0
        if is_news:
            self.db.execute("UPDATE rooms SET version = ? WHERE name = ?", [version, room.name])
        return is_news

    def room_news(self, request: live.FromDevice) -> live.RoomNews:
        row = self.room_row(room := Room.of(request))
        released = self.db.execute(
            "SELECT seat FROM seats WHERE room = ? AND device = ? AND NOT held",
            [room.name, hashed(request["device"])],
        )
        return {
            **orders_in(row),
            "version": row["version"] if row else 0,
            "released": [each["seat"] for each in released],
            "bell": self.bell("pupils", room.group),
        }

    def class_news(self, request: live.Watch) -> live.ClassNews:
        group, since, version = class_id(request["group"]), request["since"], self.version

        def changed(table: str) -> list[sqlite3.Row]:
            query = f"SELECT * FROM {table} WHERE class = ? AND version > ?"
            return self.db.execute(query, [group, since if 0 <= since <= version else 0]).fetchall()

        used = self.db.execute("SELECT used FROM classes WHERE id = ?", [group]).fetchone()
        rooms = [
            live.LiveRoom(
                set=row["name"].rpartition("/")[2],
                link=row["link"],
                opened=row["opened"],
                paused_until=row["paused_until"],
                kept_until=0 if group else database.kept_until(row["used"]),
            )
            for row in changed("rooms")
        ]
        seats = [
            live.LiveSeat(
                set=row["room"].rpartition("/")[2],
                seat=row["seat"],
                tablet=_tablet(row),
                held=bool(row["held"]),
                code=row["code"],
                at=row["at"],
                tries=row["tries"],
                answers=json.loads(row["answers"]),
                moved=row["moved"],
            )
            for row in changed("seats")
        ]
        return {
            "version": version,
            "now": database.now(),
            "kept_until": database.kept_until(used[0]) if used else 0,
            "bell": self.bell("teacher", group),
            "rooms": rooms,
            "seats": seats,
        }

    def steer(self, order: live.Steer) -> live.Steered:
        room, now = Room.of(order), database.now()
        with self.db:
            self.open_room(room, "", version := self.next_version())

            def change(table: str, values: str, *given: object, where: str = "") -> None:
                column = "name" if table == "rooms" else "room"
                query = f"UPDATE {table} SET version = ?, {values} WHERE {where} {column} = ?"
                self.db.execute(query, [version, *given, room.name])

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
            self._forget(room)
        self.tell(room.group, True)
        return {"version": version}

    def _forget(self, room: Room) -> None:
        """Tablets still have the work, and would post it again."""
        with self.db:
            seats = self.db.execute("SELECT seat, device FROM seats WHERE room = ?", [room.name])
            works = [[_work(room, *row), database.now()] for row in seats]
            self.db.executemany("INSERT OR IGNORE INTO erased VALUES (?, ?)", works)
            self.db.execute("DELETE FROM seats WHERE room = ?", [room.name])
            self.db.execute("DELETE FROM rooms WHERE name = ?", [room.name])
        database.empty_the_log(self.db)
