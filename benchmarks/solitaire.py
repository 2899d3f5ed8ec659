"""How many deals a solitaire's solver settles, and how fast, in CPU time.

Every win is replayed through the game. `--reference` takes the deals of Pyramid or TriPeaks from
shared/solitaire, and compares the verdicts. `--list` instead prints the text of a proven.py, whose
daily deals players share: never change which deals a released one lists.
"""

import argparse
import statistics
import time
from collections import Counter

from pocketdeck.commands.solve import GAMES
from pocketdeck.commands.solver import card_by_card, level, solve
from pocketdeck.play.supply import Supply
from tests.solitaire import reference_deals

AIM = 2  # seconds for a deal


def dealt(game, args):
    """Each deal's number once it is on the table, and whether it can be won if that is known."""
    numbers = range(args.first, args.first + args.deals)
    known = reference_deals(args.game) if args.reference else None
    for number in numbers:
        cards, is_winnable = known[number - 1] if known else ("", None)
        game.put_on_top(cards)
        game.play(f"deal {number}")
        yield number, is_winnable


def run(game, args):
    """Each deal's number, result and seconds."""
    for number, is_winnable in dealt(game, args):
        began = time.process_time()
        answer = solve(game.board)
        took = time.process_time() - began
        if game.board.CELLS:
            card_by_card(game.board, answer.played)
        for _, move, _ in answer.played:
            game.play(move)
        assert game.is_final == (answer.result == "won"), number
        assert answer.result == "unknown" or is_winnable in (None, game.is_final), number
        yield number, answer.result, took, len(answer.played)


def report(rows):
    times = sorted(row[2] * 1000 for row in rows)
    results = Counter(row[1] for row in rows)
    print(f"{len(rows):,} deals:", ", ".join(f"{n:,} {result}" for result, n in results.items()))
    slow = times[len(times) * 99 // 100]
    print(f"  median {statistics.median(times):.1f} ms, 99% {slow:.0f} ms, most {times[-1]:.0f} ms")
    quick = Counter(row[1] for row in rows if row[2] <= AIM)
    settled, won = (quick["won"] + quick["impossible"]) / len(rows), quick["won"] / len(rows)
    print(f"  within {AIM} s: {settled:.1%} settled, {won:.1%} won")
    if results["won"]:
        print(f"  median line: {statistics.median(row[3] for row in rows if row[3]):.0f} moves")
    print("  not known:", [row[0] for row in rows if row[1] == "unknown"][:40])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("options", nargs="*", help="as in a link, such as draw=3 or suits=2")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--reference", action="store_true")
    parser.add_argument("--list", action="store_true")
    args = parser.parse_args()
    game = GAMES[args.game](Supply.seeded(0))
    game.choose_all(dict(option.split("=") for option in args.options))
    game.auto = False
    if args.list:
        print("".join(level(game.board)[:1] or "." for _ in dealt(game, args)))
        return
    game.play("deal 1")
    level(game.board)  # loads the kernel
    report(list(run(game, args)))


if __name__ == "__main__":
    main()
