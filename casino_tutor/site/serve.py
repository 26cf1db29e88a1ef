"""A small server for the built site: compressed, cached, and nothing but the site."""

import errno
import gzip
import ipaddress
import json
import mimetypes
import os
import socket
import sys
import threading
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import psutil

from .build import SiteError

# Windows takes types from its registry, which often gets these wrong.
_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".ipynb": "application/x-ipynb+json",
}
_ALREADY_PACKED = (".zip", ".whl", ".png")
_packing = threading.Lock()  # so that 28 tablets asking at once compress a file once


@lru_cache(1024)
def _compressed(path: Path, _version: str) -> bytes:
    return gzip.compress(path.read_bytes(), 6, mtime=0)


class Server(ThreadingHTTPServer):
    request_queue_size = 256
    allow_reuse_address = os.name != "nt"  # on Windows it would let two servers share a port
    site = Path()
    classroom_address = ""

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    timeout = 120
    disable_nagle_algorithm = True
    server: Server

    def _file(self, name: str) -> Path | None:
        try:
            path = (self.server.site / name.lstrip("/")).resolve()
            path = path / "index.html" if name.endswith("/") else path
            hidden = any(part.startswith(".") for part in path.relative_to(self.server.site).parts)
            return path if path.is_file() and not hidden else None
        except (ValueError, OSError):  # outside the site, or not a possible path
            return None

    def do_GET(self) -> None:
        name = unquote(urlsplit(self.path).path)
        path = self._file(name)
        if path is None:
            self.send_error(HTTPStatus.NOT_FOUND, "There is no such page in the book")
            return
        kind = (
            _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
        )
        lasting = name.startswith("/_static/casino/")  # a release's files never change
        caching = "max-age=31536000, immutable" if lasting else "no-cache"
        headers = {"Content-Type": kind, "Cache-Control": caching, "Vary": "Accept-Encoding"}
        if name == "/classroom.json":
            self._send(headers, json.dumps({"address": self.server.classroom_address}).encode())
            return
        stat = path.stat()
        headers["ETag"] = f'W/"{stat.st_mtime_ns:x}-{stat.st_size:x}"'
        if self.headers.get("If-None-Match") == headers["ETag"]:
            self._send(headers, None)
        elif (
            "gzip" in self.headers.get("Accept-Encoding", "") and path.suffix not in _ALREADY_PACKED
        ):
            with _packing:
                body = _compressed(path, headers["ETag"])
            self._send(headers | {"Content-Encoding": "gzip"}, body)
        else:
            self._send(headers, path.read_bytes())

    do_HEAD = do_GET

    def _send(self, headers: dict[str, str], body: bytes | None) -> None:
        self.send_response(HTTPStatus.NOT_MODIFIED if body is None else HTTPStatus.OK)
        length = {} if body is None else {"Content-Length": str(len(body))}
        for header, value in (headers | length | {"X-Content-Type-Options": "nosniff"}).items():
            self.send_header(header, value)
        self.end_headers()
        if body and self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep no record of who asked for what."""


def network_addresses() -> list[str]:
    """This computer's addresses on local networks, the likeliest first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (
            name.startswith(("docker", "br-", "veth", "vir", "vEthernet", "tun", "utun")),
            entry.address,
        )
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    usable = ((virtual, ipaddress.ip_address(address)) for virtual, address in found)
    ranked = ((virtual, ip.is_link_local, str(ip)) for virtual, ip in usable if not ip.is_loopback)
    return [address for *_, address in sorted(ranked)]


def listen(port: int, classroom: bool = False) -> Server:
    """Take the port. It comes before the build, so that a busy one is reported at once."""
    addresses = network_addresses() if classroom else []
    if classroom and not addresses:
        raise SiteError("This computer is not on a network. Join the classroom's wifi first.")
    try:
        server = Server(("0.0.0.0" if classroom else "127.0.0.1", port), Handler)
    except OSError as error:
        problem = (
            "is busy" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        )
        raise SiteError(f"Port {port} {problem}; choose another with --port.") from None
    if classroom:
        server.classroom_address = f"http://{addresses[0]}:{server.server_port}/"
    return server
