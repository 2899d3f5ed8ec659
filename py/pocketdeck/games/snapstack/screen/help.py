"""The rules in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.snapstack.options import Setup
from pocketdeck.ui.dom import h
from pocketdeck.ui.widgets import bullets, shortcuts

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.games.snapstack.screen.board import SnapScreen
    from pocketdeck.games.snapstack.view import SnapView

TRUST = (
    "After each turn, one of you sends the other a link. Play by link rests on trust: there is no "
    "server, so a determined player could read your hand from the link, or try a turn twice."
)
_SYMBOLS = "Each colour has a symbol: red ●, blue ■, green ▲ and yellow ★."
_KEYS = (("← →", "pick a card"), ("Enter", "play it"), ("D", "draw"), ("U", "undo"))
_LAST_KEYS = (("N", "reset or new deal"), ("M", "all games"))


class Help:
    def __init__(self, screen: SnapScreen) -> None:
        self.app = screen.app

    def solo(self) -> Any:
        rules = bullets(
            "Empty your hand to win. Tap a card that matches the colour or the number of the top "
            "discard, or drag it there.",
            _SYMBOLS,
            "You may draw at any time, while draws are left. "
            "You lose when nothing can be drawn or played.",
            "Classic starts with an empty hand. Easy, Medium and Hard deal you one, and every such "
            "deal can be won: the puzzle is the order of play.",
            "Undos and hints are noted in the result. They, and draws, cost a few points.",
            "Reset deals again, and can be undone. After a move, it counts as a round played.",
            "The daily deal is a Hard one, the same for everyone. Win it each day for a streak.",
        )
        return [rules, shortcuts(*(_KEYS + (("H", "hint"),) + _LAST_KEYS))]

    def table(self, view: SnapView | None) -> Any:
        chosen = view.rules if view else []
        house = [(one.label, one.note) for one in Setup.declared() if one.name in chosen]
        if view and view.target:
            scoring = "numbers at face value, wilds 50 and the rest 20."
            scoring = "A round’s winner scores the cards still held: " + scoring
            house.append((f"First to {view.target} points", scoring))
        rules = bullets(
            "Be the first to empty your hand. Tap a card that matches the top discard’s colour, "
            "number or sign, or drag it there.",
            _SYMBOLS,
            "Or draw. A drawn card that matches may be played at once.",
            "⊘ Skip: the next player misses a turn.",
            "⇄ Reverse: play turns around, as the ring shows. With two players it is a Skip.",
            "+2 Draw Two: the next player takes two cards and misses a turn.",
            "W Wild: goes on anything, and you choose the colour.",
            "+4 Wild Draw Four: a Wild, and the next player takes four and misses a turn.",
            "When the deck ends, the discards are reshuffled. With nothing to draw or play, pass.",
            *([] if "call_snap" in chosen else ["“Snap!” is called for you on your last card."]),
        )
        keys = (("R B G Y", "a wild’s colour"), ("P", "pass"), ("S", "Snap!"), ("C", "challenge"))
        lines = [[h("b", label + ". "), note] for label, note in house]
        return [
            rules,
            house and [h("h3", "At this table"), bullets(*lines)],
            shortcuts(*(_KEYS + keys + (("V", "show my hand"),) + _LAST_KEYS)),
        ]

    def by_link(self, view: SnapView | None) -> Any:
        return [h("p", TRUST), self.table(view)]


PART = Help
