"""The trip budget, plain words about losing, and where to find help."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.runs import USUAL_ROUNDS, USUAL_SEED, TripRun
from pocketdeck.blackjack.rules.limits import USUAL_CUT
from pocketdeck.blackjack.school.path import sent_to
from pocketdeck.blackjack.school.progress import LARGEST_BUDGET, LONGEST_TRIP
from pocketdeck.blackjack.school.saved import change_progress
from pocketdeck.blackjack.school.screen.common import glance, onward
from pocketdeck.blackjack.school.screen.priced import Priced
from pocketdeck.blackjack.school.trip import money, read_minutes, visit_to
from pocketdeck.blackjack.screen.forecast import Simulating
from pocketdeck.blackjack.strategy.wording import percent
from pocketdeck.cards.typed import MONEY, read_whole
from pocketdeck.play.links import address
from pocketdeck.ui.dom import Node, h, region
from pocketdeck.ui.options import option_fields
from pocketdeck.ui.plot import plot
from pocketdeck.ui.widgets import bullets, figures, link

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.casino.casino import Casino
    from pocketdeck.blackjack.casino.runs import KernelRun
    from pocketdeck.blackjack.strategy.setup import KernelSetup
    from pocketdeck.blackjack.strategy.trips import Trips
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


class Visits(Simulating):
    """The trips and, if mistakes cost anything, the same cards played with them."""

    trips: Trips | None = None
    slipped = 0.0  # how much less those trips end with

    def wanted(self, setup: KernelSetup, *asked: Any) -> list[KernelRun]:
        visit, length, slips = asked
        costs = [0.0, slips] if slips else [0.0]
        return [TripRun(setup, visit, USUAL_ROUNDS, USUAL_SEED, length, cost) for cost in costs]

    def read(self, *asked: Any) -> None:
        dealt = [run.trips for run in self.runs]
        self.trips, self.slipped = dealt[0] if dealt else None, 0.0
        if self.is_complete:
            self.slipped = dealt[0].result[0] - dealt[-1].result[0]


class Budget(Priced):
    title = "Your budget"

    def __init__(self, app: Shell, params: dict[str, str]) -> None:
        super().__init__(app, params)
        hours = f"{self.progress.minutes / 60:.2f}".rstrip("0").rstrip(".")
        self.typed = {"budget": str(self.progress.budget), "minutes": hours}
        self.trouble = {"budget": "", "minutes": ""}
        self._before = {name: getattr(self.progress, name) for name in self.typed}
        self._visits = Visits(app, "visits", self._tell)
        self.do_visits = self._visits.command

    def _tell(self) -> None:
        if trips := self._visits.trips:
            self.app.announce(" ".join([f"{name}: {value}." for name, value in _rows(trips)]))

    async def work_out(self) -> None:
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
        it, casino = self.progress, self.casino
        visit = visit_to(casino, it.budget, it.stake)
        bet = visit.limits.minimum
        troubles = [words for _, words in sorted(self.trouble.items()) if words]
        if it.budget < bet:
            troubles.append(f"{it.budget:,} does not cover one bet of {bet:,}.")
        if troubles:
            self._visits.drop()
        limit = "minimum" if bet > it.stake else "maximum"
        return [
            h(
                "section.panel.paper",
                h("div.pair", self._field("Money", "budget"), self._field("Hours", "minutes")),
                option_fields(it, "stake"),
                bet != it.stake
                and h(
                    "p",
                    f"The {limit} at {casino.title} is {bet:,}, so this is for that bet. ",
                    h("a", "Change the casino", href=sent_to("#/lab?tab=casino")),
                ),
                h("div", troubles and h("p.bad", troubles[0]), role="status"),
                not troubles and self._forecast(visit),
                option_fields(it, "pace"),
                h("p.soft", "A full table deals about 60, and a dealer alone with you about 200."),
                self.house_button(),
                not troubles
                and it.budget >= 10
                and link("Try this budget with play money", _rehearsal(visit), "small"),
            ),
            _plain_words(-self.tables.ev_chart),
            onward(self),
        ]

    def _forecast(self, visit: Casino) -> Any:
        it, visits = self.progress, self._visits
        slips = min(1.0, it.tests[-1][1] / 1e6) if it.tests else 0.0
        visits.ask(visit, round(it.pace * it.minutes / 60), slips)
        trips, more = visits.trips, visits.slipped
        elsewhere = it.tested_elsewhere(self.casino)
        test = "your test" + (elsewhere and " for " + elsewhere)
        return [
            _outlook(trips),
            _fan(trips, it.budget, it.pace, it.minutes),
            visits.markup() or (trips and h("p.soft", _source(trips, self.casino))),
            more > 0 and h("p", f"The mistakes in {test} would lose about {money(more)} more."),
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


def _rehearsal(visit: Casino) -> str:
    table = [("minimum", visit.limits.minimum), ("stack", visit.bankroll)]
    table += [("others", visit.others)] * bool(visit.others)
    table += [("cut", visit.cut)] * (visit.cut != USUAL_CUT)
    return sent_to(address("blackjack", table + visit.rules.params()))


def _rows(trips: Trips | None) -> list[tuple[str, str]]:
    names = ["Expected loss", "Chance of running out", "8 trips in 10 end within"]
    values = ["–"] * 4
    if trips:
        ends = [trips.paths[share][-1] - trips.paths[share][0] for share in (10, 90)]
        low, high, result = _signed(ends[0]), _signed(ends[1]), trips.result[0]
        names[0] = "Expected win" if result > 0 else names[0]
        names[2] = "9 trips in 10" if low == high else names[2]
        risk, ahead = _chance(trips.ruin[0]), _chance(trips.ahead[0])
        values = [money(abs(result), 1), risk, f"{low} to {high}", ahead]
    return list(zip(names + ["Chance to end ahead"], values))


def _source(trips: Trips, casino: Casino) -> str:
    return (
        f"From {trips.number:,} trips dealt at {casino.title}. The first figure may be out by "
        + f"{money(trips.result[2] - trips.result[0], 1)} either way."
    )


@region
def _outlook(trips: Trips | None) -> Node:
    return h("div.outlook", figures(_rows(trips)))


@region
def _fan(trips: Trips | None, budget: int, pace: int, minutes: int) -> Node:
    unit, name = (60, "Hours") if minutes >= 120 else (1, "Minutes")
    summary, middle, band = "The trips are yet to be dealt.", [], []
    if trips:
        times, paths = [60 * mark / pace / unit for mark in trips.marks], trips.paths
        middle, band = list(zip(times, paths[50])), list(zip(times, paths[10], paths[90]))
        ends = f"{int(paths[10][-1]):,} to {int(paths[90][-1]):,}"
        summary = f"From {budget:,}, 8 trips in 10 end with {ends}."
    span = 0, minutes / unit
    drawn = plot(summary, [middle], name, "Your money", bands=[band], level=budget, x_range=span)
    legend = (
        "The solid line is the middle trip: half do better. The band holds 8 trips in 10, "
        "and the dashed line is what you brought."
    )
    return h("figure", drawn, h("figcaption.soft", legend))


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
