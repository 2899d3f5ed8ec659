"""Shoes that run out, dealt in every order through the table's own round and its own shoe."""

import random
from collections import Counter
from functools import cache

import pytest

from pocketdeck.blackjack.rules.round import INSURANCE, SETTLED, Round
from pocketdeck.blackjack.strategy.question import TypedHand
from pocketdeck.blackjack.strategy.tray import Tray
from pocketdeck.blackjack.table.dealing import TableShoe
from pocketdeck.cards import Card, Shoe
from pocketdeck.odds import HouseRules, dealer_odds, hand_odds, runout
from pocketdeck.odds.engine import answer
from pocketdeck.odds.runout import parted
from tests.kernels.plain import Plain


class Wanted(Exception):
    """A card that has not been chosen yet."""


class Chosen(list):
    def __getitem__(self, place):
        if isinstance(place, int) and place >= len(self):
            raise Wanted
        return super().__getitem__(place)


def counts(cards):
    return [cards.count(card) for card in range(1, 11)]


class EveryOrder:
    """A world is a hole card and a burned card. The player sees only the cards that are drawn."""

    def __init__(self, rules, hand, up, unseen, discards, burned=0):
        self.rules, self.hand, self.up = rules, hand, up
        self.unseen, self.discards = Counter(unseen), Counter(discards)
        self.left = len(unseen) - rules.peek - burned
        self.worlds = Counter()
        for hole_at, hole in enumerate(unseen if rules.peek else [0]):
            rest = unseen[:hole_at] + unseen[hole_at + 1 :] if rules.peek else unseen
            for burn in rest if burned else [0]:
                if {hole, up} != {1, 10}:
                    self.worlds[hole, burn] += 1

    def dealt(self, hole, drawn, moves):
        def cards(points):
            return [Card(point, "S") for point in points]

        first = [self.hand[0], self.up, self.hand[1]] + [hole] * self.rules.peek
        shoe = TableShoe(fresh_shoe())
        shoe.shoe.dealt = 0
        shoe.shoe.cards = Chosen(cards(first + list(drawn[: self.left])))
        shoe.shoe.size = len(first) + self.left
        shoe._reserve = lambda: Chosen(cards(drawn[self.left :]))  # in place of its shuffle
        round_ = Round(self.rules, shoe, 10)
        if round_.phase == INSURANCE:
            round_.apply("decline")
        for move in moves:
            round_.apply(move)
        return round_, shoe

    def pile(self, world, drawn):
        if len(drawn) < self.left:
            return self.unseen - Counter([*world, *drawn])
        return self.discards + Counter(filter(None, world[1:])) - Counter(drawn[self.left :])

    def sums(self, worlds, drawn, moves, choose):
        """The weight, net, hands, wins, pushes and run-outs, summed over all that can follow."""
        found, waiting, wanting = [0.0] * 6, Counter(), {}
        for world, weight in worlds.items():
            try:
                round_, shoe = self.dealt(world[0], drawn, moves)
            except Wanted:
                pile = self.pile(world, drawn)
                for card, count in pile.items():
                    wanting.setdefault(card, {})[world] = weight * count / pile.total()
                assert pile
                continue
            if round_.phase != SETTLED:
                waiting[world], open_round = weight, round_
                continue
            paid = [round_.payout(hand) for hand in round_.hands]
            if self.rules.original_bets_only and round_.dealer.is_blackjack:
                paid = [-1] * len(paid)
            wins = sum(one > 0 for one in paid)
            figures = 1, round_.net / 10, len(paid), wins, paid.count(0), shoe.borrowed > 0
            found = [total + weight * one for total, one in zip(found, figures)]
        parts = [self.sums(some, (*drawn, card), moves, choose) for card, some in wanting.items()]
        if waiting:
            tried = choose(open_round, drawn)
            options = [self.sums(waiting, drawn, (*moves, move), choose) for move in tried]
            best = max(option[1] for option in options)
            parts.append(next(option for option in options if option[1] > best - 1e-12))
        return [sum(column) for column in zip(found, *parts)]

    def price(self, move, choose, drawn=(), moves=()):
        worlds = dict(self.worlds)
        for place, card in enumerate(drawn):
            piles = {world: self.pile(world, drawn[:place]) for world in worlds}
            worlds = {w: worlds[w] * p[card] / p.total() for w, p in piles.items() if p[card]}
        weight, net, hands, wins, pushes, out = self.sums(worlds, drawn, (*moves, move), choose)
        return net / weight, wins / hands, pushes / hands, out / weight


class Sized(Shoe):
    """It knows how many cards it holds before they are chosen."""

    size = 52

    def __len__(self):
        return self.size - self.dealt

    def draw(self):
        card = self.cards[self.dealt]
        self.dealt += 1
        return card


