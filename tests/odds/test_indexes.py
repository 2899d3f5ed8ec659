"""The published indexes are Don Schlesinger's Illustrious 18 and Fab 4, for six decks and S17."""

from functools import cache

import pytest

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.chart import DEALT_ROWS, UP_CARDS, legal_moves
from pocketdeck.blackjack.strategy.effects import Effects
from pocketdeck.blackjack.strategy.systems import HILO, SYSTEMS, read_system
from pocketdeck.odds import hand_odds
from pocketdeck.site.tables import computed_effects
from tests.micropython import same_in_both

CLASSIC, SURRENDER = HouseRules(), HouseRules(surrender=True)
EUROPEAN = HouseRules(double_min=9, max_hands=2, peek=False)
# fmt: off
ILLUSTRIOUS = {
    "insure": {"Insurance": 3},
    "stand": {
        "16 v 10": 0, "15 v 10": 4, "16 v 9": 5, "12 v 2": 3, "12 v 3": 2, "12 v 4": 0,
        "12 v 5": -2, "12 v 6": -1, "13 v 2": -1, "13 v 3": -2,
    },
    "double": {"11 v A": 1, "10 v 10": 4, "10 v A": 4, "9 v 2": 1, "9 v 7": 3},
    "split": {"10,10 v 5": 5, "10,10 v 6": 4},
}
FAB = {"surrender": {"14 v 10": 3, "15 v 10": 0, "15 v 9": 2, "15 v A": 1}}
# fmt: on


@cache
def effects(rules):
    return Effects(rules, computed_effects(rules))


def listed(rules, system=HILO):
    return {(play.move, play.name): play.index for play in effects(rules).indexes(system).plays}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "published"), [(CLASSIC, ILLUSTRIOUS), (SURRENDER, ILLUSTRIOUS | FAB)]
)
def test_hi_lo_is_within_one_of_the_published_indexes(rules, published):
    ours = listed(rules)
    for move, plays in published.items():
        for name, index in plays.items():
            assert abs(ours[move, name] - index) <= 1, name


def test_plays_are_ranked_by_worth():
    plays = effects(CLASSIC).indexes(HILO).plays
    assert [play.name for play in plays[:3]] == ["Insurance", "16 v 10", "15 v 10"]
    assert all(one.worth >= other.worth > 0 for one, other in zip(plays, plays[1:]))


def test_betting_correlations_are_near_the_published_ones():
    ours = [effects(CLASSIC).correlation(system) for system in SYSTEMS]
    assert ours == pytest.approx([0.97, 0.98, 0.88, 0.91, 0.92, 0.96, 0.99], abs=0.012)


def test_with_no_hole_card_ten_is_not_doubled_against_an_ace():
    assert ("double", "10 v A") not in listed(EUROPEAN)
    assert not any(move == "double" and "A," in name for move, name in listed(EUROPEAN))


@pytest.mark.parametrize("name", ["hilo", "zen", "halves", "omega2"])
@pytest.mark.parametrize("rules", [CLASSIC, EUROPEAN])
def test_the_exact_odds_turn_where_the_index_says(rules, name):
    """A shoe that leans as the count says, a count or two either side of the index."""
    system = read_system(name)
    deck = [4] * 9 + [16]
    squares = sum(cards * tag**2 for cards, tag in zip(deck, system.tags))
    hands = {"12 v 3": ([10, 2], 3), "15 v 10": ([10, 5], 10), "9 v 2": ([5, 4], 2)}
    hands["10,10 v 6"] = [10, 10], 6
    plays = [play for play in effects(rules).indexes(system).plays if play.name in hands]
    assert len(plays) == len(hands)
    for play in plays:
        for count in (play.index - 3, play.index + 3):
            lean = [1 - count * tag / squares for tag in system.tags]
            unseen = [round(6 * cards * share) for cards, share in zip(deck, lean)]
            odds = hand_odds(*hands[play.name], rules.replace(decks=8), unseen=unseen)
            assert odds.best == play.move_at(count), (play.name, count)


def test_which_move_a_counter_makes():
    indexes = effects(SURRENDER).indexes(HILO)

    def moves(hand, up, *counts, hands=1):
        legal = legal_moves(SURRENDER, hand, hands, up)
        found = [indexes.move(hand, up, legal, count) for count in counts]
        assert found == [indexes.at(count).move(hand, up, legal) for count in counts]
        return found

    assert moves([10, 6], 10, -9, 1) == ["hit", "surrender"]
    assert moves([10, 2, 4], 10, -1, 0) == ["hit", "stand"]
    assert moves([10, 10], 6, 3, 4) == ["stand", "split"]
    assert moves([10, 10], 6, 9, hands=4) == ["stand"]
    assert moves([8, 8], 10, 0, 5) == ["split", "surrender"]
    assert moves([5, 5], 10, 0, 5) == ["hit", "double"]
    assert moves([1, 3, 5], 6, 5) == ["stand"]
    assert [indexes.insures(count) for count in (2, 3)] == [False, True]
    assert indexes.play_for([10, 2, 4], 10, ["stand", "hit"], -1).name == "16 v 10"
    assert indexes.play_for([10, 9], 10, ["stand", "hit"], 0) is None


def test_with_no_indexes_it_is_the_chart():
    none = effects(SURRENDER).indexes(HILO).best(0)
    cells = [(*row, up) for row in DEALT_ROWS for up in UP_CARDS]
    assert [none.at(9).code(cell) for cell in cells] == [none.chart.code(cell) for cell in cells]
    assert not none.insures(99)


def test_a_true_count_is_worth_about_half_a_percent():
    indexes = effects(CLASSIC).indexes(HILO).best(0)
    assert indexes.edge([24] * 9 + [96]) == pytest.approx(-0.00406, abs=1e-5)
    assert indexes.edge([13, 11, 11, 11, 11, 11, 12, 12, 12, 52]) == pytest.approx(0.0125, abs=2e-3)


def test_a_damaged_table_is_refused():
    for rules, text in (CLASSIC, effects(CLASSIC).text[:-9]), (EUROPEAN, effects(CLASSIC).text):
        with pytest.raises(ValueError, match="incomplete, or is for other rules"):
            Effects(rules, text)


def test_the_page_finds_the_same_indexes():
    setup = f"""
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.effects import Effects
from pocketdeck.blackjack.strategy.systems import read_system
effects = Effects(HouseRules(), {effects(CLASSIC).text!r})
def show(text):
    system = read_system(text)
    indexes = effects.indexes(system)
    print(system.name, round(1000 * effects.correlation(system)), indexes.insurance)
    print([(play.name, play.move, play.index) for play in indexes.plays])
    print(indexes.move([10, 6], 10, ["stand", "hit"], 1))
"""
    texts = "Hi-Lo", "ko", "−1 ½ 1 1 1,5 1 0.5 0 -0.5 -1", "-1 0 0 0 1 0 0 0 0 0"
    same_in_both(setup, *[f"show({text!r})" for text in texts])
