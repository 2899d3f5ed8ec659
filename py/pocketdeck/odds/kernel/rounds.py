"""One round as the table plays it, card for card. It pays in tenths of the bet."""

from pocketdeck.blackjack.rules.legality import (
    DOUBLE,
    HIT,
    SPLIT,
    STAND,
    SURRENDER,
    best_total,
    is_charlie,
    stands_unasked,
    surrenders_early,
)
from pocketdeck.blackjack.strategy.figures import ROW_COUNT
from pocketdeck.blackjack.strategy.setup import (
    FIRST_CHART,
    INSURE_AT,
    IS_BALANCED,
    LAST_CHART,
    OTHERS,
    ROUNDING,
    TENTHS,
)
from pocketdeck.odds.kernel.charts import later_move, opening_move, total_row
from pocketdeck.odds.kernel.dealer import H17, dealer_draws
from pocketdeck.odds.kernel.player import ORIGINAL_BETS_ONLY, PEEK
from pocketdeck.odds.kernel.prices import BJ_PAYS
from pocketdeck.odds.kernel.shoe import HOLE, Dealing, count_of, draw, end_round

# The felt has a box for each bet. After a box's own figures come each hand's total and stake.
Felt = list[int]
FIRST, SECOND, OPENING, INSURED, HANDS, RESULTS, BOX = 0, 1, 2, 3, 4, 5, 16
SPARE = 8 * BOX  # after the boxes: what else the player can stake
PLENTY = 100 * TENTHS
UNASKED, NATURAL, EVEN_MONEY = range(5, 8)  # in place of an opening move
NOTHING, SECOND_CARD, WHOLE_HAND = range(3)  # what a bet needs of the dealer
UNBEATEN = 99  # a Charlie's total


def count_now(setup: list[int], shoe: Dealing) -> int:
    return count_of(shoe, setup[IS_BALANCED] == 1, setup[ROUNDING])


def column_of(setup: list[int], shoe: Dealing, up: int, is_mine: bool) -> int:
    """The plain chart comes first, and then one for each count at which the player's differs."""
    chart = 0
    if is_mine and setup[FIRST_CHART] < setup[LAST_CHART]:
        chart = 1 + max(0, min(setup[LAST_CHART], count_now(setup, shoe)) - setup[FIRST_CHART])
    return (10 * chart + up - 1) * ROW_COUNT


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


def staked_move(
    rules: list[int],
    charts: list[int],
    felt: Felt,
    column: int,
    up: int,
    at: int,
    is_mine: bool,
) -> int:
    """The move for the box's two cards, paid for if it is a double or a split."""
    first, second, is_short = felt[at + FIRST], felt[at + SECOND], is_mine and felt[SPARE] < TENTHS
    move = opening_move(rules, charts, column, up, first, second, felt[at + HANDS], is_short)
    if is_mine and DOUBLE <= move <= SPLIT:
        felt[SPARE] -= TENTHS
    return move


def play_box(
    rules: list[int],
    setup: list[int],
    charts: list[int],
    shoe: Dealing,
    felt: Felt,
    up: int,
    at: int,
    is_mine: bool,
) -> int:
    """Play all its hands, and say what they need of the dealer. A bust counts -1."""
    first, move, finished, needs = felt[at + FIRST], felt[at + OPENING], 0, NOTHING
    while True:
        if move == UNASKED:
            column = column_of(setup, shoe, up, is_mine)
            move = staked_move(rules, charts, felt, column, up, at, is_mine)
        if move >= SURRENDER:
            felt[at + OPENING] = move
            has_escaped = move == EVEN_MONEY or (move == SURRENDER and surrenders_early(rules, up))
            return NOTHING if has_escaped else SECOND_CARD
        if move == SPLIT:
            felt[at + HANDS] += 1
        else:
            stake = 2 * TENTHS if move == DOUBLE else TENTHS
            points, has_ace = first + felt[at + SECOND], first == 1 or felt[at + SECOND] == 1
            total, held = best_total(points, has_ace), 2
            while move != STAND:
                card = draw(shoe)
                points += card
                has_ace = has_ace or card == 1
                total = best_total(points, has_ace)
                held += 1
                if move == DOUBLE or stands_unasked(rules, held, total, total > points):
                    break
                column = column_of(setup, shoe, up, is_mine)
                move = later_move(charts[column + total_row(points, total)])
                if total == 21 and not is_mine:  # it is asked only for a sure Charlie
                    move = HIT
            total = -1 if total > 21 else UNBEATEN if is_charlie(rules, held) else total
            if 0 < total <= 21:
                needs = WHOLE_HAND
            elif total > 0 or (rules[ORIGINAL_BETS_ONLY] == 1 and stake + finished > TENTHS):
                needs = max(needs, SECOND_CARD)
            felt[at + RESULTS + 2 * finished] = total
            felt[at + RESULTS + 2 * finished + 1] = stake
            finished += 1
            if finished == felt[at + HANDS]:
                return needs
        second = draw(shoe)
        felt[at + SECOND] = second
        move = STAND if best_total(first + second, first == 1 or second == 1) == 21 else UNASKED


