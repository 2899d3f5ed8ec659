"""The odds where the shoe may run out, and the discards are shuffled. Read it in this order.

spots    where the next card comes from
memory   figures that were worked out before
ends     how the dealer's hand ends
play     standing, hitting and doubling
parted   splitting
asked    any move's price

It is a kernel of its own, so that an ordinary shoe never waits for it to load.
"""

from pocketdeck.odds.runout.asked import short_dealer_chances, short_decision

__all__ = ["short_dealer_chances", "short_decision"]
