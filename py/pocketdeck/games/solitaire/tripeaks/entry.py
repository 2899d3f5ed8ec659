"""What TriPeaks saves, and its statistics."""

from pocketdeck.games.solitaire.entries import entry_for
from pocketdeck.games.solitaire.tripeaks.rules import TriPeaks

ENTRY = entry_for("tripeaks", "TriPeaks", TriPeaks)
