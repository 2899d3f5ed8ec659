"""The school in the lobby, in Statistics, and in the title bar of the pages that it sends to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.school.elsewhere import GOALS
from pocketdeck.blackjack.school.learner import Learner
from pocketdeck.blackjack.school.path import STEPS
from pocketdeck.blackjack.school.saved import SLOT, read_progress
from pocketdeck.blackjack.school.unfinished import UNFINISHED
from pocketdeck.play.catalogue import Entry, Standing

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.saves.store import Store


def preparer(store: Store) -> str:
    """Only the casino's chart can tell which of the rules that were learnt hold there."""
    return "pocketdeck.blackjack.school.screen.syllabus" if read_progress(store).rules else ""


def statistics(store: Store, today: str) -> list[tuple[str, object]]:
    if store.read(SLOT) is None:
        return []
    learner = Learner(store)
    steps, rules = f"{learner.steps_done} of {len(STEPS)}", "0"
    if learner.lacks_chart:
        steps = rules = "–"
    elif learner.progress.rules:
        rules = f"{learner.rules_learnt} of {len(learner.rules or ())}"
    where = learner.tested_for
    return [
        ("Steps done", steps),
        ("Rules learnt for " + learner.casino.title, rules),
        ("Days of review in a row", learner.progress.reviews.on(today)),
        ("Latest test" + (where and ", for " + where), learner.latest_test or "–"),
    ]


def standing(store: Store, today: str) -> Standing:
    learner = Learner(store)
    if learner.lacks_chart:
        return Standing()
    step = learner.next_step
    return Standing("Next: " + step.title if step else "All steps done")


def way_back_note(game: Any) -> str:
    for goal in GOALS.values():
        if type(game) is goal.slot.game:
            count = goal.count(game)
            return f"{count} of {goal.needed}" if count < goal.needed else "✓ Next step"
    return "All steps"


ENTRY = Entry((SLOT, UNFINISHED), statistics, standing, way_back_note, preparer)
