"""Reading .xlsx and .ods, and writing .xlsx."""

import csv
import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from xml.sax import SAXException

import openpyxl
from odf import opendocument, teletype
from odf.element import Element
from odf.table import Table as OdfTable
from odf.table import TableRow
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from ..engine import CasinoError
from ..formats.inputs import bad_input
from .tables import MAX_BYTES, Page, Spreadsheet

MAX_UNPACKED = 10_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 200
_WIDEST = 40
# What the libraries raise on a file that is not what its format says.
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, SAXException, SyntaxError, LookupError, ValueError, TypeError,
    AttributeError, OSError, EOFError, RuntimeError,
)  # fmt: skip
Rows = Iterable[tuple[int, list[str]]]


def read(data: bytes) -> list[Page]:
    """Each sheet that has anything on it, as text whose lines are the sheet's rows."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = {part.filename: part.file_size for part in archive.infolist()}
        if sum(parts.values()) > MAX_UNPACKED:
            raise bad_input("workbook-size")
        if not parts.keys() & {"xl/workbook.xml", "content.xml"}:
            raise bad_input("file-kind")
        sheets = _ods(data) if "content.xml" in parts else _xlsx(data)
        # The libraries remark on styles and the like, which are not read anyway.
        with warnings.catch_warnings(action="ignore"), redirect_stdout(io.StringIO()):
            found = [Page(name=name, text=text) for name, rows in sheets if (text := _text(rows))]
    except CasinoError:
        raise
    except _DAMAGE:
        raise bad_input("workbook-damaged") from None
    if not found:
        raise bad_input("file-empty")
    return found if len(found) > 1 else [Page(name="", text=found[0]["text"])]


def _text(rows: Rows) -> str:
    out, written = io.StringIO(), 0
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    for number, cells in rows:
        while cells and not cells[-1].strip():
            cells = cells[:-1]
        if not cells:
            continue
        if number > MAX_ROWS or len(cells) > MAX_COLUMNS or out.tell() > MAX_BYTES:
            raise bad_input("workbook-size")
        out.write("\n" * (number - written - 1))
        writer.writerow(" ".join(cell.split()) for cell in cells)
        written = number
    return out.getvalue()


def _xlsx(data: bytes) -> Iterator[tuple[str, Rows]]:
    for sheet in openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True
    ).worksheets:
        sheet.reset_dimensions()  # some programs state a wrong size
        rows = (["" if cell is None else str(cell) for cell in row] for row in sheet.values)
        yield sheet.title, enumerate(rows, 1)


def _ods(data: bytes) -> Iterator[tuple[str, Rows]]:
    for sheet in opendocument.load(io.BytesIO(data)).spreadsheet.getElementsByType(OdfTable):
        yield sheet.getAttribute("name") or "", _ods_rows(sheet)


def _ods_rows(sheet: Element) -> Rows:
    """Equal cells and rows are stored once, with a count. The empty ones can run to a million."""
    number = 1
    for row in sheet.getElementsByType(TableRow):
        cells: list[str] = []
        for cell in (child for child in row.childNodes if isinstance(child, Element)):
            text = " ".join(
                teletype.extractText(p) for p in cell.childNodes if p.tagName == "text:p"
            )
            times = min(int(cell.getAttribute("numbercolumnsrepeated") or 1), MAX_COLUMNS + 1)
            cells += [text] * times
        repeats = int(row.getAttribute("numberrowsrepeated") or 1)
        yield from ((number + step, cells) for step in range(repeats if any(cells) else 0))
        number += repeats


def as_xlsx(tables: list[Spreadsheet]) -> bytes:
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for table in tables or [Spreadsheet(name="", rows=[])]:
        title = re.sub(r"[][*?:/\\'\x00-\x1f]", " ", table["name"])[:28].strip()
        sheet = book.create_sheet(title or None)
        for row, values in enumerate(table["rows"], 1):
            for column, value in enumerate(values, 1):
                cell = sheet.cell(row, column)
                cell.value = (
                    ILLEGAL_CHARACTERS_RE.sub("", value) if isinstance(value, str) else value
                )
                cell.data_type = "s" if isinstance(value, str) else "n"  # never a formula
                cell.font = Font(name="Calibri", size=11, bold=row == 1)
        for column, cells in enumerate(sheet.columns, 1):
            widest = max(len(str(cell.value or "")) for cell in cells)
            sheet.column_dimensions[get_column_letter(column)].width = min(widest, _WIDEST) + 2
        sheet.freeze_panes = "A2"
    book.save(out := io.BytesIO())
    return out.getvalue()
