"""The plan: what is left before the casino, shared among the days until the visit."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from pocketdeck.blackjack.school.elsewhere import GOALS
from pocketdeck.blackjack.school.path import RULE_MINUTES, STEPS
from pocketdeck.play.calendar import day_number

if TYPE_CHECKING:
    from pocketdeck.blackjack.school.learner import Learner

SHORTEST_DAY = 5  # minutes
Task = namedtuple("Task", "step minutes")  # each rule is a task of its own


class StudyPlan:
    """`days` holds each day's tasks from today on, as far as there are any.

    Only today can be empty, once its share has been done. The learner needs the chart, and a
    date. `zone` is the milliseconds by which local time is ahead.
    """

    def __init__(self, learner: Learner, today: str, zone: int) -> None:
        self.days_left = days_left(learner, today)
        self.done_today = _minutes_on(learner, day_number(today), zone)
        self.days = shared_out(_tasks(learner), max(self.days_left, 1), self.done_today)


def days_left(learner: Learner, today: str) -> int:
    """Less than none, unless a visit is still to come."""
    date = learner.progress.date
    return day_number(date) - day_number(today) if date else -1


def plan_for(learner: Learner, today: str, zone: int) -> StudyPlan | None:
    if days_left(learner, today) < 0 or learner.rules is None:
        return None
    return StudyPlan(learner, today, zone)


def minutes_of(tasks: list[Task]) -> int:
    return sum([task.minutes for task in tasks])


def shared_out(tasks: list[Task], days: int, done_today: int) -> list[list[Task]]:
    """Each day is worked out as it will be when it comes, so following the plan never alters it.

    What was done today is part of today's share, so doing a task draws no other into today.
    """
    left, planned, minutes = list(tasks), [], done_today
    while True:
        share = max((minutes_of(left) + minutes) / days, SHORTEST_DAY)
        today = []
        while left and minutes + min(left[0].minutes, share) / 2 < share:
            minutes += left[0].minutes
            today.append(left.pop(0))
        planned.append(today)
        if not left:
            return planned
        days, minutes = days - 1, 0


def _tasks(learner: Learner) -> list[Task]:
    tasks = []
    for step in learner.ahead:
        if step.name == "rules":
            tasks += [Task(step, RULE_MINUTES)] * (len(learner.rules or ()) - learner.rules_learnt)
        elif step in STEPS:
            tasks.append(Task(step, step.minutes))
    return tasks


def _minutes_on(learner: Learner, day: int, zone: int) -> int:
    days = dict(learner.progress.done)
    for name, goal in GOALS.items():
        game = learner.games[name]
        if game and goal.count(game) >= goal.needed:
            days[name] = goal.reached_on(learner.store, game, zone)
    rules = list(learner.progress.rules.values()).count(day)
    return RULE_MINUTES * rules + sum([it.minutes for it in STEPS if days.get(it.name) == day])
