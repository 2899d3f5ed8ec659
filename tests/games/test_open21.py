import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketdeck.cards import parse_cards
from pocketdeck.games.open21.rules import Open21, total
from pocketdeck.play.supply import Supply
from tests.micropython import same_in_both


@pytest.mark.parametrize(
    ("cards", "moves", "totals", "outcome"),
    [
        ("AS 5H KS 5D", "", (11, 10), None),  # an ace counts 1
        ("KS 5H 9S 5D 2C", "hit", (21, 10), None),
        ("KS 5H 9S 5D 3C", "hit", (22, 10), "lose"),
        ("5S KH 9S 5D", "stand", (14, 15), "lose"),  # behind: the dealer does not draw
        ("KS QH 9S 9D", "stand", (19, 19), "win"),  # level: ranks 22 to 21
        ("JS QH 9S 9D", "stand", (19, 19), "lose"),
        ("QS QH 9S 9D", "stand", (19, 19), "lose"),  # the dealer takes a tie of ranks
        ("KS KH 3S 2D 2C", "stand", (13, 14), "lose"),  # the dealer stops once ahead
        ("KS KH 9S 8D AC 2C", "stand", (19, 21), "lose"),  # and draws on when only level
        ("KS KH 9S 8D 4C", "stand", (19, 22), "win"),
        ("KS KH 9S QD 2C AC AD", "hit stand", (21, 22), "win"),
    ],
)
def test_a_hand(cards, moves, totals, outcome):
    game = Open21(Supply.seeded(0, parse_cards(cards)))
    for move in ["deal", *moves.split()]:
        game.play(move)
    assert ((total(game.player), total(game.dealer)), game.outcome) == (totals, outcome)


@given(st.integers(0, 2**128 - 1), st.lists(st.sampled_from(["deal", "hit", "stand", "x"])))
def test_every_hand_is_counted_once_and_every_state_saves(seed, moves):
    game, dealt = Open21(Supply.seeded(seed)), 0
    for move in moves:
        if game.can(move):
            game.play(move)
            dealt += move == "deal"
        saved = json.dumps(game.snapshot())
        game = Open21.restore(json.loads(saved), game.supply)
        assert json.dumps(game.snapshot()) == saved
    assert game.tally["win"] + game.tally["lose"] == dealt - game.can("hit")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "moves"),
    [
        ("open21.rules import Open21", ["deal", "hit", "stand"]),
        ("war.dealer import AgainstDealer", ["deal"] * 9 + ["answer 12 50", "best-of 3"]),
    ],
)
def test_micropython_plays_and_saves_alike(game, moves):
    lines = same_in_both(f"""
import json
from pocketdeck.cards import Rng
from pocketdeck.play.supply import Supply
from pocketdeck.games.{game} as Rules
game, rng = Rules(Supply.seeded(2**100)), Rng(1)
for _ in range(250):
    move = rng.choice({moves})
    print(game.refusal(move) or game.play(move))
    game = Rules.restore(json.loads(json.dumps(game.snapshot())), game.supply)
""")
    assert sum("settled" in line for line in lines) > 30
