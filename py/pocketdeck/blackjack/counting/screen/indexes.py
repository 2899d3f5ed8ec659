"""Fetches the indexes for the player's rules and system, and lists them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.counting.plays import take_up
from pocketdeck.blackjack.rules.presets import table_name
from pocketdeck.blackjack.screen.index_views import index_list
from pocketdeck.blackjack.screen.indexes import indexes_for
from pocketdeck.blackjack.screen.odds import Job
from pocketdeck.ui.dom import h, region
from pocketdeck.ui.widgets import button, link

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.counting.screen import CountScreen
    from pocketdeck.ui.shell import Sheet

_list = region(index_list)


class IndexPart:
    def __init__(self, screen: CountScreen) -> None:
        self.screen, self.app = screen, screen.app
        self.job = Job(self.app, "indexes job")
        self.do_job = self.job.command

    def do_fetch(self, how: str = "") -> None:
        """Rules of the player's own need the engine, which is downloaded only when asked for."""
        terms = self.screen.game.terms
        if self.screen.game.step != "index":  # it was left while this part loaded
            return

        async def work() -> None:
            found = await indexes_for(terms.rules, terms.system, self.job if how else None)
            if found:
                take_up(terms, found)
                self.screen.resumed()

        self.job.start(work)

    def waiting(self) -> Any:
        if self.job.running or self.job.trouble:
            return self.job.markup()
        if self.screen.game.terms.indexes:
            return h("p", "With these tags and rules, no play is worth an index.")
        why = "Indexes for your own rules are worked out once, after a download of a few MB."
        return h("p", why), button("Work them out", "indexes fetch all", "primary")

    def sheet_list(self, _: str) -> Sheet:
        terms = self.screen.game.terms
        if not terms.indexes:
            return "Your indexes", self.waiting()
        return "Your indexes", [
            h("p", f"{terms.system.title}, computed for your table: {table_name(terms.rules)}."),
            _list(terms.indexes),
            h("p.soft", "Worth is what an index gains, in smallest bets per 100 rounds."),
            link("All indexes, in the lab", "#/lab?tab=indexes"),
        ]


PART = IndexPart
