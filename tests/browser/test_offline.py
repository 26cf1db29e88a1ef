import asyncio
import re
import shutil
import threading
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from tornado.web import RequestHandler

from casino_tutor.server.files import SiteFiles
from casino_tutor.site import sources
from tests.browser import driver
from tests.browser.chromium import CLASSROOM_HOST
from tests.serving import serving

IS_KEPT = "async name => Boolean(await caches.match(new URL(name, location.href).href))"


def wait_until(page, script, argument=None):
    driver.wait_until(page, lambda: page.evaluate(script, argument))


@pytest.fixture
def host(site, tmp_path, problems):
    """A copy of the site, whose network can be cut and whose release can be replaced."""
    copy, old = shutil.copytree(site, tmp_path / "site"), sources.release()

    # The browser's offline switch does not reach a service worker, so stop the server.
    running = ExitStack()
    port = running.enter_context(serving(copy)).port

    def publish_next_release():
        (copy / "_static" / "casino" / old).rename(copy / "_static" / "casino" / "next")
        for path in [*copy.rglob("*.html"), copy / "offline.js"]:
            path.write_text(path.read_text("utf-8").replace(old, "next"), "utf-8")

    with running:
        yield SimpleNamespace(
            book=f"http://localhost:{port}/book/",
            files=copy,
            go_offline=running.close,
            go_online=lambda: running.enter_context(serving(copy, port)),
            publish_next_release=publish_next_release,
        )
    problems[:] = [each for each in problems if "fetch" not in each and "net::" not in each]


def first_visit(visit, host):
    page = visit(f"{host.book}index.html", service_workers="allow")
    wait_until(page, IS_KEPT, f"../_static/casino/{sources.release()}/front.js")
    wait_until(page, "() => Boolean(navigator.serviceWorker.controller)")
    return page


def wait_for_next_release(page):
    page.evaluate("navigator.serviceWorker.ready.then(found => found.update())")
    wait_until(page, "async () => (await caches.keys()).every(name => name.endsWith('next'))")


@pytest.mark.pyodide
def test_offline_and_then_a_new_release(visit, host):
    page = first_visit(visit, host)
    host.go_offline()
    page.reload()
    driver.solve_the_front_page(page)
    host.go_online()
    page.get_by_role("button", name="Save for offline").click()
    expect(page.locator("[data-notice=offline]")).to_contain_text("Saved.", timeout=90_000)

    host.publish_next_release()
    page.reload()
    wait_for_next_release(page)

    host.go_offline()
    visit(f"{host.book}tools/try.html", page)
    expect(page.locator("html")).to_have_attribute("data-release", "next")
    expect(page.locator("[data-zone=hand] button")).to_have_count(3)
    board = visit(f"{host.book}index.html", page).locator("#front-1")
    expect(board).to_have_attribute("data-solved", "")


def test_a_page_first_seen_while_the_release_changes_is_kept(visit, host):
    page = first_visit(visit, host)
    host.publish_next_release()
    visit(f"{host.book}norwegian/deal.html", page)
    wait_for_next_release(page)
    wait_until(page, IS_KEPT, "deal.html")
    host.go_offline()
    visit(f"{host.book}norwegian/deal.html", page)
    expect(page.locator("html")).to_have_attribute("data-release", "next")


def test_a_kept_page_gets_the_scripts_that_a_new_release_gives_it(visit, host):
    page = first_visit(visit, host)
    visit(f"{host.book}learn.html", page)
    wait_until(page, IS_KEPT, f"../_static/casino/{sources.release()}/catalogue.js")
    visit(f"{host.book}index.html", page)
    host.publish_next_release()
    assets = host.files / "_static" / "casino" / "next"
    (assets / "learn.js").rename(assets / "renamed.js")
    for path in (host.files / "book" / "learn.html", host.files / "offline.js"):
        path.write_text(path.read_text("utf-8").replace("learn.js", "renamed.js"), "utf-8")
    wait_for_next_release(page)
    host.go_offline()
    expect(visit(f"{host.book}learn.html", page).locator("[data-action=start]")).to_be_visible()


