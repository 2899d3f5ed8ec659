"""Hands the mistakes made at the table to the trainer, which brings them up again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.screen.odds import Odds
from pocketdeck.blackjack.table.history import PlayedHand
from pocketdeck.blackjack.table.review import GradedHand, drills
from pocketdeck.blackjack.table.screen.aid import Aid
from pocketdeck.blackjack.trainer.book import add_to_my_mistakes

if TYPE_CHECKING:
    from pocketdeck.blackjack.table.review import Mistake
    from pocketdeck.blackjack.table.screen import OwnTable


class MistakeFiler(Aid):
    """It has the chart at hand beforehand, so that it can write while the player is leaving."""

    def __init__(self, screen: OwnTable) -> None:
        super().__init__(screen)
        self._odds = Odds(self.app, "mistakes")

    def follow(self) -> None:
        self._odds.need(self.screen.game.rules)

    def _mistakes_in(self, lines: list[str]) -> list[Mistake]:
        tables, counter, mistakes = self._odds.tables, self.screen.counter.loaded, []
        for line in lines:
            try:
                played = PlayedHand(line)
            except ValueError:  # it took more cards than its shoe had
                continue
            indexes = counter.indexes if counter and played.method == str(counter.method) else None
            if tables and tables.rules == played.rules and (indexes or not played.method):
                mistakes += GradedHand(played, tables, None, indexes).mistakes
        return mistakes

    def write(self, lines: list[str]) -> bool:
        """Says whether it could. A move that the prices might yet clear is left to the review."""
        sure = [one for one in self._mistakes_in(lines) if one.advice.is_sure]
        if hands := drills(sure):
            add_to_my_mistakes(self.app.store, hands)
        return self._odds.tables is not None


PART = MistakeFiler
