"""Computes the effects of removal: blackjack/strategy/effects.py says what they are."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import exp, inf, sqrt

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.chart import UP_CARDS, Chart, is_pair, legal_moves, total_of
from pocketdeck.blackjack.strategy.effects import (
    LEAST_WORTH,
    PER_BEND,
    PER_EDGE,
    PER_FAR_GAIN,
    PER_GAIN,
    PER_OFTEN,
    PER_SEEN,
    Effects,
    far_name,
)
from pocketdeck.blackjack.strategy.indexes import INSURANCE, QUESTIONS, goes_by_total
from pocketdeck.blackjack.strategy.prices import Price, insurance, unseen_after
from pocketdeck.blackjack.strategy.systems import DECK, HILO
from pocketdeck.odds.engine import price_list, summaries, whole_game
from pocketdeck.odds.simulator import on_all_cores

RANKS = range(1, 11)
ORDER = (*QUESTIONS, "hit")
LONGEST = 3  # cards in a hand
# With more than two cards, only these totals leave any doubt.
DOUBTFUL = [("hard", total) for total in range(12, 18)] + [("soft", 18), ("soft", 19)]
Hand = tuple[int, ...]
Worths = dict[Hand, dict[str, Price]]


def effects_file(rules: HouseRules) -> Iterator[tuple[float, dict[str, str]]]:
    """Yields the part that is done, and with the last of them the text, under "effects"."""
    yield 0, {}
    game = whole_game(list(summaries(rules)))
    on_edge, far, close = [0.0] * 10, [], [_insurance(rules)]
    columns = on_all_cores(lambda at: _column(rules, game.chart, UP_CARDS[at]), range(10))
    for done, (effects, far_ones, close_ones) in enumerate(columns, 1):
        on_edge = [so_far + effect for so_far, effect in zip(on_edge, effects)]
        far += far_ones
        close += close_ones
        yield done / 11, {}
    rows = [f"{kind} {total} {' '.join(row)}" for (kind, total), row in game.chart.rows.items()]
    head = [f"{rules.key} effects", ",".join(rows), _written([game.ev_chart, *on_edge], PER_EDGE)]
    yield 1, {"effects": "\n".join([*head, " ".join(far), *close, "end\n"])}


def effects_of(rules: HouseRules, progress: Callable[[float], object] = float) -> Effects:
    for done, found in effects_file(rules):
        progress(done)
        text = found.get("effects", "")
    return Effects(rules, text)


def _column(rules: HouseRules, chart: Chart, up: int) -> tuple[list[float], list[str], list[str]]:
    """One up card's share of the effects on the edge, and its far and its close decisions."""
    hands, full = _hands(rules, chart, up), unseen_after(rules.decks, [])

    def priced(rules: HouseRules, shoe: list[int]) -> tuple[float, Worths]:
        found = price_list(rules, shoe, up, LONGEST)
        return found.ev, {hand: found.prices(hand) for hand in hands}

    # Resplits double the work, so the ten shoes that lack a card do without them.
    once = rules.replace(max_hands=2, max_hands_aces=2)
    edges, lacking = zip(*[priced(once, unseen_after(rules.decks, [rank])) for rank in RANKS])
    # Shoes of the same size with a high count, with none, and with a low one.
    swapped = round(1.25 * sqrt(rules.decks))  # of each rank, for the counts at which most turn
    lean = [round(swapped * cards * tag / 4) for cards, tag in zip(DECK, HILO.tags)]
    leaning = [priced(rules, [a + way * b for a, b in zip(full, lean)])[1] for way in (-1, 0, 1)]
    shift = _dot(HILO.tags, lean)  # of the running count

    far, close = [], []
    for (row, question), asked in _questions(chart, up, hands, leaning[1]).items():
        place, cell = ORDER.index(question), (*row, up)
        # A hand that has said yes to an earlier question is asked this one only at rare counts.
        usual = {hand: hands[hand][0] for hand in asked if ORDER.index(hands[hand][1]) >= place}
        weights = {hand: usual.get(hand, hands[hand][0] / 20) for hand in asked}
        often, whole = sum(usual.values()), sum(weights.values())
        shares = {hand: weight / whole for hand, weight in weights.items()}
        later = [move for move in ORDER[place + 1 :] if all(move in leaning[1][h] for h in asked)]
        curves = {move: [_gain(shares, one, question, move) for one in leaning] for move in later}
        otherwise = _rival(curves)
        high, gain, low = curves[otherwise]
        effects = _centred([_gain(shares, worths, question, otherwise) for worths in lacking])
        seen = [(r == up) + sum(share * h.count(r) for h, share in shares.items()) for r in RANKS]
        unseen = sum(full) - sum(seen)
        # The leaning shoes put back what resplits add to the slope.
        missed = (low - high) / 2 + _dot(effects, lean) * (unseen - 1) / unseen
        effects = [effect - missed * tag / shift for effect, tag in zip(effects, HILO.tags)]
        bend = ((high + low) / 2 - gain) * (unseen / shift) ** 2
        if _is_close(rules, often, gain, effects) and not goes_by_total(chart, cell, question):
            names = *cell, question, otherwise
            close.append(_line(rules, names, often, gain, bend, effects, seen))
        elif often * PER_OFTEN >= 1:
            least = min(curve[1] for curve in curves.values())
            figures = _written([often * PER_OFTEN, least * PER_FAR_GAIN], 1)
            far.append(f"{far_name(cell, question)} {figures}")
    return _centred(edges), far, close


