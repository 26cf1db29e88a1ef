"""A pytest plugin that has nbval run every chapter in one kernel, since starting one takes longer than a chapter.

Each chapter still begins with no names, and imports the package anew. Plain `pytest --nbval` needs none of this.
"""

import atexit
from functools import cache

from nbval import kernel, plugin

_START_AFRESH = """import os, sys
os.chdir({folder!r})
for name in [name for name in sys.modules if name.startswith("casino_tutor")]:
    del sys.modules[name]
get_ipython().reset()"""


@cache
def _shared(name):
    running = kernel.RunningKernel(name)
    atexit.register(running.stop)
    running.stop = lambda: None  # nbval calls this after each chapter
    return running


def _for_a_chapter(name, cwd, **_options):
    reply = _shared(name).kc.execute_interactive(_START_AFRESH.format(folder=cwd), silent=True)
    assert reply["content"]["status"] == "ok"
    return _shared(name)


plugin.RunningKernel = _for_a_chapter
