"""Reads the table's, the trainer's and the counter's saves, for the school's front page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.chosen import chosen_casino
from pocketdeck.blackjack.school.elsewhere import Elsewhere
from pocketdeck.blackjack.school.maxims import maxims_of
from pocketdeck.blackjack.school.path import Progress
from pocketdeck.blackjack.school.review import due_hands
from pocketdeck.blackjack.school.saved import QUESTIONS, change_progress
from pocketdeck.blackjack.school.screen.plan import todays_work
from pocketdeck.blackjack.screen.odds import tables_for
from pocketdeck.blackjack.trainer.book import read_book
from pocketdeck.blackjack.trainer.entry import SLOT
from pocketdeck.blackjack.trainer.game import DAY
from pocketdeck.blackjack.trainer.mastery import Mastery
from pocketdeck.blackjack.trainer.situation import CELLS
from pocketdeck.ui.table import moment

if TYPE_CHECKING:
    from pocketdeck.blackjack.school.screen import School


class Today:
    def __init__(self, screen: School) -> None:
        self.screen, self.app = screen, screen.app
        self._task = 0

    def look(self) -> None:
        """An earlier look may still be waiting for other rules' chart."""
        self.app.cancel(self._task)
        self._task = self.app.spawn(self._look())

    async def _look(self) -> None:
        screen = self.screen
        self.look_elsewhere()
        self.app.draw()
        try:
            await self._strategy()
            screen.work = todays_work(screen.progress, screen.rules_left)
        except OSError:
            pass  # the path serves without its notes

    async def _strategy(self) -> None:
        screen, store = self.screen, self.app.store
        progress, trainer = screen.progress, store.read(SLOT)
        if progress.tests:
            screen.notes["ready"] = f"Latest: {progress.tests[-1][0]} of {QUESTIONS} right"
        tables = await tables_for(chosen_casino(store).rules)
        rules = maxims_of(tables, False)
        screen.rules_left = len([one for one in rules if one.key not in progress.rules])
        if progress.rules:
            screen.notes["rules"] = f"{len(rules) - screen.rules_left} of {len(rules)} learnt"
            self._mark("rules", not screen.rules_left)
        mastery = Mastery(trainer.cells if trainer else [""] * len(CELLS), tables)
        screen.due = len(due_hands(mastery, read_book(store), moment().local // DAY))

    def look_elsewhere(self) -> None:
        screen, found = self.screen, Elsewhere(self.app.store)
        screen.counting, screen.counted = found.counting, found.counted
        screen.is_counter = found.is_counter
        screen.notes.update(found.notes)
        before = screen.progress.done
        found.credit(screen.progress)
        if screen.progress.done != before:
            screen.progress = change_progress(self.app.store, found.credit)

    def _mark(self, name: str, done: bool) -> None:
        """At the front, since the player's place on the path is their latest step here."""

        def change(progress: Progress) -> None:
            progress.done = [name] * done + [other for other in progress.done if other != name]

        if done != (name in self.screen.progress.done):
            self.screen.progress = change_progress(self.app.store, change)


PART = Today
