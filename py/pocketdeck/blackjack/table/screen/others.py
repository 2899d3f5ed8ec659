"""Fetches the chart by which the other players play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.screen.odds import Job, tables_for
from pocketdeck.blackjack.table.seats import Seats

if TYPE_CHECKING:
    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.table import TableScreen


class OtherPlayers:
    def __init__(self, screen: TableScreen) -> None:
        self._screen, self.app = screen, screen.app
        self._job = Job(self.app, "players job")
        self._rules: HouseRules | None = None

    def follow(self, rules: HouseRules) -> None:
        if rules != self._rules:
            self._rules = rules
            self._job.start(lambda: self._fetch(rules))

    async def _fetch(self, rules: HouseRules) -> None:
        Seats.CHARTS[rules.key] = (await tables_for(rules, self._job)).chart
        self._screen.pause(self.app.paused)  # which wakes a player who has waited for it

    def do_job(self, word: str) -> None:
        self._job.command(word)

    def remark(self) -> Node | None:
        return self._job.markup()


PART = OtherPlayers
