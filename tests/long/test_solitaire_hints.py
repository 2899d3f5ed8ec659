import pytest

from pocketdeck.commands.solve import GAMES
from tests.games.solitaire import test_hints

pytestmark = pytest.mark.long


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_following_hints_wins(rules):
    test_hints.test_following_hints_wins_after_a_few_idle_moves(rules, range(3, 11))
