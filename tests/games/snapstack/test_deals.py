import datetime
import itertools
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketdeck.games.snapstack.cards import SOLO_DECK, in_order
from pocketdeck.games.snapstack.deals import RECIPES, own_limit
from pocketdeck.games.snapstack.solo import LIMITS
from pocketdeck.games.snapstack.solo_round import SoloRound
from pocketdeck.games.snapstack.solver import winning_order
from pocketdeck.play.calendar import day_number
from tests.micropython import same_in_both
from tests.snapstack import cards, random_solo_move


def follow(round, choose):
    while not round.outcome:
        verb, _, code = choose(round).partition(" ")
        assert round.refusal(verb, code) is None
        round.apply(verb, code)
    return round.outcome


def test_seeds_and_dates_deal_what_they_always_have():
    lines = same_in_both("""
from pocketdeck.games.snapstack.cards import pack
from pocketdeck.games.snapstack.deals import LEVELS, deal, own_limit
from pocketdeck.games.snapstack.round import SnapRound
from pocketdeck.games.snapstack.solo import Solo
for level in LEVELS:
    print(pack(deal(level, 1, own_limit(level))))
print(pack(deal("medium", 2**128 - 1, 1)))
solo = Solo(None)
solo.play("daily 2027-01-31")
print(pack(solo.round.cards))
round = SnapRound(3, [], 1)
print(pack(round.pile), *[pack(hand) for hand in round.hands], pack(round.deck[-9:]))
""")
    assert lines == [
        "QbtnOedpsvANVajhCiSuPEWBHFwDfGgqRTJoUIrc",
        "voWPuhQTcraeCUIsVijbAHEwNBDRGgpJdOFfqtSn",
        "qdfjOGBhUNCeTsQnvVJaucWpRwtIiHgbADEPFrSo",
        "JHaQDwTEreocSisIdhbgpFOtjfAUqvWBGVNPnuRC",
        "IGcFpQEPfWtSCvORwjuohadsiBANbJrgHDenqTVU",
        "nvGcjUHubRaiOQSoWdVwftBeqpEDrTIJNPshACFg",
        "a umhw0St 10Qpghp teTDWIq OJWKBIJFV",
    ]


@given(st.sampled_from(sorted(RECIPES)), st.integers(0, 2**128 - 1), st.sampled_from((0, *LIMITS)))
def test_hints_win_every_puzzle_within_its_draw_limit(level, seed, limit):
    round = SoloRound(level, seed, limit or own_limit(level))
    assert in_order(round.cards) == SOLO_DECK
    assert len(round.hand) == RECIPES[level].hand
    assert round.playable()
    assert follow(round, SoloRound.hint) == "win"
    assert round.draws <= round.limit


@pytest.mark.parametrize("level", sorted(RECIPES))
def test_a_puzzle_can_be_won_after_taking_every_draw_first(level):
    for seed in range(50):
        round = SoloRound(level, seed, own_limit(level))
        assert winning_order(round.pile[0], round.hand + round.deck)


@pytest.mark.long
@pytest.mark.parametrize(
    ("level", "low", "high"), [("easy", 0.66, 0.74), ("medium", 0.26, 0.34), ("hard", 0.01, 0.1)]
)
def test_random_play_wins_each_level_as_often_as_intended(level, low, high):
    dice = random.Random(1)
    rounds = [SoloRound(level, seed, own_limit(level)) for seed in range(2000)]
    outcomes = [follow(round, lambda r: random_solo_move(r, dice)) for round in rounds]
    assert low < outcomes.count("win") / len(rounds) < high


def clears(top, order):
    return all(b.follows(a, a.colour) for a, b in itertools.pairwise([top, *order]))


def can_clear(top, hand):
    return not hand or any(
        card.follows(top, top.colour) and can_clear(card, hand - {card}) for card in hand
    )


def test_the_solver_agrees_with_trying_every_order():
    dice, answers = random.Random(1), []
    for _ in range(1500):
        top, *hand = dice.sample(SOLO_DECK, dice.randint(2, 11))
        order = winning_order(top, hand)
        answers.append(order is not None)
        assert answers[-1] == can_clear(top, frozenset(hand))
        assert order is None or (in_order(order) == in_order(hand) and clears(top, order))
    assert 200 < sum(answers) < 1300


def test_the_solver_settles_hands_far_too_large_to_try_every_order():
    assert clears(SOLO_DECK[0], winning_order(SOLO_DECK[0], SOLO_DECK[1:]))
    # Green and yellow each hang on one bridge, and only one of them can come last.
    top, *hand = [card for card in SOLO_DECK[:20] if card.face < "8"]
    assert winning_order(top, hand + cards("red-8 green-8 green-9")) is not None
    hand = [card for card in hand if card.face not in "67"]
    assert winning_order(top, hand + cards("red-8 green-8 green-9 red-6 yellow-6 yellow-7")) is None


@given(st.dates())
def test_days_are_counted_as_the_calendar_does(date):
    assert day_number(date.isoformat()) == datetime.date.toordinal(date)


@pytest.mark.parametrize(
    "text", ["", "2027-02-29", "2027-13-01", "27-1-1", "٢٠٢٧-01-01", "0000-01-01"]
)
def test_a_bad_date_is_named(text):
    with pytest.raises(ValueError, match="is not a date"):
        day_number(text)