def fresh_shoe():
    shoe = object.__new__(Sized)
    shoe.seed, shoe.cards, shoe.dealt = 1, [], 0
    return shoe


def either(round_, drawn):
    """Both are tried. Of equals the first is played."""
    hand = round_.hand
    is_safe = hand.total <= 11 or (hand.is_soft and hand.total < 17)
    return ["hit", "stand"] if is_safe else ["stand", "hit"]


def figures(price):
    return price.ev, price.win, price.push, price.runs_out


def priced(rules, hand, up, unseen, discards, burned=0, borrowed=(), hands=1):
    tray = Tray(counts(discards), burned, borrowed)
    return answer(TypedHand(rules, hand, up, counts(unseen), hands, tray))


USUAL = HouseRules(surrender=True, max_hands=2)
DISCARDS = [1, 5, 5, 8, 8, 8] + [10] * 14
SINGLE = [
    (USUAL, [5, 6], 6, [10, 10]),
    (USUAL, [10, 6], 10, [1, 5, 7]),
    (USUAL, [10, 2], 1, [4, 10]),
    (USUAL.replace(h17=True), [1, 7], 1, [2, 6, 10]),
    (USUAL.replace(original_bets_only=True), [10, 3], 10, [1, 9]),
    (USUAL.replace(charlie=5), [4, 5], 10, [1, 2, 3]),
    (USUAL.replace(five_card_limit=True), [4, 5], 9, [2, 2, 3, 1]),
]


@pytest.mark.parametrize("burned", [0, 1])
@pytest.mark.parametrize("peek", [True, False])
@pytest.mark.parametrize(("rules", "hand", "up", "unseen"), SINGLE)
def test_one_hand_is_priced_as_the_table_plays_it(rules, hand, up, unseen, peek, burned):
    rules = rules.replace(peek=peek)
    orders = EveryOrder(rules, hand, up, unseen, DISCARDS, burned)
    for move, price in priced(rules, hand, up, unseen, DISCARDS, burned).prices.items():
        assert figures(price) == pytest.approx(orders.price(move, either), abs=1e-12), move
        assert price.exact


@pytest.mark.parametrize("burned", [0, 1])
@pytest.mark.parametrize("peek", [True, False])
def test_a_hand_that_has_drawn_from_the_discards(peek, burned):
    rules, unseen = USUAL.replace(peek=peek), [10] * peek + [5] * burned
    orders = EveryOrder(rules, [2, 6], 7, unseen, DISCARDS, burned)
    for move, price in priced(rules, [2, 6, 5], 7, unseen, DISCARDS, burned, [5]).prices.items():
        assert figures(price) == pytest.approx(orders.price(move, either, (5,), ("hit",)))


def split_policy(rules, pair, up, unseen, discards, burned, left):
    """The engine's own advice, given only what a split hand is said to know."""

    @cache
    def advice(cards, pile, borrowed):
        asked = rules.replace(max_hands=2, max_hands_aces=2), cards, up, list(pile), discards
        prices = priced(*asked, burned, borrowed, 2).prices
        is_safe = sum(cards) <= (6 if 1 in cards else 11)
        moves = [m for m in ("hit" * is_safe, "stand", "hit", "double") if m in prices]
        best = max(prices[move].ev for move in moves)
        return next(move for move in moves if prices[move].ev > best - 1e-12)

    def choose(round_, drawn):
        if round_.refusal("split") is None:
            return ["split"]
        cards = tuple(card.points for card in round_.hand.cards)
        if len(drawn) <= left:
            return [advice(cards, tuple((Counter(unseen) - Counter(cards[1:])).elements()), ())]
        over = Counter(unseen) - Counter(drawn[:left])
        late = min(len(cards) - 1, len(drawn) - left)
        return [advice(cards, tuple(over.elements()), cards[-late:])]

    return choose


RESPLITS = HouseRules(max_hands=4, max_hands_aces=4)
SPLITS = [
    (USUAL, 8, 7, [3, 5, 10], [8, 8] + [10] * 14, 0),
    (USUAL, 8, 10, [1, 3, 9], [1] + [10] * 14, 1),
    (RESPLITS, 9, 6, [9, 10], [9, 9] + [10] * 14, 0),
    (RESPLITS, 9, 6, [2, 9, 9, 10, 10], [9] + [10] * 14, 0),
    (RESPLITS, 1, 6, [1, 10, 7], [1, 1] + [10] * 14, 1),
    (RESPLITS, 7, 10, [7, 10], [7, 7] + [10] * 14, 1),
    (RESPLITS, 10, 6, [10] * 7, [4] + [10] * 14, 0),
]


