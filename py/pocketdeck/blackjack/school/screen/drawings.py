"""Hands, chips and cards on a patch of cloth, seen from the player's seat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.ui.dom import Node, h, region

if TYPE_CHECKING:
    from typing import Any

# Each finger's stroke from its knuckle, index first, with the wrist at 0 0.
_FOLDED = ("M-10-26v-7", "M-3-27v-8", "M4-26v-7", "M10.5-24v-5")
_POSES = {
    "flat": ("M-10-26l-2-24", "M-3-27v-27", "M4-26l2-24", "M10.5-24l4-18", "M-10-8l-11-11-3-8"),
    "one": ("M-10-26v-26",) + _FOLDED[1:] + ("M-10-8l-7-9v-6",),
    "two": ("M-10-26l-8-24", "M-3-27l7-26") + _FOLDED[2:] + ("M-10-8l-7-9v-6",),
}
_PALM = "M-13.5-27h27.5v12q0 10-5 16v8h-18v-8q-4.5-6-4.5-16z"


def _hand(pose: str, x: int, y: int, turn: int) -> Node:
    fingers = [[h("path.rim", d=d), h("path.finger", d=d)] for d in _POSES[pose]]
    return h(
        "g",
        h("path.palm-rim", d=_PALM),
        fingers,
        h("path.palm", d=_PALM),
        h("path.cuff", d="M-12 4h24l3 50h-30z"),
        transform=f"translate({x} {y}) rotate({turn})",
    )


def _chip(x: int, y: int, colour: str = "red") -> Any:
    return [h("circle", cx=x, cy=y, r=9, classes=colour), h("circle.edge", cx=x, cy=y, r=7)]


def _cards(ranks: str) -> Any:
    return [
        [
            h("rect.face", x=48 + 17 * at, y=12 - 5 * at, width=24, height=33, rx=2),
            h("text", rank, x=50 + 17 * at, y=25 - 5 * at),
        ]
        for at, rank in enumerate(ranks.split())
    ]


def _rack() -> Any:
    """The dealer's chips."""
    colours = ("#c8202c", "#c8202c", "#2fb956", "#fff", "#1e56c8", "#c8202c")
    rolls = [h("path.rolls", d=f"M{50 + 12 * at} 0v15", stroke=it) for at, it in enumerate(colours)]
    return [h("rect.rack", x=41, y=-4, width=78, height=23, rx=3), rolls]


def _motion(path: str) -> Node:
    return h("path.motion", d=path)


@region
def drawing(name: str) -> Node:
    """The words beside it say what it shows."""
    bet, second = _chip(68, 70), _chip(45, 70)
    note = [h("rect.note", x=96, y=44, width=52, height=26, rx=2), h("text", "100", x=110, y=62)]
    parts = {
        "hit": [
            _cards("9 4"),
            bet,
            _motion("M96 51l-7-4M102 44l-2-8M111 45l5-7"),
            _hand("one", 123, 106, -10),
        ],
        "stand": [
            _cards("10 9"),
            bet,
            _motion("M92 30q26-16 52 0m-3-8 3 8-8 2M95 22l-3 8 8 2"),
            _hand("flat", 120, 96, 0),
        ],
        "double": [_cards("6 5"), bet, second, _hand("one", 126, 98, -12)],
        "split": [_cards("8 8"), bet, second, _hand("two", 126, 98, -8)],
        "surrender": [
            _cards("10 6"),
            bet,
            _motion("M24 98h66m-6-5 6 5-6 5"),
            _hand("one", 147, 100, -80),
        ],
        "cash": [_rack(), note],
        "bet": [_rack(), _chip(68, 72, "green"), _chip(68, 69), _chip(68, 66)],
        "cards": [
            _cards("8 8"),
            bet,
            _hand("flat", 124, 92, -35),
            h("path.no", d="M98 44l40 40m0-40-40 40"),
        ],
        "tip": [_rack(), bet, _chip(82, 49, "blue"), _motion("M96 40l14-16m-8 1 8-1v8")],
    }
    circle = h("circle.ring", cx=68, cy=70, r=14)
    return h("svg.drawing", circle, parts[name], viewBox="0 0 160 112", aria_hidden="true")
