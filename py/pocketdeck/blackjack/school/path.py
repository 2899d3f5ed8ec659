"""The school's steps in order, what the player has done of them, and a plan for the rest."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from pocketdeck.cards.typed import MONEY
from pocketdeck.play.calendar import day_number
from pocketdeck.play.options import Options, option
from pocketdeck.play.shapes import COUNT, list_of, maybe, text, whole
from pocketdeck.play.streak import Streak

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

Step = namedtuple("Step", "name title blurb minutes address")
TABLE_HANDS, TRAINER_HANDS = 20, 200  # that finish those steps
RULE_MINUTES = 2
SHORTEST_DAY = 5  # minutes
LONGEST_TRIP = 200  # hours
LARGEST_BUDGET = 1_000_000
TESTS_KEPT = 20
RULES_KEPT = 200
_BEGUN = "at "


def sent_to(address: str) -> str:
    """Another page's address, which gives that page a way back to the path."""
    return address + "?&"["?" in address] + "from=learn"


def _step(name: str, title: str, blurb: str, minutes: int, address: str = "") -> Step:
    return Step(
        name, title, blurb, minutes, sent_to(address) if address else "#/learn?step=" + name
    )


# fmt: off
CHAPTERS = (
    ("Your first hands", (
        _step("aim", "The aim", "Play your first hand. You need know nothing yet.", 2),
        _step("values", "Card values", "Pictures, aces, and the hand that names the game.", 1),
        _step("soft", "Soft hands", "An ace that can change its mind.", 1),
        _step("dealer", "The dealer’s rule", "The dealer has no choice, and you can use that.", 2),
        _step("double", "Doubling", "Twice the bet when you are ahead.", 1),
        _step("split", "Splitting", "One pair, two hands.", 1),
        _step("surrender", "Surrender", "When half is better than nothing.", 1),
        _step("insurance", "Insurance", "A side bet, and why to refuse it.", 1),
        _step("table", "Play at the table", f"{TABLE_HANDS} hands of your own, with hints.", 5,
              "#/blackjack"),
    )),
    ("The best play", (
        _step("rules", "Rules to remember", "The whole chart in about a dozen rules.", 24),
        _step("trainer", "Mix them up", f"Bring your right answers up to {TRAINER_HANDS}.", 8,
              "#/trainer?mode=learn"),
    )),
    ("At the casino", (
        _step("manners", "Sitting down", "Buying in, chips, cards and tips.", 3),
        _step("signals", "Hand signals", "The dealer goes by your hand, not your voice.", 2),
        _step("signs", "Choosing a table", "Read the sign, and see what a bad one costs.", 3),
        _step("trip", "Your budget", "What a trip will probably cost.", 2),
        _step("card", "Pocket card", "The chart, to save or print.", 1),
        _step("ready", "Ready?", "A test without help, and what your mistakes cost.", 5),
    )),
)
# fmt: on
STEPS = tuple([step for _, steps in CHAPTERS for step in steps])


def checked_date(value: Any) -> Any:
    day_number(text(10)(value))
    return value


