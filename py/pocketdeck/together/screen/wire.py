"""A connection to another device, from its codes to its messages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.browser.peers import Link
from pocketdeck.together import codes
from pocketdeck.together.line import SILENCE, TO_GUEST, TO_HOST, Line

if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine
    from typing import Any

RELEASE = str(browser.boot.release)


class Wire:
    """It has a `line` from the moment that it opens."""

    def __init__(
        self,
        is_hosts: bool,
        changed: Callable[[Wire], object],
        received: Callable[[Wire, str], object],
    ) -> None:
        self.is_hosts, self._changed, self._received = is_hosts, changed, received
        self.link = Link(self._opened_or_ended, lambda text: received(self, text))
        self.line: Line | None = None
        self.ours: codes.Code | None = None
        self.theirs: codes.Code | None = None
        self.spare: Wire | None = None  # agreed on in advance, for when this one is lost

    async def describe(self, ticket: int) -> str:
        sdp = await self.link.describe()
        self.ours = codes.from_description(sdp, not self.is_hosts, ticket)
        if ticket and self.theirs:  # an answer, which may wait long for the host
            browser.start(self.link.hold(codes.candidates(self.ours)[:1]))
        return codes.write(self.ours, RELEASE)

    async def meet(self, code: codes.Code) -> None:
        self.theirs = code
        await self.link.meet("answer" if self.is_hosts else "offer", codes.description(code))

    def dial(self) -> None:
        if self.theirs:
            self.link.dial(codes.candidates(self.theirs))

    def agree_on_spare(self, spawn: Callable[[Coroutine[Any, Any, None]], object]) -> None:
        """Without a server, a lost connection cannot be set up again. So a second one waits."""
        line = self.line
        assert line
        if not self.spare and not line.is_closed and (self.is_hosts or line.spare):
            self.spare = Wire(self.is_hosts, self._changed, self._received)
        elif not (self.is_hosts and line.spare and self.spare and not self.spare.theirs):
            return
        code, line.spare = line.spare, ""
        spawn(self.spare._prepare(line, code))

    async def _prepare(self, line: Line, theirs: str) -> None:
        if theirs:
            code = codes.read(theirs, RELEASE)
            if not isinstance(code, codes.Code):
                return
            await self.meet(code)
        if not self.ours:
            line.send("spare", await self.describe(0))

    def tick(self, now: int) -> None:
        """Both ends dial a silent wire, since some networks can be reached from one side only."""
        if self.line and not self.line.is_closed and not self.line.is_live(now):
            if self.link.is_open:
                self.dial()
            if self.spare:
                self.spare.dial()

    def close(self) -> None:
        self.link.close()
        if self.spare:
            self.spare.close()

    def _opened_or_ended(self) -> None:
        if self.line:
            self.line.heard -= SILENCE
        else:
            shapes = TO_HOST if self.is_hosts else TO_GUEST
            self.line = Line(self.link.send, browser.parse_json, shapes, int(browser.now()))
        self._changed(self)
