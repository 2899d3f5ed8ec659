"""The one way in which a move reaches a game, whoever makes it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.play.game import Refused

if TYPE_CHECKING:
    from typing import Protocol

    from pocketdeck.play.game import Event, Game, Moment

    class Keeper(Protocol):
        """Where a game is saved. Another tab may save there too."""

        def load(self) -> Game: ...
        def save(self, game: Game) -> None: ...
        def changed(self) -> bool: ...


GLANCE = 350  # milliseconds that a question is on the screen before input counts as its answer
LOGGED = 100  # moves


class Overtaken(Refused):
    """The move answers a state that is no longer on the table."""


class Referee:
    """Without a keeper the game is practice, and leaves no trace."""

    seat: int | None = None  # this device's own, when the game is shared between devices

    def __init__(self, game: Game, keeper: Keeper | None = None) -> None:
        self.game = game
        self.number = 0  # of the state: each change raises it
        self.log: list[
            tuple[int | None, str, int]
        ] = []  # seat, move and time, for a fault's report
        self._keeper = keeper
        self._paused = self._asked = False
        self._seen_at = 0.0
        self._clocked_at: int | None = None  # when the running clock was last read

    def take(self, move: str, seat: int | None, at: Moment, answers: int) -> list[Event]:
        """Make a move and save it, or raise Refused. `answers` is the number of a state."""
        if self.catch_up() or answers != self.number:
            raise Overtaken(
                "The game has moved on, perhaps in another tab. You are up to date now."
            )
        self.keep_time(at)
        game, verb = self.game, move.partition(" ")[0]
        self.log = self.log[1 - LOGGED :] + [(seat, move, at.utc)]
        if move == "undo" and game.earlier:
            events = game.rewind(game.earlier.pop())
        elif game.option_called(verb):
            events = game.play(move)
            self._asked |= bool(events)
        else:
            events = self._play(move, verb, seat)
        self.number += 1
        self.keep_time(at)
        self.save()
        return events

    def _play(self, move: str, verb: str, seat: int | None) -> list[Event]:
        game = self.game
        if not self._may_move(verb, seat):
            raise Refused("Wait for your turn.")
        by_bot = seat is not None and game.is_bot(seat)
        undoable = verb in game.UNDOABLE and game.can(move)
        point = game.undo_point(move) if undoable else None
        events = game.play(move)
        if game.is_final:
            game.earlier = []
        elif point is not None:
            game.earlier = (game.earlier + [point])[-game.UNDO_DEPTH :]
        elif not by_bot and verb not in game.REPEATS:
            game.earlier = []
        self._asked |= verb not in game.REPEATS
        return events

    def _may_move(self, verb: str, seat: int | None) -> bool:
        self.game.mover = seat
        return seat == self.game.turn or verb in self.game.ANY_SEAT

    def allows(self, move: str, seat: int | None) -> bool:
        if move == "undo" and self.game.earlier:
            return True
        return self._may_move(move.partition(" ")[0], seat) and self.game.can(move)

    def bot_move(self) -> str | None:
        return None if self._paused else self.game.bot_move()

    # The clock.

    def keep_time(self, at: Moment) -> None:
        game = self.game
        game.now = at
        if self._clocked_at is not None:
            game.pass_time(at.steady - self._clocked_at)
        self._clocked_at = None if self._paused or game.clock is None else at.steady

    @property
    def next_second(self) -> int | None:
        """Milliseconds until a running clock shows another figure."""
        tick = self.game.tick
        return None if self._clocked_at is None else tick - (self.game.clock or 0) % tick

    def pause(self, paused: bool, at: Moment) -> None:
        """Bots and the clock wait while the table is covered."""
        self._paused, was_running = paused, self._clocked_at is not None
        self.keep_time(at)
        if paused:
            self.game.interrupt()
        if was_running and not (self._keeper and self._keeper.changed()):
            self.save()

    # Unseen taps.

    def ask(self) -> None:
        """The player has a new question, which input already on its way cannot be meant for."""
        self._asked = True

    def shown(self, now: float, glance: float = GLANCE) -> bool:
        """The table has been drawn. Says whether it asks something new."""
        asked, self._asked = self._asked, False
        if asked:
            self._seen_at = now + glance
        return asked

    def is_seen(self, now: float) -> bool:
        return now >= self._seen_at

    # Saving, and other tabs.

    def save(self) -> None:
        if self._keeper:
            self._keeper.save(self.game)

    def catch_up(self) -> bool:
        """Take over what another tab has saved, if anything."""
        if not (self._keeper and self._keeper.changed()):
            return False
        now, self.game = self.game.now, self._keeper.load()
        self.game.now, self._clocked_at = now, None
        self.number += 1
        self.ask()
        return True
