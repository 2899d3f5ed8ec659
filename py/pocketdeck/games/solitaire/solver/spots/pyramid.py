"""The moves of Pyramid. `held` has a bit for each card that is left in the talon.

Kings are left out. One is no card's partner and can go as soon as it is free, so it stands in the
way of nothing: a card is free once all the other cards over it have gone.
"""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.spots.positions import CARD_BITS, PASS, TALON, note

LAST_PASS = 2 * PASS
FAMILY = 8  # cards of two ranks that add up to 13


def next_held(held: int, place: int, size: int) -> int:
    while place < size and held >> place & 1 == 0:
        place += 1
    return place


def list_pairs(
    moves: list[int], ranks: list[int], over: list[int], spots: int, held: int, clock: int
) -> None:
    """Each pair, after as few draws as it takes. More would only make the clock later."""
    size, free, wanted = len(ranks) - TALON, 0, 0
    for spot in range(TALON):
        if spots >> spot & 1 and spots & over[spot] == 0:
            if wanted >> ranks[spot] & 1:
                pair_off(moves, ranks, free, spot, spots ^ 1 << spot, held, clock, 0)
            free |= 1 << spot
            wanted |= 1 << 13 - ranks[spot]
    first = clock & PASS - 1
    turned, stock, waste, draws = clock - first, first, first - 1, 0
    while waste >= 0 and held >> waste & 1 == 0:
        waste -= 1
    # Any later top of the waste was the top of the stock a draw before, to the same effect.
    if waste >= 0 and wanted >> ranks[TALON + waste] & 1:
        pair_off(moves, ranks, free, TALON + waste, spots, held ^ 1 << waste, clock, 0)
    while turned + stock < clock + PASS:
        if stock < size:
            after, rest = next_held(held, stock + 1, size), held ^ 1 << stock
            card = TALON + stock
            if wanted >> ranks[card] & 1:
                pair_off(moves, ranks, free, card, spots, rest, turned + after, draws)
            if waste >= 0 and ranks[card] + ranks[TALON + waste] == 13:
                move = card | TALON + waste << CARD_BITS
                note(moves, spots, rest ^ 1 << waste, turned + after, move, draws)
            waste, stock = stock, after
        elif turned < LAST_PASS:
            turned, stock, waste = turned + PASS, next_held(held, 0, size), -1
        else:
            break
        draws += 1


def pair_off(
    moves: list[int],
    ranks: list[int],
    free: int,
    card: int,
    spots: int,
    held: int,
    clock: int,
    draws: int,
) -> None:
    """A card that the position is already without, with each of its partners in the free spots."""
    for spot in range(TALON):
        if free >> spot & 1 and ranks[spot] + ranks[card] == 13:
            note(moves, spots ^ 1 << spot, held, clock, spot | card << CARD_BITS, draws)


def family_of(rank: int) -> int:
    return min(rank, 13 - rank) - 1


def families_in(ranks: list[int]) -> list[int]:
    """The cards of each family in turn, filled up with a number that no card has."""
    members, counts = [TALON + 30] * (6 * FAMILY), [0] * 6
    for card in range(len(ranks)):
        if ranks[card]:
            family = family_of(ranks[card])
            members[FAMILY * family + counts[family]] = card
            counts[family] += 1
    return members


def clearable_sets(ranks: list[int], over: list[int], members: list[int]) -> list[int]:
    """For each family and each set of its cards: could it leave the pyramid in an easier game?

    There the other families are gone, and every card of the talon is free. A real win, less the
    other families' moves, wins that game too. So a position with a set that cannot is lost.
    """
    clearable = [0] * (6 << FAMILY)
    for family in range(6):
        cards, base = members[FAMILY * family : FAMILY * family + FAMILY], family << FAMILY
        for left in range(1 << FAMILY):
            spots, free = 0, 0
            for i in range(FAMILY):
                if left >> i & 1 and cards[i] < TALON:
                    spots |= 1 << cards[i]
            clearable[base + left] = int(spots == 0)
            for i in range(FAMILY):
                is_there = left >> i & 1 == 1 and cards[i] < len(ranks)
                if is_there and (cards[i] >= TALON or spots & over[cards[i]] == 0):
                    for j in range(i):
                        if free >> j & 1 and ranks[cards[i]] != ranks[cards[j]]:
                            clearable[base + left] |= clearable[base + (left ^ 1 << i ^ 1 << j)]
                    free |= 1 << i
    return clearable


def can_clear(clearable: list[int], members: list[int], family: int, spots: int, held: int) -> bool:
    left = 0
    for i in range(FAMILY):
        card = members[FAMILY * family + i]
        left |= ((spots >> card if card < TALON else held >> card - TALON) & 1) << i
    return clearable[(family << FAMILY) + left] == 1
