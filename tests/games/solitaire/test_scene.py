"""Where the cards lie, with no browser."""

import pytest

from pocketdeck.games.solitaire.freecell.rules import FreeCell
from pocketdeck.games.solitaire.klondike.rules import Klondike
from pocketdeck.games.solitaire.screen.marks import Marks
from pocketdeck.games.solitaire.screen.scene import scene
from pocketdeck.ui.scene import Box
from tests.solitaire import dealt, play, winning_moves

COLUMN, PILE = Box(0, 0, 45, 420), Box(0, 0, 45, 60)


def laid_out(game, column=COLUMN):
    places = scene(game.view(0).board, 1, Marks())
    boxes = {name: column if name.isdigit() else PILE for name in places}
    return {name: one.arrange(boxes[name], *one.args) for name, one in places.items()}


@pytest.mark.parametrize("rules", [Klondike, FreeCell])
def test_all_through_a_game_each_card_lies_once_and_within_its_place(rules):
    game = dealt(rules, 2, auto=False)
    for move in winning_moves(game.board):
        pieces = laid_out(game)
        names = [piece.name for pile in pieces.values() for piece in pile]
        in_stock = len(game.board.piles.get("s", ""))
        assert len(set(names)) == len(names) == 52 - in_stock + bool(in_stock)
        for name in game.board.COLUMNS:
            tops = [piece.y - piece.size / 2 for piece in pieces[name]]
            assert tops == sorted(set(tops)) and all(0 <= top <= 360.01 for top in tops)
        play(game, move)


def test_a_scene_does_not_depend_on_the_face_down_cards():
    game, twin = dealt(Klondike), dealt(Klondike)
    piles = twin.board.piles
    piles["7"], piles["s"] = piles["s"][:6] + piles["7"][6:], piles["7"][:6] + piles["s"][6:]
    assert laid_out(twin) == laid_out(game)


def test_a_tall_phone_spreads_a_column_out():
    def length(height):
        return laid_out(dealt(FreeCell), Box(0, 0, 45, height))["1"][-1].y + 30

    assert length(300) < 240 and length(640) > 640 / 2
