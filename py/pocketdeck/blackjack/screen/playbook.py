"""Lets the player choose how to play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.playbook import choose_playbook, chosen_playbook
from pocketdeck.blackjack.strategy.systems import SYSTEMS, read_system
from pocketdeck.ui.options import option_fields
from pocketdeck.ui.widgets import choice

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.casino.playbook import Playbook
    from pocketdeck.saves.store import Store


def playbook_fields(playbook: Playbook, verb: str = "playbook") -> list[Any]:
    """Its controls send "VERB change". Pass that change to `edit_playbook`."""
    own = [playbook.system] + ([playbook.plan.system] if playbook.plan else [])
    systems = list(SYSTEMS) + [system for system in own if system not in SYSTEMS][:1]
    names = [(system.name, system.title) for system in systems]
    counts, used = option_fields(playbook, prefix=verb + " ")
    system = choice("System", verb + " system", names, playbook.system.name)
    return [counts, system, used] if playbook.counts else [counts]


def edit_playbook(store: Store, change: str) -> Playbook:
    playbook = chosen_playbook(store)
    name, value = change.split(" ", 1)
    if name == "system":
        playbook.system = read_system(value)
    else:
        playbook.choose(name, value)
    choose_playbook(store, playbook)
    return playbook
