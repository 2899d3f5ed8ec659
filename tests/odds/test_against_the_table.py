"""Small shoes, dealt in every possible order through the table's own rules code."""

from collections import Counter
from functools import cache

import pytest

from pocketdeck.blackjack.rules.round import INSURANCE, SETTLED, Round
from pocketdeck.cards import Card
from pocketdeck.odds import HouseRules, hand_odds


class Dry(Exception):
    pass


class Stacked:
    def __init__(self, points):
        self.points = iter(points)

    def draw(self):
        for card in self.points:
            return Card(card, "S")
        raise Dry


def every_deal(rules, hand, up, unseen, move):
    """The EV and the chances per hand to win and push. Later moves follow the engine's advice."""

    @cache
    def advice(cards, hands):
        drawn = Counter(cards) - Counter(hand if hands == 1 else hand[:1])
        left = [count - drawn[card] for card, count in enumerate(unseen, 1)]
        # A split hand knows only its own cards, and that one other pair card is gone.
        limits = rules.replace(max_hands=2, max_hands_aces=2)
        try:
            prices = hand_odds(cards, up, limits, [max(0, count) for count in left], hands).prices
        except ValueError:  # only the dealer's card is left
            return "stand"
        return max(prices, key=lambda name: prices[name].ev)

    def play(drawn):
        round_ = Round(rules, Stacked([hand[0], up, hand[1], *drawn]), 10)
        if round_.phase == INSURANCE:
            round_.apply("decline")
        if round_.phase == SETTLED:
            return None  # the peek found a blackjack
        round_.apply(move)
        while round_.phase != SETTLED:
            cards = tuple(card.points for card in round_.hand.cards)
            resplit = round_.refusal("split") is None
            round_.apply("split" if resplit else advice(cards, min(2, len(round_.hands))))
        return round_

    sums = Counter()

    def deal(drawn, left, chance):
        try:
            round_ = play(drawn)
        except Dry:
            for card in +left:
                deal([*drawn, card], left - Counter([card]), chance * left[card] / left.total())
            return
        if round_:
            payouts = [round_.payout(each) for each in round_.hands]
            if rules.original_bets_only and round_.dealer.is_blackjack:
                payouts = [-1] * len(payouts)  # a hand whose stake comes back has still lost
            sums["live"] += chance
            sums["net"] += chance * round_.net / 10
            sums["hands"] += chance * len(payouts)
            sums["wins"] += chance * sum(payout > 0 for payout in payouts)
            sums["pushes"] += chance * payouts.count(0)

    deal([], Counter(dict(enumerate(unseen, 1))), 1.0)
    return sums["net"] / sums["live"], sums["wins"] / sums["hands"], sums["pushes"] / sums["hands"]


RESPLITS = HouseRules(surrender=True, max_hands_aces=4)
CHARLIE = HouseRules(charlie=5, hit_split_aces=True, max_hands_aces=4)
REFUNDS = RESPLITS.replace(original_bets_only=True)
FIVE_CARDS = HouseRules(five_card_limit=True, h17=True)


@pytest.mark.slow
@pytest.mark.parametrize("peek", [True, False])
@pytest.mark.parametrize(
    ("rules", "hand", "up", "unseen"),
    [
        (RESPLITS, (9, 9), 10, [1, 0, 0, 0, 0, 0, 0, 0, 3, 7]),
        (RESPLITS, (1, 1), 1, [4, 0, 0, 0, 0, 0, 3, 0, 0, 5]),
        (RESPLITS, (9, 9), 7, [0, 3, 0, 0, 0, 0, 0, 0, 4, 9]),  # doubles after splitting
        (RESPLITS, (10, 10), 6, [0] * 9 + [14]),
        (RESPLITS, (10, 6), 10, [0, 0, 0, 1, 1, 1, 0, 0, 1, 0]),  # four cards, no ace, no ten
        (RESPLITS, (10, 6), 10, [0, 0, 0, 0, 0, 0, 1, 0, 0, 1]),  # two cards
        (RESPLITS, (10, 10), 10, [0, 0, 0, 0, 0, 0, 2, 1, 0, 1]),  # enough for one split
        (FIVE_CARDS, (2, 3), 1, [2, 3, 0, 0, 0, 2, 0, 0, 0, 4]),
        (CHARLIE, (1, 2), 10, [2, 0, 2, 0, 1, 0, 0, 0, 0, 4]),
        (CHARLIE, (1, 1), 10, [1, 0, 2, 0, 0, 0, 0, 0, 0, 9]),
        (REFUNDS, (5, 6), 1, [0, 0, 0, 0, 2, 3, 0, 0, 0, 4]),
        (REFUNDS, (8, 8), 10, [2, 0, 0, 0, 0, 0, 0, 1, 0, 9]),
    ],
)
def test_ev_and_chances_match(rules, hand, up, unseen, peek):
    rules = rules.replace(peek=peek)
    for move, price in hand_odds(hand, up, rules, unseen).prices.items():
        # A player may stop resplitting at any number of hands.
        limits = (2, 3, 4) if move == "split" else (4,)
        tables = [rules.replace(max_hands=limit, max_hands_aces=limit) for limit in limits]
        dealt = max(every_deal(table, hand, up, unseen, move) for table in tables)
        assert price.ev == pytest.approx(dealt[0], abs=1e-12), move
        if peek or not (rules.original_bets_only and move == "split"):
            assert (price.win, price.push) == pytest.approx(dealt[1:], abs=1e-12), move


@pytest.mark.parametrize(("up", "per_100"), [(6, 56.7), (9, 22.5), (10, 5.2)])
def test_tens_are_priced_as_split_once(up, per_100):
    assert round(100 * hand_odds("T T", up).prices["split"].ev, 1) == per_100
