import pytest

from pocketdeck.games.blackjack.history import PlayedHand, in_runs
from pocketdeck.games.blackjack.house import HouseRules
from pocketdeck.strategy.coach import Advice, Decision
from pocketdeck.strategy.review import GradedHand, Review
from tests.blackjack import opened, played
from tests.micropython import same_in_both
from tests.tables import files_for, tables_for

# Stands on 11, wins with 20, then splits eights and hits the first hand's 18.
CARDS = "6,6,5,K,2, K,9,K,9, 8,7,8,K,K,K,K"
MOVES = "stand deal stand deal split hit stand"


def review_of(lines):
    return Review([GradedHand(hand, tables_for(hand.rules)) for hand in map(PlayedHand, lines)])


def test_mistakes_are_found_and_priced():
    review = review_of(played(CARDS, MOVES, bet=100).recent)
    found = [(m.played.number, m.step, m.move, m.advice.move) for m in review.mistakes]
    assert found == [(1, 0, "stand", "double"), (3, 1, "hit", "stand")]
    assert review.mistakes[0].cost == pytest.approx(83, abs=1)  # from +0.68 down to -0.15
    assert review.accuracy == pytest.approx(3 / 5)


def test_the_result_is_parted_exactly():
    review = review_of(played(CARDS, MOVES, bet=100).recent)
    assert review.edge == round(100 * 300 * tables_for(HouseRules()).ev_chart) < 0
    assert review.errors == -round(100 * sum(mistake.cost for mistake in review.mistakes)) < 0
    assert review.edge + review.errors + review.luck == review.result == 0


def luck_per_hand(choose, hands):
    table, lines = opened("?seed=3&stack=999999"), []
    while len(lines) < hands:
        while table.live_round:
            table.play(choose(table))
        lines.append(table.recent[-1])
        table.play("deal")
    review = review_of(lines)
    return review, review.luck / 100 / review.wagered


def test_following_the_coach_makes_no_mistakes():
    tables = tables_for(HouseRules())
    review, _ = luck_per_hand(lambda table: Advice(tables, Decision(table.round)).move, 300)
    assert (review.accuracy, review.errors) == (1, 0)


def test_bad_play_is_put_down_to_mistakes_and_not_to_luck():
    review, luck = luck_per_hand(lambda table: table.round.legal_moves()[0], 5000)  # always hits
    assert review.errors / 100 / review.wagered < -0.5
    assert abs(luck) < 0.05  # four standard errors


def test_hands_with_no_decision_give_no_accuracy():
    assert review_of(played("A,9,K,9").recent).accuracy is None


def test_hands_are_parted_into_runs():
    table = played("A,9,K,9," * 3, "deal restart deal")
    assert [len(run) for run in in_runs(table.recent)] == [2, 1]


def test_micropython_reviews_alike():
    files, lines = files_for(HouseRules()), played(CARDS, MOVES, bet=100).recent
    same_in_both(f"""
from pocketdeck.games.blackjack.history import PlayedHand, in_runs
from pocketdeck.games.blackjack.house import HouseRules
from pocketdeck.strategy.review import GradedHand, Review
from pocketdeck.strategy.tables import Tables
tables = Tables(HouseRules(), {files["chart"]!r})
for name, text in {[(up, files[up]) for up in "679"]!r}:
    tables.add(name, text)
review = Review([GradedHand(PlayedHand(line), tables) for line in {lines!r}])
print(review.result, review.edge, review.errors, review.luck)
print([(mistake.step, mistake.advice.move, mistake.advice.better) for mistake in review.mistakes])
""")


def test_a_move_that_the_shoe_favoured_is_no_mistake():
    table = played("T,T,5,9, T,T,5,9", "stand deal")
    table.play("stand exact")
    assert [mistake.played.number for mistake in review_of(table.recent).mistakes] == [1]
