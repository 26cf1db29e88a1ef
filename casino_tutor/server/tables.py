"""Live tables. The server owns each game, and a change is on disk before anyone hears of it."""

import asyncio
import hmac
import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ..engine import CasinoError
from ..formats import codes
from ..formats.games import NEXT_ROUND, PERSON
from ..formats.inputs import bad_input, whole_number
from ..play.replay import GameView, Replay
from ..players import PLAYERS
from ..protocol import tables
from ..protocol.tables import FRIEND
from ..text import current_language
from ..tutor.board.shapes import Verdict
from . import database
from .mailbox import Mailbox, hashed
from .school import School, holder_on, typed_code
from .table import Chair, LiveTable
from .thinkers import Thinkers

MAX_TABLES = 5000  # apart from those of classes
AWAY_SECONDS = 20  # a page that is looked at asks twice in that time
STAND_IN = "beginner"
_COACHING = {
    "hint": "game-hint",
    "review": "game-review",
    "rank": "game-rank",
    "story": "game-story",
}


class Tables:
    def __init__(self, mailbox: Mailbox, school: School) -> None:
        self.mailbox, self.school, self.db = mailbox, school, mailbox.db
        # Apart, so that a long review never holds up a move.
        self._players = Thinkers(min(max(os.cpu_count() or 2, 2), 4), MAX_TABLES)
        self._coach = Thinkers(1, 20)
        self._thinking: dict[str, asyncio.Task[None]] = {}
        self.seen: dict[tuple[str, str], float] = {}  # by table and holder

    def close(self) -> None:
        for task in self._thinking.values():
            task.cancel()
        self._players.close()
        self._coach.close()

    def where(self, condition: str, *given: object) -> Iterator[LiveTable]:
        rows = self.db.execute(f"SELECT record FROM tables WHERE {condition} ORDER BY rowid", given)
        return (LiveTable.read(row["record"]) for row in rows.fetchall())

    def _load(self, name: str) -> LiveTable:
        table = next(self.where("id = ?", name if name.isascii() else ""), None)
        if not table:
            raise bad_input("table-unknown", days=tables.DAYS_KEPT)
        return table

    def named(self, *parts: object) -> str:
        return hmac.digest(
            self.mailbox.teacher_key.encode(), ascii(parts).encode(), "sha256"
        ).hex()[:20]

    def write(self, table: LiveTable) -> None:
        """Within a transaction. A code is kept only while it leads to a free seat."""
        row = [table.code if table.waits else None, database.now(), table.written(), table.id]
        if not self.db.execute(
            "UPDATE tables SET code = ?, used = ?, record = ? WHERE id = ?", row
        ).rowcount:
            place = [table.group, table.tournament, table.round]
            self.db.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)", [*row, *place])

    def tell(self, table: LiveTable) -> None:
        self.mailbox.ring(self.named("bell", table.id))
        if table.group:
            self.mailbox.ring(self.mailbox.bell("tournament", table.group))

    def save(self, table: LiveTable) -> None:
        with self.db:
            self.write(table)
        self.tell(table)
        self.go_on(table)

    def _add(self, table: LiveTable) -> None:
        if (
            self.db.execute("SELECT count(*) FROM tables WHERE class = ''").fetchone()[0]
            >= MAX_TABLES
        ):
            raise bad_input("table-count", limit=MAX_TABLES)
        while table.waits and (not table.code or any(self.where("code = ?", table.code))):
            table.code = "".join(
                secrets.choice(codes.ALPHABET) for _ in range(tables.TABLE_LETTERS)
            )
        self.save(table)

    def invite(self, request: tables.NewTable) -> tables.Invited:
        kinds, holder = request["seats"], hashed(request["secret"])
        if (
            kinds.count(PERSON) != 1
            or FRIEND not in kinds
            or not {*kinds} <= {PERSON, FRIEND, *PLAYERS}
        ):
            raise bad_input("table-seats")
        chairs = [Chair(kind, holder if kind == PERSON else "") for kind in kinds]
        table = LiveTable(self.named(holder), request["rules"], request["single"], chairs)
        table.people[0].call(request["name"])
        if not any(self.where("id = ?", table.id)):
            self._add(table)
        return {"table": table.id}

    def find(self, request: tables.TableCode) -> tables.Invited:
        table = next(self.where("code = ?", typed_code(request["code"])), None)
        if not table:
            raise bad_input("table-code")
        return {"table": table.id}

    def _holder(self, table: LiveTable, secret: str) -> str:
        return holder_on(self.school.card_of(secret)) if table.group else hashed(secret)

    def _seated(self, request: tables.AtTable, may_join: bool = False) -> tuple[LiveTable, int]:
        table = self._load(request["table"])
        holder = self._holder(table, request["secret"])
        if may_join and table.waits and not table.seat_of(holder):
            free = next(chair for chair in table.chairs if chair.kind == FRIEND)
            free.kind, free.holder = PERSON, holder
            self.save(table)
        if not table.seat_of(holder):
            raise bad_input("table-full")
        return table, table.seat_of(holder)

    def is_here(self, table: LiveTable, chair: Chair) -> bool:
        seen = self.seen.get((table.id, chair.holder))
        return seen is not None and time.monotonic() - seen < AWAY_SECONDS

    def _note_presence(self, table: LiveTable, chair: Chair, is_here: bool) -> None:
        was_here = self.is_here(table, chair)
        self.seen.pop((table.id, chair.holder), None)
        if is_here:
            self.seen[table.id, chair.holder] = time.monotonic()
        if is_here != was_here:
            self.tell(table)

    def _undo(self, table: LiveTable, seat: int) -> None:
        if not table.aided:
            raise bad_input("table-unaided")
        replay = Replay(table.game()) if table.to_move and not table.waits else None
        at = replay.last_move_of([seat]) if replay else None
        if at is None or at < table.counted:
            raise bad_input("table-no-undo")
        table.go_to(table.moves[:at])
        table.undone += 1

    def _rematch(self, table: LiveTable) -> None:
        """Everyone moves round one seat, so that another leads."""
        if table.over and not (table.group or table.rematch):
            seated = (*table.chairs[1:], table.chairs[0])
            chairs = [
                Chair(each.kind, each.holder, name=each.name, namings=each.namings)
                for each in seated
            ]
            again = LiveTable(self.named("rematch", table.id), table.rules, table.single, chairs)
            if not any(self.where("id = ?", again.id)):
                self._add(again)
            table.rematch = again.id

    def _grant(self, table: LiveTable, seat: int, wishes: tables.Wishes) -> None:
        chair = table.chairs[seat - 1]
        chair.call(wishes.get("name", chair.name))
        chair.agrees = wishes.get("agrees", chair.agrees)
        if fill := wishes.get("fill"):
            free = table.chairs[whole_number(fill["seat"], "seat", 1, len(table.chairs)) - 1]
            if fill["level"] not in PLAYERS:
                raise bad_input("table-seats")
            free.kind = fill["level"] if free.kind == FRIEND else free.kind
        if wishes.get("undo") == table.undone:
            self._undo(table, seat)
        if wishes.get("rematch"):
            self._rematch(table)
        if wishes.get("leave") and not table.group:
            table.chairs[seat - 1] = Chair(FRIEND) if table.waits else Chair(STAND_IN, left=True)

    def sit(self, request: tables.Sitting) -> tables.TableNews:
        table, seat = self._seated(request, request.get("join", False))
        before = table.written()
        if "here" in request:
            self._note_presence(table, table.chairs[seat - 1], request["here"])
        self._grant(table, seat, request)
        if not table.people:
            with self.db:
                self.db.execute("DELETE FROM tables WHERE id = ?", [table.id])
        elif table.written() != before:
            self.save(table)
        self.go_on(table)  # the server may have been stopped while a computer thought
        seats = [
            tables.SeatNews(
                kind=chair.kind,
                name=name,
                here=self.is_here(table, chair),
                left=chair.left,
                agrees=chair.agrees,
                stood_in=chair.stood_in,
            )
            for chair, name in zip(table.chairs, table.names(seat), strict=True)
        ]
        return tables.TableNews(
            seat=seat,
            name=table.chairs[seat - 1].name,
            seats=seats,
            rules=table.rules,
            single=table.single,
            seed=table.seed if table.over else 0,
            moves=table.moves,
            undone=table.undone,
            to_move=table.to_move,
            over=table.over,
            aided=table.aided,
            code=table.code if table.waits else "",
            rematch=table.rematch,
            bell=self.named("bell", table.id),
        )

    def turns(self, request: tables.Asked) -> tables.Turns:
        whole_number(len(request["tables"]), "number", 0, tables.MAX_ASKED)
        found = []
        for each in request["tables"]:
            with suppress(CasinoError):
                table, seat = self._seated(each)
                self.go_on(table)
                others = [
                    pair
                    for n, pair in enumerate(zip(table.chairs, table.names(seat), strict=True), 1)
                    if n != seat
                ]
                people = [name for chair, name in others if chair.kind == PERSON]
                found.append(
                    tables.TableStanding(
                        table=table.id,
                        waits=table.waits,
                        hers=not (table.waits or table.over) and table.to_move in (0, seat),
                        over=table.over,
                        others=people or [name for _chair, name in others],
                        rematch=table.rematch,
                    )
                )
        return {"tables": found}

    def _at(self, request: tables.AtMove) -> tuple[LiveTable, int, int]:
        table, seat = self._seated(request)
        if (
            table.waits
            or request["undone"] != table.undone
            or not 0 <= request["at"] <= len(table.moves)
        ):
            raise bad_input("table-changed")
        return table, seat, request["at"]

    def show(self, request: tables.AtMove) -> GameView:
        table, seat, at = self._at(request)
        shown = Replay(table.game(seat, at)).show(seat)
        return shown if table.aided else {**shown, "unseen": [], "tracker": ""}

    def move(self, request: tables.TriedMove) -> Verdict:
        """An attempt is judged only against the sender's own hand, or its verdict would tell of another's."""
        table, seat, at = self._at(request)
        made = table.moves[at] if at < len(table.moves) else None
        deals = request["attempt"] == {"text": NEXT_ROUND}
        if made == NEXT_ROUND or (deals and not made and not table.to_move):
            if not made:
                table.go_to([*table.moves, NEXT_ROUND])
                self.save(table)
            return {"verdict": "legal", "text": "", "move": NEXT_ROUND}
        if not made and table.to_move != seat:
            raise bad_input("table-turn")
        verdict = Replay(table.game(seat, at)).attempt(
            {"text": made} if made else request["attempt"]
        )
        if not made and "move" in verdict:
            table.go_to([*table.moves, verdict["move"]])
            self.save(table)
        return verdict

    async def coach(self, route: str, request: tables.AtMove) -> Any:
        table, seat, at = self._at(request)
        if route != "hint" and at >= table.counted:
            raise bad_input("round-in-play")
        if route == "hint" and not table.aided:
            raise bad_input("table-unaided")
        if route == "hint" and (at < len(table.moves) or table.to_move != seat):
            raise bad_input("table-turn")
        game = table.game(seat, None if route == "hint" else table.counted)
        question = {"op": _COACHING[route], "game": game, "index": at, "seat": seat}
        return await self._coach.respond(question | {"language": current_language()})

    def go_on(self, table: LiveTable, stands_in: bool = False) -> None:
        """Have a computer move, if it is one's turn, or if one `stands_in` for the pupil."""
        if table.to_move and not table.waits and table.id not in self._thinking:
            is_persons = table.chairs[table.to_move - 1].kind == PERSON
            if not is_persons or stands_in or table.hurried:
                self._thinking[table.id] = asyncio.create_task(self._think(table))

    async def _think(self, asked: LiveTable) -> None:
        """If it fails, the next word from a page starts it again."""
        game = asked.game()
        game["seats"] = [STAND_IN if kind == PERSON else kind for kind in game["seats"]]
        with suppress(CasinoError, sqlite3.Error):
            try:
                reply = await self._players.respond({"op": "game-think", "game": game})
            finally:
                del self._thinking[asked.id]
            table = self._load(asked.id)
            if table.moves != asked.moves:
                return self.go_on(table)
            chair = table.chairs[table.to_move - 1]
            chair.stood_in += chair.kind == PERSON
            table.go_to([*table.moves, reply["move"]])
            self.save(table)
