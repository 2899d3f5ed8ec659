"""How the dealer's hand ends.

From n cards, of which a are aces and f are fives, the run 5, A, 5 comes with the chance

    a × f × (f - 1)  /  n × (n - 1) × (n - 2)

and so does each other order of those cards. So the runs on which the dealer stands are listed
once, each with the number of its orders that would really be drawn. A run's chance is that of its
stem, which many runs share, times one more factor. What is left over is the chance to bust.
"""

from pocketdeck.blackjack.rules.house import RULE_NAMES
from pocketdeck.blackjack.rules.legality import best_total
from pocketdeck.odds.kernel.hands import (
    COPIES,
    EMPTY,
    HELD,
    HIGHEST,
    POINTS,
    STEM,
    Hands,
    Shoe,
)

Step = tuple[int, int, int]  # where its own stem is, where its factor is, and its divisor or orders
# The up card, the stems and the runs by total. Then room to work in: the factors, the stems'
# chances, and the endings of shoes that were seen before.
Dealer = tuple[int, list[Step], list[list[Step]], list[float], list[float], list[float]]

H17 = RULE_NAMES.index("h17")
BUSTS, BLACKJACK = 5, 6  # among the endings, which begin with the chances of 17 to 21
SLOTS = 2**14  # for shoes seen before
PLACE = 511  # masking an index with this tells the compiler that it does not count from the end


def dealer_draws(points: int, total: int, h17: bool) -> bool:
    return total < 17 or (h17 and total == 17 and points < total)


def total_after(points: int, ace: int, known: list[int]) -> int:
    return best_total(points + known[POINTS], ace + known[COPIES + 1] > 0)


def orders_drawn(hands: Hands, points: int, ace: int, h17: bool) -> list[int]:
    """For each run of cards, in how many orders the dealer would draw all of it."""
    orders = [0] * len(hands)
    orders[EMPTY] = 1
    for run in range(len(hands)):
        known = hands[run]
        if orders[run] > 0:  # noqa: SIM102
            if dealer_draws(points + known[POINTS], total_after(points, ace, known), h17):
                for card in range(1, min(10, 21 - points - known[POINTS]) + 1):
                    orders[known[card]] += orders[run]
    return orders


def new_dealer(
    rules: list[int], hands: Hands, up: int, points: int, ace: int, slots: int
) -> Dealer:
    """One who holds so many points, and an ace or none. `up` is 0 if that is more than one card."""
    h17 = rules[H17] == 1
    orders = orders_drawn(hands, points, ace, h17)
    stands_on, is_stem = [0] * len(hands), [0] * len(hands)
    for run in range(len(hands) - 1, 0, -1):
        if orders[run] > 0:
            total = total_after(points, ace, hands[run])
            is_blackjack = up > 0 and hands[run][HELD] == 1 and total == 21
            if not (is_blackjack or dealer_draws(points + hands[run][POINTS], total, h17)):
                stands_on[run] = total
        if stands_on[run] > 0 or is_stem[run] == 1:
            is_stem[hands[run][STEM]] = 1

    stems, place = [(0, 0, 0)], [0] * len(hands)
    runs = [[(0, 0, 0)] for _ in range(5)]
    for run in range(1, len(hands)):
        known = hands[run]
        factor = 11 * (known[COPIES + known[HIGHEST]] - 1) + known[HIGHEST]
        if is_stem[run] == 1:
            place[run] = len(stems)
            stems.append((place[known[STEM]], factor, 11 * known[HELD]))
        if stands_on[run] > 0:
            runs[stands_on[run] - 17].append((place[known[STEM]], factor, orders[run]))
    return up, stems, runs, [0.0] * (11 * 12), [0.0] * len(stems), [0.0] * (8 * slots)


def blackjack_chance(up: int, shoe: Shoe) -> float:
    return shoe[11 - up] / shoe[0] if up == 1 or up == 10 else 0.0


def endings(dealer: Dealer, shoe: Shoe) -> list[float]:
    """The chances of 17 to 21, of a bust and of a blackjack. Splits meet many shoes twice."""
    seen = dealer[5]
    name, slot = 1.0, 0
    for card in range(1, 11):  # one table's shoes differ by fewer than 32 of any card
        name = 32 * name + (shoe[card] & 31)
        slot = (613 * slot + shoe[card]) & (SLOTS - 1)
    if seen[8 * slot + 7] != name:
        found = new_endings(dealer, shoe)
        for ending in range(7):
            seen[8 * slot + ending] = found[ending]
        seen[8 * slot + 7] = name
    else:
        found = [0.0] * 7
        for ending in range(7):
            found[ending] = seen[8 * slot + ending]
    return found


def new_endings(dealer: Dealer, shoe: Shoe) -> list[float]:
    """Most of the engine's time is spent here."""
    stems, runs, factors, chances = dealer[1], dealer[2], dealer[3], dealer[4]
    for gone in range(12):  # no run is longer
        factors[11 * gone] = 1 / (shoe[0] - gone) if shoe[0] > gone else 0.0
    for card in range(1, 11):
        for gone in range(min(12, 21 // card)):
            factors[11 * gone + card] = float(shoe[card] - gone)
    chances[0] = factors[0]  # each is already divided by the cards that the next one comes from
    for place in range(1, len(stems)):
        stem, factor, divisor = stems[place]
        chances[place] = chances[stem & PLACE] * factors[factor & PLACE] * factors[divisor & PLACE]
    found = [0.0] * 7
    for total in range(5):
        chance = 0.0
        for stem, factor, orders in runs[total]:
            chance += chances[stem & PLACE] * factors[factor & PLACE] * orders
        found[total] = chance
    found[BLACKJACK] = blackjack_chance(dealer[0], shoe)
    found[BUSTS] = max(0.0, 1 - sum(found))
    return found
