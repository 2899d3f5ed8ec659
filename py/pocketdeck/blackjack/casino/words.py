"""A casino in a player's words, and in a link to its table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.limits import USUAL_STACK, Limits
from pocketdeck.blackjack.rules.presets import table_name
from pocketdeck.blackjack.strategy.method import ALL_INDEXES
from pocketdeck.blackjack.strategy.ramp import bet_words
from pocketdeck.blackjack.strategy.systems import ROUNDINGS, signed
from pocketdeck.play.links import address
from pocketdeck.play.words import plural

if TYPE_CHECKING:
    from pocketdeck.blackjack.casino.casino import Casino
    from pocketdeck.blackjack.strategy.method import Method
    from pocketdeck.blackjack.strategy.ramp import Ramp


def in_short(casino: Casino) -> str:
    """Such as "Classic, 25 to 1,000, Hi-Lo"."""
    limits = casino.limits
    stakes = f"from {limits.minimum:,}"
    if limits.maximum:
        stakes = f"{limits.minimum:,} to {limits.maximum:,}"
    way = casino.system.title if casino.counts else "by the chart"
    start = table_name(casino.rules) + ", bets" if casino.name else "Bets"
    return f"{start} {stakes}, {way}"


def setting_in_words(casino: Casino) -> str:
    """All that a forecast goes by, apart from the house rules, the bets and the bankroll."""
    limits, method, system = casino.limits, casino.method, casino.system
    way = "By the chart"
    if casino.counts:
        used = "all the" if method.used >= ALL_INDEXES else str(method.used or "no")
        indexes = "your own indexes" if method.own else used + " index" + "es" * (used != "1")
        rounding = f", {ROUNDINGS[system.rounding][1].lower()}," * system.is_balanced
        way = f"{system.title}{rounding} with {indexes}"
    company = "alone" if not casino.others else "beside " + plural(casino.others, "other player")
    shuffled = f"after {casino.cut}%" if casino.cut else "every round"
    most = f" to {limits.maximum:,}" if limits.maximum else ""
    return f"{way}, {company}. Shuffled {shuffled}. Bets from {limits.minimum:,}{most}."


def full_table(casino: Casino) -> str:
    """A practice link to its game among six others, for keeping the count."""
    table = [("others", 6), ("burn", 1), ("pace", "steady"), ("system", casino.system.name)]
    limits = casino.limits
    if limits != Limits():
        table += [("minimum", limits.minimum), ("maximum", limits.maximum), ("unit", limits.unit)]
    if stack := casino.stack_for(USUAL_STACK):
        table.append(("stack", stack))
    return address("blackjack", table + [("cut", casino.cut)] + casino.rules.params())


def bets_in_words(ramp: Ramp) -> str:
    """Such as "Bet 25, 50 from +1. Then two hands: 100 each from +2, 200 each from +4"."""
    words, hands = "", 1
    for place, step in enumerate(ramp.steps):
        bet = f"{step.bet:,}" + " each" * (step.hands > 1) if step.bet else "sit out"
        if not place:
            words = f"Bet {bet_words(step)}" if step.bet else "Sit out"
        else:
            change = f". Then {'two hands' if step.hands > 1 else 'one hand'}: "
            gap = ", " if ramp.steps[place - 1].bet or not step.bet else ", then bet "
            words += (gap if step.hands == hands else change) + f"{bet} from {signed(step.count)}"
        hands = step.hands
    return words + "."


def indexes_in_words(method: Method) -> str:
    if method.own:
        return f"Your own list of {plural(len(method.own), 'play')}."
    if method.used >= ALL_INDEXES:
        return "All of them."
    return f"The best {method.used}." if method.used else "None: you play the chart."
