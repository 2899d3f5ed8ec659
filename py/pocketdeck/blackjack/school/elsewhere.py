"""The steps that other pages teach and record: the table, the trainer, the drills and the lab."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.chosen import chosen_casino
from pocketdeck.blackjack.casino.playbook import chosen_playbook
from pocketdeck.blackjack.counting import entry as course
from pocketdeck.blackjack.school.path import (
    STEPS,
    TABLE_HANDS,
    TRAINER_HANDS,
    Progress,
    Step,
    sent_to,
)
from pocketdeck.blackjack.table.entry import CHECKOUT
from pocketdeck.blackjack.table.slots import GAME
from pocketdeck.blackjack.trainer.entry import SLOT as TRAINER
from pocketdeck.play.links import address
from pocketdeck.play.words import plural

if TYPE_CHECKING:
    from pocketdeck.saves.store import Store


Goal = namedtuple("Goal", "step slot count needed what")
GOALS = (
    Goal("table", GAME, lambda game: game.hands, TABLE_HANDS, "hands played"),
    Goal("trainer", TRAINER, lambda game: game.lifetime["win"], TRAINER_HANDS, "hands right"),
)


class Elsewhere:
    def __init__(self, store: Store) -> None:
        self.counting, self.counted, self.is_counter = _counting(store)
        self.notes: dict[str, str] = {}
        self.reached: list[str] = []
        for goal in GOALS:
            game = store.read(goal.slot)
            if count := goal.count(game) if game else 0:
                short = count < goal.needed
                self.notes[goal.step] = f"{count:,} " + f"of {goal.needed} " * short + goal.what
                self.reached += [goal.step] * (not short)

    def credit(self, progress: Progress) -> None:
        """At the front, since the player's place on the path is their latest step in the school."""
        if not progress.done and (self.is_counter or self.reached):
            progress.begin((self.counting if self.is_counter else STEPS)[0].name)
        progress.done = [name for name in self.reached if name not in progress.done] + progress.done


def _counting(store: Store) -> tuple[list[Step], list[str], bool]:
    """The steps, the names of those that are done, and whether any has been tried."""
    playbook, checkout = chosen_playbook(store), store.read(CHECKOUT)
    system, taken = playbook.system, checkout.taken if checkout else 0
    full = [("others", 6), ("burn", 1), ("pace", "steady"), ("system", system.name)]
    full += chosen_casino(store).rules.params()
    before = {
        "bet": (
            "planner",
            "Plan your bets",
            "See what bigger bets win and risk, and keep a plan.",
            "#/lab?tab=planner",
        ),
        "index": (
            "indexes",
            "See your indexes",
            "When the count beats the chart.",
            "#/lab?tab=indexes",
        ),
    }
    rows, done = [], ["planner"] * bool(playbook.ramp) + ["checkout"] * bool(taken)
    drills = course.progress(store)
    for drill in drills:
        rows += [before[drill.step]] if drill.step in before else []
        note = f"{system.title}: get {drill.goal} right in a row."
        if drill.asked:
            note = f"{drill.right} of {drill.asked} right, best run {drill.done} of {drill.goal}"
        title = "What each card counts" if drill.step == "values" else drill.title  # not the lesson
        rows.append(("drill " + drill.step, title, note, drill.address))
        done += [rows[-1][0]] * (drill.done >= drill.goal)
    note = plural(taken, "check-out") + " taken" if taken else "Three shoes with no aids, graded."
    rows += [
        ("full", "A full table", "Keep the count among six others.", address("blackjack", full)),
        ("checkout", "Check-out", note, "#/blackjack?checkout=3"),
    ]
    steps = [Step(name, title, note, 0, sent_to(to)) for name, title, note, to in rows]
    return steps, done, any(drill.asked for drill in drills)
