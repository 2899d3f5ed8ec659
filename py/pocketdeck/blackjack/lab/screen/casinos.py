"""The one editor of the player's casinos."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.casino import LONGEST_NAME, MOST_OTHERS
from pocketdeck.blackjack.casino.editing import add_casino, edited, with_minimum
from pocketdeck.blackjack.casino.words import bets_in_words, indexes_in_words
from pocketdeck.blackjack.lab.screen.bench import Bench, menu, rounding_menu
from pocketdeck.blackjack.lab.screen.comparison import Comparison
from pocketdeck.blackjack.rules.presets import table_name
from pocketdeck.blackjack.screen.house import casino_list
from pocketdeck.blackjack.strategy.systems import SYSTEMS
from pocketdeck.ui.dom import h
from pocketdeck.ui.options import option_fields
from pocketdeck.ui.widgets import button, choice, confirm, link

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pocketdeck.blackjack.lab.screen.bench import BenchOwner
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.shell import Sheet

STYLES = ("blackjack/lab-casino",)
_MINIMUMS = (1, 2, 3, 5, 10, 15, 20, 25, 50, 75, 100, 200, 300, 500, 1000)
_MAXIMUMS = (50, 100, 200, 250, 300, 500, 1000, 1500, 2000, 2500, 3000, 5000, 10_000, 25_000)
_UNITS = (1, 5, 10, 25, 50, 100, 500)
_CUTS = (0, 25, 33, 50, 55, 60, 65, 67, 70, 75, 80, 83, 85, 88, 90, 92, 95)


class CasinoBench(Bench):
    name = "casino"
    is_about_casino = True

    def __init__(self, lab: BenchOwner) -> None:
        super().__init__(lab)
        self._comparison = Comparison(self)
        self.do_compare, self.do_forecast = self._comparison.choose, self._comparison.command

    def refresh(self) -> None:
        self._comparison.refresh()
        if " ".join(self.typed.get("name", "").split()) != self.casino.name:
            self.typed["name"] = self.casino.name
        self.typed.setdefault("name", "")

    def do_type(self, argument: str) -> None:
        name = self.typed["name"] = argument.partition(" ")[2][:LONGEST_NAME]
        self.change(edited(self.casino, name=name))

    def do_set(self, change: str) -> None:
        name, value = change.split(" ", 1)
        if name == "min_bet":
            self.change(with_minimum(self.casino, int(value)))
        else:
            self.change(edited(self.casino, **{name: value}))

    def sheet_new(self, _: str) -> Sheet:
        words = f"It starts as a copy of {self.casino.title}, which stays as it is."
        return "A new casino", [h("p", words), button("Add it", "new", "primary")]

    def do_new(self, _: str) -> None:
        if not self.app.sheet_is_open:
            return
        self.app.close_sheet()
        try:
            self.settings.choose(add_casino(self.settings.casinos, self.casino))
        except ValueError as error:
            self.app.toast(str(error))
        self.refresh()

    def sheet_delete(self, title: str) -> Sheet:
        words = f"This erases {title}, with its bets and indexes. Your records stay."
        return "Delete this casino?", confirm(words, "Delete it", "delete " + title)

    def do_delete(self, title: str) -> None:
        casinos, is_asked = self.settings.casinos, self.app.sheet_is_open
        self.app.close_sheet()
        if is_asked and casinos.chosen.title == title and len(casinos.all) > 1:
            del casinos.all[casinos.place]
            self.settings.choose(max(0, casinos.place - 1))
            self.refresh()
            self.app.announce(f"Deleted. You now play at {self.casino.title}.")

    def markup(self) -> Any:
        settings, casino = self.settings, self.casino
        casinos, is_own = settings.casinos, settings.is_own
        may_delete = is_own and len(casinos.all) > 1
        return h(
            "div.two.casinos",
            h(
                "section.panel.paper",
                casino_list(casinos, casino, "choose-casino"),
                is_own
                and h(
                    "div.row",
                    link("Play here", "#/blackjack", "primary small"),
                    button("New", "sheet new", "small"),
                    may_delete and button("Delete", "sheet delete " + casino.title, "small"),
                ),
                self._comparison.markup(),
            ),
            h("section.panel.paper", self._table(), self._method()),
        )

    def _table(self) -> Any:
        casino, limits = self.casino, self.casino.limits
        name = self.entry("name", maxlength=LONGEST_NAME, placeholder=table_name(casino.rules))
        maximums = [most for most in _MAXIMUMS if most >= limits.minimum]
        units = [unit for unit in _UNITS if not limits.minimum % unit]
        cuts = sorted(set(_CUTS + (casino.cut,)))
        return [
            h("h2", "The table"),
            h("label.field", "Name", name),
            button("House rules: " + table_name(casino.rules), "edit rules", "small"),
            h(
                "div.sizes",
                _amounts("Minimum", "min_bet", _MINIMUMS, limits.minimum),
                _amounts("Maximum", "max_bet", [0] + maximums, limits.maximum),
                _amounts("Smallest chip", "unit", units, limits.unit),
            ),
            h(
                "div.sizes",
                menu(
                    "Shuffled",
                    "set cut",
                    [(cut, f"After {cut}%" if cut else "Every round") for cut in cuts],
                    casino.cut,
                ),
                menu(
                    "Other players",
                    "set others",
                    [(n, str(n)) for n in range(MOST_OTHERS + 1)],
                    casino.others,
                ),
            ),
        ]

    def _method(self) -> Any:
        casino, system, method = self.casino, self.casino.system, self.casino.method
        systems = [(one.name, one.title) for one in SYSTEMS + (system,) * system.is_own]
        ways = (("0", "The chart"), ("1", "A count"))
        fields = [
            h("h2", "How I play"),
            choice("At this table I go by", "set counts", ways, str(int(casino.counts))),
            h(
                "div.sizes",
                menu(
                    "System" if casino.counts else "System to drill",
                    "set system",
                    systems,
                    system.name,
                ),
                rounding_menu("set rounding", system),
            ),
            option_fields(casino, "count", prefix="set "),
        ]
        if not casino.counts:
            return fields
        bets = bets_in_words(method.ramp) if method.ramp else "None planned, so none are graded."
        return [
            fields,
            _part("Indexes", indexes_in_words(method), "tab indexes"),
            _part("Bets", bets, "tab planner"),
            self.settings.is_own and link("Take a check-out", "#/blackjack?checkout=3", "small"),
        ]


def _amounts(label: str, name: str, usual: Sequence[int], chosen: int) -> Node:
    """A link may have chosen one that is not usual."""
    amounts = sorted(set(list(usual) + [chosen]))
    return menu(label, "set " + name, [(n, f"{n:,}" if n else "None") for n in amounts], chosen)


def _part(name: str, words: str, command: str) -> Node:
    change = button("Change", command, "small", aria_label="Change your " + name.lower())
    return h("div.part", h("p", h("b", name + ": "), words), change)


PART = CasinoBench
