"""The command that solves a deal of solitaire."""

from __future__ import annotations

import argparse
import json
import textwrap

from pocketdeck.cards.typed import read_seed
from pocketdeck.commands.arguments import add_flag, number, whole
from pocketdeck.commands.solver import Finding, card_by_card, solve
from pocketdeck.games.solitaire.freecell.rules import FreeCell
from pocketdeck.games.solitaire.klondike.rules import Klondike
from pocketdeck.games.solitaire.rules import Solitaire
from pocketdeck.play.supply import Supply
from pocketdeck.play.words import plural


def add_commands(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    about = "find a way to win a deal of solitaire, seeing every card, or prove that there is none"
    games = commands.add_parser("solve", help=about).add_subparsers(metavar="GAME", required=True)

    freecell = games.add_parser("freecell", help="by Microsoft's deal number")
    freecell.add_argument("--deal", type=whole(), required=True, metavar="N")
    freecell.set_defaults(run=_freecell)

    klondike = games.add_parser("klondike", help="by the seed in a deal's link")
    klondike.add_argument("--seed", type=number(int, read_seed), required=True, metavar="N")
    for option in Klondike.declared():
        if option.param == "draw":
            add_flag(klondike, option)
    klondike.add_argument("--vegas", action="store_true", help="limit the passes, as Vegas does")
    klondike.set_defaults(run=_klondike)

    for game in (freecell, klondike):
        game.add_argument("--json", action="store_true", help="print the result as JSON")


def _freecell(args: argparse.Namespace) -> None:
    game = FreeCell(Supply.seeded(0))
    answer = _solved(game, args.deal)
    _print(args, answer, card_by_card(game.board, answer.steps))


def _klondike(args: argparse.Namespace) -> None:
    game = Klondike(Supply.seeded(0))
    game.draw, game.scoring = args.draw, "vegas" if args.vegas else "none"
    answer = _solved(game, args.seed)
    _print(args, answer, answer.moves)


def _solved(game: Solitaire, seed: int) -> Finding:
    game.play(f"deal {seed}")
    return solve(game.board)


def _print(args: argparse.Namespace, answer: Finding, moves: list[str]) -> None:
    positions = plural(answer.positions, "position")
    if args.json:
        print(json.dumps({"result": answer.result, "moves": moves, "positions": answer.positions}))
    elif answer.result == "won":
        print(f"Won in {plural(len(moves), 'move')}:")
        short = [move.removeprefix("move ").replace(" ", "x") for move in moves]
        print(textwrap.fill(" ".join(short), 80))
    elif answer.result == "impossible":
        print(f"Impossible: no line wins, after a search of {positions}.")
    else:
        print(f"Not known: the search stopped at its limit, after {positions}.")