def net_of(rules: list[int], felt: Felt, at: int, up: int, theirs: int) -> int:
    is_blackjack, opening = theirs > UNBEATEN, felt[at + OPENING]
    net = felt[at + INSURED] * (TENTHS if is_blackjack else -TENTHS // 2)
    if opening == EVEN_MONEY:
        return TENTHS
    if opening == NATURAL:
        return net if is_blackjack else net + rules[BJ_PAYS]
    if opening == SURRENDER and (not is_blackjack or surrenders_early(rules, up)):
        return net - TENTHS // 2
    if is_blackjack and (opening == SURRENDER or rules[PEEK] + rules[ORIGINAL_BETS_ONLY] > 0):
        return net - TENTHS
    for hand in range(felt[at + HANDS]):
        total = felt[at + RESULTS + 2 * hand]
        net += felt[at + RESULTS + 2 * hand + 1] * (int(total > theirs) - int(total < theirs))
    return net


def play_round(
    rules: list[int], setup: list[int], charts: list[int], shoe: Dealing, felt: Felt, hands: int
) -> int:
    """The net result of the player's hands, which lie among the others' and share SPARE.

    With no hands it is that of the first other player, or of a stand-in if there is none.
    """
    boxes = max(1, setup[OTHERS] + hands)
    mine = (setup[OTHERS] + 1) // 2 if hands > 0 else 0
    for box in range(boxes):
        felt[BOX * box + FIRST] = draw(shoe)
    up = draw(shoe)
    for box in range(boxes):
        at, second = BOX * box, draw(shoe)
        is_natural = felt[at + FIRST] * second == 10 and felt[at + FIRST] + second == 11
        felt[at + SECOND] = second
        felt[at + OPENING] = NATURAL if is_natural else UNASKED
        felt[at + INSURED] = 0
        felt[at + HANDS] = 1
    if rules[PEEK] == 1:
        shoe[HOLE] = draw(shoe)

    needs = NOTHING
    if up == 1 and count_now(setup, shoe) >= setup[INSURE_AT]:
        for box in range(mine, mine + hands):
            if felt[BOX * box + OPENING] == NATURAL and rules[BJ_PAYS] == 15:
                felt[BOX * box + OPENING] = EVEN_MONEY
            elif felt[SPARE] >= TENTHS // 2:
                felt[SPARE] -= TENTHS // 2
                felt[BOX * box + INSURED] = 1
                needs = SECOND_CARD
    peeks = rules[PEEK] == 1 and (up == 1 or up == 10)
    if peeks and surrenders_early(rules, up):  # so all name their first move before the peek
        for box in range(boxes):
            at, is_mine = BOX * box, mine <= box < mine + hands
            if felt[at + OPENING] == UNASKED:
                column = column_of(setup, shoe, up, is_mine)
                felt[at + OPENING] = staked_move(rules, charts, felt, column, up, at, is_mine)

    theirs = UNBEATEN + 1
    if not (peeks and up + shoe[HOLE] == 11):
        for box in range(boxes):
            is_mine = mine <= box < mine + hands
            needs = max(needs, play_box(rules, setup, charts, shoe, felt, up, BOX * box, is_mine))
        if needs == WHOLE_HAND:
            theirs = dealer_total(rules, shoe, up)
        elif needs == NOTHING or not shows_blackjack(shoe, up):
            theirs = 0
    end_round(shoe, boxes)
    net = 0
    for box in range(mine, mine + max(1, hands)):
        net += net_of(rules, felt, BOX * box, up, theirs)
    return net
