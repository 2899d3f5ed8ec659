"""Exact blackjack odds. What is listed here is public; the modules behind it are not."""

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.chart import Chart
from pocketdeck.blackjack.strategy.prices import Price
from pocketdeck.blackjack.strategy.question import HandOdds
from pocketdeck.odds.api import dealer_odds, game_odds, hand_odds, simulate
from pocketdeck.odds.engine import GameOdds
from pocketdeck.odds.simulator import Simulation

__all__ = [
    "Chart",
    "GameOdds",
    "HandOdds",
    "HouseRules",
    "Price",
    "Simulation",
    "dealer_odds",
    "game_odds",
    "hand_odds",
    "simulate",
]
