import pytest

from pocketdeck.play.events import EventKind
from pocketdeck.play.game import Game, Moment, Refused
from pocketdeck.play.options import option
from pocketdeck.play.referee import Overtaken, Referee
from pocketdeck.play.shapes import COUNT
from pocketdeck.play.supply import Supply
from pocketdeck.play.view import View
from tests.micropython import same_in_both

Took = EventKind("took", "seat")


class Nim(Game):
    MOVES = UNDOABLE = ("take",)
    SAVED = {"left": COUNT, "turn": COUNT}
    bite = option("Bite", 1, ((1, "One"), (2, "Two")))
    left, clock = 9, 0

    def refusal(self, move, seat=0):
        return None if move == "take" and self.left else "No."

    def view(self, seat):
        return View()

    def apply(self, move, seat):
        self.left, self.turn = self.left - self.bite, 1 - self.turn
        return [Took(1 - self.turn)]

    def pass_time(self, milliseconds):
        self.clock += milliseconds


class Shelf:
    saved, is_newer = None, False

    def save(self, game):
        self.saved = game.snapshot()

    def changed(self):
        return self.is_newer

    def load(self):
        self.is_newer = False
        return Nim.restore(self.saved, Supply.seeded(1))


def at(milliseconds):
    return Moment(milliseconds, 0, 0)


@pytest.fixture
def referee():
    return Referee(Nim(Supply.seeded(1)))


def test_a_late_repeated_or_out_of_turn_move_changes_nothing(referee):
    assert referee.take("take", 0, at(0), 0) == [Took(0)]
    with pytest.raises(Overtaken):
        referee.take("take", 1, at(0), 0)
    with pytest.raises(Refused, match="your turn"):
        referee.take("take", 0, at(0), 1)
    assert (referee.game.left, referee.number) == (8, 1)


def test_undo_survives_a_save():
    shelf = Shelf()
    Referee(Nim(Supply.seeded(1)), shelf).take("take", 0, at(0), 0)
    referee = Referee(shelf.load())
    referee.take("undo", 1, at(0), 0)
    assert (referee.game.left, referee.game.turn, referee.view(0).can_undo) == (9, 0, False)


def test_another_tabs_move_comes_first():
    shelf = Shelf()
    older, newer = (Referee(Nim(Supply.seeded(1)), shelf) for _ in range(2))
    newer.take("take", 0, at(0), 0)
    shelf.is_newer = True
    with pytest.raises(Overtaken):
        older.take("take", 0, at(0), 0)
    assert older.game.left == shelf.saved["left"] == 8


def test_the_clock_waits_while_the_table_is_covered(referee):
    referee.keep_time(at(100))
    referee.pause(True, at(400))
    referee.pause(False, at(9000))
    assert (referee.keep_time(at(9300)), referee.game.clock) == (400, 600)


def test_a_move_asks_a_new_question_but_an_option_does_not(referee):
    referee.take("bite 2", 0, at(0), 0)
    assert referee.asked == 0
    referee.take("take", 0, at(0), 1)
    assert referee.asked == 2


def test_an_option_that_a_save_lacks_takes_its_default():
    assert Nim.restore({"left": 3, "turn": 0}, Supply.seeded(1)).bite == 1
    with pytest.raises(ValueError, match="bite must be 1 or 2"):
        Nim.restore({"left": 3, "turn": 0, "bite": 5}, Supply.seeded(1))


def test_options_and_events_are_the_same_in_micropython():
    lines = same_in_both(
        """
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.play.events import EventKind
rules = HouseRules.from_params({"bj_pays": "1:1", "early_surrender": " TEN", "h17": "on"})
print(rules.query, rules.key, rules == HouseRules.restore(rules.snapshot()), rules == HouseRules())
Drew = EventKind("drew", "seat")
print(Drew("dealer"), Drew(1).seat, Drew(1) == Drew(1), Drew(1) == Drew(2))
"""
    )
    assert lines[0].startswith("h17=1&early_surrender=ten&bj_pays=1.0") and "True False" in lines[0]
    assert lines[1] == "drew('dealer') 1 True False"
