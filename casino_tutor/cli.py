"""The `casino-tutor` command."""

import argparse
import io
import json
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path

from . import server
from .classroom import sheets
from .classroom.code_finder import CodeFinder
from .classroom.grid import grid
from .classroom.named_columns import handed_in
from .classroom.tables import MAX_BYTES, Page
from .engine import CasinoError, IllegalMoveError, NotationError, Position, Rules
from .engine.cards import refuse_doubt
from .formats.inputs import bad_input, whole_number
from .formats.languages import language_called
from .formats.sets import FIRST_GENERATOR, GENERATOR, Assignment
from .players import commentary
from .server import database
from .server.school import School
from .site import build, sources, wheel
from .site.catalogue import book_puzzles
from .text import ENGLISH, _, current_language, speaking, words
from .text.typed import in_own_notation
from .tutor.practice import bank, generator
from .tutor.practice.generator import ListedPuzzle
from .tutor.themes import THEMES

ILLEGAL, UNREADABLE = 1, 2
MAX_GENERATED = 1000


def _classroom_lines(listening: server.Server, edition: str) -> list[str]:
    first, *others = (each + edition for each in listening.site_address.choices)
    lines = [_("Pupils on this network open {address}", address=first)]
    if others:
        lines.append(
            _(
                "If they cannot, they are on another of its networks: {addresses}",
                addresses=" ".join(others),
            )
        )
    lines += [
        _("Teacher: {address}", address=listening.teachers_address(edition)),
        _("That address holds your key. Keep it from the pupils."),
    ]
    if listening.site_address.url:
        lines += [
            _("Other teachers: {address}", address=listening.invitation_address(edition)),
            _("That one lets them make classes of their own, and opens nothing else."),
        ]
    return lines


def _serve(args: argparse.Namespace) -> int:
    port = whole_number(args.port, "port", 0, 65535)
    for option, is_given in (
        ("--recover", args.recover),
        ("--new-invitation", args.new_invitation),
    ):
        if is_given and not args.classroom:
            raise bad_input("needs-classroom", option=option)
    if args.recover:
        with server.listen(port):  # so that it is never done under a server that is running
            if aside := database.recover(server.data_folder(args.data)):
                print(
                    _(
                        "What could be read is saved. The damaged file is now {file}: delete it when all is well.",
                        file=aside,
                    )
                )
    with server.listen(
        port, args.classroom, args.data, args.host, args.url, args.proxy
    ) as listening:
        edition = sources.edition_folder(current_language())
        site, address = build.build().resolve(), listening.address + edition
        lines = [_("Casino Tutor is at {address} (Ctrl+C stops it)", address=address)]
        if listening.mailbox:
            if args.new_invitation:
                School(listening.mailbox).renew_invitation()
            address = listening.teachers_address(edition)
            lines += _classroom_lines(listening, edition)
        # Shutting down, or closing the terminal, stops it as cleanly as Ctrl+C.
        for name in {"SIGTERM", "SIGHUP", "SIGBREAK"} & set(dir(signal)):
            if threading.current_thread() is threading.main_thread():
                signal.signal(getattr(signal, name), lambda *_signal: listening.stop())
        print(*lines, sep="\n", flush=True)
        if not args.no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        listening.serve(site)
    return 0


def _build(args: argparse.Namespace) -> int:
    if args.out or not args.zip:
        print(
            _(
                "The site is in {folder}",
                folder=build.export(args.out) if args.out else build.build(),
            )
        )
    if args.zip:
        print(_("The site is in {folder}", folder=build.pack(args.zip)))
    return 0


def _position(args: argparse.Namespace) -> Position:
    refuse_doubt(args.hand, args.table, *getattr(args, "move", []), language=current_language())
    return Position.parse(args.hand, args.table, args.rules, args.players)


def _check(args: argparse.Namespace) -> int:
    verdict: dict[str, object]
    try:
        position = _position(args)
        move = position.check(" ".join(args.move))
        table = " ".join(map(str, position.play(move).table))
        message = commentary.told(position, move)
        verdict = {"legal": True, "reason": None, "message": message}
        verdict |= {"move": str(move), "table": table}
    except IllegalMoveError as error:
        message = str(error)
        verdict = {"legal": False, "reason": error.reason, "message": message}
    except NotationError as error:
        if args.json:
            print(json.dumps({"error": str(error), "reason": error.reason}))
        raise
    plain = words.sentences(_("Legal.") if verdict["legal"] else _("Illegal."), message)
    print(json.dumps(verdict) if args.json else plain)
    return 0 if verdict["legal"] else ILLEGAL


