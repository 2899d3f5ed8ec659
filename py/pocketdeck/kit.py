"""Card games in any PyScript page, from the pieces of our own. docs/kit.md is the manual.

A game is a function that describes the table. `Table` draws it again after every tap.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser.clock import Clock
from pocketdeck.browser.page import document, present, proxy, window
from pocketdeck.cards.card import BACK, Card
from pocketdeck.ui import cards as faces
from pocketdeck.ui import pieces, poses
from pocketdeck.ui.dom import Node, h
from pocketdeck.ui.drag import Drag
from pocketdeck.ui.mount import Mount
from pocketdeck.ui.scene import Layout, Piece, rows_for, way
from pocketdeck.ui.stage import Stage

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sized
    from typing import Any

    from pocketdeck.ui.scene import Box

    Cards = Iterable[Card | Node | None]

__all__ = [
    "Table", "button", "card", "column", "confetti", "fan", "grid", "hand", "pile", "row",
    "stock", "text",
]  # fmt: skip

_LONGEST_DEAL = 8  # beats


def card(
    which: Card,
    face_up: bool = True,
    on_tap: Callable[[Card], object] | None = None,
    drops: dict[str, Callable[[Card], object]] | None = None,
) -> Node:
    """`drops` says what happens when it is dragged to the pile of each name."""
    if not isinstance(which, Card):
        raise ValueError(f"{repr(which)[:20]} is not a Card.")
    for name in drops or ():
        _word(name)
    if drops and not on_tap:
        if len(drops) > 1:
            raise ValueError(
                "A card with several drops needs an on_tap, for those who cannot drag."
            )
        (on_tap,) = drops.values()
    node = faces.face(which if face_up else None, piece=which.code, tabindex=0 if on_tap else -1)
    if on_tap:
        node.attrs.update(role="button", data_drag=" ".join(drops) if drops else None)
        node.attrs["does"] = dict(drops or {}, **{"": on_tap}), (which,)
    return node


def hand(cards: Cards, name: str | None = None) -> Node:
    """Side by side, overlapping as much as they must."""
    nodes = _nodes(cards)
    return _place("div.hand-place", nodes, name, poses.in_a_row, f"--count:{len(nodes)}")


def fan(cards: Cards, name: str | None = None) -> Node:
    """Held in an arc, in more rows if there are many."""
    nodes = _nodes(cards)
    rows = f"--narrow:{rows_for(len(nodes), False)};--wide:{rows_for(len(nodes), True)}"
    return _place("div.fan", nodes, name, poses.in_an_arc, rows, role="group")


def pile(cards: Cards, name: str | None = None) -> Node:
    """On each other, with the last on top."""
    nodes = _nodes(cards)
    for covered in nodes[-2:-1]:
        covered.attrs.update(inert=True)
    edge = faces.pile_of(len(nodes) - 2).attrs["style"]
    return _place("span.pile-of", nodes[-2:], name, poses.on_each_other, edge)


def column(cards: Cards, name: str | None = None) -> Node:
    """Overlapping downwards. A dragged card takes those on it along."""
    nodes = _nodes(cards)
    backs = ([node.attrs.get("data_card") == "back" for node in nodes] + [False]).index(False)
    last = max(0, len(nodes) - 1)
    length = f"--length:{1 + poses.drop(last, backs):.2f}"
    return _place("div.column-place", nodes, name, poses.downwards, length, more=(backs,))


def grid(cards: Cards, across: int, name: str | None = None) -> Node:
    """In rows of so many. None leaves a gap."""
    nodes, across = _nodes(cards), max(1, int(across))
    shape = f"--across:{across};--down:{-(-len(nodes) // across)}"
    return _place("div.grid", nodes, name, poses.in_rows, shape, more=(across,))


def stock(deck: Sized, on_tap: Callable[[], object] | None = None) -> Node:
    """The cards that are still to come, face down. New cards slide from here."""
    label = f"Stock, {len(deck)} left"
    return _control("button.stock", faces.stock(len(deck), "stock"), on_tap, aria_label=label)


def button(label: str, on_tap: Callable[[], object] | None, name: str | None = None) -> Node:
    """Without `on_tap` it is disabled. Scripts find it by its `name`, in data-action."""
    return _control("button.press", str(label), on_tap, data_action=name)


def text(words: object) -> Node:
    """A line that screen readers speak whenever it changes."""
    return h("p.words", str(words), role="status")


def row(*parts: Any) -> Node:
    return h("div.side-by-side", _parts(parts))


def confetti() -> Node:
    """Bursts once, when it first appears."""
    return pieces.confetti(1)


class _Held:
    """A card, or a gap with no `code`. Its `copy` tells it from equal ones."""

    def __init__(self, code: str, copy: int, face: Node) -> None:
        self.code, self.copy, self.face, self.way = code, copy, face, way() if code else None


class Table:
    """Fills the element that `selector` finds with what `view()` describes."""

    def __init__(self, selector: str, view: Callable[[], Any]) -> None:
        place = present(document.querySelector(selector))
        if place is None:
            raise ValueError(f"The page has no element that matches {selector!r}.")
        felt = self._felt = document.createElement("div")
        felt.className, felt.tabIndex = "pocketdeck felt", -1
        place.replaceChildren(felt)
        self._view = view
        self._handlers: list[Any] = []  # by the number in an element's data-do
        self._on_table: dict[Any, int] = {}  # how many of each card
        self._places: list[tuple[Any, list[_Held]]] = []
        still = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._mount = Mount(felt)
        self._stage = Stage(self._mount, lambda: 0 if still.matches else 1)
        self._drag = Drag(felt, self._stage, self._dropped, lambda control: [])
        self._clock = Clock(self._run, print)
        felt.addEventListener("pointerdown", proxy(self._touched))
        felt.addEventListener("click", proxy(self._click))
        felt.addEventListener("keydown", proxy(self._key))
        self.draw()

    def draw(self) -> None:
        """Call it if the game has changed by other means than a tap or `after`."""
        focused = document.activeElement
        had_focus = self._felt.contains(focused)
        parts = _parts([self._view()])
        before, self._on_table, self._handlers = self._on_table, {}, []
        self._places = []
        self._mount.patch([self._wire(part) for part in parts])
        cards = [one for _, held in self._places for one in held if one.code]
        new = [one for one in cards if one.copy > before.get(one.code, 0)]
        for at, one in enumerate(new):
            if "inert" not in one.face.attrs:  # which lay deep in a pile, and is not being dealt
                beat = at * min(1, _LONGEST_DEAL / len(new))
                one.way = way("stock", beat, one.face.content != BACK)
        scene = {
            f"place-{at}": Layout(_arranged, (arranging, held))
            for at, (arranging, held) in enumerate(self._places)
        }
        self._stage.show(scene)
        self._stage.tidy(True)
        if had_focus:
            is_there = focused.isConnected and not focused.matches(":disabled, [inert]")
            (focused if is_there else self._felt).focus()

    def after(self, milliseconds: float, action: Callable[[], object]) -> None:
        """Do something later, such as an opponent's move, and then draw."""
        self._clock.after(milliseconds, action)

    def _run(self, action: Callable[[], object]) -> None:
        action()
        self.draw()

    def _wire(self, node: Node) -> Node:
        """A copy, with numbers for its handlers. A place's cards are set aside for the scene."""
        attrs, content = dict(node.attrs), node.content
        if "does" in attrs:
            attrs["data_do"] = len(self._handlers)
            self._handlers.append(attrs.pop("does"))
        if "poses" in attrs:
            attrs["data_place"] = f"place-{len(self._places)}"
            self._places.append((attrs.pop("poses"), [self._held(child) for child in content]))
            content = []
        elif type(content) is list:
            content = [self._wire(child) for child in content]
        return Node(node.selector, attrs, content)

    def _held(self, node: Node) -> _Held:
        face = self._wire(node)
        code = face.attrs.pop("piece", "")
        self._on_table[code] = self._on_table.get(code, 0) + 1
        return _Held(code, self._on_table[code], face)

    def _obey(self, control: Any, zone: str) -> None:
        actions, arguments = self._handlers[int(control.getAttribute("data-do"))]
        actions[zone](*arguments)

    def _touched(self, event: Any) -> None:
        """The host page may have moved the table, and tells nobody."""
        if present(event.target.closest("[data-drag]")) is not None:
            self._stage.measure()

    def _click(self, event: Any) -> None:
        control = present(event.target.closest("[data-do]"))
        if control is not None and not (self._drag.has_dragged and event.detail):
            self._run(lambda: self._obey(control, ""))

    def _key(self, event: Any) -> None:
        if event.key in ("Enter", " ") and event.target.matches(".card[data-do]"):
            event.preventDefault()
            control = event.target
            if not event.repeat:
                self._run(lambda: self._obey(control, ""))

    def _dropped(self, control: Any, zone: str | None) -> None:
        if zone is not None and control.hasAttribute("data-do"):
            self._obey(control, zone)
        self.draw()


