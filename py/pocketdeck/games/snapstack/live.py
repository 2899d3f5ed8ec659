"""The table game for several devices. One holds the match, and each draws its own seat's view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.snapstack.match import Match, MatchGame
from pocketdeck.games.snapstack.options import Setup, check_players, default_name
from pocketdeck.games.snapstack.round import EVENT_PARTS, EVENTS, SnapRound
from pocketdeck.games.snapstack.view import SnapView
from pocketdeck.play.game import Game

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.play.game import Event
    from pocketdeck.play.supply import Supply


class Live(MatchGame, Setup):
    SAVED = {"match": Match.stored(optional=True)}
    TOLD = {kind: EVENT_PARTS for kind in EVENTS.values()}

    def sit(self, names: list[str]) -> list[Event]:
        players = self.players(len(names))
        called: list[str] = []
        for seat, player in enumerate(players):
            wanted = names[seat : seat + 1] + [default_name(seat, player)]
            spare = [default_name(other) for other in range(len(players))]
            called.append([name for name in wanted + spare if _suits(called + [name])][0])
        round = SnapRound(len(players), self.house_rules(), self.supply.seed())
        self.match = Match(called, players, self.target, round)
        return self.match.opening()

    def seen(self, seat: int) -> Any:
        assert self.match
        return self.match.view(seat).snapshot()

    @classmethod
    def from_seen(cls, seen: Any, supply: Supply) -> Glimpse:
        return Glimpse(SnapView.stored()(seen), supply)


class Glimpse(Game):
    """A game of which only one seat's view is known. Its moves are made elsewhere."""

    MOVES, REPEATS, ANY_SEAT = Live.MOVES, Live.REPEATS, Live.ANY_SEAT

    def __init__(self, view: SnapView, supply: Supply) -> None:
        super().__init__(supply)
        self._view, self.turn = view, view.turn

    def view(self, seat: int | None) -> SnapView:
        return self._view

    def legal_moves(self, seat: int) -> list[str]:
        return self._view.moves

    def refusal(self, move: str) -> str | None:
        view = self._view
        if view.winner is not None:
            return None if move == "deal" else "This round is over."
        return None if move in view.moves else view.demand or "Wait for your turn."


def _suits(names: list[str]) -> bool:
    try:
        check_players(names)
    except ValueError:
        return False
    return True
