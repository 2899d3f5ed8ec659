"""What a move did, as named records."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.play.shapes import Stored, check, list_of, require

if TYPE_CHECKING:
    from typing import Any


class Event:
    """It has a `kind`, and an attribute for each of that kind's fields."""

    def __init__(self, of: EventKind, details: tuple[Any, ...]) -> None:
        self.kind, self.details = of.name, details
        for field, detail in zip(of.fields, details):
            setattr(self, field, detail)

    if TYPE_CHECKING:

        def __getattr__(self, field: str) -> Any: ...

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and (self.kind, self.details) == (other.kind, other.details)

    def __repr__(self) -> str:
        return f"{self.kind}({', '.join([repr(detail) for detail in self.details])})"


class EventKind:
    """`Drew = EventKind("drew", "seat card")`, and then `Drew(0, card)` is an event.

    One that is saved, or sent to another device, gives each field's shape too.
    """

    def __init__(self, name: str, fields: str = "", *shapes: Any) -> None:
        self.name, self.fields, self.shapes = name, fields.split(), shapes

    def __call__(self, *details: Any) -> Event:
        return Event(self, details)


def events_of(*kinds: EventKind, longest: int = 400) -> Stored:
    """The shape of a list of events. Those of any other kind are left out of it."""
    named = {kind.name: kind for kind in kinds}

    def load(plain: Any) -> Event:
        require(isinstance(plain, list) and plain and str(plain[0]) in named, "an event is unknown")
        kind = named[plain[0]]
        return kind(*check(kind.shapes, plain[1:]))

    return Stored(
        list_of(load, longest),
        list,
        lambda events: [(one.kind,) + one.details for one in events if one.kind in named],
    )
