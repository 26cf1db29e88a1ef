"""The class server's file: opening it, bringing it up to date, mending it, and forgetting what is old."""

import calendar
import re
import secrets
import sqlite3
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import parse_qs

from ..formats.inputs import bad_input
from ..protocol.live import MONTHS_KEPT
from ..protocol.tables import DAYS_KEPT

FILE_NAME = "class.sqlite3"
VERSION = 3
_TABLES = ("server", "classes", "cards", "rooms", "seats", "erased", "tables")
_SETTINGS = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;"
# A room is named CLASS/SET, or SET if its link has no class. A class with no key is the owner's.
_TO_VERSION_3 = """
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS server (one PRIMARY KEY, teacher_key, version);
CREATE TABLE IF NOT EXISTS rooms (
    name PRIMARY KEY, link, opened, paused_until DEFAULT 0, focus DEFAULT 0, focused DEFAULT 0, version
);
CREATE TABLE IF NOT EXISTS seats (
    room, seat, device, held, serial, code, at, tries, answers, moved, version, PRIMARY KEY (room, seat, device)
);
CREATE TABLE IF NOT EXISTS erased (work PRIMARY KEY);
CREATE TABLE classes (id PRIMARY KEY, key, used);
CREATE TABLE cards (
    class, holder, seat, code UNIQUE, secret UNIQUE, issued, valid, PRIMARY KEY (class, holder)
);
CREATE TABLE tables (code UNIQUE, used, record, id PRIMARY KEY, class, tournament, round);
CREATE INDEX class_tables ON tables (class, round, used);
ALTER TABLE server ADD COLUMN invitation;
ALTER TABLE rooms ADD COLUMN class DEFAULT '';
ALTER TABLE rooms ADD COLUMN used;
ALTER TABLE rooms ADD COLUMN opens DEFAULT '';
ALTER TABLE rooms ADD COLUMN seats DEFAULT '{}';
ALTER TABLE seats ADD COLUMN class DEFAULT '';
ALTER TABLE seats ADD COLUMN address DEFAULT '';
ALTER TABLE seats ADD COLUMN tablet DEFAULT '';
ALTER TABLE erased ADD COLUMN used;
DROP INDEX IF EXISTS news;
CREATE INDEX news ON seats (class, version);
CREATE INDEX room_news ON rooms (class, version);
PRAGMA user_version = 3;
"""


def now() -> int:
    return int(time.time() * 1000)


def kept_until(used: int) -> int:
    then = datetime.fromtimestamp(used / 1000, UTC)
    year, month = divmod(then.year * 12 + then.month - 1 + MONTHS_KEPT, 12)
    first = then.replace(year=year, month=month + 1, day=1)
    day = min(then.day, calendar.monthrange(year, month + 1)[1])
    return round(first.replace(day=day).timestamp() * 1000)


def class_in(link: str) -> str:
    """A class's later links to the same puzzles end in -2, -3 and so on."""
    named = parse_qs(link).get("group", [""])[0].partition("-")[0]
    return named if re.fullmatch(r"\w{1,64}", named, re.ASCII) else ""


def _upgrade(db: sqlite3.Connection) -> None:
    """In one transaction. What is already stored counts as used today."""
    db.executescript(_TO_VERSION_3)
    with db:
        db.execute("INSERT OR IGNORE INTO server VALUES (1, ?, 0, '')", [secrets.token_hex(16)])
        db.execute("UPDATE server SET invitation = ?", [secrets.token_hex(16)])
        for table in ("rooms", "erased"):
            db.execute(f"UPDATE {table} SET used = ?", [now()])
        for name, link in db.execute("SELECT name, link FROM rooms").fetchall():
            if group := class_in(link):
                moved = [f"{group}/{name}", group, name]
                db.execute("UPDATE rooms SET name = ?, class = ? WHERE name = ?", moved)
                db.execute("UPDATE seats SET room = ?, class = ? WHERE room = ?", moved)
                db.execute("INSERT OR IGNORE INTO classes VALUES (?, NULL, ?)", [group, now()])


