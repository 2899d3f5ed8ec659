import pytest

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.school.lessons import LESSONS
from pocketdeck.blackjack.school.maxims import maxims_of
from pocketdeck.blackjack.school.progress import Progress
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
