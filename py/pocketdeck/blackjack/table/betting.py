"""The next bet, built up chip by chip."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules import money
from pocketdeck.play.shapes import COUNT, Saved, Stored, flag, list_of, one_of, require, text

if TYPE_CHECKING:
    from typing import Any

USUAL_MINIMUM = 10
CHIPS = (5, 10, 20, 25, 50, 100)
BETTING_MOVES = ("undo", "clear", "all-in", "repeat") + tuple(f"chip {chip}" for chip in CHIPS)
_REMEMBERED = 20  # chips whose order is kept for taking back


def rack(minimum: int) -> tuple[int, ...]:
    """The chips of a table. Every bet there is a multiple of the first."""
    return (10, 20, 50, 100) if minimum == USUAL_MINIMUM else (5, 10, 25, 100)


def in_chips(amount: float, most: int, minimum: int = USUAL_MINIMUM) -> list[int]:
    """The top of the shortest pile that makes the amount: at most so many chips, large first."""
    pile: list[int] = []
    left = int(amount)
    for chip in reversed(rack(minimum if left % 10 == 0 else 5)):
        count, left = divmod(left, chip)
        pile += [chip] * min(count, most)
    return pile[-most:]


def bet_size(value: Any) -> Any:
    require(COUNT(value) % 5 == 0, "is not a multiple of 5")
    return value


class Betting(Saved):
    """Chips in the circle. They leave the stack only on the deal."""

    SAVED = {
        "amount": bet_size,
        "last": bet_size,
        "placed": list_of(one_of(*CHIPS), _REMEMBERED),
        "suggested": flag,
    }

    def __init__(self, minimum: int) -> None:
        self.last = 0  # the bet of the round before
        self.set(minimum, True)

    def set(self, amount: int, suggested: bool = False) -> None:
        """The first chip replaces a bet that the table has only `suggested`."""
        self.amount, self.suggested = amount, suggested
        self.placed: list[int] = []

    def pile(self, most: int, minimum: int) -> list[int]:
        """The top chips of the bet, bottom first."""
        return (in_chips(self.amount - sum(self.placed), most, minimum) + self.placed)[-most:]

    def refusal(self, move: str, most: int) -> str | None:
        """`most` is the largest bet that the player can make."""
        if move == "undo" or move == "clear":
            return None if self.amount else "There are no chips to take back."
        if move == "repeat" and not self.last:
            return "There is no earlier bet to repeat."
        wanted = self._wanted(move, most)
        if wanted > most:
            return "You have too few chips for that bet."
        same = wanted == self.amount and not move.startswith("chip")
        return "That is your bet already." if same else None

    def apply(self, move: str, most: int, minimum: int) -> None:
        placed = self.placed
        if move == "undo":
            self.set(self.amount - self.pile(1, minimum)[0])
            self.placed = placed[:-1]
        else:
            self.set(self._wanted(move, most))
            if move.startswith("chip"):
                self.placed = (placed + [int(move[5:])])[-_REMEMBERED:]

    def _wanted(self, move: str, most: int) -> int:
        if move == "clear":
            return 0
        if move == "all-in":
            return most
        if move == "repeat":
            return self.last
        return int(move[5:]) + (0 if self.suggested else self.amount)

    def verify(self) -> None:
        require(sum(self.placed) <= self.amount, "has more chips than its amount")
        require(not (self.suggested and self.placed), "was both suggested and placed")


BETTING = Betting.stored()


class Player(Saved):
    """A person at the table. Their `stack` is the chips that are not at stake."""

    SAVED = {"name": text(200), "stack": money.amount, "betting": BETTING, "is_ready": flag}

    def __init__(self, name: str, stack: Any, minimum: int, boxes: int = 1) -> None:
        self.name, self.stack, self.is_ready = name, stack, False
        self.betting = Betting(minimum)
        self.suggest(minimum, minimum, boxes)

    def next_boxes(self, minimum: int, boxes: int) -> int:
        """How many hands their next bet goes on."""
        return boxes if self.stack >= boxes * minimum else 1

    def largest_bet(self, minimum: int, boxes: int) -> int:
        most = int(self.stack) // self.next_boxes(minimum, boxes)
        return most - most % rack(minimum)[0]

    def suggest(self, bet: int, minimum: int, boxes: int) -> None:
        """That bet if they can make it here, or else the minimum."""
        fits = minimum <= bet <= self.largest_bet(minimum, boxes) and bet % rack(minimum)[0] == 0
        self.betting.set(bet if fits else 0 if self.stack < minimum else minimum, True)


PLAYERS = Stored(list_of(Player.stored(), 4), list, lambda some: [one.snapshot() for one in some])
