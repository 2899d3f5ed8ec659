"""The bet planner. The worker plays the game once, and every change of a bet is arithmetic."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.chosen import chosen_casino
from pocketdeck.blackjack.casino.editing import choose_rules
from pocketdeck.blackjack.casino.playbook import choose_playbook, chosen_playbook
from pocketdeck.blackjack.lab.screen import outlook as shown
from pocketdeck.blackjack.lab.screen.bench import menu
from pocketdeck.blackjack.lab.screen.counting import CountingBench
from pocketdeck.blackjack.screen.indexes import effects_for
from pocketdeck.blackjack.strategy.bet_plan import NUMBERS, BetPlan
from pocketdeck.blackjack.strategy.counts import as_rare, count_chances
from pocketdeck.blackjack.strategy.outlook import ByCount, Outlook, best_ramp
from pocketdeck.blackjack.strategy.question import Mistyped
from pocketdeck.blackjack.strategy.ramp import Ramp, Step, read_step
from pocketdeck.blackjack.strategy.systems import signed
from pocketdeck.browser.worker import ENGINE
from pocketdeck.play.links import address, whole_param
from pocketdeck.ui.dom import h
from pocketdeck.ui.widgets import button, choice, link

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.lab.screen.bench import BenchOwner
    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.blackjack.strategy.systems import System
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.shell import Sheet

BOXES = {"cut": "% dealt", "bankroll": "Bankroll", "pace": "Rounds/hour", "hours": "Trip hours"}
MOST_ROUNDS = 500_000_000  # that "Narrow the ranges" goes up to
MOST_ROWS = 9  # unless the bets have more steps
SPREADS = [(n, f"1 to {n}") for n in (2, 3, 4, 6, 8, 10, 12, 16, 20, 30)]
RISKS = (("0.01", "1%"), ("0.05", "5%"), ("0.135", "13.5%"))
RUNS_HELD = 4
_runs: list[tuple[Any, ByCount]] = []


class Planner(CountingBench):
    name = "planner"
    fields = ("cut", "bankroll", "pace", "hours")

    def __init__(self, lab: BenchOwner) -> None:
        super().__init__(lab)
        self.plan = self.playbook.plan or BetPlan(self.linked)
        if not self.playbook.plan and "bets" not in self.linked:  # the usual ones are Hi-Lo's
            self.plan = _moved(self.plan.replace(system="hilo"), self.plan.rules, self.plan.system)
        if self.settings.is_own and self.playbook.plan and self.settings.tab == self.name:
            self.settings.try_rules(self.plan.rules)
        self.typed = {name: str(getattr(self.plan, name)) for name in self.fields}
        self._spread, self._risk, self._plays_from = 12, "0.05", ""  # for the best ramp
        self._rows: list[int] = []  # the count at which each starts
        self._cells: Any = None, None  # what the rows were last described for, and those rows
        self._run: Any = None
        self._results: ByCount | None = None
        self._outlook: Outlook | None = None
        self._refusal = ""
        self._kept = chosen_playbook(self.app.store).plan
        self._lay_out()

    def params(self) -> list[tuple[str, str]]:
        return self.plan.own_params()

    def _lay_out(self) -> None:
        """Rows for the counts that matter, and for each of the ramp's steps."""
        plan, below, common = self.plan, 0.0, []
        for count, chance, _ in count_chances(plan.system, plan.rules.decks, plan.cut):
            below += chance
            if below > 0.2 and below - chance < 0.98:
                common.append(count)
        steps = [count for count, _, _ in plan.ramp.steps[1:]]
        stride = (common[-1] - common[0]) // MOST_ROWS + 1
        rows = set(range(common[0] // stride * stride, common[-1] + 1, stride)) | set(steps)
        self._rows = sorted(rows | ({min(rows) - 1} if min(rows) in steps else set()))
        for count in self._rows:
            self.typed[f"bet{count}"] = str(plan.ramp.at(count).bet)

    def _read(self) -> BetPlan:
        field, changes = "", {}
        try:
            for number in NUMBERS:
                field = number[0]
                if field in BOXES:
                    label = BOXES[field]
                    changes[field] = whole_param({label: self.typed[field]}, label, *number[1:])
            steps = []
            for count in self._rows:
                field = f"bet{count}"
                steps.append(read_step(count, self.typed[field]))
            return self.plan.replace(bets=Ramp(steps), **changes)
        except ValueError as error:
            raise Mistyped(field, str(error)) from None

    def refresh(self) -> None:
        playbook = self.playbook
        if (self.plan.rules, self.plan.system.name) != (self.rules, playbook.system.name):
            self.plan, self._plays_from = _moved(self.plan, self.rules, playbook.system), ""
            self._lay_out()
        self.problem = None
        try:
            self.plan = self._read()
        except Mistyped as problem:
            self.complain(problem)
        if self.plan.indexes != playbook.indexes:
            self.plan = self.plan.replace(indexes=playbook.indexes)
        plan = self.plan
        run = plan.rules, plan.system.name, plan.cut, plan.indexes, plan.seed, plan.rounds
        if run != self._run:
            self.job.stop()
            self._run, self._results = run, dict(_runs).get(run)
            if self._results is None:
                self.job.start(lambda: self._play(plan))
        self._reckon()

    async def _play(self, plan: BetPlan) -> None:
        effects = await effects_for(plan.rules, self.job)
        doing = f"Playing {shown.many(plan.rounds)} rounds"
        found = await ENGINE.run(["plan", plan.params(), effects.text], doing, self.job.report)
        self._results = ByCount(found["lowest"], found["groups"])
        _runs.insert(0, (self._run, self._results))
        del _runs[RUNS_HELD:]
        self._reckon()

    def _reckon(self) -> None:
        self._outlook = None
        if self._results and not self.problem:
            try:
                self._outlook = Outlook(self._results, self.plan.ramp)
                self.say(shown.spoken(self.plan, self._outlook))
            except ValueError as error:
                self.complain(Mistyped(f"bet{self._rows[-1]}", str(error)))

    def do_narrow(self, _: str) -> None:
        self.plan = self.plan.replace(rounds=min(5 * self.plan.rounds, MOST_ROUNDS))
        self.refresh()

    # The best ramp.

    def sheet_best(self, _: str) -> Sheet:
        starts = [("", "Play every round")] + [
            (str(n), "Below " + signed(n)) for n in self._rows[1:]
        ]
        note = "For life. It sets the size of the bets; 13.5% is Kelly’s."
        return "The best bets", [
            menu("Spread", "spread", SPREADS, self._spread),
            choice("Risk of ruin", "wish risk", RISKS, self._risk, note),
            menu("Sit out", "from", starts, self._plays_from),
            self._refusal and h("p.bad", self._refusal),
            button(f"Fit to a bankroll of {self.plan.bankroll:,}", "best", "primary"),
        ]

    def do_wish(self, change: str) -> None:
        self._risk, self._refusal = change.split()[1], ""

    def do_spread(self, spread: str) -> None:
        self._spread, self._refusal = int(spread), ""

    def do_from(self, count: str) -> None:
        self._plays_from, self._refusal = count.strip(), ""

    def do_best(self, _: str) -> None:
        assert self._results
        risk, start = float(self._risk), int(self._plays_from) if self._plays_from else None
        try:
            ramp = best_ramp(self._results, self._spread, self.plan.bankroll, risk, start)
        except ValueError as error:
            self._refusal = str(error)
            self.app.announce(self._refusal)
            return
        self.plan = self.plan.replace(bets=ramp)
        self._lay_out()
        self.app.close_sheet()
        self.refresh()

    # Keeping it.

    def do_keep(self, _: str) -> None:
        assert self._outlook
        saved, plan = chosen_playbook(self.app.store), self.plan
        saved.counts, saved.system, saved.indexes = True, plan.system, plan.indexes
        saved.plan, saved.edge = plan, self._outlook.edge[0]
        choose_playbook(self.app.store, saved)
        if plan.rules != chosen_casino(self.app.store).rules:
            choose_rules(self.app.store, plan.rules)
        self._kept = plan
        self.app.toast("Kept. Your table now has this plan’s rules, count and bets.")

    def _keeping(self) -> Node:
        kept = self._kept
        if kept and kept.params() == self.plan.params():
            return h("div.row", link("Kept: play it at the table", "#/blackjack", "primary"))
        back = kept and address("lab", [("tab", self.name)] + kept.params())
        return h(
            "div.row",
            button("Keep for my table", "keep", "primary", disabled=self._outlook is None),
            back and link("My kept plan", back, "small"),
        )

    # Showing.

    def markup(self) -> Any:
        plan, outlook, results = self.plan, self._outlook, self._results
        boxes = [self.number_box(name, BOXES[name]) for name in self.fields]
        narrow = plan.rounds < MOST_ROUNDS and button("Narrow them", "narrow", "small")
        note = f"Small figures are 95% ranges, from {shown.many(plan.rounds)} simulated rounds."
        return h(
            "div.planning",
            h(
                "section.panel.paper.setting",
                h("div.sizes", self.system_menu(), self.used_menu(), boxes),
                self.complaint(*self.fields),
            ),
            h(
                "section.panel.paper.answer",
                self.job.markup() or shown.heading(plan, outlook),
                shown.headline(plan, outlook),
                results and h("div.ranges", h("p.soft", note), narrow),
            ),
            h(
                "section.panel.paper.bets",
                shown.ticker(plan, outlook),
                self._bets(),
                self.complaint(*[f"bet{count}" for count in self._rows])
                or h("p.soft", "A bet of 0 sits the round out."),
                button("Find the best bets", "sheet best", disabled=results is None),
                self._keeping(),
            ),
            results
            and h(
                "section.panel.paper.plots",
                h("div.plot-row", shown.trip(plan, outlook), shown.by_count(results, plan.system)),
                outlook and shown.meaning(plan, outlook),
            ),
        )

    def _bets(self) -> Node:
        name, rows = self.plan.system.count_name, []
        asked = self._results, tuple(self._rows)
        if self._cells[0] != asked:
            self._cells = asked, shown.rows_of(*asked)
        for count, label, cells in self._cells[1]:
            said = f"Bet at a {name} of {label}"
            box = self.entry(f"bet{count}", inputmode="numeric", maxlength=12, aria_label=said)
            rows.append(h("tr", cells, h("td", h("div.field", box)), key=count))
        titles = (
            "True count" if self.plan.system.is_balanced else "Count",
            "Rounds",
            "Edge",
            "Bet",
        )
        heads = [h("th", title, scope="col") for title in titles]
        table = h("table.ledger.ramp", h("thead", h("tr", heads)), h("tbody", rows))
        return h("div.sideways", table)


def _moved(plan: BetPlan, rules: HouseRules, system: System) -> BetPlan:
    """With another system, or KO with another shoe, each bet goes to a count that is as rare."""
    params = dict(rules.params() + plan.own_params())
    params["system"] = system.name
    if system.name != plan.system.name or not system.is_balanced:
        old = count_chances(plan.system, plan.rules.decks, plan.cut)
        new = count_chances(system, rules.decks, plan.cut)
        steps = {as_rare(count, old, new): bet for count, bet, _ in plan.ramp.steps[1:]}
        steps[min(list(steps) + [1]) - 1] = plan.ramp.steps[0][1]
        params["bets"] = (
            str(Ramp([Step(*one, 1) for one in steps.items()]))
            if any(steps.values())
            else params["bets"]
        )
    return BetPlan(params)


PART = Planner
