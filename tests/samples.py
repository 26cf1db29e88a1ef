"""What released code wrote. Add to the fixtures; never change what is in them."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"


def sample(name):
    return json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))


STORED = sample("stored-v1")
