"""A position, as the search holds it: which cards have left the spots where it found them.

A card is numbered 4 times its rank from 0, plus its suit: spades, clubs, hearts, diamonds. Half of
that is its kind, which it shares with its twin. The talon is the stock and the waste together.
A column's root is its first face-up card, and the cards on a root or on a moved king are built.

What a built card lies on is not said. If one twin is covered and the other is not, the run can
pass between them at will, so all that matters is the room: how many of each kind are uncovered.
"""

from __future__ import annotations

# A position is a list: a bit for each spot of the talon that still has its card, a digit for each
# column (its root and the cards under it) and each suit's foundation, the size of the waste, and
# how often that has been turned over. Then comes how it was first reached.
TALON, DEPTHS, HOMES, WASTE, TURNED, COST, PARENT, MOVE, RECORD = range(9)
# The layout is a list of the card in each spot: the talon's in the order of drawing, and eight for
# each column. After those comes each card's spot.
NOWHERE, IN_COLUMNS, SPOT = 24, 32, 88
# So are the rules. 0 passes means no limit. From the spot OPEN on, the talon's cards are always
# within reach, and if they are LENT, they go back there whenever they are uncovered.
COLUMNS, DRAW, PASSES, OPEN, LENT = range(5)
EMPTY = 26  # the kind that a king goes on
KINGS = 48  # the first of them
HOME = 64  # a move is a card to build with, or this plus a card to send home
ONTO = 128  # in a winning line, a build also has this times the card to put it on
ALL_HOME = 0xDDDD


def digit(digits: int, place: int) -> int:
    return digits >> 4 * place & 15


def count_bits(bits: int) -> int:
    """Of 24."""
    bits -= bits >> 1 & 0x555555
    bits = (bits & 0x333333) + (bits >> 2 & 0x333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F
    return (bits + (bits >> 8) + (bits >> 16)) & 31


def goes_on(card: int) -> int:
    """The kind."""
    return min(EMPTY, (card >> 1 ^ 1) + 2)


def next_home(homes: int, suit: int) -> int:
    """52 or more, once the whole suit is home."""
    return 4 * digit(homes, suit) + suit


def is_unneeded(card: int, homes: int) -> bool:
    """As `KlondikeBoard.is_safe`."""
    suit = card & 3
    other = min(digit(homes, suit ^ 2), digit(homes, suit ^ 3))
    return card >> 2 <= min(other + 1, digit(homes, suit ^ 1) + 2)


def is_face_up(card: int, at: list[int], layout: list[int]) -> bool:
    """It is a root, built, or home."""
    spot = layout[SPOT + card]
    if spot < IN_COLUMNS:
        return at[TALON] >> spot & 1 == 0
    return (spot & 7) + 1 >= digit(at[DEPTHS], (spot - IN_COLUMNS) >> 3)


def is_open(card: int, layout: list[int], rules: list[int]) -> bool:
    return rules[OPEN] <= layout[SPOT + card] < NOWHERE


def talon_size(at: list[int], rules: list[int]) -> int:
    """Without its open cards."""
    return count_bits(at[TALON] & ((1 << rules[OPEN]) - 1))


def comes_up(place: int, size: int, waste: int, draw: int) -> bool:
    """Can drawing alone, in this pass, give the waste that size?"""
    return place == size or (place >= waste and (draw == 1 or (place - waste) % 3 == 0))


def count_room(room: list[int], at: list[int], layout: list[int], rules: list[int]) -> None:
    """As if every card were built, and then without those that are not."""
    for kind in range(EMPTY):
        room[kind] = 0
    room[0], room[1], room[EMPTY] = 2, 2, rules[COLUMNS] - 4
    for suit in range(4):
        for rank in range(digit(at[HOMES], suit)):
            unbuild(room, 4 * rank + suit, 1)
    for spot in range(NOWHERE):
        unbuild(room, layout[spot], at[TALON] >> spot & 1)
    for column in range(rules[COLUMNS]):
        first, depth = IN_COLUMNS + 8 * column, digit(at[DEPTHS], column)
        for spot in range(first, first + depth):
            unbuild(room, layout[spot], 1)
        if depth:
            room[layout[first + depth - 1] >> 1] += 1
            room[EMPTY] -= 1


def unbuild(room: list[int], card: int, count: int) -> None:
    room[card >> 1] -= count
    room[goes_on(card)] += count
