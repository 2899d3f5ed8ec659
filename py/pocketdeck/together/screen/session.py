"""This device's part in a party. It outlasts the screens, so the party does too."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.browser import BrowserError, document, root
from pocketdeck.browser.clock import Alarm
from pocketdeck.together import codes
from pocketdeck.together.entry import CHOICES, HOSTED, JOINED
from pocketdeck.together.guest import Guest
from pocketdeck.together.line import BEAT, TO_GUEST, TO_HOST, Line
from pocketdeck.together.party import Party
from pocketdeck.together.screen.wire import RELEASE, Wire
from pocketdeck.ui.table import moment

if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine
    from typing import Any

    from pocketdeck.ui.shell import Shell

_BOT_DELAY = 900  # milliseconds, at normal speed
_BYES = {
    "release": codes.OTHER_RELEASE,
    "full": "That table is full. The host can remove someone who is away, then invite you again.",
    "closed": "The host has closed the table.",
    "removed": "The host has taken you off the table.",
    "replaced": "You have joined that table from another tab or device.",
    "flood": "Too many messages were sent, so the connection was closed. Pair again.",
}


def now() -> int:
    return int(browser.now())


class Session:
    def __init__(self, app: Shell) -> None:
        self.app = app
        self.choices = app.store.read(CHOICES) or {
            "name": "",
            "relay": "",
            "server": [""] * 3,
            "options": {},
        }
        self.is_far = False  # never saved: no other host is contacted without a tap in this visit
        self.party: Party | None = None  # on the host's device
        self.guest: Guest | None = None  # on every device at a table
        self.wires: list[Wire] = []
        self.states: list[dict[str, Any]] = []  # that the screen has not shown yet
        self.problem = ""
        self.on_change: Callable[[], object] | None = None  # while one of our screens is open
        self._noted: Any = None
        self._beat, self._bot = Alarm(self._tick), Alarm(self._play_bot)
        self._bot_is_due = False

    @property
    def state(self) -> dict[str, Any] | None:
        return self.guest.state if self.guest else None

    @property
    def is_cut_off(self) -> bool:
        """A guest that does not hear its host."""
        guest = self.guest
        heard = guest and guest.line and guest.is_seated and guest.line.is_live(now())
        return not (self.party or heard)

    @property
    def peers(self) -> int:
        if self.is_cut_off or not self.state:
            return 0
        return len([one for one in self.state["people"] if one["status"] in ("here", "asleep")]) - 1

    def choose(self, name: str, value: Any) -> None:
        self.choices[name] = value
        self.app.store.write(CHOICES, self.choices)
        if self.guest and name == "name":
            self.guest.name = value
            self.guest.tick()

    def changed(self) -> None:
        root.setAttribute("data-peers", str(self.peers))
        if self.party and not self._bot_is_due and self.party.bot_move():
            self._bot_is_due = True
            self._bot.set(_BOT_DELAY * max(self.app.pace, 0.2))  # the others may want to watch
        if self.on_change:
            self.on_change()

    def watch(self, on_change: Callable[[], object] | None) -> None:
        self.on_change, self.states = on_change, []
        self.tell_if_looking()

    def tell_if_looking(self) -> None:
        looks = self.on_change is not None and not document.hidden
        if self.guest and looks != self.guest.looks:
            self.guest.looks = looks
            self.guest.tick()

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Unlike a screen's tasks, it goes on when the screen changes."""

        async def run() -> None:
            try:
                await work
            except (BrowserError, ValueError):
                pass  # its connection was closed meanwhile, or a spare could not be agreed on
            self.changed()

        browser.start(run())

    # Sitting down, and getting up.

    def new_party(self) -> Party:
        return Party(RELEASE, self._save)

    def host(self, party: Party) -> None:
        """The host's own seat gets the same messages as any other, without a network."""
        token = party.members[0].token if party.members else str(browser.fresh_seed())
        self.party, guest = party, self._sit(token)
        down: Line = Line(lambda text: self._to_guest(up, text), json.loads, TO_HOST, now())
        up = Line(lambda text: party.receive(down, text, moment()), json.loads, TO_GUEST, now())
        guest.connect(up)

    def _sit(self, token: str) -> Guest:
        self.guest = Guest(RELEASE, token, self.choices["name"])
        self.guest.looks = self.on_change is not None
        self._beat.set(BEAT)
        return self.guest

    def _save(self, snapshot: dict[str, Any]) -> None:
        if self.app.store.changed(HOSTED):
            return  # another tab hosts this table now
        if len(snapshot["members"]) > 1:
            self.app.store.write(HOSTED, snapshot)
        elif self.app.store.read(HOSTED):
            self.app.store.write(HOSTED, None)

    def leave(self) -> None:
        if self.party:
            self.party.close()
        elif self.guest and self.guest.line:
            self.guest.line.send("leave")
        slot = HOSTED if self.party else JOINED
        if self.app.store.read(slot):
            self.app.store.write(slot, None)
        self.drop()

    def drop(self) -> None:
        """Let go of the table, and leave what is saved of it."""
        for wire in self.wires:
            if wire.line:
                wire.line.is_closed = True  # the next beat closes it, once its last word is out
        self.party = self.guest = None
        self.changed()

    # Wires.

    def new_wire(self, is_hosts: bool) -> Wire:
        return Wire(is_hosts, self._wire_changed, self._received)

    def _wire_changed(self, wire: Wire) -> None:
        if wire.line and wire not in self.wires:
            for other in self.wires:
                if other.spare is wire:
                    other.spare = None
                if other.line and not wire.is_hosts:
                    other.line.is_closed = True
            self.wires.append(wire)
            if not wire.is_hosts:
                joined = self.app.store.read(JOINED)
                token = joined["token"] if joined else str(browser.fresh_seed())
                (self.guest or self._sit(token)).connect(wire.line)
        if self.party:
            self.party.tick(now())
        self.changed()

    def _received(self, wire: Wire, text: str) -> None:
        line = wire.line
        assert line
        if not wire.is_hosts:
            self._to_guest(line, text)
        elif self.party:
            self.party.receive(line, text, moment())
        if not wire.is_hosts or (self.party and self.party.member_on(line)):
            wire.agree_on_spare(self.spawn)
        self._note()

    def _to_guest(self, line: Line, text: str) -> None:
        guest = self.guest
        if guest is None:
            return
        had = guest.state
        if guest.receive(line, text, now()) and guest.state:
            host = guest.state["people"][0]["name"]
            if not self.party and not (had and had["people"][0]["name"] == host):
                self.app.store.write(JOINED, {"token": guest.token, "host": host, "link": ""})
            if self.on_change:
                self.states = self.states[-20:] + [guest.state]
            self.changed()
        elif guest.bye:
            self.problem = _BYES[guest.bye]
            if guest.bye in ("closed", "removed"):
                self.app.store.write(JOINED, None)
            self.drop()

    # Time.

    def _tick(self) -> None:
        for wire in self.wires[:]:
            assert wire.line
            if wire.line.is_closed:
                self.wires.remove(wire)
                wire.close()
            wire.line.parcels.remind()
            wire.tick(now())
        if self.guest:
            self._beat.set(BEAT)
            self.guest.tick()
        if self.party:
            self.party.tick(now())
        self._note()

    def _note(self) -> None:
        """Draw again only if something shows."""
        parcels = [wire.line.parcels for wire in self.wires if wire.line]
        noted = self.is_cut_off, [(p.offered, p.has_arrived, len(p.outgoing)) for p in parcels]
        if noted != self._noted:
            self._noted = noted
            self.changed()

    def _play_bot(self) -> None:
        self._bot_is_due = False
        if self.party:
            self.party.play_bot(moment())
