"""A plan as tables in a terminal."""

from collections.abc import Callable

from pocketdeck.blackjack.casino.casino import Casino
from pocketdeck.blackjack.casino.runs import forecast_bets
from pocketdeck.blackjack.casino.words import setting_in_words
from pocketdeck.blackjack.rules.help import rules_in_force
from pocketdeck.blackjack.strategy.outlook import NEVER, ByCount, Outlook, cautions, verdict
from pocketdeck.blackjack.strategy.ramp import bet_words
from pocketdeck.blackjack.strategy.trips import Trips
from pocketdeck.commands.display import new_table, show
from pocketdeck.play.links import address


def show_plan(casino: Casino, seed: int, results: ByCount, outlook: Outlook, trips: Trips) -> None:
    ramp = forecast_bets(casino)
    counts = new_table("", casino.system.count_name.capitalize(), "Rounds", "Edge", "Bet")
    for count in results.counts:
        often, edge = results.between(count, count + 1)
        if edge and often[0] >= 0.002:
            known = f"{edge[0]:+.2%} ±{edge[2] - edge[0]:.2%}"
            counts.add_row(f"{count:+}", f"{often[0]:.1%}", known, bet_words(ramp.at(count)))
    figures = new_table("", "", "", "95% interval")

    def row(name: str, numbers: tuple[float, ...], written: Callable[[float], str]) -> None:
        value, low, high = ("never" if number == NEVER else written(number) for number in numbers)
        figures.add_row(name, value, f"{low} to {high}" if low != high else "")

    root = casino.pace**0.5
    row("Win an hour", outlook.hourly, "{:+,.2f}".format)
    row("Standard deviation an hour", outlook.deviation, lambda sd: f"{sd * root:,.1f}")
    row("N0, in rounds", outlook.n0, "{:,.0f}".format)
    row("SCORE", outlook.score, "{:.1f}".format)
    row(f"Average result of {casino.hours} h", trips.result, "{:+,.2f}".format)
    row(f"Risk of ruin in {casino.hours} h", trips.ruin, "{:.1%}".format)
    row("Risk of ruin for life", outlook.risk, "{:.1%}".format)
    rules = " ".join(rules_in_force(casino.rules))
    show(rules, setting_in_words(casino), counts, figures, verdict(outlook)[0], *cautions(outlook))
    run = [("seed", str(seed)), ("rounds", str(results.rounds))]
    print("In the lab:", address("lab", [("tab", "planner"), *run, *casino.params()]))
