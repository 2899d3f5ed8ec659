"""What the computed indexes earn on dealt shoes, as a part of what the best indexes would.

python3 run.py bench indexes [DECKS [SHOES [SEED]]]

The exact engine prices every hand in each shoe, so no luck of play enters: only that of the shoes.
They are dealt into FOLDS heaps. The best indexes are searched for on all heaps but one, and scored
on that one. Searched for and scored on the same shoes, they are flattered, which gives a floor.
"""

import sys
from collections import Counter, defaultdict
from itertools import combinations_with_replacement
from math import sqrt

import numpy as np  # it comes with the kernels' compiler

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.chart import is_pair, legal_moves, total_of
from pocketdeck.blackjack.strategy.effects import CUT, Gains
from pocketdeck.blackjack.strategy.indexes import INSURANCE, QUESTIONS, wishes
from pocketdeck.blackjack.strategy.prices import unseen_after
from pocketdeck.blackjack.strategy.systems import HILO, ROUND, TRUNCATE, read_system
from pocketdeck.odds.effects import effects_of
from pocketdeck.odds.engine import price_list

GAMES = {
    1: HouseRules(decks=1, h17=True),
    2: HouseRules(decks=2, surrender=True),
    6: HouseRules(h17=True, surrender=True),
}
SYSTEMS = [
    HILO,
    HILO.rounded(TRUNCATE),
    HILO.rounded(ROUND),
    *map(read_system, ("ko", "hiopt2", "zen", "halves")),
]
SHOES = {1: 3000, 2: 2000, 6: 1500}  # a few minutes each
SEED, FOLDS, STUDENT = 1, 10, 2.26  # the last is for 95% and so many folds
LONGEST = 4  # cards in a hand
COUNTS = np.arange(-60, 61)
ANSWERS = (*QUESTIONS, "hit")  # to decline insurance is worth 0, and is filed under "hit"
RANKS = range(1, 11)


class Decisions:
    """The hands that the chart leads to. Those that any indexes must play alike are a group."""

    def __init__(self, rules, chart):
        self.rules, self.chart, self.hands, groups = rules, chart, [], {}
        for up in RANKS:
            for hand, orders in self._reached(up).items():
                kind, total = total_of(hand)
                if total < 21 and (len(hand) == 2 or total >= (12 if kind == "hard" else 17)):
                    cell = ("pair", hand[0], up) if is_pair(hand) else (kind, total, up)
                    groups.setdefault((cell, len(hand) == 2), hand)
                    self.hands.append((hand, up, orders, (cell, len(hand) == 2)))
        groups[INSURANCE, True] = ()
        for hand in combinations_with_replacement(RANKS, 2):
            self.hands.append((hand, 1, len(set(hand)), (INSURANCE, True)))
        self.groups = [(cell, hand) for (cell, _), hand in groups.items()]
        places = {group: place for place, group in enumerate(groups)}
        self.group = np.array([places[group] for *_, group in self.hands])
        self.is_insurance = self.group == len(groups) - 1
        self.ups = np.array([up for _, up, *_ in self.hands])
        self.orders = np.array([orders for _, _, orders, _ in self.hands])
        self.seen = np.array([[(*h, up).count(r) for r in RANKS] for h, up, *_ in self.hands])

    def _reached(self, up):
        """In how many orders of its cards each hand is."""
        found = last = Counter(tuple(sorted((a, b))) for a in RANKS for b in RANKS)
        for _ in range(LONGEST - 2):
            longer = Counter()
            for hand, orders in last.items():
                if sum(hand) < 21 and self.chart.move(hand, up, self.legal(hand, up)) == "hit":
                    longer.update({tuple(sorted((*hand, card))): orders for card in RANKS})
            found, last = found + longer, longer
        return found

    def legal(self, hand, up):
        return legal_moves(self.rules, hand, 1, up)

    def priced(self, shoe):
        """For each hand, its chance in a round times the EV of each of ANSWERS."""
        chances, held = self.orders.astype(float), self.seen.sum(1)
        for drawn in range(LONGEST + 1):
            chances *= np.where(self.seen > drawn, np.maximum(shoe - drawn, 0), 1).prod(1)
            chances /= np.where(held > drawn, shoe.sum() - drawn, 1)
        left = (shoe - self.seen) / (shoe.sum() - held)[:, None]
        blackjack = (self.ups == 1) * left[:, 9] + (self.ups == 10) * left[:, 0]
        chances *= np.where(self.is_insurance, 1, 1 - blackjack)
        lists = {
            up: price_list(self.rules, shoe.tolist(), up, LONGEST) for up in RANKS if shoe[up - 1]
        }
        evs = np.zeros((len(self.hands), len(ANSWERS)))
        for at in np.flatnonzero((chances > 0) & ~self.is_insurance):
            hand, up, *_ = self.hands[at]
            for move, price in lists[up].prices(hand).items():
                evs[at, ANSWERS.index(move)] = price.ev
        evs[self.is_insurance, 0] = 1.5 * left[self.is_insurance, 9] - 0.5
        evs[~np.isfinite(evs).all(1)] = 0  # the last few cards of one deck ran out
        return chances[:, None] * evs


