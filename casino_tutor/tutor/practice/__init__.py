"""Puzzles beyond the book's own: the rated bank and the generators."""
