"""A test that goes through the whole book takes a share of it, unless `make test-all` asks for everything."""

import os

from tests.norwegian import NB


def one_in(every, items):
    return list(items)[:: 1 if os.environ.get("WHOLE_BOOK") else every]


def in_each_edition(every, items):
    """Pairs of the way to an edition and an item. The two editions' shares do not overlap."""
    items = list(items)
    if os.environ.get("WHOLE_BOOK"):
        return [(edition, item) for edition in ("", NB) for item in items]
    return [(NB if turn % 2 else "", item) for turn, item in enumerate(items[::every])]
