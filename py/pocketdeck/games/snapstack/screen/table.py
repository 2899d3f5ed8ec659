"""The screen for the table game on one device: against bots, and pass-and-play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser import document
from pocketdeck.games.snapstack.cards import listed
from pocketdeck.games.snapstack.options import PERSON, Setup
from pocketdeck.games.snapstack.screen.board import control
from pocketdeck.games.snapstack.screen.seated import MatchScreen, prompt
from pocketdeck.games.snapstack.table import OnePhone
from pocketdeck.games.snapstack.table_slots import TABLE
from pocketdeck.play.links import address, query_of
from pocketdeck.ui.dom import h
from pocketdeck.ui.widgets import button, icon

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.games.snapstack.view import SnapView
    from pocketdeck.play.game import Event
    from pocketdeck.play.supply import Supply
    from pocketdeck.ui.dom import Node


class OnePhoneScreen(MatchScreen):
    game: OnePhone
    game_type = OnePhone
    slot = TABLE
    mode = "table"
    link_params = ("seed", "first") + Setup.param_names()
    _revealed: int | None = None  # never saved, so a reload hides the hand again

    def practice_game(self, supply: Supply, params: dict[str, str]) -> OnePhone:
        players = ",".join(Setup().choose_all(params).players(1))
        rest = [pair for pair in params.items() if pair[0] not in ("seed", "seats")]
        game = OnePhone(supply)
        game.play("start " + query_of([("seats", players)] + rest))
        return game

    @property
    def own_seat(self) -> int | None:
        people = self.game.match.people if self.game.match else []
        return people[0] if len(people) == 1 else None

    @property
    def shown_seat(self) -> int | None:
        own = self.own_seat
        return self._revealed if own is None else own

    def view(self) -> Any:
        # Not in `pause`, which is not told when the page is hidden under an open sheet.
        if self._revealed is not None and document.hidden:
            self.resumed()
        return super().view()

    def news(self, seen: SnapView) -> Node:
        if seen.seat is not None or seen.winner is not None:
            return super().news(seen)
        waits = seen.players[seen.turn] == PERSON
        reveal = waits and button("Show my hand", "reveal", "onward")
        return h("div.ask", reveal, waits and h("p", "No peeking, everyone else."))

    def held(self, seen: SnapView) -> Node:
        if seen.seat is not None or seen.winner is not None:
            return super().held(seen)
        name = h("bdi", seen.names[seen.turn])
        words = ["Pass to ", name] if seen.players[seen.turn] == PERSON else [name, " is playing…"]
        return h("div.curtain", h("h2", words), self.log(seen))

    def log_lines(self, seen: SnapView) -> list[str]:
        lines = super().log_lines(seen)
        if self.own_seat is None and seen.newest():  # the curtain fell before they could be seen
            lines.append(f"New in your hand: {listed(seen.newest())}.")
        return lines

    def controls(self, seen: SnapView) -> list[Any]:
        if seen.winner is not None:
            return [self._share()]
        undo = button(icon("undo"), "undo", "square", aria_label="Undo the reset")
        reset = control("Reset", "reset", "quiet small reset", True)
        return [reset, super().controls(seen), bool(self.game.earlier) and undo]

    def _share(self) -> Node:
        match = self.game.match
        assert match
        params: list[tuple[str, object]] = [("seed", match.round.seed), ("seats", len(match.names))]
        if match.bot_level:
            params.append(("bots", match.bot_level))
        params += [("first", match.round.first + 1)] + [(rule, 1) for rule in match.round.rules]
        link = address("snapstack", params)
        return button([icon("share"), "Share this deal"], "share " + link, "quiet")

    def do_reveal(self, _: str) -> None:
        self._revealed = self.seat
        self.look([])
        self.referee.ask()
        if self.seen and self.seen.moves:
            self.app.announce(f"You hold {listed(self.seen.hand)}. {prompt(self.seen)}")

    def resumed(self) -> None:
        was_shown, self._revealed = self._revealed is not None, None
        super().resumed()
        if was_shown:
            self.app.announce("The hand is hidden.")  # the live region may still list it
            self._announce_pass()

    def show(self, events: list[Event]) -> None:
        kind = events[0].kind if events else ""  # keeping a drawn card tells nothing
        if self.game.turn != self._revealed or kind in ("dealt", "undone"):
            self._revealed = None
        super().show(events)
        if kind == "dealt" and self.game.earlier:
            self.app.toast("Undo brings the last table back.")
        self._announce_pass()

    def _announce_pass(self) -> None:
        seen = self.seen
        if seen and seen.seat is None and seen.winner is None and self.seat is not None:
            self.app.announce(f"Pass to {seen.names[seen.turn]}.")


SCREEN = OnePhoneScreen
