"""Puzzles, verdicts, mistakes, the rule book and the generator. Standard library only."""
