import pytest

from tests.games.solitaire import test_solver
from tests.games.solitaire.test_solver import every_game

pytestmark = pytest.mark.long


@every_game
def test_every_listed_deal_is_won_at_its_level(draw, passes):
    test_solver.test_listed_deals_are_won_at_their_level(draw, passes, step=1)


@every_game
def test_its_short_cuts_lose_none_of_many_games(draw, passes):
    test_solver.test_its_short_cuts_lose_no_game(draw, passes, endings=400)
