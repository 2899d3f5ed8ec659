import argparse
import json
import subprocess
import sys

import pytest

from pocketdeck.commands.odds import add_commands
from pocketdeck.odds import GameOdds, HouseRules, api
from pocketdeck.site.sources import PACKAGE
from tests.tables import tables_for


@pytest.fixture
def run(capsys):
    def run(line):
        capsys.readouterr()
        parser = argparse.ArgumentParser()
        add_commands(parser.add_subparsers())
        args = parser.parse_args(line.split())
        args.run(args)
        printed = capsys.readouterr()
        assert not printed.err
        return printed.out

    return run


@pytest.fixture
def asked(monkeypatch):
    """Answers for the whole game from the cached tables, and lists the rules asked about."""
    asked, tables = [], tables_for(HouseRules())

    def game_odds(rules, progress):
        asked.append(rules)
        return GameOdds(tables.chart, {((2, 10), 4): "hit"}, tables.ev, tables.ev_chart)

    monkeypatch.setattr(api, "game_odds", game_odds)
    return asked


def test_odds_as_json(run):
    odds = json.loads(run("odds 5,7♥ --up 9 --json"))
    assert odds["hit"] == pytest.approx(-0.347763283759, abs=1e-9)
    assert (odds["split"], odds["surrender"], odds["best"]) == (None, None, "hit")
    depleted = json.loads(run("odds 6 T --up 7 --no-peek --unseen 5,4,5,1,5,4,4,5,5,11 --json"))
    assert depleted["hit"] == pytest.approx(-0.402929750428, abs=1e-9)


def test_a_shoe_that_runs_out_says_how_often(run):
    line = "odds 5 6 --up 6 --unseen 0,0,0,0,0,0,0,0,0,2"
    odds = json.loads(run(line + " --json"))
    assert odds["chances"]["hit"]["push"] == pytest.approx(23 / 307)
    assert odds["runs_out"] == {"stand": 0, "hit": 1, "double": 1}
    assert all(odds["exact"].values())
    said = " ".join(run(line).split())
    assert "Runs out" in said and "Hit +0.925081 92.5% 7.5% 0.0% 100%" in said
    assert "the other 307 cards" in said
    assert "Runs out" not in run("odds 5 6 --up 6")


def test_odds_as_a_table(run):
    lines = [line.split() for line in run("odds 8 8 --up 10 --surrender").splitlines()]
    assert [
        "Split",
        "-0.474894",
        "33.6%",
        "10.1%",
        "56.3%",
        "best;",
        "chances",
        "per",
        "hand",
    ] in lines


def test_edge_is_computed(run):
    edge = json.loads(run("edge --decks 1 --no-das --max-hands 2 --json"))
    assert edge == pytest.approx({"ev": 0.000247913720, "ev_chart": -0.000139412298}, abs=1e-9)


def test_each_option_sets_its_rule(run, asked):
    assert "0.4059%" in run("edge --s17 --das --no-surrender --peek")
    run(
        "edge --decks 2 --h17 --no-das --double-min 10 --surrender --max-hands 3 "
        "--max-hands-aces 4 --no-peek --bj-pays 1.2 --five-card-limit"
    )
    assert asked[0] == HouseRules()
    assert asked[1].key == "2-1-0-10-1-3-4-0-1.2-1"
    run("edge --decks 3 --early-surrender ten --hit-split-aces --charlie 6 --bj-pays 7:5")
    run("edge --no-peek --original-bets-only --bj-pays 1:1")
    assert asked[2:] == [
        HouseRules(decks=3, early_surrender="ten", hit_split_aces=True, charlie=6, bj_pays=1.4),
        HouseRules(peek=False, original_bets_only=True, bj_pays=1),
    ]


def test_arguments_as_people_type_them(run, asked):
    assert run("odds A,7 v 9 --json") == run("odds a7 --up ９ --json")
    clean = run("simulate --rounds 1000 --seed 2000 --cut 75 --bj-pays 1.2 --json")
    for rounds in "1,000", "1e3":
        assert (
            run(f"simulate --rounds {rounds} --seed 2,000 --cut 75% --bj-pays 6:5 --json") == clean
        )
    assert asked[-1] == HouseRules(bj_pays=1.2)


def test_chart(run, asked):
    rows = run("chart --csv").splitlines()
    assert len(rows) == 371
    assert rows[:2] + rows[-1:] == ["kind,total,up,code", "hard,4,2,H", "pair,10,1,S"]
    lines = [" ".join(line.split()) for line in run("chart").splitlines()]
    assert {"soft 18 S Ds Ds Ds Ds S S H H H", "2,10 4 hit"} <= set(lines)


def test_simulate(run, asked):
    result = json.loads(run("simulate --rounds 500 --seed 3 --json"))
    assert list(result) == ["rounds", "ev", "standard_error"]
    assert f"{result['ev']:+.6f}" in run("simulate --rounds 500 --seed 3")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("odds K Q 5 --up 3", "bust"),
        ("odds K Q --up 3 --unseen 1,2", "ten counts"),
        ("odds K Q", "dealer's card"),
        ("simulate --rounds 0", "rounds"),
        ("simulate --rounds 5 --seed x", "seed"),
    ],
)
def test_bad_arguments_are_refused_before_any_work(run, asked, line, cause):
    with pytest.raises(ValueError, match=cause):
        run(line)
    assert not asked


def test_other_commands_do_not_wait_for_the_engine():
    code = (
        "import sys, pocketdeck.commands.odds; print({'rich', 'pocketdeck.odds'} & {*sys.modules})"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", code], cwd=PACKAGE.parent).strip()
        == b"set()"
    )
