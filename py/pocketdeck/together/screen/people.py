"""The people at the table: their badges, the sheet that lists them, and notices about them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.together.line import MOST_PEOPLE
from pocketdeck.together.screen import words
from pocketdeck.ui.dom import Node, h, region
from pocketdeck.ui.widgets import button

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.together.screen.session import Session


def people_of(session: Session) -> list[dict[str, Any]]:
    """As the host last told of them. A guest that is cut off knows that the host is away."""
    people = list(session.state["people"]) if session.state else []
    if people and session.is_cut_off:
        people[0] = dict(people[0], status="away")
    return people


def status_of(person: dict[str, Any]) -> str:
    return (
        "A bot plays" if person["bot"] and not person["score"] else words.STATUS[person["status"]]
    )


def badge(place: int, person: dict[str, Any]) -> Node:
    name = person["name"]
    initial = name[-1] if name[:-1] == "Player " else name[:1].upper()
    return h("span.badge", initial, classes=f"p{place} {person['status']}", aria_hidden="true")


@region
def strip(people: list[dict[str, Any]]) -> Node:
    """It lies over the title, so that the game keeps all of its room."""
    shown = []
    for place, person in enumerate(people):
        score = person["score"]
        said = h("span.unseen", f" of {score[1]}. " if score else f": {status_of(person)}. ")
        bar = score and h("i", style=f"--done:{min(1, score[0] / max(1, score[1]))}")
        named = badge(place, person), h("bdi", person["name"]), score and h("b", f" {score[0]}")
        shown.append(h("span.member", named, said, bar))
    return h("button.party-strip", shown, type="button", data_do="party sheet people")


def notice(message: Any, *buttons: Any, **attrs: Any) -> Node:
    return h("div.party-notice", h("p", message, role="status"), buttons, **attrs)


def absence(session: Session) -> Node | None:
    """Who is missing from the game, and what can be done about it."""
    people, state = people_of(session), session.state
    assert state
    if session.is_cut_off:
        said = [h("bdi", people[0]["name"]), " is away. Reconnecting…"]
        return notice(said, _pair_again(), classes="absence")
    party = session.party
    if party and people[1:] and not any(one.line or one.bot for one in party.members[1:]):
        # After a reload, which may be days later. Each guest's device knows its own seat.
        said = [h("bdi", people[1]["name"]), " is away."] if len(people) == 2 else ["All are away."]
        again = _remedies(1, people[1], False)
        return notice(
            said, again, button("Options", "party sheet people", "small"), classes="absence"
        )
    for place, person in enumerate(people):
        # Nobody waits in a race, so only a host who can invite them again is told.
        is_missed = not person["score"] or (session.party and person["status"] == "away")
        if is_missed and person["status"] != "here" and not person["bot"] and place != state["you"]:
            said = [h("bdi", person["name"]), " is " + status_of(person).lower() + "."]
            remedies = party and _remedies(place, person, True)
            return notice(said, remedies, classes="absence", key=place)
    return None


def _pair_again() -> Node:
    return button("Pair again", "party rejoin", "small")


def _remedies(place: int, person: dict[str, Any], in_play: bool) -> list[Any]:
    bot = "Play on" if person["score"] else "Use a bot"
    return [
        person["status"] in ("away", "left")
        and button("Invite again", f"party invite {place}", "small", data_action="host"),
        in_play and not person["bot"] and button(bot, f"party bot {place}", "small"),
    ]


def listing(session: Session) -> list[Any]:
    state, rows = session.state, []
    if not state:
        return [h("p", "You have left the table.")]
    for place, person in enumerate(people_of(session)):
        is_you, actions = place == state["you"], []
        if not is_you and (session.party or place == 0) and person["status"] in ("here", "asleep"):
            actions.append(button("Send my saves", f"party send {place}", "small"))
        if session.party and not is_you:
            actions += (
                _remedies(place, person, bool(state["play"])) if person["status"] != "here" else []
            )
            if person["status"] != "left":
                actions.append(button("Remove", f"party ask-remove {place}", "small"))
        if place == 0 and session.is_cut_off:
            actions.append(_pair_again())
        role = ("You" if is_you else status_of(person)) + ("" if place else " · host")
        named = h("p", h("bdi", person["name"]), h("small", role))
        rows.append(h("li", badge(place, person), named, h("div.row", actions), key=person["name"]))
    in_play = session.party and bool(state["play"])
    return [
        in_play and button("Choose another game", "party sheet end"),
        h("ul.people", rows),
        h("p.soft", words.DECK),
        h(
            "div.row",
            in_play and len(rows) < MOST_PEOPLE and button("Invite a friend", "party invite"),
            button("Close the table" if session.party else "Leave the table", "party sheet leave"),
        ),
    ]
