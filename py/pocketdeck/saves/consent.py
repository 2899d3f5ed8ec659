"""What this browser's owner has agreed to. It is not exported, so no import can bring it."""

from pocketdeck.play.shapes import maybe, text
from pocketdeck.saves.slot import Slot

# An online table, and the servers that it is reached through.
AGREED = Slot("together:agreed", "Your consent to play online", maybe(text(1000)), is_a_note=True)
