"""A game of solitaire as its player sees it."""

from __future__ import annotations

from pocketdeck.games.solitaire.board import HIDDEN, LETTERS, Board
from pocketdeck.play.events import EventKind, events_of
from pocketdeck.play.shapes import COUNT, LARGEST, flag, maybe, one_of, require, text, whole
from pocketdeck.play.view import View

LEVELS = ("easy", "medium", "hard")
_STEPS = text(3 * 53)

Dealt = EventKind("dealt")
Moved = EventKind("moved", "steps", _STEPS)  # the player's own, then those that followed from it
Undone = EventKind("undone", "steps", _STEPS)
Won = EventKind("won", "bests", text(20))  # the records that it beat, such as "time moves"


class SolitaireView(View):
    """Each game adds the shape of its `board`, whose face-down cards are HIDDEN."""

    SAVED = dict(
        View.SAVED,
        events=events_of(Dealt, Moved, Undone, Won),
        deals=COUNT,
        number=text(39),
        day=one_of(""),
        rated=one_of("", *LEVELS),
        is_replay=flag,
        begun=flag,
        is_final=flag,
        time=COUNT,
        moves_made=COUNT,
        score=maybe(COUNT),
        vegas=maybe(whole(-LARGEST)),
        left=flag,
    )
    board: Board
    deals: int  # 0 until the first
    number: str  # of a deal whose cards are all face up
    day: str
    rated: str
    is_replay: bool
    begun: bool
    is_final: bool
    time: int
    moves_made: int
    score: int | None
    vegas: int | None
    left: bool

    def refusal(self, move: str) -> str | None:
        return "Deal a new game first." if self.is_final else self.board.move_refusal(move)

    def verify(self) -> None:
        """With the missing cards in the hidden places, they must be able to lie like this."""
        twin, piles = self.board.copy(), self.board.piles
        require(twin.face_up().piles == piles, "a face-down card is shown")
        unseen = [card for card in LETTERS if card not in "".join(piles.values())]
        for name, down in twin.hidden():
            require(down <= len(unseen), "the cards are not one deck")
            twin.piles[name] = "".join([unseen.pop() for _ in range(down)]) + piles[name][down:]
        require(HIDDEN not in "".join(twin.piles.values()), "a face-up card is hidden")
        twin.check()
