"""Computes the effects of removal: blackjack/strategy/effects.py says what they are."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import exp, sqrt

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.chart import UP_CARDS, Chart, is_pair, legal_moves, total_of
from pocketdeck.blackjack.strategy.effects import LEAST_WORTH, Effects
from pocketdeck.blackjack.strategy.indexes import INSURANCE, QUESTIONS
from pocketdeck.blackjack.strategy.prices import Price, insurance, unseen_after
from pocketdeck.odds.engine import price_list, summaries, whole_game
from pocketdeck.odds.simulator import on_all_cores

RANKS = range(1, 11)
ORDER = (*QUESTIONS, "hit")
# With three cards, only these totals leave any doubt.
DOUBTFUL = [("hard", total) for total in range(12, 18)] + [("soft", 18), ("soft", 19)]
Hand = tuple[int, ...]
Worths = dict[Hand, dict[str, Price]]


def effects_file(rules: HouseRules) -> Iterator[tuple[float, dict[str, str]]]:
    """Yields the part that is done, and with the last of them the text, under "effects"."""
    yield 0, {}
    game = whole_game(list(summaries(rules)))
    on_edge, lines = [0.0] * 10, [_insurance(rules)]
    columns = on_all_cores(lambda at: _column(rules, game.chart, UP_CARDS[at]), range(10))
    for done, (effects, decisions) in enumerate(columns, 1):
        on_edge = [so_far + effect for so_far, effect in zip(on_edge, effects)]
        lines += decisions
        yield done / 11, {}
    rows = [f"{kind} {total} {' '.join(row)}" for (kind, total), row in game.chart.rows.items()]
    head = [f"{rules.key} effects", ",".join(rows), _written([game.ev_chart, *on_edge], 1e6)]
    yield 1, {"effects": "\n".join([*head, *lines, "end\n"])}


def effects_of(rules: HouseRules, progress: Callable[[float], object] = float) -> Effects:
    for done, found in effects_file(rules):
        progress(done)
        text = found.get("effects", "")
    return Effects(rules, text)


def _column(rules: HouseRules, chart: Chart, up: int) -> tuple[list[float], list[str]]:
    """One up card's share of the effects on the edge, and a line for each close decision."""
    hands = _hands(rules, chart, up)

    def priced(rules: HouseRules, gone: list[int]) -> tuple[float, Worths]:
        found = price_list(rules, unseen_after(rules.decks, gone), up, longest=3)
        return found.ev, {hand: found.prices(hand) for hand in hands}

    # Resplits double the work, and change an effect little, so only the gain itself has them.
    once = rules.replace(max_hands=2, max_hands_aces=2)
    (edge, fresh), *lacking = [priced(once, gone) for gone in [[], *([rank] for rank in RANKS)]]
    exact = fresh if once == rules else priced(rules, [])[1]

    lines = []
    for (row, question), asked in _questions(hands, exact).items():
        whole = sum(hands[hand][0] for hand in asked)
        shares = {hand: hands[hand][0] / whole for hand in asked}
        place = ORDER.index(question)
        later = [move for move in ORDER[place + 1 :] if all(move in exact[h] for h in asked)]
        otherwise = min(later, key=lambda move: _gain(shares, exact, question, move))
        gain, base, *changed = [
            _gain(shares, worths, question, otherwise)
            for worths in (exact, fresh, *(worths for _, worths in lacking))
        ]
        effects = [one - base for one in changed]
        # A hand that has said yes to an earlier question is not asked this one.
        often = sum(hands[hand][0] for hand in asked if ORDER.index(hands[hand][1]) >= place)
        seen = [(r == up) + sum(share * h.count(r) for h, share in shares.items()) for r in RANKS]
        if _is_close(rules, often, gain, effects):
            lines.append(_line((*row, up, question, otherwise), [often, gain, *effects], seen))
    return [ev - edge for ev, _ in lacking], lines


def _hands(rules: HouseRules, chart: Chart, up: int) -> dict[Hand, tuple[float, str]]:
    """The chance that a round meets each hand of two or three cards, and the chart's move."""
    hands: dict[Hand, tuple[float, str]] = {}

    def draw(hand: Hand, chance: float) -> None:
        unseen = unseen_after(rules.decks, [*hand, up])
        for card in RANKS:
            drawn, onward = tuple(sorted([*hand, card])), chance * unseen[card - 1] / sum(unseen)
            matters = total_of(drawn) in DOUBTFUL if len(drawn) == 3 else total_of(drawn)[1] < 21
            if len(drawn) == 1:
                draw(drawn, onward)
            elif matters and unseen[card - 1] > 1:  # one must be left to remove
                so_far, move = hands.get(drawn) or (0, "")
                move = move or chart.move(drawn, up, legal_moves(rules, drawn, 1, up))
                hands[drawn] = so_far + onward, move
                if len(drawn) == 2 and move == "hit":
                    draw(drawn, onward)

    shoe = unseen_after(rules.decks, [])
    blackjacks = {1: shoe[9], 10: shoe[0]}.get(up, 0) if rules.peek else 0  # they end the round
    draw((), shoe[up - 1] / sum(shoe) * (1 - blackjacks / (sum(shoe) - 1)))
    return hands


def _questions(
    hands: dict[Hand, tuple[float, str]], worths: Worths
) -> dict[tuple[tuple[str, int], str], list[Hand]]:
    """For each of a chart's rows and each question, the hands that may be asked it."""
    asked = defaultdict(list)
    for hand, (_, move) in hands.items():
        for question in QUESTIONS[1:]:
            as_pair = is_pair(hand) and question in ("surrender", "split")
            if question in worths[hand] and (as_pair or move != "split"):
                asked[("pair", hand[0]) if as_pair else total_of(hand), question].append(hand)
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
    return _line((*INSURANCE, "insure", "decline"), [1 / 13, gain, *effects], seen)


def _line(names: Sequence[object], figures: list[float], seen: Sequence[float]) -> str:
    return " ".join([*map(str, names), _written(figures, 1e6), _written(seen, 100)])


def _written(numbers: Sequence[float], scale: float) -> str:
    return " ".join(str(round(scale * number)) for number in numbers)
