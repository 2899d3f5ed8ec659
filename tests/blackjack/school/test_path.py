import json

import pytest

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.school.lessons import LESSONS
from pocketdeck.blackjack.school.maxims import maxims_of
from pocketdeck.blackjack.school.path import STEPS, Progress, plan
from pocketdeck.blackjack.school.review import REVIEW_HANDS, due_hands, review_hands
from pocketdeck.blackjack.table.practice import practice_table
from pocketdeck.blackjack.trainer.mastery import Mastery
from pocketdeck.blackjack.trainer.mistakes import MistakeBook
from pocketdeck.blackjack.trainer.situation import CELLS
from pocketdeck.cards import Rng
from pocketdeck.play.links import params_of, supply_of
from tests.tables import tables_for

TODAY = "2027-01-10"
NETS = {
    "aim": [10, 10],
    "values": [10, 10, 15],
    "soft": [10, 10],
    "dealer": [10, -10, -10],
    "double": [20, 20],
    "split": [20, 20, 10],
    "surrender": [-5, 10],
    "insurance": [5, 15],
}


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_teaches_the_charts_moves_and_ends_as_its_words_say(name):
    for scene, net in zip(LESSONS[name], NETS[name]):
        params = params_of("?" + scene.link)
        table = practice_table(params, supply_of(params, lambda: 1))
        table.play("deal")
        for cue in [cue for cue in scene.cues if cue.move != "deal"]:
            live = table.view(0).live_round
            if cue.move not in ("insure", "decline"):
                hand, chart = (
                    [card.points for card in live.hand.cards],
                    tables_for(table.rules).chart,
                )
                assert cue.move == chart.move(hand, live.upcard.points, live.legal_moves())
            table.play(cue.move)
        assert (table.acting, table.view(0).net) == (None, net)
        assert table.shoe.shoe.dealt == len(params["cards"].split(",")), "chance had a part"


def test_the_next_step_goes_on_from_the_latest_and_then_returns_to_those_skipped():
    progress, order = Progress(), []
    progress.finish("trip", TODAY)
    while step := progress.next_step():
        order.append(step.name)
        progress.finish(step.name, TODAY)
    assert order[:3] == ["card", "ready", "manners"] and "aim" not in order
    again = Progress().fill(json.loads(json.dumps(progress.snapshot())))
    assert again.snapshot() == progress.snapshot()


def test_a_look_ahead_keeps_the_place_and_a_begun_step_takes_it():
    progress = Progress()
    progress.glance("card", TODAY)
    assert progress.next_step().name == "aim" and "card" in progress.done
    progress.learn("weak 1", TODAY)
    progress.glance("trip", TODAY)
    ahead = [step.name for step in progress.ahead()]
    assert ahead == ["rules", "trainer", "manners", "signals", "signs", "ready"]
    drills = [STEPS[0]._replace(name=name) for name in ("one", "two", "three")]
    progress.begin("two")
    assert [step.name for step in progress.ahead(drills, ["two"])] == ["three", "one"]


@pytest.mark.parametrize("days", [1, 2, 14, 3000])
def test_a_plan_holds_every_task_in_order_before_the_date(days):
    tasks = [(step.title, min(step.minutes, 5)) for step in STEPS]
    planned = plan(tasks, days)
    assert [title for _, titles, _ in planned for title in titles] == [title for title, _ in tasks]
    share = max(sum(minutes for _, minutes in tasks) / days, 5)
    assert planned[0][0] == 0 and planned[-1][0] < days
    assert max(minutes for _, _, minutes in planned) <= share + 5


def test_doing_todays_share_leaves_nothing_for_today():
    tasks = [(str(number), 2) for number in range(30)]
    _, titles, minutes = plan(tasks, 7)[0]
    assert plan(tasks[len(titles) :], 7, minutes)[0][0] == 1


def test_the_review_asks_mistakes_and_due_cells_once_each_and_fills_up_with_known_rules():
    tables, book = tables_for(HouseRules()), MistakeBook()
    mastery = Mastery([""] * len(CELLS), tables)
    book.owe([10, 6], 7)
    for cell in (("hard", 16, 7), ("soft", 18, 9)):
        mastery.note(cell, False, 0.1, 1, 5)
    assert due_hands(mastery, book, 5) == [([6, 10], 7)]
    due = due_hands(mastery, book, 6)
    assert due == [([6, 10], 7), ("soft", 18, 9)]
    known = maxims_of(tables)[:2]
    hands = review_hands(due, mastery, known, Rng(1))
    others = {hand for hand in hands if hand not in due}
    assert len(hands) == REVIEW_HANDS == len(others) + 2
    assert others <= {*known[0].cells, *known[1].cells}


@pytest.mark.parametrize(
    ("done", "begun", "counts_for", "streak"),
    [
        ("2027-01-08", "2027-01-09", "2027-01-09", 2),
        ("2027-01-09", "2027-01-09", TODAY, 2),  # that day has had its review
        ("2027-01-06", "2027-01-07", TODAY, 1),  # the page lay open for days
    ],
)
def test_a_review_counts_for_the_day_on_which_it_was_begun(done, begun, counts_for, streak):
    progress = Progress()
    progress.review(done, done)
    assert progress.review(begun, TODAY) == counts_for
    assert progress.reviews.on(TODAY) == streak


def test_a_lesson_begun_yesterday_leaves_todays_minutes_alone():
    progress = Progress()
    progress.finish("values", TODAY)
    progress.finish("aim", "2027-01-09")
    assert progress.minutes_on(TODAY) == 1 and "aim" in progress.done