def _place(
    selector: str, nodes: list[Node], name: str | None, posing: Any, style: str, **attrs: Any
) -> Node:
    """`posing(box, count, *more)` says where its cards lie."""
    arranging = posing, attrs.pop("more", ())
    return h(selector, nodes, poses=arranging, style=style, data_zone=_word(name), **attrs)


def _arranged(box: Box, arranging: Any, held: list[_Held]) -> list[Piece]:
    posing, more = arranging
    size, spots = posing(box, len(held), *more)
    return [
        Piece((one.code, one.copy), one.face, x, y, size, tilt, one.way)
        for one, (x, y, tilt) in zip(held, spots)
    ]


def _nodes(cards: Cards) -> list[Node]:
    return [
        h("span.spot") if it is None else it if isinstance(it, Node) else card(it) for it in cards
    ]


def _parts(parts: Any) -> list[Node]:
    """Pieces, cards and texts, or lists of them. None and False are left out."""
    nodes = []
    for part in parts:
        part = card(part) if isinstance(part, Card) else part
        if isinstance(part, Node):
            nodes.append(pile([part]) if "piece" in part.attrs else part)
        elif isinstance(part, (list, tuple)) or type(part).__name__ == "generator":
            nodes += _parts(part)
        elif part is not None and part is not False and part != "":
            nodes.append(text(part))
    return nodes


def _control(selector: str, content: Any, on_tap: Any, **attrs: Any) -> Node:
    if on_tap:
        attrs["does"] = {"": on_tap}, ()
    return h(selector, content, type="button", disabled=not on_tap, **attrs)


def _word(name: str | None) -> str | None:
    if name is not None and not (name and all(it.isalpha() or it in "0123456789-_" for it in name)):
        raise ValueError(f"A name is one word of letters, digits and dashes, not {name!r}.")
    return name
