"""A WebRTC data channel to one other device."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser import BrowserError, attempt, boot, js, now, proxy, settled, sleep, to_js
from pocketdeck.browser.texts import text_in

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_GATHERING = 4000  # milliseconds: addresses that take longer are left out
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
        self._peer = attempt(boot, "make", "RTCPeerConnection", to_js({"iceServers": []}))
        self._channel = self._peer.createDataChannel("", to_js({"negotiated": True, "id": 0}))
        Link.made += 1
        self._number = self._channel.link = Link.made
        _links[self._number] = self
        for kind in _EVENTS:
            self._channel.addEventListener(kind, _listener)

    def heard(self, event: Any) -> None:
        kind = event.type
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
        """Try these addresses. One that cannot be used is just not reached."""
        for line in candidates:
            boot.settle(self._peer, "addIceCandidate", to_js({"candidate": line, "sdpMid": "0"}))

    def send(self, text: str) -> None:
        if self.is_open and self._channel.bufferedAmount < 1_000_000:
            boot.attempt(self._channel, "send", text)  # what is lost is sent again

    def close(self) -> None:
        self.is_open = False
        _links.pop(self._number, None)
        for kind in _EVENTS:
            self._channel.removeEventListener(kind, _listener)
        self._peer.close()


def has_webrtc() -> bool:
    return bool(js.Reflect.has(js.window, "RTCPeerConnection"))
