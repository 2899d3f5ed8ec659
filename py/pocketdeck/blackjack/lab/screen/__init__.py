"""The lab's tabs, its rules, and the address that holds its question."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.blackjack.casino.chosen import chosen_casino
from pocketdeck.blackjack.lab.screen.bench import LabSettings, rules_button
from pocketdeck.blackjack.lab.screen.calculator import Calculator
from pocketdeck.blackjack.rules.house import RULE_NAMES, HouseRules
from pocketdeck.play.links import address
from pocketdeck.ui.dom import h, region
from pocketdeck.ui.screen import Screen, obey
from pocketdeck.ui.widgets import button, choice, icon

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.lab.screen.bench import Bench
    from pocketdeck.blackjack.lab.screen.editor import Editor
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.parts import Part
    from pocketdeck.ui.shell import Shell

STYLES = ("blackjack/lab",)
TABS = (
    ("hand", "Hand"),
    ("charts", "Charts"),
    ("indexes", "Indexes"),
    ("planner", "Planner"),
    ("simulator", "Simulator"),
)


class Lab(Screen):
    # fmt: off
    link_params = Calculator.fields + (
        "tab", "versus", "system", "indexes", "show", "bets", "cut", "bankroll", "pace", "hours",
        "rounds", "players", "spread", "seed",
    ) + RULE_NAMES
    # fmt: on

    def __init__(self, app: Shell, params: dict[str, str]) -> None:
        super().__init__(app, params)
        # A link means the same to everyone. A bare tab opens the player's own table and count.
        is_own = not [name for name in params if name != "tab"]
        rules = chosen_casino(app.store).rules if is_own else HouseRules.from_params(params)
        self.settings = LabSettings(rules, params, is_own)
        if self.settings.tab not in dict(TABS):
            names = ", ".join([name for name, _ in TABS])
            raise ValueError(f"tab must be one of {names}, not “{self.settings.tab[:20]}”.")
        self._calculator = Calculator(self)  # the one bench that comes with the page
        self.bench: Bench = self._calculator
        self._benches: dict[str, Part[Bench]] = {
            "charts": self.part("charts", "pocketdeck.blackjack.lab.screen.charts"),
            "indexes": self.part("indexes", "pocketdeck.blackjack.lab.screen.indexes"),
            "planner": self.part("planner", "pocketdeck.blackjack.lab.screen.planner"),
            "simulator": self.part("simulator", "pocketdeck.blackjack.lab.screen.simulator"),
        }
        self._editor: Part[Editor] = self.part("edit", "pocketdeck.blackjack.lab.screen.editor")
        self._wanted = self.settings.tab
        self._noted = ""

    async def prepare(self) -> None:
        part = self._benches.get(self._wanted)
        self._show(await part.load() if part else self._calculator)
        self._noted = self._address()

    def do_tab(self, name: str) -> None:
        self._wanted = name
        if name in self._benches:
            self._benches[name].use(self._show)
        else:
            self._show(self._calculator)

    def _show(self, bench: Bench) -> None:
        if bench.name == self._wanted:  # or another tab was tapped while this one loaded
            self.bench = bench
            bench.refresh()

    def act(self, command: str) -> None:
        if not obey(self.bench, command):
            raise NotImplementedError(command)

    def pause(self, paused: bool) -> None:
        if self._editor.loaded and not self.app.sheet_is_open:
            self._editor.loaded.closed()

    def markup(self) -> Any:
        bench, here = self.bench, self._address()
        # An open sheet has a step of its own in the history, which is about to be dropped.
        if self._noted not in ("", here) and not self.app.sheet_is_open:
            self._noted = here
            browser.replace_address(here)
        rules = rules_button(self.settings.rules, "edit rules")
        share = button(icon("share"), "share " + here, "icon", aria_label="Share this")
        return h(
            "div.page.lab",
            h(
                "div.lab-top",
                _tabs(bench.name),
                rules,
                share,
            ),
            h("div.bench", bench.markup(), key=bench.name),
        )

    def _address(self) -> str:
        bench = self.bench
        tab, rules = [("tab", bench.name)] * (bench.name != "hand"), self.settings.rules
        # With no other parameter, the address would mean the reader's own rules.
        asked = bench.params() + rules.params() or [("decks", str(rules.decks))]
        return address("lab", tab + asked)

    def rules(self) -> Any:
        return self._editor.sheet(lambda editor: editor.manual())


@region
def _tabs(chosen: str) -> Node:
    return choice("Tool", "tab", TABS, chosen)


SCREEN = Lab
