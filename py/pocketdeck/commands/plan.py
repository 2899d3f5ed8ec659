"""The command plan. The engine and rich load only when it runs."""

from __future__ import annotations

import argparse
import json
import sys
from secrets import randbits
from typing import TYPE_CHECKING, Any

from pocketdeck.blackjack.casino.casino import MOST_OTHERS, Casino
from pocketdeck.blackjack.casino.runs import (
    USUAL_ROUNDS,
    LongRun,
    TripRun,
    forecast_bets,
    indexed_method,
    read_run,
    setup_of,
)
from pocketdeck.blackjack.strategy.best_bets import USUAL_RISK, best_ramp, hands_wished, shortfall
from pocketdeck.blackjack.strategy.method import ALL_INDEXES, USUAL_INDEXES, written_indexes
from pocketdeck.blackjack.strategy.outlook import NEVER, Outlook
from pocketdeck.blackjack.strategy.own_indexes import LONGEST_LIST, read_own_indexes
from pocketdeck.blackjack.strategy.ramp import read_count
from pocketdeck.commands.arguments import whole
from pocketdeck.commands.counting import (
    add_rounding,
    add_system,
    effects_with_progress,
)
from pocketdeck.commands.files import read_file
from pocketdeck.commands.odds import add_command, rules_of

if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketdeck.blackjack.strategy.outlook import ByCount
    from pocketdeck.blackjack.strategy.setup import KernelSetup
    from pocketdeck.blackjack.strategy.trips import Trips

_USUAL = Casino({})
_REQUIRED = ("cut", "bankroll")
# By their names in a link.
_NUMBERS = {
    "cut": "how much of the shoe is dealt between shuffles",
    "bankroll": "in the bets' money",
    "min_bet": "the table's minimum (default: the smallest bet)",
    "max_bet": "the table's maximum, for one hand (default: none)",
    "unit": "what every bet is a multiple of",
    "others": f"other players at the table, 0 to {MOST_OTHERS} (default: 0)",
    "pace": f"rounds an hour (default: {_USUAL.pace})",
    "hours": f"the length of a trip (default: {_USUAL.hours})",
    "rounds": f"rounds to simulate (default: {USUAL_ROUNDS:,})",
    "seed": "repeat a run exactly",
}


def add_commands(commands: argparse._SubParsersAction[Any]) -> None:
    plan = add_command(commands, "plan", _plan, "tell what a counter's bets would win", "json")
    add_system(plan)
    add_rounding(plan)
    bets = plan.add_mutually_exclusive_group(required=True)
    bets.add_argument(
        "--bets",
        metavar="0:25,2:2x100",
        help="count:bet. Each holds from its count up, and the first also below. 0 sits out, "
        "and 2x100 is two hands of 100 each",
    )
    bets.add_argument(
        "--spread",
        type=whole(),
        metavar="N",
        help="or find the best bets of 1 to N units, sized for a 5%% risk of ruin",
    )
    plan.add_argument("--sit-out-below", metavar="COUNT", help="with --spread")
    plan.add_argument("--two-hands-from", metavar="COUNT", help="with --spread")
    indexes = plan.add_mutually_exclusive_group()
    indexes.add_argument(
        "--indexes",
        metavar="N",
        help=f"how many are used, the most valuable first, or all (default: {USUAL_INDEXES})",
    )
    indexes.add_argument(
        "--own-indexes", metavar="FILE", help="or your own, in the columns of indexes --csv"
    )
    for name, words in _NUMBERS.items():
        plan.add_argument(
            "--" + name.replace("_", "-"),
            required=name in _REQUIRED,
            metavar="PERCENT" if name == "cut" else "N",
            help=words,
        )


