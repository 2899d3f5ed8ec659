"""The commands odds, edge, chart and simulate. The engine and rich load only when one runs."""

from __future__ import annotations

import argparse
import json
from dataclasses import asdict
from functools import partial
from typing import Any

from pocketdeck.blackjack.rules.house import RULE_NAMES, HouseRules
from pocketdeck.blackjack.strategy.chart import MOVES, ROWS, UP_CARDS
from pocketdeck.blackjack.strategy.question import TypedHand
from pocketdeck.cards.notation import split_versus
from pocketdeck.cards.typed import PERCENT, read_seed
from pocketdeck.commands.arguments import add_flag, whole


def add_command(
    commands: argparse._SubParsersAction[Any], name: str, run: object, summary: str, data: str
) -> argparse.ArgumentParser:
    """One that takes house rules, and can print `data`."""
    parser: argparse.ArgumentParser = commands.add_parser(
        name, help=summary, description=summary.capitalize() + "."
    )
    parser.add_argument(f"--{data}", action="store_true", help=f"print {data.upper()}")
    _add_rules(parser)
    parser.set_defaults(run=run)
    return parser


def add_commands(commands: argparse._SubParsersAction[Any]) -> None:
    command = partial(add_command, commands)
    odds = command("odds", _odds, "price each move of a blackjack hand", "json")
    odds.add_argument("cards", nargs="+", metavar="CARD", help="such as A 7, T6, QH 5♠ or A,7 v 9")
    odds.add_argument(
        "--up", default="", metavar="CARD", help="the dealer's card, unless after a v"
    )
    odds.add_argument(
        "--unseen",
        metavar="N1,...,N10",
        help="how many aces to tens are unseen, the hole card included (default: a fresh shoe)",
    )
    command("edge", _edge, "compute the whole game's expected value", "json")
    command("chart", _chart, "compute the strategy chart", "csv")
    simulate = command("simulate", _simulate, "play the chart at the table", "json")
    simulate.add_argument(
        "--rounds", type=whole(), required=True, metavar="N", help="rounds to play"
    )
    simulate.add_argument("--seed", metavar="N", help="repeat a run exactly")
    simulate.add_argument(
        "--cut",
        type=whole(PERCENT),
        default=0,
        metavar="PERCENT",
        help="deal this much of the shoe between shuffles (default: shuffle every round)",
    )


def _add_rules(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("house rules")
    soft_17 = group.add_mutually_exclusive_group()
    soft_17.add_argument("--h17", action="store_true", help="the dealer hits soft 17")
    soft_17.add_argument("--s17", action="store_false", dest="h17", help="or stands (default)")
    for one in HouseRules.declared():
        if one.name != "h17":
            add_flag(group, one)
    parser.set_defaults(**HouseRules().snapshot())


def rules_of(args: argparse.Namespace) -> HouseRules:
    return HouseRules(**{name: getattr(args, name) for name in RULE_NAMES})


def _odds(args: argparse.Namespace) -> None:
    from pocketdeck.odds.engine import answer

    cards = " ".join(args.cards)
    if not args.up and not split_versus(cards)[1]:
        raise ValueError("Give the dealer's card, as in --up 9.")
    question = TypedHand.read(rules_of(args), cards, args.up, args.unseen)
    odds = answer(question)
    if args.json:
        evs = {move: odds.prices[move].ev if move in odds.prices else None for move in MOVES}
        chances = {
            move: {"win": price.win, "push": price.push, "lose": price.lose}
            for move, price in odds.prices.items()
        }
        extras = {
            "runs_out": {move: price.runs_out for move, price in odds.prices.items()},
            "exact": {move: price.exact for move, price in odds.prices.items()},
            "insurance": odds.insurance and odds.insurance.ev,
            "dealer": odds.dealer,
        }
        print(json.dumps({**evs, "best": odds.best, "chances": chances, **extras}))
    else:
        from pocketdeck.commands import display

        display.show_hand(question, odds)


def _edge(args: argparse.Namespace) -> None:
    from pocketdeck.commands import display
    from pocketdeck.odds.api import game_odds

    with display.progress_bar("Computing") as progress:
        game = game_odds(rules_of(args), progress)
    if args.json:
        print(json.dumps({"ev": game.ev, "ev_chart": game.ev_chart}))
    else:
        display.show_edge(rules_of(args), game)


def _chart(args: argparse.Namespace) -> None:
    from pocketdeck.commands import display
    from pocketdeck.odds.api import game_odds

    with display.progress_bar("Computing") as progress:
        game = game_odds(rules_of(args), progress)
    if args.csv:
        print("kind,total,up,code")
        for kind, total in ROWS:
            for up in UP_CARDS:
                print(kind, total, up, game.chart.code((kind, total, up)), sep=",")
    else:
        display.show_chart(rules_of(args), game)


def _simulate(args: argparse.Namespace) -> None:
    from pocketdeck.commands import display
    from pocketdeck.odds.api import check_simulation, game_odds, simulate

    rules, seed = rules_of(args), None if args.seed is None else read_seed(args.seed)
    check_simulation(args.rounds, seed, args.cut)
    with display.progress_bar("Computing the chart") as progress:
        game = game_odds(rules, progress)
    with display.progress_bar("Playing") as progress:
        result = simulate(
            args.rounds, rules, seed=seed, cut=args.cut, chart=game.chart, progress=progress
        )
    if args.json:
        print(json.dumps(asdict(result)))
    else:
        display.show_simulation(rules, game, result, args.cut)
