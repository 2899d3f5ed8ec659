"""The two runs behind a casino's forecast, as batches for the kernel.

The page and the command line make the same calls, so a seed gives both the same figures.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.editing import bets_at
from pocketdeck.blackjack.strategy.method import Method
from pocketdeck.blackjack.strategy.outlook import GROUPS, ByCount
from pocketdeck.blackjack.strategy.ramp import Ramp, Step
from pocketdeck.blackjack.strategy.setup import BATCH, NO_COUNT, TENTHS, KernelSetup
from pocketdeck.blackjack.strategy.trips import SUMS, Trips, paths_of
from pocketdeck.cards.typed import read_seed
from pocketdeck.play.links import whole_param

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pocketdeck.blackjack.casino.casino import Casino
    from pocketdeck.blackjack.strategy.chart import Chart
    from pocketdeck.blackjack.strategy.indexes import Indexes

USUAL_ROUNDS, USUAL_SEED = 20_000_000, 1
FEWEST_TRIPS, MOST_TRIPS = 100, 200_000
FOLLOWED = 2000  # trips whose whole paths are kept, for the plot and the ranges
_MARKS = 12  # along a trip
_FIRST_TRIP_BATCH = 1 << 40  # past all of a long run's


def read_run(params: dict[str, str]) -> tuple[int, int]:
    """A link's rounds and seed."""
    seed = read_seed(params["seed"]) if "seed" in params else USUAL_SEED
    return whole_param(params, "rounds", USUAL_ROUNDS, 100, 10_000_000_000), seed


def forecast_bets(casino: Casino) -> Ramp:
    return bets_at(casino) if casino.counts else Ramp([Step(0, casino.limits.minimum, 1)])


def indexed_method(casino: Casino) -> Method | None:
    """Whose indexes are needed, if any are. No bet changes it."""
    method = casino.method
    needed = casino.counts and (method.used or method.own)
    return Method(method.system, method.used, None, method.own) if needed else None


def setup_key(casino: Casino) -> tuple[object, ...]:
    """All that `setup_of` depends on."""
    counting = casino.counts and (casino.system.key, str(indexed_method(casino)))
    return casino.rules, casino.cut, casino.others, counting


def setup_of(casino: Casino, chart: Chart, indexes: Indexes | None) -> KernelSetup:
    system = casino.system if casino.counts else NO_COUNT
    return KernelSetup(casino.rules, chart, casino.cut, casino.others, system, indexes)


class KernelRun:
    """It is as long as `rounds` says. Make each `call`, and `add` the results in their order."""

    key: object  # all but `rounds` that the results depend on

    def __init__(self, setup: KernelSetup, ramp: Ramp, rounds: int, seed: int) -> None:
        self._setup, self._hands, self._seed = setup, setup.hands(ramp), seed
        self.rounds, self.done = rounds, 0

    @property
    def batches(self) -> int:
        raise NotImplementedError

    def call(self, batch: int) -> tuple[Any, ...]:
        raise NotImplementedError

    def add(self, found: Sequence[float]) -> None:
        raise NotImplementedError


class LongRun(KernelRun):
    """Bets of 1, with chips that last. Only the ramp's hands matter, since they use up cards."""

    def __init__(self, setup: KernelSetup, ramp: Ramp, rounds: int, seed: int) -> None:
        super().__init__(setup, ramp, rounds, seed)
        self.key = setup, self._hands, seed
        self._groups: list[list[float]] = []
        self._results: tuple[int, ByCount | None] = 0, None

    @property
    def batches(self) -> int:
        return -(-self.rounds // BATCH)

    def call(self, batch: int) -> tuple[Any, ...]:
        size = min(BATCH, self.rounds - batch * BATCH)
        return ("by_count",) + self._setup.arguments(self._hands, self._seed, batch) + (size,)

    def add(self, found: Sequence[float]) -> None:
        if self.done < GROUPS:
            self._groups.append([0.0] * len(found))
        place = self.done % GROUPS
        self._groups[place] = [old + new for old, new in zip(self._groups[place], found)]
        self.done += 1

    @property
    def results(self) -> ByCount | None:
        """So far."""
        if self._results[0] != self.done:
            starts = range(0, 3 * len(self._hands), 3)
            groups = [
                [(sums[at], sums[at + 1] / TENTHS, sums[at + 2] / TENTHS**2) for at in starts]
                for sums in self._groups
            ]
            self._results = self.done, ByCount(self._setup.counts[0], groups, self._hands)
        return self._results[1]


class TripRun(KernelRun):
    """Trips of the casino's hours, or else of that `length`. They take half as many rounds.

    `slips` is what the player's mistakes cost, as a share of each bet.
    """

    def __init__(
        self,
        setup: KernelSetup,
        casino: Casino,
        rounds: int,
        seed: int,
        length: int = 0,
        slips: float = 0.0,
    ) -> None:
        ramp, limits = forecast_bets(casino), casino.limits
        super().__init__(setup, ramp, rounds, seed)
        self._length = length = length or casino.pace * casino.hours
        self._size = max(1, min(BATCH // length, FOLLOWED))  # trips in a batch
        # They are closer at first, where the trips spread fast.
        self._marks = sorted({-(-length * (at + 1) ** 2 // _MARKS**2) for at in range(_MARKS)})
        bets, self._bankroll = [ramp.at(count).bet for count in setup.counts], casino.bankroll
        self._money = bets, casino.bankroll, limits.minimum, limits.unit, slips, self._marks
        self.key = setup, self._hands, seed, self._money
        self._sums = [0.0] * SUMS
        self._by_mark: list[list[float]] = [[] for _ in self._marks]
        self._paths: dict[int, list[float]] = {}
        self._trips: Trips | None = None

    @property
    def batches(self) -> int:
        wanted = max(FEWEST_TRIPS, min(self.rounds // 2 // self._length, MOST_TRIPS))
        return -(-wanted // self._size)

    def _followed(self, batch: int) -> int:
        return max(0, min(self._size, FOLLOWED - batch * self._size))

    def call(self, batch: int) -> tuple[Any, ...]:
        table = self._setup.arguments(self._hands, self._seed, _FIRST_TRIP_BATCH + batch)
        return ("by_trip",) + table + self._money + (self._size, self._followed(batch))

    def add(self, found: Sequence[float]) -> None:
        self._sums = [old + new for old, new in zip(self._sums, found)]
        if followed := self._followed(self.done):
            for mark, chips in enumerate(self._by_mark):
                chips.extend(found[SUMS + mark * followed : SUMS + (mark + 1) * followed])
            self._paths = {}
        self.done += 1
        self._trips = None

    @property
    def trips(self) -> Trips | None:
        """So far."""
        if self.done and not self._trips:
            self._paths = self._paths or paths_of(self._bankroll, self._by_mark)
            self._trips = Trips(self.done * self._size, self._sums, [0] + self._marks, self._paths)
        return self._trips
