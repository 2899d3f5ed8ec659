"""An online table's connections: it keeps looking for the others, and knows why it finds none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.browser import BrowserError, document
from pocketdeck.browser.room import Room
from pocketdeck.together.line import BEAT, LONGEST_MESSAGE, PATIENCE, TO_GUEST, TO_HOST, Line

if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck.together.codes import Venue

# Milliseconds alone before the room is entered afresh. Trystero itself calls only once a minute,
# and cannot tell that a change of network has left its sockets dead.
_AFTER_LOSS, _AFTER_SLEEP = 5000, 1500
_AFTER = {"no relay": 10_000, "calling": 15_000, "nobody": 60_000}


class Online:
    """The host's has the `key`. `trouble` is the room's outlook, once that has lasted."""

    def __init__(
        self,
        venue: Venue,
        key: str,
        ice_servers: list[dict[str, str]],
        changed: Callable[[Line | None], object],
        received: Callable[[Line, str], object],
    ) -> None:
        self.venue, self.trouble = venue, ""
        self.lines: dict[str, Line] = {}  # by peer
        self._changed, self._received, self._is_hosts = changed, received, bool(key)
        self._settings = {
            "secret": venue.secret,
            "key": key,
            "urls": [venue.relay] if venue.relay else None,
            "iceServers": ice_servers,
            "longest": LONGEST_MESSAGE,
        }
        self._room = Room(self._heard)
        self._is_closed = False
        self._alone_since = int(browser.now())
        self._enter(self._alone_since)

    def _enter(self, now: int) -> None:
        async def enter() -> None:
            try:
                if not self._is_closed:
                    await self._room.enter(self._settings)
            except BrowserError:
                pass  # which is as if no relay answered

        for peer in list(self.lines):
            self._forget(peer)
        self._outlook, self._outlook_since, self._entered = "", now, now
        self._due: int | None = None  # sooner than the outlook would have it
        browser.start(enter())

    def _heard(self, kind: str, peer: str, text: str) -> None:
        if self._is_closed:
            return
        if kind == "message":
            if peer in self.lines:
                self._received(self.lines[peer], text)
            return
        self._forget(peer)
        if kind == "open":
            shapes, now = TO_HOST if self._is_hosts else TO_GUEST, int(browser.now())
            self.lines[peer] = Line(
                lambda text: self._room.send(peer, text), browser.parse_json, shapes, now
            )
            self.trouble, self._outlook_since = "", now
        self._changed(self.lines.get(peer))

    def _forget(self, peer: str) -> None:
        if peer in self.lines:
            self.lines.pop(peer).is_closed = True

    def hurry(self, now: int) -> None:
        """The device has woken or changed its network, which sockets seldom survive."""
        self._due = now + _AFTER_SLEEP

    def tick(self, now: int) -> None:
        outlook = self._room.outlook
        if outlook != self._outlook:
            if self._outlook == "calling":  # it failed, and the other device may still be there
                self._due = self._outlook_since + _AFTER["calling"]
            self._outlook, self._outlook_since = outlook, now
        has_company = any(line.is_live(now) for line in self.lines.values())
        if has_company:
            self._alone_since, self._due = now, now + _AFTER_LOSS
        if has_company and not self._is_hosts:
            self.trouble, self._outlook_since = "", now
        elif now - self._outlook_since >= PATIENCE:
            self.trouble = outlook
        elif self.trouble == "no relay" != outlook:
            self.trouble = ""
        # A guest's hidden tab must not take the seat from the one that is in use.
        if not has_company and (self._is_hosts or not document.hidden) and self._is_due(now):
            self._enter(now)

    def _is_due(self, now: int) -> bool:
        if self._outlook == "calling":  # a slow call is left to finish
            return now - self._outlook_since >= _AFTER["calling"]
        wait = max(_AFTER[self._outlook], min((now - self._alone_since) // 30, _AFTER["nobody"]))
        return now >= (self._due or self._entered + wait)

    def close(self) -> None:
        async def leave() -> None:
            await browser.sleep(BEAT)  # for the last word to get out
            self._room.leave()

        self._is_closed = True
        for peer in list(self.lines):
            self._forget(peer)
        browser.start(leave())
