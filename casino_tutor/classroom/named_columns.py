"""Columns that are named on the command line, where a page would let her point at them."""

from collections.abc import Sequence

from ..formats.inputs import bad_input
from ..text import _, words
from .code_finder import CodeFinder
from .code_tables import read_codes
from .columns import FoundTable, Pointed, Role
from .marking import HandedIn
from .roster import class_table, roster
from .tables import Page, letter, note, place
from .to_notation import plain

File = tuple[str, list[Page]]


def _choices(table: FoundTable) -> str:
    first = next(
        (row["cells"] for row in table["rows"] if row["line"] not in table["pointed"]["left_out"]),
        table["headings"],
    )
    return "\n".join(
        f"  {letter(at)}  {words.quoted(heading) + '  ' if heading else ''}{' '.join(cell.split())}"
        for at, (heading, cell) in enumerate(zip(table["headings"], first, strict=True))
    )


def _headed(table: FoundTable, said: str) -> list[int]:
    return [at for at, heading in enumerate(table["headings"]) if plain(heading) == plain(said)][:1]


def _called(table: FoundTable, said: str, file: str) -> list[int]:
    """By heading, letter or number. Several may have commas between them."""
    placed = range(len(table["headings"]))
    if found := _headed(table, said) or [
        at for at in placed if said.strip().upper() in (letter(at), str(at + 1))
    ]:
        return found
    if "," not in said:
        raise bad_input("column-unknown", file=file, text=said, columns=_choices(table))
    return [at for part in said.split(",") for at in _called(table, part, file)]


def _pointed(table: FoundTable, file: str, named: dict[Role, Sequence[str]]) -> Pointed:
    if not table["is_sure"] and not named["name"]:
        raise bad_input("column-unsure", file=file, columns=_choices(table))
    roles = table["pointed"]["roles"]
    for role, said in named.items():
        if chosen := [at for each in said for at in _called(table, each, file)]:
            others: list[Role] = ["" if each == role else each for each in roles]
            roles = [role if at in chosen else each for at, each in enumerate(others)]
    return Pointed(roles=roles, left_out=table["pointed"]["left_out"])


def handed_in(
    finder: CodeFinder, codes: File, listed: File | None, names: list[str], code: list[str]
) -> tuple[HandedIn, list[str]]:
    """With a note for each row of the class list that is taken for no pupil.

    A name column belongs to the class list if that has the heading, or only that is a table.
    """
    (file, pages), handed, notes = codes, HandedIn(text=""), []
    tables = read_codes(pages, finder)["tables"]
    if listed:
        if len(listed[1]) > 1:
            raise bad_input("roster-sheets", file=listed[0])
        table = class_table(text := listed[1][0]["text"])
        if not table["rows"]:
            raise bad_input("roster-empty")
        notes = [
            note(
                place(listed[0], row["line"]),
                _(
                    "{text} is not taken for a pupil.",
                    text=words.quoted(row["name"] or row["cells"][0]),
                ),
            )
            for row in table["rows"]
            if row["line"] in table["pointed"]["left_out"]
        ]
        its = [said for said in names if not tables or _headed(table, said.split(",")[0])]
        handed["roster"] = roster(text, (), _pointed(table, listed[0], {"name": its}))["pupils"]
        names = [s for s in names if s not in its or any(_headed(each, s) for each in tables)]
    if not tables and (said := [*names, *code]):
        raise bad_input("column-no-table", file=file, text=said[0])
    pointed = [_pointed(table, file, {"name": names, "code": code}) for table in tables]
    return handed | {"files": read_codes(pages, finder, pointed)["kept"]}, notes
