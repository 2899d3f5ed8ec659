"""Puts a scene on the page, and touches only the pieces that differ from the last one.

It knows where each piece was and where it goes, so it starts their slides without asking the
browser anything. Places are measured when one comes, goes or changes its size.

The stylesheets learn from `data-stage` whether cards are "dealing", have "landed", or were
"hurried" by the player. What is `.late` waits for them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser.clock import Alarm
from pocketdeck.browser.page import js, proxy, window
from pocketdeck.ui.dom import Node
from pocketdeck.ui.scene import Box, Piece
from pocketdeck.ui.slides import Slides

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketdeck.ui.mount import Drawn, Mount
    from pocketdeck.ui.scene import Layout

_POSE = "--card:%dpx;left:%dpx;top:%dpx;rotate:%.1fdeg;%s"
_RAISED = "z-index:70"  # the stylesheets put at 80 what must lie on top


class Place:
    layout: Layout | None = None

    def __init__(self, element: Any) -> None:
        self.element, self.box = element, Box(0, 0, 0, 0)
        self.held: list[Placed] = []


class Placed:
    """A piece on the page, or a spare element that will be one."""

    piece: Piece
    place: Place | None = None
    box: Box  # its place's, when it was put there
    order = 0  # in its place
    pose = ""

    def __init__(self, drawn: Drawn) -> None:
        self.drawn, self.element, self.style = drawn, drawn.element, drawn.element.style


class Flight:
    """What one move has set going."""

    def __init__(self, pace: float) -> None:
        self.slides = Slides(pace)
        self.raised: list[Placed] = []
        self.leaving: list[Placed] = []


class Stage:
    """The pieces in the places that `mount` has drawn. `pace()` multiplies every duration."""

    def __init__(self, mount: Mount, pace: Callable[[], float]) -> None:
        self._mount, self._pace = mount, pace
        self._observer = js.ResizeObserver.new(proxy(self._resized))
        self._landing = Alarm(self._land)
        self._shown_state, self._width = "", 0
        self._flights: list[Flight] = []  # only the last may still be wanted
        self.clear()

    def clear(self) -> None:
        self._observer.disconnect()
        self.places: dict[str, Place] = {}
        self._scene: dict[str, Layout] = {}
        self._homeless: list[Placed] = []  # their place has gone
        self._spare: list[Placed] = []  # another screen may have no use for them
        for flight in self._flights:
            flight.slides.stop()  # the browser would keep their cards
        self._flights, self._state = [], ""

    def fits(self, scene: dict[str, Layout]) -> bool:
        """Are its places those of the last one? If not, the markup must be drawn first."""
        last = self._scene
        return len(scene) == len(last) and not [name for name in scene if name not in last]

    def show(self, scene: dict[str, Layout]) -> bool:
        """Says whether any piece is on its way."""
        if self._mount.has_new_places or not self.fits(scene):
            self._find_places()
        self._scene = scene
        return self._arrange(self._pace())

    def finish(self) -> None:
        """Nobody waits for motion: any input ends it, the stylesheets' own included."""
        if self._state in ("dealing", "landed"):
            self._state = "hurried"
            self.tidy()

    def tidy(self, has_moved: bool = False) -> None:
        """What can wait until a move's frame has been painted."""
        flying = self._flights[-1:] if self._state == "dealing" else []
        for flight in self._flights[: len(self._flights) - len(flying)]:
            self._end(flight, flying[0].raised if flying else [])
        self._flights = flying
        for one in flying[0].leaving if flying else ():
            self._mount.update(one.drawn, _as_scenery(one.piece.face))
        if has_moved and not flying:
            self._state = "landed"
        if self._state != self._shown_state:
            self._shown_state = self._state
            self._mount.element.setAttribute("data-stage", self._state)

    def _land(self) -> None:
        if self._state == "dealing":
            self._state = "landed"
            self.tidy()

    def _end(self, flight: Flight, still_raised: list[Placed]) -> None:
        flight.slides.stop()
        for one in flight.leaving:
            one.element.remove()
        self._spare += flight.leaving
        for one in flight.raised:
            if one.place and one not in still_raised:
                self._pose(one, one.piece, "")

    def shift(self, one: Placed, across: float, down: float) -> None:
        """A finger has carried the piece so far. The next scene slides it on from there."""
        name, face, x, y, size, tilt, way = one.piece
        one.piece, one.pose = Piece(name, face, x + across, y + down, size, tilt, way), ""
        self._pose(one, one.piece, "")
        if one.place:
            one.place.layout = None

    # Places.

    def _find_places(self) -> None:
        self._mount.has_new_places = False
        old, self.places = self.places, {}
        self._observer.disconnect()
        for element in self._mount.element.querySelectorAll("[data-place]"):
            name = element.getAttribute("data-place")
            is_kept = name in old and element.isSameNode(old[name].element)
            self.places[name] = old.pop(name) if is_kept else Place(element)
            self._observer.observe(element)
        for place in old.values():
            self._homeless += place.held
        if self.places:
            self._observer.observe(self._mount.element)  # which may move them all
            self.measure()

    def measure(self) -> None:
        left, top = window.scrollX, window.scrollY
        for place in self.places.values():
            found = place.element.getBoundingClientRect()
            box = Box(found.x + left, found.y + top, found.width or 1, found.height or 1)
            if box != place.box:
                place.box, place.layout = box, None

    def _resized(self, entries: Any, observer: Any) -> None:
        """The layout is fresh by now, so reading it costs little."""
        width, self._width = self._width, self._mount.element.clientWidth
        if width and width != self._width:  # the phone was turned, and the slides lead astray
            self.finish()
        self.measure()
        self._arrange(0)

    # Pieces.

    def _arrange(self, pace: float) -> bool:
        scene, changed = self._scene, []
        loose = {one.piece.name: one for one in self._homeless}
        self._homeless = []
        for name, place in self.places.items():
            wanted = scene.get(name)
            if wanted != place.layout or (wanted is None and place.held):
                place.layout = wanted
                changed.append((place, wanted.arrange(place.box, *wanted.args) if wanted else []))
                for one in place.held:
                    loose[one.piece.name] = one
        if not (changed or loose):
            return False
        flight = Flight(pace)
        for place, pieces in changed:
            self._fill(place, pieces, loose, flight)
        for one in loose.values():
            self._remove(one, flight)
        if flight.slides.are_due and self._flights:
            self._flights[-1].slides.stop()  # the compositor plays one for each piece
        length = flight.slides.start()
        if length:
            self._state = "dealing"
            self._landing.set(length)
            self._flights.append(flight)
        else:
            self._end(flight, [])
        return length > 0

    def _fill(self, place: Place, pieces: list[Piece], loose: Any, flight: Flight) -> None:
        box, slides, held, is_raised = place.box, flight.slides, [], False
        for piece in pieces:
            one = loose.pop(piece.name, None)
            if one is None:
                one = self._new(piece.face)
                origin = self.places.get(piece.way.comes_from) if piece.way else None
                slides.deal(one.element, piece, box, origin.box if origin else None)
            elif one.piece == piece and one.place is place and not is_raised:
                one.box = box
                held.append(one)
                continue
            else:
                slides.move(one.element, one.piece, one.box, piece, box)
                if piece.face != one.piece.face:
                    self._mount.update(one.drawn, piece.face)
            # What comes from elsewhere flies over the other places, with all that lies on it.
            is_raised = is_raised or (one.place is not place and slides.is_on)
            if is_raised:
                flight.raised.append(one)
            is_up = is_raised or (not slides.is_on and one.pose.endswith(_RAISED))
            beat = "--beat:%.1f;" % piece.way.beat if is_raised and piece.way else ""
            self._pose(one, piece, beat + _RAISED if is_up else "")
            one.piece, one.box = piece, box
            held.append(one)
        self._put_in_order(place, held)

    def _put_in_order(self, place: Place, held: list[Placed]) -> None:
        """The page lists them from the bottom up, as the hooks promise."""
        following, kept = None, len(place.held)
        for order in range(len(held) - 1, -1, -1):
            one = held[order]
            if one.place is place and one.order < kept:
                kept = one.order
            else:
                place.element.insertBefore(one.element, following)
            one.place, one.order, following = place, order, one.element
        place.held = held

    def _pose(self, one: Placed, piece: Piece, more: str) -> None:
        pose = _POSE % (piece.size, piece.x, piece.y, piece.tilt, more)
        if pose != one.pose:
            one.style.cssText = one.pose = pose

    def _new(self, face: Node) -> Placed:
        for one in self._spare:
            if one.piece.face.selector == face.selector:
                self._spare.remove(one)
                self._mount.update(one.drawn, face)
                return one
        return Placed(self._mount.create(face))

    def _remove(self, one: Placed, flight: Flight) -> None:
        name, face, x, y, size, tilt, way = one.piece
        goal = way and flight.slides.is_on and self.places.get(way.leaves_for)
        one.place = None
        if not goal:
            one.element.remove()
            self._spare.append(one)
            return
        x, y = x + one.box.x - goal.box.x, y + one.box.y - goal.box.y
        one.piece = Piece(name, face, x, y, size, tilt, way)
        self._pose(one, one.piece, "opacity:0;pointer-events:none")
        goal.element.append(one.element)
        flight.slides.gather(one.element, one.piece, goal.box)
        flight.leaving.append(one)


def _as_scenery(face: Node) -> Node:
    """A piece that is leaving the table has no hooks, though its colour hangs on one."""
    looks = {name: face.attrs.get(name) for name in ("classes", "data_index")}
    looks.update(data_was=face.attrs.get("data_card"), inert=True)
    return Node(face.selector, looks, face.content)
