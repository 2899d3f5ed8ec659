"""The whole game against one up card: its column of the chart, and its share of the EV."""

from pocketdeck.blackjack.rules.legality import (
    ALLOWED,
    DOUBLE,
    HIT,
    SPLIT,
    STAND,
    SURRENDER,
    bar,
    best_total,
    is_full,
)
from pocketdeck.blackjack.strategy.figures import (
    BARRED,
    HARD,
    OF_CELL,
    PAIR,
    PRICES,
    ROW_COUNT,
    UNSPLIT,
    key_of,
)
from pocketdeck.odds.kernel.charts import charted_choices, opening_move, total_row
from pocketdeck.odds.kernel.hands import (
    COPIES,
    EMPTY,
    HELD,
    HIGHEST,
    NAME,
    Shoe,
    can_deal,
    left_after,
    without,
)
from pocketdeck.odds.kernel.player import Player, Table, follower, new_player, new_table
from pocketdeck.odds.kernel.prices import outcomes, price, prices, ruled_out

# The two cards and their hand; the chances that it is played, and that a peek ends it; its prices.
Deal = tuple[int, int, int, float, float, list[float]]


def all_deals(table: Table, player: Player) -> list[Deal]:
    """The 55 pairs of cards. Their chances include that of the up card."""
    up, hands, shoe = table[1], table[2], player[0]
    deals = []
    for low in range(1, 11):
        for high in range(low, 11):
            hand = hands[hands[EMPTY][low]][high]
            ways = shoe[low] * (shoe[low] - 1) if low == high else 2 * shoe[low] * shoe[high]
            chance = (shoe[up] + 1) / (shoe[0] + 1) * ways / shoe[0] / (shoe[0] - 1)
            ended = chance * ruled_out(table, left_after(shoe, hands[hand]), True)
            priced = prices(table, player, hand, low, 1) if ways > 0 else [BARRED] * PRICES
            deals.append((low, high, hand, chance - ended, ended, priced))
    return deals


def share(deal: Deal, ev: float) -> float:
    """A deal's part of the whole game's EV, with the rounds that a peek ends put back."""
    low, high, _, played, ended, _ = deal
    return played * ev - (0.0 if low == 1 and high == 10 else ended)


def best_of(priced: list[float], moves: list[int]) -> int:
    """Of equals, the plainer."""
    best = moves[0]
    for move in moves:
        if priced[3 * move + 1] != BARRED and priced[3 * move] > priced[3 * best]:
            best = move
    return best


def best_move(priced: list[float]) -> int:
    return best_of(priced, [STAND, HIT, DOUBLE, SPLIT, SURRENDER])


def best_play(deals: list[Deal]) -> float:
    return sum([share(deal, deal[5][3 * best_move(deal[5])]) for deal in deals])


def row_of(low: int, high: int) -> int:
    return PAIR + low if low == high else total_row(low + high, best_total(low + high, low == 1))


def all_cells(table: Table, player: Player, deals: list[Deal]) -> list[list[float]]:
    """Each row's prices, averaged over the deals that fall in it."""
    cells = [[BARRED] * PRICES for _ in range(ROW_COUNT)]
    weights = [0.0] * ROW_COUNT
    for low, high, _, played, _, priced in deals:
        row = row_of(low, high)
        weights[row] += played
        if played > 0:
            for at in range(PRICES):
                cells[row][at] += (priced[at] - cells[row][at]) * (played / weights[row])

    # No deal falls in soft 12, hard 4, hard 20 or hard 21, so a like hand stands in.
    for card in [1, 2, 10]:
        row = total_row(2 * card, best_total(2 * card, card == 1))
        for at in range(PRICES):
            cells[row][at] = BARRED if at // 3 == SPLIT else cells[PAIR + card][at]
    hands = table[2]
    hard_21 = hands[hands[hands[EMPTY][2]][9]][10]
    if can_deal(player[0], hands[hard_21]):
        cells[HARD + 21] = prices(table, player, hard_21, 2, 1)
    return cells


def code_for(priced: list[float]) -> int:
    """The best move, and its fallback if a hand may be barred from it."""
    move = fallback = best_move(priced)
    if move == DOUBLE:
        fallback = best_of(priced, [STAND, HIT])
    elif move == SURRENDER:
        fallback = best_of(priced, [STAND, HIT, SPLIT])
    return 5 * move + fallback


def margin(priced: list[float]) -> float:
    """What the best move earns over the next best."""
    best = best_move(priced)
    others = [move for move in range(5) if move != best and priced[3 * move + 1] != BARRED]
    return priced[3 * best] - priced[3 * best_of(priced, others)] if len(others) > 0 else 0.0


def summary(rules: list[int], full: Shoe, up: int) -> list[float]:
    """What `Summary` in blackjack/strategy/figures.py reads. The shoe still holds the up card."""
    table, shoe = new_table(rules, up), without(full, up, 1)
    player = new_player(table, shoe)
    deals = all_deals(table, player)
    cells = all_cells(table, player, deals)
    codes = [code_for(cell) for cell in cells]

    by_chart = follower(shoe, charted_choices(table, codes))
    ev_chart, often, exceptions = 0.0, [0.0] * ROW_COUNT, []
    for deal in deals:
        low, high, hand, played, _, priced = deal
        move = opening_move(rules, codes, 0, up, low, high, 1, False)
        ev_chart += share(deal, price(table, by_chart, codes, hand, low, 1, move)[0])
        exceptions.append(BARRED if best_move(priced) == move else float(best_move(priced)))
        if not (low == 1 and high == 10):
            often[row_of(low, high)] += played
    found = [best_play(deals), ev_chart] + outcomes(table, shoe, False)
    found += [float(code) for code in codes] + often + [margin(cell) for cell in cells]
    return found + exceptions


def price_list(rules: list[int], full: Shoe, up: int, longest: int, splits: int) -> list[float]:
    """What `PriceList` in blackjack/strategy/figures.py reads: the hands of up to `longest` cards.

    If `splits` is 1, it also has every hand that a split can lead to.
    """
    table, shoe = new_table(rules, up), without(full, up, 1)
    hands, player = table[2], new_player(table, shoe)
    deals = all_deals(table, player)
    found = [best_play(deals)]
    for _, _, hand, played, _, priced in deals:
        if played > 0:
            enter(found, key_of(hands[hand][NAME], UNSPLIT), priced)
    for row, cell in enumerate(all_cells(table, player, deals)):
        enter(found, key_of(row, OF_CELL), cell)

    for hand in range(len(hands)):
        known = hands[hand]
        if 2 < known[HELD] <= longest and can_hold(rules, shoe, known):
            priced = prices(table, player, hand, known[HIGHEST], 1)
            enter(found, key_of(known[NAME], UNSPLIT), priced)
    for card in range(1, 1 + 10 * splits):
        parted = new_player(table, without(shoe, card, 1))
        most = longest if bar(rules, HIT, card, 0, 2, 0, 2, up) == ALLOWED else 2
        for hand in range(len(hands)):
            known = hands[hand]
            is_listed = known[COPIES + card] > 0 and 2 <= known[HELD] <= most
            if is_listed and can_hold(rules, parted[0], known):
                enter(found, key_of(known[NAME], card), prices(table, parted, hand, card, 2))
    return found


def can_hold(rules: list[int], shoe: Shoe, known: list[int]) -> bool:
    return can_deal(shoe, known) and not is_full(rules, known[HELD] - 1)


def enter(found: list[float], key: int, figures: list[float]) -> None:
    found.append(float(key))
    for figure in figures:
        found.append(figure)
