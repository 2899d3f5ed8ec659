"""Every page of the site. One line here puts a game in the lobby and in the build."""

from __future__ import annotations


class Page:
    """A page at #/ROUTE, whose code is the module pocketdeck.ui.screens.ROUTE."""

    def __init__(self, route: str, title: str, shelf: str, blurb: str = "", art: str = "") -> None:
        self.route = route
        self.title = title
        self.shelf = shelf  # where the lobby shows it: "play", "learn" or "more"
        self.blurb = blurb
        self.art = art  # the cards on its tile, as in data-card
        self.module = "pocketdeck.ui.screens." + route


PAGES = (
    Page("blackjack", "Blackjack", "play", "A casino table, with a coach.", "AS KH"),
    Page("trainer", "Trainer", "play", "Perfect your basic strategy.", "AD 7C"),
    Page(
        "snapstack", "SnapStack", "play", "Match the colour or the number.", "red-7 blue-7 yellow-3"
    ),
    Page("war", "War", "play", "Add two cards. Higher sum wins.", "7D 9C"),
    Page("open21", "Open 21", "play", "Blackjack at its simplest.", "TS 8H 3C"),
    Page("count", "Counting", "learn", "Learn Hi-Lo in five steps.", "5H KS"),
    Page("lab", "The lab", "learn", "Exact odds for any hand or rules.", "8S 8H"),
    Page("deck", "The deck", "learn", "Every card is a Unicode character.", "back QH"),
    Page("stats", "Statistics", "more"),
    Page("settings", "Settings", "more"),
)


def page_at(route: str) -> Page | None:
    for page in PAGES:
        if page.route == route:
            return page
    return None
