import json

import pytest

from pocketdeck.play.game import Refused


def reloaded(game):
    return game.restore(json.loads(json.dumps(game.snapshot())), game.supply)


def tried(game, move, is_allowed):
    """The game after that move and a reload. A refusal changes nothing, and nor does the reload."""
    before = json.dumps(game.snapshot())
    if is_allowed:
        game.play(move)
    else:
        with pytest.raises(Refused):
            game.play(move)
        assert json.dumps(game.snapshot()) == before
    again = reloaded(game)
    assert json.dumps(again.snapshot()) == json.dumps(game.snapshot())
    return again
