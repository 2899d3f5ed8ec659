"""This device's part in a party. It outlasts the screens, so the party does too."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.browser import BrowserError, document, proxy, root, window
from pocketdeck.browser.clock import Alarm
from pocketdeck.saves.consent import agree, agreement
from pocketdeck.together import codes
from pocketdeck.together.entry import CHOICES, HOSTED, JOINED
from pocketdeck.together.guest import Guest
from pocketdeck.together.line import BEAT, TO_GUEST, TO_HOST, Line
from pocketdeck.together.screen import words
from pocketdeck.together.screen.online import Online
from pocketdeck.together.screen.wire import RELEASE, Wire
from pocketdeck.ui.moment import moment

if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine
    from typing import Any

    from pocketdeck.saves.slot import Slot
    from pocketdeck.together.codes import Venue
    from pocketdeck.together.member import Member
    from pocketdeck.together.party import Party
    from pocketdeck.ui.shell import Shell

_BOT_DELAY = 900  # milliseconds, at normal speed


def now() -> int:
    return int(browser.now())


def new_token() -> str:
    return str(browser.fresh_seed())


class Session:
    def __init__(self, app: Shell) -> None:
        self.app = app
        self.choices = app.store.read(CHOICES) or {
            "name": "",
            "relay": "",
            "server": [""] * 3,
            "options": {},
        }
        self.party: Party | None = None  # on the host's device
        self.guest: Guest | None = None  # on every device at a table
        self.wires: list[Wire] = []
        self.online: Online | None = None
        self.offered: Venue | None = None  # a link that waits for the tap on Join
        self.is_parked = False  # it has let go of a table that is still saved, and waits for a tap
        self.is_in_view = True
        self.states: list[dict[str, Any]] = []  # that the screen has not shown yet
        self.problem = ""
        self.on_change: Callable[[], object] | None = None  # while one of our screens is open
        self._noted: Any = None
        self._saved_in: Slot | None = None
        self._beat, self._bot = Alarm(self._tick), Alarm(self._play_bot)
        self._bot_is_due = False
        window.addEventListener("online", proxy(lambda event: self._hurry()))

    @property
    def lines(self) -> list[Line]:
        paired = [wire.line for wire in self.wires if wire.line]
        return paired + list(self.online.lines.values() if self.online else ())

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
    def waits(self) -> str:
        """Why the host, who is there, has not seated this device."""
        guest = self.guest
        return guest.waits if guest and guest.line and guest.line.is_live(now()) else ""

    @property
    def peers(self) -> int:
        if self.is_cut_off or not self.state:
            return 0
        return len([one for one in self.state["people"] if one["status"] in ("here", "asleep")]) - 1

    def guest_at(self, place: str) -> Member | None:
        """On the host's device, by their place in the list of people."""
        guests = self.party.members[1:] if self.party and place else []
        return guests[int(place) - 1] if guests and 0 < int(place) <= len(guests) else None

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
        was_in_view, self.is_in_view = self.is_in_view, not document.hidden
        if self.is_in_view and not was_in_view:
            self._hurry()
        if self.guest and looks != self.guest.looks:
            self.guest.looks = looks
            self.guest.tick()

    def _hurry(self) -> None:
        if self.online:
            self.online.hurry(now())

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

    async def new_party(self) -> Party:
        """Its code is fetched only for a host."""
        party: Party = (await browser.load("pocketdeck.together.party")).Party(RELEASE, self._save)
        return party

    def host(self, party: Party) -> None:
        """The host's own seat gets the same messages as any other, without a network."""
        token = party.members[0].token if party.members else new_token()
        self.party, guest = party, self.sit(token)
        down: Line = Line(lambda text: self._to_guest(up, text), json.loads, TO_HOST, now())
        up = Line(lambda text: party.receive(down, text, moment()), json.loads, TO_GUEST, now())
        guest.connect(up)

    def sit(self, token: str) -> Guest:
        self.is_parked = False
        self.guest = Guest(RELEASE, token, self.choices["name"])
        self.guest.looks = self.on_change is not None
        self._beat.set(BEAT)
        return self.guest

    def _save(self, snapshot: dict[str, Any]) -> None:
        if self.app.store.changed(HOSTED):
            return  # another tab hosts this table now
        if len(snapshot["members"]) > 1 or snapshot["link"]:
            self.app.store.write(HOSTED, snapshot)
            self._saved_in = HOSTED
        elif self.app.store.read(HOSTED):
            self.app.store.write(HOSTED, None)

    def leave(self) -> None:
        if self.party:
            self.party.close()
        elif self.guest and self.guest.line:
            self.guest.line.send("leave")
        self._forget(HOSTED if self.party else JOINED, may_return=not self.party)
        self.drop()

    def _forget(self, slot: Slot, may_return: bool) -> None:
        """Its save and its consent. Another tab may have saved a seat at another table since."""
        store = self.app.store
        saved = store.read(slot)
        if saved and (self.party or not self.guest or saved["token"] == self.guest.token):
            store.write(slot, None)
        if venue := self.online.venue if self.online else codes.saved_venue(saved):
            agree(store, venue.secret, "", agreement(store, venue.secret)[1] if may_return else "")

    def drop(self) -> None:
        """Let go of the table, and leave what is saved of it."""
        for wire in self.wires:
            if wire.line:
                wire.line.is_closed = True  # the next beat closes it, once its last word is out
        self.go_offline()
        self.party = self.guest = self._saved_in = None
        self.changed()

    def yield_to_other_tab(self) -> None:
        if self.party and self.app.store.changed(HOSTED):
            self.is_parked = True
            self.drop()

    # Online.

    def go_online(self, venue: Venue, ice_servers: list[dict[str, str]]) -> None:
        """Only once the player has agreed to these servers."""
        self.go_offline()
        key = self.party.key if self.party else ""
        self.online = Online(venue, key, ice_servers, self._line_changed, self._received_online)

    def go_offline(self) -> None:
        if self.online:
            self.online.close()
        self.online = None

    def _line_changed(self, opened: Line | None) -> None:
        if self.party:
            self.party.tick(now())
        elif opened and self.guest:
            if self.guest.line:
                self.guest.line.is_closed = True
            self.guest.connect(opened)
        self.changed()

    def _received_online(self, line: Line, text: str) -> None:
        if self.party:
            self.party.receive(line, text, moment(), by_link=True)
        else:
            self._to_guest(line, text)
        self._note()

    # With no internet.

    def new_wire(self, is_hosts: bool) -> Wire:
        return Wire(is_hosts, self._wire_changed, self._received)

    def _wire_changed(self, wire: Wire) -> None:
        is_new = wire.line and wire not in self.wires
        if is_new:
            for other in self.wires:
                if other.spare is wire:
                    other.spare = None
            self.wires.append(wire)
        if is_new and not wire.is_hosts:
            self.go_offline()
            joined = self.app.store.read(JOINED)
            if not self.guest:
                self.sit(joined["token"] if joined else new_token())
        self._line_changed(wire.line if is_new and not wire.is_hosts else None)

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
        was_seated, had = guest.is_seated, guest.state
        if guest.receive(line, text, now()):
            host = guest.state and guest.state["people"][0]["name"]
            if (
                host
                and not self.party
                and not (was_seated and had and had["people"][0]["name"] == host)
            ):
                self.keep_seat(host)
            if self.on_change and guest.state:
                self.states = self.states[-20:] + [guest.state]
            self.changed()
        elif guest.bye:
            self.problem = words.BYES[guest.bye]
            self.is_parked = guest.bye in ("release", "replaced", "flood")
            if not self.is_parked:
                self._forget(JOINED, may_return=False)
            if self.online and guest.bye in ("full", "refused"):
                self.offered = self.online.venue  # to try again
            self.drop()

    def keep_seat(self, host: str) -> None:
        assert self.guest
        link = codes.write_venue(self.online.venue) if self.online else ""
        self.app.store.write(JOINED, {"token": self.guest.token, "host": host, "link": link})
        self._saved_in = JOINED

    # Time.

    def _tick(self) -> None:
        self.yield_to_other_tab()
        if self._saved_in and not self.app.store.has_saves(self._saved_in.name):
            self.leave()  # Settings has erased everything
        for wire in self.wires[:]:
            assert wire.line
            if wire.line.is_closed:
                self.wires.remove(wire)
                wire.close()
            wire.tick(now())
        for line in self.lines:
            line.parcels.remind()
        if self.online:
            self.online.tick(now())
        if self.guest:
            self._beat.set(BEAT)
            self.guest.tick()
        if self.party:
            self.party.tick(now())
        self._note()

    def _note(self) -> None:
        """Draw again only if something shows."""
        parcels = [line.parcels for line in self.lines]
        noted = (
            self.is_cut_off,
            self.waits,
            self.online and self.online.trouble,
            self.party and self.party.door.callers[:],
            [(one.offered, one.has_arrived, len(one.outgoing)) for one in parcels],
        )
        if noted != self._noted:
            self._noted = noted
            self.changed()

    def _play_bot(self) -> None:
        self._bot_is_due = False
        if self.party:
            self.party.play_bot(moment())
