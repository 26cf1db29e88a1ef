import gzip
import http.client

import pytest

from casino_tutor import server as servers
from tests.serving import serving


@pytest.fixture
def get(tmp_path):
    (tmp_path / "site" / "_static" / "casino").mkdir(parents=True)
    for name in (
        "site/index.html",
        "site/.buildinfo",
        "site/_static/casino/site.js",
        "private.txt",
    ):
        (tmp_path / name).write_text("text " * 100)
    with serving(tmp_path / "site") as server:

        def request(path, **headers):
            connection = http.client.HTTPConnection("127.0.0.1", server.port)
            connection.request(
                "GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()}
            )
            return connection.getresponse()

        assert [each.getsockname()[0] for each in server.sockets] == ["127.0.0.1"]
        yield request


def test_a_page_that_is_built_again_is_served_anew(get, tmp_path):
    tag = get("/", Accept_Encoding="gzip").getheader("ETag")
    (tmp_path / "site" / "index.html").write_text("new")
    assert gzip.decompress(get("/", Accept_Encoding="gzip", If_None_Match=tag).read()) == b"new"
    assert get("/").read() == b"new"


def test_the_server_compresses_and_caches(get):
    page = get("/", Accept_Encoding="gzip")
    assert gzip.decompress(page.read()) == b"text " * 100
    assert page.getheader("Cache-Control") == "no-cache"
    assert get("/", If_None_Match=page.getheader("ETag")).status == 304
    assert "immutable" in get("/_static/casino/site.js").getheader("Cache-Control")


@pytest.mark.parametrize(
    "path",
    ["/../private.txt", "/%2e%2e/private.txt", "/.buildinfo", "/_static/", "/%00", "/none.html"],
)
def test_the_server_serves_nothing_but_the_site(get, path):
    assert get(path).status == 404


def test_classroom_mode_announces_the_network_address(monkeypatch, tmp_path):
    monkeypatch.setattr(servers, "network_addresses", lambda: ["classroom.test"])
    with servers.listen(0, classroom=True, data=tmp_path) as server:
        assert server.classroom_address == f"http://classroom.test:{server.port}/"
