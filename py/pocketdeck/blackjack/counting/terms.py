"""What the drills are about: a casino's system, shoe, bets and indexes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.editing import bets_at
from pocketdeck.blackjack.rules.limits import DEEPEST_CUT, Limits
from pocketdeck.blackjack.strategy.method import USUAL_INDEXES, written_indexes

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.casino.casino import Casino
    from pocketdeck.blackjack.strategy.indexes import Indexes
    from pocketdeck.blackjack.strategy.ramp import Ramp

LEAST_CUT = 25  # a shoe that is shuffled sooner has too few cards to count


def _mark(*terms: object) -> int:
    mark = 0
    for byte in " ".join([str(term) for term in terms]).encode():
        mark = (31 * mark + byte) % 16_777_213
    return mark


class Terms:
    """A save holds a mark of them, to tell whether its question was asked on these."""

    # These two are set once the index drill has fetched what it needs: see plays.py.
    indexes: Indexes | None = None
    index_question: Any = None
    _ramp: Ramp | None = None

    def __init__(self, casino: Casino) -> None:
        self.casino, self.rules, self.system = casino, casino.rules, casino.system
        self.cut = max(casino.cut, LEAST_CUT)
        self.mark = self._whole_mark(self.cut)

    def _whole_mark(self, cut: int) -> int:
        method, limits = self.casino.method, self.casino.limits
        terms = [self.system.name, self.rules.key, method.used or USUAL_INDEXES, cut, method.ramp]
        # Released marks knew none of these, so each counts only where it is not the usual.
        more = [self.system.rounding, written_indexes(method.own)]
        if not (method.ramp or limits == Limits()):
            more.append((limits.minimum, limits.maximum, limits.unit))
        return _mark(*(terms + [one for one in more if one]))

    def shoe_mark(self, cut: int) -> int:
        """A whole shoe takes minutes, so it outlasts all that does not change its count."""
        return _mark(self.system.name, self.rules.decks, cut)

    def cut_of(self, mark: int | None) -> int | None:
        """Where the shoe with that mark was cut, unless it was of another system or size."""
        for cut in [self.cut] + list(range(LEAST_CUT, DEEPEST_CUT + 1)):
            if mark in (self.shoe_mark(cut), self._whole_mark(cut)):
                return cut
        return None

    @property
    def ramp(self) -> Ramp:
        self._ramp = self._ramp or bets_at(self.casino)
        return self._ramp
