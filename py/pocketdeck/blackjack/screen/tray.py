"""The discard tray, for the table and for the drills that read it."""

from __future__ import annotations

from pocketdeck.ui.dom import Node, h

STYLES = ("blackjack/tray",)


def tray_box(discards: int, size: int, label: str, marks: object = None) -> Node:
    """It is as high as a shoe of `size` cards. Gathered cards go to its place, "tray"."""
    cards = h("i", style=f"--full:{discards / size:.3f}")
    return h("span.tray-box", cards, h("b", data_place="tray"), marks, role="img", aria_label=label)
