"""Every row of the reference data."""

from collections import defaultdict

import pytest

from pocketdeck.blackjack.strategy.chart import LETTERS
from pocketdeck.blackjack.strategy.prices import unseen_after
from pocketdeck.odds import HouseRules, dealer_odds, game_odds, hand_odds
from pocketdeck.odds.engine import price_list
from tests.reference import needs_reference, reference, resolved

pytestmark = needs_reference


def close(text, tolerance=1e-9):
    return pytest.approx(float(text), abs=tolerance, rel=0)


@pytest.fixture(scope="module")
def two_card_rows():
    rows = defaultdict(list)
    for row in reference("two_card_ev"):
        rows[row["rules"]].append(row)
    return rows


@pytest.mark.parametrize("named", reference("house_edge"), ids=lambda row: row["rules"])
def test_two_card_hands_edge_and_chart(named, two_card_rows):
    rules = HouseRules.from_params(named)
    rows = two_card_rows[named["rules"]]
    assert len(rows) == 550
    for up in range(1, 11):
        listed = price_list(rules, unseen_after(rules.decks, []), up, 2)
        for row in [row for row in rows if row["up"] == str(up)]:
            deal = int(row["card1"]), int(row["card2"])
            prices = listed.prices(deal)
            assert prices["stand"].ev == close(row["stand"]), row
            assert prices["hit"].ev == close(row["hit"]), row
            assert ("double" in prices) == (row["can_double"] == "1"), row
            assert "double" not in prices or prices["double"].ev == close(row["double"]), row
            assert ("split" in prices) == bool(row["split_cdp1"]), row
            if "split" in prices and prices["split"].ev != close(row["split_cdp1"]):
                # The reference resplits whenever it may, even where stopping sooner is better.
                limit = "max_hands_aces" if deal[0] == 1 else "max_hands"
                sooner = rules.replace(**{limit: getattr(rules, limit) - 1})
                assert prices["split"].ev == hand_odds(deal, up, sooner).prices["split"].ev, row
                assert prices["split"].ev > float(row["split_cdp1"]), row

    game = game_odds(rules)
    assert game.ev == close(named["ev_cdp1"])
    if named["chart"]:
        assert game.ev_chart == close(named["ev_chart"])
        cells = [row for row in reference("charts") if row["chart"] == named["chart"]]
        assert len(cells) == 370
        for row in cells:
            cell = row["kind"], int(row["total"]), int(row["up"])
            assert game.chart.code(cell) == resolved(row["code"], rules, *cell[:2]), row
    if named["chart"] and rules == rules.replace(das=True, max_hands=4, double_min=0):
        table = named["chart"], named["decks"], named["surrender"]
        assert {deal: LETTERS[move] for deal, move in game.exceptions.items()} == {
            ((int(row["card1"]), int(row["card2"])), int(row["up"])): row["best_move"]
            for row in reference("chart_exceptions")
            if (row["chart"], row["decks"], row["surrender"]) == table
        }


def test_what_each_exception_gains():
    for row in reference("chart_exceptions"):
        european = row["chart"].startswith("euro")
        rules = HouseRules.from_params(row).replace(
            h17="h17" in row["chart"], peek=not european, double_min=9 if european else 0
        )
        odds = hand_odds([row["card1"], row["card2"]], row["up"], rules)
        evs = {LETTERS[move]: price.ev for move, price in odds.prices.items()}
        assert LETTERS[odds.best] == row["best_move"], row
        assert evs[row["best_move"]] - evs[row["chart_move"]] == close(row["ev_gain"], 6e-9), row


def test_longer_hands_and_depleted_shoes():
    for row in reference("multi_card_ev"):
        unseen = [int(row[f"n{card}"]) for card in range(1, 11)]
        rules = HouseRules.from_params(row)
        prices = hand_odds(row["hand"], row["up"], rules, unseen).prices
        for move in ("stand", "hit", "double"):
            assert (move in prices) == bool(row[move]), row
            assert move not in prices or prices[move].ev == close(row[move]), row


def test_dealer_outcomes():
    for row in reference("dealer_outcomes"):
        rules = HouseRules.from_params(row).replace(peek=row["no_blackjack"] == "1")
        for name, chance in dealer_odds(row["up"], rules).items():
            assert chance == close(row.get(name) or row["p" + name]), row