@pytest.mark.parametrize("peek", [True, False])
@pytest.mark.parametrize(("rules", "pair", "up", "unseen", "discards", "burned"), SPLITS)
def test_a_split_is_priced_as_the_table_plays_it(rules, pair, up, unseen, discards, burned, peek):
    rules, dealt = rules.replace(peek=peek), []
    for limit in range(2, rules.max_hands + 1):
        table = rules.replace(max_hands=limit, max_hands_aces=limit)
        orders = EveryOrder(table, [pair] * 2, up, unseen, discards, burned)
        choose = split_policy(table, pair, up, unseen, discards, burned, orders.left)
        dealt.append(orders.price("split", choose))
    best = next(one for one in dealt if one[0] > max(dealt)[0] - 1e-12)
    price = priced(rules, [pair] * 2, up, unseen, discards, burned).prices["split"]
    assert figures(price) == pytest.approx(best, abs=1e-12)
    assert price.exact and max(one[3] for one in dealt) > 0


def test_the_discards_are_the_rest_of_the_decks():
    # The player's ten makes 21. The dealer has 16, and pushes with one of 23 fives in 307 cards.
    odds = hand_odds("5 6", 6, unseen=[0] * 9 + [2])
    assert figures(odds.prices["hit"]) == pytest.approx((284 / 307, 284 / 307, 23 / 307, 1))
    assert figures(odds.prices["stand"]) == (1, 1, 0, 0)
    assert "runs_out=1.0000" in repr(odds.prices["hit"])
    assert dealer_odds(6, HouseRules(decks=1), [0] * 9 + [1])["21"] == pytest.approx(4 / 50)


def test_insurance_with_no_hole_card_goes_by_the_pile_that_the_dealer_draws_from():
    odds = hand_odds("10 10", 1, HouseRules(decks=1, peek=False), [0] * 10)
    assert odds.insurance.win == pytest.approx(14 / 49)


def test_a_blackjack_waits_for_the_dealers_second_card():
    price = hand_odds("A 10", 10, HouseRules(decks=1, peek=False), [0] * 10).prices["stand"]
    assert figures(price) == pytest.approx((1.5 * 46 / 49, 46 / 49, 3 / 49, 1))


def test_both_kernels_agree_on_shoes_that_last():
    deck, rng = [min(10, rank) for rank in range(1, 14)] * 4, random.Random(1)
    for case in range(40):
        rules = HouseRules(peek=case % 2 == 0, h17=case % 3 == 0, original_bets_only=case % 5 == 0)
        hand = [rng.randint(1, 10)] * 2 if case % 4 < 2 else rng.sample(deck, 2)
        question = TypedHand(rules, hand, rng.choice(deck), counts(rng.sample(deck, 30)))
        assert not question.is_short
        usual, question.is_short = answer(question), True
        short = answer(question)
        assert short.dealer == pytest.approx(usual.dealer, abs=1e-12)
        for move, price in usual.prices.items():
            assert figures(short.prices[move]) == pytest.approx(figures(price), abs=1e-12)


@pytest.mark.slow
def test_a_split_with_too_many_deals_is_called_an_estimate():
    prices = hand_odds("2 2", 2, unseen=[8, 6, 4, 4, 3, 2, 2, 2, 1, 1]).prices
    assert [move for move in prices if not prices[move].exact] == ["split"]


def test_an_estimate_is_close(monkeypatch):
    question = TypedHand(RESPLITS, [9, 9], 6, counts([2, 9, 9, 10, 10, 10, 10, 8]))
    exact = answer(question).prices["split"]
    monkeypatch.setattr(parted, "MOST_STEPS", 50)
    monkeypatch.setattr(parted, "SAMPLES", 3000)
    guess = question.answered(Plain(runout.__name__).call(*question.call()[1:])).prices["split"]
    assert exact.exact and not guess.exact and exact.runs_out > 0.05
    assert figures(guess) == pytest.approx(figures(exact), abs=0.06)


def test_other_hands_that_may_empty_the_shoe_make_estimates():
    unseen = counts([10] * 4 + [5])
    assert hand_odds("8 3", 6, unseen=unseen).prices["hit"].exact
    assert not hand_odds("8 3", 6, unseen=unseen, hands=2).prices["hit"].exact
    assert hand_odds("8 3", 6, hands=2).prices["hit"].exact


def test_a_new_deck_is_exact_only_where_it_is_all_that_follows():
    assert priced(USUAL, [5, 6], 6, [10], []).prices["stand"].win == pytest.approx(32 / 52)
    assert priced(USUAL, [5, 6], 6, [10], []).prices["stand"].exact
    assert not priced(USUAL, [5, 6], 6, [10], [2]).prices["stand"].exact
