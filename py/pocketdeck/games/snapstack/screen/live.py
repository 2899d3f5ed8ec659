"""The screen for one seat of a table that several devices share."""

from pocketdeck.games.snapstack.live import Live
from pocketdeck.games.snapstack.screen.seated import MatchScreen


class LiveScreen(MatchScreen):
    game_type = Live


SCREEN = LiveScreen
