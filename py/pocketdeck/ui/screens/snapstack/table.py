"""The screen for the table game on one device: against bots, and pass-and-play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.links import query_of, whole_param
from pocketdeck.games.snapstack.cards import listed
from pocketdeck.games.snapstack.options import BOT_LEVELS, HOUSE_RULES, PERSON
from pocketdeck.games.snapstack.round import MOST_SEATS
from pocketdeck.games.snapstack.table import Table
from pocketdeck.games.snapstack.view import View
from pocketdeck.saves.slot import game_slot
from pocketdeck.ui.dom import h
from pocketdeck.ui.screens.snapstack.seated import Seated
from pocketdeck.ui.widgets import button, icon, plural

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.games.game import Event
    from pocketdeck.games.snapstack.match import Match
    from pocketdeck.games.supply import Supply


def describe(game: Table) -> str:
    return plural(sum([book["played"] for book in game.records.values()]), "round") + " played"


class TableScreen(Seated):
    game: Table
    game_type = Table
    slot = game_slot("snapstack:table", "SnapStack’s table game", Table, describe)
    link_params = ("seed", "seats", "bots", "first", "target") + HOUSE_RULES
    title = "Table"
    bot_delay = 1100
    _revealed: int | None = None  # never saved, so a reload hides the hand again

    def practice_game(self, supply: Supply, params: dict[str, str]) -> Table:
        level = params.get("bots", "medium")
        if level not in BOT_LEVELS:
            raise ValueError(f"bots must be easy, medium or hard, not “{level[:20]}”.")
        seats = [PERSON] + [level] * (whole_param(params, "seats", 2, 2, MOST_SEATS) - 1)
        setup = [
            (name, params[name]) for name in ("first", "target") + HOUSE_RULES if name in params
        ]
        game = Table(supply)
        game.play("start " + query_of([("seats", ",".join(seats))] + setup))
        return game

    @property
    def match(self) -> Match | None:
        return self.game.match

    def own_seat(self, match: Match) -> int | None:
        return match.people[0] if len(match.people) == 1 else None

    def shown_seat(self, match: Match) -> int | None:
        return self.own_seat(match) if len(match.people) == 1 else self._revealed

    def centre(self, match: Match, seen: View) -> Any:
        if seen.seat is not None or seen.winner is not None:
            return super().centre(match, seen)
        name = h("bdi", match.names[seen.turn])
        if seen.turn not in match.people:
            return h("div.curtain", h("h2", name, " is playing…"))
        reveal = button("Show my hand", "reveal", "primary", data_focus=True)
        return h("div.curtain", h("h2", "Pass to ", name), reveal)

    def log_lines(self, match: Match, seen: View) -> list[str]:
        lines = super().log_lines(match, seen)
        if len(match.people) > 1 and seen.newest():  # the curtain fell before they could be seen
            lines.append(f"New in your hand: {listed(seen.newest())}.")
        return lines

    def controls(self, match: Match, seen: View) -> list[Any]:
        if seen.winner is None:
            return [
                self.move_button(icon("undo"), "undo", "square", aria_label="Undo the reset"),
                self.draw_button(seen),
                self.move_button("Reset", "reset"),
                self.call_button(seen),
            ]
        label = "New match" if match.is_over else "Next round"
        params: list[tuple[str, object]] = [("seats", len(match.names))]
        if match.bot_level:
            params.append(("bots", match.bot_level))
        params += [("first", match.round.first + 1)] + [(rule, 1) for rule in seen.rules]
        return [
            self.move_button(label, "deal", "primary"),
            self.share_button(match.round.seed, params),
        ]

    def do_reveal(self, _: str) -> None:
        match = self.match
        if match and match.round.turn in match.people:
            self._revealed = match.round.turn
            seen = View(match.round, self._revealed)
            self.app.announce(f"You hold {listed(seen.hand)}.")
            self.app.announce(self.prompt(seen))

    def resumed(self) -> None:
        super().resumed()
        self._revealed = None

    def show(self, events: list[Event]) -> None:
        match = self.match
        if match is None:
            return
        round, kind = match.round, events[0][0] if events else ""
        if round.turn != self._revealed or kind in ("dealt", "unreset"):
            self._revealed = None
        super().show(events)
        if kind == "dealt" and self.game.before_reset:
            self.app.toast("Undo brings the last round back.")
        if self.shown_seat(match) is None and round.winner is None and round.turn in match.people:
            self.app.announce(f"Pass to {match.names[round.turn]}.")


SCREEN = TableScreen
