"""How the player has chosen to play: by the chart or by a count, and with which bets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.bet_plan import BetPlan
from pocketdeck.blackjack.strategy.method import ALL_INDEXES
from pocketdeck.blackjack.strategy.systems import HILO, read_system
from pocketdeck.play.links import LONGEST_ADDRESS, params_of, query_of
from pocketdeck.play.options import Options, option
from pocketdeck.play.shapes import Stored, maybe, number, text
from pocketdeck.saves.slot import Slot

if TYPE_CHECKING:
    from pocketdeck.blackjack.strategy.ramp import Ramp
    from pocketdeck.saves.store import Store

INDEXES_USED = tuple(
    [(0, "None")] + [(n, f"Best {n}") for n in (5, 10, 20, 40)] + [(ALL_INDEXES, "All")]
)


class Playbook(Options):
    counts: bool = option("Play by the count", False, note="Off: play by the chart alone.")
    indexes: int = option("Indexes used", 20, INDEXES_USED, limits=(0, ALL_INDEXES))

    SAVED = {
        "system": Stored(text(80), read_system, lambda system: system.name),
        "plan": Stored(
            text(LONGEST_ADDRESS),
            lambda query: BetPlan(params_of("?" + query)),
            lambda plan: query_of(plan.params()),
            optional=True,
        ),
        "edge": maybe(number(-1, 1)),
    }

    def __init__(self) -> None:
        super().__init__()
        self.system = HILO
        self.plan: BetPlan | None = None  # as kept from the planner
        self.edge: float | None = None  # the plan's win, as a part of all that it bets

    @property
    def ramp(self) -> Ramp | None:
        """The planned bets, unless they are for another system's counts."""
        return self.plan.ramp if self.plan and self.plan.system.name == self.system.name else None

    def summary(self) -> str:
        way = self.system.title if self.counts else "The chart"
        return way + (", with a bet plan" if self.plan else "")


PLAYBOOK = Slot(
    "playbook", "Counting system and bets", lambda data: Playbook().fill(data), Playbook.summary
)


def chosen_playbook(store: Store) -> Playbook:
    return store.read(PLAYBOOK) or Playbook()


def choose_playbook(store: Store, playbook: Playbook) -> None:
    store.write(PLAYBOOK, playbook.snapshot())
