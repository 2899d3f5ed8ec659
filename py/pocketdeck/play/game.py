"""What every game's rules offer to the referee."""

from __future__ import annotations

import json
from collections import namedtuple
from typing import TYPE_CHECKING

from pocketdeck.play.events import EventKind
from pocketdeck.play.options import Options
from pocketdeck.play.shapes import list_of, require

if TYPE_CHECKING:
    from typing import Any, Self

    from pocketdeck.play.events import Event
    from pocketdeck.play.supply import Supply
    from pocketdeck.play.view import View

# When a move is made, in milliseconds. Durations need `steady`, which never jumps. The other two
# count from 1970: `local` on the player's own clock, so that days turn at their midnight.
Moment = namedtuple("Moment", "steady utc local")
DAY = 86_400_000
Undone = EventKind("undone")


class Refused(ValueError):
    """A move that the rules do not allow. The message says why, to the player."""


class Game(Options):
    """A game and its records. A move is a short text, a verb first: "hit" or "chip 50"."""

    MOVES: tuple[str, ...] = ()  # the verbs that it knows
    REPEATS: tuple[str, ...] = ()  # those that ask nothing new, and so may follow each other fast
    ENDINGS: tuple[str, ...] = ()  # the kinds of event that finish a game, or a hand of one
    now = Moment(0, 0, 0)  # the referee sets it before each move

    def __init__(self, supply: Supply) -> None:
        super().__init__()
        self.supply = supply
        self.earlier: list[Any] = []  # the undo points, which the referee keeps

    def refusal(self, move: str, seat: int = 0) -> str | None:
        """Why that seat may not make the move, or None. The only legality check; takes any text."""
        raise NotImplementedError

    def apply(self, move: str, seat: int) -> list[Event]:
        """Carry out a move that `refusal` has let through."""
        raise NotImplementedError

    def view(self, seat: int | None) -> View:
        """What that seat may know. None is someone who only watches."""
        raise NotImplementedError

    def option_changed(self, name: str) -> list[Event]:
        """The option of that name has been set: do what follows from it."""
        return []

    def can(self, move: str) -> bool:
        return self.refusal(move, self.turn) is None

    def choose(self, param: str, text: str) -> list[Event]:
        try:
            name = super().choose(param, text)
        except ValueError as error:
            raise Refused(str(error)) from None
        return self.option_changed(name)

    def play(self, move: str, seat: int | None = None) -> list[Event]:
        """Make a move, by default for the seat on turn, or choose an option, as in "cut 75"."""
        verb, _, text = move.partition(" ")
        if self.option_called(verb):
            return self.choose(verb, text)
        seat = self.turn if seat is None else seat
        reason = self.refusal(move, seat)
        if reason is not None:
            raise Refused(reason)
        return self.apply(move, seat)

    # Seats, numbered from 0. A game for one has that seat alone.

    ANY_SEAT: tuple[str, ...] = ()  # verbs that need not wait for their turn
    turn: Any = 0  # the seat to move

    def is_bot(self, seat: int) -> bool:
        return False

    def bot_move(self, seat: int) -> str | None:
        """What a bot would do now in that seat, if anything. Asking changes nothing."""
        return None

    # Live play. One device holds the game, and sends each seat its view.

    VIEW: type[View]
    PEOPLE = (2, 4)  # the fewest and the most
    progress: Any = None  # a game for one that is raced, each on a copy, gives (done, out of)

    def expect(self, people: int) -> None:
        """Before the deal: fit the options to so many people."""

    def sit(self, names: list[str]) -> list[Event]:
        """Begin a new game, whose options are set, with these people in its first seats."""
        raise NotImplementedError

    # A clock, which the referee runs while nothing covers the table.

    clock: Any = None  # the milliseconds that it has run, or None while it is stopped
    tick: Any = 1000  # the table is drawn again each time that so many have passed

    def pass_time(self, milliseconds: int) -> None:
        """The clock has run for so much longer."""

    def interrupt(self) -> None:
        """A sheet or another tab has covered the table."""

    # Undo. A person's move that is neither undoable nor a repeat makes the earlier ones final.

    UNDOABLE: tuple[str, ...] = ()
    UNDO_DEPTH = 10
    is_final = False  # a result has been counted, so there is no going back

    def undo_point(self, move: str) -> Any:
        """Plain data with which `rewind` can go back to before this move. None if it is final."""
        return json.loads(json.dumps(super().snapshot()))

    def rewind(self, point: Any) -> list[Event]:
        super().fill(point)
        return [Undone()]

    def check_point(self, point: Any) -> Any:
        """The shape of a saved undo point."""
        Options.fill(type(self)(self.supply), point)
        return point

    # Saving.

    def snapshot(self) -> dict[str, Any]:
        saved = super().snapshot()
        if self.earlier:
            saved["undo"] = self.earlier
        return saved

    def fill(self, snapshot: Any) -> Self:
        require(isinstance(snapshot, dict), "is not an object")
        rest = dict(snapshot)
        self.earlier = list_of(self.check_point, self.UNDO_DEPTH)(rest.pop("undo", []))
        return super().fill(rest)

    @classmethod
    def restore(cls, snapshot: Any, supply: Supply) -> Self:
        """The game in a snapshot. Anything that is not one raises ValueError."""
        return cls(supply).fill(snapshot)
