"""What one hand can make of standing, hitting and doubling."""

from pocketdeck.blackjack.rules.legality import DOUBLE, HIT, STAND, stands_unasked
from pocketdeck.odds.kernel.hands import BUST, HELD, POINTS, TOTAL
from pocketdeck.odds.kernel.player import PUSHES, UNDECIDED, WINS
from pocketdeck.odds.runout.ends import dealers_turn, needs, settle
from pocketdeck.odds.runout.memory import (
    CHOSEN,
    FIGURES,
    WORTH,
    add,
    keep,
    knows,
    name_of,
    recalled,
)
from pocketdeck.odds.runout.spots import Setting, Spot, next_chance, ready, taken

HAIR = 1e-12  # few cards make many ties, which rounding must not decide


def finished(setting: Setting, spot: Spot, hand: int, stake: int) -> list[float]:
    found = dealers_turn(setting, spot, needs(setting, hand, stake))
    settle(setting, found, hand, stake)
    return found


def merit(found: list[float]) -> float:
    """At one stake, this ranks moves as their EVs do."""
    return 2 * found[WORTH + WINS] + found[WORTH + PUSHES]


def played(
    setting: Setting, spot: Spot, hand: int, move: int, pair: int, overlooked: int
) -> list[float]:
    """A move, with play going on from there. An UNDECIDED one is the player's to choose.

    A split hand is played as if the `overlooked` copies of the `pair` card had not been drawn.
    """
    known, memory = setting[2][hand], setting[5]
    is_over = stands_unasked(setting[0], known[HELD], known[TOTAL], known[TOTAL] > known[POINTS])
    if hand == BUST or move == STAND or (move == UNDECIDED and is_over):
        return finished(setting, spot, hand, 1)
    name = name_of(memory, spot, (4 * hand + move + 1) * 5 + overlooked)
    if knows(memory, name):
        return recalled(memory, name)

    found, chosen = [0.0] * FIGURES, move
    if move != UNDECIDED:
        pile = ready(setting, spot)
        for card in range(1, 11):
            chance = next_chance(setting, pile, card)
            if chance > 0:
                left = taken(pile, card, 1)
                if move == DOUBLE:
                    add(found, chance, finished(setting, left, known[card], 2))
                else:
                    add(
                        found,
                        chance,
                        played(setting, left, known[card], UNDECIDED, pair, overlooked),
                    )
    elif overlooked > 0:
        believed = taken(spot, pair, -overlooked)
        chosen = int(played(setting, believed, hand, UNDECIDED, pair, 0)[CHOSEN])
        add(found, 1.0, played(setting, spot, hand, chosen, pair, overlooked))
    else:
        stood, hit = finished(setting, spot, hand, 1), played(setting, spot, hand, HIT, pair, 0)
        is_safe = known[POINTS] <= 11 and known[TOTAL] < 17  # then a tie goes to the hit
        chosen = HIT if merit(hit) - merit(stood) > (-HAIR if is_safe else HAIR) else STAND
        add(found, 1.0, hit if chosen == HIT else stood)
    found[CHOSEN] = float(chosen)
    keep(memory, name, found)
    return found
