import pytest

from tests.games.solitaire import test_spot_solvers as ordinary

pytestmark = [pytest.mark.long, ordinary.both_games]


def test_every_listed_deal_is_won_at_its_level(name):
    ordinary.test_listed_deals_are_won_at_their_level(name, step=1)


def test_more_reference_deals_get_their_verdicts(name):
    ordinary.test_reference_deals_get_their_verdicts(name, step=4)


def test_more_end_games_are_settled_as_by_trying_every_move(name):
    ordinary.test_end_games_are_settled_as_by_trying_every_move(name, range(300, 1000))
