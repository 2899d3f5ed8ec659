"""Opens the school's first save, in which the order of `done` told the player's place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.school.path import RULE_MINUTES, STEPS
from pocketdeck.blackjack.school.progress import LONG_AGO, RULES_KEPT
from pocketdeck.play.shapes import COUNT, check, list_of, text

if TYPE_CHECKING:
    from typing import Any

_BEGUN = "at "
_NAMES = [step.name for step in STEPS]
_MINUTES = {step.name: step.minutes for step in STEPS}
_COUNTING = ("planner", "indexes", "full", "checkout")  # and the drills
_FEWEST_RULES = 10  # that any preset has


def with_days(old: Any) -> Any:
    saved: dict[str, Any] = dict(old, places={}, marked=None)
    order = list_of(text(20), 60)(saved["done"])
    rules = list_of(text(40), RULES_KEPT)(saved["rules"])
    day, minutes = check((COUNT, COUNT), saved.pop("studied"))
    done = {name: LONG_AGO for name in order if name != "rules" and not name.startswith(_BEGUN)}
    learnt = dict.fromkeys(rules, LONG_AGO)

    # Only the minutes of the last day's work were kept. That work is the latest in the order.
    work: list[tuple[dict[str, int], str, int]] = []
    for name in order:
        if name in ("rules", _BEGUN + "rules"):
            work += [(learnt, rule, RULE_MINUTES) for rule in rules]
        elif name in done and name in _MINUTES and name not in ("table", "trainer"):
            work.append((done, name, _MINUTES[name]))
    while work and work[-1][2] <= minutes:
        days, name, took = work.pop()
        days[name], minutes = day, minutes - took

    skipped = [name for name in _passed_over(order) if name not in done]
    # Whoever has learnt a whole chart did not skip it, though the casino has changed since.
    if "rules" in order or len({rule.split(" ")[0] for rule in rules}) >= _FEWEST_RULES:
        skipped = [name for name in skipped if name != "rules"]
    return dict(saved, done=done, rules=learnt, skipped=skipped)


def _passed_over(order: list[str]) -> list[str]:
    """The path went on from the latest step. Only the casino's came back, but not to a counter."""
    at = 0
    for name in [name.replace(_BEGUN, "") for name in order]:
        if name in _NAMES:
            at = _NAMES.index(name)
        elif name in _COUNTING or name.startswith("drill "):
            at = len(_NAMES)
    if at == len(_NAMES):
        return _NAMES
    manners = _NAMES.index("manners")
    return _NAMES[: manners if "ready" in order else min(at, manners)]
