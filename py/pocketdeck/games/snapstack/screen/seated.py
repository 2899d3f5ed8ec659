"""The table game's screen, whether the other seats are on this device or far away."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser import document
from pocketdeck.games.snapstack.cards import BY_CODE, COLOURS, listed, needs, stackable
from pocketdeck.games.snapstack.narration import narrate, recent, whole_moves
from pocketdeck.games.snapstack.options import PERSON
from pocketdeck.games.snapstack.screen.board import SnapScreen, control, layout, modes, verdict
from pocketdeck.games.snapstack.screen.faces import SYMBOLS, Pieces, hand, wanted, wreath
from pocketdeck.games.snapstack.screen.seats import scoreboard, seats
from pocketdeck.play.words import plural
from pocketdeck.ui.dom import h, region
from pocketdeck.ui.pieces import confetti
from pocketdeck.ui.widgets import bullets, button

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.games.snapstack.view import SnapView
    from pocketdeck.play.game import Event
    from pocketdeck.play.referee import Referee
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.shell import Sheet, Shell

STYLES = ("games/snapstack-table",)
_SOUNDS = {"played": "play", "drew": "deal", "took": "deal", "snapped": "right", "forgot": "wrong"}
_NEW_TABLE = ("dealt", "undone", "opened")


class MatchScreen(SnapScreen):
    """It draws from `seen`, one seat's view, so hidden hands cannot reach the page."""

    seen: SnapView | None = None
    bot_delay = 1100

    def __init__(self, app: Shell, params: dict[str, str], live: Referee | None = None) -> None:
        super().__init__(app, params, live)
        self.pieces = Pieces()
        self._bottom = self._moves = 0
        self._unheard: list[str] = []
        self.resumed()

    @property
    def own_seat(self) -> int | None:
        """The seat that is called "You", unless several people share the device."""
        return self.seat

    @property
    def shown_seat(self) -> int | None:
        """The seat whose hand is on the screen."""
        return self.own_seat

    def resumed(self) -> None:
        self.pieces.clear()
        self.look([])

    def look(self, events: list[Event]) -> None:
        """Take a new view, to which these events have led."""
        self._wild = self.note = ""  # the wild is one that waits for its colour
        before, seen = self.seen, self.game.view(self.shown_seat)
        self.seen, self._latest, self._moves = seen, events, self._moves + 1
        if seen is None:
            return
        own = self.own_seat
        self.names = ["You" if seat == own else name for seat, name in enumerate(seen.names)]
        if seen.seat is not None:
            self._bottom = seen.seat
        elif seen.players[seen.turn] == PERSON:
            self._bottom = seen.turn
        players = [event.seat for event in events if event.kind == "played"]
        from_hand = not players or (before and before.seat == players[-1])
        self.pieces.follow(seen.hand, seen.pile, "" if from_hand else f"seat-{players[-1]}")

    def view(self) -> Any:
        seen = self.seen
        if seen is None:  # its save was damaged, or has been reset in another tab
            start = button("Choose a game", "menu open", "primary")
            return h("div.trouble", h("h2", "No game is on this table"), start)
        outcome, words = self._result(seen)
        won = outcome == "win"
        label = [
            won and wreath(seen.pile[-11:]),
            verdict(words, outcome) if outcome else _wanted(seen),
        ]
        middle = self.middle(
            seen.deck_count, "draw" in seen.moves, seen.colour, seen.direction, label
        )
        alone = seen.players.count(PERSON) == 1
        return layout(
            f"seated for-{len(seen.counts)} " + (outcome or "crowded" * (len(seen.hand) > 9)),
            not self.is_live and modes("bots" if alone else "friends"),
            [seats(seen, self.names, self._bottom, self._latest, self._moves), middle],
            _keep_wild() if self._wild else self.news(seen),
            self.held(seen),
            _colours() if self._wild else self.controls(seen),
            won and confetti("round", 2),
        )

    def held(self, seen: SnapView) -> Node:
        if seen.winner is not None:
            return scoreboard(seen, self.names)
        playable = [move.split(" ")[1] for move in seen.moves if move.startswith("play ")]
        return hand(self.pieces.held, playable if seen.moves else None, self._wild, seen.newest())

    def news(self, seen: SnapView) -> Node:
        if seen.winner is not None and self.referee.allows("deal", self.seat):
            label = "New match" if seen.is_over else "Next round"
            return h("div.ask", self.log(seen), control(label, "deal", "onward", True))
        return self.log(seen)

    def log(self, seen: SnapView) -> Node:
        return _log(self.log_lines(seen), self.note, seen.winner is None)

    def whole_log(self, seen: SnapView) -> list[Event]:
        return whole_moves(seen.log)

    def sheet_log(self, _: str) -> Sheet:
        seen = self.seen
        lines = narrate(self.whole_log(seen), self.names, seen.direction) if seen else []
        return "The last moves", [h("p.soft", "The latest comes first."), bullets(*reversed(lines))]

    def log_lines(self, seen: SnapView) -> list[str]:
        if seen.winner is not None:
            return narrate(seen.log[-6:], self.names, seen.direction)[-1:]
        lines = narrate(recent(seen.log, self._bottom), self.names, seen.direction)
        if len(lines) == 1 and seen.log[0][0] == "turned":
            lines.append("Be the first to empty your hand.")
        return lines

    def controls(self, seen: SnapView) -> list[Any]:
        """Snap!, Draw and Challenge. Each keeps its place, since all three may be open at once."""
        if seen.winner is not None:
            return []
        moves = seen.moves
        main = "pass" if "pass" in moves else "draw"
        label = "Pass" if main == "pass" else f"Take {seen.owed}" if seen.owed and moves else "Draw"
        return [
            "call_snap" in seen.rules and control("Snap!", "snap", "call", "snap" in moves),
            control(label, main, "primary", main in moves),
            "challenges" in seen.rules
            and control("Challenge", "challenge", "call long", "challenge" in moves),
        ]

    def _result(self, seen: SnapView) -> tuple[str, str]:
        """The outcome for whoever holds the device, and the words for it."""
        winner, own = seen.winner, self.own_seat
        if winner is None:
            return "", ""
        outcome = "win" if own in (None, winner) and seen.players[winner] == PERSON else "lose"
        wins = "You win" if winner == own else seen.names[winner] + " wins"
        if seen.is_over:
            return outcome, wins + " the match!"
        points = plural(seen.points, "point")
        return outcome, f"{wins} {points}." if seen.target else wins + " the round!"

    def pick(self, code: str) -> None:
        self._wild = ""
        if BY_CODE[code].colour or not (self.seen and f"play {code} red" in self.seen.moves):
            self.play("play " + code)
            return
        self._wild = code
        self.referee.ask()
        self.app.announce("Choose a colour.")
        self.app.after(0, _focus_colours)

    def do_colour(self, colour: str) -> None:
        wild, self._wild = self._wild, ""
        if wild and colour:
            self.play(f"play {wild} {colour}")

    def show(self, events: list[Event]) -> None:
        app, held = self.app, self.seen.hand[:] if self.seen else []
        if events and events[0].kind in _NEW_TABLE:
            self.pieces.clear()
            app.sound("shuffle")
            held = held if events[0].kind == "opened" else []
            events = events[1:]
        self.look(events)
        seen = self.seen
        if seen is None:
            return
        for beat, event in enumerate(events[-4:]):
            if event.kind in _SOUNDS:
                app.sound(_SOUNDS[event.kind], beat)
        new = seen.hand[:]
        for card in held:
            if card in new:
                new.remove(card)
        news = self._unheard + narrate(events, self.names, seen.direction)
        if new:
            news.append(f"New in your hand: {listed(new)}.")
        app.announce(" ".join(news))
        # Bots that move with no delay would talk over each other, so the last one tells it all.
        hurried = not app.pace and seen.winner is None and seen.players[seen.turn] != PERSON
        self._unheard = news if hurried else []
        outcome, words = self._result(seen)
        if outcome:
            app.announce(words)
            app.sound("fanfare" if outcome == "win" else "lose", 2)
        elif seen.moves:
            app.announce(prompt(seen))

    def rules(self) -> Any:
        return self.from_part("help", "table")


