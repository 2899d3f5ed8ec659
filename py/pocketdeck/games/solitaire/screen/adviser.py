"""Hints, "Can I still win?" and "Where did it go wrong?", from the solver in its worker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.browser.kernel import KernelWorker
from pocketdeck.games.solitaire import words
from pocketdeck.games.solitaire.board import CARD, move_parts, steps_in
from pocketdeck.games.solitaire.solver import lines
from pocketdeck.play.supply import Supply
from pocketdeck.play.words import plural

if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine
    from typing import Any

    from pocketdeck.games.solitaire.board import Board
    from pocketdeck.games.solitaire.screen.table import SolitaireScreen

_KERNEL = KernelWorker("solitaire")
_WINNABLE = "Yes. The solver, which sees every card, has found a way."
_LOST = "No. The solver has tried every move from here."
_UNKNOWN = "Not known. The solver found no win, but could not try everything."
_SPARE_TRIES = 12


class Adviser:
    """It does one thing at a time, and any move stops it."""

    def __init__(self, screen: SolitaireScreen) -> None:
        self.screen, self.app = screen, screen.app
        self._task = self._slow = 0
        self._of: Any = None  # the deal and rules that the next two hold for
        self._winning: dict[str, str] = {}  # a position's key, and the move on a winning line
        self._verdicts: dict[str, str] = {}  # of the positions that were not won

    def stop(self) -> None:
        self.app.cancel(self._slow)
        if self._task:
            self.app.cancel(self._task)
            _KERNEL.cancel()
        self._task = self._slow = 0
        self.screen.is_thinking = False

    def withdraw(self) -> None:
        """Stop what the player has asked for. What it does unasked disturbs nobody."""
        if self._slow:
            self.stop()

    def do_stop(self, _: str) -> None:
        self.stop()
        self.screen.say("Stopped.")

    def do_hint(self, _: str) -> None:
        self._begin(self._hint)

    def do_ask(self, _: str) -> None:
        self._begin(self._ask)

    def do_blame(self, _: str) -> None:
        self._begin(self._blame)

    def _begin(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        screen = self.screen
        screen.clear()
        if screen.game.is_final:
            return
        self.stop()
        self._slow = self.app.after(300, self._show_thinking)
        self._task = self.app.spawn(self._finish(work, screen.say))

    def _give_help(self) -> bool:
        """Only an answer that is given counts as help. None is, if another tab has played."""
        self._task = 0  # so that its own move does not stop it
        return bool(self.screen.play("helped"))

    def _show_thinking(self) -> None:
        self.screen.is_thinking = True
        self.screen.say("Looking ahead…")

    def idle(self) -> None:
        """The player has paused."""
        screen, game = self.screen, self.screen.game
        work = None
        if game.is_under_way and not screen.is_lost and game.board.seems_stuck():
            work = self._check
        elif not (screen.spare or screen.practice or game.level == "any"):
            work = self._find_spare
        if work and not self._task:
            self._task = self.app.spawn(self._finish(work, lambda trouble: None))

    async def _finish(self, work: Any, complain: Callable[[str], None]) -> None:
        try:
            await work()
        except OSError as trouble:
            complain(str(trouble))
        self._task = 0
        self.stop()

    async def _verdict(self, board: Board) -> str:
        game = self.screen.game
        if self._of != (of := (game.opening, board.terms, game.auto)):
            self._of, self._winning, self._verdicts = of, {}, {}
        key = board.key
        if key not in self._winning and key not in self._verdicts:
            for question in lines.attempts(board, lines.PAGE_POSITIONS):
                answer = await _KERNEL.call("search", *question)
                verdict, played = lines.read(board, question, answer, game.auto)
                if verdict != "unknown":
                    break
            if answer[1] > 100_000:
                _KERNEL.cancel()  # gives its memory back
            if verdict == "won":
                # Later moves overwrite earlier ones, so following hints never goes in a circle.
                for at, move, _ in played:
                    self._winning[at] = move
            else:
                self._verdicts[key] = verdict
        return "won" if key in self._winning else self._verdicts[key]

    async def _ask(self) -> None:
        screen = self.screen
        verdict = await self._verdict(screen.game.board)
        if verdict == "unknown":
            screen.say(_UNKNOWN)
        elif self._give_help():
            screen.is_lost = verdict == "impossible"
            screen.say(_LOST if screen.is_lost else _WINNABLE)

    async def _hint(self) -> None:
        screen, board = self.screen, self.screen.game.board
        verdict = await self._verdict(board)
        if verdict == "unknown":
            screen.say("No hint: the solver found no win. Try one after a move or an undo.")
        elif not self._give_help():
            return
        elif verdict == "won":
            self._light(self._winning[board.key])
            screen.say(words.advice(board, screen.hint))
        else:
            screen.is_lost = True
            screen.say("No hint: no move from here can win.")

    def _light(self, move: str) -> None:
        screen = self.screen
        screen.hint, screen.marks.goal = move, "s"
        if move != "turn":
            source, target, count = move_parts(move)
            suit = CARD[screen.game.board.piles[source][-1]].suit
            screen.marks.lit, screen.marks.goal = {source: count}, suit if target == "h" else target

    async def _blame(self) -> None:
        """Whatever led to a winnable position was winnable too, so halving finds the last one."""
        screen, game = self.screen, self.screen.game
        good, bad, after = -1, len(game.earlier), "impossible"
        while bad - good > 1:
            middle = (good + bad) // 2
            verdict = await self._verdict(game.position(middle))
            if verdict == "won":
                good = middle
            else:
                bad, after = middle, verdict
        if good < 0:
            never = "Nowhere: this deal could never be won."
            screen.say(never if after == "impossible" else "The solver found no win at any point.")
            return
        undone, (source, target, count, _) = (
            len(game.earlier) - good,
            steps_in(game.earlier[good][:3])[0],
        )
        if self._give_help() and screen.play(f"back {good}"):
            slip = "Drawing"
            if "s" not in (source, target):
                screen.marks.lit = {source: count}
                slip = "Moving the " + CARD[game.board.piles[source][-count]].name.lower()
            sure = "lost it" if after == "impossible" else "may have lost it"
            screen.say(f"Back {plural(undone, 'move')}, where you can still win. {slip} {sure}.")

    async def _check(self) -> None:
        """The moves seem to have run out. Only a proof is worth saying so."""
        if await self._verdict(self.screen.game.board) == "impossible":
            self.screen.is_lost = True
            self.screen.say("No way to win is left.")

    async def _find_spare(self) -> None:
        """Prove a fresh deal during this game, so that the next one comes at once."""
        screen, game = self.screen, self.screen.game
        dealer = type(game)(Supply(browser.fresh_seed))
        for _ in range(_SPARE_TRIES):
            seed = dealer.any_seed()
            board = game.lay_out(dealer.order(seed))
            for level, question in lines.trials(board):
                answer = await _KERNEL.call("search", *question)
                if lines.VERDICTS[answer[0]] == "won":
                    if game.level in (level, "mixed"):
                        lines.replay(board, answer[2:], False)
                        screen.spare = f"deal {seed} {level}"
                        return
                    break
        screen.spare = "deal"  # from the list, then


PART = Adviser
