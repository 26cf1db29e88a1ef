import gzip
import http.client
import socket
from types import SimpleNamespace

import brotli
import psutil
import pytest

from casino_tutor import NotationError
from casino_tutor import server as servers
from casino_tutor.server import site_address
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
    ("accepted", "sent"),
    [
        ("gzip, deflate, br, zstd", "br"),
        ("gzip", "gzip"),
        ("br;q=0, gzip;q=0.5", "gzip"),
        ("", None),
    ],
)
def test_brotli_is_sent_where_the_build_made_it_and_the_browser_takes_it(
    get, tmp_path, accepted, sent
):
    script = tmp_path / "site" / "_static" / "casino" / "site.js"
    script.with_suffix(".js.br").write_bytes(brotli.compress(script.read_bytes()))
    reply = get("/_static/casino/site.js", Accept_Encoding=accepted)
    unpack = {"br": brotli.decompress, "gzip": gzip.decompress, None: bytes}[sent]
    assert (reply.getheader("Content-Encoding"), unpack(reply.read())) == (
        sent,
        script.read_bytes(),
    )
    assert "Accept-Encoding" in reply.getheader("Vary")


@pytest.mark.parametrize(
    "path",
    ["/../private.txt", "/%2e%2e/private.txt", "/.buildinfo", "/_static/", "/%00", "/none.html"],
)
def test_the_server_serves_nothing_but_the_site(get, path):
    assert get(path).status == 404


def test_the_advertised_address_is_the_wifis_and_follows_it(monkeypatch):
    cards = {
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.5",
        "lo": "127.0.0.1",
        "utun3": "10.8.0.2",
        "wlan0": "192.168.1.9",
    }
    monkeypatch.setattr(site_address, "_LOOK_AGAIN_SECONDS", -1)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(cards, SimpleNamespace(isup=True))
    )
    monkeypatch.setattr(
        psutil,
        "net_if_addrs",
        lambda: {
            name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in cards.items()
        },
    )
    address = site_address.SiteAddress(80)
    assert address.choices[:2] == ["http://192.168.1.9:80/", "http://10.0.0.5:80/"]
    cards["wlan0"] = "192.168.7.3"
    assert address.choices[0] == "http://192.168.7.3:80/"
    cards.clear()
    assert address.choices[0] == "http://192.168.7.3:80/"


@pytest.mark.parametrize("second", [{}, {"classroom": True, "host": "127.0.0.2"}])
def test_a_second_server_on_the_port_is_refused_even_if_the_system_would_allow_it(second, tmp_path):
    with servers.listen(0) as first:
        for each in first.sockets:
            each.close()
        with pytest.raises(NotationError, match="is busy"):
            servers.listen(first.port, **second, data=tmp_path if second else None)
    servers.listen(first.port).close()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"url": "https://school.test/"}, "--url is for a class server"),
        ({"classroom": True, "url": "school.test/casino"}, "whole address"),
        ({"classroom": True, "url": "https://school.test:x/"}, "whole address"),
        ({"classroom": True, "url": "https://school.test/#a"}, "whole address"),
        ({"classroom": True, "proxy": "127.0.0.1"}, "needs --url"),
        ({"classroom": True, "proxy": "caddy", "url": "https://school.test/"}, "IP address"),
    ],
)
def test_options_that_cannot_work_are_named(options, words):
    with pytest.raises(NotationError, match=words):
        servers.listen(0, **options)


def test_behind_a_proxy_it_listens_on_loopback_and_gives_the_proxys_address(tmp_path):
    with servers.listen(0, True, tmp_path, url="HTTPS://School.test:443/casino") as server:
        assert [each.getsockname()[0] for each in server.sockets] == ["127.0.0.1"]
        assert server.teachers_address("nb/").startswith("https://school.test/casino/nb/book/")