def is_damage(error: Exception) -> bool:
    """A full or locked disk is an `OperationalError`."""
    return type(error) is sqlite3.DatabaseError


def opened(folder: Path) -> sqlite3.Connection:
    db = None
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / FILE_NAME).touch(0o600)
        db = sqlite3.connect(folder / FILE_NAME, check_same_thread=False)
        db.row_factory = sqlite3.Row
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise bad_input("data-newer", folder=folder)
        if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError
        db.executescript(_SETTINGS)
        if version < VERSION:
            db.execute("VACUUM")  # a file from version 1 has old results in its free pages
            _upgrade(db)
    except (OSError, sqlite3.Error) as error:
        if db:
            db.close()
        if is_damage(error):
            raise bad_input("data-damaged", folder=folder) from None
        cause = error.strerror if isinstance(error, OSError) else error
        raise bad_input("data-folder", folder=folder, cause=cause) from None
    return db


def _readable_rows(db: sqlite3.Connection, table: str) -> list[sqlite3.Row]:
    """Each is asked for alone, so that a bad page costs only its own rows."""
    places: set[int] = set()
    for order in ("ASC", "DESC"):
        with suppress(sqlite3.Error):
            for (place,) in db.execute(f"SELECT rowid FROM {table} NOT INDEXED ORDER BY 1 {order}"):
                places.add(place)
    rows: list[sqlite3.Row] = []
    for place in range(1, min(max(places, default=0), 10**7) + 1000):
        with suppress(sqlite3.Error):
            rows += db.execute(f"SELECT * FROM {table} WHERE rowid = ?", [place])
    return rows


def recover(folder: Path) -> Path | None:
    """Put a damaged file aside, and start a new one with all that can be read. Gives where it went."""
    file = folder / FILE_NAME
    if not file.exists():
        return None
    with suppress(sqlite3.Error), closing(sqlite3.connect(file)) as db:
        if db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok":
            return None
    aside = folder / f"damaged-{datetime.now():%Y%m%d-%H%M%S}.sqlite3"
    for ending in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{file}{ending}").rename(f"{aside}{ending}")
    with closing(sqlite3.connect(aside)) as old, closing(opened(folder)) as new, new:
        old.row_factory = sqlite3.Row
        for table in _TABLES:
            known = {column["name"] for column in new.execute(f"PRAGMA table_info({table})")}
            for row in _readable_rows(old, table):
                values = {name: value for name, value in dict(row).items() if name in known}
                names, places = ", ".join(values), ", ".join("?" * len(values))
                new.execute(f"REPLACE INTO {table} ({names}) VALUES ({places})", [*values.values()])
        rooms = "SELECT room, '', moved, version, class, moved FROM seats"
        new.execute(
            f"INSERT OR IGNORE INTO rooms (name, link, opened, version, class, used) {rooms}"
        )
        # A file from before version 3 lacks these.
        new.execute(
            "UPDATE server SET invitation = ? WHERE invitation IS NULL", [secrets.token_hex(16)]
        )
        for table in ("rooms", "erased"):
            new.execute(f"UPDATE {table} SET used = ? WHERE used IS NULL", [now()])
    return aside


def empty_the_log(db: sqlite3.Connection) -> None:
    """SQLite's write-ahead log holds the newest results, and old copies of erased ones."""
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def expire(db: sqlite3.Connection) -> None:
    """A class goes as a whole. A set with no class goes by itself."""
    db.create_function("is_old", 1, lambda used: kept_until(used) < now())
    with db:
        old = "class IN (SELECT id FROM classes WHERE is_old(used))"
        db.execute(f"DELETE FROM rooms WHERE {old} OR (class = '' AND is_old(used))")
        db.execute("DELETE FROM seats WHERE room NOT IN (SELECT name FROM rooms)")
        db.execute(f"DELETE FROM cards WHERE {old}")
        for table in ("classes", "erased"):
            db.execute(f"DELETE FROM {table} WHERE is_old(used)")
        db.execute("DELETE FROM tables WHERE used < ?", [now() - DAYS_KEPT * 86_400_000])
    empty_the_log(db)
