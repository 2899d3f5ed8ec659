"""A page of the school that needs all the odds for the player's house rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.chosen import chosen_casino
from pocketdeck.blackjack.casino.editing import choose_rules
from pocketdeck.blackjack.rules.presets import table_name
from pocketdeck.blackjack.school.saved import change_progress, read_progress
from pocketdeck.blackjack.school.screen.common import page
from pocketdeck.blackjack.screen.house import edited, house_editor
from pocketdeck.blackjack.screen.odds import Job, need_all_prices, tables_for
from pocketdeck.ui.dom import Node, h
from pocketdeck.ui.screen import Screen
from pocketdeck.ui.widgets import button

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.strategy.tables import Tables
    from pocketdeck.ui.shell import Sheet, Shell


class Priced(Screen):
    title = ""
    tables: Tables

    def __init__(self, app: Shell, params: dict[str, str]) -> None:
        super().__init__(app, {})
        self.progress, self.house = read_progress(app.store), chosen_casino(app.store).rules
        self.job = Job(app, "odds")
        self.do_odds = self.job.command
        self.is_priced = False

    async def prepare(self) -> None:
        self.job.start(self._fetch)

    @property
    def is_waiting(self) -> bool:
        return self.job.running

    async def _fetch(self) -> None:
        self.is_priced = False
        self.tables = await tables_for(self.house, self.job)
        await need_all_prices(self.tables)
        await self.work_out()
        self.is_priced = True

    async def work_out(self) -> None:
        """`tables` has come, or has changed."""

    def content(self) -> Any:
        raise NotImplementedError

    def markup(self) -> Any:
        return page(self.title, self.content() if self.is_priced else self.job.markup())

    def house_button(self) -> Node:
        return button("House rules: " + table_name(self.house), "sheet house", "quiet small")

    def sheet_house(self, _: str) -> Sheet:
        note = h("p.soft", "Choose those of the casino that you will visit.")
        return "House rules", [note, house_editor(self.house), button("Done", "close", "primary")]

    def do_house(self, change: str) -> None:
        self.house = edited(self.house, change)
        choose_rules(self.app.store, self.house)

    def act(self, command: str) -> None:
        """The choice of an option."""
        self.progress = change_progress(self.app.store, lambda it: it.choose(*command.split()))

    def pause(self, paused: bool) -> None:
        if not paused and not (self.is_priced and self.tables.rules == self.house):
            self.job.start(self._fetch)

    def refresh(self) -> None:
        self.progress, self.house = (
            read_progress(self.app.store),
            chosen_casino(self.app.store).rules,
        )
        self.pause(self.app.paused)
