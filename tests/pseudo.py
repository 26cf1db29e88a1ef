"""A made-up language with no English letter in it, added as a translator would add a real one."""

import os
import re
import shutil
import subprocess
import sys

from babel.messages import Catalog, pofile

from casino_tutor.site import messages, sources

LANGUAGE = "pl"  # borrowed for its three plural forms, which are marked ¹, ² and ³
_LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)


def worded(message):
    parts = re.split(r"(\{\w+\}|[AJQK][♠♥♦♣])", message)
    return "".join(
        part if index % 2 else part.translate(_LETTERS) for index, part in enumerate(parts)
    )


def write_catalogues(locale):
    (folder := locale / LANGUAGE / "LC_MESSAGES").mkdir(parents=True, exist_ok=True)
    for domain, template in messages.templates().items():
        catalog = Catalog(locale=LANGUAGE, fuzzy=False)
        for message in list(template)[1:]:
            plural = message.pluralizable and worded(message.id[1])
            text = tuple(plural + mark for mark in "¹²³") if plural else worded(message.id)
            catalog.add(message.id, text, context=message.context)
        with (folder / f"{domain}.po").open("wb") as file:
            pofile.write_po(file, catalog)


def run_python(home, *arguments):
    environment = os.environ | {"PYTHONPATH": str(home)}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=home, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_the_project(home):
    for name in ("casino_tutor", "book"):
        shutil.copytree(sources.ROOT / name, home / name, dirs_exist_ok=True)
    for name in ("_config.yml", "_toc.yml", "_stages.yml"):
        shutil.copy(sources.ROOT / name, home)


def copy_that_speaks_it(home):
    """No code is touched: the catalogues are added, and compiled as `make words` does."""
    copy_of_the_project(home)
    write_catalogues(home / "casino_tutor" / "text" / "locale")
    run_python(home, "-m", "casino_tutor.site.messages")
