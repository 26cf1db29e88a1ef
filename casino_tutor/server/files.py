"""The built site's files: compressed, cached, and nothing but the site."""

import gzip
from functools import lru_cache
from pathlib import Path

from tornado.web import HTTPError, StaticFileHandler

# Windows takes types from its registry, which often gets these wrong.
_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".tsv": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".ipynb": "application/x-ipynb+json",
}
_ALREADY_PACKED = (".zip", ".whl", ".png", ".woff2")


@lru_cache(1024)
def _compressed(path: Path, encoding: str, _version: str) -> bytes:
    """Tornado would compress for each of 28 tablets in turn, and would leave WebAssembly out."""
    if encoding == "br":
        return Path(f"{path}.br").read_bytes()
    return gzip.compress(path.read_bytes(), 6, mtime=0)


class SiteFiles(StaticFileHandler):
    def parse_url_path(self, url_path: str) -> str:
        if (
            any(part.startswith(".") for part in url_path.replace("\\", "/").split("/"))
            or "\0" in url_path
        ):
            raise HTTPError(404)
        return super().parse_url_path(url_path)

    def redirect(self, url: str, permanent: bool = False, status: int | None = None) -> None:
        """To a folder's slash. It is relative, since a proxy may have taken a sub-path off."""
        super().redirect(f"./{url.split('/')[-2]}/", permanent, status)

    @property
    def _file(self) -> Path:
        return Path(self.absolute_path or "")

    @property
    def _encoding(self) -> str:
        """Brotli is too slow to make here, so it is used where the build has written it."""
        offers = (
            each.partition(";")
            for each in self.request.headers.get("Accept-Encoding", "").split(",")
        )
        accepted = {
            name.strip() for name, _, weight in offers if weight.strip().rstrip(".0") != "q="
        }
        if "br" in accepted and Path(f"{self._file}.br").exists():
            return "br"
        return "gzip" if "gzip" in accepted and self._file.suffix not in _ALREADY_PACKED else ""

    def _packed(self) -> bytes | None:
        return (
            _compressed(self._file, self._encoding, self.compute_etag()) if self._encoding else None
        )

    def compute_etag(self) -> str:
        """Tornado's own is remembered for good, and the site can be built again while it is served."""
        stat = self._file.stat()
        return f'W/"{stat.st_mtime_ns:x}-{stat.st_size:x}"'

    def get_content_type(self) -> str:
        return _TYPES.get(self._file.suffix) or super().get_content_type()

    def get_content_size(self) -> int:
        return len(packed) if (packed := self._packed()) else super().get_content_size()

    def get_content(self, abspath: str, start: int | None = None, end: int | None = None) -> bytes:  # type: ignore[override]
        return (self._packed() or self._file.read_bytes())[start:end]

    def set_extra_headers(self, path: str) -> None:
        lasting = "/_static/casino/" in self.request.path  # a release's files never change
        self.set_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.set_header("Vary", "Accept-Encoding")
        self.set_header("X-Content-Type-Options", "nosniff")
        if self._encoding:
            self.set_header("Content-Encoding", self._encoding)
