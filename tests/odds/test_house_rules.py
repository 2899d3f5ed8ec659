"""The rules that the reference data lacks, by Michael Shackleford's figures and by reasoning."""

import pytest

from pocketdeck.blackjack.rules.presets import PRESETS
from pocketdeck.blackjack.strategy.prices import unseen_after
from pocketdeck.odds import HouseRules, game_odds, hand_odds
from pocketdeck.odds.engine import price_list
from tests.tables import tables_for

EIGHT_DECKS = HouseRules(decks=8)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "percent"),
    [  # wizardofodds.com: effects on the return, from eight decks, S17, DAS and four hands
        ({"charlie": 6}, 0.16),
        ({"charlie": 7}, 0.01),
        ({"early_surrender": "ten"}, 0.24),
        ({"early_surrender": "all"}, 0.24 + 0.39),
        ({"hit_split_aces": True}, 0.19),
    ],
)
def test_published_effects(change, percent):
    gain = tables_for(EIGHT_DECKS.replace(**change)).ev - tables_for(EIGHT_DECKS).ev
    assert 100 * gain == pytest.approx(percent, abs=0.011)


def test_a_five_card_charlie_is_worth_what_is_published_for_unsplit_hands():
    """That is 1.49%. Hitting a soft 21 of four cards, as this table allows, adds 0.015%."""
    rules, shoe, after_splits = EIGHT_DECKS.replace(charlie=5), unseen_after(8, []), 0
    for up in range(1, 11):
        charlie, usual = (price_list(one, shoe, up, 2) for one in (rules, EIGHT_DECKS))
        for card in range(1, 11):
            evs = {move: price.ev for move, price in charlie.prices([card, card]).items()}
            unsplit = evs | {"split": usual.prices([card, card])["split"].ev}
            often = tables_for(rules).frequency(("pair", card, up))
            after_splits += often * (max(evs.values()) - max(unsplit.values()))
    gain = tables_for(rules).ev - tables_for(EIGHT_DECKS).ev
    assert 100 * (gain - after_splits) == pytest.approx(1.49 + 0.015, abs=0.011)
    assert 0 < after_splits < 0.001


def test_a_payout_changes_only_what_an_untied_blackjack_wins():
    untied = 2 * 32 * 128 / (416 * 415) * (1 - 2 * 31 * 127 / (414 * 413))
    for pays in 1.4, 1:
        loss = tables_for(EIGHT_DECKS).ev - tables_for(EIGHT_DECKS.replace(bj_pays=pays)).ev
        assert loss == pytest.approx((1.5 - pays) * untied, abs=1e-12)


def test_original_bets_only_is_worth_as_much_as_a_peek():
    peeked = game_odds(HouseRules(decks=3, surrender=True))
    refunded = game_odds(HouseRules(decks=3, surrender=True, peek=False, original_bets_only=True))
    assert (refunded.ev, refunded.ev_chart) == pytest.approx(
        (peeked.ev, peeked.ev_chart), abs=1e-12
    )


def test_early_surrender_is_priced_before_the_peek():
    late, blackjack = hand_odds("3 4", "A").prices, 96 / 309
    odds = hand_odds("3 4", "A", HouseRules(early_surrender="all"))
    assert (odds.best, odds.prices["surrender"].ev) == ("surrender", -0.5)
    assert odds.prices["hit"].ev == pytest.approx((1 - blackjack) * late["hit"].ev - blackjack)
    assert odds.dealer["blackjack"] == pytest.approx(blackjack)
    later = hand_odds("3 4 2", "A", HouseRules(early_surrender="all"))
    assert later.prices["hit"].ev == hand_odds("3 4 2", "A").prices["hit"].ev


def test_against_an_ace_late_surrender_decides_under_ten():
    rules = HouseRules(early_surrender="ten")
    assert "surrender" not in hand_odds("10 6", "A", rules).prices
    odds = hand_odds("10 6", "A", rules.replace(surrender=True))
    assert (odds.prices["surrender"].ev, odds.dealer["blackjack"]) == (-0.5, 0)
    assert tables_for(rules).chart.rows["hard", 14][-2:] == ["Rh", "H"]


def test_a_soft_21_one_card_short_of_a_charlie_is_a_sure_win():
    odds = hand_odds("A 2 3 5", 9, HouseRules(charlie=5))
    assert (odds.best, odds.prices["hit"].ev) == ("hit", pytest.approx(1))
    assert list(hand_odds("A 2 3 5 2", 9, HouseRules(charlie=5)).prices) == ["stand"]


def test_the_presets_have_the_edges_that_such_games_are_known_for():
    edges = {name: round(-100 * tables_for(rules).ev_chart, 1) for name, rules in PRESETS[6:]}
    assert edges == {
        "Six decks H17": 0.6, "Six decks H17, 6:5": 2.0, "Single deck 6:5": 1.4,
        "Double deck H17": 0.4, "United Kingdom": 0.5, "Australia": 0.5,
    }  # fmt: skip
