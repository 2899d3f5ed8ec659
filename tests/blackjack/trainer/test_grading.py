from itertools import combinations_with_replacement

import pytest

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.presets import PRESETS
from pocketdeck.blackjack.strategy.chart import MOVE_OF, UP_CARDS
from pocketdeck.blackjack.trainer.answer import Answer
from pocketdeck.blackjack.trainer.dealing import Dealer
from pocketdeck.blackjack.trainer.situation import CELLS, Situation
from pocketdeck.cards import Rng
from tests.reference import needs_reference, reference, resolved
from tests.tables import tables_for

TWO_CARDS = [hand for hand in combinations_with_replacement(range(1, 11), 2) if hand != (1, 10)]
PUBLISHED = {
    "Single deck": "1d_s17",
    "Double deck": "2d_s17",
    "Classic": "4to8d_s17",
    "Downtown": "4to8d_h17",
    "European": "euro_6d_s17",
    "Tourist trap": "4to8d_h17",
    "Six decks H17": "4to8d_h17",
    "Six decks H17, 6:5": "4to8d_h17",
    "Single deck 6:5": "1d_h17",
    "Double deck H17": "2d_h17",
}  # the reference data has no chart for the United Kingdom's rules or Australia's


def right_moves(rules, situation):
    tables = tables_for(rules)
    legal = situation.legal(rules)
    return {move for move in legal if Answer(tables, situation, move).is_right}


@pytest.mark.slow
@needs_reference
@pytest.mark.parametrize("name", PUBLISHED)
def test_grading_agrees_with_the_published_chart_in_every_cell(name):
    rules = dict(PRESETS)[name]
    codes = {
        (row["kind"], int(row["total"]), int(row["up"])): row["code"]
        for row in reference("charts")
        if row["chart"] == PUBLISHED[name]
    }
    dealer, cells = Dealer(Rng(1), rules.decks), set()
    for hand in TWO_CARDS:
        for up in UP_CARDS:
            situation = dealer.with_points(hand, up)
            published = MOVE_OF[resolved(codes[situation.cell], rules, *situation.cell[:2])[0]]
            exception = tables_for(rules).exception(hand, up)
            assert right_moves(rules, situation) == {published, exception or published}
            cells.add(situation.cell)
    assert cells == set(CELLS)


@pytest.mark.parametrize(
    ("cards", "rules", "right"),
    [
        ("TS2H4D", HouseRules(), {"stand", "hit"}),
        ("9S3H4D", HouseRules(), {"stand"}),
        ("6S5H6D", HouseRules(), {"double"}),
        ("2S4H5D6C", HouseRules(), {"hit"}),  # 11, but too late to double
        ("AS3H4D5C", HouseRules(), {"stand"}),  # soft 18, likewise
        ("4S5H7DTC", HouseRules(), {"hit", "stand"}),  # this 16 has used up the low cards
        ("TS5HAD", HouseRules(), {"hit"}),
        ("TS5HAD", HouseRules(h17=True, surrender=True), {"surrender"}),
        ("TS2H3DAC", HouseRules(h17=True, surrender=True), {"hit"}),
    ],
)
def test_right_moves(cards, rules, right):
    assert right_moves(rules, Situation.restore(cards)) == right


def test_a_mistake_costs_what_the_charts_move_would_have_earned_more():
    verdict = Answer(tables_for(HouseRules()), Situation.restore("6S5H6D"), "hit")
    assert verdict.cost == pytest.approx(0.3413, abs=1e-4)
    assert (verdict.move, verdict.rival) == ("double", "hit")
