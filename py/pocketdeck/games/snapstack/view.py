"""What one seat at the table may know."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pocketdeck.games.snapstack.cards import SnapCard
    from pocketdeck.games.snapstack.round import Round


class View:
    """Bots get this and never the round, and screens draw their cards from it."""

    def __init__(self, round: Round, seat: int | None) -> None:
        self.seat = seat  # None for someone who only watches
        self.hand = [] if seat is None else round.hands[seat][:]
        self.rules = round.rules[:]
        self.counts = [len(hand) for hand in round.hands]
        self.deck_count = len(round.deck)
        self.pile = round.pile[:]
        self.colour = round.colour
        self.turn = round.turn
        self.next_seat = round.next_seat
        self.direction = round.direction
        self.owed = round.owed
        self.winner = round.winner
        self.log = round.log[:]
        self.moves = round.legal_moves() if seat == round.turn else []

    def newest(self) -> list[SnapCard]:
        """The cards that this seat has gained since its last turn began."""
        gained = 0
        for kind, seat, _, _, count in reversed(self.log):
            if seat == self.seat and kind in ("took", "forgot", "drew"):
                gained += count
            if seat == self.seat and kind in ("played", "drew", "passed"):
                break
        return self.hand[-gained:] if gained else []
