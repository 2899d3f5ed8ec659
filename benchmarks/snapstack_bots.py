"""How often each SnapStack bot wins a two-player round, with 95% intervals. Seats alternate."""

import argparse
import random

from benchmarks.snapstack_levels import rate
from pocketdeck.games.snapstack.bots import choose
from pocketdeck.games.snapstack.options import HOUSE_RULES
from pocketdeck.games.snapstack.round import SnapRound
from pocketdeck.games.snapstack.view import SnapView
from tests.snapstack import random_table_move

PAIRS = (
    ("easy", "random"),
    ("medium", "random"),
    ("hard", "random"),
    ("medium", "easy"),
    ("hard", "medium"),
)


def wins_of(player, rival, games, rules=()):
    dice, wins = random.Random(1), 0
    for game in range(games):
        seats = [rival, player] if game % 2 else [player, rival]
        round = SnapRound(2, list(rules), game)
        while round.winner is None:
            level, view = seats[round.turn], SnapView(round, round.turn)
            round.apply(random_table_move(view, dice) if level == "random" else choose(level, view))
        wins += seats[round.winner] == player
    return wins


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--rule", action="append", choices=HOUSE_RULES, default=[])
    options = parser.parse_args()
    for player, rival in PAIRS:
        wins = wins_of(player, rival, options.games, options.rule)
        print(
            f"{player:6} v {rival:6} {rate(wins, options.games)} of {options.games:,}", flush=True
        )


if __name__ == "__main__":
    main()
