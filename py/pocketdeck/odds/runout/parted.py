"""What splitting is worth where the hands may use up the shoe between them.

Until the shuffle, every card that one hand takes brings it nearer for the next, so the hands are
dealt in turn. The discards are sure to last, so from then on `odds.kernel.splits` holds again.

As there, a hand is played knowing only its own cards and that one other pair card is gone. After
the shuffle it also knows which cards were left over.

Many low cards can make too many deals to go through. They are then sampled. If the shoe rarely runs
out in the sample, the hands that were left out are priced as if it never did.
"""

from pocketdeck.blackjack.rules.legality import ALLOWED, DOUBLE, HIT, STAND, bar, stands_unasked
from pocketdeck.blackjack.strategy.tray import DEALER_POINTS, HAND_POINTS
from pocketdeck.odds.kernel.dealer import BLACKJACK
from pocketdeck.odds.kernel.hands import BUST, COPIES, EMPTY, HELD, POINTS, TOTAL
from pocketdeck.odds.kernel.player import EV, PEEK, UNDECIDED, counted
from pocketdeck.odds.kernel.splits import NO_MORE, waiting
from pocketdeck.odds.runout.ends import NOTHING, dealers_turn, needs, settle, whole_hand
from pocketdeck.odds.runout.memory import (
    CHOSEN,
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
from pocketdeck.odds.runout.play import HAIR, played
from pocketdeck.odds.runout.spots import TO_GO, Setting, Spot, in_reach, next_chance, ready, taken

# The pair card, the spot at the split and each hand's move before the shuffle. Then two memories,
# so that the many cheap figures from within a hand do not crowd out those from between hands.
# Last come the STEPS that are left, and the SEED while sampling.
Split = tuple[int, Spot, list[int], list[float], list[float], list[int]]

STEPS, SEED = range(2)
MOST_STEPS, SAMPLES = 600_000, 20_000
RARE = 0.01  # where the shoe runs out less often, that matters less than the noise of sampling


def opening(setting: Setting, spot: Spot, pair: int, second: int) -> int:
    """A split hand's move once it has its second card, which has left the spot."""
    rules, up, hands = setting[0], setting[1], setting[2]
    hand = hands[hands[EMPTY][pair]][second]
    total = hands[hand][TOTAL]
    is_over = stands_unasked(rules, 2, total, total > hands[hand][POINTS])
    if is_over or bar(rules, HIT, pair, second, 2, total, NO_MORE, up) != ALLOWED:
        return STAND
    single = played(setting, spot, hand, UNDECIDED, pair, 0)
    if bar(rules, DOUBLE, pair, second, 2, total, NO_MORE, up) == ALLOWED:  # noqa: SIM102
        if played(setting, spot, hand, DOUBLE, pair, 0)[WORTH + EV] > single[WORTH + EV] + HAIR:
            return DOUBLE
    return int(single[CHOSEN])


def move_for(setting: Setting, split: Split, hand: int) -> int:
    pair, moves, known = split[0], split[2], setting[2][hand]
    if moves[hand] == UNDECIDED:
        believed = taken(split[1], pair, known[COPIES + pair] - 1)
        for card in range(1, 11):
            if card != pair:
                believed = taken(believed, card, known[COPIES + card])
        if known[HELD] == 2:
            moves[hand] = opening(setting, believed, pair, known[POINTS] - pair)
        else:
            moves[hand] = int(played(setting, believed, hand, UNDECIDED, pair, 0)[CHOSEN])
    return moves[hand]


def side_by_side(
    setting: Setting, split: Split, pool: Spot, lacking: int, room: int
) -> list[float]:
    """The endings, and the worth of hands that get their second cards from a pool that lasts."""
    pair, memory, hands = split[0], split[3], setting[2]
    name = name_of(memory, pool, 5 * room + lacking)
    if knows(memory, name):
        return recalled(memory, name)
    every = [[0.0] * 5 for _ in range(4)]
    unpaired = [[0.0] * 5 for _ in range(4)]
    chance = 1.0
    for pairs in range(2 * room + lacking - 1 if room > 0 and lacking > 0 else min(1, lacking)):
        if chance > 0:
            rest = taken(pool, pair, pairs)
            for second in range(1, 11):
                share = chance * next_chance(setting, rest, second)
                if share > 0:
                    move = opening(setting, taken(pool, second, 1), pair, second)
                    hand = hands[hands[EMPTY][pair]][second]
                    part = played(setting, taken(rest, second, 1), hand, move, pair, pairs)
                    for figure in range(4):
                        every[figure][pairs] += share * part[WORTH + figure]
                        if second != pair:
                            unpaired[figure][pairs] += share * part[WORTH + figure]
            chance *= next_chance(setting, rest, pair)
    found = whole_hand(setting, pool)
    for figure in range(4):
        found[WORTH + figure] = waiting(unpaired[figure], every[figure], 0, 0, lacking, room)
    keep(memory, name, found)
    return found


def any_card(work: list[int], spot: Spot) -> int:
    work[SEED] = ((work[SEED] * 1103515245 + 12345) & 0x7FFFFFFF) | 1
    card, place = 1, (work[SEED] >> 11) % spot[0]
    while place >= spot[card]:
        place -= spot[card]
        card += 1
    return card


def onward(
    setting: Setting,
    split: Split,
    spot: Spot,
    hand: int,
    stake: int,
    later: int,
    room: int,
    needed: int,
) -> list[float]:
    """This hand and so many `later` ones, with `room` for so many more splits.

    `needed` is what the earlier hands need of the dealer.
    """
    pair, known = split[0], setting[2][hand]
    is_new = known[HELD] == 1
    move = (
        STAND if hand == BUST or stake == 2 else HIT if is_new else move_for(setting, split, hand)
    )
    memory = split[3] if is_new else split[4]
    found = [0.0] * FIGURES
    if move == STAND:
        most = max(needed, needs(setting, hand, 2))
        if later == 0:
            add(found, 1.0, dealers_turn(setting, spot, most))
        else:
            lone = setting[2][EMPTY][pair]
            add(found, 1.0, onward(setting, split, spot, lone, 1, later - 1, room, most))
        settle(setting, found, hand, stake)
        return found

    name = name_of(memory, spot, ((4 * hand + later) * 3 + room) * 3 + needed)
    work = split[5]
    if work[SEED] == 0:
        if knows(memory, name):
            return recalled(memory, name)
        work[STEPS] -= 1
        if work[STEPS] < 0:
            return found
    if spot[TO_GO] > 0:
        sampled = any_card(work, spot) if work[SEED] > 0 else 0
        for card in range(1, 11):
            if spot[card] > 0 and (sampled == 0 or sampled == card):
                left, more = taken(spot, card, 1), 1 if is_new and card == pair and room > 0 else 0
                then, bets = hand if more == 1 else known[card], 2 if move == DOUBLE else 1
                part = onward(setting, split, left, then, bets, later + more, room - more, needed)
                add(found, spot[card] / spot[0] if sampled == 0 else 1.0, part)
    else:
        pool = ready(setting, spot)
        add(found, 1.0, side_by_side(setting, split, pool, later + int(is_new), room))
        if not is_new:
            own = played(setting, pool, hand, move, pair, 0)
            for figure in range(WORTH, WORTH + 4):
                found[figure] += own[figure]
    keep(memory, name, found)
    return found


def split_up(setting: Setting, spot: Spot, pair: int, most_hands: int) -> list[float]:
    """All the hands together, and then 1 if that is exact, or 0.

    Resplits stop at the number of hands that is worth most.
    """
    hands, work = setting[2], [MOST_STEPS, 0]
    split = pair, spot, [UNDECIDED] * len(hands), new_memory(2**17), new_memory(2**14), work
    lone, best, best_room = hands[EMPTY][pair], [0.0] * FIGURES, 0
    found = [0.0] * FIGURES
    for room in range(most_hands - 1):
        if room > spot[pair] and found[RUNS_OUT] == 0:
            break  # no pair card is left for it
        before, most = found, (2 + min(room, spot[pair])) * HAND_POINTS + DEALER_POINTS
        if spot[TO_GO] > 0 and 2 * pair + setting[1] + in_reach(spot, setting[0][PEEK]) > most:
            found = side_by_side(setting, split, spot, 2, room)
        else:
            found = onward(setting, split, spot, lone, 1, 1, room, NOTHING)
        if work[STEPS] < 0:
            found = side_by_side(setting, split, spot, 2, room)
            if room > 0:
                add(found, 1.0, before)
                add(found, -1.0, side_by_side(setting, split, spot, 2, room - 1))
        if room == 0 or net(setting, found) > net(setting, best) + HAIR:
            best, best_room = found, room
    if work[STEPS] < 0:
        work[SEED], mean = 1, [0.0] * FIGURES
        for _ in range(SAMPLES):
            add(mean, 1 / SAMPLES, onward(setting, split, spot, lone, 1, 1, best_room, NOTHING))
        best[RUNS_OUT] = mean[RUNS_OUT]
        if mean[RUNS_OUT] > RARE:
            best = mean
    return best + [0.0 if work[STEPS] < 0 else 1.0]


def net(setting: Setting, found: list[float]) -> float:
    """With no hole card, how many cards are drawn can change the chance of a blackjack."""
    return found[WORTH + EV] + counted(setting[0], found[BLACKJACK])
