"""Everything that users keep, and how it is written. docs/formats.md describes each format.

These are frozen. A change takes a new version, and the old one must still be read. web/formats/
has the codecs that a page needs without Python.
"""
