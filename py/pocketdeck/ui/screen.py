"""What the shell asks of every screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.play.links import check_names
from pocketdeck.ui.dom import h

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketdeck.play.referee import Referee
    from pocketdeck.ui.shell import Shell

NOT_LOADED = "That did not load. Check your connection, then try again."
LOADING = h("p.awaited", "Loading…")


def obey(owner: Any, command: str) -> bool:
    """Carry out "VERB argument" with the owner's do_VERB, if it has one.

    "sheet NAME argument" opens what its sheet_NAME(argument) returns.
    """
    verb, _, argument = command.partition(" ")
    if verb == "sheet":
        name, _, detail = argument.partition(" ")
        view = getattr(owner, "sheet_" + name, None)
        if view:
            owner.app.open_sheet(lambda: view(detail))
        return view is not None
    method = getattr(owner, "do_" + verb.replace("-", "_"), None)
    if method:
        method(argument)
    return method is not None


class Screen:
    """One page, which `obey`s its controls. The shell draws `view` again after everything."""

    link_params: tuple[str, ...] = ()  # the parameters that its address may carry
    keys: dict[str, tuple[str, ...]] = {}  # a key taps the first of these controls that is enabled
    # The keys that answers are typed with. They reach `press` even before the question has been
    # seen, since only the screen can ignore a whole answer, and not a part of one.
    typing: tuple[str, ...] = ()
    # What the first view does not need: modules by name, each loaded when it is first wanted.
    # PART(screen), in the module, obeys the commands that start with its name.
    PARTS: dict[str, str] = {}
    practice = False
    referee: Referee | None = None

    def __init__(self, app: Shell, params: dict[str, str]) -> None:
        """Raise ValueError, with the cause, for a link that makes no sense.

        Parameters that others added to the link are dropped from `params`.
        """
        check_names(params, self.link_names())
        self.app = app
        self.parts: dict[str, Any] = {}  # those that have been loaded
        self._awaited: dict[str, _Waiting] = {}

    @classmethod
    def link_names(cls) -> tuple[str, ...]:
        return cls.link_params

    @classmethod
    async def open(cls, app: Shell, params: dict[str, str]) -> Screen:
        """The screen for an address. A page with several screens loads and picks one here."""
        check_names(params, cls.link_names())  # a subclass may read them before it calls __init__
        return cls(app, params)

    async def prepare(self) -> None:
        """Fetch what the first view needs. The screen takes no input until this returns."""

    @property
    def is_waiting(self) -> bool:
        """True while its first view only shows progress, which holds back html[data-ready]."""
        return False

    def view(self) -> Any:
        raise NotImplementedError

    def empty_view(self) -> Any:
        """For the first paint. The build asks for it, under CPython, with nothing saved."""
        return self.view()

    def rules(self) -> Any:
        """The content of the rules sheet, if the screen has one."""
        return None

    def options(self) -> Any:
        """The screen's own part of the settings sheet."""
        return None

    def act(self, command: str) -> None:
        """A command that nothing has obeyed."""
        raise NotImplementedError(command)

    def press(self, key: str) -> bool:
        """Handle a key that `keys` cannot express, and say whether it was used."""
        return False

    def takers(self, command: str) -> list[str]:
        """The zones that would take a dragged control whose `data-drag` is empty."""
        return []

    def hurry(self) -> None:
        """The player tapped the table: finish whatever is being paced."""

    def pause(self, paused: bool) -> None:
        """A sheet or another tab has come over the screen, or has gone."""

    def refresh(self) -> None:
        """Another tab may have saved something."""

    def close(self) -> None:
        """The player is leaving. The screen's timers and tasks stop by themselves."""

    # Parts.

    def question(self) -> object:
        """A value that changes when the player is asked something else, or None if they are not.

        While it is another's turn they are not, so a bot's move does not swallow a tap on a menu.
        """
        referee = self.referee
        if referee is None:
            return None
        turn = referee.game.turn
        waits = referee.game.is_bot(turn) or referee.seat not in (None, turn)
        return None if waits else referee.number

    def with_part(self, name: str, action: Callable[[Any], object]) -> None:
        """Act on a part, now or once it has loaded, unless the `question` has changed by then.

        Of those that wait, only the last is kept.
        """
        if name in self.parts:
            action(self.parts[name])
        else:
            waiting = self._wait_for(name)
            waiting.action, waiting.question = action, self.question()

    def update_part(self, name: str, update: Callable[[Any], object]) -> None:
        """For what brings a part up to date with the game, and so cannot come too late.

        Only the last is kept, but it neither replaces an action nor gives way to one.
        """
        if name in self.parts:
            update(self.parts[name])
        else:
            self._wait_for(name).update = update

    def from_part(self, name: str, method: str) -> Any:
        """A sheet's content that a part draws."""
        if name in self.parts:
            return getattr(self.parts[name], method)()
        self._wait_for(name).has_sheet = True
        return LOADING

    async def part(self, name: str) -> Any:
        """For `prepare`, when the address asks for a part. Raises OSError if it does not load."""
        if name not in self.parts:
            module = await browser.load(self.PARTS[name])
            if name not in self.parts:  # another task may have been loading it too
                self.parts[name] = module.PART(self)
        return self.parts[name]

    def _wait_for(self, name: str) -> _Waiting:
        if name not in self._awaited:
            self._awaited[name] = _Waiting()
            self.app.spawn(self._load_part(name))
        return self._awaited[name]

    async def _load_part(self, name: str) -> None:
        try:
            part = await self.part(name)
        except OSError:
            part = None
        waiting = self._awaited.pop(name)
        action = waiting.action if waiting.question in (None, self.question()) else None
        if part is None:
            if action or waiting.has_sheet:
                self.app.close_sheet()
            if action or waiting.has_sheet or waiting.update:
                self.app.toast(NOT_LOADED)
            return
        if waiting.update:
            waiting.update(part)
        if action:
            action(part)


class _Waiting:
    """What waits for a part's code."""

    update: Callable[[Any], object] | None = None
    action: Callable[[Any], object] | None = None
    question: object = None  # the one that the action answers
    has_sheet = False
