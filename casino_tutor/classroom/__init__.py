"""Class sets, marks and teachers' files. Standard library only."""
