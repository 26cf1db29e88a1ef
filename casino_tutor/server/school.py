"""Classes with keys of their own, their pupils' cards, and the work that each card opens."""

import hashlib
import hmac
import json
import re
import secrets
import sqlite3
from functools import lru_cache

from ..formats import codes
from ..formats.inputs import bad_input, short_text, whole_number
from ..formats.sets import Assignment
from ..protocol import live
from . import marks
from .mailbox import LARGEST, Mailbox, Room, class_id, hashed, orders_in

MAX_CLASSES = 200
_MAX_CARDS_EVER = 5 * live.MAX_CARDS  # with those of pupils who have left
_CODE = f"[{codes.ALPHABET}]{{{live.CARD_LETTERS}}}"

_parsed = lru_cache(2048)(Assignment.parse)


def _matching(pattern: str, text: str, place: str) -> str:
    if not re.fullmatch(pattern, text, re.ASCII):
        raise bad_input("live-shape", text=place)
    return text


def _is_same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(errors="replace"), other.encode())


def holder_on(card: sqlite3.Row) -> str:
    """All of a pupil's cards and devices write as one."""
    return hashlib.sha256(f"card {card['class']} {card['holder']}".encode()).hexdigest()


def typed_code(text: str) -> str:
    return re.sub(r"[\W_]", "", text.upper()).translate(codes.LOOKALIKES)


