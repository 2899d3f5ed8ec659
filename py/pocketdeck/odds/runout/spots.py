"""Where the next card comes from.

A spot is a shoe, with three more numbers. Before the shuffle it counts the unseen cards, of which
TO_GO can be dealt: the hole card and a burned card cannot. At the shuffle those are left over, and
the discards join them. The hole card is then known to be the LOWER or the HIGHER of them.
"""

from pocketdeck.odds.kernel.dealer import Dealer
from pocketdeck.odds.kernel.hands import Hands, Shoe
from pocketdeck.odds.kernel.player import PEEK

Spot = list[int]
# The rules, the up card and the hands; a dealer for each start; the discards; and a memory.
Setting = tuple[list[int], int, Hands, list[Dealer], Shoe, list[float]]

TO_GO, LOWER, HIGHER = range(11, 14)
SHUFFLED = -1  # in place of TO_GO


def first_spot(rules: list[int], unseen: Shoe, burned: int) -> Spot:
    return unseen + [unseen[0] - rules[PEEK] - burned, 0, 0]


def taken(spot: Spot, card: int, copies: int) -> Spot:
    left = [count for count in spot]  # noqa: C416  (Pythran's list() would share it)
    left[0] -= copies
    left[card] -= copies
    if spot[TO_GO] != SHUFFLED:
        left[TO_GO] -= copies
    return left


def in_reach(spot: Spot, holes: int) -> int:
    """The fewest points that the cards to go, and so many hole cards, can come to."""
    points = sum([card * spot[card] for card in range(1, 11)])
    return points - 10 * (spot[0] - spot[TO_GO] - holes)


def with_discards(setting: Setting, spot: Spot) -> Spot:
    return [spot[card] + setting[4][card] for card in range(11)] + [SHUFFLED, 0, 0]


def ready(setting: Setting, spot: Spot) -> Spot:
    """The spot as it is once a card is asked for."""
    if spot[TO_GO] != 0:
        return spot
    pool = with_discards(setting, spot)
    for card in range(1, 11):
        if spot[card] > 0 and setting[0][PEEK] == 1:
            pool[HIGHER] = card
            if pool[LOWER] == 0:
                pool[LOWER] = card
    return pool


def hole_chance(setting: Setting, spot: Spot, card: int) -> float:
    """After the shuffle. Each such card that turns up may be the burned one, and so tells."""
    lower, higher, discards = spot[LOWER], spot[HIGHER], setting[4]
    if card != lower and card != higher:
        return 0.0
    if lower == higher:
        return 1.0
    both = spot[lower] / (discards[lower] + 1) + spot[higher] / (discards[higher] + 1)
    return spot[card] / (discards[card] + 1) / both


def next_chance(setting: Setting, spot: Spot, card: int) -> float:
    """For a spot that is `ready`."""
    if spot[LOWER] == 0:
        return spot[card] / spot[0]
    return (spot[card] - hole_chance(setting, spot, card)) / (spot[0] - 1)
