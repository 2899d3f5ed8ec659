"""A screen with a game on it: joins the referee to the page's timers, storage and controls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.browser.wake import keep_awake
from pocketdeck.play.game import Moment, Refused
from pocketdeck.play.links import address, supply_of
from pocketdeck.play.referee import Overtaken, Referee
from pocketdeck.play.supply import Supply
from pocketdeck.ui.options import option_fields
from pocketdeck.ui.screen import Screen
from pocketdeck.ui.widgets import button, icon

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pocketdeck.play.game import Event, Game
    from pocketdeck.saves.slot import Slot
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.shell import Shell

# The moves that outside scripts find through data-action.
ACTIONS = (
    "deal", "hit", "stand", "double", "split", "surrender", "insure", "decline", "draw", "pass",
)  # fmt: skip


def moment() -> Moment:
    return Moment(int(browser.now()), browser.utc_time(), browser.local_time())


class TableScreen(Screen):
    """A command that it does not obey itself is a move, or the choice of an option."""

    game_type: type[Game]
    slot: Slot
    referee: Referee
    link_params: tuple[str, ...] = ("seed", "cards")  # and the game's options
    keeps_awake = True  # the phone, while the clock runs
    bot_delay = 900  # milliseconds, at normal speed

    def __init__(self, app: Shell, params: dict[str, str], live: Referee | None = None) -> None:
        """A `live` referee stands for one on the host's device. Its moves are shown on arrival."""
        super().__init__(app, params)
        self.is_live = live is not None
        self.practice = bool(params)
        self._bot_timer = self._clock_timer = 0
        if live:
            self.game = live.game
        elif self.practice:
            self.game = self.practice_game(supply_of(params, browser.fresh_seed), params)
        else:
            self.game = self.load()
        self.referee = live or Referee(self.game, None if self.practice else _Keeper(self))
        self._pace()

    @classmethod
    def link_names(cls) -> tuple[str, ...]:
        options = cls.game_type.param_names()
        return cls.link_params + tuple([name for name in options if name not in cls.link_params])

    def new_game(self, supply: Supply) -> Game:
        """The game of a player who has no save."""
        return self.game_type(supply)

    def practice_game(self, supply: Supply, params: dict[str, str]) -> Game:
        """The game that a deal link opens. Raise ValueError if the link makes no sense."""
        return self.new_game(supply).choose_all(params)

    def load(self) -> Game:
        supply = Supply(browser.fresh_seed)
        game = self.app.store.read(self.slot, lambda data: self.game_type.restore(data, supply))
        return self.new_game(supply) if game is None else game

    @property
    def seat(self) -> int | None:
        """The seat that a tap speaks for. People who share the device take it in turns."""
        if self.is_live:
            return self.referee.seat
        return None if self.game.is_bot(self.game.turn) else self.game.turn

    @property
    def is_seen(self) -> bool:
        """Has the question been on the screen for long enough to be answered?"""
        return self.referee.is_seen(browser.now())

    def show(self, events: list[Event]) -> None:
        """A move was made: on_KIND(event) sounds and announces each. Then the view is drawn."""
        for event in events:
            method = getattr(self, "on_" + event[0], None)
            if method:
                method(event)

    def refused(self, move: str, reason: str) -> None:
        self.app.toast(reason)

    def resumed(self) -> None:
        """`game` has been replaced by another tab's: drop what the screen noted of the old one."""

    def options(self) -> Any:
        return option_fields(self.game)

    def act(self, command: str) -> None:
        game, verb = self.game, command.partition(" ")[0]
        if game.MOVES and verb not in game.MOVES + ("undo",) and not game.option_called(verb):
            raise NotImplementedError(command)
        self.play(command)

    def play(self, move: str, answers: int | None = None) -> bool:
        """Says whether the move was made. One that has waited names the state that it answers."""
        return self._take(move, self.seat, self.referee.number if answers is None else answers)

    def save(self) -> None:
        self.referee.save()

    def move_button(self, label: Any, move: str, style: str = "", **attrs: Any) -> Node:
        """A button that is enabled exactly while the rules allow its move."""
        action = move if move in ACTIONS else None
        enabled = self.referee.allows(move, self.seat)
        return button(label, move, style, disabled=not enabled, data_action=action, **attrs)

    def share_button(self, seed: object, params: Sequence[tuple[str, object]] = ()) -> Node:
        """Shares the deal with this seed. Pass None while the seed could give something away."""
        if seed is not None and self.game.supply.listed:
            seed = None  # the seed alone would not repeat a deal with listed cards
        link = "" if seed is None else address(self.app.route, [("seed", seed)] + list(params))
        label = "Share this deal"
        return button(icon("share"), "share " + link, "icon", disabled=not link, aria_label=label)

    def refresh(self) -> None:
        self.referee.catch_up()
        self._follow_referee()

    def pause(self, paused: bool) -> None:
        self.referee.pause(paused, moment())
        self._pace()

    def close(self) -> None:
        self.pause(True)

    def tick(self) -> None:
        """The running clock has reached its next figure."""
        self._pace()

    def hurry(self) -> None:
        if self._bot_timer:
            self._bot_turn()

    def _take(self, move: str, seat: int | None, answers: int) -> bool:
        try:
            events = self.referee.take(move, seat, moment(), answers)
        except Overtaken as reason:
            self._follow_referee()
            self.app.toast(str(reason))
            return False
        except Refused as reason:
            self.refused(move, str(reason))
            return False
        if not self.is_live:
            self.arrived(events)
        return True

    def arrived(self, events: list[Event]) -> None:
        """The referee has a new state. In live play, that is a new `game` each time."""
        self.game = self.referee.game
        self.show(events)
        if not self.practice and any(event[0] in self.game.ENDINGS for event in events):
            self.app.finished()
        self._pace()

    def _follow_referee(self) -> None:
        if self.game is not self.referee.game:
            self.game = self.referee.game
            self.resumed()
            self._pace()

    def _pace(self) -> None:
        """Set the timers for a bot's move and for the clock's next second."""
        app, referee, was_ticking = self.app, self.referee, bool(self._clock_timer)
        app.cancel(self._bot_timer)
        app.cancel(self._clock_timer)
        self._bot_timer = self._clock_timer = 0
        referee.keep_time(moment())
        if referee.bot_move() is not None:
            self._bot_timer = app.after(self.bot_delay * app.pace, self._bot_turn)
        elif referee.next_second is not None:
            self._clock_timer = app.after(referee.next_second, self.tick)
        if was_ticking != bool(self._clock_timer) and self.keeps_awake and not self.is_live:
            keep_awake(not was_ticking)

    def _bot_turn(self) -> None:
        if self.referee.catch_up():
            self._follow_referee()
        elif move := self.referee.bot_move():
            self._take(move, self.game.turn, self.referee.number)


class _Keeper:
    def __init__(self, table: TableScreen) -> None:
        self._store, self._slot, self.load = table.app.store, table.slot, table.load

    def save(self, game: Game) -> None:
        self._store.write(self._slot, game.snapshot())

    def changed(self) -> bool:
        return self._store.changed(self._slot)
