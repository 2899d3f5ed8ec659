"""The lounge's views: the welcome, the two codes, and the table at which a game is chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.play.catalogue import page_at
from pocketdeck.together.entry import JOINED
from pocketdeck.together.line import LONGEST_NAME, MOST_PEOPLE
from pocketdeck.together.screen import people, words
from pocketdeck.ui.art import art
from pocketdeck.ui.dom import Node, h
from pocketdeck.ui.qr import picture, viewfinder
from pocketdeck.ui.widgets import button, icon, toggle

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.browser.qr import Codes
    from pocketdeck.play.game import Game
    from pocketdeck.together.screen.controls import PartyControls


def view(controls: PartyControls, codes: Codes | None, draft: Game | None, pasted: str) -> Any:
    session, pairing = controls.session, controls.pairing
    if pairing.wire or pairing.is_scanning:
        return _pairing(controls, codes, pasted)
    if session.state and not controls.is_rejoining:
        return [
            controls.transfer.markup() or (session.is_cut_off and people.absence(session)),
            _table(controls, draft),
        ]
    return welcome(controls, pasted)


def terms_of(game: Game) -> list[str]:
    """Its unusual options in words, for the guests."""
    terms = []
    for one in game.declared():
        value = getattr(game, one.name)
        if value != one.default:
            terms.append(one.label if value is True else f"{one.label}: {game.word_for(one.param)}")
    return [term[:80] for term in terms[:24]]


def _problem(controls: PartyControls) -> Any:
    return controls.session.problem and h("p.problem", controls.session.problem, role="alert")


def _name(controls: PartyControls) -> Node:
    field = h(
        "input",
        value=controls.session.choices["name"],
        maxlength=LONGEST_NAME,
        autocomplete="nickname",
        placeholder="Optional",
        data_input="party name",
    )
    return h("label.field.inline", "Your name", field)


def _paste(label: str, pasted: str) -> Node:
    field = h(
        "input",
        value=pasted,
        placeholder=label,
        aria_label=label,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        data_input="paste",
        data_paste=True,
    )
    return h("div.field", field, key="paste")


def _far(controls: PartyControls) -> Node:
    label = "Far apart: on" if controls.session.is_far else "Far apart?"
    return button(label, "party sheet far", "quiet small")


def welcome(controls: PartyControls, pasted: str) -> Node:
    joined = controls.app.store.read(JOINED)
    heading: Any = "Your phones, one table"
    said = "One Wi-Fi or hotspot joins two to four people. It needs no internet."
    if joined:
        heading = ["Back to ", h("bdi", joined["host"]), "’s table"]
        said = "Your seat is kept. Ask the host to invite you again, and scan the new code."
    phones = [h("span.phone", art(cards)) for cards in ("KS QH", "back back", "7D AC")]
    host = button("Host a table", "party invite", "" if joined else "primary", data_action="host")
    scan = button("Scan an invitation", "scan on", "primary" if joined else "")
    return h(
        "div.lounge",
        h("div.stage", h("div.phones", phones), h("h2", heading), h("p", said)),
        h(
            "div.steps",
            _problem(controls),
            _name(controls),
            [scan, not controls.is_rejoining and host] if joined else [host, scan],
            _paste("Or paste an invitation", pasted),
            h(
                "div.row",
                _far(controls),
                controls.is_rejoining and button("Back", "party cancel", "quiet small"),
                joined and button("Leave that table", "party leave", "quiet small"),
            ),
        ),
        key="welcome",
    )


def _pairing(controls: PartyControls, codes: Codes | None, pasted: str) -> Node:
    pairing, wire = controls.pairing, controls.pairing.wire
    hosts, code = bool(wire and wire.is_hosts), pairing.code
    shown = picture(codes, code, "The invitation" if hosts else "Your answer")
    step, onward, hint = 1 if hosts else 2, None, ""
    heading: Any = "Have a friend scan this" if hosts else "Show this to the host"
    if pairing.is_scanning:
        step, shown = 2 if hosts else 1, viewfinder()
        heading = "Scan their answer" if hosts else "Scan the host’s code"
        onward = hosts and button("Show my code again", "scan off")
    elif pairing.is_connecting:
        step, heading, shown = 2, "Connecting…", h("div.qr.busy", art("back back back"))
    elif hosts and wire and wire.theirs:
        step, heading, shown = 2, "Not connected", h("span")
        onward = button("New invitation", "party invite", "primary", data_action="host")
    elif hosts:
        onward = button("Next: scan their answer", "scan on", "primary", disabled=not code)
    elif wire and wire.theirs and wire.theirs.far and not controls.session.is_far:
        hint = words.HOST_IS_FAR
    elif pairing.is_slow:
        hint = words.STILL_WAITING
    field = h("input", value=code, readonly=True, aria_label="Your code", data_code=code)
    by_message = code and h(
        "div.field.message-row",
        field,
        button("Copy", "copy", "small"),
        button(icon("share"), "send", "small", aria_label="Send the code"),
    )
    return h(
        "div.lounge",
        h(
            "div.stage",
            h("h2", h("small", f"Scan {step} of 2"), heading, aria_live="polite"),
            shown,
        ),
        h(
            "div.steps",
            _problem(controls),
            hint and not controls.session.problem and h("p.problem", hint, role="status"),
            onward,
            by_message,
            _paste("Or paste their answer" if hosts else "Or paste an invitation", pasted),
            h("div.row", _far(controls), button("Cancel", "party cancel", "quiet small")),
        ),
        key="pairing",
    )


def _table(controls: PartyControls, draft: Game | None) -> Node:
    session, state = controls.session, controls.session.state
    assert state
    everyone, party = people.people_of(session), session.party
    chairs = [
        h(
            "button.chair",
            people.badge(place, one),
            h("bdi", one["name"]),
            h("small", "You" if place == state["you"] else people.status_of(one)),
            type="button",
            data_do="party sheet people",
        )
        for place, one in enumerate(everyone)
    ]
    if party and len(chairs) < MOST_PEOPLE:
        inviting = (
            h("span.badge.empty", "+", aria_hidden="true"),
            h("bdi", "Invite"),
            h("small", "a friend"),
        )
        chairs.append(
            h("button.chair", inviting, type="button", data_do="party invite", data_action="host")
        )
    chairs += [h("span.chair", h("span.badge.empty")) for _ in range(len(chairs), MOST_PEOPLE)]
    terms = h("ul.terms", [h("li", term) for term in state["terms"] or ["The usual rules"]])
    if party and not party.match:
        reason = draft and party.refusal(draft)
        choosing: list[Any] = [
            _games(controls),
            h(
                "div.agreed",
                terms,
                draft
                and draft.declared()
                and button("House rules", "sheet options", "quiet small"),
            ),
            _alone(len(everyone) == MOST_PEOPLE)
            if len(party.present) == 1
            else button(
                reason or "Deal",
                "deal",
                "primary",
                disabled=bool(reason or not draft),
                data_action="deal",
            ),
        ]
    else:
        page = page_at(state["game"])
        wait = (
            "A game is under way. You are in the next one."
            if state["play"]
            else "The host deals when all are here."
        )
        choosing = [
            page and h("div.chosen", art(page.art), h("h2", page.title), terms),
            h("p", wait, role="status"),
        ]
    return h(
        "div.lounge",
        h("div.stage", h("div.chairs", chairs), _name(controls)),
        h("div.steps", _problem(controls), choosing, h("p.small-print", words.DECK)),
        key="table",
        classes="seated",
    )


def _alone(is_full: bool) -> Node:
    """Everyone has gone, perhaps days ago. A full table has no empty chair that invites."""
    invite = button("Invite", "party invite", "primary", data_action=is_full and "host")
    return h("div.row", button("Close the table", "party sheet leave", "small"), invite)


def _games(controls: PartyControls) -> Node:
    """The solitaires go by name alone, so that they take one row."""
    tiles, races = [], []
    for page in controls.games:
        command, is_chosen = "game " + page.route, page.route == controls.route
        if not page.under:
            tiles.append(toggle([art(page.art), page.title], command, is_chosen))
        else:
            races.append(toggle(page.title, command, is_chosen))
    solitaires = h("fieldset", h("legend", "Or race at solitaire"), races)
    return h("div.games", tiles, solitaires, role="group", aria_label="Game")
