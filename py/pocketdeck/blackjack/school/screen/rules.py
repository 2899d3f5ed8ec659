"""The rules to remember, in order of what they save."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.school.maxims import maxims_of
from pocketdeck.blackjack.school.progress import bet_within
from pocketdeck.blackjack.school.screen.common import bet_fields, marked, onward, sentences
from pocketdeck.blackjack.school.screen.priced import Priced
from pocketdeck.blackjack.school.trip import money
from pocketdeck.ui.dom import Node, h
from pocketdeck.ui.widgets import link

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.school.maxims import Maxim

_INTRO = (
    "The *chart*, or *basic strategy*, is the best play for every hand against every up card. "
    "These rules say the same, for {}. Those that save most come first."
)


class Rules(Priced):
    title = "Rules to remember"

    async def work_out(self) -> None:
        self.maxims = maxims_of(self.tables)

    def content(self) -> Any:
        progress = self.progress
        left = [one for one in self.maxims if one.key not in progress.rules]
        return [
            h("p", marked(_INTRO.format(self.casino.title))),
            link("Learn: " + left[0].title, _address(left[0]), "primary") if left else onward(self),
            h("ol.maxims", [self._row(one, one not in left) for one in self.maxims]),
            h(
                "p.soft",
                "Where two rules fit, one about your pair comes first, then surrender, then "
                "doubling. Savings count first decisions, against playing like the dealer.",
            ),
            bet_fields(progress, self.casino),
            self.house_button(),
        ]

    def _row(self, maxim: Maxim, learnt: bool) -> Node:
        bet = bet_within(self.casino.limits, self.progress.stake)
        hourly = money(maxim.saves * bet * self.progress.pace)
        share = maxim.saves / self.maxims[1].saves
        return h(
            "li",
            h(
                "a.paper",
                h("b", maxim.title, learnt and h("span.good", " ✓", h("span.unseen", " Learnt."))),
                sentences(maxim.words),
                maxim.name != "base"
                and h("small.saves", f" Saves {hourly} an hour", style=f"--share:{share:.3f}"),
                href=_address(maxim),
            ),
        )


def _address(maxim: Maxim) -> str:
    return "#/learn?rule=" + maxim.name


SCREEN = Rules
