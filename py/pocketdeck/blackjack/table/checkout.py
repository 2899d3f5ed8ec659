"""A counter's check-out: some shoes without aids, with every hand kept for the grading."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.money import gain
from pocketdeck.blackjack.table.game import Blackjack
from pocketdeck.blackjack.table.lines import LONGEST_LINE
from pocketdeck.blackjack.table.seats import in_figures
from pocketdeck.cards.notation import pack, unpack
from pocketdeck.cards.shoe import check_copies
from pocketdeck.play.options import option
from pocketdeck.play.shapes import COUNT, HAND, list_of, require, text

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.rules.round import Deal
    from pocketdeck.blackjack.table.dealing import TableShoe
    from pocketdeck.play.events import Event

MOST_SHOES = 6
_ASK_EVERY = 4  # rounds, in a shoe that is long enough
_CARDS_A_HAND = 3  # or a little under
_MOST_HANDS = 1000  # more than that many shoes hold


def _packed(value: Any) -> Any:
    return pack(HAND(value))


class Checkout(Blackjack):
    """Its further move is "said 7", the running count, which it asks for every few rounds."""

    MOVES = Blackjack.MOVES + ("said",)
    KEPT = _MOST_HANDS
    METHOD_MARK = "="  # all its hands share one, and every tap saves them all

    shoes: int = option("Shoes", 3, in_figures(*range(1, MOST_SHOES + 1)), param="checkout")

    SAVED = dict(
        Blackjack.SAVED,
        recent=list_of(text(LONGEST_LINE), _MOST_HANDS),
        shoes_done=COUNT,
        taken=COUNT,
        unchecked=COUNT,
        # After so many hands: what was said, the cards seen, and how many were checked before.
        checks=list_of((COUNT, gain, _packed, COUNT), _MOST_HANDS),
        sat_out=list_of((COUNT, _packed), _MOST_HANDS),
    )

    taken = 0  # check-outs that were played to their end

    def start_run(self, number: int) -> None:
        super().start_run(number)
        self.shoes_done = 0
        self.unchecked = 0  # rounds since the shuffle or the last check
        self.recent = []
        self.checks: list[list[Any]] = []
        self.sat_out: list[list[Any]] = []

    @property
    def lines(self) -> list[str]:
        return [line.replace(",=/", f",{self.method}/") for line in self.recent]

    @property
    def has_begun(self) -> bool:
        return self.deal is not None

    @property
    def is_over(self) -> bool:
        return self.shoes_done >= self.shoes or (self.stack < self.minimum and not self.acting)

    @property
    def ask_every(self) -> int:
        """So many rounds. A short shoe at a full table would otherwise end unasked."""
        hands = self.others + self.boxes + 1
        rounds = 52 * self.rules.decks * self.cut // (100 * _CARDS_A_HAND * hands)
        return max(1, min(rounds // 2, _ASK_EVERY))

    @property
    def wants_count(self) -> bool:
        return self.unchecked >= self.ask_every and not (self.acting or self.is_over)

    def refusal(self, move: str, seat: int = 0) -> str | None:
        word, _, detail = move.partition(" ")
        if word == "said":
            if not self.wants_count:
                return "Nobody has asked for the count."
            try:
                gain(float(detail))
            except ValueError:
                return "A count is a whole number or a half."
            return None
        if move == "restart":
            return None if self.has_begun else "This check-out has only just begun."
        if word in ("rules", "method"):
            return "The check-out has begun." if self.has_begun else super().refusal(move, seat)
        return "The check-out is over." if self.is_over else super().refusal(move, seat)

    def apply(self, move: str, seat: int) -> list[Event]:
        if not move.startswith("said"):
            return super().apply(move, seat)
        seen, last = pack(self.seen_cards()), self.checks[-1][2] if self.checks else ""
        since = len(last) // 2 if seen.startswith(last) else 0
        self.checks.append([self.run["hands"], gain(float(move[5:])), seen, since])
        self.unchecked = 0
        return []

    def settled(self, deal: Deal, shoe: TableShoe) -> None:
        super().settled(deal, shoe)
        self.unchecked += 1
        if not deal.of(0):
            self.sat_out.append([self.run["hands"], pack(shoe.seen(0))])

    def retire_shoe(self) -> list[Event]:
        if self.shoe and self.deal:  # not for a fresh start
            self.shoes_done, self.unchecked = self.shoes_done + 1, 0
            self.taken += self.shoes_done == self.shoes
        return super().retire_shoe()

    def verify(self) -> None:
        super().verify()
        for seen in [check[2] for check in self.checks] + [one[1] for one in self.sat_out]:
            check_copies(unpack(seen), self.rules.decks)
        require(self.shoes_done <= MOST_SHOES, "has too many shoes")
