"""How often random legal play wins each level of SnapStack Solo, with 95% intervals."""

import argparse
import math
import random

from pocketdeck.games.snapstack.deals import LEVELS, own_limit
from pocketdeck.games.snapstack.solo_round import SoloRound
from tests.snapstack import random_solo_move


def rate(wins, games):
    share = wins / games
    return f"{share:6.1%} ± {1.96 * math.sqrt(share * (1 - share) / games):.1%}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    deals = parser.parse_args().deals
    dice = random.Random(1)
    for level in LEVELS:
        wins = 0
        for seed in range(deals):
            round = SoloRound(level, seed, own_limit(level))
            while not round.outcome:
                verb, _, code = random_solo_move(round, dice).partition(" ")
                round.apply(verb, code)
            wins += round.outcome == "win"
        print(f"{level:8}{rate(wins, deals)} of {deals:,} deals")


if __name__ == "__main__":
    main()
