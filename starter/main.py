"""Golf: clear the columns, playing cards one rank above or below the top of the pile."""

from pyscript import document

from pocketdeck.cards import Deck
from pocketdeck.kit import Table, button, card, column, confetti, high_score, pile, row, stock, text


class Golf:
    def __init__(self):
        self.deal()

    def deal(self):
        self.deck = Deck()
        self.columns = self.deck.deal_hands(7, 5)
        self.pile = self.deck.deal(1)

    def playable(self):
        """The uncovered cards that fit. Aces and kings are neighbours."""
        top = self.pile[-1]
        uncovered = [cards[-1] for cards in self.columns if cards]
        return [one for one in uncovered if (one.rank - top.rank) % 13 in (1, 12)]

    def play(self, chosen):
        for cards in self.columns:
            if chosen in cards:
                self.pile.append(cards.pop())

    def draw(self):
        self.pile.append(self.deck.draw())

    def message(self):
        left = sum(len(cards) for cards in self.columns)
        if left and (self.deck or self.playable()):
            return f"Play one above or below the {self.pile[-1].name.lower()}."
        best = high_score(left, "golf", lowest=True)
        if left:
            return f"No moves remain. Cards left: {left}. Your best: {best}."
        return "You cleared the course!"

    def view(self):
        """Describes the whole table. The kit works out what has moved."""
        playable = self.playable()

        def face(one):
            return card(one, drops={"pile": self.play} if one in playable else None)

        return [
            row(column(map(face, cards)) for cards in self.columns),
            row(stock(self.deck, self.draw if self.deck else None), pile(self.pile, "pile")),
            text(self.message()),
            button("New deal", self.deal, "deal"),
            not any(self.columns) and confetti(),
        ]


Table("#game", Golf().view)
document.documentElement.setAttribute("data-ready", "")  # for tests and scripts
