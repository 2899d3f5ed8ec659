from itertools import combinations_with_replacement

import pytest

from pocketdeck.blackjack.rules.presets import PRESETS
from pocketdeck.blackjack.strategy.chart import MOVES, ROWS, UP_CARDS, legal_moves
from pocketdeck.blackjack.strategy.tables import Tables
from pocketdeck.odds import HouseRules, hand_odds
from tests.micropython import same_in_both
from tests.tables import tables_for, tables_source

CLASSIC = HouseRules()
TABLES = dict(PRESETS)


@pytest.mark.parametrize("name", ["Single deck", "Downtown", "Australia"])
def test_listed_hands_have_the_prices_of_a_single_question(name):
    rules = TABLES[name]
    unsplit = [[7, 7], [10, 1], [4, 1, 2, 9], [2, 2, 3, 4, 5], [1, 1, 1, 2, 2, 2, 3, 4]]
    split = [[8, 3], [8, 8], [1, 10], [9, 2, 4], [3, 2, 4, 7]]
    for hand, hands in [(hand, 1) for hand in unsplit] + [(hand, 2) for hand in split]:
        exact = hand_odds(hand, 10, rules, hands=hands).prices
        listed = tables_for(rules).prices(hand, 10, MOVES, hands > 1)
        assert list(listed) == list(exact) == legal_moves(rules, hand, hands, 10)
        assert [vars(one) for one in listed.values()] == [vars(one) for one in exact.values()]


def test_every_legal_move_of_every_hand_has_a_price():
    tables = tables_for(CLASSIC)
    for size in range(2, 8):
        for cards in combinations_with_replacement(range(1, 11), size):
            for hand, hands in (cards, 1), (cards, 2), (cards[::-1], 2):
                if sum(hand) <= 21 and (hand[0] > 1 or hands == 1 or size == 2):
                    legal = legal_moves(CLASSIC, hand, hands)
                    assert set(tables.prices(hand, 6, legal, hands > 1)) == set(legal), hand


@pytest.mark.parametrize(
    ("hand", "up", "legal", "move"),
    [
        ([10, 5], 1, MOVES, "surrender"),
        ([10, 5], 1, ["stand", "hit"], "hit"),
        ([10, 7], 1, ["stand", "hit"], "stand"),
        ([8, 8], 1, ["stand", "hit", "split"], "split"),
        ([8, 8], 6, ["stand", "hit"], "stand"),
        ([1, 1], 9, ["stand", "hit"], "hit"),
        ([1, 1], 9, ["stand"], "stand"),
        ([1, 3, 4], 4, ["stand", "hit"], "stand"),
        ([1, 2, 4], 4, ["stand", "hit"], "hit"),
    ],
)
def test_the_chart_falls_back_to_a_legal_move(hand, up, legal, move):
    assert tables_for(TABLES["Downtown"]).chart.move(hand, up, legal) == move


def test_cells_come_up_in_every_round_without_a_blackjack():
    tables = tables_for(CLASSIC)
    one = 2 * 24 * 96 / (312 * 311)
    both = one * 2 * 23 * 95 / (310 * 309)
    total = sum(tables.frequency((*row, up)) for row in ROWS for up in UP_CARDS)
    assert total == pytest.approx(1 - 2 * one + both, abs=1e-5)


@pytest.mark.parametrize(
    "damage", [lambda text: text[:-9], lambda text: "<html>", lambda text: "1" + text[1:]]
)
def test_a_damaged_file_is_refused(damage):
    with pytest.raises(ValueError, match="incomplete"):
        Tables(CLASSIC, damage(tables_for(CLASSIC).text))


@pytest.mark.slow
def test_micropython_reads_the_same():
    lines = same_in_both(f"""
from pocketdeck.blackjack.strategy.chart import MOVES
{tables_source([4], 3)}
print(tables.chart.move([10, 2], 4, MOVES), tables.exception([10, 2], 4), tables.has(5))
print("%.10f" % tables.prices([10, 2], 4, MOVES)["hit"].ev, "%.6f" % tables.ev_chart)
print(tables.prices([8, 3], 4, MOVES, True)["double"])
print(tables.cell_prices(("soft", 18, 4))["double"])
""")
    assert lines[:2] == ["stand hit False", "-0.2103642580 -0.004059"]
