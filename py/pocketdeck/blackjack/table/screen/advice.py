"""The coach's advice in words and bars, for the table and for the review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.screen.bars import all_odds
from pocketdeck.blackjack.strategy.chart import MOVES, moves_of
from pocketdeck.blackjack.strategy.prices import best_move
from pocketdeck.blackjack.strategy.wording import DOING, per_100, rough_percent, sentence
from pocketdeck.blackjack.trainer.lessons import rule_of_thumb
from pocketdeck.ui.dom import h

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.strategy.prices import Price
    from pocketdeck.blackjack.table.coach import Advice, Decision

STYLES = ("blackjack/coach",)


def label(decision: Decision, move: str) -> str:
    return sentence(decision.name(move))


def chips(amount: float) -> str:
    return f"{amount:.2f}" if amount < 1 else f"{amount:.1f}"


def reason(advice: Advice) -> str:
    """Why the coach's move is right, in a line."""
    if advice.by_count():
        return advice.by_count()
    if advice.decision.is_insurance:
        shoe = "this shoe" if advice.by_shoe else "a fresh shoe"
        return f"It needs over 33% tens; {shoe} has {100 * advice.prices['insure'].win:.1f}%."
    return advice.departure() or _rule(advice)


def _rule(advice: Advice) -> str:
    decision, chart = advice.decision, advice.tables.chart
    if decision.is_beyond_charts and advice.move == "hit":
        return "One more card cannot bust you, and makes a Charlie."
    cell = chart.cell(decision.hand, decision.up, MOVES)
    first_choice = moves_of(chart.code(cell))[0]
    if first_choice != advice.move:
        return f"The chart would {first_choice}, but you cannot here."
    return rule_of_thumb(chart, cell)


def running_out(prices: dict[str, Price]) -> str:
    """What to know of these prices if the shoe may not last."""
    if not all(price.exact for price in prices.values()):
        return "Estimates: cards may run out."
    if not any(price.runs_out for price in prices.values()):
        return ""
    best = best_move(prices)
    return f"Shoe runs out if you {best}: {rough_percent(prices[best].runs_out)}."


def lesson(advice: Advice, chosen: str | None = None) -> list[Any]:
    """The reason, and each move's odds."""
    prices, best = advice.prices, advice.best
    if advice.decision.is_insurance:
        ev = prices["insure"].ev
        worth = f"Insuring {'earns' if ev > 0 else 'loses'} {per_100(abs(ev))} per 100"
        return [h("p", f"{worth} of the main bet. {reason(advice)}")]
    words = reason(advice)
    if not prices:
        return [h("p", words)]
    if prices[best].ev > prices[advice.move].ev:
        gain = per_100(prices[best].ev - prices[advice.move].ev)
        words += f" {DOING[best]} is better by {gain} per 100."
    tags = {advice.move: "chart"}
    if chosen and chosen != advice.move:
        tags[chosen] = "your move"
    return [
        h("p", words),
        all_odds(prices, best, tags),
        advice.by_shoe and h("p.soft", _priced_for(prices)),
    ]


def _priced_for(prices: dict[str, Price]) -> str:
    if not all(price.exact for price in prices.values()):
        return running_out(prices)
    discards = any(price.runs_out for price in prices.values())
    return "Priced for the cards left in the shoe" + (
        ", and then the discards." if discards else "."
    )
