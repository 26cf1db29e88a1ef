import json
import shutil

from playwright.sync_api import expect

from casino_tutor.site import sources
from tests.browser import driver
from tests.browser.chromium import CLASSROOM_HOST

IS_KEPT = "async name => Boolean(await caches.match(new URL(name, location.href).href))"


def wait_until(page, script, argument):
    for _ in range(300):
        if page.evaluate(script, argument):
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"Never became true: {script}")


def test_offline_and_then_a_new_release(visit, site, tmp_path, problems):
    copy, old = shutil.copytree(site, tmp_path / "site"), sources.release()
    with driver.serving(copy) as server:
        book = f"http://localhost:{server.server_port}/book/"
        page = visit(f"{book}index.html", service_workers="allow")
        wait_until(page, IS_KEPT, f"../_static/casino/{old}/site.js")
        # The browser's offline switch does not reach a service worker, so drop every request.
        answer = server.RequestHandlerClass.do_GET

        def network(up):
            server.RequestHandlerClass.do_GET = (
                answer if up else lambda self: setattr(self, "close_connection", True)
            )

        try:
            network(False)
            page.reload()
            board = page.locator("#front-1")
            driver.solve(board, json.loads(board.get_attribute("data-exercise")))
            network(True)
            page.get_by_role("button", name="Save for offline").click()
            expect(page.locator("[data-notice=offline]")).to_contain_text("Saved.", timeout=90_000)

            for path in [*copy.rglob("*.html"), copy / "offline.js"]:
                path.write_text(path.read_text("utf-8").replace(old, "next"), "utf-8")
            (copy / "_static" / "casino" / old).rename(copy / "_static" / "casino" / "next")
            page.reload()
            page.evaluate("navigator.serviceWorker.ready.then(found => found.update())")
            wait_until(
                page, "async end => (await caches.keys()).every(name => name.endsWith(end))", "next"
            )

            network(False)
            visit(f"{book}tools/try.html", page)
            expect(page.locator("html")).to_have_attribute("data-release", "next")
            expect(page.locator("[data-zone=hand] button")).to_have_count(3)
            expect(visit(f"{book}index.html", page).locator("#front-1")).to_have_attribute(
                "data-solved", ""
            )
        finally:
            network(True)
    problems[:] = [
        problem for problem in problems if "fetch" not in problem and "net::" not in problem
    ]


def test_saving_says_what_it_needs_on_plain_http(visit, book_url):
    page = visit(book_url.replace("localhost", CLASSROOM_HOST) + "index.html")
    page.get_by_role("button", name="Save for offline").click()
    expect(page.locator("[data-notice=offline]")).to_contain_text("https")
