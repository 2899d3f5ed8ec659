import pytest

from pocketdeck.blackjack.strategy.plan import Plan
from pocketdeck.odds import HouseRules
from pocketdeck.odds.bankrolls import follow, wilson_interval
from tests.tables import tables_for


def followed(rules, **sizes):
    parts, figures = zip(*follow(Plan(rules, **sizes), tables_for(rules).chart, 5))
    assert list(parts) == sorted(parts) and parts[-1] == 1
    return figures[-1]


def test_a_spread_beats_a_single_deck():
    result = followed(HouseRules(decks=1), spread=12, bankroll=100_000, players=100)
    assert result["played"] == 100_000
    assert 0 < result["result"][1] < result["result"][0] < result["result"][2]
    assert result["ruin"][0] == 0 < result["ruin"][2]
    assert result["wagered"] > 20 * result["played"]


def test_a_thin_bankroll_is_mostly_ruined_and_never_overdrawn():
    result = followed(HouseRules(), bankroll=30, rounds=500, players=50, spread=8)
    assert result["ruin"][0] > 0.7
    assert result["played"] < 500 * 50 / 2
    assert [path[0] for path in result["paths"]] == [30] * 5
    assert 0 <= result["paths"][0][-1] < 10
    assert all(list(chips) == sorted(chips) for chips in zip(*result["paths"]))


def test_wilson_interval():
    assert wilson_interval(0, 100) == pytest.approx((0, 0.037), abs=1e-4)
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
