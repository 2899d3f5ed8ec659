"""Keeps a page's `Learner` up to date, and gets the chart that it needs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.chosen import chosen_casino
from pocketdeck.blackjack.school.learner import Learner
from pocketdeck.blackjack.school.saved import read_progress
from pocketdeck.blackjack.school.syllabus import take_in
from pocketdeck.blackjack.screen.odds import Odds

if TYPE_CHECKING:
    from pocketdeck.ui.screen import Screen


class Guide:
    def __init__(self, screen: Screen) -> None:
        self.app = screen.app
        self.odds = Odds(self.app, "guide odds", self.look)
        self.do_odds = self.odds.command
        self._learner: Learner | None = None

    @property
    def learner(self) -> Learner:
        if self._learner is None:
            self.look()
        assert self._learner
        return self._learner

    def wants_chart(self) -> bool:
        return bool(read_progress(self.app.store).rules)

    def look(self) -> None:
        if self.wants_chart():
            self.odds.need(chosen_casino(self.app.store).rules)
        if self.odds.tables:
            take_in(self.odds.tables)
        self._learner = Learner(self.app.store)


PART = Guide
