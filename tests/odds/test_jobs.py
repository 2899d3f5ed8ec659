import json

import pytest

from pocketdeck.odds import jobs


def counting(steps):
    for step in range(1, steps):
        yield step / steps, {}
    yield 1, {"steps": steps}


@pytest.fixture
def ask(monkeypatch):
    monkeypatch.setattr(jobs, "SLICE", -1)  # one step to a slice
    monkeypatch.setattr(jobs, "_jobs", {})
    monkeypatch.setitem(jobs.KINDS, "counting", counting)
    return lambda *request: json.loads(jobs.work(json.dumps(request)))


def test_one_job_comes_between_the_slices_of_another(ask):
    assert ask(1, "counting", 20) == [0.05, {}, False]
    assert ask(2, "counting", 40) == [0.025, {}, False]
    replies = [ask(1) for _ in range(19)]
    assert [ended for _, _, ended in replies] == [False] * 18 + [True]
    assert replies[-1][1] == {"steps": 20}


def test_abandoned_jobs_are_let_go_and_a_live_one_is_not(ask):
    ask(1, "counting", 99)
    for number in range(2, 12):
        ask(number, "counting", 99)
        assert not ask(1)[2]
    assert list(jobs._jobs) == [9, 10, 11, 1]
