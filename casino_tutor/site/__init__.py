"""The Sphinx extension, the Pyodide bundle, and building and serving the site."""
