"""The `casino-tutor` command."""

import argparse
import io
import json
import os
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path

from .classroom import sheets
from .engine import CasinoError, IllegalMoveError, NotationError, Position, Rules
from .site import build, serve
from .site.catalogue import book_puzzles
from .tutor import generator
from .tutor.errors import bad_input, whole_number
from .tutor.exercise import Json
from .tutor.themes import THEMES
from .tutor.wording import words

ILLEGAL, UNREADABLE = 1, 2
MAX_GENERATED = 1000


def _serve(args: argparse.Namespace) -> int:
    with serve.listen(whole_number(args.port, "The port", 0, 65535), args.classroom) as server:
        server.site = build.build().resolve()
        address = f"http://localhost:{server.server_port}/"
        print(f"Casino Tutor is at {address} (Ctrl+C stops it)", flush=True)
        if args.classroom:
            print(f"Pupils on this network open {server.classroom_address}", flush=True)
        if not args.no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()
    return 0


def _build(args: argparse.Namespace) -> int:
    print(f"The site is in {build.export(args.out) if args.out else build.build()}")
    return 0


def _position(args: argparse.Namespace) -> Position:
    return Position.parse(args.hand, args.table, args.rules, args.players)


def _check(args: argparse.Namespace) -> int:
    verdict: Json
    try:
        position = _position(args)
        move = position.check(" ".join(args.move))
        table = " ".join(map(str, position.play(move).table))
        message = words.move(position, move)
        verdict = {
            "legal": True,
            "reason": None,
            "message": message,
            "move": str(move),
            "table": table,
        }
    except IllegalMoveError as error:
        verdict = {"legal": False, "reason": error.reason, "message": str(error)}
    except NotationError as error:
        if args.json:
            print(json.dumps({"error": str(error), "reason": error.reason}))
        raise
    plain = f"{'Legal' if verdict['legal'] else 'Illegal'}. {verdict['message']}"
    print(json.dumps(verdict) if args.json else plain)
    return 0 if verdict["legal"] else ILLEGAL


def _moves(args: argparse.Namespace) -> int:
    for move in _position(args).legal_moves():
        print(move)
    return 0


def _puzzles(args: argparse.Namespace) -> int:
    problems = []
    rules = str(Rules.parse(args.rules or "norwegian"))
    if args.file:
        with args.file.open("rb") as file:
            text = sheets.decode(file.read(sheets.MAX_BYTES + 1))
        checked = [sheets.check(row, rules) for row in sheets.rows(text)]
        puzzles = [each["puzzle"] for each in checked if "puzzle" in each]
        problems = [each["problem"] for each in checked if "problem" in each]
    elif args.generate is not None:
        count = whole_number(args.generate, "The number of puzzles", 1, MAX_GENERATED)
        run = generator.puzzles(args.theme or "sums", args.level or 1, rules, args.seed)
        puzzles = [generator.summary(exercise) for exercise in islice(run, count)]
    else:
        if args.theme not in (None, "basics", *THEMES):
            raise bad_input(f"{words.quoted(args.theme)} is not a theme.")
        wanted = {"rules": args.rules and rules, "theme": args.theme, "level": args.level}
        puzzles = [p for p in book_puzzles() if all(not v or p[k] == v for k, v in wanted.items())]
    if args.json:
        print(json.dumps(puzzles, indent=1))
    else:
        for puzzle in puzzles:
            print(_listing(puzzle))
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


def _listing(puzzle: Json) -> str:
    lines = ["{id}: {title} ({rules}, {theme}, level {level})".format(**puzzle)]
    parts = ("hand", "table", "other", "pile", "move", "goal")
    lines += [f"  {part}: {puzzle[part]}" for part in parts if puzzle.get(part)]
    return "\n".join([*lines, f"  solutions: {'; '.join(puzzle['solutions'])}"])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="casino-tutor", description="Learn the card game Casino.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    rules_help = "a form, with any house rules: american,target=11"

    def command(
        name: str, run: Callable[[argparse.Namespace], int], text: str
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=text, description=text)
        sub.set_defaults(run=run)
        if run in (_check, _moves):
            sub.add_argument("--hand", required=True, help='such as "9H 2C"')
            sub.add_argument("--table", default="", help='such as "9S 7H/7S [5H+4D]@2"')
            sub.add_argument("--rules", default="norwegian", help=rules_help)
            sub.add_argument("--players", type=int)
        if run in (_check, _puzzles):
            sub.add_argument("--json", action="store_true", help="print JSON")
        return sub

    sub = command("serve", _serve, "build the book if needed, serve it and open it")
    sub.add_argument("--port", default=8000)
    sub.add_argument("--no-browser", action="store_true")
    sub.add_argument("--classroom", action="store_true", help="listen on the local network too")
    command("build", _build, "build the static site").add_argument(
        "--out", type=Path, metavar="DIR"
    )
    sub = command("check", _check, "judge a move; exits 0 if legal, 1 if not, 2 if unreadable")
    sub.add_argument("move", nargs="+", metavar="MOVE", help='such as "9H takes 9S"')
    command("moves", _moves, "list every legal move")
    sub = command("puzzles", _puzzles, "list the book's puzzles, a file's, or new ones")
    source = sub.add_mutually_exclusive_group()
    source.add_argument("--file", type=Path, help="a CSV file with title, hand, table and goal")
    source.add_argument("--generate", metavar="N")
    sub.add_argument("--theme", help=", ".join(THEMES))
    sub.add_argument("--level", type=int, choices=range(1, 6))
    sub.add_argument("--seed", default="1")
    sub.add_argument("--rules", help=rules_help)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a Windows pipe cannot otherwise carry ♠
    args = _parser().parse_args(arguments)
    try:
        return int(args.run(args))
    except KeyboardInterrupt:
        return 0 if args.run is _serve else 130
    except BrokenPipeError:  # as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (CasinoError, build.SiteError) as error:
        print(error, file=sys.stderr)
    except OSError as error:
        print(f"{error.filename or 'A file'} cannot be used: {error.strerror}.", file=sys.stderr)
    return UNREADABLE


if __name__ == "__main__":
    sys.exit(main())
