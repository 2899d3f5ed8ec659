"""The test's and the budget's figures, against play that is dealt card by card."""

import random
from itertools import accumulate
from statistics import fmean, pvariance, quantiles

import pytest

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.school.exam import Exam
from pocketdeck.blackjack.school.maxims import insurance_cost
from pocketdeck.blackjack.school.trip import Trip, read_minutes, variance_of
from pocketdeck.blackjack.strategy.chart import moves_of
from pocketdeck.blackjack.trainer.situation import CELLS
from pocketdeck.odds.simulator import Counter, results
from tests.micropython import same_in_both
from tests.tables import tables_for, tables_source

TRAP = HouseRules(decks=8, h17=True, bj_pays=1.2)


def dealt(rules, rounds):
    return [net for _, net in results(rules, Counter([tables_for(rules).chart]), 75, 1, rounds)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [HouseRules(), TRAP, HouseRules(double_min=9, max_hands=2, peek=False)]
)
def test_a_rounds_spread_is_within_two_percent_of_dealt_rounds(rules):
    spread = pvariance(dealt(rules, 100_000)) ** 0.5
    assert variance_of(tables_for(rules)) ** 0.5 == pytest.approx(spread, rel=0.02)


@pytest.mark.slow
@pytest.mark.parametrize(("budget", "hands"), [(20, 280), (5, 70), (60, 280)])
def test_a_trip_turns_out_as_dealt_trips_do(budget, hands):
    tables, nets, chance = tables_for(TRAP), dealt(TRAP, 250_000), random.Random(1)
    trip, ends = Trip(tables.ev_chart, variance_of(tables), budget), []
    for _ in range(4000):
        path = list(accumulate(chance.choices(nets, k=hands)))
        ends.append(next((now for now in path if budget + now < 1), path[-1]))
    assert trip.runs_out(hands) == pytest.approx(fmean(budget + e < 1 for e in ends), abs=0.03)
    assert trip.above(0, hands) == pytest.approx(fmean(e > 0 for e in ends), abs=0.03)
    assert trip.expected(hands) == pytest.approx(fmean(ends), abs=1)
    low, *_, high = quantiles(ends, n=10)
    assert [trip.quantile(share, hands) for share in (0.1, 0.9)] == pytest.approx(
        [low, high], abs=2
    )


@pytest.mark.parametrize("ev", [-0.03, 0.01])
@pytest.mark.parametrize("budget", [1, 3000, 200_000])
def test_the_largest_and_smallest_trips_give_sane_figures(ev, budget):
    trip = Trip(ev, 1.3, budget)
    for hands in (0.15, 40_000):
        assert -budget <= trip.quantile(0.1, hands) <= trip.quantile(0.9, hands)
        assert 0 <= trip.expected(hands) / (ev * hands) <= 1.000001


def test_hours_are_read_as_people_type_them():
    assert {read_minutes(it) for it in ("1.5", "1,5", "1:30", " 1.5 h", "１.５ hours")} == {90}
    with pytest.raises(ValueError, match="Hours"):
        read_minutes("all night")
    assert [read_minutes(it) for it in ("1/2", "2½ hrs", "0:45 h")] == [30, 150, 45]


@pytest.mark.parametrize(
    "text", ["3 to 4", "3-4", "3 or 4", "4/5", "3:4", "1:75", "1:1k", "1:30:00"]
)
def test_hours_that_are_not_one_length_of_time_are_refused(text):
    with pytest.raises(ValueError, match=f"Hours .*not “{text}”"):
        read_minutes(text + " hours")


@pytest.mark.slow
def test_the_tests_range_holds_the_true_cost_of_a_player_who_never_doubles_or_splits():
    tables, truth, estimates, held = tables_for(HouseRules()), 0, [], 0
    for cell in CELLS:
        prices, best = tables.cell_prices(cell), moves_of(tables.chart.code(cell))[0]
        if best in ("double", "split"):
            truth += tables.frequency(cell) * (prices[best].ev - prices["hit"].ev)
    for seed in range(200):
        exam = Exam(tables, seed)
        moves = [tables.chart.move(it.hand, it.up, it.legal(tables.rules)) for it in exam.hands]
        _, cost, low, high = exam.grade([m if m == "stand" else "hit" for m in moves], False)
        estimates.append(cost)
        held += low <= truth <= high
    assert fmean(estimates) == pytest.approx(truth, rel=0.08)
    assert held >= 170


def test_a_perfect_score_still_leaves_room_for_doubt_and_insurance_is_charged():
    tables = tables_for(HouseRules())
    exam = Exam(tables, 1)
    moves = [tables.chart.move(it.hand, it.up, it.legal(tables.rules)) for it in exam.hands]
    mistakes, cost, low, high = exam.grade(moves, False)
    assert (mistakes, cost, low) == ([], 0, 0) and high > 0.001
    assert exam.grade(moves, True)[1] == insurance_cost(6) == pytest.approx(0.00284, abs=1e-5)


@pytest.mark.slow
def test_micropython_derives_the_same_rules_test_and_budget():
    same_in_both(
        tables_source(),
        """
from pocketdeck.blackjack.school import exam, maxims, pocket, trip
for one in maxims.maxims_of(tables):
    print(one.key, one.words, trip.money(1000 * one.saves))
""",
        """
print([hand.snapshot() for hand in exam.Exam(tables, 7).hands])
visit = trip.Trip(tables.ev_chart, trip.variance_of(tables), 20)
print([trip.money(100 * it) for it in (visit.runs_out(280), visit.quantile(0.9, 280))])
print([text for _, _, _, text in pocket.drawing(tables, "Classic")[1]])
""",
    )
