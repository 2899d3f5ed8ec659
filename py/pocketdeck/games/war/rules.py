"""Addition War: two cards each from a fresh deck, and the higher sum scores a point."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.rng import is_digits
from pocketdeck.play.game import Game, event
from pocketdeck.play.options import option
from pocketdeck.play.shapes import COUNT, HAND, list_of, maybe, one_of, require, text, whole
from pocketdeck.play.tally import TALLY, new_tally, record

if TYPE_CHECKING:
    from pocketdeck.cards import Card
    from pocketdeck.play.game import Event
    from pocketdeck.play.supply import Supply

POINTS_TO_WIN = 10
MATCH_LENGTHS = ((1, "One game"), (3, "Best of 3"), (5, "Best of 5"))
HIGH_SCORES = 5
SEATS = ("dealer", "player")  # in the order that a child adds them
SUMS = tuple(str(n) for n in range(4, 21))
LARGEST_ANSWER = 99  # whatever is typed is judged, also if no two cards add up to it

Dealt = event("dealt")
Answered = event("answered", "answer is_right")
BestTime = event("best_time", "took")
Settled = event("settled", "outcome")
Over = event("over", "outcome")
Restarted = event("restarted")


def worth(card: Card) -> int:
    return 10 if card.rank == 1 else card.points


def is_answer(move: str) -> bool:
    return move.startswith("answer ") and is_digits(move[7:], len(str(LARGEST_ANSWER)))


class War(Game):
    MOVES = ("deal", "restart", "answer")  # such as "answer 15"
    ENDINGS = ("over",)

    next_best_of: int = option("Match", 1, MATCH_LENGTHS, param="best_of")
    adding: bool = option("I’ll add", False, note="Answer both sums before the point is given.")

    SAVED = {
        "seed": text(39),
        "player": HAND,
        "dealer": HAND,
        "asking": one_of(None, *SEATS),
        "slips": list_of(one_of(*SEATS), 2),
        "points": {seat: whole(0, POINTS_TO_WIN) for seat in SEATS},
        "games_won": {seat: whole(0, 3) for seat in SEATS},
        "round": COUNT,
        "best_of": one_of(*dict(MATCH_LENGTHS)),
        "rounds": TALLY,
        "games": TALLY,
        "matches": TALLY,
        "high_scores": list_of((whole(0, POINTS_TO_WIN - 1), COUNT), HIGH_SCORES),
        "sums": {"right": COUNT, "wrong": COUNT},
        "best_time": maybe(COUNT),
    }

    def __init__(self, supply: Supply) -> None:
        super().__init__(supply)
        self.seed = ""
        self.asking: str | None = None  # whose sum the child is adding
        self.slips: list[str] = []  # whose sum took more than one try this round
        self.games_won = {seat: 0 for seat in SEATS}
        self.best_of = 1
        self.rounds, self.games, self.matches = new_tally(), new_tally(), new_tally()
        self.high_scores: list[list[int]] = []  # wins, as the dealer's points and the rounds
        self.sums = {"right": 0, "wrong": 0}
        self.best_time: int | None = None
        self._dealt_at: int | None = None  # never saved: an interrupted round sets no best time
        self._clear_table()

    def hand(self, seat: str) -> list[Card]:
        return self.player if seat == "player" else self.dealer

    def sum_of(self, seat: str) -> int:
        return sum(worth(card) for card in self.hand(seat))

    @property
    def outcome(self) -> str | None:
        """How the round on the table went, once its point is given."""
        if not self.player or self.asking:
            return None
        lead = self.sum_of("player") - self.sum_of("dealer")
        return "win" if lead > 0 else "lose" if lead < 0 else "push"

    @property
    def is_over(self) -> bool:
        return POINTS_TO_WIN in self.points.values()

    @property
    def match_is_over(self) -> bool:
        return max(self.games_won.values()) > self.best_of // 2

    def refusal(self, move: str) -> str | None:
        if move == "deal":
            return "Add up both hands first." if self.asking else None
        if move == "restart":
            return None if self.round and not self.match_is_over else "No match is under way."
        if is_answer(move):
            return None if self.asking else "There is no sum to answer."
        return "War has no such move."

    def apply(self, move: str) -> list[Event]:
        if move == "deal":
            return self._deal()
        if move == "restart":
            self._new_match()
            self._clear_table()
            return [Restarted()]
        return self._answer(int(move[7:]))

    def option_changed(self, name: str) -> list[Event]:
        if not self.round and not any(self.games_won.values()):
            self.best_of = self.next_best_of
        return self._settle() if self.asking and not self.adding else []

    def interrupt(self) -> None:
        self._dealt_at = None

    def _clear_table(self) -> None:
        self.player: list[Card] = []
        self.dealer: list[Card] = []
        self.points = {seat: 0 for seat in SEATS}
        self.round = 0

    def _new_match(self) -> None:
        self.games_won = {seat: 0 for seat in SEATS}
        self.best_of = self.next_best_of
        self.asking = None

    def _deal(self) -> list[Event]:
        if self.match_is_over:
            self._new_match()
        if self.is_over:
            self._clear_table()
        deck = self.supply.shoe(1)
        first, second, third, fourth = deck.deal(4)
        self.player, self.dealer = [first, third], [second, fourth]
        self.seed = str(deck.seed)
        self.round += 1
        self.slips = []
        self.asking = SEATS[0]
        self._dealt_at = self.now.steady
        return [Dealt()] + ([] if self.adding else self._settle())

    def _answer(self, answer: int) -> list[Event]:
        seat = self.asking or ""
        right = answer == self.sum_of(seat)
        if seat not in self.slips:  # accuracy counts first tries only
            self.sums["right" if right else "wrong"] += 1
            if not right:
                self.slips.append(seat)
        events = [Answered(answer, right)]
        if right and seat == SEATS[0]:
            self.asking = SEATS[1]
        elif right:
            took = 0 if self._dealt_at is None else self.now.steady - self._dealt_at
            if took and not self.slips and (self.best_time is None or took < self.best_time):
                self.best_time = took
                events.append(BestTime(took))
            events += self._settle()
        return events

    def _settle(self) -> list[Event]:
        self.asking = None
        outcome = self.outcome or ""
        record(self.rounds, outcome)
        winner = "player" if outcome == "win" else "dealer"
        if outcome != "push":
            self.points[winner] += 1
        if not self.is_over:
            return [Settled(outcome)]
        record(self.games, outcome)
        self.games_won[winner] += 1
        if self.match_is_over and self.best_of > 1:
            record(self.matches, outcome)
        if outcome == "win":
            self.high_scores.append([self.points["dealer"], self.round])
            self.high_scores = sorted(self.high_scores)[:HIGH_SCORES]
        return [Settled(outcome), Over(outcome)]

    def verify(self) -> None:
        held = 2 if self.round else 0
        require(len(self.player) == len(self.dealer) == held, "a hand is not two cards")
        require(len(set(self.player + self.dealer)) == 2 * held, "a card is dealt twice")
        require(sum(self.points.values()) <= self.round, "there are more points than rounds")
        require(not self.asking or (held and not self.is_over), "a sum is asked out of turn")
        require(self.is_over or not self.match_is_over, "the match is over in mid-game")
