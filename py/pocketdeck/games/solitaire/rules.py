"""A game of solitaire: the deal, the clock, undo and the records, around a board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.rng import SEED_LIMIT, is_digits
from pocketdeck.games.solitaire.board import LETTERS
from pocketdeck.games.solitaire.records import Records
from pocketdeck.games.solitaire.view import LEVELS, Dealt, Moved, SolitaireView, Undone, Won
from pocketdeck.play.calendar import day_number
from pocketdeck.play.game import Game
from pocketdeck.play.options import option
from pocketdeck.play.shapes import COUNT, complaint_of, flag, list_of, one_of, require, text
from pocketdeck.play.tally import record
from pocketdeck.play.words import capital

if TYPE_CHECKING:
    from typing import Any, Self

    from pocketdeck.games.solitaire.board import Board
    from pocketdeck.play.events import Event
    from pocketdeck.play.supply import Supply

_POINT = text(3 * 53 + 10)
SAVED = {
    "seed": text(39),
    "opening": text(52),
    "rated": one_of("", *LEVELS),
    "day": text(10),
    "deals": COUNT,
    "moves": COUNT,
    "score": COUNT,
    "time": COUNT,
    "begun": flag,
    "helped": flag,
    "racing": flag,
    "records": Records.stored(),
}


class Solitaire(Game):
    """Moves: "move 35" and "move 35 2" (from, to, and how many), "turn", "back 12" (to the position
    with so many undo points), "restart", "helped", "today 2027-01-31", "deal", "deal 617", and
    "deal 617 easy" for one that the solver has just won."""

    MOVES = ("move", "turn", "back", "helped", "restart", "deal", "today")
    REPEATS = MOVES[:4]
    ENDINGS = ("won",)
    UNDOABLE = MOVES[:2]
    UNDO_DEPTH = 10_000  # about nine bytes each, which keeps a save within what can be read
    VIEW: type[SolitaireView]
    SEEDS = (0, SEED_LIMIT - 1)

    level: str = option(
        "New deals",
        "mixed",
        [(name, capital(name)) for name in LEVELS + ("mixed", "any")],
        "All are proven winnable, unless you choose Any.",
    )
    auto: bool = option(
        "Safe cards go home", True, note="Those that no other card can need.", is_personal=True
    )
    left: bool = option("Left-handed", False, is_personal=True)

    def __init__(self, supply: Supply) -> None:
        super().__init__(supply)
        self.records = Records()
        self.seed = self.opening = ""
        self.rated = ""  # the level of a deal that is proven winnable
        self.day = ""  # of a daily deal
        self.deals = self.moves = self.score = self.time = 0
        self.begun = False  # so that leaving it counts as a loss
        self.helped = False  # by the solver or a restart, so it sets no record
        self.racing = False
        self.board = self.lay_out("")  # bare until the first deal

    # What each game adds.

    def order(self, seed: int) -> str:
        """The cards of that deal, in dealing order."""
        raise NotImplementedError

    def lay_out(self, order: str) -> Board:
        """By the options as they stand."""
        raise NotImplementedError

    def proven(self) -> str:
        """For the seeds from 1 up, a level's initial if the solver has won that deal, else "."."""
        raise NotImplementedError

    def any_seed(self) -> int:
        return self.supply.seed()

    def count(self, steps: str) -> None:
        """Score them."""

    @property
    def keeps_score(self) -> bool:
        return False

    @property
    def vegas(self) -> int | None:
        """The deck costs 52, and each card at home pays 5."""
        return 5 * self.board.home - 52 if self.board.passes else None

    # The state of play.

    @property
    def is_final(self) -> bool:  # type: ignore[override]
        return self.board.home == 52

    @property
    def is_under_way(self) -> bool:
        return self.begun and not self.is_final

    @property
    def clock(self) -> int | None:
        return self.time if self.moves and not self.is_final else None

    @property
    def is_replay(self) -> bool:
        """Of a daily deal that has been won. Winning or leaving it counts for nothing."""
        return bool(self.day) and self.records.has_won(self.day, self.board.terms)

    @property
    def has_new_terms(self) -> bool:
        """The draw or the passes have been changed since the cards were set out."""
        return self.lay_out("").terms != self.board.terms

    def daily_streak(self, today: str) -> int:
        """Yesterday's deal keeps it alive for as long as it is in hand."""
        is_late = self.day and not self.is_final and day_number(self.day) + 1 == day_number(today)
        days = self.records.days
        return max(days.on(today), days.on(self.day) if is_late else 0)

    def view(self, seat: int | None) -> SolitaireView:
        view, board = self.VIEW(), self.board
        view.board, view.deals, view.left = board.face_up(), self.deals, self.left
        view.number = "" if board.TALON or self.racing else self.seed
        view.day, view.rated, view.is_replay = self.day, self.rated, self.is_replay
        view.begun, view.is_final = self.begun, self.is_final
        view.time, view.moves_made, view.vegas = self.time, self.moves, self.vegas
        view.score = self.score if self.keeps_score else None
        return view

    def pass_time(self, milliseconds: int) -> None:
        self.time += milliseconds

    def refusal(self, move: str, seat: int = 0) -> str | None:
        verb, *words = move.split(" ")
        if verb not in self.MOVES:
            return "There is nothing to undo." if move == "undo" else "That is not a move."
        if self.racing and verb not in self.UNDOABLE:
            return "Not in a race."
        if verb == "deal":
            return self._deal_refusal(words)
        if verb == "today":
            return complaint_of(day_number, " ".join(words))
        if not self.opening or self.is_final:
            return "Deal a new game first."
        if verb == "back" and len(words) == 1 and is_digits(words[0], 5):
            return None if int(words[0]) < len(self.earlier) else "There is nothing to undo."
        if move == "restart":
            return None if self.moves or self.has_new_terms else "No card has moved yet."
        return None if move == "helped" else self.board.move_refusal(move)

    def _deal_refusal(self, words: list[str]) -> str | None:
        low, high = self.SEEDS
        if words and not (is_digits(words[0], 39) and low <= int(words[0]) <= high):
            return f"Deals are numbered from {low} to {high:,}."
        return None if " ".join(words[1:]) in ("",) + LEVELS else "That is not a level."

    def apply(self, move: str, seat: int) -> list[Event]:
        verb, *words = move.split(" ")
        if verb == "deal":
            if not words:
                return self._deal_next()
            return self._deal_numbered(int(words[0]), "".join(words[1:]))
        if verb == "today":
            return self._deal_daily(words[0])
        if verb == "restart":
            return self._restart()
        if verb == "helped":
            self.helped = True
            return []
        if verb == "back":
            while len(self.earlier) > int(words[0]):
                self._take_back(self.earlier.pop())
            return [Undone("")]
        return self._move(move)

    def _move(self, move: str) -> list[Event]:
        steps = self.board.play(move, self.auto)
        self.count(steps)
        self.moves += 1
        self.begun = True
        return [Moved(steps)] + ([self._win()] if self.is_final else [])

    def _win(self) -> Event:
        if self.is_replay:
            return Won("")
        records = self.records
        self._settle("win")
        if self.day:
            records.win_daily(self.day, self.board.terms)
        figures = [("time", self.time), ("moves", self.moves)]
        figures += [("score", self.score)] if self.score and self.vegas is None else []
        counted = [] if self.helped else figures
        return Won(" ".join([n for n, value in counted if records.beat(n, self.board.draw, value)]))

    def _settle(self, outcome: str) -> None:
        record(self.records.games, outcome)
        self.records.bank += self.vegas or 0

    # Dealing.

    def deal(self, seed: int, level: str = "", day: str = "") -> list[Event]:
        if self.is_under_way and not self.is_replay:
            self._settle("lose")
        if self.day and (self.begun or self.helped) and not self.is_replay:
            self.records.try_daily(self.day, self.board.terms)
        self.seed, self.rated, self.day = str(seed), level, day
        self.opening = self.order(seed)
        board = self.lay_out(self.opening)
        self.begun, self.helped = False, self.records.has_tried(day, board.terms)  # as by a restart
        return self._set_out(board)

    def _restart(self) -> list[Event]:
        """On other terms these cards are not the day's deal, and need another proof."""
        fresh = self.lay_out(self.opening)
        if self.has_new_terms:
            if not (fresh.passes or self.is_replay):  # a Vegas deck is paid for all the same
                self.records.bank += self.vegas or 0
            self.day, self.rated = "", self.rated and self.level_of(int(self.seed))
        self.helped = True
        return self._set_out(fresh)

    def _set_out(self, board: Board) -> list[Event]:
        self.board, self.earlier = board, []
        self.moves = self.score = self.time = 0
        self.deals += 1
        return [Dealt()]

    def _deal_next(self) -> list[Event]:
        if self.level == "any":
            return self.deal(self.any_seed())
        return self._deal_proven(self.supply.seed(), self.level)

    def _deal_numbered(self, seed: int, level: str) -> list[Event]:
        """A daily deal that has been won is a replay, by whatever way it is dealt."""
        day, known = self.records.last_day_won, self.level_of(seed)
        is_date = known and day and not complaint_of(day_number, day)
        is_won = is_date and self.records.has_won(day, self.lay_out("").terms)
        if is_won and seed == self._proven(day_number(day), "mixed"):
            return self._deal_daily(day)
        return self.deal(seed, level or known)

    def _deal_daily(self, day: str) -> list[Event]:
        return self._deal_proven(day_number(day), "mixed", day)

    def _deal_proven(self, choice: int, level: str, day: str = "") -> list[Event]:
        seed = self._proven(choice, level)
        return self.deal(seed, self.level_of(seed), day)

    def _proven(self, choice: int, level: str) -> int:
        marks = self.proven()
        wanted = "emh" if level == "mixed" else level[0]
        places = [place for place, mark in enumerate(marks) if mark in wanted]
        return places[choice % len(places)] + 1

    def level_of(self, seed: int) -> str:
        """Of a deal that is known to be winnable, else ""."""
        marks = self.proven()
        return dict(zip("emh", LEVELS)).get(marks[seed - 1], "") if 0 < seed <= len(marks) else ""

    def option_changed(self, name: str) -> list[Event]:
        """A deal that nobody has touched gives way to one of the kind that was chosen."""
        if name in ("auto", "left") or not self.opening or self.begun:
            return []
        if not self.has_new_terms and (name != "level" or self.day or self.level == self.rated):
            return []
        if self.day:
            return self._deal_daily(self.day)
        if self.rated or name == "level":
            return self._deal_next()
        return self._set_out(self.lay_out(self.opening))

    # Undo. A point is a move's steps and the score before them, as in "35a 120".

    def undo_point(self, move: str) -> str:
        return f"{self.board.copy().play(move, self.auto)} {self.score}"

    def rewind(self, point: str) -> list[Event]:
        self.moves += 1
        return [Undone(self._take_back(point))]

    def _take_back(self, point: str) -> str:
        steps, score = point.split(" ")
        self.board.take_back(steps)
        self.score = int(score)
        return steps

    def check_point(self, point: Any) -> Any:
        return _POINT(point)

    def position(self, points: int) -> Board:
        """The board as it was when there were so many undo points."""
        board = self.board.copy()
        # One at a time, since MicroPython walks along a text to reach a place in it.
        for point in reversed(self.earlier[points:]):
            board.take_back(point[: point.index(" ")])
        return board

    # Saving. The undo points are one text, which whoever wants only the records need not read.

    def snapshot(self) -> dict[str, Any]:
        return dict(super().snapshot(), undo=",".join(self.earlier))

    def fill(self, snapshot: Any) -> Self:
        require(isinstance(snapshot, dict), "is not an object")
        if snapshot.get("racing"):  # its table's save gives it no version of its own
            snapshot = from_version_1(snapshot)
        undo = snapshot.get("undo")
        require(isinstance(undo, str), "the undo is not a text")
        return super().fill(dict(snapshot, undo=undo.split(",", self.UNDO_DEPTH) if undo else []))

    def verify(self) -> None:
        board = self.board
        if not self.opening:
            require(not (self.earlier or any(board.piles.values())), "cards lie before the deal")
            return
        require(is_digits(self.seed, 39), "the deal has no number")
        require(sorted(self.opening) == sorted(LETTERS), "the deal is not one deck")
        require(not (self.day and complaint_of(day_number, self.day)), "the day is not a date")
        require(not (self.earlier and self.is_final), "a won game has moves to undo")
        for point in set(self.earlier):
            steps, _, score = point.partition(" ")
            require(steps and not len(steps) % 3 and is_digits(score, 9), "an undo is cut short")
        board.check()
        self.position(0).check()

    # A race.

    @property
    def progress(self) -> tuple[int, int]:
        return self.board.home, 52

    def sit(self, names: list[str]) -> list[Event]:
        events = self._deal_next()
        self.racing = True
        return events


def from_version_1(saved: dict[str, Any]) -> dict[str, Any]:
    """It listed the undo points, and noted only the days on which a daily deal was won."""
    records, points = saved.get("records"), saved.get("undo", [])
    if not isinstance(records, dict) or "dailies" in records:
        return saved
    undo = ",".join(list_of(_POINT, Solitaire.UNDO_DEPTH)(points))
    return dict(saved, undo=undo, records=dict(records, dailies=[], tried=[]))
