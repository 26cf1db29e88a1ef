"""A bundled script in another language."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from ..text import ENGLISH


@cache
def _catalogue(language: str) -> Any:
    return json.loads((files("casino_tutor.text") / "locale" / language / "web.json").read_bytes())


def in_language(script: str, language: str, titles: Mapping[str, str] | None = None) -> str:
    """With the messages that it uses in front, as web/platform/text.ts reads them.

    `titles` are those of the ready-made sets, whose links are the same in every language.
    """
    if language == ENGLISH:
        return script
    catalogue = _catalogue(language)
    forms = {
        english: texts
        for english, texts in catalogue["forms"].items()
        if any(f"{quote}{english}{quote}" in script for quote in "\"'`")
    }
    data = {"language": language, "forms": forms, "titles": titles or {}}
    written = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"var casinoText={{plural:n=>Number({catalogue['plural']}),...{written}}};\n{script}"
