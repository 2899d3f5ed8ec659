"""Obeys the commands about people: who is let in, who plays, and who goes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.together.screen import people
from pocketdeck.ui.dom import h
from pocketdeck.ui.widgets import button, confirm

if TYPE_CHECKING:
    from pocketdeck.together.member import Member
    from pocketdeck.together.screen.session import Session
    from pocketdeck.ui.shell import Sheet


class Seating:
    """Places and names can change while the host thinks, so a sheet notes whom it is about."""

    def __init__(self, session: Session) -> None:
        self._session, self.app = session, session.app
        self._unwanted: Member | None = None
        self._pair: list[Member | None] = [None, None]  # a watcher, and whose seat they are to get
        self._caller = ""  # their token
        self._absent: list[Member] = []

    def do_name(self, name: str) -> None:
        self._session.choose("name", name[:80])

    def sheet_people(self, _: str) -> Sheet:
        return "At this table", people.listing(self._session)

    def do_sit_out(self, wish: str) -> None:
        guest, (place, word) = self._session.guest, wish.split(" ")
        self.app.close_sheet()
        if guest and guest.line:
            guest.line.send("sit_out", [int(place), word == "on"])

    def do_bot(self, place: str) -> None:
        if self._session.party and (member := self._session.guest_at(place)):
            self._session.party.hand_over(member)

    def do_ask_move(self, places: str) -> None:
        self._pair = [self._session.guest_at(place) for place in places.split(" ")]
        watcher, member = self._pair
        if watcher and member:
            warning = f"{watcher.name} will see {member.name}’s cards, and play on in that seat."
            sheet = "Give the seat away?", confirm(warning, "Give it", "party move")
            self.app.open_sheet(lambda: sheet)

    def do_move(self, _: str) -> None:
        self.app.close_sheet()
        party, (watcher, member) = self._session.party, self._pair
        if party and watcher and member and watcher in party.members:
            party.move_over(watcher, member)

    # Someone at the door.

    def do_ask_caller(self, _: str) -> None:
        party = self._session.party
        if party and party.door.callers:
            self._caller, self._absent = party.door.callers[0].token, party.door.absent
            self.app.open_sheet(self._question)

    def _question(self) -> Sheet:
        party = self._session.party
        waiting = [one for one in party.door.callers if one.token == self._caller] if party else []
        if not (party and waiting):
            return "Nobody is waiting", h("p", "They have sat down, or gone.")
        seats = [
            button(
                h("span", "Give them ", h("bdi", one.name), "’s seat"),
                f"party let-in {place}",
                disabled=one not in party.door.absent,
            )
            for place, one in enumerate(self._absent)
        ]
        said = "Their device is new to the table."
        if not party.door.has_room:
            said = "The table is full, so they need the seat of someone who is missing."
        elif seats:
            said += " Are they someone who is missing?"
        if any(map(party.holds_hand, self._absent)):
            said += " Whoever gets a seat sees its cards."
        return f"{waiting[0].name or 'Someone'} wants to join", [
            h("p", said),
            seats,
            party.door.has_room and button("Let them in as someone new", "party let-in"),
            button("Do not let them in", "party turn-away", "quiet"),
        ]

    def do_let_in(self, place: str) -> None:
        self.app.close_sheet()
        try:
            if party := self._session.party:
                party.door.let_in(self._caller, self._absent[int(place)] if place else None)
        except ValueError as error:
            self.app.toast(str(error))

    def do_turn_away(self, _: str) -> None:
        self.app.close_sheet()
        if self._session.party:
            self._session.party.door.turn_away(self._caller)

    # Removing someone, and ending a game.

    def do_ask_remove(self, place: str) -> None:
        self._unwanted = self._session.guest_at(place)
        self.app.open_sheet(self._removal)

    def _removal(self) -> Sheet:
        member, party = self._unwanted, self._session.party
        if not (member and party and member in party.members and not member.left):
            return "Nobody to remove", h("p", "They have left the table.")
        warning = "A bot plays out any game of theirs. " + (
            "From now on, you are asked before the link lets in anyone new."
            if party.link
            else "To come back, they need a new invitation."
        )
        return f"Take {member.name} off the table?", confirm(warning, "Remove", "party remove")

    def do_remove(self, _: str) -> None:
        self.app.close_sheet()
        member, party, self._unwanted = self._unwanted, self._session.party, None
        if member and party and member in party.members:
            party.remove(member)

    def sheet_end(self, _: str) -> Sheet:
        warning = "This game ends for everyone, and you all stay at the table."
        return "Choose another game?", confirm(warning, "End this game", "party end")

    def do_end(self, _: str) -> None:
        self.app.close_sheet()
        if self._session.party:
            self._session.party.end()
