"""Obeys the commands that start with "party", in the lounge and during a game alike."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.browser.wake import keep_awake
from pocketdeck.play.catalogue import PAGES, page_at
from pocketdeck.play.links import route_of
from pocketdeck.play.supply import Supply
from pocketdeck.saves.preferences import offered
from pocketdeck.together.entry import HOSTED, JOINED
from pocketdeck.together.line import MOST_PEOPLE
from pocketdeck.together.screen import people, words
from pocketdeck.together.screen.pairing import Pairing
from pocketdeck.together.screen.session import Session
from pocketdeck.together.screen.transfer import Transfer
from pocketdeck.together.servers import PUBLIC, read_server
from pocketdeck.ui.dom import h
from pocketdeck.ui.screen import Screen, obey
from pocketdeck.ui.widgets import button, choice, confirm

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketdeck.play.catalogue import Page
    from pocketdeck.together.member import Member
    from pocketdeck.ui.shell import Sheet, Shell
    from pocketdeck.ui.table import TableScreen

GAMES = [page for page in PAGES if page.live]
FIRST_GAME = "snapstack" if page_at("snapstack") in GAMES else GAMES[0].route
HOME = "#/together"


async def live_screen(route: str, styled: bool = False) -> type[TableScreen]:
    page = page_at(route)
    if page not in GAMES or page is None:
        names = ", ".join([one.route for one in GAMES])
        raise ValueError(f"“{route[:20]}” cannot be played together. These can: {names}.")
    screen: type[TableScreen] = (await browser.load(page.live, styled)).SCREEN
    return screen


class PartyControls:
    def __init__(self, app: Shell) -> None:
        self.app = app
        self.session = Session(app)
        self.pairing = Pairing(self.session)
        self.transfer = Transfer(self.session)
        self.route = FIRST_GAME
        self.linked = ""  # the game that a link asked for
        self.is_rejoining = False  # a guest has left the game's screen to pair again
        self.wants_another = False  # the host has followed a link to a game, in the midst of one
        self.broken: int | None = None  # a match whose states make no sense
        self._server_problem = ""
        self._unwanted: Member | None = None
        self._is_due = False
        self._statuses: dict[str, str] = {}

    async def resume(self) -> None:
        """Take up the table that this device was hosting, if any."""
        session = self.session
        saved = None if session.guest or self.pairing.wire else self.app.store.read(HOSTED)
        if saved and saved["members"]:
            party, supply = session.new_party(), Supply(browser.fresh_seed)
            try:
                kind = saved["match"] and (await live_screen(saved["game"])).game_type
                party.resume(saved, lambda data: kind.restore(data, supply))
            except (ValueError, TypeError, LookupError, AttributeError):
                party.resume(dict(saved, match=None), lambda data: data)
                session.problem = "The saved game could not be opened. The table is still here."
            self.route = party.game if page_at(party.game) in GAMES else self.route
            session.host(party)

    @property
    def games(self) -> list[Page]:
        """Those that the host chooses from."""
        shown = offered(self.app.store, GAMES)
        return [page for page in GAMES if page in shown or page.route == self.linked]

    @property
    def play(self) -> dict[str, Any] | None:
        """The game that belongs on the screen, or None for the lounge."""
        state = self.session.state
        play = state and state["play"]
        busy = self.pairing.wire or self.is_rejoining
        return None if busy or not play or play["match"] == self.broken else play

    # The screen that is open.

    def attach(self, follow: Callable[[], object]) -> None:
        def catch_up() -> None:
            self._is_due = False
            self.pairing.settle()
            self.is_rejoining = self.is_rejoining and self.session.is_cut_off
            self.transfer.follow()
            self._announce()
            follow()

        def soon() -> None:
            if not self._is_due:
                self._is_due = True
                self.app.after(0, catch_up)

        self._is_due = False
        self.session.watch(soon)
        self.session.changed()
        keep_awake(bool(self.session.guest))

    def detach(self) -> None:
        self.session.watch(None)
        self.pairing.is_scanning = False
        if route_of(browser.window.location.hash) != "together":
            self.do_cancel("")  # a party goes on, but an open invitation does not
            self.linked = ""
        keep_awake(False)

    def refresh(self) -> None:
        """The page is in view again, or another tab has saved something."""
        keep_awake(bool(self.session.guest or self.pairing.wire))
        if self.session.party and self.app.store.changed(HOSTED):
            self.pairing.stop()
            self.session.drop()
            self.reopen()

    def reopen(self) -> None:
        browser.replace_address(HOME)
        self.app.go(HOME)

    def _announce(self) -> None:
        now = {one["name"]: people.status_of(one) for one in people.people_of(self.session)}
        is_renamed = len(now) == len(self._statuses) and sorted(now) != sorted(self._statuses)
        for name, status in now.items():
            if self._statuses and not is_renamed and self._statuses.get(name) != status:
                self.app.announce(f"{name}: {status.lower()}.")
        self._statuses = now

    # Pairing.

    def _guest_at(self, place: str) -> Member | None:
        guests = self.session.party.members[1:] if self.session.party and place else []
        return guests[int(place) - 1] if guests and int(place) <= len(guests) else None

    def do_invite(self, place: str) -> None:
        member, party = self._guest_at(place), self.session.party
        self.app.close_sheet()
        if party and len(party.present) == MOST_PEOPLE:
            return
        if party or not (self.app.store.read(JOINED) or self.app.store.read(HOSTED)):
            self._invite(member.token if member else "")
        else:
            self.session.leave()
            self.app.spawn(self._host_again())

    async def _host_again(self) -> None:
        await self.resume()
        self._invite("")

    def _invite(self, meant_for: str) -> None:
        self.pairing.invite(meant_for)
        self._carry_on()

    def do_code(self, text: str) -> None:
        self.pairing.take(text)
        self._carry_on()

    def do_rejoin(self, _: str) -> None:
        self.app.close_sheet()
        self.is_rejoining = True
        self.session.changed()

    def do_cancel(self, _: str) -> None:
        session = self.session
        self.pairing.stop()
        self.is_rejoining, session.problem = False, ""
        if session.party and len(session.party.members) == 1:
            session.drop()
        self._carry_on()

    def _carry_on(self) -> None:
        keep_awake(bool(self.session.guest or self.pairing.wire))
        self.session.changed()

    # Far apart.

    def sheet_far(self, _: str) -> Sheet:
        address, user, password = self.session.choices["server"]
        if self.session.is_far:
            on = h("p", "This device uses ", h("b", address), " until the page is closed.")
            return "Far apart", [h("p", words.WARNING), on, button("Turn it off", "party far off")]
        places = [one for one, _ in PUBLIC]
        chosen = places.index(address) if address in places else len(places)
        names = list(enumerate([name for _, name in PUBLIC] + ["My own"]))
        own = chosen == len(places) and [
            _field("Address", 0, address, placeholder="turn:example.org:3478", inputmode="url"),
            _field("User, for TURN", 1, user),
            _field("Password, for TURN", 2, password, type="password"),
        ]
        return "Far apart", [
            h("p", words.WARNING),
            choice("Whose server", "party public", names, chosen),
            own,
            self._server_problem and h("p.bad", self._server_problem, role="alert"),
            button("Turn it on", "party far on", "primary"),
        ]

    def do_public(self, place: str) -> None:
        address = ([address for address, _ in PUBLIC] + [""])[int(place)]
        self._server_problem = ""
        self.session.choose("server", [address, "", ""])

    def do_server(self, typed: str) -> None:
        place, _, text = typed.partition(" ")
        server = list(self.session.choices["server"])
        server[int(place)] = text[:190]
        self.session.choose("server", server)

    def do_far(self, word: str) -> None:
        try:
            if word == "on":
                self.session.choose("server", read_server(*self.session.choices["server"]))
        except ValueError as error:
            self._server_problem = str(error)
            return
        self.session.is_far, self._server_problem = word == "on", ""
        self.app.close_sheet()
        self.pairing.again()

    # The people.

    def do_name(self, name: str) -> None:
        self.session.choose("name", name[:80])

    def sheet_people(self, _: str) -> Sheet:
        return "At this table", people.listing(self.session)

    def do_bot(self, place: str) -> None:
        if self.session.party and (member := self._guest_at(place)):
            self.session.party.hand_over(member)

    def do_ask_remove(self, place: str) -> None:
        """Places and names can change while the host thinks, so the guest is noted now."""
        self._unwanted = self._guest_at(place)
        self.app.open_sheet(self._removal)

    def _removal(self) -> Sheet:
        member, party = self._unwanted, self.session.party
        if not (member and party and member in party.members and not member.left):
            return "Nobody to remove", h("p", "They have left the table.")
        warning = "A bot plays out any game of theirs. To come back, they need a new invitation."
        return f"Take {member.name} off the table?", confirm(warning, "Remove", "party remove")

    def do_remove(self, _: str) -> None:
        self.app.close_sheet()
        member, party, self._unwanted = self._unwanted, self.session.party, None
        if member and party and member in party.members:
            party.remove(member)

    def sheet_end(self, _: str) -> Sheet:
        warning = "This game ends for everyone, and you all stay at the table."
        return "Choose another game?", confirm(warning, "End this game", "party end")

    def do_end(self, _: str) -> None:
        self.app.close_sheet()
        if self.session.party:
            self.session.party.end()

    def sheet_leave(self, _: str) -> Sheet:
        if self.session.party:
            return "Close the table?", confirm("It ends for everyone.", "Close it", "party leave")
        state, warning = self.session.state, "To come back, you need a new invitation."
        if state and state["play"] and not state["people"][state["you"]]["score"]:
            warning = "A bot plays out your game. " + warning
        return "Leave the table?", confirm(warning, "Leave", "party leave")

    def do_leave(self, _: str) -> None:
        self.app.close_sheet()
        self.session.leave()
        self.do_cancel("")

    # Saves.

    def do_send(self, place: str) -> None:
        member, guest = self._guest_at(place), self.session.guest
        line = member.line if member else None if self.session.party else guest and guest.line
        self.app.close_sheet()
        if line:
            self.app.spawn(self.transfer.offer(line))


class PartyScreen(Screen):
    """The lounge, or the party above a game."""

    controls: PartyControls

    def do_party(self, command: str) -> None:
        if not obey(self.controls, command):
            obey(self.controls.transfer, command)

    def pause(self, paused: bool) -> None:
        self.controls.session.tell_if_looking()

    def refresh(self) -> None:
        self.controls.refresh()

    def close(self) -> None:
        self.controls.detach()


def _field(label: str, place: int, value: str, **attrs: Any) -> Any:
    attrs.update(autocomplete="off", autocapitalize="off", spellcheck="false", maxlength=200)
    return h(
        "label.field", label, h("input", value=value, data_input=f"party server {place}", **attrs)
    )
