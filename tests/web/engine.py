"""Python for the tests in Node: a request on each line in, and its reply on a line out.

Beside the protocol's own operations, it gives what the build would have written, and vectors for the codecs.
"""

import asyncio
import json
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from casino_tutor import CasinoError
from casino_tutor.cells import Kernel
from casino_tutor.formats import codes
from casino_tutor.formats.sets import Assignment, SeatPlan
from casino_tutor.protocol import respond
from casino_tutor.server.live import Classroom
from casino_tutor.server.mailbox import Mailbox
from casino_tutor.server.site_address import SiteAddress
from casino_tutor.site import (
    catalogue,
    contents,
    head_starts,
    recording,
    search,
    sources,
    stages,
    unit,
)
from casino_tutor.text import speaking
from casino_tutor.tutor.puzzles import from_record


def head_start(name):
    for row in head_starts.starters():
        if row.id == name:
            return recorded(row.record())
    return next(opening for called, opening in head_starts.openings() if called == name)


def recorded(exercise, language="en"):
    with speaking(language):
        return {"exercise": exercise, "recording": recording.record(exercise)}


def replies(exercise, moves):
    """Each attempt that the board's buttons can make, with its reply."""
    puzzle = from_record(exercise)
    return [[attempt, puzzle.attempt(moves, attempt)] for attempt in puzzle.attempts(moves)]


def one_of_each_kind():
    return list({each["goal"].split()[0]: each for each in catalogue.book_puzzles()}.values())


def code_vectors():
    """Every kind of mistake with every outcome, a kind from a later release, and seeded mixtures."""
    dice, kinds = Random(1), [*codes.MISTAKE_NUMBERS, "a-later-kind"]
    every = [
        codes.Mark(outcome, kind) for kind in kinds for outcome in ("helped", "partly", "missed")
    ]
    pool = [*every, *map(codes.Mark, ["first", "unreached", "helped", "partly", "missed"] * 9)]
    results = [codes.Result(0, 1, every), codes.Result(codes.TAGS - 1, codes.MAX_SEAT, every)]
    results += [
        codes.Result(
            dice.randrange(codes.TAGS), dice.randint(1, codes.MAX_SEAT), dice.choices(pool, k=size)
        )
        for size in [*range(1, 31)] * 10
    ]
    return [
        [
            tag,
            seat,
            [mark._asdict() for mark in marks],
            codes.encode(codes.Result(tag, seat, marks)),
        ]
        for tag, seat, marks in results
    ]


def set_vectors():
    dice, found = Random(1), []
    own = {
        "title": "Blåbær * ~",
        "hand": "9H",
        "table": "[5H+4D]@2",
        "goal": "sweep",
        "rules": "royal",
    }
    recipe = {"themes": ("sums", "builds"), "length": 6, "level": 2}
    contents = [
        {"book": ("front-1", "ways-2")},
        {"own": (own, own)},
        recipe | {"easier": (3, 4), "harder": (28,)},
        recipe | {"varied": True, "plans": (SeatPlan(3, ("legal",), (1, 9)),)},
    ]
    for content in contents * 25:
        title = "".join(dice.choices("aZ9 æÅ*~&=#%+'\"<>!()♠😀", k=dice.randint(0, 12)))
        made = Assignment(title, seed=dice.randrange(10**9), **content)
        banded = sorted(
            {*made.easier, *made.harder, *(seat for plan in made.plans for seat in plan.seats)}
        )
        read = {
            "key": made.key,
            "tag": made.tag,
            "size": made.size,
            "title": title,
            "banded": banded,
        }
        found.append([str(made), read, str(made._replace(group="5b"))])
    return found


def search_index(language):
    """Without the pages' prose."""
    with speaking(language):
        return search.index(sources.ROOT, sources.ROOT, [])


def course():
    return {
        "stages": list(map(stages.outline, stages.stages())),
        "games": contents.games(sources.ROOT),
    }


FOLDER, CLASSROOMS, LOOP = TemporaryDirectory(), {}, asyncio.new_event_loop()


async def _answer(classroom, route, request, key):
    """Computers have moved by the time of the next request."""
    classroom._limiter.storage.reset()  # a test's clock is quicker than this one
    reply = await classroom.answer(route, request, key, "")
    while thinking := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(thinking)
    return reply


def mailbox(name, route, request, key="owner", address="http://classroom.test/"):
    """The class server's own answers. Its two keys go by the names "owner" and "invitation"."""
    if name not in CLASSROOMS:
        CLASSROOMS[name] = Classroom(Mailbox(Path(FOLDER.name, name)), SiteAddress(0))
    box = CLASSROOMS[name].mailbox
    box.address = lambda: address
    key = {"owner": box.teacher_key, "invitation": box.invitation}.get(key, key)
    try:
        return LOOP.run_until_complete(_answer(CLASSROOMS[name], route, request, key))
    except CasinoError as error:
        return {"error": str(error), "reason": error.data["problem"]}


KERNELS = {}


def cell(name, job):
    """All that a reader's Python says of one job."""
    if name not in KERNELS:
        said = []
        KERNELS[name] = Kernel(said.append, "en", {}), said
    kernel, said = KERNELS[name]
    said.clear()
    kernel.do(json.dumps(job))
    return said


HELPERS = (
    mailbox, cell,
    head_start, recorded, replies, one_of_each_kind, code_vectors, set_vectors, search_index, course,
)  # fmt: skip
EXTRAS = {helper.__name__: helper for helper in HELPERS} | {
    "catalogue": lambda: catalogue.catalogue([]),
    "unit": lambda: unit.weeks(sources.ROOT),
}

if __name__ == "__main__":
    for line in sys.stdin.buffer:
        request = json.loads(line)
        reply = (
            EXTRAS[request["helper"]](*request["given"])
            if "helper" in request
            else respond(request)
        )
        print(json.dumps(reply), flush=True)
