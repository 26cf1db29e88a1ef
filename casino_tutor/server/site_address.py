"""The address that pupils open, and which requests come from the book's own pages."""

import ipaddress
import socket
import time
from collections.abc import Sequence
from urllib.parse import urlsplit

from tornado.httputil import HTTPServerRequest

from ..formats.inputs import bad_input
from . import network

LOOPBACK = ("127.0.0.1", "::1")
_LOOK_AGAIN_SECONDS = 3
_USUAL_PORTS = {"http": 80, "https": 443}


def checked_url(text: str) -> str:
    """As a browser writes it, with a slash at its end."""
    try:
        url = urlsplit(text.strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise bad_input("url-form", text=text) from None
    has_more = url.query or url.fragment or url.username or " " in url.geturl()
    if url.scheme not in _USUAL_PORTS or not host or has_more:
        raise bad_input("url-form", text=text)
    host = f"[{host}]" if ":" in host else host
    ending = "" if port in (None, _USUAL_PORTS[url.scheme]) else f":{port}"
    return f"{url.scheme}://{host}{ending}{url.path.rstrip('/')}/"


def is_a_proxys(url: str, port: int) -> bool:
    """This server speaks plain http, on its own port and at the root."""
    parts = urlsplit(url)
    return bool(url) and (parts.scheme, parts.port or 80, parts.path) != ("http", port, "/")


class SiteAddress:
    """With no `url`, it follows the computer from network to network."""

    def __init__(self, port: int, url: str = "", proxies: Sequence[str] = ()) -> None:
        self.port, self.url, self.proxies = port, url, proxies
        self._found: tuple[float, list[str]] = (float("-inf"), [])
        own = socket.gethostname().lower()
        self._names = {"localhost", urlsplit(url).hostname, own, f"{own}.local"}

    @property
    def choices(self) -> list[str]:
        """The likeliest first. While the wifi is away, the last that it had."""
        if self.url:
            return [self.url]
        if time.monotonic() - self._found[0] > _LOOK_AGAIN_SECONDS:
            found = [f"http://{each}:{self.port}/" for each in network.network_addresses()]
            self._found = time.monotonic(), found or self._found[1]
        return self._found[1] or [f"http://localhost:{self.port}/"]

    def is_ours(self, request: HTTPServerRequest) -> bool:
        """A stranger's name that points here would let that stranger's pages in."""
        direct = f"http://{request.host}"
        if request.headers.get("Origin", direct) not in (
            direct,
            "/".join(self.url.split("/")[:3]) or direct,
        ):
            return False
        try:
            name = request.host_name
            return name in self._names or bool(ipaddress.ip_address(name.strip("[]")))
        except ValueError:
            return False

    def sender(self, request: HTTPServerRequest) -> str:
        """Only the proxy is believed, and only for the address that it added itself."""
        peer = request.remote_ip or ""
        forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
        try:
            address = ipaddress.ip_address(forwarded if peer in self.proxies else peer)
        except ValueError:
            return peer
        # One household has a whole block of the newer addresses.
        return str(
            address if address.version == 4 else ipaddress.ip_network((address, 64), strict=False)
        )
