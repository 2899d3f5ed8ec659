"""A seat's side, on every device: the latest state, and the moves on their way to the host."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.play.game import Refused
from pocketdeck.play.referee import Referee
from pocketdeck.play.shapes import check
from pocketdeck.play.supply import Supply
from pocketdeck.together.line import LONGEST_MOVE
from pocketdeck.together.match import FROZEN, told_by

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.play.game import Event, Game, Moment
    from pocketdeck.together.line import Line

_MOST_WAITING = 8
_AWAY = "The host is away. Play goes on when they are back."


class Guest:
    def __init__(self, release: str, token: str, name: str) -> None:
        self._release, self.token, self.name = release, token, name
        self.line: Line | None = None
        self.looks = True
        self.state: dict[str, Any] | None = None
        self.bye = ""  # why the host has ended it
        self.lines = 0  # how many it has had: a host that reloads numbers its states anew
        self._has = self._sent = 0
        self._waiting: list[dict[str, Any]] = []

    def connect(self, line: Line) -> None:
        self.line, self.bye, self._has, self._sent, self._waiting = line, "", 0, 0, []
        self.lines += 1
        self.tick()

    @property
    def is_seated(self) -> bool:
        """The host has answered on this line."""
        return self._has > 0

    def tick(self) -> None:
        if self.line:
            hello = {"release": self._release, "token": self.token, "name": self.name}
            self.line.send("here", dict(hello, has=self._has, looks=self.looks))
            for move in self._waiting[:]:
                self.line.send("move", move)

    def receive(self, line: Line, message: str, now: int) -> bool:
        """Says whether there is a new state."""
        kind, body = line.read(message, now)
        if line is not self.line:
            return False
        if kind == "bye" or line.is_flooded:
            self.bye, line.is_closed = body if kind == "bye" else "flood", True
        if kind != "state" or body["serial"] <= self._has or body["you"] >= len(body["people"]):
            return False
        self.state, self._has = body, body["serial"]
        self._waiting = [move for move in self._waiting if move["serial"] > body["taken"]]
        return True

    def send(self, move: str, match: int, answers: int, now: int) -> None:
        line = self.line
        if not (line and line.is_live(now) and self.is_seated) or self._waiting[_MOST_WAITING:]:
            raise Refused(_AWAY)
        self._sent += 1
        body = {"match": match, "serial": self._sent, "answers": answers, "move": move}
        self._waiting.append(body)
        line.send("move", body)


class Remote(Referee):
    """Stands for the host's referee at a screen. Its game is a copy of what the seat has seen."""

    def __init__(self, guest: Guest, kind: type[Game], play: dict[str, Any]) -> None:
        self._guest, self._kind = guest, kind
        self.match, self.seat = play["match"], play["seat"]
        super().__init__(self._copy(play))
        self._told = told_by(kind)
        self.number, self._question, self._lines = play["number"], play["asked"], guest.lines

    def _copy(self, play: dict[str, Any]) -> Any:
        try:
            game = self._kind.from_seen(play["seen"], Supply.seeded(0))
        except (TypeError, LookupError, AttributeError, ArithmeticError):
            raise ValueError("its parts do not fit together") from None
        game.mover, game.earlier = self.seat, [None] * play["undo"]
        return game

    def events(self, play: dict[str, Any]) -> list[Event]:
        events = []
        for event in play["events"]:
            if not (event and isinstance(event[0], str) and event[0] in self._told):
                raise ValueError("an event is unknown")
            make, shapes = self._told[event[0]]
            events.append(make(*check(shapes, event[1:])))
        return events

    def follow(self, play: dict[str, Any]) -> list[Event] | None:
        """What has happened, or None if nothing has. What makes no sense raises ValueError."""
        same_line = self._lines == self._guest.lines
        if play["number"] == self.number and same_line:
            return None
        events = self.events(play) if same_line else []
        self.game, self._clocked_at = self._copy(play), None
        if play["asked"] != self._question:
            self.ask()
        self.number, self._question, self._lines = play["number"], play["asked"], self._guest.lines
        return events

    def take(self, move: str, seat: int | None, at: Moment, answers: int) -> list[Event]:
        verb = move.partition(" ")[0]
        if self.game.option_called(verb):
            raise Refused(FROZEN)
        if len(move) > LONGEST_MOVE or not self.allows(move, seat):
            reason = self._may_move(verb, seat) and self.game.refusal(move)
            raise Refused(reason or "Wait for your turn.")
        self._guest.send(move, self.match, answers, at.steady)
        if verb not in self.game.REPEATS + ("undo",):
            self.ask()
        return []

    def bot_move(self) -> None:
        return None
