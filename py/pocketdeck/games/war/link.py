"""What a link says of War's level and players."""

from __future__ import annotations

from pocketdeck.games.war.levels import LEVEL_CHOICES
from pocketdeck.play.options import Options, option


class WarLink(Options):
    level: str = option("Level", "classic", LEVEL_CHOICES)
    level2: str = option("The second player’s level", "", LEVEL_CHOICES)
    players: int = option("Players", 1, ((1, "One"), (2, "Two")))
    show: str = option("Page", "", (("children", "Children"),))

    @property
    def is_classic(self) -> bool:
        """Against the dealer."""
        return self.level == "classic" and self.players == 1 and not self.level2
