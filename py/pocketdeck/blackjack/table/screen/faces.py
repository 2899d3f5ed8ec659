"""The cards on show. Each keeps its element for the whole round, and is dealt on its own beat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.card import BY_CODE
from pocketdeck.ui.cards import face
from pocketdeck.ui.pieces import way

if TYPE_CHECKING:
    from pocketdeck.blackjack.rules.hand import Hand
    from pocketdeck.blackjack.table.seats import Seats
    from pocketdeck.ui.dom import Node

    Face = tuple[str, int, int]  # a card's code, or "" for a back; its element's number; its beat

BEATS = {"instant": 1, "casino": 3, "steady": 5, "slow": 8}  # from one card to the next
DEALERS_PAUSE = 2  # more beats before each card that the dealer draws


class Faces:
    """`rounds` holds the faces of each hand of each round. They are plain values, for regions."""

    def __init__(self) -> None:
        self.dealer: tuple[Face, ...] = ()
        self.rounds: list[list[tuple[Face, ...]]] = []
        self.last_beat = 0  # on which the latest move's last card lands
        self._deal = self._count = self._beat = self._step = 0

    def clear(self) -> None:
        self.dealer, self.rounds = (), []

    def resume(self, game: Seats) -> None:
        """Lay out all at once the cards that were dealt before the player came back."""
        self.clear()
        self.follow(game, True, 0)

    def follow(self, game: Seats, is_play: bool, step: int | None = None) -> None:
        """Take in the table as a move has left it."""
        deal, self._step = game.deal, BEATS[game.pace] if step is None else step
        self._beat = -self._step
        if not deal or game.deals != self._deal or len(deal.rounds) != len(self.rounds):
            self._deal = game.deals
            self.clear()
        if not deal:
            return
        codes = [card.code for card in deal.dealer.cards]
        if deal.acting and deal.rules.peek:
            codes = [codes[0], ""]
        if not self.rounds:
            first = [self._new(one.hands[0].cards[0].code) for one in deal.rounds]
            self.dealer = (self._new(codes[0]),)
            self.rounds = [
                [
                    (
                        held,
                        self._new(
                            (one.cards[1] if len(one.hands) < 2 else one.hands[1].cards[0]).code
                        ),
                    )
                ]
                for held, one in zip(first, deal.rounds)
            ]
            if deal.rules.peek:
                self.dealer += (self._new(codes[1]),)
        for place, one in enumerate(deal.rounds):
            shown = self.rounds[place]
            if [len(faces) for faces in shown] != [len(hand.cards) for hand in one.hands]:
                self.rounds[place] = self._hands(shown, one.hands)
        self._follow_dealer(codes)
        if is_play or self._beat >= 0:
            self.last_beat = max(self._beat, 0)

    def _follow_dealer(self, codes: list[str]) -> None:
        faces = list(self.dealer)
        if len(faces) == 2 and faces[1][0] != codes[1]:  # the hole card is turned
            faces[1] = (codes[1],) + faces[1][1:]
            self._beat = max(self._beat, 0)
        for code in codes[len(faces) :]:
            self._beat += DEALERS_PAUSE
            faces.append(self._new(code))
        self.dealer = tuple(faces)

    def _hands(self, shown: list[tuple[Face, ...]], hands: list[Hand]) -> list[tuple[Face, ...]]:
        """A split moves a card to the head of a new hand, so the heads choose first."""
        old = [one for faces in shown for one in faces]

        def kept(code: str) -> Face:
            for one in old:
                if one[0] == code:
                    old.remove(one)
                    return one
            return self._new(code)

        heads = [[kept(hand.cards[0].code)] for hand in hands]
        return [
            tuple(head + [kept(card.code) for card in hand.cards[1:]])
            for head, hand in zip(heads, hands)
        ]

    def _new(self, code: str) -> Face:
        self._count += 1
        self._beat += self._step
        return code, self._count, self._beat


def cards(faces: tuple[Face, ...], among: int) -> list[Node]:
    lies = len(faces), among  # a card is measured only when its hand grows, or after a split
    return [
        face(BY_CODE.get(code), motion=way("shoe", beat, "tray", 0, code != "", lies), piece=number)
        for code, number, beat in faces
    ]
