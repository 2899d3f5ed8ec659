"""Who plays, and at which level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.war.screen import felt
from pocketdeck.ui.dom import h
from pocketdeck.ui.widgets import button, choice, link, switch

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.games.war.child import Child
    from pocketdeck.games.war.family import Family
    from pocketdeck.ui.dom import Node


def level_choice(child: Child) -> Node:
    return felt.level_choice(f"level {child.number}", child.level.name)


def choices(family: Family) -> list[Any]:
    everyone = [(child.number, h("bdi", child.called)) for child in family.children]
    rows: list[Any] = [choice("Players", "players", ((1, "One"), (2, "Two")), family.players)]
    for seat, child in enumerate(family.seated()):
        label = "Who plays" if family.players == 1 else ("This side", "The other side")[seat]
        rows += [
            len(everyone) > 1 and choice(label, f"sit {seat}", everyone, child.number),
            level_choice(child),
            switch("I’ll answer", f"answers {child.number}", child.answers),
        ]
    children = link("Children and progress", "#/war?show=children")
    return rows + [h("div.row", children, button("Share this level", "share " + _link(family)))]


def _link(family: Family) -> str:
    seated = family.seated()
    first, last = seated[0], seated[-1]
    return (
        f"#/war?level={first.level.name}"
        + "&players=2" * (first is not last)
        + f"&level2={last.level.name}" * (first.level is not last.level)
    )
