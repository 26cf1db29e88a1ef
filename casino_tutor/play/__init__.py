"""Around a real table: a saved game as a seat sees it, the score pad, house rules and the form finder."""
