"""The pieces that a game's view is made of.

Each is a Node. What only a Table needs travels among its attributes, and is taken out there:
`piece` is a card's code, `does` has its functions, `poses` lays out a place, `named` is the number
of a place that has a name, and `span` is how many cards wide it is in a row.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.card import Card
from pocketdeck.kit.slips import check_function, described, maker, word
from pocketdeck.ui import cards as faces
from pocketdeck.ui import pieces, poses
from pocketdeck.ui.dom import Node, h
from pocketdeck.ui.scene import rows_for

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sized
    from typing import Any

    Cards = Iterable[Card | Node | None]

_GAP = 1 / 12  # between the pieces of a row, by a card's width, as in kit.css


def card(
    which: Card,
    face_up: bool = True,
    on_tap: Callable[[Card], object] | None = None,
    drops: dict[str, Callable[[Card], object]] | None = None,
) -> Node:
    """`drops` says what happens when it is dragged to the pile of each name."""
    number = maker.number()
    if not isinstance(which, Card):
        raise ValueError(f"A Card is needed here, not {described(which)}.")
    if callable(face_up):
        raise TypeError("face_up is True or False. A function goes after on_tap=.")
    if on_tap:
        check_function(on_tap, "on_tap")
    if drops:
        if not isinstance(drops, dict):
            raise TypeError('drops has a function for each name, as in drops={"pile": play}.')
        drops = {name: action for name, action in drops.items() if action}  # type: ignore[truthy-function]
        for name, action in drops.items():
            check_function(action, f"The drop on {word(name)!r}")
    if drops and not on_tap:
        if len(drops) > 1:
            raise ValueError(
                "A card with several drops needs an on_tap, for those who cannot drag."
            )
        (on_tap,) = drops.values()
    node = faces.face(which if face_up else None, piece=which.code, tabindex=0 if on_tap else -1)
    if on_tap:
        node.attrs.update(role="button", data_drag=" ".join(drops) if drops else None)
        node.attrs["does"] = dict(drops or {}, **{"": on_tap}), (which,), number
    return node


def hand(cards: Cards, name: str | None = None) -> Node:
    """Side by side, overlapping as much as they must."""
    nodes = _nodes(cards)
    span = 2 if len(nodes) > 1 else 1
    return _place("div.hand-place", nodes, name, poses.in_a_row, f"--count:{len(nodes)}", span)


def fan(cards: Cards, name: str | None = None) -> Node:
    """Held in an arc, in more rows if there are many."""
    nodes = _nodes(cards)
    rows = f"--narrow:{rows_for(len(nodes), False)};--wide:{rows_for(len(nodes), True)}"
    return _place("div.fan", nodes, name, poses.in_an_arc, rows, 3, role="group")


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
    span = across * (1 + _GAP) - _GAP
    return _place("div.grid", nodes, name, poses.in_rows, shape, span, more=(across,))


def stock(deck: Sized, on_tap: Callable[[], object] | None = None) -> Node:
    """The cards that are still to come, face down. New cards slide from here."""
    if isinstance(deck, int):
        raise TypeError("stock needs the deck itself, not the number of its cards.")
    label = f"Stock, {len(deck)} left"
    backs = faces.stock(len(deck), "stock")
    return _control("button.stock", backs, on_tap, aria_label=label, span=1)


def button(label: str, on_tap: Callable[[], object] | None, name: str | None = None) -> Node:
    """Without `on_tap` it is disabled. Scripts find it by its `name`, in data-action."""
    return _control("button.press", str(label), on_tap, data_action=name)


def text(words: object) -> Node:
    """A line that screen readers speak whenever it changes."""
    maker.number()
    if callable(words) and str(words).startswith("<"):
        raise TypeError("A function cannot be shown. Put brackets after its name, to call it.")
    return h("p.words", str(words), role="status")


def row(*parts: Any) -> Node:
    """Cards shrink to stay on one line. Buttons and texts go on to the next."""
    nodes: list[Node] = []
    run: list[Node] = []
    for part in parts_of(parts):
        if "span" in part.attrs:
            run.append(part)
        else:
            nodes += [_abreast(run), part] if run else [part]
            run = []
    if run and not nodes:
        return _abreast(run)
    return h("div.side-by-side", nodes, run and _abreast(run))


def _abreast(run: list[Node]) -> Node:
    """Each piece learns its share of the width, which is all that it takes if room is short."""
    total = sum(part.attrs["span"] for part in run) + _GAP * (len(run) - 1)
    shared = []
    for selector, attrs, content in run:
        share = "--span:%.3f;--share:%.3f%%;" % (attrs["span"], 99.9 * attrs["span"] / total)
        shared.append(Node(selector, dict(attrs, style=share + attrs.get("style", "")), content))
    return h("div.abreast", shared, span=total, style="--total:%.3f" % total)


def confetti() -> Node:
    """Bursts once, when it first appears."""
    return pieces.confetti(1)


def _place(
    selector: str,
    nodes: list[Node],
    name: str | None,
    posing: Any,
    style: str,
    span: float = 1,
    **attrs: Any,
) -> Node:
    """`posing(box, count, *more)` says where its cards lie."""
    arranging = posing, attrs.pop("more", ())
    number = maker.number()
    if word(name):
        attrs.update(data_zone=name, named=number)
    return h(selector, nodes, poses=arranging, style=style, span=span, **attrs)


def _nodes(cards: Cards) -> list[Node]:
    if isinstance(cards, (Card, Node, str, int)) or cards is None or callable(cards):
        raise TypeError(f"A list of cards is needed here, not {described(cards)}.")
    return [h("span.spot") if it is None else it if _is_card(it) else card(it) for it in cards]  # type: ignore[arg-type, misc]


def _is_card(part: object) -> bool:
    return isinstance(part, Node) and "piece" in part.attrs


def parts_of(parts: Any) -> list[Node]:
    """Pieces, cards and texts, or lists of them. None and False are left out."""
    nodes = []
    for part in parts:
        part = card(part) if isinstance(part, Card) else part
        if isinstance(part, Node):
            nodes.append(pile([part]) if _is_card(part) else part)
        elif isinstance(part, (list, tuple)) or hasattr(part, "__next__"):
            nodes += parts_of(part)
        elif part is not None and part is not False and part != "":
            nodes.append(text(part))
    return nodes


def _control(selector: str, content: Any, on_tap: Any, **attrs: Any) -> Node:
    number = maker.number()
    if on_tap:
        check_function(on_tap, "on_tap")
        attrs["does"] = {"": on_tap}, (), number
    return h(selector, content, type="button", disabled=not on_tap, **attrs)
