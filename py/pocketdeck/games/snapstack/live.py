"""The table game for several devices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.snapstack.match import Match, MatchGame
from pocketdeck.games.snapstack.options import Setup, default_name
from pocketdeck.games.snapstack.round import SnapRound
from pocketdeck.play.names import check_players
from pocketdeck.play.shapes import complaint_of

if TYPE_CHECKING:
    from pocketdeck.play.events import Event


class Live(MatchGame, Setup):
    SAVED = {"match": Match.stored(optional=True)}

    def expect(self, people: int) -> None:
        self.seats = max(self.seats, people)

    def sit(self, names: list[str]) -> list[Event]:
        self.expect(len(names))
        players = self.players(len(names))
        called: list[str] = []
        for seat, player in enumerate(players):
            wanted = names[seat : seat + 1] + [default_name(seat, player)]
            spare = [default_name(other) for other in range(len(players))]
            fit = [one for one in wanted + spare if not complaint_of(check_players, called + [one])]
            called.append(fit[0])
        round = SnapRound(len(players), self.house_rules(), self.supply.seed())
        self.match = Match(called, players, self.target, round)
        return self.match.opening()
