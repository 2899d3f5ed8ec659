"""The screen for Open 21."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.shoe import check_copies
from pocketdeck.games.open21.entry import SLOT
from pocketdeck.games.open21.rules import Open21, total
from pocketdeck.games.open21.words import AIM, HOW_TO_PLAY, score, verdict
from pocketdeck.ui.cards import face, hand, spoken, stock
from pocketdeck.ui.dom import h, region
from pocketdeck.ui.pieces import seat, way
from pocketdeck.ui.table import TableScreen
from pocketdeck.ui.widgets import bullets, shortcuts

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.cards import Card
    from pocketdeck.play.game import Event
    from pocketdeck.play.supply import Supply
    from pocketdeck.ui.dom import Node

STYLES = ("games/open21",)


class Open21Screen(TableScreen):
    game: Open21
    game_type = Open21
    slot = SLOT
    keys = {"h": ("hit",), "s": ("stand",), "Enter": ("deal",), "Space": ("deal",)}

    def new_game(self, supply: Supply) -> Open21:
        check_copies(supply.listed[:4], 1)
        game = Open21(supply)
        game.play("deal")
        return game

    async def prepare(self) -> None:
        self.save()  # the first hand is showing, so a reload must not deal another
        self._announce_deal()

    def view(self) -> Any:
        game = self.game
        seed = None if game.deck is None else game.deck.seed
        message = h("p", "Hit or stand?")
        if game.outcome:
            beat = f"--beat:{len(game.dealer) - 2}"
            message = h("p", verdict(game), key="end", data_outcome=game.outcome, style=beat)
        return h(
            "div.table.open21",
            h(
                "div.felt",
                _seat("Dealer", "dealer", tuple(game.dealer), seed),
                h("div.message", message),
                _seat("You", "player", tuple(game.player), seed),
            ),
            h(
                "div.controls",
                h(
                    "div.row.deck-row",
                    _deck(),
                    _score(score(game)),
                    self.share_button(seed if game.outcome else None),
                    self.move_button("Deal", "deal", "primary"),
                ),
                h(
                    "div.row",
                    self.move_button("Hit", "hit", "primary"),
                    self.move_button("Stand", "stand"),
                ),
            ),
        )

    def show(self, events: list[Event]) -> None:
        for beat, event in enumerate(events):
            if event.kind == "dealt":
                self._announce_deal()
                self.app.sound("deal")
            elif event.kind == "drew":
                who = "You draw" if event.seat == "player" else "Dealer draws"
                self.app.announce(f"{who} the {spoken([event.card])}.")
                self.app.sound("deal", beat)
            else:
                self.app.announce(verdict(self.game))
                self.app.sound(event.outcome, beat)
        if events[-1].kind == "drew":
            self.app.announce(f"You have {total(self.game.player)}.")

    def _announce_deal(self) -> None:
        for who, cards in (("You have", self.game.player), ("Dealer has", self.game.dealer)):
            if cards:
                self.app.announce(f"{who} {total(cards)}: {spoken(cards)}.")

    def rules(self) -> Any:
        keys = ("H", "hit"), ("S", "stand"), ("Enter", "deal")
        return [h("p", AIM), bullets(*HOW_TO_PLAY), shortcuts(*keys)]


@region
def _seat(name: str, zone: str, cards: tuple[Card, ...], deal: int | None) -> Node:
    late = int(zone == "dealer")
    beats = [late, 2 + late] + [late * drawn for drawn in range(len(cards))]
    faces = [
        face(card, (deal, card.code), motion=way("deck", beat, "deck", turns=True))
        for card, beat in zip(cards, beats)
    ]
    return seat(name, hand(faces, data_zone=zone), total(list(cards)))


@region
def _deck() -> Node:
    return stock(24, "deck")


@region
def _score(words: str) -> Node:
    return h("p.score", h("span", words), h("a", "Learn real blackjack", href="#/learn"))


SCREEN = Open21Screen