class School:
    def __init__(self, mailbox: Mailbox) -> None:
        self.mailbox, self.db = mailbox, mailbox.db

    def _key_of(self, group: str) -> str | None:
        row = self.db.execute("SELECT key FROM classes WHERE id = ?", [class_id(group)]).fetchone()
        return row["key"] if row else None

    def check_key(self, group: str, key: str) -> None:
        """The owner's key opens only what no class's key does."""
        own = self._key_of(group)
        given = hashlib.sha256(key.encode(errors="replace")).hexdigest() if own else key
        if not _is_same(given, own or self.mailbox.teacher_key):
            raise bad_input("live-key")

    def renew_invitation(self) -> None:
        self.mailbox.invitation = secrets.token_hex(16)
        with self.db:
            self.db.execute("UPDATE server SET invitation = ?", [self.mailbox.invitation])

    def enrol(self, request: live.Enrolment, permit: str) -> live.Steered:
        group, key = (
            _matching(r"\w{1,64}", request["group"], "request.group"),
            hashed(request["key"]),
        )
        if (own := self._key_of(group)) != key:
            is_owner = _is_same(permit, self.mailbox.teacher_key)
            if not (is_owner or _is_same(permit, self.mailbox.invitation)):
                raise bad_input("live-key")
            has_work = self.db.execute("SELECT 1 FROM seats WHERE class = ?", [group]).fetchone()
            if own or (has_work and not is_owner):
                raise bad_input("class-taken" if own else "class-unclaimed")
            if self.db.execute("SELECT count(key) FROM classes").fetchone()[0] >= MAX_CLASSES:
                raise bad_input("live-classes", limit=MAX_CLASSES)
            with self.db:
                self.mailbox.use(group)
                self.db.execute("UPDATE classes SET key = ? WHERE id = ?", [key, group])
        return {"version": self.mailbox.version}

    def arrange(self, request: live.Arrangement) -> live.Steered:
        group = _matching(r"\w{1,64}", request["group"], "request.group")
        with self.db:
            changes = [self._deal(group, card) for card in request["cards"]]
            changes += [self._post(group, work) for work in request["work"]]
            dealt = self.db.execute("SELECT count(*) FROM cards WHERE class = ?", [group])
            if dealt.fetchone()[0] > _MAX_CARDS_EVER:
                raise bad_input("live-cards", limit=_MAX_CARDS_EVER)
            if any(changes):
                self.mailbox.use(group)
        if any(changes):
            self.mailbox.tell(group, True)
        return {"version": self.mailbox.version}

    def _deal(self, group: str, card: live.DealtCard) -> bool:
        """An older card, as from an older backup, never takes the place of a newer."""
        dealt = (
            group,
            _matching(r"\w{1,32}", card["holder"], "card.holder"),
            whole_number(card["seat"], "seat", 1, codes.MAX_SEAT),
            _matching(_CODE, card["code"], "card.code"),
            _matching(r"\w{20,64}", card["secret"], "card.secret"),
            whole_number(card["issued"], "number", 0, LARGEST),
            card["valid"],
        )
        known = self.db.execute(
            "SELECT * FROM cards WHERE class = ? AND holder = ?", dealt[:2]
        ).fetchone()
        if known and (known["issued"] > card["issued"] or tuple(known) == dealt):
            return False
        self.db.execute("DELETE FROM cards WHERE class = ? AND holder = ?", dealt[:2])
        if not self.db.execute(
            "INSERT OR IGNORE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?)", dealt
        ).rowcount:
            raise bad_input("card-taken", seat=card["seat"])
        return True

    def _post(self, group: str, work: live.PostedWork) -> bool:
        link = short_text(work["link"], "set", live.MAX_LINK)
        room = Room(group, _parsed(link).key)
        for pair in work["seats"].values():
            if len(pair) != 2 or not all(0 <= number <= codes.MAX_SEAT for number in pair):
                raise bad_input("live-shape", text="work.seats")
        posted = (
            _matching(r"(\d{4}-\d\d-\d\d)?", work["opens"], "work.opens"),
            json.dumps(work["seats"], sort_keys=True),
        )
        known = self.mailbox.room_row(room)
        if known and (known["opens"], known["seats"]) == posted:
            return False
        self.mailbox.open_room(room, link, self.mailbox.next_version())
        self.db.execute(
            "UPDATE rooms SET opens = ?, seats = ? WHERE name = ?", [*posted, room.name]
        )
        return True

    def _card(self, column: str, value: str) -> sqlite3.Row:
        query = f"SELECT * FROM cards WHERE {column} = ? AND valid"
        card: sqlite3.Row | None = self.db.execute(
            query, [value if value.isascii() else ""]
        ).fetchone()
        if not card:
            raise bad_input("card-unknown")
        return card

    def card_of(self, secret: str) -> sqlite3.Row:
        return self._card("secret", secret)

    def secret_for(self, typed: live.TypedCode) -> live.FromCard:
        return {"secret": self._card("code", typed_code(typed["code"]))["secret"]}

    def _kept(self, card: sqlite3.Row, room: Room, seat: int) -> sqlite3.Row | None:
        rows = self.mailbox.rows_of(room, seat)
        return next((row for row in rows if row["device"] == holder_on(card)), None)

    def page(self, request: live.FromCard) -> live.HerPage:
        card, work = self.card_of(request["secret"]), []
        posted = "SELECT * FROM rooms WHERE class = ? AND opens != '' ORDER BY opens, rowid"
        for row in self.db.execute(posted, [card["class"]]).fetchall():
            if hers := json.loads(row["seats"]).get(card["holder"]):
                (seat, plan), link = hers, row["link"]
                kept = self._kept(card, Room(card["class"], row["name"].partition("/")[2]), seat)
                done = marks.marks_in(kept["code"], _parsed(link)) if kept else []
                work.append(
                    live.HerWork(
                        link=link,
                        opens=row["opens"],
                        seat=seat,
                        plan=plan,
                        marks=done,
                        **orders_in(row),
                    )
                )
        bell = self.mailbox.bell("pupils", card["class"])
        return {"holder": card["holder"], "seat": card["seat"], "work": work, "bell": bell}

    def hand_in(self, report: live.CardReport) -> live.Steered:
        card = self.card_of(report["secret"])
        room = Room.of({"set": report["set"], "group": card["class"]})
        row = self.mailbox.room_row(room)
        hers = row and json.loads(row["seats"]).get(card["holder"])
        if not row or not hers:
            raise bad_input("seat-erased")
        kept, work = self._kept(card, room, seat := hers[0]), _parsed(row["link"])
        if not kept:
            self.mailbox.check_space(room.group)
        # Her seat may have changed since the tablet last heard.
        result = codes.decode(
            short_text(report["code"], "code", codes.LONGEST), work.tag, work.size
        )
        code = marks.joined(
            kept["code"] if kept else "", codes.encode(result._replace(seat=seat)), work
        )
        answers = report["answers"] | (json.loads(kept["answers"]) if kept else {})
        answers = {at: each for at, each in answers.items() if at in map(str, range(work.size))}
        state = live.SeatState(code=code, at=report["at"], tries=report["tries"], answers=answers)
        self.mailbox.write_seat(room, "", seat, holder_on(card), state)
        return {"version": self.mailbox.version}
