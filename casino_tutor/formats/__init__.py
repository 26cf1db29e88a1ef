"""Everything that users keep, and how it is written. docs/formats.md describes each format.

These are frozen. A change takes a new version, and the old one must still be read. The `.ts` files
beside these are the codecs that a page needs without Python.
"""
