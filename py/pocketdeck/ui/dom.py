"""Describe a screen with `h`. Nothing here needs a browser: ui/mount.py draws the description."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_NO_ATTRS: dict[str, Any] = {}

# An element; a text, whose selector is ""; or a region, whose selector is its function.
# The content is a text, a list of nodes, or a region's arguments.
# As tuples, whole descriptions are compared in C, which is many times faster than in MicroPython.
Node = namedtuple("Node", "selector attrs content")


def h(selector: str, *children: Any, **attrs: Any) -> Node:
    """An element such as h("p.note", "Hello", data_zone="player").

    Children are nodes, texts, numbers or lists of them; None, False and empty ones are left out.
    In an attribute's name "_" stands for "-"; None or False leaves it out. Two are special:

    - `key` tells siblings apart.
    - `classes` adds classes that may change.
    """
    if len(children) == 1 and type(children[0]) in (str, int):
        return Node(selector, attrs, str(children[0]))
    return Node(selector, attrs, flat(children, []))


def region(draw: Callable[..., Node]) -> Callable[..., Node]:
    """For a function that describes one element, which is called only when its arguments change.

    They are compared with ==, so pass values: a tuple of cards, not the game's own list.
    """
    return lambda *args: Node(draw, _NO_ATTRS, args)


def unfolded(node: Node) -> Node:
    """What a region describes, or the node itself."""
    while type(node.content) is tuple:
        node = node.selector(*node.content)
    return node


def flat(children: Any, nodes: list[Node]) -> list[Node]:
    for child in children:
        kind = type(child)
        if kind is Node:
            nodes.append(child)
        elif kind is list or kind is tuple:
            flat(child, nodes)
        elif child or kind is int or kind is float:
            nodes.append(Node("", _NO_ATTRS, str(child)))
    return nodes
