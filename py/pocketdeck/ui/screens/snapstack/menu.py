"""The sheet that chooses among SnapStack's games. It always acts on the player's own saves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.snapstack.deals import LEVELS, RECIPES
from pocketdeck.games.snapstack.turn_links import read_link
from pocketdeck.ui import browser
from pocketdeck.ui.dom import h
from pocketdeck.ui.screens.snapstack.by_link import LinkScreen
from pocketdeck.ui.screens.snapstack.modes import HOME, MODE
from pocketdeck.ui.screens.snapstack.records import won
from pocketdeck.ui.screens.snapstack.setup import Setup
from pocketdeck.ui.screens.snapstack.solo import TITLES, SoloScreen
from pocketdeck.ui.screens.snapstack.table import TableScreen
from pocketdeck.ui.widgets import button, plural

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.ui.app import App
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.screen import Sheet

STYLES = ("snapstack-menu",)
_SCREENS = {"solo": SoloScreen, "table": TableScreen, "links": LinkScreen}


def _entry(title: Any, note: str, command: str) -> Node:
    return button([h("span", title), h("small", " " + note)], "menu " + command, "entry")


class Menu:
    """Its commands: "go MODE MOVE", "new KIND", "set ..." for the set-up form, and "start"."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._setup: Setup | None = None
        app.screen.refresh()  # or reading its save here would hide another tab's move from it
        self._solo, self._table, self._links = [
            app.store.read(screen.slot) for screen in (SoloScreen, TableScreen, LinkScreen)
        ]
        app.open_sheet(self._sheet)

    def command(self, command: str) -> None:
        verb, _, rest = command.partition(" ")
        setup = self._setup
        if verb == "go":
            mode, _, move = rest.partition(" ")
            problem = self._go(mode, move)
            if problem:
                self._app.toast(problem)
        elif verb == "new":
            saved = self._links if rest == "links" else self._table
            seat = saved.position.seat if rest == "links" and saved and saved.position else 0
            self._setup = Setup(rest, saved and saved.match, seat)
            self._app.open_sheet(self._setup.sheet)
        elif setup and verb == "set":
            setup.change(rest)
        elif setup:
            setup.problem = self._go("links" if setup.kind == "links" else "table", setup.move())
            if setup.problem:
                self._app.announce(setup.problem)

    def _go(self, mode: str, move: str) -> str:
        """Make the move in that mode's saved game, and open it. Returns a refusal, or ""."""
        app = self._app
        stays = isinstance(app.screen, _SCREENS[mode]) and not app.screen.practice
        screen: Any = app.screen if stays else _SCREENS[mode](app, {})
        if move:
            problem: str | None = screen.game.refusal(move)
            if problem:
                return problem
            screen.play(move)
        app.store.write(MODE, mode)
        if stays:
            app.close_sheet()
        else:
            app.go(HOME)
        return ""

    def _sheet(self) -> Sheet:
        return "Choose a game", h(
            "div.stack.snap-menu",
            h("h3", "Solo"),
            h("div.entries", [self._level(level) for level in LEVELS], self._daily()),
            h("h3", "Table game"),
            h(
                "div.entries",
                _entry("Against bots", "One to three of them", "new bots"),
                _entry("Pass and play", "Friends on this device", "new friends"),
                _entry("By link", "A friend far away", "new links"),
            ),
            self._unfinished(),
        )

    def _level(self, level: str) -> Node:
        note = plural(RECIPES[level].hand, "card") if level in RECIPES else "From an empty hand"
        if self._solo and self._solo.records[level]["played"]:
            note = "Won " + won(self._solo.records[level])
        return _entry(TITLES[level], note, "go solo level " + level)

    def _daily(self) -> Node:
        today, solo = browser.today(), self._solo
        done = solo and solo.daily and solo.daily.date == today and solo.daily.outcome == "win"
        note = "Cleared today" if done else "The same for everyone today"
        if solo and solo.streak_on(today):
            note += f" · {solo.streak_on(today)}-day streak"
        return _entry("Daily deal", note, "go solo daily " + today)

    def _unfinished(self) -> Any:
        entries = []
        if self._table and self._table.match:
            seats = plural(len(self._table.match.names), "seat")
            entries.append(_entry("Your table", seats, "go table"))
        for link in self._links.links if self._links else ():
            position = read_link(link)
            title = ["With ", h("bdi", position.names[1 - position.seat])]
            entries.append(
                _entry(title, f"By link, round {position.number + 1}", "go links open " + link)
            )
        return entries and [h("h3", "Carry on"), h("div.entries", entries)]
