"""Dragging a piece to a zone, which means the same as tapping it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser.page import document, present, proxy, to_js

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_SLACK = 10  # pixels that a finger may slip in a tap
_SLIP, _HASTE = 24, 300  # a hasty tap may slip so many pixels, in so many milliseconds
_REACH = 0.75  # how far a piece's middle may miss its zone, as a share of its height
_LEAN = 0.2  # how much nearer it may be to a place that refuses it, as a share of its width
_PLACES = "[data-zone], .column, .pile-of, .hand, .fan, .grid"  # a kit's piles need no name
_MAY_CANCEL = to_js({"passive": False})


class Drag:
    """A control names the zones that take it in `data-drag`, or leaves that to `takers(control)`.

    In a column it carries the cards that lie on it. `drop(pieces, zone)` ends a drag, with the
    control first: with "" if it was only a tap that slipped, and None if it reached no zone.
    """

    def __init__(
        self,
        scope: Any,
        drop: Callable[[list[Any], str | None], None],
        takers: Callable[[Any], list[str]],
    ) -> None:
        self._scope, self._drop, self._takers = scope, drop, takers
        self._piece: Any = None
        self._held: list[Any] = []
        self._start = (0.0, 0.0)
        self._since = self._finger = 0
        self._zones: list[tuple[Any, Any]] | None = None  # with their boxes, once it is moving
        self.has_dragged = False  # so the click that follows is no tap
        self.release: Any = None  # the event that ended the latest drag
        self._listeners = [
            ("pointermove", proxy(self._move)),
            ("pointerup", proxy(self._release)),
            ("pointercancel", proxy(self._release)),
            ("touchmove", proxy(self._claim)),
        ]
        scope.addEventListener("pointerdown", proxy(self._grab))

    def _grab(self, event: Any) -> None:
        self.has_dragged = False
        piece = present(event.target.closest("[data-drag]"))
        if piece is None or self._piece is not None or event.button:
            return
        if present(piece.closest("[aria-disabled]")) is None:
            self._since, self._finger = event.timeStamp, event.pointerId
            self._piece, self._start, self._zones = piece, (event.clientX, event.clientY), None
            for kind, listener in self._listeners:
                document.addEventListener(kind, listener, _MAY_CANCEL)

    def _way(self, event: Any) -> tuple[float, float]:
        return event.clientX - self._start[0], event.clientY - self._start[1]

    def _move(self, event: Any) -> None:
        if event.pointerId != self._finger:
            return
        x, y = self._way(event)
        if self._zones is None:
            if abs(x) + abs(y) < _SLACK:
                return
            names = (present(self._piece.getAttribute("data-drag")) or "").split()
            names = names or self._takers(self._piece)
            self._held = _with_run(self._piece)
            zones = [present(self._scope.querySelector(f'[data-zone="{name}"]')) for name in names]
            self._zones = [(it, it.getBoundingClientRect()) for it in zones if it is not None]
            self._mark(True)
        for piece in self._held:
            piece.style.translate = f"{x}px {y}px"

    def _claim(self, event: Any) -> None:
        """Or Chromium takes a brisk drag for a fling, and spends the next tap on stopping it."""
        if self._zones is not None and event.cancelable:
            event.preventDefault()

    def _release(self, event: Any) -> None:
        if event.pointerId != self._finger:
            return
        for kind, listener in self._listeners:
            document.removeEventListener(kind, listener)
        if self._zones is not None:
            self.has_dragged, self.release = True, event
            self._mark(False)
            self._drop(self._held, self._zone_reached(event) if event.type == "pointerup" else None)
        self._piece = None

    def _mark(self, on: bool) -> None:
        for piece in self._held:
            piece.toggleAttribute("data-dragged", on)
        for zone, _ in self._zones or ():
            zone.toggleAttribute("data-takes", on)

    def _zone_reached(self, event: Any) -> str | None:
        """The nearest within reach, if the piece has come over half the way to it.

        A near miss is forgiven, but not a drop on another place, which has refused the piece.
        Between two places, the finger decides.
        """
        held, (across, down) = self._piece.getBoundingClientRect(), self._way(event)
        x, y = held.x + held.width / 2, held.y + held.height / 2
        finger, near = (event.clientX, event.clientY), []
        for zone, box in self._zones or ():
            gap, at_first = _gap(x, y, box), _gap(x - across, y - down, box)
            if gap <= min(at_first / 2, held.height * _REACH):
                near.append((gap, zone.getAttribute("data-zone"), _gap(*finger, box)))
        if near:
            gap, name, fingers_gap = min(near)
            is_pointed_at = fingers_gap <= self._gap_to_any_place(*finger)
            if gap <= held.width * _LEAN * is_pointed_at + self._gap_to_any_place(x, y):
                return str(name)
        slipped = abs(across) + abs(down) < _SLIP and event.timeStamp - self._since < _HASTE
        return "" if slipped else None

    def _gap_to_any_place(self, x: float, y: float) -> float:
        """Whether it takes the piece or not. The one that the piece has left does not count."""
        places = [
            it for it in self._scope.querySelectorAll(_PLACES) if not it.contains(self._piece)
        ]
        gaps = [_gap(x, y, place.getBoundingClientRect()) for place in places]
        return min(gaps) if gaps else 0


def _gap(x: float, y: float, box: Any) -> float:
    across, down = max(box.left - x, x - box.right, 0), max(box.top - y, y - box.bottom, 0)
    return float((across * across + down * down) ** 0.5)


def _with_run(piece: Any) -> list[Any]:
    run = [piece]
    if piece.matches(".column > *"):
        while (above := present(run[-1].nextElementSibling)) is not None:
            run.append(above)
    return run
