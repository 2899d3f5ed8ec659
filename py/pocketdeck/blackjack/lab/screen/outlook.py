"""A bet plan's figures, its plots, and what they mean."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.lab.screen.bench import chance, figure, gain, money
from pocketdeck.blackjack.strategy.outlook import NEVER, cautions, verdict
from pocketdeck.blackjack.strategy.systems import signed
from pocketdeck.blackjack.strategy.wording import percent, sentence
from pocketdeck.play.words import plural
from pocketdeck.ui.dom import h, region
from pocketdeck.ui.plot import plot
from pocketdeck.ui.scale import short
from pocketdeck.ui.widgets import bullets

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.strategy.bet_plan import BetPlan
    from pocketdeck.blackjack.strategy.outlook import ByCount, Outlook
    from pocketdeck.blackjack.strategy.systems import System
    from pocketdeck.ui.dom import Node

_STEPS = 16  # along a trip


def many(rounds: int) -> str:
    return short(rounds).replace("M", " million").replace("B", " billion").replace("k", " thousand")


def _edge(edge: float) -> str:
    return gain(100 * edge) + "%"


def _hours(hours: float) -> str:
    return "never" if hours == NEVER else f"{round(hours):,}"


def spoken(plan: BetPlan, outlook: Outlook) -> str:
    ruin = chance(outlook.ruin(plan.bankroll)[0])
    return f"{gain(outlook.win[0] * plan.pace)} an hour. Risk of ruin {ruin}."


@region
def headline(plan: BetPlan, outlook: Outlook | None) -> Node:
    pace, trip = plan.pace, plan.pace * plan.hours
    of: Any = outlook
    tiles = (
        figure("Win an hour", of and of.win, lambda win: gain(win * pace)),
        figure("Risk of ruin, for life", of and of.ruin(plan.bankroll), chance),
        figure("Standard deviation an hour", of and of.deviation, lambda sd: money(sd * pace**0.5)),
        figure("Risk of ruin, for the trip", of and of.ruin(plan.bankroll, trip), chance),
        figure("N0: hours until skill equals luck", of and of.n0, lambda n0: _hours(n0 / pace)),
        figure("SCORE", of and of.score, lambda score: f"{score:.1f}"),
    )
    return h("dl.figures.ranged", tiles)


def heading(plan: BetPlan, outlook: Outlook | None) -> Node:
    if outlook is None:
        return h("h2", "What it would win")
    words, is_good = verdict(outlook, plan.bankroll)
    return h("h2", words, classes="good" if is_good else "bad")


@region
def ticker(plan: BetPlan, outlook: Outlook | None) -> Node:
    """It stays in sight while a bet is typed. The live region has said it already."""
    return h("p.ticker", spoken(plan, outlook) if outlook else "Your bets", aria_hidden="true")


def rows_of(results: ByCount | None, starts: tuple[int, ...]) -> list[tuple[int, str, list[Node]]]:
    """For each row of bets: its count, its label and its cells, which no bet changes."""
    edges = [-NEVER] + list(starts[1:]) + [NEVER]
    found = [results.between(*ends) if results else (None, None) for ends in zip(edges, edges[1:])]
    rows = []
    for count, low, end, (often, edge) in zip(starts, edges, edges[1:], found):
        if end == NEVER:
            label = "any" if low == -NEVER else "≥ " + signed(count)
        elif low == -NEVER:
            label = "≤ " + signed(end - 1)
        else:
            label = signed(count) + (" to " + signed(end - 1)) * (end > count + 1)
        rows.append((count, label, _cells(label, often, edge)))
    return rows


def _cells(label: str, often: Any, edge: Any) -> list[Node]:
    def reach(numbers: Any) -> Node | None:
        return (
            h("small", f"±{100 * (numbers[2] - numbers[0]):.2f}")
            if numbers[2] > numbers[0]
            else None
        )

    return [
        h("th", label, scope="row"),
        h("td", [f"{100 * often[0]:.1f}% ", reach(often)] if often else "–"),
        h(
            "td",
            [_edge(edge[0]), " ", reach(edge)] if edge else "–",
            classes=edge and ("good" if edge[0] > 0 else "bad"),
        ),
    ]


@region
def by_count(results: ByCount, system: System) -> Node:
    found = [(count,) + results.between(count, count + 1) for count in results.counts]
    met = [(count, often[0], edge) for count, often, edge in found if edge and often[0] > 0.003]
    title = sentence(system.count_name)
    wins = [count for count, _, edge in met if edge[1] > 0]
    turn = f"The edge is yours from {signed(wins[0])}." if wins else "No count shows a sure edge."
    return h(
        "div.pair",
        plot(
            "Your edge at each count. " + turn,
            [[(count, 100 * edge[0]) for count, _, edge in met]],
            title,
            "Your edge, %",
            bands=[[(count, 100 * edge[1], 100 * edge[2]) for count, _, edge in met]],
            level=0,
            x_text=signed,
        ),
        plot(
            "How often each count comes up. The table of bets has the figures.",
            [],
            title,
            "Rounds, %",
            columns=[(count, 100 * often) for count, often, _ in met],
            x_text=signed,
        ),
    )


@region
def trip(plan: BetPlan, outlook: Outlook | None) -> Node:
    hours = [plan.hours * (step / _STEPS) ** 2 for step in range(_STEPS + 1)]

    def at(hour: float, deviations: float) -> float:
        return outlook.result(hour * plan.pace, deviations) if outlook else 0

    ends = f"{gain(at(plan.hours, -1.645))} and {gain(at(plan.hours, 1.645))}"
    summary = f"Nine trips in ten end between {ends}." if outlook else "No plan yet."
    bands = [[(hour, at(hour, -z), at(hour, z)) for hour in hours] for z in (1.645, 0.674)]
    line = [(hour, at(hour, 0)) for hour in hours]
    drawn = plot(summary, [line], "Hours", "Won or lost on the trip", bands=bands, level=0)
    return h("figure", drawn, h("figcaption.soft", summary, " The darker band holds half."))


@region
def meaning(plan: BetPlan, outlook: Outlook) -> Node:
    behind = 1 - outlook.ahead(plan.pace * plan.hours)[0]
    played = outlook.played < 1 and f" You play {chance(outlook.played)} of the rounds."
    lines = [
        f"After {plural(plan.hours, 'hour')} you are behind {percent(behind)} of the time.",
        f"You bet {money(outlook.average_bet / outlook.played)} on average, with an edge of "
        + f"{_edge(outlook.edge[0])}.{played or ''}",
    ]
    lines += cautions(outlook, plan.ramp, plan.bankroll)
    lines.append("SCORE compares games: the win in 100 rounds with 10,000, bet as Kelly would.")
    return h("div.stack", h("h3", "What it means"), bullets(*lines))