class Progress(Options):
    stake: int = option(
        "Your bet", 15, [(n, str(n)) for n in (5, 10, 15, 25, 50, 100)], units=MONEY
    )
    pace: int = option("Hands an hour", 70, ((60, "60"), (70, "70"), (100, "100"), (200, "200")))

    SAVED = {
        "done": list_of(text(20), 60),  # the latest last; "at NAME" for one only begun
        "rules": list_of(text(40), RULES_KEPT),
        "date": maybe(checked_date),
        "studied": (COUNT, COUNT),  # a day's number, and the minutes of the steps done on it
        "reviews": Streak.stored(),
        "budget": whole(1, LARGEST_BUDGET),
        "minutes": whole(1, 60 * LONGEST_TRIP),
        "sitting": maybe({"seed": whole(), "rules": text(200), "answers": text(99)}),
        # Right answers; then their cost, its two bounds and the edge, in millionths of a bet.
        "tests": list_of((COUNT, COUNT, COUNT, COUNT, whole(-(10**6), 10**6)), TESTS_KEPT),
    }

    def __init__(self) -> None:
        super().__init__()
        self.done: list[str] = []
        self.rules: list[str] = []
        self.date: str | None = None  # of the visit to a casino
        self.studied = [0, 0]
        self.reviews = Streak()
        self.budget, self.minutes = 300, 240
        self.sitting: Any = None  # a test that has been begun
        self.tests: list[list[int]] = []

    def begin(self, name: str) -> None:
        """The path goes on from here."""
        self.done = [it for it in self.done if not it.startswith(_BEGUN)] + [_BEGUN + name]

    def finish(self, name: str, begun: str) -> None:
        if name not in self.done and name != "rules":
            self._study(sum([step.minutes for step in STEPS if step.name == name]), begun)
        self.done = [it for it in self.done if it != name and not it.startswith(_BEGUN)] + [name]

    def glance(self, name: str, today: str) -> None:
        """Opening it finishes it, but a look out of turn must not lose the player their place."""
        following, before = self.next_step(), self.done
        self.finish(name, today)
        if following is None or following.name != name:
            self.done = [name] * (name not in before) + (before or [_BEGUN + STEPS[0].name])

    def learn(self, rule: str, begun: str) -> None:
        if "rules" not in self.done:
            self.begin("rules")
        if rule not in self.rules:
            self.rules = self.rules[1 - RULES_KEPT :] + [rule]
            self._study(RULE_MINUTES, begun)

    def review(self, begun: str, today: str) -> str:
        """Gives the day that it counts for: that on which it was begun, if that still needs one."""
        needs_it = day_number(today) - day_number(begun) == 1 and not self.reviews.has(begun)
        day = begun if needs_it else today
        self.reviews.add(day)
        return day

    def _study(self, minutes: int, day: str) -> None:
        if self.studied[0] != day_number(day) + 1:  # yesterday's must not erase today's
            self.studied = [day_number(day), self.minutes_on(day) + minutes]

    def minutes_on(self, today: str) -> int:
        return self.studied[1] if self.studied[0] == day_number(today) else 0

    def ahead(self, later: Sequence[Step] = (), also_done: Sequence[str] = ()) -> list[Step]:
        """On from the latest step, so that any can be skipped.

        After the test, only the casino's skipped steps come back. A counter goes on counting.
        """
        steps = list(STEPS) + list(later)
        names = [step.name for step in steps]
        places = [name.replace(_BEGUN, "") for name in self.done]
        at = ([0] + [names.index(name) for name in places if name in names])[-1]
        if at >= len(STEPS):
            order = steps[at:] + steps[len(STEPS) : at]
        else:
            casino = names.index("manners")
            at = max(at, casino) if "ready" in self.done else at
            order = steps[at : len(STEPS)] + steps[casino:at] + list(later)
        return [step for step in order if step.name not in self.done + list(also_done)]

    def next_step(self, later: Sequence[Step] = (), also_done: Sequence[str] = ()) -> Step | None:
        ahead = self.ahead(later, also_done)
        return ahead[0] if ahead else None


def plan(
    tasks: Sequence[tuple[str, int]], days: int, done_today: int = 0
) -> list[tuple[int, list[str], int]]:
    """Shares (title, minutes) tasks in order among so many days, today being day 0.

    Gives each day that has work, its titles and its minutes.
    """
    share = max((sum([minutes for _, minutes in tasks]) + done_today) / days, SHORTEST_DAY)
    planned: list[tuple[int, list[str], int]] = []
    before = done_today
    for title, minutes in tasks:
        day = min(int((before + min(minutes, share) / 2) / share), days - 1)
        before += minutes
        _, titles, so_far = planned.pop() if planned and planned[-1][0] == day else (day, [], 0)
        planned.append((day, titles + [title], so_far + minutes))
    return planned
