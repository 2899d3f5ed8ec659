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
    from pocketdeck.blackjack.trainer.answer import Answer


class Explanation:
    def __init__(self, tables: Tables, answer: Answer) -> None:
        self.tables = tables
        self.answer = answer
        self.rule = lessons.rule_for(tables, answer)
        self.exception = lessons.exception(answer)
        # It is shown under the next hand, so it must not pass for advice on that one.
        hand = ",".join([card.index for card in answer.situation.cards])
        brief = (answer.is_right and self.exception) or self.rule
        self.in_brief = f"Last hand, {hand} v {answer.situation.upcard.index}: {brief}"

    @property
    def reason(self) -> str:
        return lessons.reason(self.tables, self.answer)

    @property
    def paradox(self) -> str:
        return lessons.paradox(self.answer)

    @property
    def cost(self) -> str:
        chips = per_100(self.answer.cost)
        return f"{DOING[self.answer.chosen]} costs {chips} per 100 bet."

    @property
    def spoken(self) -> str:
        answer = self.answer
        if answer.is_right:
            return self.exception
        chances = [
            f"{VERBS[move]} wins {lessons.wins(answer.prices[move])}."
            for move in (answer.move, answer.chosen)
        ]
        lines = [self.rule, self.reason, self.cost, self.paradox, self.exception]
        return " ".join([line for line in lines + chances if line])

    def in_full(self) -> Any:
        """For a wrong answer."""
        chosen, move, prices = self.answer.chosen, self.answer.move, self.answer.prices
        return (
            h("p", self.reason),
            h(
                "div.odds",
                move_odds(chosen, prices[chosen], "✗ yours", "wrong"),
                move_odds(move, prices[move], "✓ right", "right"),
            ),
            h("p", h("b", self.cost), " " + self.paradox, " " + self.exception),
        )
