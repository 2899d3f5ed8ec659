"""Many players' bankrolls, played out in the worker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.blackjack.lab.screen.bench import Bench, chance, figure, gain
from pocketdeck.blackjack.screen.odds import tables_for
from pocketdeck.blackjack.strategy.plan import (
    BET,
    INSURANCE_COUNT,
    MOST_ROUNDS_IN_ALL,
    SIZES,
    TOP_COUNT,
    Plan,
)
from pocketdeck.blackjack.strategy.question import Mistyped, read_number
from pocketdeck.blackjack.strategy.wording import per_100, percent, sentence
from pocketdeck.browser.worker import ENGINE
from pocketdeck.cards.typed import MONEY, PERCENT, read_seed
from pocketdeck.play.words import plural
from pocketdeck.ui.dom import Node, h
from pocketdeck.ui.plot import plot
from pocketdeck.ui.widgets import choice

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.lab.screen.bench import BenchOwner

BOXES = (("bankroll", "Bankroll"), ("rounds", "Rounds"), ("players", "Players"))
SPREADS = (("1", "Flat"), ("4", "1–4"), ("8", "1–8"), ("12", "1–12"), ("20", "1–20"))
CUTS = (("50", "50%"), ("65", "65%"), ("75", "75%"), ("85", "85%"))
UNITS = {"bankroll": MONEY, "cut": PERCENT}
_MOST = {name: most for name, _, _, most in SIZES}
LIMITS = (
    f"At most {_MOST['bankroll']:,} chips, {_MOST['rounds']:,} rounds each, "
    + f"{_MOST['players']:,} players, and {MOST_ROUNDS_IN_ALL:,} rounds in all."
)


class Simulator(Bench):
    name = "simulator"
    fields = tuple([size[0] for size in SIZES])

    def __init__(self, lab: BenchOwner) -> None:
        super().__init__(lab)
        self.typed = {name: self.linked.get(name, str(default)) for name, default, _, _ in SIZES}
        self._seed = read_seed(self.linked["seed"]) if "seed" in self.linked else None
        self._plan: Plan | None = None
        self._result: Node | None = None

    def params(self) -> list[tuple[str, str]]:
        return super().params() + ([] if self._seed is None else [("seed", str(self._seed))])

    def refresh(self) -> None:
        """A run, its seed and its result last for as long as the form still describes them."""
        plan = self.problem = None
        try:
            sizes = {
                name: read_number(name, self.typed[name], sentence(name), UNITS.get(name, ()))
                for name in self.fields
            }
            plan = Plan(self.rules, **sizes)
        except Mistyped as problem:
            self.complain(problem)
        if plan is None or self._plan is None or plan.snapshot() != self._plan.snapshot():
            self.job.stop()
            if self._plan is not None:
                self._seed = None
            self._plan, self._result = plan, None

    def do_run(self, _: str) -> None:
        plan = self._plan
        if plan is not None:
            if self._seed is None or self._result is not None:
                self._seed = browser.fresh_seed()
            self._result = None
            self.job.start(lambda: self._run(plan))
            self.app.after(100, self._bring_into_view)

    async def _run(self, plan: Plan) -> None:
        tables = await tables_for(plan.rules, self.job)
        order = ["bankrolls", plan.snapshot(), tables.text, str(self._seed)]
        found = await ENGINE.run(order, "Playing", self.job.report)
        self._result = _shown(plan, found)
        self.say(_spoken(found))
        self.app.after(0, self._bring_into_view)

    def _bring_into_view(self) -> None:
        if self.is_showing:
            answer = browser.document.querySelector(".lab .answer")
            answer.scrollIntoView(browser.to_js({"block": "nearest"}))

    def markup(self) -> Any:
        plan = self._plan
        chosen = {name: str(size) for name, size in plan.sizes.items()} if plan else self.typed
        boxes = [self.number_box(name, label) for name, label in BOXES]
        # Enter in a box clicks it too, even in a frame that may not submit forms.
        run = h("button.button.primary", "Run", type="submit", data_do="run", disabled=plan is None)
        form = h(
            "form.panel.paper",
            h("div.sizes", boxes),
            self.complaint("bankroll", "rounds", "players") or h("p.soft", LIMITS),
            choice("Bets: flat, or a Hi-Lo spread", "type spread", SPREADS, chosen["spread"]),
            self.complaint("spread"),
            choice("Dealt before a shuffle", "type cut", CUTS, chosen["cut"]),
            self.complaint("cut"),
            run,
        )
        about = plan and h("p", _about(plan))
        repeats = self._seed is not None and not self.job.running
        note = repeats and h("p.soft", "Run deals the same cards as the run in this link.")
        answer = self._result or [self.job.markup(), about, note]
        return h("div.two", form, h("section.panel.paper.answer", answer))


def _about(plan: Plan) -> str:
    bets = f"They bet {BET} a round."
    if plan.spread > 1:
        bets = (
            f"They bet {BET} up to a true count of +1, rising to {BET * plan.spread} at "
            + f"+{TOP_COUNT}, and insure from +{INSURANCE_COUNT}."
        )
    return (
        f"{plan.players:,} players each bring {plan.bankroll:,} chips to a shoe of their own, and "
        + f"follow the chart for {plural(plan.rounds, 'round')} or until they are broke. {bets}"
    )


def _chips(amount: float) -> str:
    return gain(round(amount)).replace(".00", "")


def _spoken(found: dict[str, Any]) -> str:
    mean, low, high = [_chips(amount) for amount in found["result"]]
    ruin = chance(found["ruin"][0])
    return f"Average result {mean} chips, 95% interval {low} to {high}. Risk of ruin {ruin}."


def _shown(plan: Plan, found: dict[str, Any]) -> Node:
    marks = found["marks"]
    lowest, low, middle, high, highest = found["paths"]
    ends = [f"{round(path[-1]):,}" for path in found["paths"]]
    spread = (
        f"The middle player ends with {ends[2]} chips. Half end with {ends[1]} to {ends[3]}, "
        + f"and nine in ten with {ends[0]} to {ends[4]}."
    )
    per_bet = per_100(found["result"][0] * plan.players / found["wagered"])
    return h(
        "div.stack.outcome",
        h(
            "dl.figures.ranged",
            figure("Average result", found["result"], _chips),
            figure("Risk of ruin", found["ruin"], chance),
        ),
        plot(
            "Bankrolls over the rounds. " + spread,
            [list(zip(marks, middle))],
            "Rounds",
            "Chips",
            bands=[list(zip(marks, lowest, highest)), list(zip(marks, low, high))],
            level=plan.bankroll,
        ),
        h(
            "p.soft",
            "The line is the middle player. The bands hold half of them, and nine in ten. "
            + "Small figures are 95% ranges.",
        ),
        h(
            "p",
            f"{percent(found['ahead'])} of the players end ahead. ",
            f"Over {plural(found['played'], 'round')} they make {per_bet} per 100 chips bet.",
        ),
        h("p.soft", _about(plan)),
    )


PART = Simulator
