"""The odds engine: a kernel, which runs compiled to WebAssembly. Read it in this order.

hands      every hand that is not bust, and the shoe
dealer     how the dealer's hand ends
player     standing, hitting and doubling
splits     splitting, with resplits
prices     any move's price
game       the chart and the whole game's EV
shoe       a shoe that is really shuffled and counted
rounds     one round, for a whole table
runs       the simulator

Its odds need a shoe that is sure to last the round. Any other is for `odds.runout`.
"""

from pocketdeck.odds.kernel.game import price_list, summary
from pocketdeck.odds.kernel.prices import dealer_chances, decision
from pocketdeck.odds.kernel.runs import by_count, by_trip

__all__ = ["by_count", "by_trip", "dealer_chances", "decision", "price_list", "summary"]
