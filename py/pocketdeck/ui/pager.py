"""A heading with arrows that turn the pages of a list."""

from __future__ import annotations

from pocketdeck.ui.dom import Node, h
from pocketdeck.ui.widgets import button

STYLES = ("pager",)


def pager(title: Node, command: str, place: int, last: int, names: tuple[str, str]) -> Node:
    """Sends "COMMAND place". `names` are the arrows', back and then forward."""
    arrows = [
        button(
            sign, f"{command} {to}", "quiet small", disabled=not 0 <= to <= last, aria_label=name
        )
        for sign, to, name in (("‹", place - 1, names[0]), ("›", place + 1, names[1]))
    ]
    return h("div.pager", title, last > 0 and arrows)
