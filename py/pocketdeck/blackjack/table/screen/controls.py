"""The player's side of the rail: their chips, and the buttons.

Both pads stay on the page and take turns to show, so that a move builds no button.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.money import figure
from pocketdeck.blackjack.rules.round import MOVES
from pocketdeck.blackjack.table.screen.scene import chip_label
from pocketdeck.play.words import plural
from pocketdeck.ui.dom import h, region
from pocketdeck.ui.widgets import button, icon

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.table.game import Blackjack
    from pocketdeck.ui.dom import Node

_KEYS = {
    "Enter": ("deal",),
    "Space": ("deal",),
    "Backspace": ("undo",),
    "c": ("clear",),
    "a": ("all-in",),
    "l": ("repeat",),
    "h": ("hit",),
    "s": ("stand",),
    "d": ("double",),
    "p": ("split",),
    "r": ("surrender",),
    "i": ("insure",),
    "n": ("decline", "restart"),
    "w": ("hands 1", "hands 2"),
    "t": ("coach hint",),
    "e": ("shoe open",),
    "o": ("info house",),
    "v": ("review open",),
    ",": ("sheet settings",),
}


def keys_for(chips: tuple[int, ...]) -> dict[str, tuple[str, ...]]:
    keys: dict[str, tuple[str, ...]] = dict(_KEYS)
    for place, chip in enumerate(chips, 1):
        keys[str(place)] = (f"chip {chip}",)
    return keys


@region
def _move(label: str, move: str, style: str, enabled: bool, price: Node | None) -> Node:
    action = move if move in MOVES or move == "deal" else None
    content = [label, price] if price else label
    return button(content, move, style, disabled=not enabled, data_action=action)


@region
def purse(stack: Any, unpaid: Any, bet: Any, broke: bool, may: bool) -> Node:
    """All in and New run are here, where no tap that was meant for the last hand can land.

    `unpaid` is the old stack, which covers the new one until the chips come.
    """
    cover = h("i", data_was=unpaid is not None and figure(unpaid))
    costly = ("New run", "restart", "small") if broke else ("All in", "all-in", "quiet small")
    return h(
        "div.purse",
        h("p", _stack_label(), h("span.bank", h("b", figure(stack), data_value="bankroll"), cover)),
        _move(costly[0], costly[1], costly[2], may, None),
        _bank(),
        h("p.wager", h("small", "Bet "), h("b", str(bet), data_value="bet")),
    )


@region
def _bank() -> Node:
    return h("span.chips-from", data_place="purse")


@region
def _stack_label() -> Node:
    return h("small", "Stack ", h("span.play-money", "Play money "))


@region
def betting_pad(
    chips: tuple[int, ...],
    legal: tuple[str, ...],
    deal: str,
    hint: bool,
    hands: Node | None,
    shows: bool,
) -> Node:
    return h(
        "div.pad",
        h(
            "div.rack",
            [_chip(chip, f"chip {chip}" in legal) for chip in chips],
            _take_back("undo" in legal),
            hint and button(icon("hint"), "coach hint", "icon", aria_label="Hint"),
        ),
        h(
            "div.row.betting",
            _move("Clear", "clear", "quiet small", "clear" in legal, None),
            _move("Repeat", "repeat", "quiet small", "repeat" in legal, None),
            hands,
            _move(deal, "deal", "primary", "deal" in legal, None),
        ),
        classes="" if shows else "away",
    )


@region
def two_hands(is_on: bool, each: int, enabled: bool) -> Node:
    return button(
        ["2 hands", is_on and h("small", f" {each} each")],
        "hands 1" if is_on else "hands 2",
        "quiet small two-hands",
        aria_pressed="true" if is_on else "false",
        disabled=not enabled,
    )


@region
def _chip(chip: int, enabled: bool) -> Node:
    return h(
        "button.chip",
        chip_label(chip),
        type="button",
        classes=f"chip-{chip}",
        disabled=not enabled,
        aria_label=f"Add {chip}",
        data_chip=chip,
        data_do=f"chip {chip}",
    )


@region
def _take_back(enabled: bool) -> Node:
    return button(icon("undo"), "undo", "icon", disabled=not enabled, aria_label="Take back a chip")


class Offer:
    """The moves that are open, and what the coach says of them. Equal ones are drawn alike."""

    def __init__(self, legal: tuple[str, ...], advised: str | None, hint: str, prices: Any) -> None:
        self.legal, self.advised, self.hint, self.prices = legal, advised, hint, prices

    def __eq__(self, other: object) -> bool:
        return self.__dict__ == other.__dict__

    def move(self, label: str, name: str, style: str = "") -> Node:
        style += " advised" if name == self.advised else ""
        return _move(label, name, style, name in self.legal, self.prices.get(name))

    def hint_button(self) -> Any:
        return self.hint and _hint(self.hint, bool(self.legal))


@region
def _hint(label: str, enabled: bool) -> Node:
    content = [icon("hint"), h("span", label)]
    return button(content, "coach hint", "quiet small hint", disabled=not enabled)


@region
def playing_pad(offer: Offer, surrender: bool, shows: bool) -> Node:
    move = offer.move
    # A pair of split aces may not hit, so focus needs somewhere else to go.
    stand = "primary" if offer.legal and "hit" not in offer.legal else ""
    return h(
        "div.pad",
        h(
            "div.row.lesser",
            move("Double", "double"),
            move("Split", "split"),
            surrender and move("Surrender", "surrender"),
            offer.hint_button(),
        ),
        h("div.row", move("Hit", "hit", "primary"), move("Stand", "stand", stand)),
        classes="" if shows else "away",
    )


def insurance_pad(offer: Offer, even: bool) -> Node:
    terms = (
        "Paid now, whatever the dealer has." if even else "It pays 2 to 1 on a dealer blackjack."
    )
    return h(
        "div.pad",
        h("div.row.lesser", h("p.terms", terms), offer.hint_button()),
        h(
            "div.row",
            offer.move("Even money" if even else "Insure", "insure"),
            offer.move("No thanks", "decline", "primary"),
        ),
        key="insurance",
    )


def broke_pad(game: Blackjack) -> Node:
    run, records = game.run, game.records
    how = "Out of chips" if game.stack < 5 or game.minimum < 15 else "Below the minimum"
    return h(
        "div.pad",
        h(
            "p.summary.late",
            h("b", f"{how} after {plural(run['hands'], 'hand')}. "),
            f"You peaked at {figure(run['peak'])}. Your records: a stack of "
            f"{figure(records['best_stack'])}, a run of {records['longest_run']}.",
        ),
        h("div.row", button("Review", "review open", "primary")),
        key="broke",
    )
