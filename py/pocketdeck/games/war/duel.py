"""War for two people on two devices. With "I'll add", the quicker adder scores too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.war.rules import (
    LARGEST_ANSWER,
    MATCH_LENGTHS,
    POINTS_TO_WIN,
    is_answer,
    worth,
)
from pocketdeck.play.game import Game, event
from pocketdeck.play.options import option
from pocketdeck.play.shapes import COUNT, HAND, flag, list_of, maybe, require, text, whole

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.cards import Card
    from pocketdeck.play.game import Event
    from pocketdeck.play.supply import Supply

TRIES = 2  # wrong answers in a round, after which guessing cannot win the race

Dealt = event("dealt")
Answered = event("answered", "seat answer is_right")
Settled = event("settled")

_SEAT = whole(0, 1)


class Duel(Game):
    """In the race each adds the other's cards, and then their own."""

    PEOPLE = (2, 2)
    MOVES = ANY_SEAT = ("deal", "answer")
    AT_ONCE = ("answer",)
    TOLD = {Dealt: (), Answered: (_SEAT, whole(0, LARGEST_ANSWER), flag), Settled: ()}

    best_of: int = option("Match", 1, MATCH_LENGTHS)
    adding: bool = option("I’ll add", False, note="A race: the first to add both hands scores too.")

    SAVED = {
        "names": (text(20), text(20)),
        "cards": HAND,
        "round": COUNT,
        "added": (whole(0, 2), whole(0, 2)),
        "slips": (whole(0, TRIES), whole(0, TRIES)),
        "quicker": maybe(_SEAT),
        "points": (whole(0, POINTS_TO_WIN + 99), whole(0, POINTS_TO_WIN + 99)),
        "winners": list_of(_SEAT, 5),
    }

    def __init__(self, supply: Supply) -> None:
        super().__init__(supply)
        self.names = ["", ""]
        self.cards: list[Card] = []  # as they were dealt, to each seat in turn
        self.round = 0
        self.added, self.slips, self.points = [0, 0], [0, 0], [0, 0]
        self.quicker: int | None = None
        self.winners: list[int] = []  # of this match's games

    def sit(self, names: list[str]) -> list[Event]:
        self.names = names
        return self._deal()

    def seen(self, seat: int) -> Any:
        return self.snapshot()  # all four cards are face up, and the deck is not kept

    def hand(self, seat: int) -> list[Card]:
        return [self.cards[seat], self.cards[seat + 2]]

    def sum_of(self, seat: int) -> int:
        return sum([worth(card) for card in self.hand(seat)])

    @property
    def is_racing(self) -> bool:
        return self.adding and self.quicker is None and min(self.slips) < TRIES

    def asked_of(self, seat: int) -> int | None:
        """Whose cards that seat is to add now."""
        if not self.is_racing or self.slips[seat] == TRIES:
            return None
        return seat if self.added[seat] else 1 - seat

    @property
    def higher(self) -> int | None:
        lead = self.sum_of(1) - self.sum_of(0)
        return int(lead > 0) if lead else None

    @property
    def winner(self) -> int | None:
        """Of this game. Both can reach ten in one round of the race, and then play goes on."""
        first, second = self.points
        return (
            int(second > first) if first != second and max(self.points) >= POINTS_TO_WIN else None
        )

    @property
    def match_is_over(self) -> bool:
        return max(self.winners.count(0), self.winners.count(1)) > self.best_of // 2

    def refusal(self, move: str) -> str | None:
        if move == "deal":
            return "Add up both hands first." if self.is_racing else None
        if is_answer(move):
            return "There is no sum to answer." if self.asked_of(self.mover) is None else None
        return "War has no such move."

    def stand_in(self, seat: int) -> str | None:
        """A bot never races the person who stayed: it adds only once they are out of tries."""
        whose = self.asked_of(seat)
        if whose is None or self.slips[1 - seat] < TRIES:
            return None
        return f"answer {self.sum_of(whose)}"

    def apply(self, move: str) -> list[Event]:
        if move == "deal":
            return self._deal()
        seat, answer = self.mover, int(move[7:])
        right = answer == self.sum_of(self.asked_of(seat) or 0)
        (self.added if right else self.slips)[seat] += 1
        if self.added[seat] == 2:
            self.quicker = seat
        return [Answered(seat, answer, right)] + self._settle()

    def _deal(self) -> list[Event]:
        if self.match_is_over:
            self.winners = []
        if self.winner is not None:
            self.points = [0, 0]
        self.cards = self.supply.shoe(1).deal(4)
        self.round += 1
        self.added, self.slips, self.quicker = [0, 0], [0, 0], None
        return [Dealt()] + self._settle()

    def _settle(self) -> list[Event]:
        if self.is_racing:
            return []
        for seat in (self.higher, self.quicker):
            if seat is not None:
                self.points[seat] += 1
        if self.winner is not None:
            self.winners.append(self.winner)
        return [Settled()]

    def verify(self) -> None:
        require(len(set(self.cards)) == len(self.cards) == 4, "the hands are not two cards each")
        require(self.winner is None or not self.is_racing, "a sum is asked after the end")
