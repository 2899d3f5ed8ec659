"""The library's four functions. They check their input, and raise ValueError with the cause."""

from collections.abc import Iterable, Mapping, Sequence, Set
from numbers import Number
from reprlib import repr as brief

from pocketdeck import kernels
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.legality import numbered
from pocketdeck.blackjack.strategy.chart import UP_CARDS, Chart
from pocketdeck.blackjack.strategy.figures import read_dealer, shoe_of
from pocketdeck.blackjack.strategy.prices import unseen_after
from pocketdeck.blackjack.strategy.question import (
    HandOdds,
    TypedHand,
    check_hole_card,
    check_unseen,
    read_up_card,
)
from pocketdeck.blackjack.strategy.tray import may_run_out, rest_of
from pocketdeck.cards import Card, Rng
from pocketdeck.cards.rng import fresh_seed
from pocketdeck.odds.engine import GameOdds, answer, summaries, whole_game
from pocketdeck.odds.simulator import Progress, Simulation, flat_bets

AnyCard = Card | int | str
DEFAULT_RULES = HouseRules()
MOST_ROUNDS = 1_000_000_000


def hand_odds(
    hand: str | Iterable[AnyCard],
    up: AnyCard = "",
    rules: HouseRules = DEFAULT_RULES,
    unseen: Sequence[int] | None = None,
    hands: int = 1,
) -> HandOdds:
    """Price each legal move. A hand such as "A,7 v 9" needs no `up`.

    `unseen` counts the aces, twos and so on up to tens, with the hole card; without it the shoe
    is fresh. After a split, `hands` is how many the player holds, and the pair card comes first.
    If the shoe runs out, the rest of the rules' decks are the discards, and are shuffled.
    """
    _check_rules(rules)
    _check(isinstance(hand, Iterable), 'A hand is its cards, such as "10 6" or [10, 6]', hand)
    typed = hand if isinstance(hand, str) else " ".join(map(_written, hand))
    fresh = TypedHand.read(rules, typed, _written(up))
    return answer(TypedHand(rules, fresh.hand, fresh.up, _counts(unseen), hands))


def dealer_odds(
    up: AnyCard, rules: HouseRules = DEFAULT_RULES, unseen: Sequence[int] | None = None
) -> dict[str, float]:
    """The chances of "17" to "21", "bust" and "blackjack". A peek has ruled out the last."""
    _check_rules(rules)
    card, counts = read_up_card(_written(up)), _counts(unseen)
    fresh = unseen_after(rules.decks, [card])
    if counts is None:
        counts = fresh
    check_unseen(counts)
    check_hole_card(rules, card, counts)
    arguments = numbered(rules), shoe_of(counts), card
    if may_run_out(counts, card, 0):
        discards = shoe_of(rest_of(fresh, counts))
        return read_dealer(
            kernels.load("runout").call("short_dealer_chances", *arguments, discards)
        )
    return read_dealer(kernels.load("odds").call("dealer_chances", *arguments))


def game_odds(rules: HouseRules = DEFAULT_RULES, progress: Progress | None = None) -> GameOdds:
    """The chart, the hands that depart from it, and the whole game's EV."""
    _check_rules(rules)
    _check_progress(progress)
    columns = []
    for column in summaries(rules):
        columns.append(column)
        if progress:
            progress(len(columns) / len(UP_CARDS))
    return whole_game(columns)


def simulate(
    rounds: int,
    rules: HouseRules = DEFAULT_RULES,
    *,
    seed: int | None = None,
    cut: int = 0,
    chart: Chart | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play flat bets by the chart, which is computed first unless one is given.

    The shoe is shuffled once `cut` percent of it is dealt: by default, for every round.
    """
    check_simulation(rounds, seed, cut)
    _check_rules(rules)
    _check_progress(progress)
    _check(not chart or isinstance(chart, Chart), "chart is a Chart, as game_odds().chart", chart)
    chart = chart or game_odds(rules).chart
    return flat_bets(rules, chart, rounds, fresh_seed() if seed is None else seed, cut, progress)


def check_simulation(rounds: int, seed: int | None, cut: int) -> None:
    for name, number in ("rounds", rounds), ("cut", cut):
        _check(type(number) is int, f"{name} must be an int", number)
    _check(1 <= rounds <= MOST_ROUNDS, f"The rounds must number 1 to {MOST_ROUNDS:,}", rounds)
    _check(0 <= cut <= 100, "The cut card goes 0 to 100 percent into the shoe", cut)
    if seed is not None:
        Rng(seed)  # refuses what is not a seed


def _check(sound: bool, wanted: str, given: object) -> None:
    if not sound:
        kind = "the text " if isinstance(given, str) else ""
        raise ValueError(f"{wanted}, not {kind}{brief(given)}.")


def _check_rules(rules: object) -> None:
    _check(isinstance(rules, HouseRules), "rules is an object like HouseRules(decks=2)", rules)


def _check_progress(progress: object) -> None:
    _check(not progress or callable(progress), "progress is a function", progress)


def _counts(unseen: Sequence[int] | None) -> list[int] | None:
    if unseen is None:
        return None
    in_order = isinstance(unseen, Iterable) and not isinstance(unseen, str | Mapping | Set)
    _check(in_order, "unseen is a list of ten counts, aces to tens", unseen)
    return list(unseen)


def _written(card: AnyCard) -> str:
    if isinstance(card, Card):
        return card.code
    if isinstance(card, Number):  # as text, 23 would be a two and a three
        points = [str(points) for points in range(1, 11)]
        _check(str(card) in points, "A card's points are an int from 1 (an ace) to 10", card)
    return str(card)
