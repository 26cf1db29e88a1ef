"""A teacher's file as pages of text: one for a text file, and one for each sheet of a workbook."""

from charset_normalizer import from_bytes

from ..formats.inputs import bad_input
from . import workbooks
from .tables import MAX_BYTES, Page

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_ZIP = b"PK\x03\x04"
_OTHER_DOCUMENTS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")


def pages(data: bytes) -> list[Page]:
    if len(data) > MAX_BYTES:
        raise bad_input("file-size")
    if data.startswith(_ZIP):
        return workbooks.read(data)
    # Codes and card symbols are noise and no language to the library, so neither may decide.
    text = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        threshold=99,
        language_threshold=1,
        preemptive_behaviour=False,
    ).best()
    if text is None or data.startswith(_OTHER_DOCUMENTS):
        raise bad_input("file-kind")
    return [Page(name="", text=str(text))]