def _rival(curves: dict[str, list[float]]) -> str:
    """The other move that decides where the answer turns, which may not be the best one at 0.

    Each has the gain over it at a high count, at none and at a low one.
    """

    def turn(move: str) -> float:
        high, gain, low = curves[move]
        slope, bend = (low - high) / 2, (low + high) / 2 - gain
        leans = [step / 8 for step in range(-24, 25)]
        turned = [abs(x) for x in leans if (gain + x * slope + x * x * bend) * gain < 0]
        return min(turned, default=inf)

    if better := [move for move, curve in curves.items() if curve[1] < 0]:
        return max(better, key=lambda move: (turn(move), -curves[move][1]))  # it must pass them all
    return min(curves, key=lambda move: (turn(move), curves[move][1]))


def _centred(figures: Sequence[float]) -> list[float]:
    """On average, taking a card out changes nothing."""
    return [figure - _dot(DECK, figures) / 52 for figure in figures]


def _dot(a: Sequence[float], b: Sequence[float]) -> float:
    return sum(x * y for x, y in zip(a, b))


def _hands(rules: HouseRules, chart: Chart, up: int) -> dict[Hand, tuple[float, str]]:
    """The chance that a round meets each hand, and the chart's move."""
    hands: dict[Hand, tuple[float, str]] = {}

    def draw(hand: Hand, chance: float) -> None:
        unseen = unseen_after(rules.decks, [*hand, up])
        for card in RANKS:
            drawn, onward = tuple(sorted([*hand, card])), chance * unseen[card - 1] / sum(unseen)
            matters = total_of(drawn) in DOUBTFUL if len(drawn) > 2 else total_of(drawn)[1] < 21
            if len(drawn) == 1:
                draw(drawn, onward)
            elif matters and unseen[card - 1] > 1:  # one must be left to remove
                so_far, move = hands.get(drawn) or (0, "")
                move = move or chart.move(drawn, up, legal_moves(rules, drawn, 1, up))
                hands[drawn] = so_far + onward, move
                if len(drawn) < LONGEST and move == "hit":
                    draw(drawn, onward)

    shoe = unseen_after(rules.decks, [])
    blackjacks = {1: shoe[9], 10: shoe[0]}.get(up, 0) if rules.peek else 0  # they end the round
    draw((), shoe[up - 1] / sum(shoe) * (1 - blackjacks / (sum(shoe) - 1)))
    return hands


def _questions(
    chart: Chart, up: int, hands: dict[Hand, tuple[float, str]], worths: Worths
) -> dict[tuple[tuple[str, int], str], list[Hand]]:
    """For each of a chart's rows and each question, the hands that may be asked it."""
    asked = defaultdict(list)
    for hand, (_, move) in hands.items():
        for question in QUESTIONS[1:]:
            as_pair = is_pair(hand) and question in ("surrender", "split")
            if question not in worths[hand] or (move == "split" and not as_pair):
                continue
            if is_pair(hand):
                asked[("pair", hand[0]), question].append(hand)
            if not is_pair(hand) or goes_by_total(chart, ("pair", hand[0], up), question):
                asked[total_of(hand), question].append(hand)
    return asked


def _gain(shares: dict[Hand, float], worths: Worths, move: str, other: str) -> float:
    return sum(share * (worths[h][move].ev - worths[h][other].ev) for h, share in shares.items())


def _is_close(rules: HouseRules, often: float, gain: float, effects: list[float]) -> bool:
    """Could a perfect count, with a quarter of the shoe left, make the index worth listing?"""
    shoe = unseen_after(rules.decks, [])
    swing = sqrt(3 * sum(cards * effect**2 for cards, effect in zip(shoe, effects)))
    return swing > 0 and 30 * often * swing * exp(-((gain / swing) ** 2) / 2) > LEAST_WORTH


def _insurance(rules: HouseRules) -> str:
    gain = insurance(unseen_after(rules.decks, [1])).ev
    effects = [insurance(unseen_after(rules.decks, [1, rank])).ev - gain for rank in RANKS]
    seen = [rank == 1 for rank in RANKS]
    return _line(rules, (*INSURANCE, "insure", "decline"), 1 / 13, gain, 0, effects, seen)


def _line(
    rules: HouseRules,
    names: Sequence[object],
    often: float,
    gain: float,
    bend: float,
    effects: list[float],
    seen: Sequence[float],
) -> str:
    figures = _written([often * PER_OFTEN, gain * PER_GAIN, bend * PER_BEND], 1)
    lists = _written(effects, PER_GAIN * rules.decks), _written(seen, PER_SEEN)
    return " ".join([*map(str, names), figures, *lists])


def _written(numbers: Sequence[float], scale: float) -> str:
    return " ".join(str(round(scale * number)) for number in numbers)
