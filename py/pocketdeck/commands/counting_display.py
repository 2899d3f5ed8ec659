"""Indexes and bet plans as tables in a terminal."""

from collections.abc import Callable

from rich import box
from rich.console import Console
from rich.table import Table

from pocketdeck.blackjack.rules.help import rules_in_force
from pocketdeck.blackjack.strategy.bet_plan import BetPlan
from pocketdeck.blackjack.strategy.effects import CUT, SPREAD, Effects
from pocketdeck.blackjack.strategy.indexes import Indexes
from pocketdeck.blackjack.strategy.outlook import NEVER, ByCount, Outlook, cautions, verdict
from pocketdeck.blackjack.strategy.systems import ROUNDING, System, signed
from pocketdeck.play.links import address


def _table(*titles: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    for place, title in enumerate(titles):
        table.add_column(title, justify="right" if place else "left")
    return table


def _show(*parts: object) -> None:
    console = Console(highlight=False, markup=False)
    for part in parts:
        console.print(part)


def show_indexes(effects: Effects, system: System, indexes: Indexes) -> None:
    table = _table("Hand", "Play", "From", "Below it", "Worth")
    for play in indexes.plays:
        table.add_row(play.name, play.move, f"{play.index:+}", play.otherwise, f"{play.worth:.4f}")
    start = f"These are running counts, from {signed(system.start(effects.rules.decks))}."
    _show(
        f"{system.title}, betting correlation {effects.correlation(system):.3f}",
        " ".join(rules_in_force(effects.rules)),
        table,
        ROUNDING if system.is_balanced else start,
        f"Worth is in smallest bets for 100 rounds, with bets of 1 to {SPREAD} and {CUT}% dealt.",
    )


def show_plan(plan: BetPlan, results: ByCount, outlook: Outlook) -> None:
    counts = _table(plan.system.count_name.capitalize(), "Rounds", "Edge", "Bet")
    for count in results.counts:
        often, edge = results.between(count, count + 1)
        if edge and often[0] >= 0.002:
            known = f"{edge[0]:+.2%} ±{edge[2] - edge[0]:.2%}"
            counts.add_row(f"{count:+}", f"{often[0]:.1%}", known, f"{plan.ramp.bet(count):,}")
    figures = _table("", "", "95% interval")

    def row(name: str, numbers: tuple[float, ...], written: Callable[[float], str]) -> None:
        value, low, high = ("never" if number == NEVER else written(number) for number in numbers)
        figures.add_row(name, value, f"{low} to {high}" if low != high else "")

    row("Win an hour", outlook.win, lambda win: f"{win * plan.pace:+,.2f}")
    row("Standard deviation an hour", outlook.deviation, lambda sd: f"{sd * plan.pace**0.5:,.1f}")
    row("N0, in rounds", outlook.n0, "{:,.0f}".format)
    row("SCORE", outlook.score, "{:.1f}".format)
    trip = outlook.ruin(plan.bankroll, plan.pace * plan.hours)
    row(f"Risk of ruin in {plan.hours} h", trip, "{:.1%}".format)
    row("Risk of ruin for life", outlook.ruin(plan.bankroll), "{:.1%}".format)
    _show(
        " ".join(rules_in_force(plan.rules)),
        counts,
        figures,
        verdict(outlook, plan.bankroll)[0],
        *cautions(outlook, plan.ramp, plan.bankroll),
    )
    print("In the lab:", address("lab", [("tab", "planner"), *plan.params()]))
