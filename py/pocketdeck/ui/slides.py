"""The slides of one move, which the compositor plays.

A piece is in its final pose at once. A slide is a `transform` on top of that pose, so a piece whose
place changes size in mid-air still lands where it should.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser.page import js
from pocketdeck.ui.scene import BEAT, SLIDE

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.ui.scene import Box, Piece

_AWAY = '"rotate(%ddeg)translate(%dpx,%dpx)rotate(%ddeg)scale(%.2f,%.2f)"'
_HOME = '"none"'
_FRAMES = (
    '{"transform":[%s,%s,%s,%s],"offset":[0,%.3f,%.3f,1],'
    '"easing":["linear","cubic-bezier(.2,.7,.3,1)","linear"]%s}'
)
_FADING = ',"opacity":[1,1,0,0]'
_SETTLING = 70  # milliseconds from the last card's landing until the result
_SPARE = 150  # the stage ends the slides so much before the browser would


class Slides:
    """At a `pace` of 0 there are none."""

    def __init__(self, pace: float) -> None:
        self._pace, self.is_on = pace, pace > 0
        self._trips: list[tuple[Any, float, str, str]] = []  # an element, a beat, from and to
        self._running: list[Any] = []

    def deal(self, element: Any, piece: Piece, box: Box, origin: Box | None) -> None:
        """A piece that waits for its beat is edge on, and so cannot be seen."""
        way, tilt = piece.way, piece.tilt
        if not (self.is_on and way):
            return
        across, down, scale = _towards(origin, piece, box) if origin else (0, 0, 1)
        if origin or way.flips:
            start = _AWAY % (-tilt, across, down, tilt, 0 if way.flips else scale, scale)
            self._trips.append((element, way.beat, start, _HOME))

    def move(self, element: Any, was: Piece, was_in: Box, piece: Piece, box: Box) -> None:
        if not (self.is_on and piece.way):
            return
        across, down = was_in.x + was.x - box.x - piece.x, was_in.y + was.y - box.y - piece.y
        flips = was.face.attrs.get("data_card") != piece.face.attrs.get("data_card")
        if flips or abs(across) + abs(down) + abs(was.size - piece.size) > 2:
            beat = piece.way.beat if piece.way != was.way and box != was_in else 0
            scale = was.size / piece.size if piece.size else 1
            start = _AWAY % (-piece.tilt, across, down, was.tilt, 0 if flips else scale, scale)
            self._trips.append((element, beat, start, _HOME))

    def gather(self, element: Any, piece: Piece, box: Box) -> None:
        across, down, scale = _towards(box, piece, box)
        self._trips.append(
            (element, 0, _HOME, _AWAY % (-piece.tilt, across, down, 0, scale, scale))
        )

    @property
    def are_due(self) -> bool:
        return bool(self._trips)

    def start(self) -> float:
        """Returns the milliseconds until all has landed, or 0 if nothing slides.

        An animation that starts or ends by itself keeps the main thread busy for several frames.
        So all start at once, each waits for its beat within its keyframes, and `stop` ends them.
        """
        if not self._trips:
            return 0
        length = (BEAT * max([trip[1] for trip in self._trips]) + SLIDE + _SETTLING) * self._pace
        duration, parse = length + _SPARE, js.JSON.parse
        share = self._pace / duration
        for element, beat, start, end in self._trips:
            leaves, lands = BEAT * beat * share, (BEAT * beat + SLIDE) * share
            frames = _FRAMES % (start, start, end, end, leaves, lands, _FADING * (end is not _HOME))
            self._running.append(element.animate(parse(frames), duration))
        return length

    def stop(self) -> None:
        while self._running:
            self._running.pop().cancel()


def _towards(goal: Box, piece: Piece, box: Box) -> tuple[float, float, float]:
    """How far the middle of a place is from the piece, and its height as a share of the piece's."""
    return (
        goal.x + goal.width / 2 - box.x - piece.x,
        goal.y + goal.height / 2 - box.y - piece.y,
        min(goal.height / (piece.size or 1), 2),
    )
