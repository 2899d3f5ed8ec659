"""Fetches the chart by which the other players play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.screen.odds import Odds
from pocketdeck.blackjack.table.seats import Seats

if TYPE_CHECKING:
    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.table import TableScreen


class OtherPlayers:
    def __init__(self, screen: TableScreen) -> None:
        self._screen, self.app = screen, screen.app
        self._odds = Odds(self.app, "players job", self._take_chart)

    def follow(self, rules: HouseRules) -> None:
        if rules.key not in Seats.CHARTS and self._odds.need(rules):
            self._take_chart()

    def _take_chart(self) -> None:
        if tables := self._odds.tables:
            Seats.CHARTS[tables.rules.key] = tables.chart
            self._screen.pause(self.app.paused)  # which wakes a player who has waited for it

    def do_job(self, word: str) -> None:
        self._odds.command(word)

    def remark(self) -> Node | None:
        return self._odds.markup()


PART = OtherPlayers
