"""A seat's side, on every device: the latest state, and the moves on their way to the host."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.play.game import Refused
from pocketdeck.together.line import LONGEST_MOVE
from pocketdeck.together.match import FROZEN

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.play.game import Game, Moment
    from pocketdeck.play.view import View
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


class Remote:
    """Stands for the host's referee at a screen. It has only the `view` of its own seat."""

    def __init__(self, guest: Guest, kind: type[Game], play: dict[str, Any]) -> None:
        self._guest, self._kind = guest, kind
        self.match, self.seat = play["match"], play["seat"]
        self._take_in(play, False)

    def _take_in(self, play: dict[str, Any], is_news: bool) -> None:
        try:
            self.view: View = self._kind.VIEW.stored()(play["view"])
        except (TypeError, LookupError, AttributeError, ArithmeticError):
            raise ValueError("its parts do not fit together") from None
        if not is_news:
            self.view.events = []
        self.number, self.asked, self._lines = play["number"], play["asked"], self._guest.lines
        self._clocked_at: int | None = None

    def follow(self, play: dict[str, Any]) -> bool:
        """Says whether the game has moved on. What makes no sense raises ValueError."""
        same_line = self._lines == self._guest.lines
        if play["number"] == self.number and same_line:
            return False
        self._take_in(play, same_line)
        return True

    def send(self, move: str, at: Moment, answers: int) -> None:
        """Raises Refused for a move that the view shows to be illegal."""
        if self._kind.option_called(move.partition(" ")[0]):
            raise Refused(FROZEN)
        if len(move) > LONGEST_MOVE or not self.view.allows(move):
            raise Refused(self.view.refusal(move) or "That is not a move.")
        self._guest.send(move, self.match, answers, at.steady)

    def keep_time(self, at: Moment) -> int | None:
        """Between the host's messages, a running clock goes on here."""
        view = self.view
        if view.clock is None:
            return None
        view.clock += at.steady - (self._clocked_at or at.steady)
        self._clocked_at = at.steady
        return 1000 - view.clock % 1000
