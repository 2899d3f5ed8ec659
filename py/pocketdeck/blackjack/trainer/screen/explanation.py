"""Why an answer was right or wrong, in words and bars."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.screen.bars import move_odds
from pocketdeck.blackjack.strategy.wording import DOING, VERBS, per_100
from pocketdeck.blackjack.trainer import lessons
from pocketdeck.ui.dom import h

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.strategy.tables import Tables
    from pocketdeck.blackjack.trainer.grading import Verdict


class Explanation:
    def __init__(self, tables: Tables, verdict: Verdict) -> None:
        self.tables = tables
        self.verdict = verdict
        self.rule = lessons.rule_for(tables, verdict)
        self.exception = lessons.exception(verdict)
        # It is shown under the next hand, so it must not pass for advice on that one.
        hand = ",".join([card.index for card in verdict.situation.cards])
        brief = (verdict.is_right and self.exception) or self.rule
        self.in_brief = f"Last hand, {hand} v {verdict.situation.upcard.index}: {brief}"

    @property
    def reason(self) -> str:
        return lessons.reason(self.tables, self.verdict)

    @property
    def paradox(self) -> str:
        return lessons.paradox(self.verdict)

    @property
    def cost(self) -> str:
        chips = per_100(self.verdict.cost)
        return f"{DOING[self.verdict.chosen]} costs {chips} per 100 bet."

    @property
    def spoken(self) -> str:
        verdict = self.verdict
        if verdict.is_right:
            return "Right. " + self.exception
        chances = [
            f"{VERBS[move]} wins {lessons.wins(verdict.prices[move])}."
            for move in (verdict.move, verdict.chosen)
        ]
        lines = ["Wrong.", self.rule, self.reason, self.cost, self.paradox, self.exception]
        return " ".join([line for line in lines + chances if line])

    def in_full(self) -> Any:
        """For a wrong answer."""
        chosen, move, prices = self.verdict.chosen, self.verdict.move, self.verdict.prices
        return (
            h("p", self.reason),
            h(
                "div.odds",
                move_odds(chosen, prices[chosen], "✗ yours", "wrong"),
                move_odds(move, prices[move], "✓ right", "right"),
            ),
            h("p", h("b", self.cost), " " + self.paradox, " " + self.exception),
        )