def dealt_shoes(decks, number, random):
    """Each with its weight. Lopsided ones matter most, so more are taken, and weigh less."""
    full = np.array(unseen_after(decks, []))
    cards = full.sum()
    depths = random.integers(0, cards * CUT // 100, 40 * number)
    shoes = np.array([random.multivariate_hypergeometric(full, cards - depth) for depth in depths])
    lean = -(shoes @ HILO.tags) / shoes.sum(1)
    lean /= lean.std()
    liking = 0.3 + np.abs(lean) * np.where(lean > 0, 3, 1)
    chosen = random.choice(len(shoes), number, p=liking / liking.sum())
    return zip(shoes[chosen], liking.mean() / liking[chosen])


def tallies(effects, decisions, number, seed):
    """For each system, what each answer earns in 100 rounds: by bets, fold, group and count."""
    decks = effects.rules.decks
    shape = 2, FOLDS, len(decisions.groups), len(COUNTS), len(ANSWERS)
    found = [np.zeros(shape, np.float32) for _ in SYSTEMS]
    bets = [Gains(effects, system).bets for system in SYSTEMS]
    for at, (shoe, weight) in enumerate(dealt_shoes(decks, number, np.random.default_rng(seed))):
        earned = decisions.priced(shoe) * weight * 100 * FOLDS / number
        for system, ramp, tally in zip(SYSTEMS, bets, found):
            running = system.pivot - shoe @ system.tags
            before = system.count(running, int(shoe.sum()))
            bet = ramp[min(ramp, key=lambda count: abs(count - before))]
            states = running + decisions.seen @ system.tags, shoe.sum() - decisions.seen.sum(1)
            distinct, places = np.unique(states[0] + 1j * states[1], return_inverse=True)
            counts = np.array([system.count(one.real, int(one.imag)) for one in distinct])[places]
            where = decisions.group, np.clip(counts - COUNTS[0], 0, len(COUNTS) - 1)
            np.add.at(tally[0, at % FOLDS], where, (bet * earned).astype(np.float32))
            np.add.at(tally[1, at % FOLDS], where, earned.astype(np.float32))
    return found


def answers_of(indexes, decisions):
    """For each group and count, a place in ANSWERS."""
    found = []
    for cell, hand in decisions.groups:
        if cell == INSURANCE:
            moves = ["insure" if indexes.insures(count) else "hit" for count in COUNTS]
        else:
            legal = decisions.legal(hand, cell[2])
            moves = [indexes.move(hand, cell[2], legal, count) for count in COUNTS]
        found.append([ANSWERS.index(move) for move in moves])
    return np.array(found)


def best_answers(tally, decisions):
    """By the best index, facing either way, for each question in each cell."""
    cells, found = defaultdict(dict), np.zeros(tally.shape[:2], int)
    for group, (cell, hand) in enumerate(decisions.groups):
        legal = ["insure"] if cell == INSURANCE else decisions.legal(hand, cell[2])
        cells[cell][group] = [at for at, question in enumerate(QUESTIONS) if question in legal]
    from_each = np.arange(len(COUNTS) + 1)[:, None] <= np.arange(len(COUNTS))
    choices = np.vstack([from_each, ~from_each])
    for cell, groups in cells.items():
        by_chart = [] if cell == INSURANCE else wishes(decisions.chart, cell)
        yes = [np.full(len(COUNTS), question in by_chart) for question in QUESTIONS]
        for question in 2 * sorted(set(sum(groups.values(), [])), reverse=True):
            gains = np.zeros(len(COUNTS))
            for group, asked in groups.items():
                for says, sign in (True, 1), (False, -1):
                    said = _answers([*yes[:question], says, *yes[question + 1 :]], asked)
                    gains += sign * tally[group, np.arange(len(COUNTS)), said]
            # Where the shoes say nothing, the chart stands.
            gains += 1e-9 if QUESTIONS[question] in by_chart else -1e-9
            yes[question] = choices[np.argmax(choices @ gains)]
        for group, asked in groups.items():
            found[group] = _answers(yes, asked)
    return found


def _answers(yes, asked):
    found = np.full(len(COUNTS), ANSWERS.index("hit"))
    for question in reversed(asked):
        found = np.where(yes[question], question, found)
    return found


def earned(tally, answers):
    return np.take_along_axis(tally, answers[..., None], -1).sum(dtype=float)


def share(ours, best):
    """Of the folds' sums, with its 95% interval."""
    ratio = sum(ours) / sum(best)
    error = np.std(ours - ratio * best, ddof=1) / sqrt(FOLDS) / np.mean(best)
    return f"{ratio:.1%} ± {STUDENT * error:.1%}"


def judged(folds, decisions, chart, ours):
    whole = folds.sum(0)
    flattered = best_answers(whole, decisions)
    gains = np.array(
        [
            [earned(fold, one) - earned(fold, chart) for one in (ours, held_out, flattered)]
            for fold in folds
            for held_out in [best_answers(whole - fold, decisions)]
        ]
    ).T
    return f"{gains[0].mean():.3f} | {share(gains[0], gains[1])} | {share(gains[0], gains[2])}"


def main(decks=0, shoes=0, seed=SEED):
    print("decks | system | bets | gain in 100 rounds | of the best, held out | of the flattered")
    for rules in [GAMES[decks]] if decks else GAMES.values():
        effects = effects_of(rules)
        decisions = Decisions(rules, effects.chart)
        found = tallies(effects, decisions, shoes or SHOES[rules.decks], seed)
        for system, tally in zip(SYSTEMS, found):
            indexes = effects.indexes(system)
            chart, ours = answers_of(indexes.best(0), decisions), answers_of(indexes, decisions)
            name = system.title + ("", ", truncated", ", rounded")[system.rounding]
            for bets, folds in zip(("1 to 8", "flat"), tally):
                print(rules.decks, name, bets, judged(folds, decisions, chart, ours), sep=" | ")
        sys.stdout.flush()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
