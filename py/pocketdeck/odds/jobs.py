"""The worker's jobs, done a slice at a time.

Without cross-origin isolation a page cannot interrupt its worker. So the page asks for each slice:
it cancels a job by not asking again, and another can come between its slices.
"""

import json
import time
from collections.abc import Callable, Iterator
from typing import Any

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.bet_plan import BetPlan
from pocketdeck.blackjack.strategy.effects import Effects
from pocketdeck.blackjack.strategy.plan import Plan
from pocketdeck.blackjack.strategy.tables import Tables
from pocketdeck.odds.bankrolls import follow
from pocketdeck.odds.effects import effects_file
from pocketdeck.odds.planner import tally

Steps = Iterator[tuple[float, dict[str, Any]]]  # the part that is done, and what was just found
SLICE = 0.1  # seconds
JOBS_KEPT = 4


def _bankrolls(plan: list[Any], chart_file: str, seed: str) -> Steps:
    restored = Plan.restore(plan)
    yield from follow(restored, Tables(restored.rules, chart_file).chart, int(seed))


def _effects(rules: dict[str, Any]) -> Steps:
    return effects_file(HouseRules.restore(rules))


def _plan(params: list[tuple[str, str]], effects: str) -> Steps:
    plan = BetPlan(dict(params))
    return tally(plan, Effects(plan.rules, effects))


KINDS: dict[str, Callable[..., Steps]] = {
    "bankrolls": _bankrolls,
    "effects": _effects,
    "plan": _plan,
}
_jobs: dict[int, Steps] = {}  # the one that was asked about last comes last


def work(request: str) -> str:
    """Begin the job [number, kind, arguments...], or go on with [number]. Both texts are JSON.

    The reply is [the part that is done, what this slice found, whether the job has ended].
    """
    number, *order = json.loads(request)
    steps = _jobs[number] = KINDS[order[0]](*order[1:]) if order else _jobs.pop(number)
    if len(_jobs) > JOBS_KEPT:  # the page has lost interest in the oldest
        del _jobs[next(iter(_jobs))]
    found: dict[str, Any] = {}
    deadline = time.monotonic() + SLICE
    for done, news in steps:
        found |= news
        if done < 1 and time.monotonic() > deadline:
            return json.dumps([done, found, False])
    del _jobs[number]
    return json.dumps([1, found, True])
