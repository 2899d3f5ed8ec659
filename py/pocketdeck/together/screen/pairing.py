"""The two scans: an invitation, its answer, and what to say when they lead nowhere."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.browser import BrowserError
from pocketdeck.together import codes
from pocketdeck.together.line import PATIENCE
from pocketdeck.together.screen import words

if TYPE_CHECKING:
    from pocketdeck.together.screen.session import Session
    from pocketdeck.together.screen.wire import Wire

_PATIENCE, _LIFETIME = PATIENCE // 1000, 20 * 60  # seconds


class Pairing:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.wire: Wire | None = None
        self.code = ""  # what this device shows
        self.is_scanning = self.is_slow = False
        # An invitation that came as a message could name any address, so it is dialled only after
        # a tap. Mostly the host's call is enough.
        self.may_dial = False
        self._used: list[int] = []  # the tickets that have let someone in

    @property
    def is_connecting(self) -> bool:
        return bool(self.wire and self.wire.is_hosts and self.wire.theirs and not self.is_slow)

    def settle(self) -> None:
        """Pairing is over once the host has answered on the new line."""
        session, wire = self._session, self.wire
        if wire and wire.is_hosts and not session.party:
            self.stop()
        elif wire and wire.line:
            party, guest = session.party, session.guest
            if party:
                seated = wire.line in [one.line for one in party.members + party.door.callers]
            else:
                seated = bool(guest and (guest.is_seated or guest.waits))
            if seated or wire.line.is_closed:
                self._used += [wire.ours.ticket] if wire.ours else []
                session.problem = "" if seated else session.problem
                self.stop()

    def stop(self) -> None:
        if self.wire and not self.wire.line:
            self.wire.close()
        self.wire, self.code = None, ""
        self.is_scanning = self.is_slow = False

    def invite(self) -> None:
        self.stop()
        if wire := self._begin(True):
            self.may_dial = True
            self._session.spawn(self._show(wire, None))

    def take(self, code: codes.Code) -> None:
        session, wire = self._session, self.wire
        if wire and wire.theirs == code:
            return
        is_ours = bool(wire and wire.ours and wire.ours.ticket == code.ticket)
        if code.ticket in self._used:
            session.problem = words.USED
        elif wire and is_ours and code.is_answer != wire.is_hosts:
            session.problem = words.OWN_INVITATION if wire.is_hosts else words.OWN_ANSWER
        elif code.is_answer and wire and is_ours:
            session.problem, self.is_scanning = words.ANSWERED if wire.theirs else "", False
            if not wire.theirs:
                session.spawn(self._connect(wire, code))
        elif code.is_answer and wire and not wire.is_hosts:
            session.problem = words.BOTH_JOINING
        elif code.is_answer:
            session.problem = words.STALE if session.party else words.NOT_HOSTING
        elif session.party and session.peers:
            session.problem = words.HOSTING
        else:
            if session.party:
                session.drop()  # its game stays saved
            self._answer(code)

    def _answer(self, invitation: codes.Code) -> None:
        # The camera stays on until the answer is made: only then does it hold real addresses.
        was_scanning = self.is_scanning
        self.stop()
        if wire := self._begin(False):
            self.is_scanning = self.may_dial = was_scanning
            wire.theirs = invitation
            self._session.spawn(self._show(wire, invitation))

    def _begin(self, is_hosts: bool) -> Wire | None:
        self._session.problem = ""
        try:
            self.wire = self._session.new_wire(is_hosts)
        except BrowserError:
            self._session.problem = words.NO_WEBRTC
        return self.wire

    async def _show(self, wire: Wire, invitation: codes.Code | None) -> None:
        session = self._session
        if invitation:
            await wire.meet(invitation)
        code = await wire.describe(invitation.ticket if invitation else browser.fresh_seed() >> 104)
        assert wire.ours
        if wire is not self.wire:
            return
        self.code = code if invitation else browser.link_to("#/together?join=" + code)
        self.is_scanning = self.is_scanning and not invitation
        if not wire.ours.places:
            session.problem = words.NO_NETWORK
        if invitation:
            await self._wait(wire)

    async def _connect(self, wire: Wire, answer: codes.Code) -> None:
        await wire.meet(answer)
        await self._wait(wire)

    async def _wait(self, wire: Wire) -> None:
        session, seconds = self._session, 0
        while wire is self.wire and not wire.line:
            if self.may_dial:
                wire.dial()  # again and again, since browsers give up long before a message arrives
            if seconds == _LIFETIME:
                self.stop()
                session.problem = words.EXPIRED
            if seconds == _PATIENCE:
                self.is_slow = True
                if wire.is_hosts:
                    session.problem = words.KEPT_APART
            if seconds in (0, _PATIENCE):
                session.changed()
            await browser.sleep(1000)
            seconds += 1
