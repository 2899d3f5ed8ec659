import json
import os
from functools import cache
from math import exp
from random import Random

import pytest

from pocketdeck.blackjack.strategy.bet_plan import BetPlan
from pocketdeck.blackjack.strategy.counts import count_chances
from pocketdeck.blackjack.strategy.effects import Effects
from pocketdeck.blackjack.strategy.outlook import NEVER, ByCount, Outlook, best_ramp, verdict
from pocketdeck.blackjack.strategy.ramp import read_ramp
from pocketdeck.cli import main
from pocketdeck.odds import effects as computing
from pocketdeck.odds.planner import results_of
from pocketdeck.site.tables import computed_effects
from tests.micropython import same_in_both

PLAN = ["plan", "--cut", "75", "--bets", "0:10,2:40,4:120", "--bankroll", "10000"]


@cache
def played(**params):
    plan = BetPlan({"rounds": "5000000", **params})
    return plan, results_of(plan, Effects(plan.rules, computed_effects(plan.rules)))


def coin(chance):
    """Bets of 1 that win 1 with this chance, and else lose it."""
    return Outlook(ByCount(0, [[[1e6, 1e6 * (2 * chance - 1), 1e6]]] * 20), read_ramp("0:1"))


def test_figures_for_a_bent_coin():
    outlook = coin(0.51)
    assert outlook.win == pytest.approx((0.02, 0.02 - 0.000438, 0.02 + 0.000438), abs=1e-6)
    assert outlook.n0[0] == pytest.approx(2499)
    assert outlook.score[0] == pytest.approx(1e6 / 2499)
    assert outlook.ruin(50)[0] == pytest.approx((49 / 51) ** 50, rel=0.01)  # the gambler's ruin
    assert outlook.ruin(50, 1e9)[0] == pytest.approx(outlook.ruin(50)[0])


@pytest.mark.parametrize("chance", [0.48, 0.52])
def test_a_trips_risk_agrees_with_tossing_the_coin(chance):
    random, ruined = Random(1), 0
    for _ in range(2000):
        chips = 15
        for _ in range(200):
            chips += 1 if random.random() < chance else -1
            if not chips:
                ruined += 1
                break
    assert coin(chance).ruin(15, 200)[0] == pytest.approx(ruined / 2000, abs=0.03)


def test_a_losing_plan_is_called_so():
    outlook = coin(0.49)
    assert (outlook.n0[0], outlook.score[0], outlook.ruin(1e9)[0]) == (NEVER, 0, 1)
    assert [outlook.ruin(1e6, rounds)[0] for rounds in (100, 1e9)] == [0, 1]
    assert verdict(outlook, 100) == ("This plan loses.", False)
    assert "too small" in verdict(coin(0.51), 10)[0]


@pytest.mark.slow
@pytest.mark.parametrize("system", ["hilo", "ko", "halves"])
def test_counts_come_up_as_often_as_theory_says_and_the_edge_rises(system):
    plan, results = played(system=system)
    expected = count_chances(plan.system, 6, 75)
    high = {"ko": 2}.get(system, 3)
    often, edge = results.between(high, NEVER)
    assert often[0] == pytest.approx(sum(p for count, p, _ in expected if count >= high), abs=0.01)
    assert often[1] < often[0] < often[2]
    assert 0.012 < edge[0] < 0.028 and results.between(-NEVER, high)[1][2] < 0


def test_a_usual_plan_has_the_figures_that_counters_know():
    _, results = played(system="hilo")
    outlook = Outlook(results, read_ramp("0:10,2:40,3:80,4:120"))
    assert 0.006 < outlook.edge[0] < 0.014
    assert 36 < outlook.deviation[0] < 41  # 1.15 times the root of the mean squared bet
    watching = Outlook(results, read_ramp("0:0,2:40,3:80,4:120"))
    assert watching.win[0] > outlook.win[0] and watching.played < 0.2


