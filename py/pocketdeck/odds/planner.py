"""Plays a bet plan's game with bets of 1, and tallies the results by count."""

from collections.abc import Callable, Iterator
from typing import Any

from pocketdeck.blackjack.strategy.bet_plan import BetPlan
from pocketdeck.blackjack.strategy.counts import count_chances
from pocketdeck.blackjack.strategy.effects import Effects
from pocketdeck.blackjack.strategy.indexes import Indexes
from pocketdeck.blackjack.strategy.outlook import GROUPS, ByCount
from pocketdeck.blackjack.strategy.systems import System
from pocketdeck.odds.simulator import Counter, batches


def counter(system: System, decks: int, cut: int, indexes: Indexes) -> Counter:
    """The simulator's player. Counts too rare to matter go with the nearest that is not."""
    counts = [count for count, chance, _ in count_chances(system, decks, cut) if chance > 1e-6]
    lowest, highest = min(*counts, int(system.start(decks))), max(counts)
    charts, turns = [indexes.at(lowest)], {play.index for play in indexes.plays}
    for count in range(lowest + 1, highest + 1):
        charts.append(indexes.at(count) if count in turns else charts[-1])
    return Counter(
        charts=charts,
        lowest=lowest,
        tags=system.halves,
        start=int(2 * system.start(decks)),
        balanced=system.is_balanced,
        insure_at=highest + 1 if indexes.insurance is None else indexes.insurance,
    )


def tally(plan: BetPlan, effects: Effects) -> Iterator[tuple[float, dict[str, Any]]]:
    """Yields the part that is done, and with the last of them the arguments of a ByCount."""
    indexes = effects.indexes(plan.system).best(plan.indexes)
    player = counter(plan.system, plan.rules.decks, plan.cut, indexes)
    groups: list[list[list[float]]] = []
    played = 0
    for number, batch in enumerate(batches(plan.rules, player, plan.cut, plan.seed, plan.rounds)):
        if number < GROUPS:
            groups.append([[0, 0, 0] for _ in batch])
        for sums, one in zip(groups[number % GROUPS], batch):
            sums[:] = sums[0] + one.rounds, sums[1] + one.total, sums[2] + one.squares
            played += one.rounds
        yield min(played / plan.rounds, 0.999), {}
    yield 1, {"lowest": player.lowest, "groups": groups}


def results_of(
    plan: BetPlan, effects: Effects, progress: Callable[[float], object] = float
) -> ByCount:
    found: dict[str, Any] = {}
    for done, news in tally(plan, effects):
        progress(done)
        found |= news
    return ByCount(**found)
