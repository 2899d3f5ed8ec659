"""What splitting a pair is worth, resplits included.

Each hand is played as well as can be, knowing only its own cards and that one other pair card is
gone (the policy called cdp1). Cards that are drawn and never looked at change no odds, so a hand
is touched by its siblings in one way only: by whether their second cards were pair cards.
"""

from pocketdeck.blackjack.rules.legality import ALLOWED, DOUBLE, HIT, STAND, bar, stands_unasked
from pocketdeck.odds.kernel.charts import opening_move
from pocketdeck.odds.kernel.hands import EMPTY, POINTS, TOTAL, without
from pocketdeck.odds.kernel.player import EV, UNDECIDED, Player, Table, follower, worth

NO_MORE = 4  # so many hands that none can be split again


def second_move(table: Table, player: Player, codes: list[int], card: int, second: int) -> int:
    """A split hand's move once it has its second card: by the chart's `codes`, or else the best."""
    rules, up, hands, _ = table
    hand = hands[hands[EMPTY][card]][second]
    total = hands[hand][TOTAL]
    if stands_unasked(rules, 2, total, total > hands[hand][POINTS]):
        return STAND
    if len(codes) > 0:
        return opening_move(rules, codes, 0, up, card, second, NO_MORE, False)
    if bar(rules, HIT, card, second, 2, total, NO_MORE, up) != ALLOWED:
        return STAND
    single = worth(table, player, hand, UNDECIDED)[EV]
    may_double = bar(rules, DOUBLE, card, second, 2, total, NO_MORE, up) == ALLOWED
    return DOUBLE if may_double and worth(table, player, hand, DOUBLE)[EV] > single else UNDECIDED


def after(worths: list[float], pairs: int, others: int) -> float:
    """A hand's worth, times the chance that so many pair cards and other cards came first."""
    if others == 0:
        return worths[pairs]
    # "Another card" is "any card" less "a pair card".
    return after(worths, pairs, others - 1) - after(worths, pairs + 1, others - 1)


def waiting(
    unpaired: list[float], every: list[float], pairs: int, others: int, lacking: int, room: int
) -> float:
    """So many hands `lacking` a second card, after so many second cards of each sort.

    There is `room` for so many more splits.
    """
    if lacking == 0:
        return 0.0
    if room == 0:  # each must keep whatever it gets
        return lacking * after(every, pairs, others)
    played_on = after(unpaired, pairs, others)
    played_on += waiting(unpaired, every, pairs, others + 1, lacking - 1, room)
    return played_on + waiting(unpaired, every, pairs + 1, others, lacking + 1, room - 1)


def split_worth(
    table: Table, player: Player, codes: list[int], card: int, most_hands: int
) -> list[float]:
    """All the hands together. `player` lacks one pair card.

    A chart resplits whenever it may. Best play stops at the number of hands that is worth most.
    """
    hands = table[2]
    shoe, choices, _ = player
    left = without(shoe, card, 1)
    most = min(most_hands, 2 + left[card])
    moves = [STAND] * 11
    for second in range(1, 11):
        if left[second] > 0:
            moves[second] = second_move(table, player, codes, card, second)

    # One hand's worth after 0, 1, 2... more pair cards, times their chance: with every second
    # card, and with a pair card counting for nothing.
    every = [[0.0] * 5 for _ in range(4)]
    unpaired = [[0.0] * 5 for _ in range(4)]
    chance = 1.0
    for pairs in range(min(2 * most - 4, left[card]) + 1):
        rest = without(left, card, pairs)
        same = player if pairs == 0 else follower(without(shoe, card, pairs), choices)
        for second in range(1, 11):
            if rest[second] > 0:
                found = worth(table, same, hands[hands[EMPTY][card]][second], moves[second])
                for figure in range(4):
                    part = chance * rest[second] / rest[0] * found[figure]
                    every[figure][pairs] += part
                    unpaired[figure][pairs] += 0.0 if second == card else part
        chance *= rest[card] / rest[0]

    limit = most
    if len(codes) == 0:
        for fewer in range(most - 1, 1, -1):
            best = waiting(unpaired[EV], every[EV], 0, 0, 2, limit - 2)
            if waiting(unpaired[EV], every[EV], 0, 0, 2, fewer - 2) >= best:
                limit = fewer
    return [waiting(unpaired[figure], every[figure], 0, 0, 2, limit - 2) for figure in range(4)]
