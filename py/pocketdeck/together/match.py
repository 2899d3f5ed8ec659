"""One game on the host's device, under the same referee as any other."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from pocketdeck.play.game import Refused
from pocketdeck.play.referee import Overtaken, Referee
from pocketdeck.play.shapes import require

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.play.game import Event, Game, Moment

FROZEN = "The host sets that before the game."


class HostedGame:
    """`tokens` tell who is in each person's seat. In a race, each has a game of their own."""

    def __init__(self, games: list[Game], tokens: list[str], finished: list[int]) -> None:
        self.tokens, self.finished = tokens, finished
        self.is_race = games[0].progress is not None
        require(len(games) == (len(tokens) if self.is_race else 1), "the seats do not add up")
        self._referees = [Referee(game) for game in games]
        self._asked = [0] * len(games)  # the last state that put a new question
        self._events: list[list[Event]] = [[] for _ in games]

    @classmethod
    def begin(cls, game: Game, names: list[str], tokens: list[str], at: Moment) -> HostedGame:
        game.now = at
        events, games = game.sit(names), [game]
        if game.progress is not None:
            saved = json.dumps(game.snapshot())
            games = [game.restore(json.loads(saved), game.supply) for _ in names]
        match = cls(games, tokens, [])
        match._events = [events for _ in games]
        return match

    def snapshot(self) -> dict[str, Any]:
        games = [referee.game.snapshot() for referee in self._referees]
        return {"games": games, "tokens": self.tokens, "finished": self.finished}

    def _place(self, seat: int) -> tuple[int, int]:
        """Which game a seat plays, and its seat in that game."""
        return (seat, 0) if self.is_race else (0, seat)

    def take(self, move: str, seat: int, at: Moment, answers: int | None = None) -> None:
        """Moves made side by side may pass each other, until a round is dealt or settled."""
        board, chair = self._place(seat)
        referee, verb = self._referees[board], move.partition(" ")[0]
        game = referee.game
        if answers is not None and not self._asked[board] <= answers <= referee.number:
            raise Overtaken("Too late: the game has moved on.")
        if game.option_called(verb):
            raise Refused(FROZEN)
        self._events[board] = referee.take(move, chair, at, referee.number)
        closes = any(event[0] in ("dealt", "settled") for event in self._events[board])
        if closes or verb not in game.AT_ONCE + game.REPEATS + ("undo",):
            self._asked[board] = referee.number
        if self.is_race and game.progress[0] == game.progress[1] and seat not in self.finished:
            self.finished.append(seat)

    def bot_move(self, absent: list[int]) -> tuple[str, int] | None:
        """A move and its seat: by one of the game's own bots, or for someone who is absent."""
        game = self._referees[0].game
        if self.is_race:
            return None
        if move := game.bot_move():
            return move, game.turn
        for seat in absent:
            game.mover = seat
            if move := game.stand_in(seat):
                return move, seat
        return None

    def score(self, seat: int) -> Any:
        return list(self._referees[seat].game.progress) if self.is_race else None

    def seen(self, seat: int) -> dict[str, Any]:
        """All of the game that ever leaves this device for that seat."""
        board, chair = self._place(seat)
        referee = self._referees[board]
        game = referee.game
        told = told_by(type(game))
        events = [
            [event[0]] + [_plain(*part) for part in zip(told[event[0]][1], list(event)[1:])]
            for event in self._events[board]
            if event[0] in told
        ]
        return {
            "seat": chair,
            "number": referee.number,
            "asked": self._asked[board],
            "seen": game.seen(chair),
            "events": events,
            "undo": bool(game.earlier),
        }


def told_by(kind: type[Game]) -> dict[str, tuple[Any, tuple[Any, ...]]]:
    """By their kind, the events that may travel: how each is made, and its parts' shapes."""
    return {make(*shapes)[0]: (make, shapes) for make, shapes in kind.TOLD.items()}


def _plain(shape: Any, value: Any) -> Any:
    return shape.dump(value) if hasattr(shape, "dump") else value
