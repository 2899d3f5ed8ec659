"""The simulator. It deals the cards in the table's own order, and pays in tenths of the bet."""

from pocketdeck.blackjack.rules.house import RULE_NAMES
from pocketdeck.blackjack.rules.legality import (
    DOUBLE,
    SPLIT,
    STAND,
    SURRENDER,
    best_total,
    is_charlie,
    stands_unasked,
    surrenders_early,
)
from pocketdeck.blackjack.strategy.figures import ROW_COUNT
from pocketdeck.odds.kernel.charts import later_move, opening_move, total_row
from pocketdeck.odds.kernel.dealer import H17, dealer_draws
from pocketdeck.odds.kernel.player import ORIGINAL_BETS_ONLY, PEEK
from pocketdeck.odds.kernel.prices import BJ_PAYS
from pocketdeck.odds.kernel.shoe import HOLE, Dealing, count_of, draw, new_shoe, start_round

DECKS = RULE_NAMES.index("decks")
# A way of counting. `charts` holds a chart for each count from the LOWEST to the HIGHEST.
IS_BALANCED, START_COUNT, LOWEST_COUNT, HIGHEST_COUNT, INSURE_AT = range(5)
BET, UNBEATEN = 10, 99  # the second is a Charlie's total


def place_of(counting: list[int], shoe: Dealing) -> int:
    """The count's place among those that have a chart."""
    count = count_of(shoe, counting[IS_BALANCED] == 1)
    return max(counting[LOWEST_COUNT], min(counting[HIGHEST_COUNT], count)) - counting[LOWEST_COUNT]


def column_of(counting: list[int], shoe: Dealing, up: int) -> int:
    return (10 * place_of(counting, shoe) + up - 1) * ROW_COUNT


def shows_blackjack(shoe: Dealing, up: int) -> bool:
    """With no hole card, the dealer draws a second card only if it could make one."""
    if up != 1 and up != 10:
        return False
    return up + (shoe[HOLE] if shoe[HOLE] > 0 else draw(shoe)) == 11


def dealer_total(rules: list[int], shoe: Dealing, up: int) -> int:
    """A bust counts 0, and a blackjack beats all."""
    second = shoe[HOLE] if shoe[HOLE] > 0 else draw(shoe)
    points, has_ace = up + second, up == 1 or second == 1
    if has_ace and points == 11:
        return UNBEATEN + 1
    while dealer_draws(points, best_total(points, has_ace), rules[H17] == 1):
        card = draw(shoe)
        points += card
        has_ace = has_ace or card == 1
    return best_total(points, has_ace) if points <= 21 else 0


def play_out(
    rules: list[int],
    counting: list[int],
    charts: list[int],
    shoe: Dealing,
    up: int,
    first: int,
    second: int,
    opening: int,
) -> int:
    """One hand's total after its opening move and all that follows. A bust counts -1."""
    points, has_ace, held = first + second, first == 1 or second == 1, 2
    total, move = best_total(points, has_ace), opening
    while move != STAND:
        card = draw(shoe)
        points += card
        if points > 21:
            return -1
        has_ace = has_ace or card == 1
        total = best_total(points, has_ace)
        held += 1
        if move == DOUBLE or stands_unasked(rules, held, total, total > points):
            break
        move = later_move(charts[column_of(counting, shoe, up) + total_row(points, total)])
    return UNBEATEN if is_charlie(rules, held) else total


def play_round(
    rules: list[int], counting: list[int], charts: list[int], shoe: Dealing, done: list[int]
) -> int:
    """The round's net result. `done` is room for each finished hand's total and stake."""
    first = draw(shoe)
    up = draw(shoe)
    second = draw(shoe)
    if rules[PEEK] == 1:
        shoe[HOLE] = draw(shoe)
    is_insured = up == 1 and count_of(shoe, counting[IS_BALANCED] == 1) >= counting[INSURE_AT]
    # The insurance that is settled if the dealer has blackjack, and if not.
    covered, premium = (BET if is_insured else 0), (BET // 2 if is_insured else 0)
    if first + second == 11 and (first == 1 or second == 1):
        if is_insured and rules[BJ_PAYS] == 15:  # even money
            return BET
        return covered if shows_blackjack(shoe, up) else rules[BJ_PAYS] - premium

    move = opening_move(rules, charts, column_of(counting, shoe, up), up, first, second, 1)
    if move == SURRENDER:
        is_early = surrenders_early(rules, up)
        if (is_insured or not is_early) and shows_blackjack(shoe, up):
            return covered - (BET // 2 if is_early else BET)
        return -(BET // 2) - premium
    if rules[PEEK] == 1 and shows_blackjack(shoe, up):
        return covered - BET

    hands, finished, staked, best, is_contested = 1, 0, 0, -1, False
    while True:
        if move == SPLIT:
            hands += 1
        else:
            total = play_out(rules, counting, charts, shoe, up, first, second, move)
            done[2 * finished] = total
            done[2 * finished + 1] = 2 * BET if move == DOUBLE else BET
            staked += done[2 * finished + 1]
            best = max(best, total)
            is_contested = is_contested or 0 < total <= 21
            finished += 1
            if finished == hands:
                break
        second = draw(shoe)
        move = STAND
        if best_total(first + second, first == 1 or second == 1) < 21:
            column = column_of(counting, shoe, up)
            move = opening_move(rules, charts, column, up, first, second, hands)

    is_refundable = rules[ORIGINAL_BETS_ONLY] == 1 and staked > BET
    theirs = 0
    if is_contested:
        theirs = dealer_total(rules, shoe, up)
    elif (is_insured or is_refundable or best > 0) and shows_blackjack(shoe, up):
        theirs = UNBEATEN + 1
    if theirs > UNBEATEN:
        return covered - (BET if is_refundable else staked)
    net = -premium
    for hand in range(hands):
        net += done[2 * hand + 1] * (int(done[2 * hand] > theirs) - int(done[2 * hand] < theirs))
    return net


def by_count(
    rules: list[int],
    counting: list[int],
    tags: list[int],
    charts: list[int],
    cut: int,
    seed: list[int],
    rounds: int,
) -> list[float]:
    """For each count at which a bet was made: the rounds, and the sums of results and squares."""
    shoe, done = new_shoe(rules[DECKS], cut, seed, tags, counting[START_COUNT]), [0] * 8
    sums = [0.0] * (3 * (counting[HIGHEST_COUNT] - counting[LOWEST_COUNT] + 1))
    for _ in range(rounds):
        start_round(shoe)
        at = 3 * place_of(counting, shoe)
        net = play_round(rules, counting, charts, shoe, done)
        sums[at] += 1
        sums[at + 1] += net
        sums[at + 2] += net * net
    return sums


def by_round(
    rules: list[int],
    counting: list[int],
    tags: list[int],
    charts: list[int],
    cut: int,
    seed: list[int],
    rounds: int,
) -> list[int]:
    """The same rounds one by one: the count at each bet, and the result."""
    shoe, done = new_shoe(rules[DECKS], cut, seed, tags, counting[START_COUNT]), [0] * 8
    found = []
    for _ in range(rounds):
        start_round(shoe)
        found.append(counting[LOWEST_COUNT] + place_of(counting, shoe))
        found.append(play_round(rules, counting, charts, shoe, done))
    return found
