"""The kernel: two searches, each best first and never the same position twice.

Positions are compared whole, not by their hashes, so running out of them is a proof.
"""

from pocketdeck.games.solitaire.solver.foundations.freecell.search import freecell
from pocketdeck.games.solitaire.solver.foundations.klondike.search import klondike

__all__ = ["freecell", "klondike"]
