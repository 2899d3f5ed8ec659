from math import erfc, exp, sqrt

import pytest

from pocketdeck.blackjack.casino.runs import TripRun
from pocketdeck.blackjack.strategy.trips import SHARES, Trips
from pocketdeck.odds import HouseRules
from tests.odds.forecasts import casino_of, dealt_trips, outlook_of, setup_for
from tests.tables import tables_for


def test_flat_betting_with_one_bet_in_the_bankroll_loses_more_than_the_house_edge():
    """With doubles on credit and debts forgiven, it once seemed to make 8.1 per 100."""
    trips = dealt_trips(counts=0, bankroll=10, pace=1, hours=1)
    assert (trips.number, trips.wagered) == (200_000, 10)
    # The exact price of never doubling or splitting, to within the chart's own fallbacks.
    tables, forgone = tables_for(HouseRules()), 0.0
    for row in tables.chart.rows:
        for up in range(1, 11):
            if row != ("soft", 12) and (often := tables.frequency((*row, up))):
                evs = {move: it.ev for move, it in tables.cell_prices((*row, up)).items()}
                forgone += often * (max(evs.values()) - max(evs["hit"], evs["stand"]))
    exact = 100 * (tables.ev_chart - forgone)
    assert exact == pytest.approx(-2.4, abs=0.1)
    assert 10 * trips.result[0] == pytest.approx(exact, abs=0.65)  # three standard errors
    assert (trips.paths[5], trips.paths[90]) == ([10, 0], [10, 20])
    assert trips.ruin[0] == pytest.approx(0.48, abs=0.01)


@pytest.mark.slow
def test_with_many_bets_in_the_bankroll_trips_go_as_a_brownian_motion_does():
    plan = {"bets": "0:10,2:2x30", "bankroll": 1000, "hours": 10, "decks": 2}
    trips, outlook = dealt_trips(10_000_000, **plan), outlook_of(**plan)
    drift, spread = 1000 * outlook.win[0], outlook.deviation[0] * sqrt(1000)
    ends, dips = [erfc((1000 + side * drift) / spread / sqrt(2)) / 2 for side in (1, -1)]
    theory = ends + exp(-2 * drift * 1000 / spread**2) * dips
    assert 0.1 < trips.ruin[0] == pytest.approx(theory, abs=0.03)
    assert trips.ruin[0] < outlook.risk[0]


def test_a_thin_bankroll_is_mostly_ruined_and_never_overdrawn():
    trips = dealt_trips(200_000, bets="0:10,1:2x100", bankroll=30, hours=5)
    assert trips.ruin[0] > 0.8 and trips.wagered < 500 * 10
    assert trips.marks[-1] == 500 and 0 <= trips.paths[5][-1] < 10
    assert all(list(chips) == sorted(chips) for chips in zip(*map(trips.paths.get, SHARES)))


def test_a_bankroll_under_the_minimum_is_ruined_for_the_trip_and_for_life():
    plan = {"bets": "0:25,2:300", "bankroll": 24}
    trips, outlook = dealt_trips(1000, **plan), outlook_of(500_000, **plan)
    outlook.allow_for(trips.ruin)
    assert (trips.ruin[0], trips.result, outlook.risk[0]) == (1, (0, 0, 0), 1)


def test_the_largest_bankroll_and_bets_keep_their_tenths():
    small, large = [
        dealt_trips(1000, bets=f"0:2x{bet}", bankroll=1000 * bet, hours=1) for bet in (1, 10**6)
    ]
    assert large.result == pytest.approx([10**6 * part for part in small.result], rel=1e-9)


def test_the_longest_trips_come_one_to_a_batch_and_number_a_hundred():
    casino = casino_of(counts=0, pace=1000, hours=10_000)
    assert TripRun(setup_for(casino), casino, 20_000_000, 1).batches == 100


def test_a_chance_has_wilsons_interval():
    none, half = [Trips(100, [ruined, 0, 0, 0, 0], [], {}).ruin for ruined in (0, 50)]
    assert none == pytest.approx((0, 0, 0.037), abs=1e-4)
    assert half == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
