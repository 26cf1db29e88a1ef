"""Class sets, marks and teachers' files. Only `files` and `workbooks` need more than the standard library."""