def test_the_best_ramp_keeps_to_its_spread_and_risk_and_beats_others():
    _, results = played(system="hilo")
    ramp = best_ramp(results, 12, 20_000, 0.05)
    best = Outlook(results, ramp)
    assert ramp.largest == 12 * ramp.bet(results.counts[0])
    small = best_ramp(results, 12, 9_000, 0.05)
    between = sorted({small.bet(count) for count in results.counts})[1:-1]
    assert between and all(bet % 5 == 0 for bet in between if bet > 15)
    assert 0.02 < best.ruin(20_000)[0] < 0.055
    for other in "0:10,1:120", "0:10,2:40,4:120", "0:10,5:120":
        assert Outlook(results, read_ramp(other)).score[0] < best.score[0]
    assert best_ramp(results, 4, 20_000, exp(-2), plays_from=1).bet(0) == 0
    with pytest.raises(ValueError, match="1 to 1 beats"):
        best_ramp(results, 1, 20_000, 0.05)
    with pytest.raises(ValueError, match="would need a bankroll of"):
        best_ramp(results, 12, 100, 0.05)


def test_the_page_reckons_the_same():
    _, results = played(system="hilo")
    same_in_both(f"""
from pocketdeck.blackjack.strategy.outlook import ByCount, Outlook, best_ramp, cautions
results = ByCount({results.counts[0]}, {results.groups!r})
ramp = best_ramp(results, 8, 10000, 0.05, -1)
o = Outlook(results, ramp)
print(ramp, cautions(o, ramp, 10000))
print([round(1e4 * n) for f in (o.win, o.deviation, o.score, o.ruin(900, 2000)) for n in f])
""")


@pytest.fixture
def run(capsys, monkeypatch):
    """The commands, with the effects that the build keeps."""
    kept = lambda rules, _: Effects(rules, computed_effects(rules))  # noqa: E731
    monkeypatch.setattr(computing, "effects_of", kept)

    def run(*arguments):
        assert main(arguments) == 0
        return capsys.readouterr().out

    return run


def test_the_indexes_command(run):
    found = json.loads(run("indexes", "--json"))
    assert found["insurance"] == 3
    play = {"kind": "hard", "total": 16, "up": 10, "move": "stand", "otherwise": "hit", "index": 0}
    assert play.items() <= found["plays"][0].items()
    assert "running counts, from −20" in run("indexes", "--system", "KO")
    assert "Hi-Lo" in run("indexes", "--system", "-1,1,1,1,1,1,0,0,0,-1")


@pytest.mark.slow
def test_the_plan_command_repeats_a_seed_on_any_number_of_cores(run, monkeypatch):
    arguments = *PLAN, "--rounds", "1e6", "--json", "--seed"
    found = json.loads(run(*arguments, "7"))
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    assert json.loads(run(*arguments, "7")) == found != json.loads(run(*arguments, "8"))
    win, deviation = found["win_per_100"], found["sd_per_100"]
    assert found["standard_error"] == pytest.approx(deviation / 100)
    assert found["n0"] == pytest.approx(100 * (deviation / win) ** 2)
    assert found["score"] == pytest.approx(1e6 / found["n0"])
    assert found["risk_of_ruin"] == pytest.approx(exp(-2 * win * 10_000 / deviation**2))
    text = run(*PLAN, "--bets", "-1:50,0:0", "--rounds", "2e6", "--seed", "1")
    assert "This plan loses." in text and "#/lab?tab=planner" in text


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("--bets 0:ten", "A bet must be a whole number"),
        ("--system 1,2", "ten tags"),
        ("--cut 100", "cut must be"),
        ("--bankroll 0", "bankroll must be"),
        ("--bankroll 1.000", "ambiguous"),
        ("--rounds 1e15", "rounds must be"),
        ("--bets 0:0,900:10 --rounds 1000", "never reached"),
    ],
)
def test_a_bad_plan_gets_one_line(run, capsys, more, cause):
    with pytest.raises(SystemExit, match="2"):
        run(*PLAN, *more.split())
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.slow
def test_indexes_gain_in_play_what_they_are_said_to_be_worth():
    ramp = read_ramp("0:1,2:3,3:5,4:7,5:8")
    plan, with_all = played(decks="1", indexes="999")
    wins = [Outlook(run, ramp).win[0] for run in (with_all, played(decks="1", indexes="0")[1])]
    plays = Effects(plan.rules, computed_effects(plan.rules)).indexes(plan.system).plays
    assert 100 * (wins[0] - wins[1]) == pytest.approx(sum(play.worth for play in plays), rel=0.25)
