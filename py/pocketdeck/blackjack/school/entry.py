"""The school in the lobby, in Statistics, and in the title bar of the pages that it sends to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.school.elsewhere import GOALS, Elsewhere
from pocketdeck.blackjack.school.path import STEPS
from pocketdeck.blackjack.school.saved import QUESTIONS, SLOT, read_progress, steps_done
from pocketdeck.blackjack.school.unfinished import UNFINISHED
from pocketdeck.play.catalogue import Entry, Standing

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.saves.store import Store


def statistics(store: Store, today: str) -> list[tuple[str, object]]:
    if store.read(SLOT) is None:
        return []
    progress = read_progress(store)
    Elsewhere(store).credit(progress)
    scores = [test[0] for test in progress.tests]
    return [
        ("Steps done", f"{steps_done(progress)} of {len(STEPS)}"),
        ("Rules learnt", len({key.split()[0] for key in progress.rules if key.strip()})),
        ("Days of review in a row", progress.reviews.on(today)),
        ("Latest test", f"{scores[-1]} of {QUESTIONS}" if scores else "–"),
    ]


def standing(store: Store, today: str) -> Standing:
    progress, elsewhere = read_progress(store), Elsewhere(store)
    elsewhere.credit(progress)
    step = progress.next_step(elsewhere.counting, elsewhere.counted)
    return Standing("Next: " + step.title if step else "All steps done")


def way_back_note(game: Any) -> str:
    for goal in GOALS:
        if type(game) is goal.slot.game:
            count = goal.count(game)
            return f"{count} of {goal.needed}" if count < goal.needed else "✓ Next step"
    return "All steps"


ENTRY = Entry((SLOT, UNFINISHED), statistics, standing, way_back_note)
