"""The table's sheets: how to play, and its settings and house rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.playbook import choose_playbook
from pocketdeck.blackjack.rules.help import payouts, rules_in_force
from pocketdeck.blackjack.rules.presets import table_name
from pocketdeck.blackjack.screen.chart import chart_view
from pocketdeck.blackjack.screen.house import edited, house_editor
from pocketdeck.blackjack.screen.odds import Job, tables_for
from pocketdeck.blackjack.screen.playbook import edit_playbook, playbook_fields
from pocketdeck.blackjack.strategy.wording import sentence
from pocketdeck.blackjack.table.screen.aid import Aid
from pocketdeck.blackjack.table.screen.counter import table_playbook
from pocketdeck.blackjack.trainer.lessons import rule_of_thumb
from pocketdeck.play.words import plural
from pocketdeck.ui.dom import Node, h
from pocketdeck.ui.options import option_fields
from pocketdeck.ui.parts import LOADING
from pocketdeck.ui.widgets import bullets, button, confirm, link, shortcuts

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.blackjack.strategy.tables import Tables
    from pocketdeck.blackjack.table.screen import OwnTable
    from pocketdeck.ui.shell import Sheet

# The rows of the chart that a newcomer gains most by. Their rules are read off the chart.
_HINTS = (
    ("hard", 17, 7), ("hard", 14, 5), ("hard", 14, 8), ("hard", 11, 6), ("hard", 10, 6),
    ("pair", 1, 6), ("pair", 8, 6), ("pair", 10, 7),
)  # fmt: skip
_KEYS = (
    ("Enter", "deal"), ("1–4", "chips"), ("Backspace", "take back"), ("C", "clear"),
    ("A", "all in"), ("L", "last bet"), ("H", "hit"), ("S", "stand"), ("D", "double"),
    ("P", "split"), ("R", "surrender"), ("I", "insure"), ("N", "no insurance"), ("T", "hint"),
    ("V", "review"), ("O", "house rules"), ("E", "the shoe"), (",", "settings"),
    ("?", "this sheet"),
)  # fmt: skip


class Info(Aid):
    def __init__(self, screen: OwnTable) -> None:
        super().__init__(screen)
        self._job = Job(self.app, "info odds")
        self._rules: HouseRules | None = None  # those that the job is about
        self._tables: Tables | None = None
        self._chart: Any = None

    def _with_tables(self, rules: HouseRules, view: Callable[[Tables], Any]) -> Any:
        if rules != self._rules:
            self._rules, self._tables, self._chart = rules, None, None
            self._job.start(lambda: self._fetch(rules))
        return view(self._tables) if self._tables else self._job.markup()

    async def _fetch(self, rules: HouseRules) -> None:
        self._tables = await tables_for(rules, self._job)

    def _edge(self, rules: HouseRules) -> Node:
        """Words of the same length keep its room, or the settings would move as it arrives."""
        room = h("p.room", _edge_words(-0.01))
        return h("div.house-edge", room, self._with_tables(rules, _edge))

    def do_odds(self, word: str) -> None:
        self._job.command(word)

    def rules(self) -> Any:
        rules = self.screen.game.rules
        return [
            h("p", "Beat the dealer’s total without going over 21. The chips are play money."),
            bullets(
                "A jack, queen or king counts 10. An ace counts 11 while that does not bust "
                "the hand, which is then “soft”, and otherwise 1.",
                "Blackjack is an ace and a ten as your first two cards. It beats any other 21.",
                [h("b", "Hit"), " takes a card, and ", h("b", "Stand"), " ends your turn."],
                [h("b", "Double"), " doubles your bet, for exactly one more card."],
                [h("b", "Split"), " makes two hands of a pair, each with its own bet."],
                [h("b", "Surrender"), ", where offered, gives up the hand and half the bet."],
                [h("b", "Insurance"), " is a side bet that the dealer’s ace makes a blackjack."],
            ),
            h("h3", "Rules in force: " + table_name(rules)),
            bullets(*rules_in_force(rules)),
            h("h3", "Payouts on a bet of 100"),
            bullets(*[[h("b", ending + ". "), sentence(pays)] for ending, pays in payouts(rules)]),
            h("h3", "Strategy"),
            self._with_tables(rules, self._strategy) or LOADING,
            shortcuts(*_KEYS),
        ]

    def _strategy(self, tables: Tables) -> Any:
        rules = [rule_of_thumb(tables.chart, cell) for cell in _HINTS]
        hints = [rule for place, rule in enumerate(rules) if rule not in rules[:place]]
        self._chart = self._chart or chart_view(tables.chart)
        return [
            bullets(*hints, "Decline insurance and even money."),
            h("details", h("summary", "The whole chart"), self._chart),
        ]

    def options(self) -> Any:
        game, aids, house = self.screen.game, self.screen.aids, self.screen.house
        book, refusal = table_playbook(self.app.store, aids), game.refusal("restart")
        return [
            button("House rules: " + table_name(house), "info house"),
            self._edge(house),
            option_fields(aids, prefix="aid "),
            playbook_fields(book, "info playbook"),
            book.counts and link("Take a check-out", "#/blackjack?checkout=3"),
            option_fields(game, "rebet", "stack"),
            game.starting_stack != game.run["start"] and h("p.soft", "From the next run."),
            button("Start a new run", "info restart", disabled=bool(refusal)),
            refusal and h("p.soft", refusal),
        ]

    def do_playbook(self, change: str) -> None:
        choose_playbook(self.app.store, table_playbook(self.app.store, self.screen.aids))
        edit_playbook(self.app.store, change)
        self.screen.refresh()

    def do_restart(self, _: str) -> None:
        game = self.screen.game
        question = (
            f"This run ends at {game.stack} chips, after {plural(game.run['hands'], 'hand')}. "
            f"You start again with {game.starting_stack}, and keep your records."
        )
        self.ask(lambda: ("Start a new run?", confirm(question, "New run", "info play restart")))

    def do_house(self, _: str) -> None:
        self.app.open_sheet(self._house)

    def _house(self) -> Sheet:
        screen = self.screen
        when = "A change brings a new shoe." + (
            "" if screen.practice else " The trainer follows it."
        )
        return "House rules", [
            screen.game.acting and h("p", h("b", "A change starts after this round.")),
            h(
                "details",
                h("summary", "Players, pace and minimum"),
                h("div.stack", option_fields(screen.game, "others", "hands", "pace", "minimum")),
            ),
            house_editor(screen.house, "info change"),
            self._edge(screen.house),
            h("p.soft", when),
        ]

    def do_change(self, change: str) -> None:
        self.screen.set_house(edited(self.screen.house, change))


def _edge(tables: Tables) -> Node:
    return h("p", _edge_words(tables.ev_chart), data_edge=repr(-tables.ev_chart))


def _edge_words(ev: float) -> Any:
    ev *= 100
    result = f"lose {-ev:.2f}" if ev < 0 else f"win {ev:.2f}"
    return [
        h("b", f"House edge {-ev:.2f}%. ".replace("-", "−")),
        f"Playing by the chart, you {result} per 100 bet in the long run.",
    ]


PART = Info
