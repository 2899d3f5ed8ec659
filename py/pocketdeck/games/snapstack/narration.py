"""The table's events in words, for the log and the live region."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.snapstack.cards import BY_CODE

if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketdeck.play.events import Event

_SENTENCES = {
    "turned": "{card} starts the pile.",
    "played": "{name} played {card}.",
    "drew": "{name} drew {cards}.",
    "took": "{name} took {cards}.",
    "passed": "{name} passed.",
    "skipped": "{name} missed a turn.",
    "reversed": "Play turns around.",
    "snapped": "{name} called Snap!",
    "forgot": "{name} forgot Snap! and took {cards}.",
    "caught": "{next} challenged and won. {name} bluffed.",
    "cleared": "{next} challenged and lost. {name} played fair.",
    "shuffled": "The discards were reshuffled.",
    "won": "{name} went out.",
}
_MOVES = ("played", "drew", "passed")
_STARTS_A_LINE = _MOVES + ("turned", "caught", "cleared")
_FEWEST_MOVES = 3


def recent(log: list[Event], seat: int) -> list[Event]:
    """That seat's last move and all that followed, and never less than a few moves."""
    moves = [place for place, event in enumerate(log) if event.kind in _MOVES]
    own = [place for place in moves if log[place].seat == seat]
    if own and len(moves) > _FEWEST_MOVES:
        return log[min(own[-1], moves[-_FEWEST_MOVES]) :]
    return whole_moves(log)


def whole_moves(log: list[Event]) -> list[Event]:
    """A log that is full has lost its start, perhaps in the middle of a move."""
    starts = [place for place, event in enumerate(log) if event.kind in _STARTS_A_LINE]
    return log[starts[0] :] if starts else log


def narrate(events: Sequence[Event], names: list[str], direction: int) -> list[str]:
    """A line for each move, with what followed from it. `direction` is that of play after them."""
    lines: list[str] = []
    mover, has_called = None, False  # a call of Snap! that comes first shares its move's line
    if sum([event.kind == "reversed" for event in events]) % 2:
        direction = -direction
    for event in events:
        kind, (seat, code, colour, count) = event.kind, event.details
        if kind == "reversed":
            direction = -direction
        if kind not in _SENTENCES:
            continue
        card = BY_CODE[code].name if code else ""
        if code and colour and not BY_CODE[code].colour:
            card += " and chose " + colour
        cards = "a card" if count == 1 else f"{count} cards"
        after = names[(seat + direction) % len(names)]
        sentence = _SENTENCES[kind].format(name=names[seat], next=after, card=card, cards=cards)
        calls = kind == "snapped" and seat != mover
        if lines and (has_called or not (calls or kind in _STARTS_A_LINE)):
            lines[-1] += " " + sentence
        else:
            lines.append(sentence)
        mover, has_called = seat if kind in _MOVES else mover, calls
    return lines
