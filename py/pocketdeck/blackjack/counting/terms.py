"""What the drills are about: the player's system, table, bets and indexes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.playbook import Playbook
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.counts import as_rare, count_chances
from pocketdeck.blackjack.strategy.ramp import Ramp, Step
from pocketdeck.blackjack.strategy.systems import HILO

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.strategy.indexes import Indexes

USUAL_BETS = ((2, 40), (3, 80), (4, 120))  # from these Hi-Lo true counts, and 10 below them
USUAL_CUT = 75
USUAL_INDEXES = 20  # are drilled by a player who uses none yet


def _mark(*terms: object) -> int:
    mark = 0
    for byte in " ".join([str(term) for term in terms]).encode():
        mark = (31 * mark + byte) % 16_777_213
    return mark


class Terms:
    # These two are set once the index drill has fetched what it needs: see plays.py.
    indexes: Indexes | None = None
    index_question: Any = None

    def __init__(self, playbook: Playbook | None = None, rules: HouseRules | None = None) -> None:
        self.playbook = playbook = playbook or Playbook()
        self.rules = rules or HouseRules()
        self.system = playbook.system
        self.used = playbook.indexes or USUAL_INDEXES
        self.cut = playbook.plan.cut if playbook.plan else USUAL_CUT
        self._ramp = playbook.ramp
        self.mark = _mark(self.system.name, self.rules.key, self.used, self.cut, self._ramp)

    def mark_for(self, step: str) -> int:
        """A save holds it, to tell whether its question was asked on these terms.

        A whole shoe takes minutes, so it outlasts all that does not change its count.
        """
        return _mark(self.system.name, self.rules.decks, self.cut) if step == "shoe" else self.mark

    @property
    def ramp(self) -> Ramp:
        """The kept plan's, or else one that raises the bet as often as the usual Hi-Lo one."""
        if self._ramp is None:
            hilo, own = [
                count_chances(system, self.rules.decks, self.cut) for system in (HILO, self.system)
            ]
            steps = {as_rare(count, hilo, own): bet for count, bet in USUAL_BETS}
            self._ramp = Ramp(
                [Step(*one, 1) for one in [(min(steps) - 1, 10)] + list(steps.items())]
            )
        return self._ramp
