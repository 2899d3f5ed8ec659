"""Cards without their order, which is all that the odds depend on.

card    its points: 1 for an ace, up to 10
hand    its number among the 3,083 that are not bust. `hands[hand]` is what is known of it
shoe    `shoe[card]` is how many the player has not seen, the hole card included; `shoe[0]` is all
"""

from pocketdeck.blackjack.rules.legality import best_total
from pocketdeck.blackjack.strategy.figures import PRIMES

Hands = list[list[int]]
Shoe = list[int]

EMPTY = BUST = 0  # no draw leads to the empty hand, so its number can serve for both
# `hands[hand][card]` is the hand that drawing this card makes. Then come:
COPIES = 10  # plus a card: how many of those it holds
HELD, POINTS, TOTAL, NAME = range(21, 25)  # an ace is one of the POINTS, and may be 11 of the TOTAL
HIGHEST, STEM = range(25, 27)  # its highest card, and the hand without that


def all_hands() -> Hands:
    """From the shortest to the longest. Each is made once, by taking its cards in rising order."""
    hands = [[0] * (STEM + 1)]
    hands[EMPTY][NAME] = 1
    stem = 0
    while stem < len(hands):
        known = hands[stem]
        for card in range(1, min(10, 21 - known[POINTS]) + 1):
            if card < known[HIGHEST]:  # the same as if this card had come before the highest
                known[card] = hands[hands[known[STEM]][card]][known[HIGHEST]]
            else:
                known[card] = len(hands)
                hands.append(grown(known, stem, card))
        stem += 1
    return hands


def grown(known: list[int], stem: int, card: int) -> list[int]:
    new = [0] * (STEM + 1)
    for other in range(1, 11):
        new[COPIES + other] = known[COPIES + other]
    new[COPIES + card] += 1
    new[HELD] = known[HELD] + 1
    new[POINTS] = known[POINTS] + card
    new[TOTAL] = best_total(new[POINTS], new[COPIES + 1] > 0)
    new[NAME] = known[NAME] * PRIMES[card]
    new[HIGHEST] = card
    new[STEM] = stem
    return new


def left_after(shoe: Shoe, known: list[int]) -> Shoe:
    """The shoe without a hand's cards."""
    left = [0] * 11
    left[0] = shoe[0] - known[HELD]
    for card in range(1, 11):
        left[card] = shoe[card] - known[COPIES + card]
    return left


def without(shoe: Shoe, card: int, copies: int) -> Shoe:
    left = [count for count in shoe]  # noqa: C416  (Pythran's list() would share it)
    left[0] -= copies
    left[card] -= copies
    return left


def can_deal(shoe: Shoe, known: list[int]) -> bool:
    return min(left_after(shoe, known)) >= 0
