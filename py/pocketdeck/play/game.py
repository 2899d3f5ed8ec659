"""What every game's rules offer to the referee."""

from __future__ import annotations

import json
from collections import namedtuple
from typing import TYPE_CHECKING

from pocketdeck.play.options import Options
from pocketdeck.play.shapes import list_of, require

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Self

    from pocketdeck.play.supply import Supply

    # What happened: a record that `event` has declared, such as ("drew", "dealer", card).
    Event = Any

# When a move is made, in milliseconds. Durations need `steady`, which never jumps. The other two
# count from 1970: `local` on the player's own clock, so that days turn at their midnight.
Moment = namedtuple("Moment", "steady utc local")


def event(kind: str, fields: str = "") -> Callable[..., Event]:
    """Declare a kind of event: a tuple with its `kind` first, whose other parts have names too."""

    class Record(namedtuple("Event", "kind " + fields)):  # type: ignore[misc]
        def __repr__(self) -> str:
            return repr(tuple(self))

        __str__ = __repr__

    record: Any = Record
    return lambda *details: record(kind, *details)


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

    def refusal(self, move: str) -> str | None:
        """Why the move is not allowed now, or None. The only legality check; takes any text."""
        raise NotImplementedError

    def apply(self, move: str) -> list[Event]:
        """Carry out a move that `refusal` has let through."""
        raise NotImplementedError

    def option_changed(self, name: str) -> list[Event]:
        """The option of that name has been set: do what follows from it."""
        return []

    def can(self, move: str) -> bool:
        return self.refusal(move) is None

    def choose(self, param: str, text: str) -> list[Event]:
        try:
            name = super().choose(param, text)
        except ValueError as error:
            raise Refused(str(error)) from None
        return self.option_changed(name)

    def play(self, move: str) -> list[Event]:
        """Make a move, or choose an option, as in "cut 75"."""
        verb, _, text = move.partition(" ")
        if self.option_called(verb):
            return self.choose(verb, text)
        reason = self.refusal(move)
        if reason is not None:
            raise Refused(reason)
        return self.apply(move)

    # Seats. A game for one need not mention them.

    ANY_SEAT: tuple[str, ...] = ()  # verbs that need not wait for their turn
    turn: Any = 0  # the seat to move

    def is_bot(self, seat: int) -> bool:
        return False

    def legal_moves(self, seat: int) -> list[str]:
        """This serves while each verb is a whole move."""
        return [move for move in self.MOVES if seat == self.turn and self.can(move)]

    def view(self, seat: int | None) -> Any:
        """What that seat may know. None is someone who only watches."""
        return self

    def bot_move(self) -> str | None:
        """The move of the bot whose turn it is, if any. Asking changes nothing."""
        return None

    # Several devices. One holds the game, and each draws a copy of what its own seat has `seen`.

    PEOPLE = (2, 4)  # the fewest and the most
    AT_ONCE: tuple[str, ...] = ()  # of ANY_SEAT, those that leave the other seats' question open
    TOLD: dict[Any, tuple[Any, ...]] = {}  # the events that all may hear, with their parts' shapes
    PERSONAL: tuple[str, ...] = ()  # options that are no business of a host
    mover: Any = 0  # the seat that moves or asks, which the referee sets
    progress: Any = None  # a game for one that is raced, each on a copy, gives (done, out of)

    def sit(self, names: list[str]) -> list[Event]:
        """Begin a new game, whose options are set, with these people in its first seats."""
        raise NotImplementedError

    def seen(self, seat: int) -> Any:
        """Plain data that does not depend on any card or seed that is hidden from that seat."""
        raise NotImplementedError

    @classmethod
    def from_seen(cls, seen: Any, supply: Supply) -> Any:
        """What a screen draws and asks for a `refusal`. Bad data raises ValueError."""
        return cls.restore(seen, supply)

    def stand_in(self, seat: int) -> str | None:
        """What a bot would do now for the person in that seat, if anything is wanted of them."""
        return None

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


Undone = event("undone")
