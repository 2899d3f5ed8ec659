"""A counter's plan: the game, the system, the bets and the money behind them. It is a link."""

from __future__ import annotations

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.ramp import read_ramp
from pocketdeck.blackjack.strategy.systems import read_system
from pocketdeck.cards.typed import MONEY, PERCENT, read_seed
from pocketdeck.play.links import whole_param

ALL_INDEXES = 999
# Each number: its name, its default, its least, its most and the units that it may carry.
NUMBERS = (
    ("cut", 75, 0, 95, PERCENT),  # how much of the shoe is dealt
    ("indexes", 20, 0, ALL_INDEXES, ()),  # how many are used, the most valuable first
    ("bankroll", 10_000, 1, 1_000_000_000, MONEY),
    ("pace", 100, 1, 1000, ()),  # rounds an hour, played or watched
    ("hours", 20, 1, 10_000, ("hours", "h")),  # of a trip
    ("rounds", 20_000_000, 100, 10_000_000_000, ()),  # simulated
)


class BetPlan:
    """Made from a link's parameters. Treat it as immutable: `replace` makes a changed copy."""

    def __init__(self, params: dict[str, str]) -> None:
        self.rules = HouseRules.from_params(params)
        self.system = read_system(params.get("system", "hilo"))
        self.ramp = read_ramp(params.get("bets", "0:10,2:40,3:80,4:120"))
        self.seed = read_seed(params.get("seed", "1"))
        self.cut, self.indexes, self.bankroll, self.pace, self.hours, self.rounds = [
            whole_param(params, *number) for number in NUMBERS
        ]

    def params(self) -> list[tuple[str, str]]:
        return self.own_params() + self.rules.params()

    def own_params(self) -> list[tuple[str, str]]:
        mine = [("system", self.system.name), ("bets", str(self.ramp)), ("seed", str(self.seed))]
        return mine + [(n[0], str(getattr(self, n[0]))) for n in NUMBERS]

    def replace(self, **changes: object) -> BetPlan:
        params = dict(self.params())
        params.update({name: str(value) for name, value in changes.items()})
        return BetPlan(params)
