"""A teacher's file as pages of text: one for a text file, and one for each sheet of a workbook."""

from json import detect_encoding

from bs4.dammit import UnicodeDammit

from ..formats.inputs import bad_input
from . import workbooks
from .tables import MAX_BYTES, Page

_NOTHING = b"\xef\xbb\xbf\xff\xfe\0\x1a \t\r\n"  # byte order marks and white space
_ZIP = b"PK\x03\x04"
_OTHER_DOCUMENTS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")


def pages(data: bytes) -> list[Page]:
    if len(data) > MAX_BYTES:
        raise bad_input("file-size")
    if not data.strip(_NOTHING):
        raise bad_input("file-empty")
    if data.startswith(_ZIP):
        return workbooks.read(data)
    if data.startswith(_OTHER_DOCUMENTS):
        raise bad_input("file-kind")
    # Not by statistics, which take card symbols and codes for noise, and misread short files.
    text = UnicodeDammit(data, [detect_encoding(data), "windows-1252"]).unicode_markup
    return [Page(name="", text=text or "")]
