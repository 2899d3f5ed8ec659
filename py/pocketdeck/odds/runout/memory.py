"""Figures that were worked out before. Those that lose their slot are worked out again.

Every result here is one list of FIGURES: the dealer's seven endings, the chance that the cards run
out, a worth, and the move that was chosen. As in `odds.kernel`, a dealer blackjack wins nothing,
and a peek is divided out at the end.
"""

from pocketdeck.odds.runout.spots import HIGHER, LOWER, TO_GO, Spot

RUNS_OUT, WORTH, CHOSEN, FIGURES = 7, 8, 12, 13
Name = tuple[int, float, float, float]  # a slot, and three numbers that only one question has


def new_memory(slots: int) -> list[float]:
    return [0.0] * (16 * slots)


def name_of(memory: list[float], spot: Spot, asked: int) -> Name:
    """`asked` tells one question about a spot from another."""
    rest = 1 + ((asked * 11 + spot[LOWER]) * 11 + spot[HIGHER]) * 2 + min(1, spot[TO_GO] + 1)
    low = high = 0.0
    mixed = rest
    for card in range(1, 6):
        low, high = 256 * low + spot[card], 256 * high + spot[card + 5]
        mixed = ((mixed + 256 * spot[card] + spot[card + 5]) * 1640531527) & 0x7FFFFFFF
        mixed ^= mixed >> 15
    return 16 * (mixed & (len(memory) // 16 - 1)), low, high, float(rest)


def knows(memory: list[float], name: Name) -> bool:
    at, low, high, rest = name
    return memory[at + 13] == low and memory[at + 14] == high and memory[at + 15] == rest


def recalled(memory: list[float], name: Name) -> list[float]:
    return [memory[name[0] + figure] for figure in range(FIGURES)]


def keep(memory: list[float], name: Name, found: list[float]) -> None:
    at, low, high, rest = name
    for figure in range(FIGURES):
        memory[at + figure] = found[figure]
    memory[at + 13], memory[at + 14], memory[at + 15] = low, high, rest


def add(found: list[float], chance: float, part: list[float]) -> None:
    for figure in range(len(part)):
        found[figure] += chance * part[figure]
