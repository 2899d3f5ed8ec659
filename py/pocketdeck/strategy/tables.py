"""One set of rules' computed odds, as small texts that are cheap to read in MicroPython.

The file "chart" is enough to grade any two cards. The files "1" to "10" price the hands against
each up card. Every line is `key=value`, and is decoded only when asked for:

    chart   hard 16=S S S S S H H Rh Rh Rh     codes, in the order of UP_CARDS
            often hard 16=...                  each cell's chance to be dealt
            margin hard 16=...                 what its move earns over the next best
            best 2T 4=H                        two cards whose best move is not the chart's
            dealer 6=...                       chances, in the order of DEALER_OUTCOMES
            ev=...                             the whole game: best play, then the chart
    1..10   2T=S.42,0 H.37,.05 D...            per move: win, push, and EV unless win - lose
            dealer 2T=...                      the dealer's chances with those two cards gone
            8/38=...                           the same after splitting eights
            cell hard 16=...                   the average of a cell's two-card hands
            long hard 16=...                   the average of hands too long to be listed
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.strategy.chart import LETTERS, MOVE_OF, MOVES, ROWS, UP_CARDS, Chart, total_of
from pocketdeck.strategy.prices import DEALER_OUTCOMES, Price, insurance, unseen_after

if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from pocketdeck.games.blackjack.house import HouseRules
    from pocketdeck.strategy.chart import Cell

FILES = ("chart",) + tuple([str(up) for up in UP_CARDS])
LONGEST_LISTED = 4  # cards in a hand
LONGEST_LISTED_AFTER_SPLIT = 3
_SIGNS = " A23456789T"


def hand_key(hand: Sequence[int], split: bool = False) -> str:
    cards = "".join([_SIGNS[card] for card in sorted(hand)])
    return _SIGNS[hand[0]] + "/" + cards if split else cards


def write_number(number: float, decimals: int) -> str:
    text = ("{:." + str(decimals) + "f}").format(number).rstrip("0").rstrip(".")
    return text.replace("0.", ".")


def write_prices(prices: dict[str, Price], decimals: int) -> str:
    words = []
    for move in MOVES:
        if move in prices:
            price = prices[move]
            numbers = [price.win, price.push]
            if abs(price.ev - (price.win - price.lose)) > 1e-13:
                numbers.append(price.ev)
            words.append(LETTERS[move] + ",".join([write_number(n, decimals) for n in numbers]))
    return " ".join(words)


def read_prices(text: str, exact: bool = True) -> dict[str, Price]:
    prices = {}
    for word in text.split():
        numbers = [float(number) for number in word[1:].split(",")]
        win, push = numbers[:2]
        ev = numbers[2] if len(numbers) == 3 else 2 * win + push - 1
        prices[MOVE_OF[word[0]]] = Price(ev, win, push, exact)
    return prices


def write_file(rules: HouseRules, name: str, lines: dict[str, str]) -> str:
    body = "".join([key + "=" + value + "\n" for key, value in lines.items()])
    return f"{rules.key} {name}\n{body}end\n"


class Tables:
    """Look-ups for a fresh shoe. With a peek, all is given that the dealer has no blackjack.

    For a hand that came from a split, pass `split=True` and put its pair card first.
    """

    def __init__(self, rules: HouseRules, chart_file: str) -> None:
        self.rules = rules
        self._files: dict[str, str] = {}
        self._rows: dict[tuple[str, str, int], list[float]] = {}
        self.add("chart", chart_file)
        rows = ROWS + (("soft", 12),)
        self.chart = Chart({row: self._line("chart", f"{row[0]} {row[1]}").split() for row in rows})
        self.ev, self.ev_chart = self._numbers("ev")

    def add(self, name: str, text: str) -> None:
        """Take in one of FILES."""
        if not text.startswith(f"{self.rules.key} {name}\n") or not text.endswith("\nend\n"):
            raise ValueError("The odds table is incomplete, or is for other rules.")
        self._files[name] = text

    def has(self, up: int) -> bool:
        """Whether hands against this up card can be priced yet."""
        return str(up) in self._files

    def file(self, name: str) -> str:
        return self._files[name]

    def dealer(self, up: int, hand: Sequence[int] = ()) -> dict[str, float]:
        """With only the up card gone, or also the player's two cards, which needs `has(up)`."""
        if hand:
            return dict(zip(DEALER_OUTCOMES, self._numbers(f"dealer {hand_key(hand)}", str(up))))
        return dict(zip(DEALER_OUTCOMES, self._numbers(f"dealer {up}")))

    def frequency(self, cell: Cell) -> float:
        """The chance that a round's first decision is in this cell."""
        return self._of_cell("often", cell)

    def margin(self, cell: Cell) -> float:
        """How much more the cell's move earns than the next best, per unit bet."""
        return self._of_cell("margin", cell)

    def exception(self, hand: Sequence[int], up: int) -> str | None:
        """The best move for these first two cards, if it is not the chart's."""
        return MOVE_OF.get(self._line("chart", f"best {hand_key(hand)} {up}"))

    def insurance(self, hand: Sequence[int]) -> Price:
        return insurance(unseen_after(self.rules.decks, list(hand) + [1]))

    def cell_prices(self, cell: Cell) -> dict[str, Price]:
        """Averaged over the cell's two-card hands. Needs `has(up)`."""
        return read_prices(self._line(str(cell[2]), f"cell {cell[0]} {cell[1]}"))

    def prices(
        self, hand: Sequence[int], up: int, legal: Container[str], split: bool = False
    ) -> dict[str, Price]:
        """The legal moves' prices for a hand that is not bust. Needs `has(up)`."""
        kind, total = total_of(hand)
        prices: dict[str, Price] = {}
        # The nearest like hand comes first, to be overwritten by any closer one.
        for key, exact in (
            (f"long {kind} {total}", False),
            (hand_key(hand), not split),
            (hand_key(hand, split), True),
        ):
            prices.update(read_prices(self._line(str(up), key), exact))
        return {move: price for move, price in prices.items() if move in legal}

    def _of_cell(self, figure: str, cell: Cell) -> float:
        row = figure, cell[0], cell[1]
        if row not in self._rows:  # the trainer goes through every cell
            self._rows[row] = self._numbers(f"{figure} {cell[0]} {cell[1]}")
        return self._rows[row][UP_CARDS.index(cell[2])]

    def _numbers(self, key: str, name: str = "chart") -> list[float]:
        return [float(word) for word in self._line(name, key).split()]

    def _line(self, name: str, key: str) -> str:
        """The key's value, or nothing."""
        text = self._files[name]
        start = text.find("\n" + key + "=")
        return "" if start < 0 else text[start + len(key) + 2 : text.find("\n", start + 1)]
