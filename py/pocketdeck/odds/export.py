"""Writes the odds as the files that the page reads. strategy/tables.py describes them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement

from pocketdeck.games.blackjack.house import HouseRules
from pocketdeck.odds.game import (
    DECIDERS,
    Cards,
    Column,
    Prices,
    Row,
    average,
    columns,
    row_of,
    whole_game,
)
from pocketdeck.odds.hands import CARDS, hand_of
from pocketdeck.odds.moves import price, prices
from pocketdeck.strategy.chart import LETTERS, legal_moves, total_of
from pocketdeck.strategy.tables import (
    LONGEST_LISTED,
    LONGEST_LISTED_AFTER_SPLIT,
    hand_key,
    write_file,
    write_number,
    write_prices,
)

# Decimals: full for the first two cards, short for the many later hands, to keep files small.
FULL, SHORT = 12, 5


def table_files(rules: HouseRules) -> Iterator[tuple[str, str]]:
    """Each file's name and text as it is computed: one for each up card, and last the chart."""
    summaries = []
    figures: dict[str, list[str]] = defaultdict(list)
    for column in columns(rules):
        up = column.up
        summaries.append(column.summary())
        outcomes = column.dealer.outcomes(column.shoe).values()
        figures[f"dealer {up}"] = [write_number(chance, FULL) for chance in outcomes]
        for row in DECIDERS:
            figures[f"often {_name(row)}"].append(write_number(_frequency(column, row), 7))
            figures[f"margin {_name(row)}"].append(write_number(_margin(column.cells[row]), SHORT))
        yield str(up), write_file(rules, str(up), _price_lines(column))

    game = whole_game(summaries)
    lines = {_name(row): " ".join(codes) for row, codes in game.chart.rows.items()}
    lines["ev"] = f"{game.ev!r} {game.ev_chart!r}"
    for (deal, up), move in game.exceptions.items():
        lines[f"best {hand_key(deal)} {up}"] = LETTERS[move]
    lines.update({key: " ".join(words) for key, words in figures.items()})
    yield "chart", write_file(rules, "chart", lines)


def _name(row: Row) -> str:
    return f"{row[0]} {row[1]}"


def _frequency(column: Column, row: Row) -> float:
    deals = [d for d in DECIDERS[row] if len(d) == 2 and row_of(d) == row and d != (1, 10)]
    return sum(map(column.reached, deals))


def _margin(priced: Prices) -> float:
    *_, second, first = sorted(price.ev for price in priced.values())
    return first - second


def _hands(column: Column, size: int, besides: Cards = ()) -> list[Cards]:
    """The hands of that size that are not bust, and that the shoe can supply."""
    hands = combinations_with_replacement(CARDS, size)
    return [hand for hand in hands if sum(hand) <= 21 and column.chance(hand + besides)]


def _decides(hand: Cards) -> bool:
    return total_of(hand)[1] < 21


def _price_lines(column: Column) -> dict[str, str]:
    rules, player = column.rules, column.player
    lines = {hand_key(deal): write_prices(priced, FULL) for deal, priced in column.deals.items()}
    for deal in column.deals:
        outcomes = column.dealer.outcomes(column.shoe - hand_of(deal).pile).values()
        lines["dealer " + hand_key(deal)] = " ".join(write_number(odds, 4) for odds in outcomes)
    for row, priced in column.cells.items():
        lines["cell " + _name(row)] = write_prices(priced, SHORT)
    for size in range(3, LONGEST_LISTED + 1):
        for hand in _hands(column, size):
            if _decides(hand):
                lines[hand_key(hand)] = write_prices(prices(player, hand), SHORT)

    by_total = defaultdict(list)
    for hand in _hands(column, LONGEST_LISTED + 1):
        by_total[total_of(hand)].append((column.reached(hand), prices(player, hand)))
    for row, weighted in by_total.items():
        lines["long " + _name(row)] = write_prices(average(weighted), SHORT)

    for card in CARDS:
        for drawn in range(1, 2 if card == 1 else LONGEST_LISTED_AFTER_SPLIT):
            for rest in _hands(column, drawn, besides=(card, card)):
                hand = (card, *rest)
                if _decides(hand) or drawn == 1:
                    moves = [move for move in legal_moves(rules, hand, 2) if move != "split"]
                    priced = {move: price(player.without(card), hand, move, 2) for move in moves}
                    lines[hand_key(hand, True)] = write_prices(priced, SHORT)
    return lines
