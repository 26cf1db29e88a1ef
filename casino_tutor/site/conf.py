"""Sphinx's settings for `casino-tutor build`, read from the book's own `_config.yml`.

They give the site that `jupyter-book build .` gives, without Jupyter Book 1. Depending on that
would replace the Jupyter Book 2 of anyone who installs the widgets.
"""

import yaml

from casino_tutor.site.sources import ROOT

_book = yaml.safe_load((ROOT / "_config.yml").read_text(encoding="utf-8"))

extensions = [
    "myst_nb",
    "sphinx_design",
    "sphinx_external_toc",
    *_book["sphinx"]["extra_extensions"],
]
html_title = _book["title"]
author = _book["author"]
exclude_patterns = _book["exclude_patterns"]
nb_execution_mode = _book["execute"]["execute_notebooks"]
myst_enable_extensions = _book["parse"]["myst_enable_extensions"]
globals().update(_book["sphinx"]["config"])
