"""Tells when nothing is left but to shift cards to and fro, of which there may be millions of ways.

Say that the stock is dealt and no column is empty. Call the face-up cards that run down by rank to
a column's top its tail, and the first of them its root. A shuffle moves part of a tail to another.

1. A shuffle covers one card and uncovers another of that rank. So the tops keep their ranks.
2. So a card on a rank that no top has can never leave it. If their suits differ, they can never
   be moved together either, and that tail's root is pinned.
3. Anything but a shuffle moves a root, to a top one rank higher, or completes a suit, which takes
   a king for a root, an ace for a top, and the whole of the king's suit among the tails.

If no root that is not pinned can do either, shuffles are all that there will ever be.
"""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.spider.columns import IN_TAIL, LESS_ONE, TOP
from pocketdeck.games.solitaire.solver.spider.positions import STOCK, spaces_in
from pocketdeck.games.solitaire.solver.spider.terms import ACE, KING, RANK, SUIT, WIDE

WHOLE_SUIT = (1 << KING + 1) - 2  # a bit for each rank


def is_dead_end(ring: list[int], at: int, columns: list[int], in_tails: list[int]) -> bool:
    """`in_tails` is room for the ranks of each suit."""
    if ring[at + STOCK] or spaces_in(ring, at):
        return False
    tops, kings = 0, 0
    for name in range(WIDE):
        tops |= 1 << (columns[ring[at + name] + TOP] & RANK)
    for suit in range(len(in_tails)):
        in_tails[suit] = 0
    for name in range(WIDE):
        column, is_pinned = ring[at + name], False
        card = columns[column + TOP]
        in_tails[card // SUIT] |= 1 << (card & RANK)
        while columns[column + IN_TAIL] > 1:
            column = columns[column + LESS_ONE]
            under = columns[column + TOP]
            if under != card + 1 and not tops >> (under & RANK) & 1:
                is_pinned = True
            card = under
            in_tails[card // SUIT] |= 1 << (card & RANK)
        if not is_pinned and tops >> (card & RANK) + 1 & 1:
            return False
        if not is_pinned and card & RANK == KING and tops >> ACE & 1:
            kings |= 1 << card // SUIT
    for suit in range(len(in_tails)):
        if kings >> suit & 1 and in_tails[suit] == WHOLE_SUIT:
            return False
    return True
