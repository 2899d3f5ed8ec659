"""Blackjack with friends: the same table, with people in its seats, each with their own chips."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.money import amount
from pocketdeck.blackjack.rules.presets import PRESETS
from pocketdeck.blackjack.rules.round import MOVES
from pocketdeck.blackjack.table import seats
from pocketdeck.blackjack.table.betting import BETTING, Betting, rack
from pocketdeck.blackjack.table.dealing import TABLE_SHOE, TableShoe
from pocketdeck.blackjack.table.saved import DEAL, MOST_BETS, RULES
from pocketdeck.blackjack.table.seats import Bet, Seats
from pocketdeck.play.options import option
from pocketdeck.play.shapes import (
    COUNT,
    Saved,
    Stored,
    flag,
    list_of,
    one_of,
    require,
    text,
    whole,
)

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from pocketdeck.blackjack.rules.round import Deal
    from pocketdeck.play.game import Event
    from pocketdeck.play.supply import Supply

_TABLES = [(name.lower().replace(" ", "-"), name) for name, _ in PRESETS]
_SEAT = whole(0, MOST_BETS)


class Friend(Saved):
    SAVED = {"name": text(200), "stack": amount, "betting": BETTING, "is_ready": flag}

    def __init__(self, name: str, stack: int, minimum: int) -> None:
        self.name, self.stack = name, stack
        self.betting = Betting(minimum)
        self.is_ready = False


class Friends(Seats):
    """Everyone bets at once, and says "deal" when ready. A bet of nothing sits the round out."""

    ANY_SEAT = AT_ONCE = Seats.REPEATS + ("deal", "restart")
    TOLD = {
        seats.Bet: (_SEAT,),
        seats.Dealt: (),
        seats.Played: (one_of(*MOVES), whole(0, 3), _SEAT),
        seats.RanOut: (),
        seats.Settled: (one_of("win", "lose", "push"),),
        seats.Shuffled: (),
    }

    house: str = option("House rules", "classic", _TABLES)

    SAVED = {
        "rules": RULES,
        "friends": Stored(
            list_of(Friend.stored(), Seats.PEOPLE[1]),
            list,
            lambda friends: [friend.snapshot() for friend in friends],
        ),
        "shoe": TABLE_SHOE,
        "deal": DEAL,
        "deals": COUNT,
    }

    def __init__(self, supply: Supply) -> None:
        super().__init__(supply)
        self.friends: list[Friend] = []

    def sit(self, names: list[str]) -> list[Event]:
        self.rules = dict(PRESETS)[dict(_TABLES)[self.house]]
        self.friends = [Friend(name, self.starting_stack, self.minimum) for name in names]
        for _ in self._everyone():
            self.suggest_bet(self.minimum)
        return []

    def _everyone(self) -> Iterator[Friend]:
        """Each in turn is `me`."""
        mover = self.mover
        for seat, friend in enumerate(self.friends):
            self.mover = seat
            yield friend
        self.mover = mover

    @property
    def people(self) -> int:  # type: ignore[override]
        return len(self.friends)

    @property
    def me(self) -> int:  # type: ignore[override]
        return self.mover if self.mover in range(len(self.friends)) else 0

    @property
    def stack(self) -> Any:
        return self.friends[self.me].stack

    @stack.setter
    def stack(self, chips: Any) -> None:
        self.friends[self.me].stack = chips

    @property
    def betting(self) -> Betting:  # type: ignore[override]
        return self.friends[self.me].betting

    @property
    def awaited(self) -> list[Friend]:
        """Those who have chips, and have yet to bet."""
        return [one for one in self.friends if not one.is_ready and one.stack >= self.minimum]

    def name_of(self, seat: int) -> str:
        return super().name_of(seat) if self.is_bot(seat) else self.friends[seat].name

    def refusal(self, move: str) -> str | None:
        if move == "restart":
            return None if self.is_broke else "You still have chips."
        refusal = super().refusal(move)
        if refusal or move != "deal":
            return refusal
        friend = self.friends[self.me]
        if friend.is_ready:
            return "The others are still betting."
        bets = [one for one in self.friends if one.betting.amount]
        return None if bets or self.others or self.awaited != [friend] else "Someone has to bet."

    def apply(self, move: str) -> list[Event]:
        friend = self.friends[self.me]
        friend.is_ready = move == "deal"  # touching the chips takes it back
        if move == "restart":
            friend.stack = self.starting_stack
            self.suggest_bet(self.minimum)
        elif move != "deal":
            return super().apply(move)
        if self.awaited or move == "restart":
            return [Bet(self.me)]
        stakes = {}
        for seat, one in enumerate(self.friends):
            one.is_ready, bet = False, one.betting.amount
            if bet:
                one.betting.last = bet
                stakes[seat] = [(bet, one.stack - bet)]
        return self.start_deal(stakes)

    def count_chips(self) -> None:
        for _ in self._everyone():
            super().count_chips()

    def settled(self, deal: Deal, shoe: TableShoe) -> None:
        for _ in self._everyone():
            super().settled(deal, shoe)

    def stand_in(self, seat: int) -> str | None:
        acting, friend = self.acting, self.friends[seat]
        if acting:
            return self.by_the_chart(acting) if acting.seat == seat else None
        if friend not in self.awaited:
            return None
        enough = friend.betting.amount >= self.minimum
        return "deal" if enough else f"chip {rack(self.minimum)[0]}"

    def verify(self) -> None:
        super().verify()
        require(self.friends, "nobody is at the table")
        for _ in self._everyone():
            self.verify_chips()
