"""A game's own screen at a shared table: the same, with the party around it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser import root
from pocketdeck.together.guest import Remote
from pocketdeck.together.screen import people, words
from pocketdeck.together.screen.controls import live_screen
from pocketdeck.ui.dom import h
from pocketdeck.ui.screen import obey
from pocketdeck.ui.widgets import button

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.together.screen.controls import PartyControls

NONSENSE = "The host sent a game that makes no sense. Ask them to choose a game again."


async def playing(controls: PartyControls) -> Any:
    """None if the game has gone while its screen was loading."""
    session = controls.session
    route = session.state["game"] if session.state else ""
    own: Any = await live_screen(route, True)

    class Playing(own):  # type: ignore[misc]
        async def prepare(self) -> None:
            await super().prepare()
            root.setAttribute("data-route", route)  # for the game's colour
            controls.attach(self.follow_party)

        def follow_party(self) -> None:
            states, session.states = session.states, []
            if not controls.play or controls.play["match"] != remote.match:
                controls.reopen()
                return
            if session.problem:  # which only the lounge has a place for
                self.app.toast(session.problem)
                session.problem = ""
            if controls.wants_another:
                controls.wants_another = False
                self.app.open_sheet(lambda: controls.sheet_end(""))
            # The latest too, as it may have come while the screen was being prepared.
            for state in states + [{"play": controls.play, "refusal": ""}]:
                if state["play"] and state["play"]["match"] == remote.match:
                    self.follow_state(state)

        def follow_state(self, state: dict[str, Any]) -> None:
            try:
                events = remote.follow(state["play"])
            except ValueError:
                controls.broken, session.problem = remote.match, NONSENSE
                session.changed()
                return
            if events is not None:
                self.arrived(events)
            if state["refusal"]:
                self.app.toast(state["refusal"])

        def view(self) -> Any:
            if not session.state:
                return super().view()
            everyone = people.people_of(session)
            return [
                people.strip(everyone),
                controls.transfer.view() or people.absence(session) or _finish(controls, everyone),
                super().view(),
            ]

        def rules(self) -> Any:
            return [self.game.progress is not None and h("p", words.RACE), super().rules()]

        def options(self) -> Any:
            return people.listing(session)

        def do_party(self, command: str) -> None:
            obey(controls, command)

        def pause(self, paused: bool) -> None:
            super().pause(paused)
            session.tell_if_looking()

        def refresh(self) -> None:
            controls.refresh()

        def close(self) -> None:
            super().close()
            controls.detach()

    if not (controls.play and session.guest and session.state and session.state["game"] == route):
        return None
    remote = Remote(session.guest, own.game_type, controls.play)
    return Playing(controls.app, {}, remote)


def _finish(controls: PartyControls, everyone: list[dict[str, Any]]) -> Any:
    """Of a race."""
    finished = [one for one in everyone if one["place"]]
    you = controls.session.state and everyone[controls.session.state["you"]]
    said = [
        [
            "You are" if one is you else [h("bdi", one["name"]), " is"],
            f" {words.PLACES[one['place']]}. ",
        ]
        for one in sorted(finished, key=lambda one: one["place"])
    ]
    onward = controls.session.party and button("Next game", "party sheet end", "small")
    return said and people.notice(said, onward)
