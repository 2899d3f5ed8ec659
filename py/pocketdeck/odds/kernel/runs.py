"""The simulator: many rounds, tallied by count or played as trips with the chips at hand.

blackjack/strategy/setup.py makes the first five arguments of each.
"""

from pocketdeck.blackjack.rules.house import RULE_NAMES
from pocketdeck.blackjack.strategy.figures import ROW_COUNT
from pocketdeck.blackjack.strategy.setup import (
    CUT,
    FIRST_CHART,
    HIGHEST_COUNT,
    LAST_CHART,
    LOWEST_COUNT,
    START_COUNT,
    TAGS,
    TENTHS,
)
from pocketdeck.blackjack.strategy.trips import AHEAD, GAINED, RUINED, SQUARES, SUMS, WAGERED
from pocketdeck.odds.kernel.chance import next_word
from pocketdeck.odds.kernel.rounds import PLENTY, SPARE, count_now, play_round
from pocketdeck.odds.kernel.shoe import Dealing, new_shoe

DECKS = RULE_NAMES.index("decks")
CELLS = 10 * ROW_COUNT


def all_charts(setup: list[int], chart: list[int], changes: list[int]) -> list[int]:
    """A change is a cell, a count, and the cell's code from that count up."""
    last = 1 + setup[LAST_CHART] - setup[FIRST_CHART]
    charts = [chart[cell % CELLS] for cell in range(CELLS * (last + 1))]
    for at in range(0, len(changes), 3):
        for place in range(1 + changes[at + 1] - setup[FIRST_CHART], last + 1):
            charts[CELLS * place + changes[at]] = changes[at + 2]
    return charts


def shoe_for(rules: list[int], setup: list[int], seed: list[int]) -> Dealing:
    tags = [setup[TAGS + card] for card in range(10)]
    return new_shoe(rules[DECKS], setup[CUT], seed, tags, setup[START_COUNT])


def place_of(setup: list[int], shoe: Dealing) -> int:
    """The count's place among those that have a bet and a tally."""
    return max(0, min(setup[HIGHEST_COUNT], count_now(setup, shoe)) - setup[LOWEST_COUNT])


def by_count(
    rules: list[int],
    setup: list[int],
    chart: list[int],
    changes: list[int],
    hands: list[int],
    seed: list[int],
    rounds: int,
) -> list[float]:
    """For each count at the bet: the rounds, and the sums of their results and of the squares.

    Two hands' results are added before they are squared, so the squares hold their covariance.
    """
    charts, shoe = all_charts(setup, chart, changes), shoe_for(rules, setup, seed)
    felt, sums = [0] * (SPARE + 1), [0.0] * (3 * len(hands))
    for _ in range(rounds):
        place = place_of(setup, shoe)
        felt[SPARE] = PLENTY
        net = play_round(rules, setup, charts, shoe, felt, hands[place])
        sums[3 * place] += 1
        sums[3 * place + 1] += net
        sums[3 * place + 2] += net * net
    return sums


def by_trip(
    rules: list[int],
    setup: list[int],
    chart: list[int],
    changes: list[int],
    hands: list[int],
    seed: list[int],
    bets: list[int],
    bankroll: int,
    minimum: int,
    unit: int,
    slips: float,
    marks: list[int],
    trips: int,
    followed: int,
) -> list[float]:
    """The SUMS, then for each mark the chips of the trips that are `followed`, all in tenths.

    A mark is a number of rounds, and the last ends the trip. `slips` is the share of the rounds
    in which a mistake loses one more bet. A trip's cards do not depend on the trips before it.
    """
    charts, felt = all_charts(setup, chart, changes), [0] * (SPARE + 1)
    found, start = [0.0] * (SUMS + len(marks) * followed), float(bankroll) * TENTHS
    for trip in range(trips):
        shoe = shoe_for(rules, setup, [next_word(seed, 0) for _ in range(4)])
        chips, dealt, slipped = start, 0, (trip + 0.5) / trips
        for mark in range(len(marks)):
            while dealt < marks[mark] and chips >= minimum * TENTHS:
                dealt += 1
                place = place_of(setup, shoe)
                held, bet = hands[place], bets[place]
                if chips < held * bet * TENTHS:  # so bet what is left, on one hand if need be
                    held = held if chips >= held * minimum * TENTHS else 1
                    bet = min(bet, int(chips) // (held * unit * TENTHS) * unit)
                felt[SPARE] = int(min(float(PLENTY), chips / max(1, bet))) - held * TENTHS
                chips += float(bet) * play_round(rules, setup, charts, shoe, felt, held)
                found[WAGERED] += held * bet * TENTHS
                slipped += slips
                if slipped >= 1:
                    slipped -= 1
                    chips = max(0.0, chips - bet * TENTHS)
            if trip < followed:
                found[SUMS + mark * followed + trip] = chips
        found[RUINED] += int(chips < minimum * TENTHS)
        found[AHEAD] += int(chips > start)
        found[GAINED] += chips - start
        found[SQUARES] += (chips - start) * (chips - start)
    return found
