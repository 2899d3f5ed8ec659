"""War's screen, with the game for two people. The other person sits where the dealer does."""

from pocketdeck.games.war.rules import War
from pocketdeck.games.war.screen.table import WarScreen


class ForTwo(WarScreen):
    game_type = War


SCREEN = ForTwo
