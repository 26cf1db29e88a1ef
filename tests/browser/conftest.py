from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from casino_tutor.site import build
from tests.browser import chromium, driver, native
from tests.serving import serving


@pytest.fixture(scope="session")
def site():
    return build.build()


@pytest.fixture(scope="session")
def book_url(site):
    """The site is served from its parent folder, so every test runs under a sub-path."""
    with serving(site.parent) as server:
        yield f"http://localhost:{server.port}/{site.name}/book/"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch(playwright, chromium.SHORT_LIVED)


@pytest.fixture
def problems():
    """Console errors and outside requests. A test that provokes some clears them itself."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def new_context(browser, problems, request):
    contexts = []

    def note_request(asked):
        if urlsplit(asked.url).hostname not in (None, "localhost", chromium.CLASSROOM_HOST):
            problems.append(f"outside request: {asked.url}")

    def make(**options):
        context = browser.new_context(
            **{"reduced_motion": "reduce", "service_workers": "block"} | options
        )
        context.on(
            "console", lambda message: message.type == "error" and problems.append(message.text)
        )
        context.on("weberror", lambda error: problems.append(str(error.error)))
        context.on("request", note_request)
        if not request.node.get_closest_marker("pyodide"):
            native.answer_in(context)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def visit(new_context, book_url):
    """Open a page of the book: on a new device, or in the tab or context given."""

    def open_page(path, where=None, **options):
        where = where or new_context(**options)
        page = where.new_page() if hasattr(where, "new_page") else where
        page.goto(path if "://" in path else book_url + path)
        page.wait_for_selector("html[data-ready]", state="attached")
        return page

    return open_page


@pytest.fixture
def hang_up(browser, problems):
    def close_all():
        for context in browser.contexts:
            context.close()
        driver.excuse_failed_loads(problems)

    return close_all
