"""The screen: turns taps, drags and keys into moves, and tells what they did."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.cards.card import SUITS
from pocketdeck.games.solitaire import words
from pocketdeck.games.solitaire.board import move_parts, move_text
from pocketdeck.games.solitaire.screen import bars
from pocketdeck.games.solitaire.screen.marks import Marks
from pocketdeck.games.solitaire.screen.piles import felt, zone_of
from pocketdeck.games.solitaire.screen.scene import scene
from pocketdeck.games.solitaire.view import Dealt
from pocketdeck.play.words import capital, minutes, plural
from pocketdeck.ui.dom import h
from pocketdeck.ui.options import option_fields
from pocketdeck.ui.scene import GLANCE
from pocketdeck.ui.table import TableScreen

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pocketdeck.games.solitaire.board import Board
    from pocketdeck.games.solitaire.rules import Solitaire
    from pocketdeck.games.solitaire.screen.adviser import Adviser
    from pocketdeck.games.solitaire.screen.ending import Ending
    from pocketdeck.games.solitaire.screen.menu import SolitaireMenu
    from pocketdeck.games.solitaire.screen.showing import Showing
    from pocketdeck.games.solitaire.view import SolitaireView
    from pocketdeck.play.events import Event
    from pocketdeck.play.supply import Supply
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.parts import Part
    from pocketdeck.ui.scene import Layout
    from pocketdeck.ui.shell import Shell
    from pocketdeck.ui.table import LiveSeat

STYLES = ("games/solitaire", "games/solitaire-faces")
_LATER = "Other rules apply from the next deal or restart."
PUT_DOWN = ("Backspace", "Delete")
_BARE_WIN = h("p.late", "You win!", data_outcome="win", style="position:absolute;place-self:center")
_IDLE = 700  # milliseconds after a move, when the solver may be put to work unasked


class SolitaireScreen(TableScreen):
    game: Solitaire
    view: SolitaireView
    game_type: type[Solitaire]
    link_params: tuple[str, ...] = ("seed", "cards", "board")
    keys = {
        "s": ("turn",),
        "u": ("undo", "solver back"),
        "z": ("undo", "solver back"),
        "r": ("redo", "solver next"),
        "y": ("redo", "solver next"),
        "i": ("solver hint",),
        "q": ("solver ask", "solver blame", "solver stop", "solver show", "solver leave"),
        "n": ("deal", "menu sheet deals"),
    }
    keeps_awake = False  # a game that is put down would drain the battery
    HOW_TO_PLAY: tuple[str, ...] = ()
    HOW_TO_MOVE: tuple[str, ...] = (
        "Tap a card for its best move, and again for the next best. Or drag it.",
        "With a keyboard or screen reader, choose a pile and then where it goes. Choose the same "
        "pile twice for its best move.",
    )
    PILE_KEYS: tuple[tuple[str, str], ...] = ()  # for the rules sheet

    note = ""  # stands in for the figures until the next move
    hint = ""  # the move that is lit
    verdict = ""  # "won" or "impossible", once the solver has said so of this position
    is_thinking = False
    showing: Showing | None = None
    spare = ""  # a fresh deal that the solver has won, as a move
    bests: Sequence[str] = ()  # the records that this win beat
    was_replay = False  # before the winning move, after which every daily deal is one
    picked = ""  # the pile in hand
    _has_idled = False
    _rest_timer = _idle_timer = 0

    def __init__(self, app: Shell, params: dict[str, str], live: LiveSeat | None = None) -> None:
        super().__init__(app, params, live)
        self.menu: Part[SolitaireMenu] = self.part("menu", "pocketdeck.games.solitaire.screen.menu")
        self.solver: Part[Adviser] = self.part(
            "solver", "pocketdeck.games.solitaire.screen.adviser"
        )
        self.ending: Part[Ending] = self.part("ending", "pocketdeck.games.solitaire.screen.ending")
        self._position = params.get("board")
        self.marks, board = Marks(), self.view.board
        piles = "h" + board.COLUMNS + board.CELLS + board.TALON.replace("s", "")  # S draws
        self.typing = tuple(piles) + PUT_DOWN

    def practice_game(self, supply: Supply, params: dict[str, str]) -> Solitaire:
        game = self.game_type(supply).choose_all(params)
        if "cards" in params:
            game.put_on_top(params["cards"])
        if (seed := self.linked_seed(game, params)) is not None:
            if "board" in params:
                raise ValueError("The link gives both a position and a deal. Give one.")
            game.deal(seed, "" if supply.listed else game.level_of(seed))
        return game

    def linked_seed(self, game: Solitaire, params: dict[str, str]) -> int | None:
        return game.any_seed() if "seed" in params or "cards" in params else None

    def link(self) -> list[tuple[str, object]]:
        """The parameters that repeat this deal."""
        link: list[tuple[str, object]] = [("seed", self.game.seed)]
        return link + list(self.game.board.params())

    async def prepare(self) -> None:
        if self._position is not None:
            (await self.menu.load()).take_up(self._position)
        elif not (self.is_live or self.game.opening):
            self.play("deal")
        if self.view.is_final or self._position is not None:
            await self._fetch_ending()

    async def _fetch_ending(self) -> None:
        try:
            await self.ending.load()
        except OSError:
            pass  # a win is told without it, and the next move tries again

    @property
    def board(self) -> Board:
        """As it is drawn."""
        return self.showing.board.face_up() if self.showing else self.view.board

    def scene(self) -> dict[str, Layout]:
        return scene(self.board, self.view.deals, (self.showing or self).marks)

    def markup(self) -> Node:
        view, game, showing = self.view, None if self.is_live else self.game, self.showing
        board, known = self.board, "thinking" if self.is_thinking else self.verdict
        can_draw = not (board.is_won or board.draw_refusal())
        return h(
            "div.table.solitaire",
            felt(board, (showing or self).marks, view.left, can_draw),
            view.is_final and (self.ending.loaded.markup() if self.ending.loaded else _BARE_WIN),
            bars.controls(view, game, self.note, known, showing.buttons() if showing else None),
            classes="left" if view.left else "",
        )

    def rules(self) -> Any:
        return self.menu.sheet(lambda menu: menu.rules())

    def options(self) -> Any:
        game = self.game
        terms = option_fields(game, "suits", "draw", "passes", "scoring")
        later = terms and game.begun and h("p.soft", _LATER)
        return [terms, later, self.level_fields(), option_fields(game, "auto", "clock", "left")]

    def level_fields(self) -> Any:
        game = self.game
        return [option_fields(game, "winnable"), game.winnable and option_fields(game, "level")]

    # Taps and drags.

    def _lifted_by(self, argument: str) -> tuple[str, int]:
        """Of a card's command: its pile, and how many go with it. None do if it has gone since."""
        pile = self.view.board.piles[argument[0]]
        return argument[0], len(pile) - pile.index(argument[2]) if argument[2] in pile else 0

    def do_tap(self, argument: str) -> None:
        """A card, by its pile and letter. A drag adds the zone that it reached."""
        (source, count), zone, board = self._lifted_by(argument), argument[4:], self.view.board
        if self.showing or not count:
            return
        if zone:
            target = [name for name in "h" + board.names if zone_of(board, name) == zone]
            self.play(move_text(source, target[0], count))
        elif source == self.marks.hinted and count <= move_parts(self.hint)[2]:
            self._rest(source, self.play(self.hint))
        else:
            self.tapped(source, count)

    def tapped(self, source: str, count: int) -> None:
        if self.picked in ("", source):
            self._rest(source, self.play_best(source, count))
        else:
            self.do_pick(source)

    def _rest(self, source: str, has_moved: bool) -> None:
        if has_moved:
            self.marks.resting = source
            self.app.cancel(self._rest_timer)
            self._rest_timer = self.app.after(GLANCE, self._end_rest)

    def _end_rest(self) -> None:
        self.marks.resting = ""

    def play_best(self, source: str, count: int) -> bool:
        board = self.view.board
        if targets := board.targets(source, count):
            return self.play(move_text(source, targets[0], count))
        reason = board.lift_refusal(source, count)
        if reason is None:
            cards = board.piles[source][-count:]
            reason = capital(words.the(cards[0])) + " has nowhere to go."
            for name in board.COLUMNS if board.CELLS else "":
                if board.takes(cards, name):  # so it is room that is lacking
                    reason = board.refusal(source, name, count)
        self.clear()
        self.say(reason or "")
        return False

    def takers(self, command: str) -> list[str]:
        (source, count), board = self._lifted_by(command[4:]), self.view.board
        return [] if self.showing else [zone_of(board, to) for to in board.targets(source, count)]

    # The keyboard and screen readers: one pile is picked up, and put on another.

    def question(self) -> object:
        """A pile in hand asks "where to?", and no late hint or sheet may put it down."""
        return super().question(), self.picked

    def press(self, key: str) -> bool:
        """A move that is over before the deal has been seen is ignored, with both its keys."""
        if key not in self.typing:
            return False
        if key in PUT_DOWN or (self.picked and not self.is_seen):
            self.clear()
        else:
            self.do_pick(self.pile_for(key))
        return True

    def pile_for(self, key: str) -> str:
        return key

    def do_pick(self, name: str) -> None:
        if self.showing:
            return
        source, hint = self.picked, self.hint
        self.clear()
        if source:
            self.put(source, name, hint)
        else:
            self.hint = hint
            self.pick_up(name)

    def put(self, source: str, name: str, hint: str) -> None:
        board = self.view.board
        counts = list(range(board.run(source), 0, -1))
        if name == source and hint[5:6] == source:
            self.play(hint)
            return
        if name == source:
            counts.sort(key=lambda count: (board.targets(source, count)[:1] != ["h"], -count))
            self.play_best(source, ([n for n in counts if board.targets(source, n)] + counts)[0])
            return
        target = "h" if name in SUITS else name
        legal = [count for count in counts if board.refusal(source, target, count) is None]
        if len(legal) > 1:
            self.menu.use(lambda menu: menu.ask_how_many(source, target, legal))
        else:
            near = [n for n in counts if board.takes(board.piles[source][-n:], target)]
            self.play(move_text(source, target, (legal + near + [1])[0]))

    def pick_up(self, name: str, asks: str = "where to?") -> None:
        board = self.view.board
        if name == "h" or not board.piles.get(name) or self.view.is_final:
            self.say("Pick a pile with cards first, then where they go.")
        elif reason := board.lift_refusal(name, 1):
            self.say(reason)
        else:
            if self.solver.loaded:
                self.solver.loaded.withdraw()
            count = board.run(name)
            self.picked, self.marks.lit = name, {name: count}
            self.say(f"{words.lifted(board.piles[name][-count:])}: {asks}")

    # Dealing.

    def do_deal(self, _: str) -> None:
        self.app.close_sheet()
        spare, self.spare = self.spare, ""
        self.play(spare or "deal")

    def do_today(self, day: str) -> None:
        """The calendar leads to a day's deal as it was left, or to its result."""
        today = browser.today()
        day = day or today
        if self.game.day == day:
            return
        if self.game.is_under_way or day > today:
            self.menu.use(lambda menu: menu.do_today(day))
        else:
            self.play(("today " if day == today else "missed ") + day)

    # What happened.

    def say(self, note: str, only_aloud: str = "") -> None:
        self.note = note
        self.app.announce(note + only_aloud)

    def refused(self, move: str, reason: str) -> None:
        self.say(reason)

    def clear(self) -> None:
        self.note = self.hint = self.picked = ""
        self.marks.put_down()

    def hurry(self) -> None:
        if not (self.is_thinking or self.showing):
            self.clear()

    def act(self, command: str) -> None:
        if self.game_type.option_called(command.partition(" ")[0]):
            self.spare = ""  # it was proven for the options as they were
        if not (self.showing and command == "turn"):
            super().act(command)

    def pause(self, paused: bool) -> None:
        super().pause(paused)
        if paused and self.showing and self.solver.loaded:
            self.solver.loaded.do_pause("")

    def close(self) -> None:
        self.stop_solver()
        super().close()

    def stop_solver(self) -> None:
        self.showing = None
        if self.solver.loaded:
            self.solver.loaded.stop()

    def resumed(self) -> None:
        self.follow([Dealt()])
        self.tell([])

    def arrived(self) -> None:
        if not self.view.is_final:
            self.was_replay = self.view.is_replay
        super().arrived()

    def follow(self, events: Sequence[Event]) -> None:
        self.clear()
        self.marks.resting = ""
        self.stop_solver()
        for event in events:
            if event.kind == "dealt":
                self.marks, self.verdict, self.bests, self.spare = Marks(), "", (), ""
                self.was_replay = False
            elif event.kind == "moved":
                self.marks.follow(self.view.board, event.steps)
                self.verdict = "" if self.verdict == "won" else self.verdict
            elif event.kind == "undone":
                self.marks.touched.update(self.view.board.names)
                self.marks.flying, self.marks.has_dealt_a_row, self.verdict = "", False, ""
            elif event.kind == "won":
                unseen = "" if self.view.shows_clock else "time"
                bests = [figure for figure in event.bests.split() if figure != unseen]
                self.bests = () if self.practice else bests
                self.ask()

    def tell(self, events: Sequence[Event]) -> None:
        super().tell(events)
        if not self.ending.loaded and 2 * self.view.board.cleared >= self.view.board.GOAL:
            self.app.spawn(self._fetch_ending())
        self.app.cancel(self._idle_timer)
        if not self.is_live:
            self._idle_timer = self.app.after(_IDLE, self._idle)

    def _idle(self) -> None:
        if self.view.begun and not self.ending.loaded:  # one move can send most cards home
            self.app.spawn(self._fetch_ending())
        if self._has_idled and not self.solver.loaded:  # it did not load, so do not nag
            return
        self._has_idled = self.view.begun
        if self.view.begun:
            self.solver.update(lambda solver: solver.idle())

    def on_dealt(self, event: Event) -> None:
        self.app.sound("shuffle")
        self.app.announce(f"{bars.title(self.view)}. {bars.rating(self.view, False)}.")

    def sound_of(self, steps: str) -> None:
        ends = steps[:2]
        self.app.sound("chip" if ends[1] in "hSHDC" else "deal" if "s" in ends else "play")

    def on_moved(self, event: Event) -> None:
        self.sound_of(event.steps)
        self.app.announce(words.told(self.view.board, event.steps))

    def on_undone(self, event: Event) -> None:
        self.app.sound("deal")
        if event.steps:
            self.app.announce("Undone." + words.top_of(self.view.board, event.steps[0]))

    def on_won(self, event: Event) -> None:
        view = self.view
        self.app.sound("fanfare", len(self.marks.flying) // 2)
        bests = "".join([f" New best: {figure}." for figure in self.bests])
        time = f"{minutes(view.time)} and " if view.shows_clock else ""
        done = "Finished" if self.is_live else "You win"
        self.app.announce(f"{done}, in {time}{plural(view.moves_made, 'move')}.{bests}")
