"""Which hands to ask: those that are due, and those that teach a rule."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.school.maxims import contrasts
from pocketdeck.blackjack.strategy.chart import is_pair, total_of
from pocketdeck.blackjack.trainer.situation import CELLS

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.school.maxims import Maxim
    from pocketdeck.blackjack.trainer.mastery import Mastery
    from pocketdeck.blackjack.trainer.mistakes import MistakeBook
    from pocketdeck.cards import Rng

    Asked = Any  # a cell, or a hand's points with the up card's

REVIEW_HANDS = 20
RULE_HANDS, CONTRASTS = 5, 3


def due_hands(mastery: Mastery, book: MistakeBook, day: int) -> list[Asked]:
    """Mistakes from the table and the trainer, latest first, then the cells whose day has come."""
    owed = list(reversed(book.hands_owed(mastery.tables.rules)))
    covered = {
        (("pair", hand[0]) if is_pair(hand) else total_of(hand)) + (up,) for hand, up in owed
    }
    return owed + [cell for cell in CELLS if cell not in covered and mastery.is_due(cell, day)]


def review_hands(due: list[Asked], mastery: Mastery, known: list[Maxim], rng: Rng) -> list[Asked]:
    """What is due, filled up from each known rule in turn, with the least known cells first."""
    hands = due[:REVIEW_HANDS]
    piles = []
    for maxim in known:
        cells = _some([cell for cell in maxim.cells if cell not in hands], REVIEW_HANDS, rng)
        shaky = [cell for cell in cells if mastery.standing(cell) != "known"]
        piles.append(shaky + [cell for cell in cells if cell not in shaky])
    hands += [pile[at] for at in range(REVIEW_HANDS) for pile in piles if at < len(pile)]
    owed = len([one for one in hands[:REVIEW_HANDS] if len(one) == 2])  # mistakes come first
    return _some(hands[:owed], owed, rng) + _some(hands[owed:REVIEW_HANDS], REVIEW_HANDS, rng)


def rule_hands(maxim: Maxim, known: list[Maxim], rng: Rng) -> list[Asked]:
    """Some that it covers and some that it just misses, so that one answer does not fit all."""
    if maxim.name == "base":
        own = [cell for cell in maxim.cells if cell[0] == "hard" and 12 <= cell[1] <= 18]
        return _some(own, RULE_HANDS + CONTRASTS, rng)
    others = contrasts(maxim, known)
    others = others or [cell for cell in known[0].cells if cell[0] == maxim.cells[0][0]]
    hands = _some(maxim.cells, RULE_HANDS, rng) + _some(others, CONTRASTS, rng)
    return _some(hands, len(hands), rng)


def _some(items: list[Asked], most: int, rng: Rng) -> list[Asked]:
    left = list(items)
    return [left.pop(rng.below(len(left))) for _ in range(min(most, len(left)))]
