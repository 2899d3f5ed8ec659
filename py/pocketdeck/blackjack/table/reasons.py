"""Why the coach's move is right, in a line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.chart import MOVES, moves_of
from pocketdeck.blackjack.strategy.systems import signed
from pocketdeck.blackjack.trainer.lessons import rule_of_thumb

if TYPE_CHECKING:
    from pocketdeck.blackjack.judge.advice import Advice


def departure(advice: Advice) -> str:
    """Says both moves, where the coach's is not the chart's."""
    best, name, counted = advice.best, advice.decision.name, advice.counted
    if best == advice.move:
        return ""
    if counted:
        count = counted.method.called(counted.count)
        return f"The chart says {name(advice.move)}, but {count} says {name(best)}."
    if advice.decision.is_insurance:
        return f"The chart declines, but this shoe says to {name(best)}."
    cards = "this shoe says" if advice.by_shoe else "these very cards say"
    return f"The chart says {advice.move}, but {cards} {best}."


def reason(advice: Advice) -> str:
    play, counted = advice.play, advice.counted
    if play and counted:
        rule = f"{play.name}: {advice.decision.name(play.move)} from {signed(play.index)} up."
        if departure(advice):
            return departure(advice) + " " + rule
        return f"{rule} This is {counted.method.called(counted.count)}."
    if counted and advice.decision.is_insurance:
        return "You use no index for insurance."
    if advice.decision.is_insurance:
        shoe = "this shoe" if advice.by_shoe else "a fresh shoe"
        return f"It needs over 33% tens; {shoe} has {100 * advice.prices['insure'].win:.1f}%."
    return departure(advice) or _rule(advice)


def _rule(advice: Advice) -> str:
    decision, chart = advice.decision, advice.tables.chart
    if decision.is_beyond_charts and advice.move == "hit":
        return "One more card cannot bust you, and makes a Charlie."
    cell = chart.cell(decision.hand, decision.up, MOVES)
    first_choice = moves_of(chart.code(cell))[0]
    if first_choice != advice.move:
        return f"The chart would {first_choice}, but you cannot here."
    return rule_of_thumb(chart, cell)
