"""The worker's jobs, done a slice at a time.

Without cross-origin isolation a page cannot interrupt its worker. So the page asks for each slice:
it cancels a job by not asking again, and another can come between its slices.
"""

import json
import time
from collections.abc import Callable, Iterator
from typing import Any

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.odds.effects import effects_file

Steps = Iterator[tuple[float, dict[str, Any]]]  # the part that is done, and what was just found
SLICE = 0.1  # seconds
JOBS_KEPT = 4


def _effects(rules: dict[str, Any]) -> Steps:
    return effects_file(HouseRules.restore(rules))


KINDS: dict[str, Callable[..., Steps]] = {"effects": _effects}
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
