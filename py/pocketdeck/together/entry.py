"""What playing together saves."""

from pocketdeck.play.catalogue import Entry
from pocketdeck.play.shapes import COUNT, flag, list_of, map_of, maybe, text, whole
from pocketdeck.saves.slot import Slot

_TOKEN, _NAME, _FIELD = text(40), text(20), text(200)
_MATCH = {
    "games": list_of(lambda game: game, 4),  # checked by the game, once that has been loaded
    "tokens": list_of(_TOKEN, 4),
    "finished": list_of(whole(0, 3), 4),
}
_PARTY = {
    "members": list_of((_TOKEN, _NAME, flag, flag), 4),
    "game": _NAME,
    "terms": list_of(text(80), 24),
    "matches": COUNT,
    "match": maybe(_MATCH),
}
_CHOICES = {
    "name": text(80),
    "server": (_FIELD, _FIELD, _FIELD),  # its address, a user and a password
    "options": map_of(_NAME, text(400), 20),  # a query for each game
}

CHOICES = Slot("together", "Play together", _CHOICES)
HOSTED = Slot("together:hosted", "The table that you host", maybe(_PARTY))
JOINED = Slot("together:joined", "Your seat at a table", maybe({"token": _TOKEN, "host": _NAME}))
ENTRY = Entry((CHOICES, HOSTED, JOINED))
