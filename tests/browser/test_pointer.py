"""Drops and double clicks mean what the hand did, in every game."""

import time

import pytest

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


def drop(player, code, onto, across=0, grip=0.5):
    """Squarely on that card, or so many of its widths to its right. `grip` is in widths too."""
    start, end, mouse = box_of(player, code), box_of(player, onto), player.page.mouse
    mouse.move(start["x"] + grip * start["width"], start["y"] + 20)
    mouse.down()
    mouse.move(end["x"] + (grip + across) * end["width"], end["y"] + 20, steps=2)
    mouse.up()
    player.land()


def test_a_drop_may_miss_narrowly_but_a_refusal_stands(regular):
    """The queen fits on the king beside the jack, and in the cells above the five."""
    player = regular.go("#/freecell?deal=617")
    for onto, across in (("JD", 0), ("JD", 0.25), ("4H", -0.25), ("5S", 0), ("2D", 0), ("AH", 0)):
        drop(player, "QH", onto, across)
        assert player.value("moves") == 0, (onto, across)
    drop(player, "QH", "JD", 0.4, grip=0.1)
    assert player.value("moves") == 0
    drop(player, "QH", "JD", 0.45, grip=0.8)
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


def click_late(player, selector, *clicks):
    """Each click is its time and its count. It is sent only after the controls have rested."""
    box = player.look().page.locator(selector).first.bounding_box()
    screen, start = player.context.new_cdp_session(player.page), time.time()
    for seconds, count in clicks:
        click = {"x": box["x"] + 20, "y": box["y"] + 8, "button": "left", "clickCount": count}
        for kind in ("mousePressed", "mouseReleased"):
            event = click | {"type": kind, "timestamp": start + seconds}
            screen.send("Input.dispatchMouseEvent", event)
        player.look()


@pytest.mark.parametrize(
    ("second", "moves"),
    [((0.1, 2), 1), ((0.1, 1), 1), ((0.45, 2), 1), ((0.355, 1), 2)],
    ids=["double", "quick", "slow double", "apart"],
)
def test_a_double_click_makes_one_move_however_late_it_is_handled(regular, second, moves):
    player = regular.go("#/freecell?deal=1")
    click_late(player, "[data-card=TC]", (0, 1), second)
    assert player.value("moves") == moves


def test_a_late_double_click_takes_one_card_but_the_stock_may_be_clicked_fast(regular):
    player = regular.go("#/open21?cards=2S,KH,3S,9D,2H,2D")
    before = len(player.cards("player"))
    click_late(player, "[data-action=hit]", (0, 1), (0.1, 2))
    assert len(player.cards("player")) == before + 1
    player.go("#/klondike?seed=1")
    click_late(player, "[data-action=draw]", (0, 1), (0.1, 2), (0.2, 3))
    assert player.value("moves") == 3
