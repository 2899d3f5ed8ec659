"""The steps that other pages teach and record: the table, the trainer, the drills and the lab."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.words import full_table
from pocketdeck.blackjack.counting import entry as course
from pocketdeck.blackjack.school.path import TABLE_HANDS, TRAINER_HANDS, Step
from pocketdeck.blackjack.school.progress import LONG_AGO
from pocketdeck.blackjack.table.entry import CHECKOUT
from pocketdeck.blackjack.table.slots import GAME, history_lines
from pocketdeck.blackjack.trainer.entry import SLOT as TRAINER
from pocketdeck.play.calendar import day_number
from pocketdeck.play.game import DAY

if TYPE_CHECKING:
    from pocketdeck.blackjack.casino.casino import Casino
    from pocketdeck.blackjack.table.game import Blackjack
    from pocketdeck.blackjack.trainer.game import Trainer
    from pocketdeck.saves.store import Store

_EPOCH = day_number("1970-01-01")


def _table_day(store: Store, table: Blackjack, zone: int) -> int:
    lines, since = history_lines(store, table), table.hands - TABLE_HANDS
    try:
        seconds = int(lines[-1 - since].split(",")[2])
    except (IndexError, ValueError):  # the history no longer holds that hand
        return LONG_AGO
    return _EPOCH + int((1000 * seconds + zone) // DAY)


def _trainer_day(store: Store, trainer: Trainer, zone: int) -> int:
    before = trainer.lifetime["win"]
    for day, right, _ in reversed(trainer.by_day()):
        before -= right
        if before < TRAINER_HANDS:
            return _EPOCH + day
    return LONG_AGO


Goal = namedtuple("Goal", "slot count needed what reached_on")
GOALS = {
    "table": Goal(GAME, lambda game: game.hands, TABLE_HANDS, "hands played", _table_day),
    "trainer": Goal(
        TRAINER, lambda game: game.lifetime["win"], TRAINER_HANDS, "hands right", _trainer_day
    ),
}


def counters_path(store: Store, casino: Casino) -> tuple[list[Step], list[str]]:
    """The steps for this casino and its system, and the names of those that its saves show done."""
    title, system = casino.title, casino.system.title
    steps = []
    done = ["casino"] * casino.counts + ["planner"] * bool(casino.method.ramp)

    def add(name: str, called: str, note: str, to: str) -> None:
        steps.append(Step(name, called, note, 0, to))

    for drill in course.progress_in(store.read(course.SLOT), casino.system):
        if drill.step == "bet":
            note = f"Say that you count, and give the limits and cut for {title}."
            add("casino", "Set up your casino", note, "#/lab?tab=casino")
            note = f"What bigger bets win and risk, for {title}."
            add("planner", "Set your bets", note, "#/lab?tab=planner")
        if drill.step == "index":
            note = f"When {system} beats the chart for {title}."
            add("indexes", "See your indexes", note, "#/lab?tab=indexes")
        note = f"get {drill.goal} right in a row."
        if drill.asked:
            note = f"{drill.right} of {drill.asked} right, best run {drill.done} of {drill.goal}"
        add("drill " + drill.step, drill.title, f"{system}: {note}", drill.address)
        done += [steps[-1].name] * (drill.done >= drill.goal)
    add(
        "full", "A full table", f"Keep the count among six others, for {title}.", full_table(casino)
    )
    checkout = store.read(CHECKOUT)
    passed = checkout and checkout.has_passed(casino)
    note = f"Pass three shoes of {system} with no aids, for {title}."
    add("checkout", "Check-out", note, "#/blackjack?checkout=3")
    return steps, done + ["checkout"] * bool(passed)
