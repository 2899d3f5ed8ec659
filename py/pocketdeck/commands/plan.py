"""The command plan. The engine and rich load only when it runs."""

from __future__ import annotations

import argparse
import json
from secrets import randbits
from typing import TYPE_CHECKING, Any

from pocketdeck.blackjack.strategy.bet_plan import ALL_INDEXES, NUMBERS, BetPlan
from pocketdeck.commands.arguments import whole
from pocketdeck.commands.counting import add_system, effects_with_progress
from pocketdeck.commands.odds import add_command, rules_of

if TYPE_CHECKING:
    from collections.abc import Sequence

_REQUIRED = ("cut", "bankroll")
_HELP = {
    "cut": "how much of the shoe is dealt between shuffles",
    "indexes": "how many indexes are used, the most valuable first, or all",
    "bankroll": "in the bets' money",
    "pace": "rounds an hour",
    "hours": "the length of a trip",
    "rounds": "rounds to simulate",
}


def add_commands(commands: argparse._SubParsersAction[Any]) -> None:
    plan = add_command(commands, "plan", _plan, "tell what a counter's bets would win", "json")
    add_system(plan)
    bets = plan.add_mutually_exclusive_group(required=True)
    bets.add_argument(
        "--bets",
        metavar="0:10,2:40",
        help="count:bet. Each holds from its count up, and the first also below; 0 sits out",
    )
    bets.add_argument(
        "--spread",
        type=whole(),
        metavar="N",
        help="or find the best bets of 1 to N units, sized for a 5%% risk of ruin",
    )
    for name, default, *_ in NUMBERS:
        plan.add_argument(
            "--" + name,
            required=name in _REQUIRED,
            metavar="PERCENT" if name == "cut" else "N",
            help=_HELP[name] + ("" if name in _REQUIRED else f" (default: {default:,})"),
        )
    plan.add_argument("--seed", metavar="N", help="repeat a run exactly")


def _plan(args: argparse.Namespace) -> None:
    from pocketdeck.blackjack.strategy.outlook import NEVER, Outlook, best_ramp
    from pocketdeck.commands.display import progress_bar
    from pocketdeck.commands.plan_display import show_plan
    from pocketdeck.odds.planner import results_of

    given = {name: getattr(args, name) for name in ("system", "bets", "seed", *_HELP)}
    params = {name: text for name, text in given.items() if text is not None}
    if params.get("indexes") == "all":
        params["indexes"] = str(ALL_INDEXES)
    plan = BetPlan({"seed": str(randbits(32)), **params, **dict(rules_of(args).params())})
    if args.spread is not None and not 1 <= args.spread <= 1000:
        raise ValueError(f"spread must be from 1 to 1000, not {args.spread}.")
    effects = effects_with_progress(plan.rules)
    with progress_bar("Playing") as progress:
        results = results_of(plan, effects, progress)
    if args.spread:
        plan = plan.replace(bets=best_ramp(results, args.spread, plan.bankroll, 0.05))
    outlook = Outlook(results, plan.ramp)
    if not args.json:
        return show_plan(plan, results, outlook)
    figures: dict[str, Sequence[float | None]] = {
        "win_per_100": [100 * win for win in outlook.win],
        "sd_per_100": [10 * deviation for deviation in outlook.deviation],
        "n0": [None if rounds == NEVER else rounds for rounds in outlook.n0],
        "score": outlook.score,
        "risk_of_ruin": outlook.ruin(plan.bankroll),
        "trip_risk_of_ruin": outlook.ruin(plan.bankroll, plan.pace * plan.hours),
        "edge": outlook.edge,
    }
    by_count = [(count, *results.between(count, count + 1)) for count in results.counts]
    found = {
        **{name: numbers[0] for name, numbers in figures.items()},
        "standard_error": 100 * outlook.standard_error,
        "intervals": {name: numbers[1:] for name, numbers in figures.items()},
        "bets": str(plan.ramp),
        "rounds": results.rounds,
        "seed": plan.seed,
        "counts": [
            {"count": count, "frequency": often[0], "edge": edge and edge[0]}
            for count, often, edge in by_count
            if often[0]
        ],
    }
    return print(json.dumps(found))
