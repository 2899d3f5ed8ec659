"""A typed answer is judged whole or ignored whole, at any speed of typing."""

import pytest

from pocketdeck.ui.scene import GLANCE
from tests.browser.test_unseen_taps import Hasty

TWENTY_NINETEEN = "#/war?adding=1&cards=" + "KS,KH,9S,QH," * 2
THIRTEEN_NINE = "#/war?adding=1&cards=" + "4S,KH,5S,3H," * 2


def type_in(hasty, keys, gap):
    for key in keys:
        hasty.press(key, after=gap)


@pytest.mark.parametrize("gap", [50, 250, 900])
def test_two_sums_typed_one_after_the_other_are_both_right(player, gap):
    hasty = Hasty(player, TWENTY_NINETEEN, "deal")
    type_in(hasty, "2019", gap)
    assert player.outcome() == "lose" and "Not" not in player.text()


def test_a_wrong_answer_is_one_answer_and_leaves_nothing_behind(player):
    hasty = Hasty(player, THIRTEEN_NINE, "deal")
    for wrong in ("31", "41", "21"):
        for gap in (100, 900):
            type_in(hasty, wrong, gap)
            assert f"Not {wrong}." in player.text() and "10 + 3 = ?" in player.text()
    type_in(hasty, "3", 1000)
    assert "10 + 3 = 3_" in player.text()
    hasty.page.clock.run_for(2000)
    assert "Not 3." in player.text()
    type_in(hasty, ["2", "Enter"], 100)
    assert "Not 2." in player.text()
    type_in(hasty, "139", 250)
    assert player.outcome() == "lose"


def test_a_wrong_answer_that_begins_as_the_last_one_ended_is_judged_whole(player):
    hasty = Hasty(player, "#/war?adding=1&cards=6S,6D,7H,7C", "deal")
    type_in(hasty, "1331", 200)
    assert "Not 31." in player.text()
    type_in(hasty, "13", 200)
    assert player.outcome() == "push"


def test_a_digit_too_many_does_not_spoil_the_next_answer(player):
    hasty = Hasty(player, THIRTEEN_NINE, "deal")
    type_in(hasty, "113", 120)
    assert "Not 11." in player.text() and "10 + 3 = ?" in player.text()
    hasty.press("1", after=700)
    type_in(hasty, "39", 120)
    assert player.outcome() == "lose"


def test_a_right_answer_may_repeat_the_last_digit(player):
    type_in(Hasty(player, "#/war?adding=1&cards=3S,TD,4H,7C", "deal"), "177", 250)
    assert player.outcome() == "lose"


@pytest.mark.parametrize("wrong", [["2", "1"], ["3", "Enter"]])
def test_the_statistics_count_every_wrong_answer(regular, wrong):
    regular.open("#/war").do("adding on", "deal")
    regular.press(*wrong)
    said = regular.go("#/stats").text()
    assert "Sums right\n0%" in said and "0 of 0" not in said


@pytest.mark.parametrize(
    ("first", "lateness"), [("13", 100), ("13", 1500), (["1", "3", "Enter"], 20_000)]
)
def test_an_enter_that_ends_the_last_sum_leaves_the_result_on_the_table(player, first, lateness):
    hasty = Hasty(player, THIRTEEN_NINE, "deal")
    type_in(hasty, [*first, "9"], 100)
    hasty.press("Enter", after=lateness)
    assert player.outcome() == "lose"
    hasty.press("Enter", after=GLANCE)
    assert player.outcome() is None and "What is 10 + 3?" in player.text()


@pytest.mark.parametrize(
    ("lateness", "gap", "right"), [(250, 250, 1), (500, 100, 2), (500, 600, 2)]
)
def test_minus_one_is_one_answer_or_none_and_never_plus_one(player, lateness, gap, right):
    hasty = Hasty(player, "#/count?seed=6")  # a low card, then a high one
    hasty.press("1")
    hasty.press("-", after=lateness)
    hasty.press("1", after=gap)
    assert (player.value("right"), player.value("wrong")) == (right, 0)


def test_so_is_plus_one(player):
    hasty = Hasty(player, "#/count?seed=6")
    type_in(hasty, "+1", 500)
    assert (player.value("right"), player.value("wrong")) == (1, 0)


@pytest.mark.parametrize(
    ("link", "typed", "reason"),
    [
        ("step=tray", "7.5", "not one of the choices"),
        ("step=bet", "280", "not one of the choices"),
        ("step=true", "-1.7", "a whole number"),
    ],
)
def test_no_part_of_a_refused_count_is_graded(player, link, typed, reason):
    hasty = Hasty(player, "#/count?seed=6&" + link)
    before = hasty.sees()
    type_in(hasty, [*typed, "Enter"], 150)
    assert hasty.sees() == before and reason in player.text("#toast")


@pytest.mark.parametrize("gap", [100, 250, 800])
def test_an_enter_that_ends_a_wrong_count_leaves_its_correction(player, gap):
    hasty = Hasty(player, "#/count?seed=6&step=bet")
    type_in(hasty, ["4", "0", "Enter"], gap)
    assert player.outcome() == "wrong" and player.can("deal")
    hasty.press("Enter", after=GLANCE)
    assert not player.can("deal")