def _moves(args: argparse.Namespace) -> int:
    for move in _position(args).legal_moves():
        print(in_own_notation(str(move)))
    return 0


def _pages_in(path: Path) -> list[Page]:
    from .classroom import files  # its libraries would slow every other command

    with path.open("rb") as file:
        return files.pages(file.read(MAX_BYTES + 1))


def _mark(args: argparse.Namespace) -> int:
    assignment, codes = Assignment.parse(args.set), (args.file.name, _pages_in(args.file))
    listed = args.listed and (args.listed.name, _pages_in(args.listed))
    handed, notes = handed_in(
        CodeFinder(assignment), codes, listed, args.name_column, args.code_column
    )
    marked = grid(assignment, handed, [])
    if not marked["rows"] and not marked["notes"]:
        marked["notes"].append(_("No code found."))
    marked["notes"] += notes
    if args.json:
        fields = ("seat", "name", "marks")
        rows = [
            {name: value for name, value in row.items() if name in fields} for row in marked["rows"]
        ]
        print(json.dumps({"rows": rows, "notes": marked["notes"]}, indent=1))
        return 0
    for row in marked["rows"]:
        marks = (
            " · ".join(filter(None, (each["label"], each["mistake"]))) for each in row["marks"]
        )
        print(row["seat"], row["name"], f"{row['solved']}/{len(row['marks'])}", *marks, sep="\t")
    for note in marked["notes"]:
        print(note, file=sys.stderr)
    return 0


def _puzzles(args: argparse.Namespace) -> int:
    problems, notes = [], []
    rules = str(Rules.parse(args.rules or "norwegian"))
    if args.file:
        sheet = sheets.read(_pages_in(args.file))
        checked, notes = [sheets.check(row, rules) for row in sheet["rows"]], sheet["notes"]
        puzzles = [each["puzzle"] for each in checked if "puzzle" in each]
        problems = [each["problem"] for each in checked if "problem" in each]
    elif args.generate is not None:
        count = whole_number(args.generate, "count", 1, MAX_GENERATED)
        run = generator.puzzles(args.theme or "sums", args.level or 1, rules, args.seed, args.gen)
        puzzles = [generator.listed(record) for record in islice(run, count)]
    elif args.bank:
        forms = [rules] if args.rules else bank.FORMS
        entries = (each for form in forms for each in bank.matching(form, args.theme or ""))
        puzzles = [
            generator.listed_from_bank(each) for each in entries if args.level in (None, each.level)
        ]
    else:
        if args.theme not in (None, "basics", *THEMES):
            raise bad_input("unknown-theme", text=args.theme, choices=["basics", *THEMES])
        wanted = {"rules": args.rules and rules, "theme": args.theme, "level": args.level}
        puzzles = [
            p for p in book_puzzles() if all(not v or p.get(k) == v for k, v in wanted.items())
        ]
    if args.json:
        print(json.dumps(puzzles, indent=1))
    else:
        for puzzle in puzzles:
            print(_listing(puzzle))
    for problem in notes + problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


