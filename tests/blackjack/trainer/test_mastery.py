from statistics import median

import pytest

from benchmarks.learner import hands_needed
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.trainer.mastery import MASTERY, Mastery
from pocketdeck.blackjack.trainer.situation import CELLS
from pocketdeck.cards import Rng
from tests.tables import tables_for

MISSED = ("soft", 18, 9)


@pytest.fixture
def mastery():
    return Mastery([""] * len(CELLS), tables_for(HouseRules()))


def learn(mastery, hands, day=0, seed=1):
    """The cells that Learn asks of a player who is always right."""
    rng, cells = Rng(seed), []
    for hand in hands:
        cells.append(mastery.next_cell(rng, hand, day))
        mastery.note(cells[-1], True, 0, hand + 1, day)
    return cells


def test_frequent_cells_come_first(mastery):
    often = [mastery.tables.frequency(cell) for cell in learn(mastery, range(200))]
    assert sum(often[:50]) > 2 * sum(often[150:])


def test_a_missed_cell_comes_back_soon(mastery):
    waits = []
    for seed in range(15):  # the choice among pressing cells is random
        fresh = Mastery([""] * len(CELLS), mastery.tables)
        fresh.note(MISSED, False, 0.1, 0, 0)
        waits.append(learn(fresh, range(60), seed=seed).index(MISSED))
    assert min(waits) > 2 and median(waits) < 20


def test_a_missed_cell_fades_once_it_is_right(mastery):
    mastery.note(MISSED, False, 0.1, 0, 0)
    shown = [hand for hand, cell in enumerate(learn(mastery, range(1500))) if cell == MISSED]
    assert 3 < len(shown) < 9 and shown[-1] - shown[-2] > 200


def test_a_missed_cell_comes_back_on_later_days_at_growing_gaps(mastery):
    mastery.note(MISSED, False, 0.1, 0, 0)
    learn(mastery, range(400))
    days = [
        day for day in range(1, 13) if MISSED in learn(mastery, range(400 + day, 401 + day), day)
    ]
    assert days[:3] == [1, 4, 11]


def test_a_change_of_rules_credits_only_the_cells_whose_answer_is_the_same(mastery):
    for cell in CELLS:
        mastery.note(cell, True, 0, 1, 0)
    other = Mastery(mastery.words, tables_for(HouseRules(h17=True, surrender=True)))
    changed = mastery.tables.chart.differences(other.tables.chart)
    assert ("hard", 11, 1) in changed
    assert [cell for cell in CELLS if other.standing(cell) != "known"] == changed
    for cell in changed:
        other.note(cell, False, 0.1, 2, 0)
    assert {other.standing(cell) for cell in changed} == {"missed"}
    assert all(mastery.standing(cell) == "known" for cell in CELLS)
    assert MASTERY(MASTERY.dump(mastery.words)) == mastery.words


def test_a_cell_last_seen_with_the_clock_a_year_ahead_still_comes_back(mastery):
    for cell in CELLS:
        mastery.note(cell, True, 0, 1, 365 if cell == MISSED else 0)
    assert learn(mastery, [2], day=1) == [MISSED]
    assert mastery.record(MISSED).day == 1


def test_repeating_the_answer_at_once_does_not_lift_a_missed_cell(mastery):
    mastery.note(MISSED, False, 0.1, 1, 0)
    for hand in range(2, 9):
        mastery.note(MISSED, True, 0, hand, 0)
    assert mastery.standing(MISSED) == "missed"


def test_the_added_edge_waits_for_enough_hands_and_weighs_cells_as_a_shoe_deals_them(mastery):
    for cell in [cell for cell in CELLS if cell[0] != "hard"] * 5:
        mastery.note(cell, True, 0, 1, 0)
    assert mastery.added_edge()[0] is None
    costly = ("hard", 11, 6)
    for cell in [cell for cell in CELLS if cell[0] == "hard"] + [costly] * 50:
        mastery.note(cell, cell != costly, 0.33 if cell == costly else 0, 1, 0)
    expected = 0.33 * mastery.tables.frequency(costly)
    assert mastery.added_edge() == pytest.approx((expected, 1), rel=1e-3)


@pytest.mark.long
def test_learn_teaches_a_simulated_learner_at_least_five_times_as_fast_as_all_cards():
    tables = tables_for(HouseRules())
    needed = hands_needed(tables, "learn", seed=1, most=2500)
    assert needed < 2500
    assert hands_needed(tables, "all", seed=1, most=5 * needed) == 5 * needed
