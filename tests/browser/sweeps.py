"""A test that goes through the whole book takes a share of it, unless `make test-all` asks for everything."""

import os


def one_in(every, items):
    return list(items)[:: 1 if os.environ.get("WHOLE_BOOK") else every]
