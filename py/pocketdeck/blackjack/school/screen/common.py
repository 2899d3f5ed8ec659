"""What the school's pages share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.blackjack.school.saved import change_progress
from pocketdeck.ui.dom import Node, h
from pocketdeck.ui.widgets import link

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.school.path import Progress
    from pocketdeck.ui.shell import Shell


def marked(words: str) -> list[Any]:
    """What stands between stars is a word being explained."""
    return [h("dfn", part) if at % 2 else part for at, part in enumerate(words.split("*"))]


def sentences(words: str) -> list[Node]:
    """Each on a line of its own."""
    return [h("span", f" {part}.") for part in words[:-1].split(". ")]


def finish(app: Shell, name: str, begun: str) -> Progress:
    """A step belongs to the day on which it was begun."""
    app.finished()
    return change_progress(app.store, lambda progress: progress.finish(name, begun))


def glance(app: Shell, name: str) -> Progress:
    return change_progress(app.store, lambda progress: progress.glance(name, browser.today()))


def onward(progress: Progress) -> Node:
    step = progress.next_step()
    label, address = (
        ("Next: " + step.title, step.address) if step else ("On to counting", "#/learn")
    )
    return h("a.button.primary", label, href=address, data_focus=True)


def page(title: str, *content: Any, place: str = "") -> Node:
    heading = h("div.heading", h("h2", title, place and h("small", " " + place)), way_back())
    return h("div.page.school", heading, content)


def way_back() -> Node:
    return link("All steps", "#/learn", "quiet small")
