"""A class's tables. The teacher's browser pairs the pupils, and no table waits for one who has gone."""

import time

from ..engine.cards import DECK
from ..formats.games import PERSON
from ..formats.inputs import bad_input, whole_number
from ..protocol import live, tables
from . import database
from .mailbox import class_id
from .school import holder_on
from .table import Chair, LiveTable
from .tables import AWAY_SECONDS, Tables

ODD_ONES_OPPONENT = "beginner"
STAND_IN_SECONDS = 30
AT_HER_PAGE_SECONDS = 35  # it asks at least every 25
LASTS_MS = 2 * 3600_000  # so that a forgotten tournament does not greet the next lesson
_MOVES = len(DECK) - 4  # all but the first cards on the table


class Tournaments:
    def __init__(self, live_tables: Tables) -> None:
        self.tables, self.mailbox, self.db = live_tables, live_tables.mailbox, live_tables.db
        self._seen: dict[str, dict[int, float]] = {}  # by class and seat
        self._waiting: dict[tuple[str, int], float] = {}  # since when a seat has been away

    def _here(self, group: str) -> list[int]:
        since = time.monotonic() - AT_HER_PAGE_SECONDS
        return sorted(seat for seat, seen in self._seen.get(group, {}).items() if seen > since)

    def _last_round(self, group: str) -> list[LiveTable]:
        last = "(SELECT max(round) FROM tables WHERE class = ?1 HAVING max(used) > ?2)"
        return list(
            self.tables.where(f"class = ?1 AND round = {last}", group, database.now() - LASTS_MS)
        )

    def visit(self, request: live.PageVisit, page: live.HerPage) -> live.HerPage:
        """Notes that she is at her page, and adds her table to it."""
        card = self.tables.school.card_of(request["secret"])
        group, before = card["class"], self._here(card["class"])
        self._seen.setdefault(group, {})[card["seat"]] = (
            float("-inf") if request.get("leaves") else time.monotonic()
        )
        if before != self._here(group):
            self.mailbox.ring(self.mailbox.bell("tournament", group))
        if not (last := self._last_round(group)):
            return page
        hers = next((table for table in last if table.seat_of(holder_on(card))), None)
        found = live.HerTable(
            round=last[0].round, table=hers.id if hers else "", over=bool(hers and hers.over)
        )
        return {**page, "tournament": found}

    def _start(self, group: str, tournament: str, start: tables.NewRound) -> None:
        """A round that has begun stays as it is, whichever of the teacher's tabs began it."""
        number = whole_number(start["number"], "number", 1, tables.MAX_TOURNAMENT_ROUNDS)
        if any(
            self.tables.where(
                "class = ? AND tournament = ? AND round >= ?", group, tournament, number
            )
        ):
            return
        dealt = self.db.execute("SELECT * FROM cards WHERE class = ? AND valid", [group])
        cards = {card["seat"]: card for card in dealt}
        pupils = [seat for pair in start["pairs"] for seat in pair]
        are_pairs = all(len(pair) in (1, 2) for pair in start["pairs"])
        if not (pupils and are_pairs and len(pupils) == len(cards.keys() & pupils)):
            raise bad_input("tournament-pairs")
        opened = []
        for pair in start["pairs"]:
            chairs = [Chair(PERSON, holder_on(cards[seat]), seat) for seat in pair]
            chairs = [*chairs, Chair(ODD_ONES_OPPONENT)][:2]
            name = self.tables.named(group, tournament, number, pair)
            opened.append(LiveTable(name, start["rules"], True, chairs, group, tournament, number))
        with self.db:
            self.db.execute(
                "DELETE FROM tables WHERE class = ? AND tournament != ?", [group, tournament]
            )
            self.mailbox.use(group)
            for table in opened:
                self.tables.write(table)
        self._tell(group)

    def _tell(self, group: str) -> None:
        for listeners in ("pupils", "tournament"):
            self.mailbox.ring(self.mailbox.bell(listeners, group))

    def _outline(self, table: LiveTable) -> tables.ClassTable:
        away = [
            chair.pupil
            for chair in table.people
            if not (table.over or self.tables.is_here(table, chair))
        ]
        return tables.ClassTable(
            pupils=[chair.pupil for chair in table.people],
            percent=100 * len(table.moves) // _MOVES,
            away=away,
            result=table.result,
        )

    def direct(self, order: tables.TournamentOrder) -> tables.TournamentNews:
        group, tournament = class_id(order["group"]), class_id(order["tournament"])
        if not group:
            raise bad_input("tournament-pairs")
        if "start" in order:
            self._start(group, tournament, order["start"])
        held = list(self.tables.where("class = ? AND tournament = ?", group, tournament))
        for table in held:
            if table.round == order.get("finish") and not (table.hurried or table.over):
                table.hurried = True
                self.tables.save(table)
            self.tables.go_on(table)
        if order.get("end"):
            with self.db:
                self.db.execute(
                    "DELETE FROM tables WHERE class = ? AND tournament = ?", [group, tournament]
                )
            self._tell(group)
        rounds = range(1, max((table.round for table in held), default=0) + 1)
        return tables.TournamentNews(
            here=self._here(group),
            rounds=[[self._outline(table) for table in held if table.round == n] for n in rounds],
            bell=self.mailbox.bell("tournament", group),
        )

    def tick(self) -> None:
        """A computer moves for a pupil who is away. While the whole class is, it is the network, and all wait."""
        now, waiting, seen = time.monotonic(), {}, self.tables.seen
        for key in [key for key, then in seen.items() if now - then > AWAY_SECONDS]:
            del seen[key]
        for group in filter(self._here, list(self._seen)):
            for table in (table for table in self._last_round(group) if table.to_move):
                for seat, chair in enumerate(table.chairs, 1):
                    if chair.pupil and not self.tables.is_here(table, chair):
                        since = waiting[table.id, seat] = self._waiting.get((table.id, seat), now)
                        if seat == table.to_move and now - since >= STAND_IN_SECONDS:
                            self.tables.go_on(table, stands_in=True)
        self._waiting = waiting
