"""Changes only what differs between one description and the next.

Elements survive a move, so focus and animations do too. Text is only ever set as text.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser.page import document, js
from pocketdeck.ui.dom import flat, unfolded

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pocketdeck.ui.dom import Node

_SVG = "http://www.w3.org/2000/svg"
# Making a string is slow in MicroPython, and the source has only so many of these.
_selectors: dict[str, tuple[str, str]] = {}  # the tag and the classes
_names: dict[str, str] = {}  # of plain attributes, as HTML spells them


class Drawn:
    """What a node has become on the page."""

    node: Node
    shown: Node  # the same, unless it is a region
    element: Any
    children: Sequence[Drawn] = ()
    text: Any = None  # the node of its content, once that has changed


class Mount:
    """An element of the page whose children Python draws. What lies in a place is the stage's."""

    def __init__(self, element: Any) -> None:
        self.element = element
        self.has_new_places = False
        self._root = Drawn()
        self._root.element = element

    def patch(self, *children: Any) -> None:
        self._patch_children(self._root, flat(children, []), False)

    def clear(self) -> None:
        for drawn in self._root.children:
            _discard(drawn)
        self.element.textContent = ""
        self._root.children = ()

    def create(self, node: Node, svg: bool = False, shown: Node | None = None) -> Drawn:
        drawn = Drawn()
        drawn.node = node
        drawn.shown = shown = shown or unfolded(node)
        selector, attrs, content = shown
        if not selector:
            drawn.element = document.createTextNode(content)
            return drawn
        tag, classes = _selectors.get(selector) or _parse(selector)
        svg = svg or tag == "svg"
        element = document.createElementNS(_SVG, tag) if svg else document.createElement(tag)
        drawn.element = element
        if type(content) is str:
            element.textContent = content
        elif content:
            drawn.children = [self.create(child, svg) for child in content]
            element.append(*[child.element for child in drawn.children])
        if classes and not attrs.get("classes"):
            element.setAttribute("class", classes)
        for name in attrs:
            value = attrs[name]
            if value is not None and value is not False and (value or name != "classes"):
                _set(element, selector, name, value)
        if "data_place" in attrs:
            self.has_new_places = True
        return drawn

    def update(self, drawn: Drawn, shown: Node, svg: bool = False) -> None:
        """To a node of the same selector."""
        old, drawn.shown = drawn.shown, shown
        (selector, attrs, content), was, element = shown, old.attrs, drawn.element
        if content != old.content:
            if type(content) is type(old.content) is str and content and old.content and selector:
                drawn.text = drawn.text or element.firstChild
                drawn.text.data = content  # a new text node would cost the browser more
            elif type(content) is str:
                element.textContent, drawn.children, drawn.text = content, (), None
            else:
                if type(old.content) is str:
                    element.textContent, drawn.text = "", None
                self._patch_children(drawn, content, svg or selector.startswith("svg"))
        if attrs != was:
            for name in was:
                if name not in attrs and was[name] is not None:
                    _set(element, selector, name, None)
            for name in attrs:
                if attrs[name] != was.get(name):
                    _set(element, selector, name, attrs[name])
                    if name == "disabled":  # the screen's word outlasts a rest
                        element.removeAttribute("data-resting")

    def _patch_children(self, parent: Drawn, nodes: list[Node], svg: bool) -> None:
        """Most lists are in step with the page, or differ only at the end."""
        old, done = parent.children, 0
        for drawn in old[: len(nodes)]:
            node = nodes[done]
            if node != drawn.node:
                if node.selector != drawn.node.selector:
                    break
                shown = unfolded(node)
                if not _is_alike(drawn.shown, shown):
                    break
                drawn.node = node
                self.update(drawn, shown, svg)
            done += 1
        if done < len(old) or done < len(nodes):
            rest = self._rearrange(parent.element, old[done:], nodes[done:], svg)
            parent.children = list(old[:done]) + rest

    def _rearrange(
        self, parent: Any, old: Sequence[Drawn], nodes: list[Node], svg: bool
    ) -> list[Drawn]:
        pairs = _paired(old, nodes)
        staying = {pair[0] for pair in pairs}
        unplaced = []
        for drawn in old:
            if drawn in staying:
                unplaced.append(drawn)
            else:
                _discard(drawn)
        children = []
        for match, node, shown in pairs:
            children.append(match or self.create(node, svg, shown))
            if match:
                match.node = node
                if shown:
                    self.update(match, shown, svg)
                in_place = unplaced[0] is match
                unplaced.remove(match)
                if in_place:
                    continue
            if unplaced:
                unplaced[0].element.before(children[-1].element)
            else:
                parent.append(children[-1].element)
        return children


def _discard(drawn: Drawn) -> None:
    """MicroPython's collector keeps whatever a number seems to point at. Taken apart, a chart
    that has left the page cannot be held by one of its cells. Pieces stay whole, for their stage.
    """
    drawn.element.remove()
    if drawn.children:
        remove = js.Reflect.get(document.body, "remove")  # a select has another of its own
        parts = drawn.element.querySelectorAll(":not([data-place] * *)")
        parts.forEach(js.Reflect.get(remove, "call"), remove)  # one call, however many they are


def _paired(
    old: Sequence[Drawn], nodes: list[Node]
) -> list[tuple[Drawn | None, Node, Node | None]]:
    """Each node with what it was, if anything, and what it now shows, if that had to be asked.

    Siblings match by selector, key and place, and then in order.
    """
    spare: dict[tuple[Any, ...], list[Drawn]] = {}
    for drawn in old if nodes else ():
        spare.setdefault(_identity(drawn.node), []).append(drawn)
    pairs: list[tuple[Drawn | None, Node, Node | None]] = []
    for node in nodes:
        alike = spare and spare.get(_identity(node))
        match = alike.pop(0) if alike else None
        if match and match.node != node:
            shown = unfolded(node)
            pairs.append((match if _is_alike(match.shown, shown) else None, node, shown))
        else:
            pairs.append((match, node, None))
    return pairs


def _identity(node: Node) -> tuple[Any, ...]:
    return node.selector, node.attrs.get("key"), node.attrs.get("data_place")


def _is_alike(old: Node, new: Node) -> bool:
    return (old.attrs == new.attrs and old.selector == new.selector) or (
        _identity(old) == _identity(new)
    )


def _parse(selector: str) -> tuple[str, str]:
    tag, _, classes = selector.partition(".")
    parts = _selectors[selector] = tag, classes.replace(".", " ")
    return parts


def _set(element: Any, selector: str, name: str, value: Any) -> None:
    if name in _names:
        if value is None or value is False:
            element.removeAttribute(_names[name])
        else:
            element.setAttribute(_names[name], "" if value is True else str(value))
    elif name == "key":
        pass
    elif name == "classes":
        fixed = _selectors[selector][1]
        element.setAttribute("class", f"{fixed} {value}" if fixed and value else value or fixed)
    elif name == "style":
        element.style.cssText = value or ""  # the Content-Security-Policy forbids the attribute
    elif name == "checked":
        element.checked = bool(value)
    elif name != "value":
        _names[name] = name.rstrip("_").replace("_", "-")
        _set(element, selector, name, value)
    elif _selectors[selector][0] not in ("input", "select", "textarea"):
        _set(element, selector, "value_", value)
    elif element.value != str(value):  # or the caret would jump while typing
        element.value = "" if value is None else str(value)
