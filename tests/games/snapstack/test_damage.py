"""A save with any one value changed is refused, or else plays on without an error."""

import copy
import json

import pytest

from pocketdeck.games.snapstack.narration import narrate
from pocketdeck.games.snapstack.solo import Solo
from pocketdeck.games.snapstack.table import OnePhone
from pocketdeck.play.supply import Supply
from tests.snapstack import bots_move, take

VALUES = (None, True, False, -1, 0, 1, 2, 3, 39, "", "A", "p", "red", "classic", "person", [], {})
TWO_DAYS = ("daily 2027-01-02", "draw", "daily 2027-01-01", "draw")
SOLO_MOVES = ("hint", "undo", "undo", "draw", "reset", "undo", "retry", "deal", "daily 2027-01-02")


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def play_solo(game):
    for move in SOLO_MOVES:
        if game.can(move) or (move == "undo" and game.earlier):
            take(game, move)
        while game.round and not game.round.outcome and game.round.playable() and move == "draw":
            take(game, "play " + game.round.playable()[0].code)


def play_table(game):
    if game.earlier:
        take(game, "undo")
    for _ in range(6 if game.match else 0):
        narrate(game.match.round.log, game.match.names, game.match.round.direction)
        take(game, bots_move(game) or (game.match.round.legal_moves() + ["deal"])[0])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "opening", "play_on"),
    [
        (Solo, ["timed on", *TWO_DAYS, "level easy", "draw", "reset"], play_solo),
        (OnePhone, ["start seats=hard,person&stacking=1&challenges=1", "reset"], play_table),
    ],
)
def test_one_changed_value_never_crashes_a_game(kind, opening, play_on):
    game = kind(Supply.seeded(1))
    for move in opening:
        take(game, move)
    sound, fates = json.loads(json.dumps(game.snapshot())), set()
    for *path, last in places(sound):
        for value in VALUES:
            part = damaged = copy.deepcopy(sound)
            for key in path:
                part = part[key]
            part[last] = copy.copy(value)
            try:
                game = kind.restore(damaged, Supply.seeded(2))
            except ValueError:
                fates.add("refused")
                continue
            play_on(game)
            kind.restore(json.loads(json.dumps(game.snapshot())), game.supply)
            fates.add("played")
    assert fates == {"refused", "played"}
