"""The plan's sheet: a date, and what to do on each day until then."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.blackjack.school.path import RULE_MINUTES, plan
from pocketdeck.blackjack.school.saved import change_progress
from pocketdeck.play.calendar import day_number, short_date
from pocketdeck.play.words import plural
from pocketdeck.ui.dom import h
from pocketdeck.ui.widgets import button

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.school.path import Progress
    from pocketdeck.blackjack.school.screen import School
    from pocketdeck.ui.shell import Sheet

_RULE = "A rule"


def _days_left(progress: Progress) -> int:
    return day_number(progress.date) - day_number(browser.today()) if progress.date else -1


def _days(progress: Progress, rules_left: int) -> list[tuple[int, list[str], int]]:
    tasks = []
    for step in progress.ahead():
        if step.name == "rules":
            tasks += [(_RULE, RULE_MINUTES)] * rules_left
        else:
            tasks.append((step.title, step.minutes))
    return plan(tasks, max(_days_left(progress), 1), progress.minutes_on(browser.today()))


def todays_work(progress: Progress, rules_left: int) -> str:
    left = _days_left(progress)
    if left < 0:
        return ""
    minutes = sum([minutes for day, _, minutes in _days(progress, rules_left) if not day])
    until = plural(left, "day") + " to go" if left else "Today is the day"
    return until + (f" · {minutes} min today" if minutes else " · on track")


def _titles(titles: list[str]) -> str:
    rules = titles.count(_RULE)
    first = titles.index(_RULE) if rules else 0
    return ", ".join(
        titles[:first] + [plural(rules, "rule")] * (rules > 0) + titles[first + rules :]
    )


class StudyPlan:
    def __init__(self, screen: School) -> None:
        self.screen, self.app = screen, screen.app
        self.typed, self.trouble = screen.progress.date or "", ""

    def sheet_days(self, _: str) -> Sheet:
        progress = self.screen.progress
        field = h(
            "input",
            type="date",
            value=self.typed,
            min=browser.today(),
            data_input="plan date",
            aria_invalid=self.trouble and "true" or None,
        )
        return "Your plan", [
            h("label.field", "The day of your casino visit", field),
            h("p.bad", self.trouble, role="status"),
            self._table(progress) if _days_left(progress) >= 0 else None,
            h(
                "p.soft",
                "Add each day’s review, of about 2 minutes. Miss a day and the plan adapts.",
            ),
            progress.date and button("Forget the date", "plan date", "small"),
        ]

    def _table(self, progress: Progress) -> Any:
        days = _days(progress, self.screen.rules_left)
        rows = [
            h(
                "tr",
                h("th", ("Today", "Tomorrow")[day] if day < 2 else f"In {day} days", scope="row"),
                h("td", _titles(titles)),
                h("td", f"{minutes}\u00a0min"),
            )
            for day, titles, minutes in days
        ]
        if _days_left(progress) > 1 + max([0] + [day for day, _, _ in days]):
            again = h("td", "Take the test again.", colspan=2)
            rows.append(h("tr", h("th", "Last day", scope="row"), again))
        last = h("th", short_date(progress.date or ""), scope="row")
        rows.append(h("tr", last, h("td", "The casino. Bring your pocket card.", colspan=2)))
        return h("table.ledger.days", h("tbody", rows))

    def do_date(self, date: str) -> None:
        screen, self.typed, self.trouble = self.screen, date, ""
        try:
            if date and day_number(date) < day_number(browser.today()):
                raise ValueError("That day has passed.")
        except ValueError as error:
            self.trouble = str(error)
            return
        screen.progress = change_progress(
            self.app.store, lambda progress: setattr(progress, "date", date or None)
        )
        screen.work = todays_work(screen.progress, screen.rules_left)


PART = StudyPlan
