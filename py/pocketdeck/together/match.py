"""One game on the host's device, under the same referee as any other."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from pocketdeck.play.game import Refused
from pocketdeck.play.referee import Overtaken, Referee
from pocketdeck.play.shapes import require

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.play.game import Game, Moment

FROZEN = "The host sets that before the game."
WATCHING = "You are watching this game."


class HostedGame:
    """`tokens` tell who is in each person's seat. In a race, each has a game of their own."""

    def __init__(self, games: list[Game], tokens: list[str], finished: list[int]) -> None:
        self.tokens, self.finished = tokens, finished
        self.is_race = games[0].progress is not None
        require(len(games) == (len(tokens) if self.is_race else 1), "the seats do not add up")
        self._referees = [Referee(game) for game in games]
        self._asked = [0] * len(games)  # the last state that put a new question

    @classmethod
    def begin(cls, game: Game, names: list[str], tokens: list[str], at: Moment) -> HostedGame:
        game.now = at
        game.sit(names)
        games = [game]
        if game.progress is not None:
            saved = json.dumps(game.snapshot())
            games = [game.restore(json.loads(saved), game.supply) for _ in names]
        return cls(games, tokens, [])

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
        events = referee.take(move, chair, at, referee.number)
        closes = any(event.kind in ("dealt", "settled") for event in events)
        if closes or verb not in game.ANY_SEAT + game.REPEATS + ("undo",):
            self._asked[board] = referee.number
        if self.is_race and game.progress[0] == game.progress[1] and seat not in self.finished:
            self.finished.append(seat)

    def bot_move(self, absent: list[int]) -> tuple[str, int] | None:
        """A move and its seat: by one of the game's own bots, or for someone who is absent."""
        game = self._referees[0].game
        if self.is_race:
            return None
        for seat in [game.turn] * game.is_bot(game.turn) + absent:
            if move := game.bot_move(seat):
                return move, seat
        return None

    def score(self, seat: int) -> Any:
        return list(self._referees[seat].game.progress) if self.is_race else None

    def sent_to(self, seat: int | None) -> dict[str, Any]:
        """All of the game that ever leaves this device for that seat."""
        board, chair = (0, None) if seat is None else self._place(seat)
        referee = self._referees[board]
        view = referee.view(chair).snapshot()
        return {"seat": chair, "number": referee.number, "asked": self._asked[board], "view": view}
