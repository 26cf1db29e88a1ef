"""A bundled script, in any language."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ..text import ENGLISH

_PACKAGE = Path(__file__).parent.parent
BUNDLES = _PACKAGE / "web" / "dist"


@cache
def _read(path: Path) -> Any:
    return json.loads(path.read_bytes())


def in_language(name: str, language: str, titles: Mapping[str, str] | None = None) -> str:
    """With the messages of its source files in front, as web/platform/text.ts reads them.

    `titles` are those of the ready-made sets, whose links are the same in every language.
    """
    script = (BUNDLES / name).read_text(encoding="utf-8")
    if language == ENGLISH:
        return script
    catalogue, forms = _read(_PACKAGE / "text" / "locale" / language / "web.json"), {}
    for source in _read(BUNDLES / "sources.json")[name]:
        forms.update(catalogue["files"].get(f"web/{source}", {}))
    data = {"language": language, "forms": forms, "titles": titles or {}}
    written = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"var casinoText={{plural:n=>Number({catalogue['plural']}),...{written}}};\n{script}"
