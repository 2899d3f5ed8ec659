"""Draws what a game's view describes, and passes taps and drops to its functions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser.clock import Clock
from pocketdeck.browser.guarded import guarded
from pocketdeck.browser.page import document, present, proxy, traceback_of, window
from pocketdeck.cards.card import BACK
from pocketdeck.kit.pieces import parts_of
from pocketdeck.kit.program import reader
from pocketdeck.kit.proofreading import NO_RETURN, no_such_name
from pocketdeck.kit.slips import check_function, described, maker
from pocketdeck.ui.dom import Node
from pocketdeck.ui.drag import Drag
from pocketdeck.ui.mount import Mount
from pocketdeck.ui.scene import Layout, Piece, way
from pocketdeck.ui.stage import Stage

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketdeck.ui.scene import Box

_LONGEST_DEAL = 8  # beats


class _Held:
    """A card, or a gap with no `code`. Its `copy` tells it from equal ones."""

    def __init__(self, code: str, copy: int, face: Node) -> None:
        self.code, self.copy, self.face, self.way = code, copy, face, way() if code else None


class Table:
    """Fills the element that `selector` finds with what `view()` describes."""

    def __init__(self, selector: str, view: Callable[[], Any]) -> None:
        place = _element(selector)
        check_function(view, "A table's view")
        felt = self._felt = document.createElement("div")
        felt.className, felt.tabIndex = "pocketdeck felt", -1
        place.replaceChildren(felt)
        self._view = view
        self._handlers: list[Any] = []  # by the number in an element's data-do
        self._on_table: dict[Any, int] = {}  # how many of each card
        self._places: list[tuple[Any, list[_Held]]] = []
        self._scene: dict[str, Layout] = {}
        self._made_before = 0  # pieces, when the view was last called
        self._named: dict[str, list[int]] = {}  # the numbers of the pieces that have each name
        self._names: set[str] = set()  # those of earlier draws too, since a pile may come and go
        self._reported: set[str] = set()
        reader.read(self._check_drops)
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
        self._made_before = maker.count
        seen = self._view()
        parts = parts_of([seen])
        before, self._on_table, self._handlers = self._on_table, {}, []
        self._places, self._named = [], {}
        self._mount.patch([self._wire(part) for part in parts])
        cards = [one for _, held in self._places for one in held if one.code]
        new = [one for one in cards if one.copy > before.get(one.code, 0)]
        for at, one in enumerate(new):
            if "inert" not in one.face.attrs:  # which lay deep in a pile, and is not being dealt
                beat = at * min(1, _LONGEST_DEAL / len(new))
                one.way = way("stock", beat, one.face.content != BACK)
        self._scene = {
            f"place-{at}": Layout(_arranged, (arranging, held))
            for at, (arranging, held) in enumerate(self._places)
        }
        self._stage.show(self._scene)
        self._stage.tidy(True)
        if had_focus:
            is_there = focused.isConnected and not focused.matches(":disabled, [inert]")
            (focused if is_there else self._felt).focus()
        if seen is None and maker.count > self._made_before:
            self._blame(maker.count, ValueError(NO_RETURN))
        self._check_drops()

    def after(self, milliseconds: float, action: Callable[[], object]) -> None:
        """Do something later, such as an opponent's move, and then draw."""
        if not isinstance(milliseconds, (int, float)):
            raise TypeError("The milliseconds come first, as in table.after(800, move).")
        check_function(action, "What after does")
        self._clock.after(milliseconds, lambda: _call(action))

    def _run(self, action: Callable[[], object]) -> None:
        """One that fails may have changed the game, too."""
        try:
            action()
        finally:
            self.draw()

    def _check_drops(self) -> None:
        self._names.update(self._named)
        for actions, _, number in self._handlers:
            for name in actions:
                if name and name not in self._names:
                    if reader.program and not reader.program.may_name(name):
                        self._blame(number, ValueError(no_such_name(name, self._names)))
                elif len(self._named.get(name, ())) > 1:
                    words = f"Two pieces are named {name!r}, and a card cannot be dropped on both."
                    self._blame(self._named[name][1], ValueError(words))

    def _blame(self, number: int, error: Exception) -> None:
        """Once, since it would come again with every draw."""
        if str(error) not in self._reported:
            self._reported.add(str(error))
            maker.blame(self._view, number - self._made_before, error)

    def _wire(self, node: Node) -> Node:
        """A copy, with numbers for its handlers. A place's cards are set aside for the scene."""
        attrs, content = dict(node.attrs), node.content
        if "does" in attrs:
            attrs["data_do"] = len(self._handlers)
            self._handlers.append(attrs.pop("does"))
        if "named" in attrs:
            self._named.setdefault(attrs["data_zone"], []).append(attrs.pop("named"))
        attrs.pop("span", None)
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
        actions, arguments, number = self._handlers[int(control.getAttribute("data-do"))]
        try:
            _call(actions[zone], *arguments)
        except TypeError as error:
            if traceback_of(error).count('  File "') > 2:  # it got further than _call
                raise
            given = "one argument, the card" if arguments else "no argument"
            words = str(error)
            if "argument" in words:
                words += f"\nThe table calls this function with {given}."
            maker.blame(self._view, number - self._made_before, TypeError(words))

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
        try:
            if zone is not None and control.hasAttribute("data-do"):
                self._run(lambda: self._obey(control, zone))
        finally:
            self._stage.show(self._scene)  # the card goes back, even if the view has failed
            self._stage.tidy()


def _call(action: Callable[..., Any], *arguments: object) -> None:
    result = action(*arguments)
    if type(result).__name__ in ("coroutine", "generator"):
        result.close()
        raise TypeError("The table cannot wait for an async def. Use def, and table.after.")


def _element(selector: str) -> Any:
    try:
        found = guarded(document, "querySelector", selector) if isinstance(selector, str) else None
    except OSError:
        found = None
    if found is None:
        ids = [repr("#" + it.id) for it in document.querySelectorAll("body [id]:not(script-py)")]
        there = f" It has {', '.join(ids[:5])}." if ids else ""
        raise ValueError(f"The page has no element that matches {described(selector)}.{there}")
    return found


def _arranged(box: Box, arranging: Any, held: list[_Held]) -> list[Piece]:
    posing, more = arranging
    size, spots = posing(box, len(held), *more)
    return [
        Piece((one.code, one.copy), one.face, x, y, size, tilt, one.way)
        for one, (x, y, tilt) in zip(held, spots)
    ]
