"""What the lab saves: the counting system and the plan that is kept for the table."""

from pocketdeck.blackjack.casino.playbook import PLAYBOOK
from pocketdeck.play.catalogue import Entry

ENTRY = Entry((PLAYBOOK,))
