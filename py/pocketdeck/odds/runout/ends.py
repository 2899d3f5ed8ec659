"""How the dealer's hand ends, and what that makes of the player's."""

from pocketdeck.blackjack.rules.legality import best_total, is_charlie
from pocketdeck.blackjack.strategy.tray import DEALER_POINTS
from pocketdeck.odds.kernel.dealer import (
    BLACKJACK,
    BUSTS,
    H17,
    dealer_draws,
    new_dealer,
    new_endings,
)
from pocketdeck.odds.kernel.hands import BUST, HELD, TOTAL, Shoe, all_hands
from pocketdeck.odds.kernel.player import (
    EV,
    ORIGINAL_BETS_ONLY,
    PEEK,
    PLAYED,
    PUSHES,
    WINS,
    against,
    counted,
)
from pocketdeck.odds.runout.memory import (
    FIGURES,
    RUNS_OUT,
    WORTH,
    add,
    keep,
    knows,
    name_of,
    new_memory,
    recalled,
)
from pocketdeck.odds.runout.spots import (
    LOWER,
    SHUFFLED,
    TO_GO,
    Setting,
    Spot,
    hole_chance,
    in_reach,
    ready,
    taken,
    with_discards,
)

NOTHING, SECOND_CARD, WHOLE_HAND = range(3)  # what the bets need of the dealer


def new_setting(rules: list[int], up: int, discards: Shoe) -> Setting:
    """The first dealer has only the up card. The others hold 2 to 16 points, and 0 or 1 ace."""
    hands = all_hands()
    dealers = [new_dealer(rules, hands, up, up, int(up == 1), 0)]
    for start in range(4, 34):
        dealers.append(new_dealer(rules, hands, 0, start // 2, start % 2, 0))
    return rules, up, hands, dealers, discards, new_memory(2**16)


def drawn_on(setting: Setting, spot: Spot, points: int, ace: int, held: int) -> list[float]:
    """The endings of a dealer who holds so many cards. No hole card is in the spot."""
    found = [0.0] * FIGURES
    total = best_total(points, ace == 1)
    if not dealer_draws(points, total, setting[0][H17] == 1):
        found[BLACKJACK if held == 2 and total == 21 else min(BUSTS, total - 17)] = 1.0
        return found
    if spot[TO_GO] == SHUFFLED or points + in_reach(spot, 0) > DEALER_POINTS:
        add(found, 1.0, new_endings(setting[3][0 if held == 1 else 2 * points + ace - 3], spot))
    elif spot[TO_GO] == 0:
        add(found, 1.0, drawn_on(setting, with_discards(setting, spot), points, ace, held))
        found[RUNS_OUT] = 1.0
    else:
        for card in range(1, 11):
            if spot[card] > 0:
                left, has_ace = taken(spot, card, 1), 1 if card == 1 else ace
                part = drawn_on(setting, left, points + card, has_ace, held + 1)
                add(found, spot[card] / spot[0], part)
    return found


def whole_hand(setting: Setting, spot: Spot) -> list[float]:
    up, memory = setting[1], setting[5]
    name = name_of(memory, spot, 0)
    if knows(memory, name):
        return recalled(memory, name)
    found = [0.0] * FIGURES
    if spot[LOWER] > 0:
        for hole in range(1, 11):
            chance = hole_chance(setting, spot, hole)
            if chance > 0:
                left, ace = taken(spot, hole, 1), 1 if hole == 1 or up == 1 else 0
                add(found, chance, drawn_on(setting, left, up + hole, ace, 2))
    else:
        left = taken(spot, 1, 0)
        left[TO_GO] += setting[0][PEEK]  # the hole card is as good as the next one
        add(found, 1.0, drawn_on(setting, left, up, int(up == 1), 1))
    if spot[TO_GO] == SHUFFLED:
        found[RUNS_OUT] = 1 - setting[0][PEEK] * found[BLACKJACK]
    keep(memory, name, found)
    return found


def dealers_turn(setting: Setting, spot: Spot, needed: int) -> list[float]:
    """The dealer draws only while some bet depends on it."""
    if needed == WHOLE_HAND:
        return whole_hand(setting, spot)
    peeks, up = setting[0][PEEK], setting[1]
    found = [0.0] * FIGURES
    if up == 1 or up == 10:
        pile = spot if peeks == 1 else ready(setting, spot)
        found[BLACKJACK] = pile[11 - up] / pile[0]
        if pile[LOWER] > 0:
            found[BLACKJACK] = hole_chance(setting, pile, 11 - up)
        if needed == SECOND_CARD and pile[TO_GO] == SHUFFLED:
            found[RUNS_OUT] = 1.0
    if spot[TO_GO] == SHUFFLED:
        found[RUNS_OUT] = 1 - peeks * found[BLACKJACK]
    return found


def needs(setting: Setting, hand: int, bets: int) -> int:
    """For a hand that is over, with so many bets at stake in all."""
    if hand == BUST:
        return SECOND_CARD if bets > 1 and setting[0][ORIGINAL_BETS_ONLY] == 1 else NOTHING
    return SECOND_CARD if is_charlie(setting[0], setting[2][hand][HELD]) else WHOLE_HAND


def settle(setting: Setting, found: list[float], hand: int, stake: int) -> None:
    """Add the hand's worth, against the endings that are there."""
    known = setting[2][hand]
    win = push = 0.0
    if is_charlie(setting[0], known[HELD]):
        win = 1 - found[BLACKJACK]
    elif hand != BUST:
        win, push = against(found, known[TOTAL])
    counts = counted(setting[0], found[BLACKJACK])
    found[WORTH + EV] += stake * (2 * win + push - counts)
    found[WORTH + WINS] += win
    found[WORTH + PUSHES] += push
    found[WORTH + PLAYED] += counts
