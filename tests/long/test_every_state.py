"""Audits each state of each page that a walk through its controls reaches."""

import pytest

from tests.browser.audit import axe_faults, html_faults, layout_faults
from tests.browser.fixtures import STILL
from tests.long.tour import ROUTES, tour

pytestmark = pytest.mark.long


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route or "lobby")
def test_every_state_of_a_page(new_player, host, tmp_path, route):
    player = new_player(**STILL)  # or time would choose the states
    if route != "lab":
        host.dropped = "pyodide"  # shows the failure and the retry, and spares the worker's start
        player.expect_errors("Failed to (load|fetch)")
    faults, documents = {}, []
    for state in tour(player, route):
        documents.append(player.page.content())
        for fault in (*axe_faults(player.page), *layout_faults(player.page)):
            faults.setdefault(fault, state)
    found = [f"{fault}  <-  {state}" for fault, state in faults.items()]
    found += html_faults(tmp_path, documents)
    assert not found, "\n".join(found)
