import json

import pytest

from pocketdeck.games.solitaire.entries import record_rows
from pocketdeck.games.solitaire.freecell.rules import FreeCell
from pocketdeck.games.solitaire.klondike.rules import Klondike
from tests.solitaire import dealt, legal_moves, play, reloaded, win


def test_the_daily_deal_is_the_same_for_all_and_builds_a_streak():
    game, other = dealt(Klondike), dealt(Klondike, 9, winnable=False)
    for day in ("2027-02-28", "2027-03-01"):
        play(game, "today " + day)
        play(other, "today " + day)
        assert game.seed == other.seed
        win(game)
    assert dict(record_rows(reloaded(game), "2027-03-02"))["Daily streak"] == 2
    assert game.records.days.on("2027-03-03") == 0


def test_a_restart_on_other_terms_is_not_the_daily_deal_and_pays_for_a_vegas_deck():
    game = dealt(Klondike, scoring="vegas", auto=False)
    play(game, "today 2027-03-01", "turn", "restart")
    assert (game.day, game.records.bank) == ("2027-03-01", 0)
    play(game, "scoring standard", "restart", "deal")
    assert (game.records.bank, game.records.games["lose"]) == (-52, 1)
    play(game, "today 2027-03-01", "turn", "draw 3", "restart")
    assert game.day == ""


@pytest.mark.parametrize(
    ("rules", "options"), [(Klondike, {}), (Klondike, {"scoring": "vegas"}), (FreeCell, {})]
)
def test_a_daily_deal_that_is_won_counts_once(rules, options):
    game = dealt(rules, **options)
    play(game, "today 2027-03-01")
    game.time = 90_000
    win(game)
    records = json.dumps(game.records.snapshot())
    game = reloaded(game)
    play(game, "today 2027-03-01")
    assert win(game)[-1].bests == ""
    play(game, "today 2027-03-01")
    play(game, legal_moves(game.board)[0], "deal")
    assert json.loads(json.dumps(game.records.snapshot())) == json.loads(records)


def test_so_does_one_that_is_dealt_again_by_its_number():
    game = dealt(FreeCell)
    play(game, "today 2027-03-01")
    win(game)
    number = int(game.seed)
    play(game, f"deal {number + 1}")
    assert not game.is_replay
    play(game, f"deal {number}")
    win(game)
    assert game.records.games["win"] == 1


@pytest.mark.parametrize(
    ("first", "is_helped"), [(["helped"], True), (["turn"], True), ([], False)]
)
def test_a_second_try_at_a_daily_deal_sets_no_best(first, is_helped):
    game = dealt(Klondike)
    play(game, "today 2027-03-01", *first, "deal")
    assert not game.helped
    game = reloaded(game)
    play(game, "today 2027-03-01")
    assert game.helped == is_helped
    play(game, "today 2027-03-02")
    assert not game.helped


def test_the_days_deal_in_another_draw_is_a_game_of_its_own():
    game = dealt(Klondike)
    for draw in (1, 3, 1, 3):
        play(game, f"draw {draw}", "today 2027-03-01")
        win(game)
    assert (game.records.games["win"], game.records.days.best) == (2, 1)


def test_a_daily_deal_belongs_to_the_day_on_which_it_was_begun():
    game = dealt(FreeCell)
    play(game, "today 2027-02-28")
    win(game)
    play(game, "today 2027-03-01")
    play(game, legal_moves(game.board)[0], "undo")
    assert [game.daily_streak(f"2027-03-0{day}") for day in (1, 2, 3)] == [1, 1, 0]
    left = reloaded(game)
    play(left, "deal")
    assert left.daily_streak("2027-03-02") == 0
    win(game)
    assert (game.daily_streak("2027-03-02"), game.records.days.has("2027-03-02")) == (2, False)
