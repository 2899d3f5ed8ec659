import pytest

from tests.games.solitaire import test_spider_solver

pytestmark = pytest.mark.long


@pytest.mark.parametrize("suits", test_spider_solver.SUITS)
def test_every_listed_deal_is_won_at_its_level(suits):
    test_spider_solver.test_listed_deals_are_won_at_their_level(suits, step=1)
