"""Dragging a piece to a zone, which means the same as tapping it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser.page import document, present, proxy, to_js
from pocketdeck.ui.scene import ASPECT

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketdeck.ui.scene import Box
    from pocketdeck.ui.stage import Place, Placed, Stage

_SLACK = 10  # pixels that a finger may slip in a tap
_SLIP, _HASTE = 24, 300  # a hasty tap may slip so many pixels, in so many milliseconds
_REACH = 0.75  # how far a piece's middle may miss its zone, as a share of its height
_LEAN = 0.2  # how much nearer it may be to a place that refuses it, as a share of its width
_MAY_CANCEL = to_js({"passive": False})


class Drag:
    """A control names the zones that take it in `data-drag`, or leaves that to `takers(control)`.

    In a column it carries the cards that lie on it. `drop(control, zone)` ends a drag: with "" if
    it was only a tap that slipped, and None if it reached no zone. It must draw the scene again.
    """

    def __init__(
        self,
        scope: Any,
        stage: Stage,
        drop: Callable[[Any, str | None], None],
        takers: Callable[[Any], list[str]],
    ) -> None:
        self._scope, self._stage, self._drop, self._takers = scope, stage, drop, takers
        self._control: Any = None
        self._held: list[Placed] = []  # once it is moving
        self._zones: dict[str, Any] = {}
        self._start = (0.0, 0.0)
        self._since = self._finger = 0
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
        self._stage.finish()  # while the finger is down, so that its move finds the page at rest
        control = present(event.target.closest("[data-drag]"))
        if control is None or self._control is not None or event.button:
            return
        if present(control.closest("[aria-disabled]")) is None:
            self._since, self._finger = event.timeStamp, event.pointerId
            self._control, self._start = control, (event.pageX, event.pageY)
            for kind, listener in self._listeners:
                document.addEventListener(kind, listener, _MAY_CANCEL)

    def _way(self, event: Any) -> tuple[float, float]:
        return event.pageX - self._start[0], event.pageY - self._start[1]

    def _move(self, event: Any) -> None:
        if event.pointerId != self._finger:
            return
        across, down = self._way(event)
        if not self._held and abs(across) + abs(down) >= _SLACK:
            self._lift()
        for one in self._held:
            one.style.translate = "%dpx %dpx" % (across, down)

    def _lift(self) -> None:
        control, home = self._control, present(self._control.parentNode)
        place = home and self._stage.places.get(home.getAttribute("data-place"))
        held = place.held if place else []
        for at, one in enumerate(held):
            if one.element.isSameNode(control):
                self._held = held[at:] if home.matches(".column-place") else [one]
                names = (present(control.getAttribute("data-drag")) or "").split()
                for name in names or self._takers(control):
                    if zone := present(self._scope.querySelector(f'[data-zone="{name}"]')):
                        self._zones[name] = zone
                self._mark(True)

    def _claim(self, event: Any) -> None:
        """Or Chromium takes a brisk drag for a fling, and spends the next tap on stopping it."""
        if self._held and event.cancelable:
            event.preventDefault()

    def _release(self, event: Any) -> None:
        if event.pointerId != self._finger:
            return
        for kind, listener in self._listeners:
            document.removeEventListener(kind, listener)
        control, self._control = self._control, None
        if self._held:
            self.has_dragged, self.release = True, event
            is_there = event.type == "pointerup" and self._held[0].place
            zone = self._zone_reached(event) if is_there else None
            self._mark(False)
            for one in self._held:
                self._stage.shift(one, *(self._way(event) if is_there else (0, 0)))
            self._held, self._zones = [], {}
            self._drop(control, zone)

    def _mark(self, on: bool) -> None:
        for one in self._held:
            one.element.toggleAttribute("data-dragged", on)
        for zone in self._zones.values():
            zone.toggleAttribute("data-takes", on)

    def _zone_reached(self, event: Any) -> str | None:
        """The nearest within reach, if the piece has come over half the way to it.

        A near miss is forgiven, but not a drop on another place, which has refused the piece.
        Between two places, the finger decides.
        """
        one, (across, down) = self._held[0], self._way(event)
        x, y, size = (
            one.box.x + one.piece.x + across,
            one.box.y + one.piece.y + down,
            one.piece.size,
        )
        others = [place for place in self._stage.places.values() if place is not one.place]
        finger, near = (event.pageX, event.pageY), []
        for name, zone in self._zones.items():
            within = [place for place in others if zone.contains(place.element)]
            gap = _gap(x, y, within)
            if within and gap <= min(_gap(x - across, y - down, within) / 2, size * _REACH):
                near.append((gap, name, _gap(finger[0], finger[1], within)))
        if near:
            gap, name, fingers_gap = min(near)
            is_pointed_at = fingers_gap <= _gap(finger[0], finger[1], others)
            if gap <= size * ASPECT * _LEAN * is_pointed_at + _gap(x, y, others):
                return name
        slipped = abs(across) + abs(down) < _SLIP and event.timeStamp - self._since < _HASTE
        return "" if slipped else None


def _gap(x: float, y: float, places: list[Place]) -> float:
    return min([_distance(x, y, place.box) for place in places] or [0])


def _distance(x: float, y: float, box: Box) -> float:
    across = max(box.x - x, x - box.x - box.width, 0)
    down = max(box.y - y, y - box.y - box.height, 0)
    return float((across * across + down * down) ** 0.5)
