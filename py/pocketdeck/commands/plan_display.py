"""A plan as tables in a terminal."""

from collections.abc import Callable

from pocketdeck.blackjack.rules.help import rules_in_force
from pocketdeck.blackjack.strategy.bet_plan import BetPlan
from pocketdeck.blackjack.strategy.outlook import NEVER, ByCount, Outlook, cautions, verdict
from pocketdeck.commands.display import new_table, show
from pocketdeck.play.links import address


def show_plan(plan: BetPlan, results: ByCount, outlook: Outlook) -> None:
    counts = new_table("", plan.system.count_name.capitalize(), "Rounds", "Edge", "Bet")
    for count in results.counts:
        often, edge = results.between(count, count + 1)
        if edge and often[0] >= 0.002:
            known = f"{edge[0]:+.2%} ±{edge[2] - edge[0]:.2%}"
            counts.add_row(f"{count:+}", f"{often[0]:.1%}", known, f"{plan.ramp.at(count).bet:,}")
    figures = new_table("", "", "", "95% interval")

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
    show(
        " ".join(rules_in_force(plan.rules)),
        counts,
        figures,
        verdict(outlook, plan.bankroll)[0],
        *cautions(outlook, plan.ramp, plan.bankroll),
    )
    print("In the lab:", address("lab", [("tab", "planner"), *plan.params()]))
