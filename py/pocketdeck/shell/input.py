"""Turns taps, keys and typing into commands, with one listener for each kind of event."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser import document, get, present, proxy
from pocketdeck.shell.rest import Rest
from pocketdeck.ui.drag import Drag
from pocketdeck.ui.scene import GLANCE

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from pocketdeck.ui.screen import Screen
    from pocketdeck.ui.shell import Shell
    from pocketdeck.ui.stage import Stage

    class Host(Shell, Protocol):
        screen: Screen

        def follow_up(self) -> None: ...
        def send(self, command: str) -> None: ...
        def run(self, action: Callable[[], object]) -> None: ...


_SAME_SPOT = 24  # pixels between the two halves of a double tap
_ARROWS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


class Input:
    """A script's clicks and keys are no double taps, so only a person's make the controls rest."""

    def __init__(self, app: Host, stage: Stage) -> None:
        self._app, self._stage = app, stage
        self._drag = Drag(document, stage, self._dropped, self._takers)
        self._rest = Rest()
        self._source = ""  # of the latest input: "finger" (a mouse too), "key", or "" for a script
        self._idle: Any = None  # has the focus, though the player did not put it there for Enter
        self._tapped: Any = None  # the control whose command is being carried out
        self._verb = ""
        self._first_tap: Any = None  # the latest tap's time and spot, if it may not be repeated
        self._listen("click", self._click)
        self._listen("keydown", self._key)
        self._listen("input", self._typed)
        self._listen("submit", self._submit)

    def _listen(self, kind: str, handler: Callable[[Any], None]) -> None:
        document.addEventListener(kind, proxy(handler))

    def drawn(self, focused: Any, is_new: bool) -> None:
        """Rest if a screen or sheet `is_new`, a question is, or the tapped control has gone."""
        tapped, self._tapped = self._tapped, None
        gone = tapped is not None and not (tapped.isConnected and _verb(tapped) == self._verb)
        self._rest_if(is_new or (gone and self._verb not in self._app.screen.quick))
        self._rest.drawn(focused, self._source == "finger")

    def moved(self) -> None:
        """The cards are ahead of the controls, whose hooks must not offer the old question."""
        self._rest_if(False)
        self._rest.disable_actions(self._source == "finger")

    def _rest_if(self, is_new: bool) -> None:
        asks = self._app.screen.shown(GLANCE if self._source else 0)
        if self._source and (asks or is_new):
            self._rest.begin()

    @property
    def is_scripted(self) -> bool:
        return not self._source

    def _click(self, event: Any) -> None:
        app = self._app
        target = event.target
        app.follow_up()
        if self._drag.has_dragged and event.detail:
            return
        if event.isTrusted:
            self._source = "finger" if event.detail else "key"
        elif target.isConnected and not target.hidden:  # not our own file chooser or download
            self._source = ""
        self._stage.finish()
        control = present(target.closest("[data-do], a[href^='#/']"))
        if control is None and target.id != "sheet":  # which would be the backdrop
            if not app.paused and present(target.closest("#screen")) is not None:
                app.run(app.screen.hurry)
            return
        is_resting = self._source and present(target.closest("[aria-disabled]")) is not None
        if (self._source == "finger" and self._is_second_tap(event)) or is_resting:
            event.preventDefault()
            return
        command = "close" if control is None else present(control.getAttribute("data-do"))
        if command is None:
            if not (event.ctrlKey or event.metaKey or event.shiftKey):
                event.preventDefault()
                app.go(control.getAttribute("href"))
            return
        in_sheet = app.sheet_is_open
        self._tapped, self._verb = control, command.partition(" ")[0]
        self._send_tap(command, control, event)
        if self._source == "finger" and not (in_sheet and app.sheet_is_open):
            self._idle = document.activeElement if in_sheet else control

    def _send_tap(self, command: str, control: Any, event: Any) -> None:
        """A control may be tapped again at once if it stays in reach and asks nothing new."""
        home = None if control is None else control.parentNode
        self._app.send(command)
        in_sheet = self._source == "finger" and home is not None and self._app.sheet_is_open
        if in_sheet and not self._rest.is_on and not _is_under(control, event):
            self._rest.begin()  # a panel has covered it, or the sheet has grown
        stays = not self._rest.is_on and (home is None or home.contains(control))
        is_final = self._source == "finger" and not stays
        self._first_tap = (event.timeStamp, event.clientX, event.clientY) if is_final else None

    def _is_second_tap(self, event: Any) -> bool:
        """Of a double tap or click. The events say so, since a busy machine handles them late."""
        if self._first_tap is None:
            return False
        at, x, y = self._first_tap
        if abs(event.clientX - x) + abs(event.clientY - y) > _SAME_SPOT:
            return False
        is_double_click = event.detail == 2 and get(event, "pointerType") != "touch"
        return bool(is_double_click or 0 <= round(event.timeStamp - at) < GLANCE)

    def _takers(self, control: Any) -> list[str]:
        return self._app.screen.takers(control.getAttribute("data-do"))

    def _dropped(self, control: Any, zone: str | None) -> None:
        """Where a tap has a choice of zones, the command ends with the one that the drag chose."""
        self._source = "finger"
        release = self._drag.release
        if zone:
            choice = "" if zone == control.getAttribute("data-drag") else " " + zone
            self._app.send(control.getAttribute("data-do") + choice)
        elif zone == "" and not self._is_second_tap(release):
            self._send_tap(control.getAttribute("data-do"), control, release)
        else:
            self._app.draw()

    def _key(self, event: Any) -> None:
        app = self._app
        key = get(event, "key")
        target = event.target
        if key is None or event.altKey or target.matches("input, select, textarea"):
            return
        if event.ctrlKey or event.metaKey:
            self._chord(event, key.lower())
            return
        app.follow_up()
        if app.paused and not app.sheet_is_open:  # Escape has closed it, and word is on its way
            app.draw()
        key = "Space" if key == " " else key.lower() if len(key) == 1 else key
        activates = key in ("Enter", "Space")
        self._source = "key" if event.isTrusted else ""
        if key == "Tab":
            self._rest.end()
            self._idle = self._idle if app.paused else None
            return
        unseen = self._source and key != "?" and not app.screen.is_seen
        if not app.paused and key in _ARROWS and _pick(target, _ARROWS[key]):
            event.preventDefault()
            self._idle = None
            return
        if unseen or event.repeat:  # holding a key down must not play hand after hand
            if activates:
                event.preventDefault()
            if key in app.screen.typing and not (event.repeat or app.paused):
                self._press(key, event)
            return
        chosen = self._idle is None or not target.isSameNode(self._idle)
        if app.paused or (activates and chosen and target.matches("button, a, summary")):
            return
        if self._tap_first(("sheet rules",) if key == "?" else app.screen.keys.get(key, ()), event):
            return
        if len(key) == 1 or activates or key in ("Backspace", "Delete") or key.startswith("Arrow"):
            self._press(key, event)

    def _chord(self, event: Any, key: str) -> None:
        """Undo and redo, with Ctrl or Cmd. Every other chord is the browser's."""
        app = self._app
        if key in ("z", "y"):
            app.follow_up()
            self._source = "key" if event.isTrusted else ""
            if not app.paused and app.screen.is_seen:
                name = "Redo" if key == "y" or event.shiftKey else "Undo"
                self._tap_first(app.screen.keys.get(name, (name.lower(),)), event)

    def _tap_first(self, commands: tuple[str, ...], event: Any) -> bool:
        """Of those that an enabled control offers."""
        for command in commands:
            control = f'[data-do="{command}"]:is(:enabled, [data-resting])'
            if present(document.querySelector(control)) is not None:
                event.preventDefault()
                self._stage.finish()
                self._rest.end()
                self._app.send(command)
                return True
        return False

    def _press(self, key: str, event: Any) -> None:
        app = self._app
        app.run(lambda: app.screen.press(key) and event.preventDefault())
        if event.defaultPrevented:  # Enter now ends what was typed
            app.follow_up()  # which may move the focus
            self._idle = document.activeElement

    def _typed(self, event: Any) -> None:
        verb = present(event.target.getAttribute("data-input"))
        if verb is not None:
            self._app.send(verb + " " + event.target.value)

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        command = present(event.target.getAttribute("data-submit"))
        if command is not None:
            self._app.send(command)


def _pick(focused: Any, step: int) -> bool:
    """Move the focus along the fanned hand, or the piles marked `data-pick`."""
    cards = list(document.querySelectorAll("#screen :is(.fan > [data-do], [data-pick]:enabled)"))
    at = [place for place, card in enumerate(cards) if card.isSameNode(focused)]
    if cards:
        cards[(at[0] + step) % len(cards) if at else min(step, 0)].focus()
    return bool(cards)


def _is_under(control: Any, finger: Any) -> bool:
    return bool(control.contains(document.elementFromPoint(finger.clientX, finger.clientY)))


def _verb(control: Any) -> str:
    return str(present(control.getAttribute("data-do"))).partition(" ")[0]
