"""The screen: turns taps, drags and keys into moves, and tells what they did."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.cards.card import SUITS
from pocketdeck.cards.shoe import check_copies
from pocketdeck.games.solitaire import words
from pocketdeck.games.solitaire.board import CARD, move_parts, move_text, steps_in
from pocketdeck.games.solitaire.screen import bars
from pocketdeck.games.solitaire.screen.piles import Marks, felt, zone_of
from pocketdeck.play.referee import GLANCE
from pocketdeck.play.words import minutes
from pocketdeck.ui.dom import h
from pocketdeck.ui.options import option_fields
from pocketdeck.ui.table import TableScreen

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.games.solitaire.rules import Solitaire
    from pocketdeck.play.game import Event
    from pocketdeck.play.supply import Supply
    from pocketdeck.ui.dom import Node

STYLES = ("games/solitaire",)
_LATER = "Draw and Vegas apply from the next deal or restart."
_PUT_DOWN = ("Backspace", "Delete")
_IDLE = 700  # milliseconds after a move, when the solver may be put to work unasked


class SolitaireScreen(TableScreen):
    game: Solitaire
    game_type: type[Solitaire]
    PARTS = {
        "menu": "pocketdeck.games.solitaire.screen.menu",
        "solver": "pocketdeck.games.solitaire.screen.adviser",
    }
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

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.marks, board = Marks(), self.game.board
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
        if not self.game.opening:
            self.play("deal")

    def view(self) -> Node:
        game, board = self.game, self.game.board
        can_draw = not game.is_final and board.draw_refusal() is None
        return h(
            "div.table.solitaire",
            felt(board, (game.deals, game.left), self.marks, game.left, can_draw),
            bars.ending(self) if game.is_final else None,
            bars.controls(self),
            classes="left" if game.left else "",
        )

    def rules(self) -> Any:
        return self.from_part("menu", "rules")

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
        board = self.game.board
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
        board = self.game.board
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
        board = self.game.board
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
        source, board, hint = self._picked, self.game.board, self.hint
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
        target, legal = "h" if name in SUITS else name, self._counts(source, name)
        if len(legal) > 1:
            self.with_part("menu", lambda menu: menu.ask_how_many(source, target, legal))
        else:
            near = [n for n in counts if board.takes(board.piles[source][-n:], target)]
            self.play(move_text(source, target, (legal + near + [1])[0]))

    def _counts(self, source: str, name: str) -> list[int]:
        """How many cards could move from one pile to the other, the most first."""
        board, target = self.game.board, "h" if name in SUITS else name
        counts = range(board.run(source), 0, -1)
        return [count for count in counts if board.refusal(source, target, count) is None]

    def _pick_up(self, name: str) -> None:
        board = self.game.board
        if name == "h" or not board.piles[name] or self.game.is_final:
            self.say("Pick a pile with cards first, then where they go.")
        elif reason := board.lift_refusal(name, 1):
            self.say(reason)
        else:
            if "solver" in self.parts:
                self.parts["solver"].withdraw()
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
            self.with_part("menu", lambda menu: menu.do_today(""))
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
        if self.game.option_called(command.partition(" ")[0]):
            self.spare = ""  # it was proven for the options as they were
        super().act(command)

    def close(self) -> None:
        self.stop_solver()
        super().close()

    def stop_solver(self) -> None:
        if "solver" in self.parts:
            self.parts["solver"].stop()

    def resumed(self) -> None:
        self.marks, self.is_lost, self.bests, self.spare = Marks(), False, "", ""
        self.show([])

    def show(self, events: list[Event]) -> None:
        self.clear()
        self.marks.resting = ""
        self.stop_solver()
        super().show(events)
        self.app.cancel(self._idle_timer)
        if not self.is_live:
            self._idle_timer = self.app.after(_IDLE, self._idle)

    def _idle(self) -> None:
        game = self.game
        if self._has_idled and "solver" not in self.parts:  # it did not load, so do not nag
            return
        self._has_idled = game.begun
        if game.begun:
            self.update_part("solver", lambda solver: solver.idle())

    def on_dealt(self, event: Event) -> None:
        self.marks, self.is_lost, self.bests, self.spare = Marks(), False, "", ""
        self.app.sound("shuffle")
        self.app.announce(f"{bars.title(self.game)}. {bars.rating(self.game, False)}.")

    def on_moved(self, event: Event) -> None:
        board, steps = self.game.board, steps_in(event.steps)
        self.marks.touched.update(event.steps[:2] + "".join([step[0] for step in steps]))
        ranks, flying = {suit: len(board.piles[suit]) for suit in SUITS}, ""
        for step in reversed(steps[1:]):
            ranks[step[1]] -= 1
            flying = board.piles[step[1]][ranks[step[1]]] + flying
        self.marks.flying = flying
        self.app.sound(
            "deal" if "s" in steps[0][:2] else "chip" if steps[0][1] in SUITS else "play"
        )
        self.app.announce(words.told(board, event.steps))

    def on_undone(self, event: Event) -> None:
        self.marks.touched.update(self.game.board.COLUMNS)
        self.marks.flying, self.is_lost = "", False
        self.app.sound("deal")
        if event.steps:
            back = steps_in(event.steps)[0][0]
            board = self.game.board
            top = board.piles[back][-1:] if back != "s" else ""
            where = f" {words.capital(words.pile_name(back))}: {CARD[top].name}." if top else ""
            self.app.announce("Undone." + where)

    def on_won(self, event: Event) -> None:
        game = self.game
        self.bests = event.bests
        self.referee.ask()
        self.app.sound("fanfare", len(self.marks.flying) // 2)
        bests = "".join([f" New best: {figure}." for figure in event.bests.split()])
        self.app.announce(f"You win, in {minutes(game.time)} and {game.moves} moves.{bests}")
