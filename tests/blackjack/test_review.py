import pytest

from pocketdeck.blackjack.judge.advice import Advice
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.prices import Price
from pocketdeck.blackjack.table.coach import decision_in
from pocketdeck.blackjack.table.history import PlayedHand, in_runs
from pocketdeck.blackjack.table.review import GradedHand, Review
from pocketdeck.blackjack.table.shoe_odds import MOVES_KEPT, ShoeOdds, next_move, with_move
from pocketdeck.blackjack.table.spreadsheet import csv_row
from tests.blackjack.deals import opened, played
from tests.micropython import same_in_both
from tests.tables import tables_for, tables_source

# Stands on 11, wins with 20, then splits eights and hits the first hand's 18.
CARDS = "6,6,5,K,2, K,9,K,9, 8,7,8,K,K,K,K"
MOVES = "stand deal stand deal split hit stand"


def review_of(lines, noted=""):
    hands, odds = map(PlayedHand, lines), ShoeOdds(noted)
    return Review([GradedHand(hand, tables_for(hand.rules), odds) for hand in hands])


def test_mistakes_are_found_and_priced():
    review = review_of(played(CARDS, MOVES, bet=100).recent)
    found = [(m.played.number, m.step, m.move, m.advice.move) for m in review.mistakes]
    assert found == [(3, 1, "hit", "stand"), (1, 0, "stand", "double")]  # costliest first
    assert review.mistakes[1].cost == pytest.approx(83, abs=1)  # from +0.68 down to -0.15
    assert review.accuracy == pytest.approx(3 / 5)


def test_the_result_is_parted_exactly():
    review = review_of(played(CARDS, MOVES, bet=100).recent)
    assert review.edge == round(100 * 300 * tables_for(HouseRules()).ev_chart) < 0
    assert review.errors == -round(100 * sum(mistake.cost for mistake in review.mistakes)) < 0
    assert review.edge + review.errors + review.luck == review.result == 0


def luck_per_hand(choose, hands):
    table, lines = opened("?seed=3&stack=999999"), []
    while len(lines) < hands:
        while table.view(0).live_round:
            table.play(choose(table))
        lines.append(table.recent[-1])
        table.play("deal")
    review = review_of(lines)
    return review, review.luck / 100 / review.wagered


def test_following_the_coach_makes_no_mistakes():
    tables = tables_for(HouseRules())
    review, _ = luck_per_hand(
        lambda table: Advice(tables, decision_in(table.view(0).round)).move, 300
    )
    assert (review.accuracy, review.errors) == (1, 0)


@pytest.mark.slow
def test_bad_play_is_put_down_to_mistakes_and_not_to_luck():
    review, luck = luck_per_hand(
        lambda table: table.view(0).round.legal_moves()[0], 5000
    )  # always hits
    assert review.errors / 100 / review.wagered < -0.5
    assert abs(luck) < 0.05  # four standard errors


def test_hands_with_no_decision_give_no_accuracy():
    assert review_of(played("A,9,K,9").recent).accuracy is None


def test_hands_are_parted_into_runs():
    table = played("A,9,K,9," * 3, "deal restart deal")
    assert [len(run) for run in in_runs(table.recent)] == [2, 1]


def test_micropython_reviews_alike():
    lines = played(CARDS, MOVES, bet=100).recent
    same_in_both(f"""
from pocketdeck.blackjack.table.history import PlayedHand, in_runs
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.table.review import GradedHand, Review
{tables_source((6, 7, 9), 3)}
review = Review([GradedHand(PlayedHand(line), tables) for line in {lines!r}])
print(review.result, review.edge, review.errors, review.luck)
print([(mistake.step, mistake.advice.move, mistake.advice.best) for mistake in review.mistakes])
""")


def test_a_move_that_the_shoe_favoured_is_no_mistake():
    table = played("T,T,5,9, T,T,5,9", "stand deal")
    table.play("stand exact")
    assert [mistake.played.number for mistake in review_of(table.recent).mistakes] == [1]


def test_a_resplit_is_charged_once():
    table = played("KS,TD,QH,TC,JH,9D,9S,9H", "split split stand stand stand", bet=100)
    assert review_of(table.recent).errors / 100 == pytest.approx(-101, abs=1)


SHOE = {"hit": Price(-0.5, 0.2, 0.1), "stand": Price(-0.4, 0.3, 0), "double": Price(-1, 0.2, 0.1)}


@pytest.mark.parametrize(("card", "rest"), [("K", []), ("5", ["stand"])])
def test_a_move_against_the_exact_odds_is_priced_by_them(card, rest):
    table = played("T,T,5,9," + card, bet=100)
    noted = with_move("", next_move(table), SHOE)
    for move in ["hit", *rest]:  # the chart's
        table.play(move)
    (mistake,) = review_of(table.recent, noted).mistakes
    assert (mistake.advice.best, mistake.cost) == ("stand", pytest.approx(10))
    for damaged in (
        "",
        noted[:-30],
        noted.replace("-0.4", "x"),
        noted.replace("-0.400000000", "nan"),
    ):
        assert not review_of(table.recent, damaged).mistakes


def test_only_the_latest_exact_odds_are_kept():
    lines = with_move("old\n" * MOVES_KEPT, next_move(played("T,T,5,9")), SHOE).splitlines()
    assert len(lines) == MOVES_KEPT and lines[-1].startswith("1,1,")


@pytest.mark.parametrize(("cards", "moves"), [("A,A,K,5", "even-money"), ("9,A,8,K", "insure")])
def test_the_csv_tells_even_money_from_insurance(cards, moves):
    assert csv_row(PlayedHand(played(cards, "insure").recent[0])).split(",")[11] == moves
