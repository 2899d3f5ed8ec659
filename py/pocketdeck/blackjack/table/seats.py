"""A blackjack table with its seats: people with their chips, and others who play the chart."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.money import tidy
from pocketdeck.blackjack.rules.round import INSURANCE, MOVES, PLENTY, Deal, Round
from pocketdeck.blackjack.table.betting import BETTING_MOVES, USUAL_MINIMUM, Betting, rack
from pocketdeck.blackjack.table.dealing import TableShoe
from pocketdeck.blackjack.table.saved import MOVE_LETTERS
from pocketdeck.cards.typed import MONEY
from pocketdeck.play.game import Game, event
from pocketdeck.play.options import option
from pocketdeck.play.shapes import COUNT, check, require, whole

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.strategy.chart import Chart
    from pocketdeck.cards import Card
    from pocketdeck.play.game import Event
    from pocketdeck.play.supply import Supply

LARGEST_STACK = 10**9
USUAL_CUT = 75  # how much of the shoe is dealt before a shuffle, in percent
PLACES = 7  # for players
_CARDS_A_HAND = 4  # that a shoe must still hold before a round with several bets

Bet = event("bet", "seat")
Dealt = event("dealt")
Played = event("played", "move place box")  # the hand's place in its round, and that in the deal
RanOut = event("ran_out")
Settled = event("settled", "outcome")
Shuffled = event("shuffled")
Restarted = event("restarted")


def outcome_of(net: float) -> str:
    return "push" if net == 0 else "win" if net > 0 else "lose"


def in_figures(*numbers: int) -> list[tuple[int, str]]:
    return [(number, str(number)) for number in numbers]


def _seating(people: int, others: int) -> list[int]:
    seats = list(range(people, people + others))
    return seats[: (others + 1) // 2] + list(range(people)) + seats[(others + 1) // 2 :]


class Seats(Game):
    """People have the first seat numbers. `me` is the one whom the properties speak of.

    A move may say more than its verb: "chip 50", or "hit exact" for one that the exact odds for
    this shoe showed to be best.
    """

    REPEATS: tuple[str, ...] = ("chip", "undo", "clear", "all-in", "repeat")
    MOVES: tuple[str, ...] = MOVES + REPEATS + ("deal", "restart")
    ENDINGS = ("settled",)
    # By the key of their rules. Charts are computed data, which a screen fetches and leaves here.
    CHARTS: dict[str, Chart] = {}

    others: int = option("Other players", 0, in_figures(*range(PLACES)))
    minimum: int = option("Table minimum", USUAL_MINIMUM, in_figures(5, 10, 15, 25), units=MONEY)
    starting_stack: int = option(
        "Starting stack",
        1200,
        in_figures(600, 1200, 2400),
        param="stack",
        units=MONEY,
        limits=(10, LARGEST_STACK),
    )
    rebet, cut, boxes, burn, pace = (
        True,
        USUAL_CUT,
        1,
        False,
        "instant",
    )  # a subclass may offer them

    me = 0
    people = 1
    stack: Any  # my chips that are not at stake
    betting: Betting
    _level: Any = None  # a copy has no shoe, and is told this

    def __init__(self, supply: Supply) -> None:
        super().__init__(supply)
        self.rules = HouseRules()
        self.shoe: TableShoe | None = None  # None: a fresh one comes with the next deal
        self.deal: Deal | None = None  # a settled one stays on show until the next
        self.deals = 0

    # What is on the table.

    @property
    def acting(self) -> Round | None:
        """The round whose player has to decide. Between rounds there is none."""
        return self.deal.acting if self.deal else None

    @property
    def turn(self) -> int:
        acting = self.acting
        return acting.seat if acting else 0

    @property
    def own(self) -> list[Round]:
        return self.deal.of(self.me) if self.deal else []

    @property
    def round(self) -> Round | None:
        """My round: of two, the one that is being played, or else the first."""
        own, acting = self.own, self.acting
        return acting if acting in own else own[0] if own else None

    @property
    def live_round(self) -> Round | None:
        """My round, while it is my turn."""
        acting = self.acting
        return acting if acting and acting.seat == self.me else None

    @property
    def net(self) -> Any:
        return tidy(sum([one.net for one in self.own]))

    @property
    def is_broke(self) -> bool:
        return self.stack < self.minimum and not self.acting

    @property
    def next_boxes(self) -> int:
        """How many hands my next bet goes on."""
        return self.boxes if self.stack >= self.boxes * self.minimum else 1

    @property
    def largest_bet(self) -> int:
        most = int(self.stack) // self.next_boxes
        return most - most % rack(self.minimum)[0]

    @property
    def bet(self) -> Any:
        """All that I have at stake, or else my next bet."""
        if not self.acting:
            return self.betting.amount * self.next_boxes
        assert self.deal
        # After a peek, play goes on only if the insurance is lost.
        lost = self.deal.has_peeked
        return tidy(sum([one.staked - lost * one.insurance for one in self.own]))

    @property
    def level(self) -> tuple[int, int]:
        """How many cards are in the shoe, and in the tray."""
        shoe, deal = self.shoe, self.deal
        if not shoe:
            return self._level or (52 * self.rules.decks, 0)
        return len(shoe.shoe), shoe.discarded - (len(deal.cards) if deal and not deal.acting else 0)

    @property
    def hole(self) -> int | None:
        """The hole card's place among the round's cards."""
        return 2 * len(self.deal.rounds) + 1 if self.deal and self.deal.rules.peek else None

    def seen_cards(self) -> list[Card]:
        """The cards that the players have seen leave this shoe."""
        shoe = self.shoe
        return shoe.seen(shoe.in_play, self.hole if self.acting else None) if shoe else []

    @property
    def seating(self) -> list[int]:
        """The seats in their order of play: people sit among the others."""
        count = min(self.others, PLACES - self.people)
        if self.deal:  # others come and go with the next one
            count = len([one for one in self.deal.rounds if self.is_bot(one.seat)])
        return _seating(self.people, count)

    def name_of(self, seat: int) -> str:
        return f"Player {seat - self.people + 1}"

    # The other players.

    def is_bot(self, seat: int) -> bool:
        return seat >= self.people

    def bot_move(self) -> str | None:
        acting = self.acting
        return self.by_the_chart(acting) if acting and self.is_bot(acting.seat) else None

    def by_the_chart(self, round_: Round) -> str | None:
        if round_.phase == INSURANCE:
            return "decline"
        chart, hand = self.CHARTS.get(self.rules.key), round_.hand
        if hand.total == 21:  # open only where one more card makes a sure Charlie
            return "hit"
        points = [card.points for card in hand.cards]
        return chart.move(points, round_.upcard.points, round_.legal_moves()) if chart else None

    # Moves.

    def refusal(self, move: str) -> str | None:
        acting = self.acting
        word, _, detail = move.partition(" ")
        if word in MOVES and (move == word or detail == "exact"):
            return acting.refusal(word) if acting else "No hand is being played."
        if not (move in BETTING_MOVES or move == "deal"):
            return f"“{move[:20]}” is not a move in blackjack."
        if acting:
            return "Finish this round first."
        if self.stack < self.minimum:
            return "You are out of chips. Start a new run."
        amount, chips = self.betting.amount, rack(self.minimum)
        if move == "deal":
            if amount:
                return None if amount >= self.minimum else f"The minimum is {self.minimum}."
            return None if self.others or self.people > 1 else "Place a bet first."
        if (detail and int(detail) not in chips) or (word == "repeat" and self._misfits()):
            return "This table has no such chip."
        return self.betting.refusal(move, self.largest_bet)

    def _misfits(self) -> bool:
        return self.betting.last % rack(self.minimum)[0] > 0

    def apply(self, move: str) -> list[Event]:
        word, _, detail = move.partition(" ")
        if word in MOVES:
            return self._play(word, detail == "exact")
        self.betting.apply(move, self.largest_bet, self.minimum)
        return [Bet(self.me)]

    def suggest_bet(self, amount: int) -> None:
        """That one if I can make it here, or else the minimum."""
        fits = self.minimum <= amount <= self.largest_bet and amount % rack(self.minimum)[0] == 0
        self.betting.set(amount if fits else 0 if self.stack < self.minimum else self.minimum, True)

    def start_deal(self, stakes: dict[int, list[tuple[int, Any]]]) -> list[Event]:
        """By seat, each person's bets with the chips that they leave spare."""
        if not self.shoe:
            self.shoe = TableShoe(self.supply.shoe(self.rules.decks), self.burn)
        deal = self.deal = Deal(self.rules, self.shoe)
        for seat in _seating(self.people, min(self.others, PLACES - self.people)):
            bets = [(self.minimum, PLENTY)] if self.is_bot(seat) else stakes.get(seat, [])
            for bet, spare in bets:
                Round(self.rules, self.shoe, bet, spare, deal, seat)
        self.deals += 1
        deal.begin()
        return [Dealt()] + self._follow(deal, self.shoe, 0)

    def _play(self, move: str, is_exact: bool) -> list[Event]:
        round_, shoe = self.acting, self.shoe
        assert round_ and shoe
        borrowed, letter = shoe.borrowed, MOVE_LETTERS[MOVES.index(move)]
        round_.moves += letter.lower() if is_exact else letter
        round_.marks.append(shoe.in_play)
        round_.apply(move)
        return self._follow(round_.deal, shoe, borrowed)

    def _follow(self, deal: Deal, shoe: TableShoe, borrowed_before: int) -> list[Event]:
        """Bring the table up to date with its deal."""
        events = [Played(move, place, deal.rounds.index(one)) for one, move, place in deal.made]
        while (one := deal.acting) and one.phase == INSURANCE and self.is_bot(one.seat):
            one.apply("decline")  # without a word, as at any table
        deal.made = []
        if shoe.borrowed and not borrowed_before:
            events.append(RanOut())
        self.count_chips()
        if deal.acting:
            return events
        self.settled(deal, shoe)
        shoe.clear_table()
        events.append(Settled(outcome_of(self.net)))
        bets = len(deal.rounds)
        if shoe.is_past(self.cut) or (bets > 1 and len(shoe.shoe) < _CARDS_A_HAND * (bets + 1)):
            events += self.retire_shoe()
        return events

    def count_chips(self) -> None:
        own = self.own
        if own:
            back = 0 if self.acting else sum([one.staked + one.net for one in own])
            self.stack = tidy(own[0].spare + back)

    def settled(self, deal: Deal, shoe: TableShoe) -> None:
        """The bets are paid, and the cards are still on the table."""
        if self.own:
            self.suggest_bet(self.betting.last if self.rebet else self.minimum)

    def retire_shoe(self) -> list[Event]:
        had, self.shoe = self.shoe, None
        return [Shuffled()] if had else []

    # What a seat may know.

    def seen(self, seat: int) -> Any:
        """The snapshot, less the hole card and the shoe."""
        table = self.snapshot()
        table["shoe"] = None
        if self.acting:
            table["deal"]["dealer"] = table["deal"]["dealer"][:2]
        return {"table": table, "seat": seat, "level": list(self.level)}

    @classmethod
    def from_seen(cls, seen: Any, supply: Supply) -> Any:
        shape = {"table": lambda table: table, "seat": whole(0, PLACES), "level": (COUNT, COUNT)}
        seen, copy = check(shape, seen), cls(supply)
        copy._level, copy.mover = tuple(seen["level"]), seen["seat"]
        return copy.fill(seen["table"])

    def view(self, seat: int | None) -> Any:
        return self.from_seen(self.seen(seat or 0), None)  # type: ignore[arg-type]

    def verify(self) -> None:
        acting, shoe = self.acting, self.shoe
        require(not shoe or shoe.shoe.decks == self.rules.decks, "the shoe is of another table")
        if not acting:
            require(not shoe or not (shoe.in_play or shoe.borrowed), "cards are left over")
            return
        deal = acting.deal
        require(deal.rules == self.rules, "the round is of another table")
        if self._level:
            return
        if not shoe:
            raise ValueError("the round has no shoe")
        require(len(deal.dealer.cards) == 1 + self.rules.peek, "the round is over already")
        held, dealt = [[card.code for card in cards] for cards in (deal.cards, shoe.on_table())]
        require(sorted(held) == sorted(dealt), "the round's cards are not from its shoe")
        for one in deal.rounds:
            require(len(one.moves) <= len(one.cards) + 4, "the round has more moves than cards")
        deal.shoe = shoe

    def verify_chips(self) -> None:
        if self.acting:
            require(all(one.spare == self.stack for one in self.own), "the round is another's")
        else:
            require(self.betting.amount <= self.largest_bet, "the bet is larger than the stack")