def _params(args: argparse.Namespace) -> dict[str, str]:
    """The flags, as a link would give them."""
    names = "system", "rounding", "indexes", "bets", *_NUMBERS
    params = {name: text for name in names if (text := getattr(args, name)) is not None}
    if params.get("indexes") == "all":
        params["indexes"] = str(ALL_INDEXES)
    if args.own_indexes is not None:
        own = read_file(args.own_indexes, read_own_indexes, LONGEST_LIST)
        params["own_indexes"] = written_indexes(own)
    if args.spread is None and (args.sit_out_below or args.two_hands_from):
        raise ValueError("--sit-out-below and --two-hands-from go with --spread, not --bets.")
    if args.spread is not None and not 1 <= args.spread <= 1000:
        raise ValueError(f"spread must be from 1 to 1000, not {args.spread}.")
    return {"seed": str(randbits(32)), **params, **dict(rules_of(args).params())}


def _setup(casino: Casino) -> KernelSetup:
    from pocketdeck.odds import game_odds

    if not indexed_method(casino):
        return setup_of(casino, game_odds(casino.rules).chart, None)
    indexes = effects_with_progress(casino.rules).indexes(casino.system).used_by(casino.method)
    return setup_of(casino, indexes.chart, indexes)


def _plan(args: argparse.Namespace) -> None:
    from pocketdeck.commands.display import progress_bar
    from pocketdeck.commands.plan_display import show_plan
    from pocketdeck.odds.planner import results_of, trips_of

    params = _params(args)
    # With no word of the table, the best bets may be as small as the bankroll needs.
    is_open = args.spread and "min_bet" not in params and "unit" not in params
    casino = Casino(params | {"min_bet": "1"} if is_open else params)
    (rounds, seed), limits, ramp = read_run(params), casino.limits, forecast_bets(casino)
    if args.spread:
        starts = args.sit_out_below, args.two_hands_from
        ramp = hands_wished(limits.minimum, *[read_count(one) if one else None for one in starts])
    setup = _setup(casino)
    with progress_bar("Playing") as progress:
        results = results_of(LongRun(setup, ramp, rounds, seed), progress)
    if args.spread:
        ramp = best_ramp(results, limits, args.spread, casino.bankroll, USUAL_RISK)
        table = {} if is_open else {"min_bet": str(limits.minimum), "unit": str(limits.unit)}
        casino = Casino(params | table | {"bets": str(ramp)})
    outlook = Outlook(results, ramp, casino.bankroll, casino.pace)
    if args.spread and (lacking := shortfall(outlook, USUAL_RISK)):
        print(lacking, file=sys.stderr)
    with progress_bar("Dealing trips") as progress:
        trips = trips_of(TripRun(setup, casino, rounds, seed), progress)
    outlook.allow_for(trips.ruin)
    if args.json:
        print(json.dumps({**_figures(results, outlook, trips), "bets": str(ramp), "seed": seed}))
    else:
        show_plan(casino, seed, results, outlook, trips)


def _figures(results: ByCount, outlook: Outlook, trips: Trips) -> dict[str, Any]:
    figures: dict[str, Sequence[float | None]] = {
        "win_per_100": [100 * win for win in outlook.win],
        "sd_per_100": [10 * deviation for deviation in outlook.deviation],
        "n0": [None if rounds == NEVER else rounds for rounds in outlook.n0],
        "score": outlook.score,
        "risk_of_ruin": outlook.risk,
        "trip_risk_of_ruin": trips.ruin,
        "trip_result": trips.result,
        "trip_ahead": trips.ahead,
        "edge": outlook.edge,
    }
    by_count = [(count, *results.between(count, count + 1)) for count in results.counts]
    return {
        **{name: numbers[0] for name, numbers in figures.items()},
        "standard_error": 100 * outlook.standard_error,
        "intervals": {name: numbers[1:] for name, numbers in figures.items()},
        "rounds": results.rounds,
        "trips": trips.number,
        "counts": [
            {"count": count, "frequency": often[0], "edge": edge and edge[0]}
            for count, often, edge in by_count
            if often[0]
        ],
    }
