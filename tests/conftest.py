import pytest
from hypothesis import HealthCheck, settings

from casino_tutor.engine import FORMS, forms
from casino_tutor.text import typed
from casino_tutor.tutor.puzzles import KINDS

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def registries():
    """Forms and kinds of puzzle that a test registers are gone after it."""
    before = [(each, dict(each)) for each in (FORMS, forms._RECORDS, KINDS, typed.LISTS)]
    yield
    for registry, entries in before:
        registry.clear()
        registry.update(entries)
    typed.declare("language", typed.LISTS["language"])
    typed.by_language()  # read again now, before a test points the catalogues elsewhere


def pytest_collection_modifyitems(items):
    """The longest test starts first, so that no core is left idle at the end."""
    items.sort(key=lambda item: "wheel_installs" not in item.name)
