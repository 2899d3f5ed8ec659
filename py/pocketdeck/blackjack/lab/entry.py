"""The lab saves only casinos, which the table's entry lists."""

from pocketdeck.play.catalogue import Entry

ENTRY = Entry()
