"""The kernel's exact odds, as the library's objects."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pocketdeck import kernels
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.legality import numbered
from pocketdeck.blackjack.strategy.chart import UP_CARDS, Chart
from pocketdeck.blackjack.strategy.figures import ROW_OF, PriceList, Summary, key_of, shoe_of
from pocketdeck.blackjack.strategy.prices import unseen_after
from pocketdeck.blackjack.strategy.question import HandOdds, TypedHand


@dataclass(frozen=True)
class GameOdds:
    """One player, a fresh shoe each round, and no insurance. The house edge is minus the EV."""

    chart: Chart
    exceptions: dict[tuple[tuple[int, ...], int], str]  # by two cards and up card: a better move
    ev: float  # with the best play for the exact cards
    ev_chart: float  # following the chart


def answer(question: TypedHand) -> HandOdds:
    kernel, *call = question.call()
    return question.answered(kernels.load(kernel).call(*call))


def summaries(rules: HouseRules) -> Iterator[Summary]:
    """One for each of UP_CARDS, from a fresh shoe."""
    shoe = shoe_of(unseen_after(rules.decks, []))
    for up in UP_CARDS:
        yield Summary(kernels.load("odds").call("summary", numbered(rules), shoe, up))


def whole_game(columns: Sequence[Summary]) -> GameOdds:
    by_up_card = zip(UP_CARDS, columns)
    return GameOdds(
        Chart({row: [column.codes[row] for column in columns] for row in ROW_OF}),
        {(deal, up): move for up, one in by_up_card for deal, move in one.exceptions.items()},
        sum(column.ev for column in columns),
        sum(column.ev_chart for column in columns),
    )


class _Searched(list[float]):
    """Finds a key at once, where a list would look through them all."""

    def __init__(self, figures: list[float]) -> None:
        super().__init__(figures)
        self._places = {key: place for place, key in enumerate(figures) if key >= key_of(1, 0)}

    def index(self, key: float, *bounds: object) -> int:
        if key not in self._places:
            raise ValueError(key)
        return self._places[key]


def price_list(
    rules: HouseRules, shoe: Sequence[int], up: int, longest: int = 21, splits: bool = False
) -> PriceList:
    """`shoe` counts aces to tens before the deal. It must be able to deal a whole round."""
    arguments = numbered(rules), shoe_of(shoe), up, longest, int(splits)
    return PriceList(_Searched(kernels.load("odds").call("price_list", *arguments)))
