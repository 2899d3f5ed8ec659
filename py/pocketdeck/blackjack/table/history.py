"""The hands played: reading the table's lines, and stepping through them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.limits import USUAL_MINIMUM
from pocketdeck.blackjack.rules.money import amount, gain, tidy
from pocketdeck.blackjack.rules.round import MOVES, PLENTY, SETTLED, Round
from pocketdeck.blackjack.strategy.method import Method
from pocketdeck.blackjack.strategy.prices import unseen_after
from pocketdeck.blackjack.table.lines import LATEST_TIME
from pocketdeck.blackjack.table.saved import MOVE_LETTERS
from pocketdeck.cards.notation import unpack
from pocketdeck.cards.shoe import check_copies
from pocketdeck.play.links import address
from pocketdeck.play.shapes import COUNT, require

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from pocketdeck.cards import Card

_rules_read: dict[str, HouseRules] = {}  # most lines share their rules


class _Script:
    """Deals the cards of a hand again."""

    def __init__(self, cards: list[Card]) -> None:
        self.left = list(cards)

    def draw(self) -> Card:
        require(self.left, "the hand needs more cards than it has")
        return self.left.pop(0)


class PlayedHand:
    """One line of the history. A line that does not play out as it says raises ValueError."""

    bet: int

    def __init__(self, line: str) -> None:
        fields = line.split(",")
        require(len(fields) in (9, 11), "the hand has the wrong number of parts")
        means, note = fields[9:] or ("", "")
        self.run, self.number, self.time, self.bet = [COUNT(int(field)) for field in fields[:4]]
        self.net, self.stack = gain(float(fields[4])), amount(float(fields[5]))
        require(self.time <= LATEST_TIME, "the time is impossible")
        require(0 < self.bet <= self.stack_before, "the bet is impossible")
        self.spare = amount(float(means)) if means else tidy(self.stack_before - self.bet)
        self.is_one_of_two = bool(means)
        self.cards = unpack(fields[6])
        self.moves = [MOVES[MOVE_LETTERS.index(letter)] for letter in fields[7].upper()]
        self.exact_steps = [step for step, letter in enumerate(fields[7]) if letter.islower()]
        if fields[8] not in _rules_read:
            _rules_read[fields[8]] = HouseRules.from_query(fields[8])
        self.rules = _rules_read[fields[8]]
        check_copies(self.cards, self.rules.decks)
        self.method, *self._seen = note.split("/")
        require(len(self._seen) == (note != "") * (1 + len(self.moves)), "the count is cut short")
        if note:
            Method.read(self.method)
        for step in range(len(self._seen)):
            require(min(self.unseen(step - 1)) >= 0, "the count is impossible")
        self.ended = self.after(len(self.moves))
        require(self.ended.phase == SETTLED and self.ended.net == self.net, "the result differs")

    @property
    def stack_before(self) -> Any:
        return tidy(self.stack - self.net)

    def unseen(self, step: int) -> list[int]:
        """Of each value, before that move or, for -1, the bet. Known only with a `method`."""
        seen, fresh = self._seen[step + 1], unseen_after(self.rules.decks, [])
        return [cards - int(seen[2 * n : 2 * n + 2], 16) for n, cards in enumerate(fresh)]

    def after(self, moves: int) -> Round:
        """The round as it stood after so many moves."""
        script = _Script(self.cards)
        round_ = self._dealt(script)
        for move in self.moves[:moves]:
            require(round_.refusal(move) is None, "a move is not legal")
            round_.apply(move)
        # What is left over, the dealer drew for the other bets on the table.
        while round_.phase == SETTLED and script.left and round_.deal.dealer_is_short:
            round_.dealer.add(script.draw())
        return round_

    @property
    def lacks_dealers_cards(self) -> bool:
        """The dealer began to draw, and the line stops before the dealer could have."""
        dealer = self.ended.dealer.cards
        # With no hole card, an ace or a ten may get a second card only to show a blackjack.
        unforced = 2 if self.rules.peek or dealer[0].points in (1, 10) else 1
        return len(dealer) > unforced and self.ended.deal.dealer_is_short

    def decisions(self) -> Iterator[tuple[Round, str]]:
        """The round before each move, with that move. It is one object, which plays on."""
        round_ = self._dealt(_Script(self.cards))
        for move in self.moves:
            yield round_, move
            round_.apply(move)

    def _dealt(self, script: _Script) -> Round:
        # Another hand of the player's may have taken the chips only after insurance was offered.
        offered = self.moves[:1] == ["decline"]
        round_ = Round(self.rules, script, self.bet, PLENTY if offered else self.spare)
        round_.spare = self.spare
        return round_

    def link(self, more: Sequence[tuple[str, str]] = ()) -> str:
        """A deal link to these cards. It holds nothing of the shoe that they came from."""
        cards = ",".join([card.code for card in self.cards])
        stack = max(int(self.bet + self.spare + 0.9), USUAL_MINIMUM)
        deal = [("cards", cards), ("bet", str(self.bet)), ("stack", str(stack))]
        if self.bet % 10:
            deal.append(("minimum", "1" if self.bet % 5 else "5"))
        return address("blackjack", deal + self.rules.params() + list(more))

    def link_at(self, step: int) -> str:
        """The same, with the cards in the tray that bring back a counter's count at that move."""
        if not self.method:
            return self.link()
        step = min(step, len(self.moves) - 1)
        round_, shown = self.after(max(step, 0)), []
        if step >= 0:
            shown = [card.points for card in round_.cards + [round_.upcard]]
        fresh = unseen_after(self.rules.decks, shown)
        seen = ",".join([str(max(0, a - b)) for a, b in zip(fresh, self.unseen(step))])
        return self.link([("seen", seen), ("system", Method.read(self.method).system.name)])


def in_runs(lines: list[str]) -> list[list[str]]:
    """The lines parted into runs, oldest first, without the cost of reading them."""
    runs: list[list[str]] = []
    run = None
    for line in lines:
        numbers = line.split(",", 2)
        if numbers[0] != run or numbers[1:2] == ["1"]:
            runs.append([])
        runs[-1].append(line)
        run = numbers[0]
    return runs
