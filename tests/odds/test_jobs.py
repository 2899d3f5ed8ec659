import json

import pytest

from pocketdeck.blackjack.strategy.plan import Plan
from pocketdeck.odds import HouseRules, jobs
from tests.tables import tables_for


@pytest.fixture
def ask(monkeypatch):
    monkeypatch.setattr(jobs, "SLICE", -1)  # one step to a slice
    monkeypatch.setattr(jobs, "_jobs", {})
    return lambda *request: json.loads(jobs.work(json.dumps(request)))


def bankrolls(**sizes):
    return (
        "bankrolls",
        Plan(HouseRules(), **sizes).snapshot(),
        tables_for(HouseRules()).text,
        "1",
    )


def test_one_job_comes_between_the_slices_of_another(ask):
    assert ask(1, *bankrolls(rounds=1, players=20)) == [0.05, {}, False]
    assert ask(2, *bankrolls(rounds=1, players=40)) == [0.025, {}, False]
    replies = [ask(1) for _ in range(19)]
    assert [ended for _, _, ended in replies] == [False] * 18 + [True]
    assert replies[-1][1]["played"] == 20


def test_abandoned_jobs_are_let_go_and_a_live_one_is_not(ask):
    ask(1, *bankrolls())
    for number in range(2, 12):
        ask(number, *bankrolls())
        assert not ask(1)[2]
    assert list(jobs._jobs) == [9, 10, 11, 1]
