"""Speed-ups for crowded tables. No rule lives here: `sums.split` is all that a reader needs."""
