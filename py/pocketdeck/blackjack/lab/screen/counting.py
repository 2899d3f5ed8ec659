"""What the two benches for counters share: the system, and how many indexes are used."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.playbook import INDEXES_USED, Playbook, chosen_playbook
from pocketdeck.blackjack.lab.screen.bench import Bench, menu
from pocketdeck.blackjack.strategy.systems import SYSTEMS, read_system

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.lab.screen.bench import BenchOwner
    from pocketdeck.ui.dom import Node

STYLES = ("blackjack/lab-counting",)


class CountingBench(Bench):
    def __init__(self, lab: BenchOwner) -> None:
        super().__init__(lab)
        settings: Any = self.settings
        if not hasattr(settings, "playbook"):
            settings.playbook = chosen_playbook(self.app.store) if settings.is_own else Playbook()
            settings.playbook.choose_all(self.linked)
            if "system" in self.linked:
                settings.playbook.system = read_system(self.linked["system"])
        self.playbook: Playbook = settings.playbook  # a draft: only keeping it saves it

    def do_system(self, name: str) -> None:
        self.playbook.system = read_system(name)
        self.refresh()

    def do_used(self, number: str) -> None:
        self.playbook.choose("indexes", number)
        self.refresh()

    def system_menu(self) -> Node:
        system = self.playbook.system
        offered = SYSTEMS + (() if system in SYSTEMS else (system,))
        return menu("System", "system", [(one.name, one.title) for one in offered], system.name)

    def used_menu(self) -> Node:
        used = self.playbook.indexes
        offered = dict(INDEXES_USED)
        offered.setdefault(used, f"Best {used}")
        return menu("Indexes", "used", sorted(offered.items()), used)
