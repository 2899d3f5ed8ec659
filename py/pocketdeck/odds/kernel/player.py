"""What one hand can make of standing, hitting and doubling.

Every chance here is of something happening *and* the dealer having no blackjack. That keeps the
draws plain: a peek, which shifts their odds, is divided out only at the end, in `price`.
"""

from pocketdeck.blackjack.rules.house import RULE_NAMES
from pocketdeck.blackjack.rules.legality import DOUBLE, HIT, STAND, is_charlie, stands_unasked
from pocketdeck.odds.kernel.dealer import (
    BUSTS,
    SLOTS,
    Dealer,
    blackjack_chance,
    endings,
    new_dealer,
)
from pocketdeck.odds.kernel.hands import (
    COPIES,
    HELD,
    POINTS,
    TOTAL,
    Hands,
    Shoe,
    all_hands,
    left_after,
)

Table = tuple[list[int], int, Hands, Dealer]  # the rules and the up card, and what follows
# A shoe that still holds the player's cards. Then for each hand: whether to hit or stand, and the
# chances of standing and of hitting. Many orders of cards lead to a hand, so those are kept.
Player = tuple[Shoe, list[int], list[float]]
Chances = tuple[float, float]  # to win and to push

PEEK = RULE_NAMES.index("peek")
ORIGINAL_BETS_ONLY = RULE_NAMES.index("original_bets_only")
UNDECIDED, UNKNOWN = -1, -1.0
EV, WINS, PUSHES, PLAYED = range(4)  # a worth: averages over all deals, with the hands played


def new_table(rules: list[int], up: int) -> Table:
    hands = all_hands()
    return rules, up, hands, new_dealer(rules, hands, up, up, int(up == 1), SLOTS)


def follower(shoe: Shoe, choices: list[int]) -> Player:
    """A player who keeps to the choices that are made, and makes the rest as well as can be."""
    return shoe, choices, [UNKNOWN] * (4 * len(choices))


def new_player(table: Table, shoe: Shoe) -> Player:
    return follower(shoe, [UNDECIDED] * len(table[2]))


def standing(table: Table, player: Player, hand: int) -> Chances:
    known = table[2][hand]
    left = left_after(player[0], known)
    if is_charlie(table[0], known[HELD]):
        return 1 - blackjack_chance(table[1], left), 0.0
    return against(endings(table[3], left), known[TOTAL])


def against(ends: list[float], total: int) -> Chances:
    win = ends[BUSTS]
    for lower in range(17, total):
        win += ends[lower - 17]
    return win, ends[total - 17] if total >= 17 else 0.0


def chances_of(table: Table, player: Player, hand: int, wish: int) -> Chances:
    """Of a move, with play going on from there. An UNDECIDED one is the player's to choose."""
    move = player[1][hand] if wish == UNDECIDED else wish
    at = 4 * hand + 2 * move
    if STAND <= move <= HIT and player[2][at] != UNKNOWN:
        return player[2][at], player[2][at + 1]

    shoe, choices, kept = player
    known = table[2][hand]
    if move == UNDECIDED:
        if stands_unasked(table[0], known[HELD], known[TOTAL], known[TOTAL] > known[POINTS]):
            choices[hand] = STAND
        elif known[POINTS] <= 11 and known[TOTAL] < 17:  # no card can bust it or make it worse
            choices[hand] = HIT
        else:  # at one stake, 2 win + push ranks moves as their EVs do
            win, push = chances_of(table, player, hand, STAND)
            choices[hand] = STAND
            if 2 * win + push < 2 * fitting(shoe, known):  # else no draw could be good enough
                hit_win, hit_push = chances_of(table, player, hand, HIT)
                choices[hand] = HIT if 2 * hit_win + hit_push > 2 * win + push else STAND
        return chances_of(table, player, hand, choices[hand])

    wins = pushes = 0.0
    cards = shoe[0] - known[HELD]
    if move == STAND:
        wins, pushes = standing(table, player, hand)
    else:
        then = UNDECIDED if move == HIT else STAND
        for card in range(1, min(10, 21 - known[POINTS]) + 1):  # a bust neither wins nor pushes
            count = shoe[card] - known[COPIES + card]
            if count > 0:
                win, push = chances_of(table, player, known[card], then)
                wins += count * win
                pushes += count * push
        wins /= cards
        pushes /= cards
    if move != DOUBLE:
        kept[at], kept[at + 1] = wins, pushes
    return wins, pushes


def fitting(shoe: Shoe, known: list[int]) -> float:
    """The chance that the next card does not bust the hand."""
    cards = 0
    for card in range(1, min(10, 21 - known[POINTS]) + 1):
        cards += shoe[card] - known[COPIES + card]
    return cards / (shoe[0] - known[HELD])


def counted(rules: list[int], blackjack: float) -> float:
    """The chance that play counts. It does not where a blackjack takes just the original bet."""
    return 1 - blackjack if rules[PEEK] == 1 or rules[ORIGINAL_BETS_ONLY] == 1 else 1.0


def worth(table: Table, player: Player, hand: int, move: int) -> list[float]:
    """EV, WINS, PUSHES and PLAYED, where play that does not count is worth nothing."""
    win, push = chances_of(table, player, hand, move)
    played = counted(table[0], blackjack_chance(table[1], left_after(player[0], table[2][hand])))
    lose = played - win - push
    return [(2 if move == DOUBLE else 1) * (win - lose), win, push, played]
