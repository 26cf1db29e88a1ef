"""Set work, result codes and puzzle sheets. Standard library only."""
