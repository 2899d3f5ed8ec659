"""Counting systems side by side, and the indexes of one, as a list or as a chart to print."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.playbook import choose_playbook, chosen_playbook
from pocketdeck.blackjack.lab.screen.bench import rules_in_short
from pocketdeck.blackjack.lab.screen.counting import CountingBench
from pocketdeck.blackjack.screen.index_views import index_chart, index_list
from pocketdeck.blackjack.screen.indexes import effects_for, indexes_for
from pocketdeck.blackjack.strategy.chart import card_sign
from pocketdeck.blackjack.strategy.effects import CUT, SPREAD
from pocketdeck.blackjack.strategy.question import Mistyped
from pocketdeck.blackjack.strategy.systems import SYSTEMS, read_system, signed
from pocketdeck.blackjack.strategy.wording import percent
from pocketdeck.play.words import plural
from pocketdeck.ui.dom import h, region
from pocketdeck.ui.widgets import button, choice, figures

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.lab.screen.bench import BenchOwner
    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.blackjack.strategy.effects import Effects
    from pocketdeck.blackjack.strategy.indexes import Indexes
    from pocketdeck.blackjack.strategy.systems import System
    from pocketdeck.ui.dom import Node

SHOWS = (("list", "List"), ("chart", "Chart"))


class IndexBench(CountingBench):
    name = "indexes"
    fields = ("tags",)

    def __init__(self, lab: BenchOwner) -> None:
        super().__init__(lab)
        self._show = self.linked.get("show", "list")
        if self._show not in dict(SHOWS):
            raise ValueError(f"show must be list or chart, not “{self._show[:20]}”.")
        self._effects: Effects | None = None
        self._indexes: Indexes | None = None
        self._wanted: Any = None
        self._has_own = False  # from then on, the box for them opens with the tab
        if self.playbook.system not in SYSTEMS:
            self.typed["tags"] = " ".join(map(str, self.playbook.system.tags))

    def params(self) -> list[tuple[str, str]]:
        own = [("system", self.playbook.system.name), ("indexes", str(self.playbook.indexes))]
        return own + ([] if self._show == "list" else [("show", self._show)])

    def do_show(self, show: str) -> None:
        self._show = show

    def do_type(self, argument: str) -> None:
        text = self.typed["tags"] = argument.split(" ", 1)[1]
        self.problem = None
        try:
            if text.strip():
                self.do_system(read_system(text).name)
        except ValueError as error:
            self.complain(Mistyped("tags", str(error)))

    def do_keep(self, _: str) -> None:
        saved, system = chosen_playbook(self.app.store), self.playbook.system
        saved.counts, saved.system, saved.indexes = True, system, self.playbook.indexes
        choose_playbook(self.app.store, saved)
        self.app.toast(f"The table and the drills now go by {system.title}.")

    def refresh(self) -> None:
        rules, system = self.rules, self.playbook.system
        self._has_own = self._has_own or system not in SYSTEMS
        if self._wanted != (rules, system.name):
            self._wanted, self._indexes = (rules, system.name), None
            if self._effects and self._effects.rules != rules:
                self._effects = None
            self.job.start(lambda: self._load(rules, system))

    async def _load(self, rules: HouseRules, system: System) -> None:
        self._effects = await effects_for(rules, self.job)
        self._indexes = await indexes_for(rules, system, self.job)
        self.say(f"{system.title}: {plural(len(self._indexes.plays), 'play')}.")

    def markup(self) -> Any:
        system, used = self.playbook.system, self.playbook.indexes
        tags = self.entry("tags", maxlength=80, placeholder="-1 1 1 1 1 1 0 0 0 -1")
        systems = h(
            "section.panel.paper.unprinted",
            _systems(self._effects, system),
            _tags(system),
            h(
                "details",
                h("summary", "Or your own tags"),
                h("label.field", "Ten tags, from the ace to the tens", tags),
                open=self._has_own,
            ),
            self.complaint("tags"),
            button("Count this way at the table", "keep"),
        )
        tools = h(
            "div.tools-row.unprinted",
            self.used_menu(),
            choice("Shown as", "show", SHOWS, self._show),
            button("Print", "print", disabled=self._indexes is None),
        )
        shown = self._indexes and _plays(self._indexes, self.rules, system, used, self._show)
        return h(
            "div.two", systems, h("section.panel.paper.answer", tools, self.job.markup(), shown)
        )


@region
def _systems(effects: Effects | None, chosen: System) -> Node:
    rows = []
    for system in SYSTEMS + (() if chosen in SYSTEMS else (chosen,)):
        correlation = effects.correlation(system) if effects else 0
        rows.append(
            h(
                "button",
                h("span", system.title),
                h("i.meter", style=f"--share:{max(0, correlation):.3f}"),
                h("span", f"{correlation:.3f}" if effects else "–"),
                type="button",
                aria_pressed="true" if system is chosen else "false",
                data_do="system " + system.name,
            )
        )
    note = h("small", "Betting correlation: how well it spots a good shoe, out of 1.")
    return h("fieldset.systems", h("legend", "System", note), rows)


@region
def _tags(system: System) -> Node:
    tags = [
        h(
            "div",
            h("dt", card_sign(points)),
            h("dd", signed(tag).replace("0.5", "½").replace(".5", "½")),
            classes="up" * (tag > 0) or "down" * (tag < 0),
        )
        for points, tag in enumerate(system.tags, 1)
    ]
    return h("dl.tags", tags)


@region
def _plays(every: Indexes, rules: HouseRules, system: System, used: int, show: str) -> Node:
    indexes = every.best(used)
    worth = sum([play.worth for play in indexes.plays])
    whole = sum([play.worth for play in every.plays])
    start = signed(system.start(rules.decks))
    unbalanced = f"These are running counts. Start from {start} after each shuffle."
    return h(
        "div.stack.printed",
        h("h2", system.title + " indexes", h("small", rules_in_short(rules))),
        figures(
            [
                ("Insure from", "never" if every.insurance is None else signed(every.insurance)),
                ("Bets gained in 100 rounds", f"{worth:.2f}"),
                (f"Of the gain of all {len(every.plays)}", percent(worth / (whole or 1))),
            ]
        ),
        (index_list if show == "list" else index_chart)(indexes) if used else None,
        h(
            "p.soft",
            system.rounding_words if system.is_balanced else unbalanced,
            f" Worth is in smallest bets for 100 rounds, with bets of 1 to {SPREAD} and {CUT}% of "
            + "the shoe dealt. An index that is off by one costs next to nothing.",
        ),
    )


PART = IndexBench
