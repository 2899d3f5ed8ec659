"""How charts and prices are laid out in the flat lists that the odds kernel takes and gives."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.chart import LETTERS, MOVE_OF, MOVES, UP_CARDS
from pocketdeck.blackjack.strategy.prices import DEALER_OUTCOMES, Price

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pocketdeck.blackjack.strategy.chart import Chart

# A chart's row is its kind plus its total, or its pair's card. A code is 5 × move + fallback.
PAIR, HARD, SOFT, ROW_COUNT = 0, 7, 17, 39
ROW_OF = {("pair", card): PAIR + card for card in range(1, 11)}
ROW_OF.update({("hard", total): HARD + total for total in range(4, 22)})
ROW_OF.update({("soft", total): SOFT + total for total in range(12, 22)})
DEALS = [(low, high) for low in range(1, 11) for high in range(low, 11)]

# Prices are EV, win and push for each move. A move that is not allowed wins BARRED.
PRICES, BARRED = 15, -1.0
# A decision gives them, and the dealer's chances. In a short shoe, these follow.
RUN_OUTS, BLACKJACKS, SPLIT_IS_EXACT = PRICES + 7, PRICES + 12, PRICES + 17

# A price list gives each entry after its key. A hand's name is the product of its cards' primes.
PRIMES = [0, 2, 3, 5, 7, 11, 13, 17, 19, 23, 29]
UNSPLIT, OF_CELL = 0, 11  # sorts of entry; 1 to 10 are hands after that split


def key_of(name: int, sort: int) -> int:
    return 16 * name + sort  # higher than any figure


def shoe_of(counts: Sequence[int]) -> list[int]:
    """The kernel's shoe: how many cards in all, then how many aces, twos and so on."""
    return [sum(counts)] + list(counts)


def chart_numbers(chart: Chart) -> list[int]:
    """Each row's code against an ace, then each row's against a two, and so on."""
    numbers = [0] * (10 * ROW_COUNT)
    known: dict[str, int] = {}
    for row, place in ROW_OF.items():
        for up, code in zip(UP_CARDS, chart.rows[row]):
            if code not in known:
                known[code] = code_number(code)
            numbers[(up - 1) * ROW_COUNT + place] = known[code]
    return numbers


def code_number(code: str) -> int:
    move, fallback = [MOVES.index(MOVE_OF[code[at].upper()]) for at in (0, -1)]
    return 5 * move + fallback


def read_code(number: float) -> str:
    move, fallback = [LETTERS[MOVES[place]] for place in divmod(int(number), 5)]
    return move if move == fallback else move + fallback.lower()


def read_prices(figures: Sequence[float]) -> dict[str, Price]:
    return {
        move: Price(figures[3 * place], figures[3 * place + 1], figures[3 * place + 2])
        for place, move in enumerate(MOVES)
        if figures[3 * place + 1] != BARRED
    }


def read_dealer(figures: Sequence[float]) -> dict[str, float]:
    return dict(zip(DEALER_OUTCOMES, figures))


class PriceList:
    """Exact prices against one up card. `figures` needs only `index` and slices of a list.

    `ev` is this up card's share of the whole game's EV, under best play.
    """

    def __init__(self, figures: Any) -> None:
        self._figures = figures
        self.ev: float = figures[:1][0]

    def prices(self, hand: Sequence[int], split: bool = False) -> dict[str, Price]:
        """For a hand that came from a split, its pair card comes first."""
        return read_prices(self._entry(_name(hand), hand[0] if split else UNSPLIT))

    def cell(self, kind: str, total: int) -> dict[str, Price]:
        """Averaged over the cell's two-card hands."""
        return read_prices(self._entry(ROW_OF[kind, total], OF_CELL))

    def _entry(self, name: int, sort: int) -> Any:
        try:
            start = self._figures.index(key_of(name, sort)) + 1
        except ValueError:  # the shoe cannot deal it, or the rules would not
            return [BARRED] * PRICES
        return self._figures[start : start + PRICES]


def _name(hand: Sequence[int]) -> int:
    name = 1
    for card in hand:
        name *= PRIMES[card]
    return name


class Summary:
    """What the whole game needs to know of one up card."""

    def __init__(self, figures: Sequence[float]) -> None:
        self.ev, self.ev_chart = figures[:2]  # its shares, under best play and under the chart
        self.dealer = figures[2:9]
        rows = [figures[9 + at * ROW_COUNT : 9 + (at + 1) * ROW_COUNT] for at in range(3)]
        self.codes = {row: read_code(rows[0][place]) for row, place in ROW_OF.items()}
        self.often, self.margins = rows[1:]
        bests = zip(DEALS, figures[9 + 3 * ROW_COUNT :])
        self.exceptions = {deal: MOVES[int(move)] for deal, move in bests if move != BARRED}


def chart_file(key: str, columns: Sequence[Summary]) -> str:
    """The text that tables.py reads. The columns come in the order of UP_CARDS."""
    ev, ev_chart = sum([one.ev for one in columns]), sum([one.ev_chart for one in columns])
    lines = [key, f"ev={ev!r} {ev_chart!r}"]
    for (kind, total), place in ROW_OF.items():
        lines += [
            f"{kind} {total}=" + " ".join([one.codes[kind, total] for one in columns]),
            f"often {kind} {total}=" + _written([one.often[place] for one in columns], 7),
            f"margin {kind} {total}=" + _written([one.margins[place] for one in columns], 5),
        ]
    for up, column in zip(UP_CARDS, columns):
        lines.append(f"dealer {up}=" + _written(column.dealer, 12))
        for (low, high), move in column.exceptions.items():
            lines.append(f"best {low} {high} {up}={LETTERS[move]}")
    return "\n".join(lines) + "\nend\n"


def _written(numbers: Sequence[float], decimals: int) -> str:
    texts = [("{:." + str(decimals) + "f}").format(number) for number in numbers]
    return " ".join([text.rstrip("0").rstrip(".").replace("0.", ".") for text in texts])
