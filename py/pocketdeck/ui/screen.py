"""What the shell asks of every screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.play.links import check_names
from pocketdeck.ui.parts import Part

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.ui.scene import Layout
    from pocketdeck.ui.shell import Shell


def obey(owner: Any, command: str) -> bool:
    """Carry out "VERB argument" with the owner's do_VERB, if it has one.

    "sheet NAME argument" opens what its sheet_NAME(argument) returns.
    """
    verb, _, argument = command.partition(" ")
    if verb == "sheet":
        name, _, detail = argument.partition(" ")
        sheet = getattr(owner, "sheet_" + name, None)
        if sheet:
            owner.app.open_sheet(lambda: sheet(detail))
        return sheet is not None
    method = getattr(owner, "do_" + verb.replace("-", "_"), None)
    if method:
        method(argument)
    return method is not None


class Screen:
    """One page, which `obey`s its controls. The shell draws it again after everything."""

    link_params: tuple[str, ...] = ()  # the parameters that its address may carry
    keys: dict[str, tuple[str, ...]] = {}  # a key taps the first of these controls that is enabled
    # The keys that answers are typed with. They reach `press` even before the question has been
    # seen, since only the screen can ignore a whole answer, and not a part of one.
    typing: tuple[str, ...] = ()
    # The verbs of controls that may go away without a rest, as cards do that are played in a run.
    quick: tuple[str, ...] = ()
    practice = False
    # Another screen, drawn above this one. It is asked for its settings, and told all the same.
    header: Screen | None = None
    _asks = False
    _seen_at = 0.0

    def __init__(self, app: Shell, params: dict[str, str]) -> None:
        """Raise ValueError, with the cause, for a link that makes no sense.

        Parameters that others added to the link are dropped from `params`.
        """
        check_names(params, self.link_names())
        self.app = app
        self.parts: dict[str, Part[object]] = {}

    @classmethod
    def link_names(cls) -> tuple[str, ...]:
        return cls.link_params

    @classmethod
    async def open(cls, app: Shell, params: dict[str, str]) -> Screen:
        """The screen for an address. A page with several screens loads and picks one here."""
        check_names(params, cls.link_names())  # a subclass may read them before it calls __init__
        return cls(app, params)

    def part(self, name: str, module: str) -> Part[Any]:
        """Declare one. It obeys the commands that start with its name."""
        self.parts[name] = Part(self, module)
        return self.parts[name]

    async def prepare(self) -> None:
        """Fetch what is needed at once. The screen takes no input until this returns."""

    @property
    def is_waiting(self) -> bool:
        """True while it only shows progress, which holds back html[data-ready]."""
        return False

    def scene(self) -> dict[str, Layout]:
        """The cards and chips: see ui/scene.py."""
        return {}

    def markup(self) -> Any:
        """The words, the controls and the scene's places."""
        raise NotImplementedError

    def empty_markup(self) -> Any:
        """For the first paint. The build asks for it, under CPython, with nothing saved."""
        return self.markup()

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

    def moves_made(self) -> list[str]:
        """For a fault's report."""
        return []

    # Questions.

    def question(self) -> object:
        """A value that changes when the player is asked something else, or None if they are not."""
        return None

    def ask(self) -> None:
        """The player has a new question, which input already on its way cannot be meant for."""
        self._asks = True

    def shown(self, glance: float) -> bool:
        """The shell is drawing it. Says whether it asks something new."""
        asks, self._asks = self._asks, False
        if asks:
            self._seen_at = browser.now() + glance
        return asks

    @property
    def is_seen(self) -> bool:
        """Has the question been on the screen for long enough to be answered?"""
        return browser.now() >= self._seen_at
