"""The price of any move, by the conventions of `odds.kernel.prices`.

The unseen cards and the discards together must be sure to last the round.
"""

from pocketdeck.blackjack.rules.legality import (
    ALLOWED,
    SPLIT,
    SURRENDER,
    bar,
    most_hands,
    surrenders_early,
)
from pocketdeck.blackjack.strategy.figures import BARRED, PRICES
from pocketdeck.odds.kernel.dealer import BLACKJACK
from pocketdeck.odds.kernel.hands import EMPTY, HELD, POINTS, TOTAL
from pocketdeck.odds.kernel.prices import has_peeked, is_unplayed, played_price, unplayed_price
from pocketdeck.odds.runout.ends import NOTHING, SECOND_CARD, dealers_turn, new_setting, whole_hand
from pocketdeck.odds.runout.memory import FIGURES, RUNS_OUT, WORTH
from pocketdeck.odds.runout.parted import split_up
from pocketdeck.odds.runout.play import played
from pocketdeck.odds.runout.spots import Setting, Spot, first_spot, ready, taken


def shown_endings(setting: Setting, spot: Spot, is_first_move: bool) -> list[float]:
    found = whole_hand(setting, spot)
    gone = found[BLACKJACK] if has_peeked(setting[0], setting[1], is_first_move) else 0.0
    found[BLACKJACK] -= gone
    return [found[ending] / (1 - gone) for ending in range(7)]


def short_dealer_chances(
    rules: list[int], unseen: list[int], up: int, discards: list[int]
) -> list[float]:
    """Of 17 to 21, a bust and a blackjack."""
    return shown_endings(new_setting(rules, up, discards), first_spot(rules, unseen, 0), False)


def short_decision(
    rules: list[int],
    unseen: list[int],
    up: int,
    cards: list[int],
    hands: int,
    discards: list[int],
    burned: int,
    borrowed: list[int],
) -> list[float]:
    """What `decision` gives. Then each move's chance to run out, each one's of a dealer
    blackjack, and whether the split's figures are exact.

    So many of the unseen cards are `burned`, and the `borrowed` ones have left the discards.
    """
    setting, spot = new_setting(rules, up, discards), first_spot(rules, unseen, burned)
    for card in borrowed:
        spot = taken(ready(setting, spot), card, 1)
    hand = EMPTY
    for card in cards:
        hand = setting[2][hand][card]
    known, first = setting[2][hand], cards[0]
    is_first_move = known[HELD] == 2 and hands == 1

    figures, runs_out, blackjacks = [BARRED] * PRICES, [0.0] * 5, [0.0] * 5
    exact = [1.0]
    for move in range(5):
        second = known[POINTS] - first
        if bar(rules, move, first, second, known[HELD], known[TOTAL], hands, up) != ALLOWED:
            continue
        if is_unplayed(known, hands, move):
            escapes = move == SURRENDER and surrenders_early(rules, up)
            found = dealers_turn(setting, spot, NOTHING if escapes else SECOND_CARD)
        elif move == SPLIT:
            found = split_up(setting, spot, first, most_hands(rules, first) - hands + 1)
            exact[0] = found[FIGURES]
        else:
            found = played(setting, spot, hand, move, first, 0)
        blackjack = blackjacks[move] = found[BLACKJACK]
        gone = blackjack if has_peeked(rules, up, is_first_move) else 0.0
        priced = played_price(rules, [found[WORTH + at] for at in range(4)], blackjack, gone)
        if is_unplayed(known, hands, move):
            priced = unplayed_price(rules, up, move, blackjack, gone)
        for figure in range(3):
            figures[3 * move + figure] = priced[figure]
        runs_out[move] = min(1.0, found[RUNS_OUT] / (1 - gone))
    return figures + shown_endings(setting, spot, is_first_move) + runs_out + blackjacks + exact
