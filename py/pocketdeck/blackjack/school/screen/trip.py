"""The trip budget, plain words about losing, and where to find help."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.school.progress import LARGEST_BUDGET, LONGEST_TRIP
from pocketdeck.blackjack.school.saved import change_progress
from pocketdeck.blackjack.school.screen.common import glance, onward
from pocketdeck.blackjack.school.screen.priced import Priced
from pocketdeck.blackjack.school.trip import Trip, money, read_minutes, variance_of
from pocketdeck.blackjack.strategy.wording import percent
from pocketdeck.cards.typed import MONEY, read_whole
from pocketdeck.play.links import address
from pocketdeck.ui.dom import Node, h, region
from pocketdeck.ui.options import option_fields
from pocketdeck.ui.plot import plot
from pocketdeck.ui.widgets import bullets, figures, link

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.ui.shell import Shell

_HELP = (
    ("Anywhere", "Gambling Therapy", "https://www.gamblingtherapy.org/", ""),
    (
        "United States",
        "the National Council on Problem Gambling",
        "https://www.ncpgambling.org/",
        "",
    ),
    ("Great Britain", "GamCare", "https://www.gamcare.org.uk/", ", or call 0808 8020 133"),
)


class Budget(Priced):
    title = "Your budget"

    def __init__(self, app: Shell, params: dict[str, str]) -> None:
        super().__init__(app, params)
        hours = f"{self.progress.minutes / 60:.2f}".rstrip("0").rstrip(".")
        self.typed = {"budget": str(self.progress.budget), "minutes": hours}
        self.trouble = {"budget": "", "minutes": ""}
        self._before = {name: getattr(self.progress, name) for name in self.typed}

    async def work_out(self) -> None:
        self.variance = variance_of(self.tables)
        self.progress = glance(self, "trip")

    def do_type(self, change: str) -> None:
        name, _, text = change.partition(" ")
        if not (text.startswith(self.typed[name]) or self.typed[name].startswith(text)):
            self._before[name] = getattr(self.progress, name)  # a new entry begins
        self.typed[name], self.trouble[name] = text, ""
        try:
            if name == "budget":
                value = read_whole(text, "Money", MONEY)
                if not 1 <= value <= LARGEST_BUDGET:
                    raise ValueError(f"Money must be from 1 to {LARGEST_BUDGET:,}.")
            else:
                value = read_minutes(text)
                if not 15 <= value <= 60 * LONGEST_TRIP:
                    raise ValueError(f"Hours must be from 0.25 to {LONGEST_TRIP}.")
        except ValueError as error:
            # Not the 3 that was typed on the way to "3 to 4".
            self.trouble[name], value = str(error), self._before[name]
        self.progress = change_progress(self.app.store, lambda it: setattr(it, name, value))

    def content(self) -> Any:
        it, ev = self.progress, self.tables.ev_chart
        troubles = [words for _, words in sorted(self.trouble.items()) if words]
        if it.budget < it.stake:
            troubles.append(f"{it.budget} does not cover one bet of {it.stake}.")
        table = [("minimum", it.stake)] * (it.stake <= 25) + [("bet", it.stake)]
        rehearsal = address("blackjack", table + [("stack", it.budget)] + self.house.params())
        slips = it.tests[-1][1] * it.stake * it.pace * it.minutes / 60e6 if it.tests else 0
        return [
            h(
                "section.panel.paper",
                h("div.pair", self._field("Money", "budget"), self._field("Hours", "minutes")),
                option_fields(it, "stake"),
                h(
                    "div",
                    h("p.bad", troubles[0])
                    if troubles
                    else _outlook(ev, self.variance, it.budget, it.stake, it.pace, it.minutes),
                    role="status",
                ),
                not troubles and _fan(ev, self.variance, it.budget, it.stake, it.pace, it.minutes),
                not troubles
                and slips > 0
                and h("p", f"The mistakes in your test would {_more(slips, it.budget)}."),
                option_fields(it, "pace"),
                h("p.soft", "A full table deals about 60, and a dealer alone with you about 200."),
                self.house_button(),
                not troubles
                and it.budget >= 10
                and link("Try this budget with play money", rehearsal, "small"),
            ),
            _plain_words(-ev),
            onward(self),
        ]

    def _field(self, label: str, name: str) -> Node:
        field = h(
            "input",
            value=self.typed[name],
            inputmode="decimal",
            autocomplete="off",
            maxlength=20,
            data_input="type " + name,
            aria_invalid="true" if self.trouble[name] else None,
        )
        return h("label.field", label, field)


def _chance(chance: float) -> str:
    return "under 1%" if chance < 0.005 else "over 99%" if chance >= 0.995 else percent(chance)


def _signed(amount: float) -> str:
    return "+" * (amount >= 0.5) + money(round(amount)).replace(".00", "")


def _more(slips: float, budget: int) -> str:
    return f"lose about {money(slips)} more" if slips < budget else "probably lose it all"


@region
def _outlook(ev: float, variance: float, budget: int, stake: int, pace: int, minutes: int) -> Node:
    trip, hands = Trip(ev, variance, budget / stake), pace * minutes / 60
    low, high = [_signed(stake * trip.quantile(share, hands)) for share in (0.1, 0.9)]
    return figures(
        [
            (
                "Expected loss" if ev < 0 else "Expected win",
                money(abs(stake * trip.expected(hands))),
            ),
            ("Chance of running out", _chance(trip.runs_out(hands))),
            ("8 trips in 10 end within" if low != high else "9 trips in 10", f"{low} to {high}"),
            ("Chance to end ahead", _chance(trip.above(0, hands))),
        ]
    )


@region
def _fan(ev: float, variance: float, budget: int, stake: int, pace: int, minutes: int) -> Node:
    trip = Trip(ev, variance, budget / stake)
    unit, name = (60, "Hours") if minutes >= 120 else (1, "Minutes")
    band, middle = [(0.0, float(budget), float(budget))], [(0.0, float(budget))]
    for at in range(1, 11):
        played = minutes * (at / 10) ** 2  # closer at first, where the band opens fast
        low, half, high = [
            budget + stake * trip.quantile(share, pace * played / 60) for share in (0.1, 0.5, 0.9)
        ]
        band.append((played / unit, low, high))
        middle.append((played / unit, half))
    summary = f"From {budget}, 8 trips in 10 end with {money(band[-1][1])} to {money(band[-1][2])}."
    return plot(summary, [middle], name, "Your money, on 8 trips in 10", bands=[band], level=budget)


@region
def _plain_words(edge: float) -> Node:
    cost = f"Basic strategy loses slowly: {100 * edge:.2f} of every 100 that you bet here."
    if edge <= 0:
        cost = "Basic strategy loses slowly in a real casino, which will not offer rules this good."
    places = [
        [where + ": ", h("a", name, href=to, target="_blank", rel="noopener"), more]
        for where, name, to, more in _HELP
    ]
    return h(
        "section.panel.paper",
        h("h3", "In plain words"),
        bullets(
            cost,
            "No betting system changes that. Doubling after a loss trades many small wins for a "
            "rare, huge loss. A table is never hot, and a win is never due.",
            "Bring only what you can afford to lose, and leave when it or your time is gone.",
        ),
        h("h3", "If it stops being fun"),
        h("p", "Chasing losses, borrowing or hiding your play are signs to stop. Help is free:"),
        bullets(*places),
    )


SCREEN = Budget
