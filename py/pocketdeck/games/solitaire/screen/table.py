"""The screen: turns taps, drags and keys into moves, and tells what they did."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.cards.card import SUITS
from pocketdeck.cards.shoe import check_copies
from pocketdeck.games.solitaire import words
from pocketdeck.games.solitaire.board import CARD, move_parts, move_text, steps_in
from pocketdeck.games.solitaire.screen import bars
from pocketdeck.games.solitaire.screen.piles import felt, zone_of
from pocketdeck.games.solitaire.screen.scene import Marks, scene
from pocketdeck.games.solitaire.view import Dealt
from pocketdeck.play.words import capital, minutes
from pocketdeck.ui.dom import h
from pocketdeck.ui.options import option_fields
from pocketdeck.ui.scene import GLANCE
from pocketdeck.ui.table import TableScreen

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pocketdeck.games.solitaire.rules import Solitaire
    from pocketdeck.games.solitaire.screen.adviser import Adviser
    from pocketdeck.games.solitaire.screen.menu import SolitaireMenu
    from pocketdeck.games.solitaire.view import SolitaireView
    from pocketdeck.play.events import Event
    from pocketdeck.play.supply import Supply
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.parts import Part
    from pocketdeck.ui.scene import Layout
    from pocketdeck.ui.shell import Shell
    from pocketdeck.ui.table import LiveSeat

STYLES = ("games/solitaire",)
_LATER = "Draw and Vegas apply from the next deal or restart."
_PUT_DOWN = ("Backspace", "Delete")
_IDLE = 700  # milliseconds after a move, when the solver may be put to work unasked


class SolitaireScreen(TableScreen):
    game: Solitaire
    view: SolitaireView
    game_type: type[Solitaire]
    keys = {
        "s": ("turn",),
        "u": ("undo",),
        "z": ("undo",),
        "i": ("solver hint",),
        "q": ("solver ask", "solver blame", "solver stop"),
        "n": ("deal", "menu sheet deals"),
    }
    keeps_awake = False  # a game that is put down would drain the battery
    HOW_TO_PLAY: tuple[str, ...] = ()

    note = ""  # stands in for the figures until the next move
    hint = ""  # the move that is lit
    is_lost = False  # by proof
    is_thinking = False
    spare = ""  # a fresh deal that the solver has won, as a move
    bests = ""  # the records that this win beat
    _picked = ""
    _has_idled = False
    _rest_timer = _idle_timer = 0

    def __init__(self, app: Shell, params: dict[str, str], live: LiveSeat | None = None) -> None:
        super().__init__(app, params, live)
        self.menu: Part[SolitaireMenu] = self.part("menu", "pocketdeck.games.solitaire.screen.menu")
        self.solver: Part[Adviser] = self.part(
            "solver", "pocketdeck.games.solitaire.screen.adviser"
        )
        self.marks, board = Marks(), self.view.board
        piles = "h" + board.COLUMNS + board.CELLS + board.TALON.replace("s", "")  # S draws
        self.typing = tuple(piles) + _PUT_DOWN

    def practice_game(self, supply: Supply, params: dict[str, str]) -> Solitaire:
        check_copies(supply.listed, 1)
        game = self.game_type(supply).choose_all(params)
        if (seed := self.linked_seed(game, params)) is not None:
            game.deal(seed, "" if supply.listed else game.level_of(seed))
        return game

    def linked_seed(self, game: Solitaire, params: dict[str, str]) -> int | None:
        return game.any_seed() if "seed" in params or "cards" in params else None

    def link(self) -> list[tuple[str, object]]:
        """The parameters that repeat this deal."""
        raise NotImplementedError

    async def prepare(self) -> None:
        if not (self.is_live or self.game.opening):
            self.play("deal")

    def scene(self) -> dict[str, Layout]:
        return scene(self.view.board, self.view.deals, self.marks)

    def markup(self) -> Node:
        view, game = self.view, None if self.is_live else self.game
        return h(
            "div.table.solitaire",
            felt(view.board, self.marks, view.left, view.allows("turn")),
            view.is_final and bars.ending(view, game, self.bests, bool(self.marks.flying)),
            bars.controls(view, self.note, self.is_lost, self.is_thinking, self.is_live),
            classes="left" if view.left else "",
        )

    def rules(self) -> Any:
        return self.menu.sheet(lambda menu: menu.rules())

    def options(self) -> Any:
        game = self.game
        later = game.begun and game.board.TALON and _LATER
        return [
            option_fields(game, "draw", "scoring"),
            later and h("p.soft", later),
            option_fields(game, "level", "auto", "left"),
        ]

    # Taps and drags.

    def do_tap(self, argument: str) -> None:
        """A card, by its pile and place. A drag adds the zone that it reached."""
        source, place, zone = (argument.split(" ") + [""])[:3]
        board = self.view.board
        count = len(board.piles[source]) - int(place)
        if count < 1:  # the card has gone since it was drawn
            return
        if self._picked not in ("", source) and not zone:
            self.do_pick(source)
        elif zone:
            target = [name for name in "h" + board.COLUMNS + board.CELLS if zone_of(name) == zone]
            self.play(move_text(source, target[0], count))
        elif self._play_best(source, count):
            self.marks.resting = source
            self.app.cancel(self._rest_timer)
            self._rest_timer = self.app.after(GLANCE, self._end_rest)

    def _end_rest(self) -> None:
        self.marks.resting = ""

    def _play_best(self, source: str, count: int) -> bool:
        board = self.view.board
        if self.hint.startswith("move " + source) and move_parts(self.hint)[2] == count:
            return self.play(self.hint)
        reason = board.lift_refusal(source, count)
        if reason is None:
            if targets := board.targets(source, count):
                return self.play(move_text(source, targets[0], count))
            cards = board.piles[source][-count:]
            reason = f"The {CARD[cards[0]].name.lower()} has nowhere to go."
            for name in board.COLUMNS if board.CELLS else "":
                if board.takes(cards, name):  # so it is room that is lacking
                    reason = board.refusal(source, name, count)
        self.clear()
        self.say(reason or "")
        return False

    def takers(self, command: str) -> list[str]:
        _, source, place = command.split(" ")
        board = self.view.board
        count = len(board.piles[source]) - int(place)
        return [zone_of(name) for name in board.targets(source, count)] if count > 0 else []

    # The keyboard and screen readers: one pile is picked up, and put on another.

    def question(self) -> object:
        """A pile in hand asks "where to?", and no late hint or sheet may put it down."""
        return super().question(), self._picked

    def press(self, key: str) -> bool:
        """A move that is over before the deal has been seen is ignored, with both its keys."""
        if key not in self.typing:
            return False
        if key in _PUT_DOWN or (self._picked and not self.is_seen):
            self.clear()
        else:
            self.do_pick(key)
        return True

    def do_pick(self, name: str) -> None:
        source, board, hint = self._picked, self.view.board, self.hint
        self.clear()
        if not source:
            self.hint = hint
            self._pick_up(name)
            return
        counts = list(range(board.run(source), 0, -1))
        if name == source:
            self.hint = hint
            counts.sort(key=lambda count: (board.targets(source, count)[:1] != ["h"], -count))
            counts = [count for count in counts if board.targets(source, count)] + counts
            self._play_best(source, move_parts(hint)[2] if hint[5:6] == source else counts[0])
            return
        target = "h" if name in SUITS else name
        legal = [count for count in counts if board.refusal(source, target, count) is None]
        if len(legal) > 1:
            self.menu.use(lambda menu: menu.ask_how_many(source, target, legal))
        else:
            near = [n for n in counts if board.takes(board.piles[source][-n:], target)]
            self.play(move_text(source, target, (legal + near + [1])[0]))

    def _pick_up(self, name: str) -> None:
        board = self.view.board
        if name == "h" or not board.piles[name] or self.view.is_final:
            self.say("Pick a pile with cards first, then where they go.")
        elif reason := board.lift_refusal(name, 1):
            self.say(reason)
        else:
            if self.solver.loaded:
                self.solver.loaded.withdraw()
            count = board.run(name)
            self._picked, self.marks.lit = name, {name: count}
            self.say(f"{words.lifted(board.piles[name][-count:])}: where to?")

    # Dealing.

    def do_deal(self, _: str) -> None:
        self.app.close_sheet()
        spare, self.spare = self.spare, ""
        self.play(spare or "deal")

    def do_today(self, _: str) -> None:
        """The lobby's tile leads to the day's deal as it was left, or to its result."""
        today = browser.today()
        if self.game.day == today:
            return
        if self.game.is_under_way:
            self.menu.use(lambda menu: menu.do_today(""))
        else:
            self.play("today " + today)

    # What happened.

    def say(self, note: str) -> None:
        self.note = note
        self.app.announce(note)

    def refused(self, move: str, reason: str) -> None:
        self.say(reason)

    def clear(self) -> None:
        self.note = self.hint = self._picked = self.marks.goal = ""
        self.marks.lit = {}

    def hurry(self) -> None:
        if not self.is_thinking:
            self.clear()

    def act(self, command: str) -> None:
        if self.game_type.option_called(command.partition(" ")[0]):
            self.spare = ""  # it was proven for the options as they were
        super().act(command)

    def close(self) -> None:
        self.stop_solver()
        super().close()

    def stop_solver(self) -> None:
        if self.solver.loaded:
            self.solver.loaded.stop()

    def resumed(self) -> None:
        self.follow([Dealt()])
        self.tell([])

    def follow(self, events: Sequence[Event]) -> None:
        self.clear()
        self.marks.resting = ""
        self.stop_solver()
        for event in events:
            if event.kind == "dealt":
                self.marks, self.is_lost, self.bests, self.spare = Marks(), False, "", ""
            elif event.kind == "moved":
                self._mark(event.steps)
            elif event.kind == "undone":
                self.marks.touched.update(self.view.board.COLUMNS)
                self.marks.flying, self.is_lost = "", False
            elif event.kind == "won":
                self.bests = event.bests
                self.ask()

    def _mark(self, packed: str) -> None:
        piles, steps = self.view.board.piles, steps_in(packed)
        self.marks.touched.update(packed[:2] + "".join([step.source for step in steps]))
        ranks, flying = {suit: len(piles[suit]) for suit in SUITS}, ""
        for step in reversed(steps[1:]):
            ranks[step.target] -= 1
            flying = piles[step.target][ranks[step.target]] + flying
        self.marks.flying = flying

    def tell(self, events: Sequence[Event]) -> None:
        super().tell(events)
        self.app.cancel(self._idle_timer)
        if not self.is_live:
            self._idle_timer = self.app.after(_IDLE, self._idle)

    def _idle(self) -> None:
        if self._has_idled and not self.solver.loaded:  # it did not load, so do not nag
            return
        self._has_idled = self.view.begun
        if self.view.begun:
            self.solver.update(lambda solver: solver.idle())

    def on_dealt(self, event: Event) -> None:
        self.app.sound("shuffle")
        self.app.announce(f"{bars.title(self.view)}. {bars.rating(self.view, False)}.")

    def on_moved(self, event: Event) -> None:
        ends = event.steps[:2]
        self.app.sound("deal" if "s" in ends else "chip" if ends[1] in SUITS else "play")
        self.app.announce(words.told(self.view.board, event.steps))

    def on_undone(self, event: Event) -> None:
        self.app.sound("deal")
        if event.steps:
            back = event.steps[0]
            top = self.view.board.piles[back][-1:] if back != "s" else ""
            where = f" {capital(words.pile_name(back))}: {CARD[top].name}." if top else ""
            self.app.announce("Undone." + where)

    def on_won(self, event: Event) -> None:
        view = self.view
        self.app.sound("fanfare", len(self.marks.flying) // 2)
        bests = "".join([f" New best: {figure}." for figure in event.bests.split()])
        self.app.announce(f"You win, in {minutes(view.time)} and {view.moves_made} moves.{bests}")
