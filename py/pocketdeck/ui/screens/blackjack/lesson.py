"""The coach's advice in words and bars, for the table and for the review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.strategy.chart import MOVES, moves_of
from pocketdeck.strategy.trainer.lessons import rule_of_thumb
from pocketdeck.strategy.wording import DOING, per_100, sentence
from pocketdeck.ui.bars import all_odds
from pocketdeck.ui.dom import h

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.strategy.coach import Advice, Decision
    from pocketdeck.strategy.prices import Price

STYLES = ("coach",)


def label(decision: Decision, move: str) -> str:
    return sentence(decision.name(move))


def chips(amount: float) -> str:
    return f"{amount:.2f}" if amount < 1 else f"{amount:.1f}"


def rule(advice: Advice) -> str:
    """The chart's reason, in a line."""
    decision, chart = advice.decision, advice.tables.chart
    if decision.is_insurance:
        return insurance_odds(advice.prices["insure"], "a fresh shoe")
    cell = chart.cell(decision.hand, decision.up, MOVES)
    first_choice = moves_of(chart.code(cell))[0]
    if first_choice != advice.move:
        return f"The chart would {first_choice}, but you cannot here."
    return rule_of_thumb(chart, cell)


def insurance_odds(price: Price, shoe: str) -> str:
    return f"It needs over 33% tens; {shoe} has {100 * price.win:.1f}%."


def lesson(advice: Advice, chosen: str | None = None) -> list[Any]:
    """The rule, and each move's odds from a fresh shoe."""
    prices, better = advice.prices, advice.better
    if advice.decision.is_insurance:
        loss = f"Insuring loses {per_100(-prices['insure'].ev)} per 100 of the main bet."
        return [h("p", f"{loss} {rule(advice)}")]
    tags = {chosen: "your move"} if chosen else {}
    tags[advice.move] = "chart"
    note = None
    if better:
        gain = per_100(prices[better].ev - prices[advice.move].ev)
        note = h("p", f"{DOING[better]} is better with these very cards, by {gain} per 100.")
    return [
        h("p", rule(advice)),
        note,
        prices and all_odds(prices, better or advice.move, tags) or None,
    ]
