"""A WebRTC data channel to one other device."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser import BrowserError, attempt, boot, js, now, proxy, settled, sleep, to_js
from pocketdeck.browser.texts import text_in

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_GATHERING = 4000  # milliseconds: addresses that take longer are left out
_MOST_ROUNDS = 400  # of dialling, over about three hours. The browser keeps each round's addresses.
_MOST_UNANSWERED = 100  # messages. More would all arrive at once after an outage, as a flood.
_EVENTS = ("open", "close", "message")
_links: dict[int, Link] = {}


def _heard(event: Any) -> None:
    if link := _links.get(event.target.link):
        link.heard(event)


_listener = proxy(_heard)  # one for all links, since a proxy is never freed


class Link:
    """`changed` is called when it opens and when it ends. Its methods raise BrowserError."""

    made = 0

    def __init__(
        self,
        changed: Callable[[], object],
        received: Callable[[str], object],
    ) -> None:
        self._changed, self._received = changed, received
        self.is_open = False
        self._round, self._next_round = 0, 0.0
        self._unanswered = 0
        self._has_dialled = False
        self._peer = attempt(boot, "make", "RTCPeerConnection", to_js({"iceServers": []}))
        self._channel = self._peer.createDataChannel("", to_js({"negotiated": True, "id": 0}))
        Link.made += 1
        self._number = self._channel.link = Link.made
        _links[self._number] = self
        for kind in _EVENTS:
            self._channel.addEventListener(kind, _listener)

    def heard(self, event: Any) -> None:
        kind, self._unanswered = event.type, 0
        if self.is_open != (kind != "close"):
            self.is_open = not self.is_open
            self._changed()
        if kind == "message" and isinstance(text := text_in(event, "data"), str):
            self._received(text)

    async def describe(self) -> str:
        """This end's offer, or its answer to one, once its addresses are known."""
        await settled(self._peer, "setLocalDescription")
        until = now() + _GATHERING
        while self._peer.iceGatheringState != "complete" and now() < until:
            await sleep(20)
        if self._number not in _links:
            raise BrowserError("The connection is closed.")
        return str(self._peer.localDescription.sdp)

    async def meet(self, kind: str, description: str) -> None:
        await settled(self._peer, "setRemoteDescription", to_js({"type": kind, "sdp": description}))

    def dial(self, candidates: list[str]) -> None:
        """Try these addresses, and go on if called every second. A bad one is just not reached."""
        state, self._has_dialled = self._peer.connectionState, True
        if state == "connected" or self._round == _MOST_ROUNDS:
            return
        if state == "failed" and now() >= self._next_round:
            # Chromium gives up on an address after 15 s, and ignores it until it has a new name.
            self._round += 1
            self._next_round = now() + max(4000, 125 * self._round)
        for line in candidates:
            self._try(line.replace(" ", f"r{self._round} ", 1))

    async def hold(self, own: list[str]) -> None:
        """Wait to be dialled. With nobody to call, Firefox gives up in 5 s: it calls itself."""
        while "Firefox/" in js.navigator.userAgent and self._number in _links:
            if self.is_open or self._has_dialled:
                return
            for line in own:
                self._try(line)
            await sleep(1000)

    def _try(self, candidate: str) -> None:
        boot.settle(self._peer, "addIceCandidate", to_js({"candidate": candidate, "sdpMid": "0"}))

    def send(self, text: str) -> None:
        self._unanswered += 1
        is_read = self._unanswered <= _MOST_UNANSWERED
        if self.is_open and is_read and self._channel.bufferedAmount < 1_000_000:
            boot.attempt(self._channel, "send", text)  # what is lost is sent again

    def close(self) -> None:
        self.is_open = False
        _links.pop(self._number, None)
        for kind in _EVENTS:
            self._channel.removeEventListener(kind, _listener)
        self._peer.close()


def has_webrtc() -> bool:
    return bool(js.Reflect.has(js.window, "RTCPeerConnection"))
