"""The table's sounds, and its words for the live region."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.table.words import greyed_out, hand_result, table_status
from pocketdeck.ui.cards import spoken
from pocketdeck.ui.table import TableScreen

if TYPE_CHECKING:
    from pocketdeck.blackjack.table.screen.faces import Faces
    from pocketdeck.blackjack.table.seats import Seats
    from pocketdeck.play.game import Event

_DOES = {"stand": "stands", "split": "splits", "surrender": "surrenders", "insure": "insures"}


class Narrated(TableScreen):
    """Every card that is shown is also said, so that a counter who listens misses none."""

    game: Seats
    faces: Faces

    def on_bet(self, event: Event) -> None:
        if event.seat == self.game.me:
            self.app.announce(f"Bet {self.game.bet}.")
        self.app.sound("chip")

    def on_restarted(self, event: Event) -> None:
        self.app.announce(f"A new run, with {self.game.stack} chips.")
        self.app.sound("chip")

    def on_shuffled(self, event: Event) -> None:
        self.app.announce("The shoe is shuffled.")
        self.app.sound("shuffle", self.faces.last_beat + 5)

    def on_ran_out(self, event: Event) -> None:
        self.app.toast("The shoe ran out, so the discards are shuffled.")
        self.app.sound("shuffle")

    def on_dealt(self, event: Event) -> None:
        app, game, deal = self.app, self.game, self.game.deal
        assert deal
        if game.shoe and game.shoe.burned == game.shoe.discarded == 1:
            app.announce("A card is burned.")
        for one in deal.rounds:
            whose = "Your cards" if one.seat == game.me else game.name_of(one.seat)
            app.announce(f"{whose}: {spoken(one.hand.cards)}.")
        app.announce(f"Dealer shows the {spoken(deal.dealer.cards[:1])}.")
        app.sound("deal")
        app.sound("deal", max(self.faces.last_beat - 1, 2))

    def on_played(self, event: Event) -> None:
        app, game, move = self.app, self.game, event.move
        assert game.deal
        round_ = game.deal.rounds[event.box]
        hand, is_mine = round_.hands[event.place], round_.seat == game.me
        name = game.name_of(round_.seat)
        if move in ("double", "split", "insure"):
            app.sound("chip")
        if move in ("hit", "double", "split"):
            app.sound("deal")
        if move in ("hit", "double"):
            draws, bust = "You draw" if is_mine else name + " draws", ", bust" * hand.is_bust
            app.announce(f"{draws} the {spoken(hand.cards[-1:])}: {hand.label}{bust}.")
        elif move in _DOES and not is_mine:
            app.announce(f"{name} {_DOES[move]}.")
        # The split hands that got their second card with this move.
        before = len(game.own[0].hands) if is_mine and round_ is not game.own[0] else 0
        for later in range(event.place + (move != "split"), round_.hands.index(round_.hand) + 1):
            which = "Hand" if is_mine else name + ", hand"
            app.announce(f"{which} {before + later + 1}: {spoken(round_.hands[later].cards)}.")

    def on_settled(self, event: Event) -> None:
        app, game, beat = self.app, self.game, self.faces.last_beat
        assert game.deal
        dealers = game.deal.dealer.cards
        app.announce(f"Dealer’s cards: {spoken(dealers)}.")
        hands = [(one, hand) for one in game.own for hand in one.hands]
        for place, (one, hand) in enumerate(hands if len(hands) > 1 else [], 1):
            app.announce(f"Hand {place}, {hand.label}: {hand_result(one, hand).lower()}.")
        app.announce(f"{table_status(game)} Stack {game.stack}.")
        if game.is_broke:
            app.announce("You are out of chips. Start a new run.")
        if beat and len(dealers) > 2:
            app.sound("deal", beat)
        if hands:
            outcome = "push" if not game.net else "win" if game.net > 0 else "lose"
            app.sound("fanfare" if self.is_big_win else outcome, beat + 1)

    @property
    def is_big_win(self) -> bool:
        """A blackjack, a Charlie, or more than the opening bets."""
        own, net = self.game.own, self.game.net
        rare = [one for one in own if one.hand.is_blackjack or one.is_charlie(one.hand)]
        return bool(net > 0 and (rare or net > sum([one.bet for one in own])))

    def show(self, events: list[Event]) -> None:
        super().show(events)
        if events and self.game.live_round:
            self.app.announce(table_status(self.game))
        if events and (reason := greyed_out(self.game)):
            self.app.announce(reason)
