"""The command indexes. The engine and rich load only when it runs."""

from __future__ import annotations

import argparse
import json
import re
from typing import TYPE_CHECKING, Any

from pocketdeck.blackjack.strategy.own_indexes import indexes_csv
from pocketdeck.blackjack.strategy.systems import ROUNDINGS, SYSTEMS, read_rounding, read_system
from pocketdeck.commands.odds import add_command, rules_of

if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.blackjack.strategy.effects import Effects


def add_commands(commands: argparse._SubParsersAction[Any]) -> None:
    indexes = add_command(commands, "indexes", _indexes, "compute a counter's index plays", "json")
    indexes.add_argument("--csv", action="store_true", help="print CSV, as --own-indexes reads it")
    add_system(indexes)
    add_rounding(indexes)


def add_rounding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rounding",
        default=ROUNDINGS[0][0],
        metavar="|".join(word for word, *_ in ROUNDINGS),
        help="how the true count is made whole (default: %(default)s)",
    )


def add_system(parser: argparse.ArgumentParser) -> None:
    names = ", ".join(system.name for system in SYSTEMS)
    parser.add_argument(
        "--system",
        default="hilo",
        metavar="NAME",
        help=f"{names}, or ten tags from the ace to the tens (default: hilo)",
    )


def joined(arguments: Sequence[str]) -> list[str]:
    """Make `--bets -1:0,1:10` one word, or argparse would take its value for a flag."""
    words: list[str] = []
    for word in arguments:
        if words and words[-1] in ("--bets", "--system") and re.match(r"-[\d.]", word):
            word = f"{words.pop()}={word}"
        words.append(word)
    return words


def effects_with_progress(rules: HouseRules) -> Effects:
    from pocketdeck.commands.display import progress_bar
    from pocketdeck.odds.effects import effects_of

    with progress_bar("Computing the indexes") as progress:
        return effects_of(rules, progress)


def _indexes(args: argparse.Namespace) -> None:
    if args.json and args.csv:
        raise ValueError("Choose --json or --csv, not both.")
    rules, system = rules_of(args), read_system(args.system).rounded(read_rounding(args.rounding))
    effects = effects_with_progress(rules)
    indexes = effects.indexes(system)
    if args.csv:
        return print(indexes_csv(indexes.plays), end="")
    if not args.json:
        from pocketdeck.commands.display import show_indexes

        return show_indexes(effects, system, indexes)
    parts = ("kind", "total", "up", "move", "otherwise", "index", "worth")
    plays = [play for play in indexes.plays if play.move != "insure"]
    found = {
        "insurance": indexes.insurance,
        "plays": [{part: getattr(play, part) for part in parts} for play in plays],
        "system": system.name,
        "count": system.count_name,
        "rounding": ROUNDINGS[system.rounding][0],
        "start": system.start(rules.decks),
        "betting_correlation": effects.correlation(system),
    }
    return print(json.dumps(found))