def _listing(puzzle: ListedPuzzle) -> str:
    lines = [_("{id}: {title} ({rules}, {theme}, level {level})", **puzzle)]
    parts = ("rating", "hand", "table", "other", "pile", "move", "goal")
    lines += [f"  {part}: {value}" for part in parts if (value := puzzle.get(part))]
    return "\n".join([*lines, f"  solutions: {'; '.join(puzzle['solutions'])}"])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="casino-tutor", description=_("Learn the card game Casino.")
    )
    parser.add_argument("--version", action="version", version=wheel.VERSION)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    rules_help = _("a form, with any house rules: american,target=11")

    def command(
        name: str, run: Callable[[argparse.Namespace], int], text: str
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=text, description=text)
        sub.set_defaults(run=run)
        sub.add_argument("--language", help=_("the language to answer in: en, or nb for Norwegian"))
        if run in (_check, _moves):
            sub.add_argument("--hand", required=True, help=_('such as "9H 2C"'))
            sub.add_argument("--table", default="", help=_('such as "9S 7H/7S [5H+4D]@2"'))
            sub.add_argument("--rules", default="norwegian", help=rules_help)
            sub.add_argument("--players", type=int)
        if run in (_check, _puzzles, _mark):
            sub.add_argument("--json", action="store_true", help=_("print JSON"))
        return sub

    sub = command("serve", _serve, _("build the book if needed, serve it and open it"))
    sub.add_argument("--port", default=8000)
    sub.add_argument("--no-browser", action="store_true")
    sub.add_argument(
        "--classroom", action="store_true", help=_("serve a class on the local network, live")
    )
    sub.add_argument(
        "--data", type=Path, metavar="DIR", help=_("where to keep the class's results")
    )
    sub.add_argument("--host", default="", metavar="H", help=_("the address to listen on"))
    about = _("what pupils open: a proxy's address, or another network's")
    sub.add_argument("--url", default="", metavar="ADDRESS", help=about)
    about = _("the proxy's own IP address, if it is not on this computer")
    sub.add_argument("--proxy", default="", metavar="IP", help=about)
    about = _("replace the address that lets other teachers make classes")
    sub.add_argument("--new-invitation", action="store_true", help=about)
    sub.add_argument("--recover", action="store_true", help=_("mend a damaged file of results"))
    sub = command("build", _build, _("build the static site"))
    sub.add_argument("--out", type=Path, metavar="DIR")
    sub.add_argument("--zip", type=Path, metavar="FILE", help=_("the whole site as one file"))
    sub = command("check", _check, _("judge a move; exits 0 if legal, 1 if not, 2 if unreadable"))
    sub.add_argument("move", nargs="+", metavar="MOVE", help=_('such as "9H takes 9S"'))
    command("moves", _moves, _("list every legal move"))
    sub = command("mark", _mark, _("mark the result codes in a file"))
    sub.add_argument("--set", required=True, metavar="LINK", help=_("the set's link, in quotes"))
    sub.add_argument("file", type=Path, metavar="FILE", help=_("text, CSV, .xlsx or .ods"))
    sub.add_argument("--class", dest="listed", type=Path, metavar="LIST", help=_("the class list"))
    for option in ("--name-column", "--code-column"):
        about = _("a heading, or a column's letter or number; it can be given twice")
        sub.add_argument(option, action="append", default=[], metavar="C", help=about)
    sub = command("puzzles", _puzzles, _("list the book's puzzles, a file's, or new ones"))
    source = sub.add_mutually_exclusive_group()
    source.add_argument(
        "--file", type=Path, help=_("a CSV, .xlsx or .ods file with title, hand, table and goal")
    )
    source.add_argument("--generate", metavar="N")
    source.add_argument("--bank", action="store_true", help=_("the rated puzzles"))
    about = _("the generator: 2 has harder top levels, and is the one that new sets use")
    sub.add_argument("--gen", choices=(FIRST_GENERATOR, GENERATOR), default=GENERATOR, help=about)
    sub.add_argument("--theme", help=", ".join(bank.theme_titles()))
    sub.add_argument("--level", type=int, choices=range(1, 6))
    sub.add_argument("--seed", default="1")
    sub.add_argument("--rules", help=rules_help)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a Windows pipe cannot otherwise carry ♠
    # The language is read first, since the help is worded in it.
    first = argparse.ArgumentParser(prog="casino-tutor", add_help=False, allow_abbrev=False)
    first.add_argument("--language", default=ENGLISH)
    chosen, rest = first.parse_known_args(arguments)
    try:
        language = language_called(chosen.language)
    except CasinoError as error:
        print(error, file=sys.stderr)
        return UNREADABLE
    with speaking(language):
        return _run(_parser().parse_args(rest))


def _run(args: argparse.Namespace) -> int:
    try:
        return int(args.run(args))
    except KeyboardInterrupt:
        return 0 if args.run is _serve else 130
    except BrokenPipeError:  # as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except CasinoError as error:
        print(error, file=sys.stderr)
    except OSError as error:
        file = error.filename or _("A file")
        print(
            _("{file} cannot be used: {cause}.", file=file, cause=error.strerror), file=sys.stderr
        )
    return UNREADABLE


if __name__ == "__main__":
    sys.exit(main())
