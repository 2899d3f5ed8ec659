"""Drops and double clicks mean what the hand did, in every game."""

from pocketdeck.cli import main
from tests.browser.hosting import Host
from tests.browser.snapstack import sit_at
from tests.snapstack import stacked

KIT_GAME = """
from pocketdeck.cards import parse_cards
from pocketdeck.kit import Table, card, column, row, text
queen, jack, king = parse_cards("QH JD KS")
drops = []
def view():
    held = card(queen, drops={"king": drops.append})
    return [row(column([held]), column([jack]), column([king], "king")), text(f"{len(drops)} in")]
Table("#game", view)
"""


def box_of(player, code):
    return player.look().page.locator(f"[data-card='{code}']").bounding_box()


def drop(player, code, onto, across=0):
    """Squarely on that card, or so many of its widths to its right."""
    start, end, mouse = box_of(player, code), box_of(player, onto), player.page.mouse
    mouse.move(start["x"] + 20, start["y"] + 20)
    mouse.down()
    mouse.move(end["x"] + 20 + across * end["width"], end["y"] + 20, steps=2)
    mouse.up()


def test_a_drop_may_miss_narrowly_but_a_refusal_stands(regular):
    """The queen fits on the king beside the jack, and in the cells above the five."""
    player = regular.go("#/freecell?deal=617")
    for onto, across in (("JD", 0), ("JD", 0.25), ("4H", -0.25), ("5S", 0), ("2D", 0), ("AH", 0)):
        drop(player, "QH", onto, across)
        assert player.value("moves") == 0, (onto, across)
    drop(player, "QH", "JD", 0.45)
    assert player.cards("column-2")[-2:] == ["KS", "QH"]


def test_a_snapstack_card_that_is_dropped_on_the_deck_is_not_played(regular):
    player = sit_at(regular, stacked("red-1", "red-2 blue-5", "yellow-1 yellow-2"))
    drop(player, "red-2", "back")
    assert "red-2" in player.cards("player")
    drop(player, "red-2", "red-1", 0.6)
    assert "red-2" in player.cards("discard")


def test_a_pile_of_the_kits_refuses_though_it_has_no_name(player, tmp_path):
    assert main(["new", str(tmp_path)]) == 0
    (tmp_path / "main.py").write_text(KIT_GAME, "utf-8")
    with Host(tmp_path) as player.host:
        player.page.goto(player.host.url)
        drop(player, "QH", "JD")
        assert "0 in" in player.text("#game")
        drop(player, "QH", "KS", 0.8)
        assert "1 in" in player.text("#game")