def prompt(seen: SnapView) -> str:
    if "pass" in seen.moves and len(seen.moves) > 1:
        return "Play the card you drew, or pass."
    return "Your turn. " + seen.demand


def _wanted(seen: SnapView) -> Node:
    if not seen.owed:
        return wanted(needs(seen.pile[-1], seen.colour), seen.colour)
    stacks = "stacking" in seen.rules
    return wanted(stackable(seen.pile[-1]) if stacks else f"challenge or take {seen.owed}", "")


def _log(lines: list[str], note: str, has_more: bool) -> Node:
    """The latest lines are laid out first, so that those with no room are the oldest."""
    items = [h("li", line, style=f"order:{-place}") for place, line in enumerate(lines)]
    if note:
        items.append(h("li.note", note, key=note, style=f"order:{-len(lines)}"))
    more = has_more and button("Log", "sheet log", "quiet small")
    return h("div.log", h("ol", items, aria_label="What happened"), more)


def _focus_colours() -> None:
    for first in list(document.querySelectorAll("[data-colour]"))[:1]:
        first.focus()


def _keep_wild() -> Node:
    """Its button is in the news, to leave the colours their room."""
    return h("div.ask", h("p.note", "Choose a colour."), button("Keep the wild", "colour", "small"))


@region
def _colours() -> Node:
    buttons = [
        button(
            [h("i", SYMBOLS[colour], aria_hidden="true"), colour],
            "colour " + colour,
            "colour is-" + colour,
            data_colour=colour,
        )
        for colour in COLOURS
    ]
    return h("div.colours", buttons)
