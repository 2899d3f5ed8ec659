"""The count at the table: shown, asked for now and then, and played by."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.playbook import PLAYBOOK, Playbook
from pocketdeck.blackjack.judge.advice import Advice
from pocketdeck.blackjack.rules.limits import Limits
from pocketdeck.blackjack.screen.odds import Job
from pocketdeck.blackjack.screen.playbook import indexes_for
from pocketdeck.blackjack.strategy.method import Method
from pocketdeck.blackjack.strategy.systems import read_system, signed
from pocketdeck.blackjack.table.coach import counted_by, unseen_at
from pocketdeck.blackjack.table.screen.aid import Aid
from pocketdeck.ui.dom import h
from pocketdeck.ui.widgets import button

if TYPE_CHECKING:
    from pocketdeck.blackjack.judge.decision import Decision
    from pocketdeck.blackjack.strategy.indexes import Indexes
    from pocketdeck.blackjack.strategy.prices import Price
    from pocketdeck.blackjack.strategy.ramp import Ramp
    from pocketdeck.blackjack.strategy.systems import System
    from pocketdeck.blackjack.strategy.tables import Tables
    from pocketdeck.blackjack.table.screen import OwnTable
    from pocketdeck.blackjack.table.slots import Aids
    from pocketdeck.saves.store import Store
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.shell import Sheet

STYLES = ("blackjack/coach",)
ASK_EVERY = 5  # rounds
_REACH = 7  # of the answers on offer, either side of a round number


def table_playbook(store: Store, aids: Aids) -> Playbook:
    """Whoever has the count on plays by it, until they say otherwise."""
    book: Playbook | None = store.read(PLAYBOOK)
    if book is None:
        book = Playbook()
        book.counts = aids.count != "off"
    return book


def plan_in_words(ramp: Ramp) -> str:
    (_, first, _), *later = ramp.steps
    steps = [f"{bet or 'none'} from {signed(count)}" for count, bet, _ in later]
    return (
        (f"Bet {first}" + ", " * bool(steps) if first else "Sit out, then ")
        + ", ".join(steps)
        + "."
    )


def count_answers(system: System, running: float, verb: str) -> Node:
    """Buttons around the count, whose middle does not give it away."""
    step = 0.5 if any(tag % 1 for tag in system.tags) else 1
    steps = int(running / step)
    middle = 0 if abs(steps) <= _REACH else 10 * ((steps + 5) // 10)
    counts = [place * step for place in range(middle - _REACH, middle + _REACH + 1)]
    return h("div.answers", [button(signed(count), f"{verb} {count:g}") for count in counts])


def count_verdict(said: float, running: float) -> str:
    return ("Right: it is " if said == running else "No, it is ") + signed(running) + "."


class CountKeeper(Aid):
    """`method` is None while the player plays by the chart, and only watches the count."""

    def __init__(self, screen: OwnTable) -> None:
        super().__init__(screen)
        self._job = Job(self.app, "counter job")
        self.method: Method | None = None
        self.indexes: Indexes | None = None  # all of them, once they have come
        self._used: Indexes | None = None
        self._wanted: object = None
        self._needed = False  # the coach has asked for them, which is worth a download
        self._followed: object = None
        self._counted: tuple[object, float, int] = (None, 0, 0)
        self._asked_at = 0  # the number of hands played when the question was last put
        self._answer: float | None = None
        self._hinted_at = -1  # the deal after which the player asked what to bet
        self.refresh()

    def refresh(self) -> None:
        """Take up the player's choice, which a link may overrule."""
        screen = self.screen
        book = table_playbook(self.app.store, screen.aids)
        if screen.link_system is not None:
            book.counts, book.system = True, read_system(screen.link_system)
        self._book: Playbook = book
        self._followed = None
        self.follow()

    def follow(self) -> None:
        game, book = self.screen.game, self._book
        table = game.rules, game.minimum, game.others > 0, game.method
        if table == self._followed:
            return
        self._followed = table
        ramp = book.ramp and book.ramp.fitted(Limits(game.minimum))
        self.method = Method(book.system, book.indexes, ramp) if book.counts else None
        wanted = self.method and (game.rules, book.system.name, book.indexes)
        if wanted != self._wanted:
            self._wanted, self.indexes, self._used = wanted, None, None
            self._needed = False
            self._job.start(self._fetch)
        if game.method != str(self.method or ""):
            self.screen.play(f"method {self.method or ''}")

    async def _fetch(self) -> None:
        method, job = self.method, self._job if self._needed else None
        found = method and await indexes_for(self.screen.game.rules, method.system, job)
        if method and found:
            self.indexes, self._used = found, found.best(method.used)
            self.screen.follow_aids()

    def need_indexes(self, again: bool) -> None:
        """Have them worked out. After a failure or a cancel, only if the player asks `again`."""
        if self.method and not self._used and (not self._needed or again and self._job.trouble):
            self._needed = True
            self._job.start(self._fetch)

    def excuse(self) -> Node | None:
        """Why the coach has nothing to say."""
        if not (self.method and self._needed) or self._used:
            return None
        if self._job.trouble:
            return h(
                "p.remark", self._job.trouble, " The coach needs your indexes: Hint tries again."
            )
        return self._job.markup("The coach is waiting")

    def do_job(self, word: str) -> None:
        self._job.command(word)

    def advice(self, tables: Tables, decision: Decision, shoe: dict[str, Price]) -> Advice | None:
        """None until the indexes have come."""
        if self.method and self._used:
            unseen = unseen_at(self.screen.game)
            counted = counted_by(self.method, self._used, unseen, decision.rules.decks)
            return Advice(tables, decision, shoe, counted)
        return None

    def _counts(self) -> tuple[float, int]:
        """The running count, and the one to go by. It is worked out once for each state."""
        game, system = self.screen.game, self._book.system
        state = self.screen.state, system
        if self._counted[0] != state:
            seen, decks = game.seen_cards(), game.rules.decks
            running = system.running(seen, decks)
            self._counted = state, running, system.count(running, 52 * decks - len(seen))
        return self._counted[1:]

    def reading(self) -> str | None:
        if self.screen.aids.count != "show":
            return None
        running, count = self._counts()
        return (
            f"Count {signed(running)}" + f", true {signed(count)}" * self._book.system.is_balanced
        )

    # The planned bets.

    def planned(self) -> int | None:
        """Between rounds, the plan's bet, or as much of it as the player can make."""
        view, ramp = self.screen.view, self.method and self.method.ramp
        if not ramp or view.acting or view.is_broke:
            return None
        return min(ramp.at(self._counts()[1]).bet, view.largest_bet)

    def _bet_words(self) -> str:
        assert self.method
        bet, count = self.planned(), self.method.called(self._counts()[1])
        return f"At {count} your plan " + (f"bets {bet}." if bet else "sits out.")

    def hint(self) -> None:
        if self.planned() is not None:
            self._hinted_at = self.screen.game.deals
            self.app.announce(self._bet_words())

    def remark(self) -> Node | None:
        if self._hinted_at == self.screen.game.deals and self.planned() is not None:
            return h("p.remark", self._bet_words())
        return None

    def holds_up(self, move: str) -> bool:
        return move == "deal" and self.screen.game.can(move) and (self._asks() or self._warns())

    def _warns(self) -> bool:
        bet = self.screen.game.betting.amount
        if self.screen.aids.coach != "warn" or self.planned() in (None, bet):
            return False
        verdict = h("p.verdict", self._bet_words(), f" You have bet {bet}." if bet else "")
        answers = (
            button("Go on anyway", "counter play deal"),
            button("Change my bet", "close", "primary", data_focus=True),
        )
        self.ask(lambda: ("Are you sure?", [verdict, h("div.row", answers)]))
        self.app.sound("wrong")
        return True

    # Asking for the count.

    def _asks(self) -> bool:
        game = self.screen.game
        due = game.deals % ASK_EVERY == 0 and game.hands not in (self._asked_at, game.counted_at)
        if not (self.screen.aids.count == "ask" and due and game.shoe):
            return False
        self._asked_at, self._answer = game.hands, None
        counts = self._counts()
        self.ask(lambda: self._question(*counts))
        return True

    def _question(self, running: float, count: int) -> Sheet:
        title, system = "What is the running count?", self._book.system
        if self._answer is None:
            return title, [
                h("p", f"{system.title}, with every card that you have seen since the shuffle."),
                count_answers(system, running, "counter answer"),
                button("Skip, and deal", "counter play deal", "quiet"),
            ]
        answers = button("Change my bet", "close"), button("Deal", "counter play deal", "primary")
        return title, [
            h("p.verdict", count_verdict(self._answer, running)),
            system.is_balanced
            and h("p", f"That makes a true count of {signed(count)}. {system.rounding_words}"),
            self.planned() is not None and h("p", self._bet_words()),
            h("div.row", answers),
        ]

    def do_answer(self, count: str) -> None:
        running = self._counts()[0]
        word = "right" if float(count) == running else "wrong"
        if not self.screen.play("counted " + word, self.asked_in):
            self.app.close_sheet()
            return
        self._answer, self.asked_in = float(count), self.screen.state
        self.app.announce(count_verdict(self._answer, running))
        self.app.sound(word)


PART = CountKeeper
