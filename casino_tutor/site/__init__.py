"""The Sphinx extension, recordings, the Pyodide bundle and the generated files."""
