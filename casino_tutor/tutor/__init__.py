"""Explanations, puzzles, hints, the solver and the opponents. Standard library only."""
