"""A position, as the search holds it: for each card, what it lies on.

Which column or cell a card is in is not said, so positions that differ only in that are one.
Cards are numbered as in CARDS: 13 times the suit (spades, hearts, diamonds, clubs), plus 0 to 12.
"""

from __future__ import annotations

BASE, CELL, HOME, NOTHING = 52, 53, 54, 55  # what a card can lie on, besides another card
# The weights of what counts against a position are a list.
OUT, BLOCKING, LOOSE, BURYING, IN_CELL, FILLED, PER_MOVE = range(7)


def is_red(card: int) -> bool:
    return 13 <= card < 39


def fits(card: int, on: int) -> bool:
    return card % 13 + 1 == on % 13 and is_red(card) != is_red(on)


def is_next(card: int, homes: list[int]) -> bool:
    return homes[card // 13] == card % 13


def is_safe(card: int, homes: list[int]) -> bool:
    """Whatever could still be built on it can go home too. The table has another rule."""
    rank, twin = card % 13 + 1, homes[3 - card // 13]
    other = min(homes[0], homes[3]) if is_red(card) else min(homes[1], homes[2])
    return rank <= other + 2 and rank <= twin + 3


def survey(under: list[int], above: list[int], homes: list[int], bases: list[int]) -> int:
    """Fill in what lies on each card, how high each suit is home, and the columns' first cards.

    Returns how many columns there are.
    """
    for card in range(52):
        above[card] = NOTHING
    for suit in range(4):
        homes[suit] = 0
    columns = 0
    for card in range(52):
        on = under[card]
        if on < BASE:
            above[on] = card
        elif on == BASE:
            bases[columns] = card
            columns += 1
        elif on == HOME:
            homes[card // 13] += 1
    return columns


def badness(
    under: list[int], above: list[int], homes: list[int], bases: list[int], weights: list[int]
) -> int:
    """How far from a win it looks. This decides what is tried first, and never what is tried."""
    columns = survey(under, above, homes, bases)
    total = weights[FILLED] * columns
    for card in range(52):
        if under[card] == CELL:
            total += weights[OUT] + weights[IN_CELL]
    for column in range(columns):
        card, lowest, wanted = bases[column], 13, 0
        while card != NOTHING:
            total += weights[OUT] + weights[BURYING] * wanted
            if under[card] != BASE and not fits(card, under[card]):
                total += weights[LOOSE]
            if card % 13 > lowest:
                total += weights[BLOCKING]
            lowest = min(lowest, card % 13)
            if is_next(card, homes):
                wanted += 1
            card = above[card]
    return total