def test_saving_goes_on_past_a_slow_file_and_is_not_called_done_without_it(
    visit, host, monkeypatch
):
    page, serve, release = first_visit(visit, host), SiteFiles.get, threading.Event()

    async def serve_one_late(handler, path, **options):
        while path == "book/american/builds.html" and not release.is_set():
            await asyncio.sleep(0.05)
        await serve(handler, path, **options)

    monkeypatch.setattr(SiteFiles, "get", serve_one_late)
    page.get_by_role("button", name="Save for offline").click()
    wait_until(page, IS_KEPT, "norwegian/builds.html")
    assert not page.evaluate(IS_KEPT, "american/builds.html")
    expect(page.locator("[data-notice=offline]")).to_contain_text("Saving")
    release.set()
    expect(page.locator("[data-notice=offline]")).to_contain_text("Saved.", timeout=90_000)
    assert page.evaluate(IS_KEPT, "american/builds.html")


def test_offline_on_a_host_that_takes_endings_and_slashes_off(visit, host, monkeypatch):
    serve = SiteFiles.get

    async def serve_tidily(handler, path, **options):
        tidy = re.sub(r"(/index)?\.html$|/$", "", path)
        if tidy != path:
            return RequestHandler.redirect(handler, f"/{tidy}", status=308)
        found = (
            each for each in (f"{path}.html", f"{path}/index.html") if (host.files / each).exists()
        )
        await serve(handler, next(found, path), **options)

    monkeypatch.setattr(SiteFiles, "get", serve_tidily)
    page = first_visit(visit, host)
    assert page.url == host.book
    page.get_by_role("button", name="Save for offline").click()
    expect(page.locator("[data-notice=offline]")).to_contain_text("Saved.", timeout=90_000)
    for is_online in (True, False):
        if not is_online:
            host.go_offline()
        for ending in ("", ".html"):
            expect(
                visit(f"{host.book}norwegian/builds{ending}", page).locator("h1")
            ).to_contain_text("Builds")
        visit(host.book.rstrip("/"), page).locator("#doors a").first.click()
        expect(page.locator("[data-action=start]")).to_be_visible()


def test_a_request_that_hangs_holds_up_neither_a_kept_page_nor_saving(visit, host, monkeypatch):
    page, serve, is_over = first_visit(visit, host), SiteFiles.get, threading.Event()
    hanging = {"book/index.html", "book/american/builds.html"}

    async def hang_once_half_way(handler, path, **options):
        if path not in hanging:
            return await serve(handler, path, **options)
        hanging.remove(path)
        handler.write("<!DOCTYPE html><p>" + " " * 2000)
        await handler.flush()
        while not is_over.is_set():
            await asyncio.sleep(0.05)

    wait_until(page, IS_KEPT, "index.html")
    monkeypatch.setattr(SiteFiles, "get", hang_once_half_way)
    try:
        page.reload()
        page.get_by_role("button", name="Save for offline").click()
        expect(page.locator("[data-notice=offline]")).to_contain_text("Saved.", timeout=90_000)
        assert not hanging and page.evaluate(IS_KEPT, "american/builds.html")
    finally:
        is_over.set()


def test_saving_says_what_it_needs_on_plain_http(visit, book_url):
    page = visit(book_url.replace("localhost", CLASSROOM_HOST) + "index.html")
    page.get_by_role("button", name="Save for offline").click()
    expect(page.locator("[data-notice=offline]")).to_contain_text("https")


@pytest.mark.parametrize("service_workers", ["block", "allow"])
@pytest.mark.pyodide
def test_a_page_whose_engine_has_gone_with_its_release_recovers(
    visit, host, problems, service_workers
):
    page = visit(f"{host.book}index.html", service_workers=service_workers)
    driver.solve_the_front_page(page)
    visit(f"{host.book}learn.html", page)
    host.publish_next_release()
    page.evaluate("void casino.ask({ op: 'rules', rules: 'norwegian' })")
    expect(page.locator("[data-notice=engine]")).to_contain_text("has been updated")
    page.locator("[data-action=retry]").click()
    expect(page.locator("html[data-ready]")).to_have_attribute("data-release", "next")
    expect(page.locator("main")).to_contain_text("1/")
    assert "error" not in page.evaluate("casino.ask({ op: 'rules', rules: 'norwegian' })")
    problems[:] = [each for each in problems if "404" not in each]


def test_a_cached_page_whose_script_has_gone_loads_itself_again(visit, new_context, host, problems):
    old, context = (host.files / "book" / "index.html").read_text("utf-8"), new_context()
    host.publish_next_release()
    context.route(
        "**/index.html", lambda route: route.fulfill(content_type="text/html", body=old), times=1
    )
    page = context.new_page()
    page.goto(f"{host.book}index.html", wait_until="commit")
    expect(page.locator("html[data-ready]")).to_have_attribute("data-release", "next")
    problems[:] = [each for each in problems if "404" not in each and "MIME" not in each]
