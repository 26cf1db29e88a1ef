"""What released code wrote. Add to the fixtures; never change what is in them."""

import io
import json
from pathlib import Path

from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

FIXTURES = Path(__file__).parent / "fixtures"


def sample(name):
    return json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))


STORED = sample("stored-v1")


def ods(rows, repeats=1):
    """As LibreOffice writes one, with a million empty cells after the last."""
    book, sheet = OpenDocumentSpreadsheet(), Table(name="Sheet1")
    for cells, times in [*((row, repeats) for row in rows), ([], 1_000_000)]:
        sheet.addElement(row := TableRow(numberrowsrepeated=times))
        for text in cells:
            row.addElement(cell := TableCell(valuetype="string"))
            cell.addElement(P(text=text))
        row.addElement(TableCell(numbercolumnsrepeated=16_000))
    book.spreadsheet.addElement(sheet)
    book.write(out := io.BytesIO())
    return out.getvalue()
