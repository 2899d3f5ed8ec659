"""How many deals the solitaire solver settles, and how fast, in CPU time.

Every win is replayed through the game. `--list` instead prints the text of a
proven.py, whose daily deals players share: change one only to add to its end.
"""

import argparse
import math
import statistics
import time
from collections import Counter

from pocketdeck.commands.solver import card_by_card, level, solve
from pocketdeck.games.solitaire.freecell.rules import FreeCell
from pocketdeck.games.solitaire.klondike.rules import Klondike
from pocketdeck.play.supply import Supply

PUBLISHED = 0.819  # winnable in draw three (Blake and Gent)
AIM = 2  # seconds for a deal of Klondike


def dealt(game, seeds):
    game.auto = False
    for seed in seeds:
        game.play(f"deal {seed}")
        yield seed


def run(game, seeds):
    """Each deal's seed, result and seconds."""
    for seed in dealt(game, seeds):
        began = time.process_time()
        answer = solve(game.board)
        took = time.process_time() - began
        if game.board.CELLS:
            card_by_card(game.board, answer.steps)
        for move in answer.moves:
            game.play(move)
        assert game.is_final == (answer.result == "won"), seed
        yield seed, answer.result, took


def summary(name, rows):
    times = sorted(took * 1000 for *_, took in rows)
    results = ", ".join(f"{n:,} {result}" for result, n in Counter(r[1] for r in rows).items())
    print(f"{name}, {len(rows):,} deals: {results}")
    slow = times[len(times) * 99 // 100]
    print(f"  median {statistics.median(times):.1f} ms, 99% {slow:.0f} ms, most {times[-1]:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("freecell", "klondike"))
    parser.add_argument("--deals", type=int, help="default: 32,000 and 1,000")
    parser.add_argument("--draw", type=int, choices=(1, 3), default=3)
    parser.add_argument("--vegas", action="store_true")
    parser.add_argument("--list", action="store_true")
    args = parser.parse_args()
    is_freecell = args.game == "freecell"
    game = (FreeCell if is_freecell else Klondike)(Supply.seeded(0))
    game.draw, game.scoring = args.draw, "vegas" if args.vegas else "none"
    seeds = range(1, 1 + (args.deals or (32_000 if is_freecell else 1000)))
    if args.list:
        print("".join(level(game.board)[:1] or "." for _ in dealt(game, seeds)))
        return
    list(run(game, [1]))  # loads the kernel
    rows = list(run(game, seeds))
    summary("FreeCell" if is_freecell else f"Klondike, draw {args.draw}", rows)
    if is_freecell:
        print("  not won:", [(seed, result) for seed, result, _ in rows if result != "won"])
        return
    quick = sum(result != "unknown" and took <= AIM for _, result, took in rows) / len(rows)
    won, lost = (sum(r[1] == kind for r in rows) / len(rows) for kind in ("won", "impossible"))
    print(f"  settled within {AIM} s: {quick:.1%}")
    error = 1.96 * math.sqrt(won * (1 - won) / len(rows))
    published = f"; published {PUBLISHED:.1%}" if args.draw == 3 and not args.vegas else ""
    print(f"  winnable: {won:.1%} to {1 - lost:.1%}, ± {error:.1%} for the sample{published}")


if __name__ == "__main__":
    main()
