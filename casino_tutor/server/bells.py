"""A page's one WebSocket. It carries no news, only that there is some, so a page can do without it."""

from collections import defaultdict
from contextlib import suppress

from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from .site_address import SiteAddress

MOST_LISTENERS = 3000
_BELLS_A_PAGE = 64


class Bells:
    def __init__(self, limit: int) -> None:
        self.limit = min(limit, MOST_LISTENERS)
        self.pages: set[BellSocket] = set()
        self.listening: dict[str, set[BellSocket]] = defaultdict(set)

    def ring(self, bell: str) -> None:
        for page in list(self.listening.get(bell, ())):
            page.ring(bell)


class BellSocket(WebSocketHandler):
    def initialize(self, bells: Bells, address: SiteAddress) -> None:
        self.bells, self.address = bells, address
        self.own: set[str] = set()

    def check_origin(self, origin: str) -> bool:
        return self.address.is_ours(self.request)

    def prepare(self) -> None:
        if len(self.bells.pages) >= self.bells.limit:
            raise HTTPError(503)

    def open(self, *_path: str, **_named: str) -> None:
        self.bells.pages.add(self)

    def on_message(self, message: str | bytes) -> None:
        """It rings at once, since there may have been news while the page was connecting."""
        if not isinstance(message, str) or message in self.own or len(self.own) >= _BELLS_A_PAGE:
            return self.close()
        self.own.add(message)
        self.bells.listening[message].add(self)
        self.ring(message)

    def ring(self, bell: str) -> None:
        with suppress(WebSocketClosedError):
            # A page that has gone is no fault.
            self.write_message(bell).add_done_callback(
                lambda sent: sent.cancelled() or sent.exception()
            )

    def on_close(self) -> None:
        self.bells.pages.discard(self)
        for bell in self.own:
            self.bells.listening[bell].discard(self)
            if not self.bells.listening[bell]:
                del self.bells.listening[bell]
