"""The price of any move: its EV per unit of the original bet, and its chances to win and push.

A price knows what the player knows. Once the dealer has peeked, it is given that there is no
blackjack. While an early surrender is on offer, the dealer has not peeked yet.
"""

from pocketdeck.blackjack.rules.house import RULE_NAMES
from pocketdeck.blackjack.rules.legality import (
    ALLOWED,
    SPLIT,
    STAND,
    SURRENDER,
    bar,
    most_hands,
    surrenders_early,
)
from pocketdeck.blackjack.strategy.figures import BARRED, PRICES
from pocketdeck.odds.kernel.dealer import BLACKJACK, blackjack_chance, endings
from pocketdeck.odds.kernel.hands import (
    EMPTY,
    HELD,
    POINTS,
    TOTAL,
    Shoe,
    left_after,
    without,
)
from pocketdeck.odds.kernel.player import (
    EV,
    PEEK,
    PLAYED,
    PUSHES,
    WINS,
    Player,
    Table,
    counted,
    follower,
    new_player,
    new_table,
    worth,
)
from pocketdeck.odds.kernel.splits import split_worth

BJ_PAYS = RULE_NAMES.index("bj_pays")


def has_peeked(rules: list[int], up: int, is_first_move: bool) -> bool:
    return rules[PEEK] == 1 and not (is_first_move and surrenders_early(rules, up))


def ruled_out(table: Table, left: Shoe, is_first_move: bool) -> float:
    """The chance of the dealer blackjack that a peek has ruled out by now."""
    return (
        blackjack_chance(table[1], left) if has_peeked(table[0], table[1], is_first_move) else 0.0
    )


def is_unplayed(known: list[int], hands: int, move: int) -> bool:
    """Is it a surrender, or a blackjack?"""
    is_blackjack = known[HELD] == 2 and hands == 1 and known[TOTAL] == 21
    return move == SURRENDER or (move == STAND and is_blackjack)


def unplayed_price(
    rules: list[int], up: int, move: int, blackjack: float, gone: float
) -> list[float]:
    feared = (blackjack - gone) / (1 - gone)
    if move == SURRENDER:
        return [-0.5 if surrenders_early(rules, up) else -0.5 - feared / 2, 0.0, 0.0]
    return [rules[BJ_PAYS] / 10 * (1 - feared), 1 - feared, feared]


def played_price(
    rules: list[int], found: list[float], blackjack: float, gone: float
) -> list[float]:
    """From a worth."""
    counts = counted(rules, blackjack)  # where play does not count, one bet is lost
    each = counts / (1 - gone) / found[PLAYED] if found[PLAYED] > 0 else 0.0
    # Rounding can leave a chance of nothing a hair below zero.
    win, push = max(0.0, found[WINS] * each), max(0.0, found[PUSHES] * each)
    return [(found[EV] - (1 - counts) + gone) / (1 - gone), win, push]


def price(
    table: Table, player: Player, codes: list[int], hand: int, first: int, hands: int, move: int
) -> list[float]:
    """For a hand that is one of so many. With a chart's `codes`, a split is played by those."""
    rules, up, known = table[0], table[1], table[2][hand]
    left = left_after(player[0], known)
    is_first_move = known[HELD] == 2 and hands == 1
    blackjack, gone = blackjack_chance(up, left), ruled_out(table, left, is_first_move)
    if is_unplayed(known, hands, move):
        return unplayed_price(rules, up, move, blackjack, gone)

    if move == SPLIT:
        fewer = without(player[0], first, 1)
        parted = follower(fewer, player[1]) if len(codes) > 0 else new_player(table, fewer)
        found = split_worth(table, parted, codes, first, most_hands(rules, first) - hands + 1)
    else:
        found = worth(table, player, hand, move)
    return played_price(rules, found, blackjack, gone)


def prices(table: Table, player: Player, hand: int, first: int, hands: int) -> list[float]:
    """Of every move, for a hand that began with the card `first`."""
    rules, up, known = table[0], table[1], table[2][hand]
    second = known[POINTS] - first
    found = [BARRED] * PRICES
    for move in range(5):
        if bar(rules, move, first, second, known[HELD], known[TOTAL], hands, up) == ALLOWED:
            priced = price(table, player, [0] * 0, hand, first, hands, move)
            for figure in range(3):
                found[3 * move + figure] = priced[figure]
    return found


def outcomes(table: Table, left: Shoe, is_first_move: bool) -> list[float]:
    gone = ruled_out(table, left, is_first_move)
    found = endings(table[3], left)
    found[BLACKJACK] -= gone
    return [chance / (1 - gone) for chance in found]


def dealer_chances(rules: list[int], unseen: list[int], up: int) -> list[float]:
    """Of 17 to 21, a bust and a blackjack."""
    return outcomes(new_table(rules, up), unseen, False)


def decision(
    rules: list[int], unseen: list[int], up: int, cards: list[int], hands: int
) -> list[float]:
    """Every move's price, and then the dealer's chances."""
    table = new_table(rules, up)
    hand, shoe = EMPTY, without(unseen, 1, 0)
    for card in cards:
        hand = table[2][hand][card]
        shoe[card] += 1
        shoe[0] += 1
    found = prices(table, new_player(table, shoe), hand, cards[0], hands)
    return found + outcomes(table, unseen, len(cards) == 2 and hands == 1)
