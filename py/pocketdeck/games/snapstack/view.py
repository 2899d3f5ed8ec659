"""What one seat at the table may know."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.snapstack.cards import CARDS
from pocketdeck.games.snapstack.options import BOT_LEVELS, LONGEST_SPELLING, PERSON, TARGETS
from pocketdeck.games.snapstack.round import COLOUR, LOG, MOST_SEATS, RULES, SEAT, check_log
from pocketdeck.play.shapes import COUNT, Saved, list_of, maybe, one_of, require, text, whole

if TYPE_CHECKING:
    from pocketdeck.games.snapstack.cards import SnapCard
    from pocketdeck.games.snapstack.round import SnapRound

NAMES = list_of(text(LONGEST_SPELLING), MOST_SEATS)
PLAYERS = list_of(one_of(PERSON, *BOT_LEVELS), MOST_SEATS)
FIGURES = list_of(COUNT, MOST_SEATS)


class SnapView(Saved):
    """All that bots and screens get. Its snapshot can go to another device."""

    SAVED = {
        "seat": maybe(SEAT),
        "hand": CARDS,
        "rules": RULES,
        "counts": list_of(whole(0, 108), MOST_SEATS),
        "deck_count": whole(0, 108),
        "pile": CARDS,
        "colour": COLOUR,
        "turn": SEAT,
        "direction": one_of(1, -1),
        "owed": COUNT,
        "winner": maybe(SEAT),
        "points": COUNT,
        "log": LOG,
        "moves": list_of(text(24), 70),
        "demand": text(80),
        "names": NAMES,
        "players": PLAYERS,
        "scores": FIGURES,
        "target": one_of(*TARGETS),
    }
    # A match adds these.
    names: list[str]
    players: list[str]
    scores: list[int]
    target: int

    def __init__(self, round: SnapRound, seat: int | None) -> None:
        self.seat = seat  # None for someone who only watches
        self.hand = [] if seat is None else round.hands[seat][:]
        self.rules = round.rules
        self.counts = [len(hand) for hand in round.hands]
        self.deck_count = len(round.deck)
        self.pile = round.pile[:]
        self.colour = round.colour
        self.turn = round.turn
        self.direction = round.direction
        self.owed = round.owed
        self.winner = round.winner
        self.points = 0 if self.winner is None else round.points
        self.log = round.log
        self.moves = round.legal_moves() if seat == round.turn else []
        self.demand = round.demand() if self.moves else ""

    @property
    def next_seat(self) -> int:
        return (self.turn + self.direction) % len(self.counts)

    @property
    def is_over(self) -> bool:
        return 0 < self.target <= max(self.scores)

    def verify(self) -> None:
        seats = len(self.counts)
        sizes = [len(self.names), len(self.players), len(self.scores)]
        named = max(self.turn, self.seat or 0, self.winner or 0)
        require(sizes == [seats] * 3 and named < seats, "the seats do not add up")
        require(self.pile, "nothing has been turned up")
        check_log(self.log, seats)

    def newest(self) -> list[SnapCard]:
        """The cards that this seat has gained since its last turn began."""
        gained = 0
        for kind, seat, _, _, count in reversed(self.log):
            if seat == self.seat and kind in ("took", "forgot", "drew"):
                gained += count
            if seat == self.seat and kind in ("played", "drew", "passed"):
                break
        return self.hand[-gained:] if gained else []
