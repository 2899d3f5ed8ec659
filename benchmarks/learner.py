"""How many hands a simulated learner needs to reach 99% on random hands, in Learn and All cards.

The learner starts out knowing a random 60% of the chart's cells and guesses the rest. It learns
a cell with chance 0.4 each time it is shown, and forgets a newly learnt one with chance 0.001
per hand, halved by each right answer to it. Its accuracy is worked out exactly after each hand:
the chance of a right answer in each cell, weighed by how often a shoe deals that cell.
"""

import argparse
import random
import statistics

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.chart import legal_moves
from pocketdeck.blackjack.trainer.game import Trainer
from pocketdeck.blackjack.trainer.mistakes import MistakeBook
from pocketdeck.blackjack.trainer.situation import CELLS
from pocketdeck.play.supply import Supply
from tests.tables import tables_for

GOAL = 0.99
KNOWN_AT_FIRST = 0.6
LEARNS = 0.4
FORGETS = 0.001
MOST_HANDS = 200_000


class Learner:
    def __init__(self, tables, seed):
        self.tables = tables
        self.random = random.Random(seed)
        known = self.random.sample(CELLS, round(KNOWN_AT_FIRST * len(CELLS)))
        self.unknown = set(CELLS) - set(known)
        self.forgets = {}  # each newly learnt cell's chance to go, per hand
        dealt = sum(tables.frequency(cell) for cell in CELLS)
        self.misses = {
            cell: tables.frequency(cell) / dealt * (1 - 1 / len(tables.cell_prices(cell)))
            for cell in CELLS
        }

    @property
    def accuracy(self):
        return 1 - sum(self.misses[cell] for cell in self.unknown)

    def answer(self, situation):
        legal = legal_moves(self.tables.rules, situation.hand)
        if situation.cell in self.unknown:
            return self.random.choice(legal)
        return self.tables.chart.move(situation.hand, situation.up, legal)

    def see_verdict(self, cell):
        if cell in self.forgets:
            self.forgets[cell] /= 2
        elif cell in self.unknown and self.random.random() < LEARNS:
            self.unknown.remove(cell)
            self.forgets[cell] = FORGETS
        for gone in [c for c, chance in self.forgets.items() if self.random.random() < chance]:
            del self.forgets[gone]
            self.unknown.add(gone)


def hands_needed(tables, mode, seed, most=MOST_HANDS):
    """Plays the real trainer, all on one day."""
    supply = Supply.seeded(seed)
    trainer, book, learner = Trainer(supply), MistakeBook(), Learner(tables, seed)
    trainer.use(tables, lambda: book)
    trainer.play(f"mode {mode}")
    while learner.accuracy < GOAL and trainer.hands < most:
        situation = trainer.situation
        trainer.play(learner.answer(situation))
        learner.see_verdict(situation.cell)
        if trainer.waiting:
            trainer.play("deal")
    return trainer.hands


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--learners", type=int, default=20)
    seeds = range(parser.parse_args().learners)
    tables, medians = tables_for(HouseRules()), []
    print(f"Hands to reach {GOAL:.0%} under the default rules, {len(seeds)} learners")
    for name, mode in (("Learn", "learn"), ("All cards", "all")):
        hands = [hands_needed(tables, mode, seed) for seed in seeds]
        medians.append(statistics.median(hands))
        print(f"{name:10} median {medians[-1]:7,.0f}   from {min(hands):,} to {max(hands):,}")
    print(f"Learn needs {medians[0] / medians[1]:.3f} of the hands (aim: 0.1 or less)")


if __name__ == "__main__":
    main()
