import pytest

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.trainer.game import Trainer
from pocketdeck.blackjack.trainer.mistakes import MistakeBook
from pocketdeck.cards import parse_cards
from pocketdeck.play.supply import Supply
from tests.tables import tables_for


@pytest.fixture(scope="session")
def start():
    """Makes a trainer with an empty mistake book; `cards` are dealt first."""

    def start(mode="all", cards="", rules=None, seed=1):
        supply = Supply.seeded(seed, parse_cards(cards))
        trainer, book = Trainer(supply), MistakeBook()
        trainer.mode = mode
        trainer.use(tables_for(rules or HouseRules()), lambda: book)
        return trainer

    return start
