"""What the school saves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.school.path import STEPS, Progress
from pocketdeck.saves.slot import Slot

if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck.saves.store import Store

QUESTIONS, PASS_MARK = 50, 47  # in the test


def steps_done(progress: Progress) -> int:
    return len([step for step in STEPS if step.name in progress.done])


SLOT = Slot(
    "learn",
    "Blackjack school",
    lambda data: Progress().fill(data),
    lambda progress: f"{steps_done(progress)} of {len(STEPS)} steps",
)


def read_progress(store: Store) -> Progress:
    return store.read(SLOT) or Progress()


def change_progress(store: Store, change: Callable[[Progress], object]) -> Progress:
    """It is read afresh, so what another tab has done stays done."""
    progress = read_progress(store)
    change(progress)
    store.write(SLOT, progress.snapshot())
    return progress
