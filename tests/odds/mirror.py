"""The real table, dealt the cards that the kernel's shoe would deal, for a counter."""

from pocketdeck.blackjack.rules.round import INSURANCE
from pocketdeck.blackjack.strategy.chart import UP_CARDS
from pocketdeck.blackjack.strategy.indexes import INSURANCE as INSURANCE_CELL
from pocketdeck.blackjack.strategy.indexes import Indexes, Play
from pocketdeck.blackjack.table.betting import Player
from pocketdeck.blackjack.table.dealing import TableShoe
from pocketdeck.blackjack.table.seats import Seats
from pocketdeck.cards import Card
from pocketdeck.odds.kernel import shoe as dealing
from pocketdeck.play.supply import Supply


def reckless(chart):
    """Indexes that split, double, surrender and insure freely, to reach rare turns."""
    plays = [Play(INSURANCE_CELL, "insure", "decline", -1, 0)]
    for up in UP_CARDS:
        plays += [Play(("pair", card, up), "split", "hit", -up % 3 - 1, 0) for card in range(1, 11)]
        plays += [Play(("soft", total, up), "double", "hit", 1, 0) for total in range(17, 21)]
        plays += [Play(("hard", total, up), "stand", "hit", up - 5, 0) for total in (12, 14, 16)]
        plays += [Play(("hard", total, up), "surrender", "hit", 0, 0) for total in (13, 17)]
        plays += [Play(("hard", total, up), "double", "hit", 2 - up, 0) for total in (8, 10)]
    return Indexes(chart, plays, [0] * 10)


class _SameCards(TableShoe):
    """The table says when to shuffle, and the kernel only which card comes."""

    def __init__(self, shoe, theirs):
        super().__init__(shoe)
        self.theirs, self.out = theirs, []
        theirs[dealing.LEFT] = theirs[dealing.LEFT_AT_DEAL] = theirs[dealing.SIZE]

    def draw(self):
        super().draw()
        if self.borrowed == 1:  # the discards are back in play
            self.out = self.out[self.discarded :]
        self.out.append(dealing.draw(self.theirs))
        return Card(self.out[-1], "S")

    def clear_table(self):
        super().clear_table()
        self.theirs[dealing.LEFT_AT_DEAL] = self.theirs[dealing.LEFT]


class Mirror(Seats):
    """Its minimum is 10 and its unit 5. A stack that cannot make the ramp's bet bets all it can."""

    def __init__(self, rules, indexes, system, cut, others, ramp):
        super().__init__(Supply.seeded(1, []))
        self.rules, self.cut, self.others, self.unit = rules, cut, others, 5
        self.indexes, self.system, self.ramp = indexes, system, ramp
        self.CHARTS = {rules.key: indexes.chart}

    def sit_down(self, stack, seed):
        self.players, self.shoe = [Player("", stack, self.limits)], None
        self._theirs = dealing.new_shoe(self.rules.decks, 0, seed, [0] * 10, 0)

    def count(self):
        seen = list(self.shoe.out) if self.shoe else []
        for hole in self.deal.dealer.cards[1:] if self.acting else ():
            seen.remove(hole.points)
        running = self.system.running([Card(card, "S") for card in seen], self.rules.decks)
        return self.system.count(running, 52 * self.rules.decks - len(seen))

    def play_round(self):
        """The stack after it."""
        player = self.players[0]
        if player.stack < self.minimum:
            return player.stack
        self.shoe = self.shoe or _SameCards(self.supply.shoe(self.rules.decks), self._theirs)
        _, bet, self.boxes = self.ramp.at(self.count())
        player.betting.set(min(bet, player.largest_bet(self.limits, self.boxes)))
        self.start_deal()
        for _ in range(500):
            if not (one := self.acting):
                return player.stack
            self.apply(self.bot_move(one.seat) if one.seat else self._move(one), one.seat)
        raise AssertionError("The round never ends.")

    def _move(self, one):
        if one.phase == INSURANCE:
            return "insure" if self.indexes.insures(self.count()) else "decline"
        hand = [card.points for card in one.hand.cards]
        return self.indexes.move(hand, one.upcard.points, one.legal_moves(), self.count())
