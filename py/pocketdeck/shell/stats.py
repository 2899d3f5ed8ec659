"""The statistics page, to which each game adds its own figures."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.ui.dom import h
from pocketdeck.ui.entries import all_entries, prepare_entry
from pocketdeck.ui.screen import Screen
from pocketdeck.ui.widgets import figures, link

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.play.catalogue import Page
    from pocketdeck.ui.dom import Node


class Statistics(Screen):
    async def prepare(self) -> None:
        self._entries = await all_entries()
        await self._count()

    def refresh(self) -> None:
        self.app.spawn(self._count())

    async def _count(self) -> None:
        for _, entry in self._entries:
            await prepare_entry(entry, self.app)
        store, today = self.app.store, browser.today()
        games = [(page, entry.statistics(store, today)) for page, entry in self._entries]
        self._panels = [_panel(page, rows) for page, rows in games if rows]

    def markup(self) -> Any:
        return h("div.page", self._panels or _nothing_yet())


def _panel(page: Page, rows: list[tuple[str, object]]) -> Node:
    play = link(["Play", h("span.unseen", " " + page.title)], "#/" + page.route, "small")
    return h("section.panel.paper", h("div.heading", h("h2", page.title), play), figures(rows))


def _nothing_yet() -> Node:
    return h(
        "section.panel.paper",
        h("h2", "Nothing to count yet"),
        h("p", "Each game’s scores and records appear here once you have played it."),
        link("Choose a game", "#/", "primary"),
    )


SCREEN = Statistics
