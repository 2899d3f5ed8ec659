"""The table for War's levels. A child who cannot read yet follows its pictures and its voice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.browser.voice import Voice
from pocketdeck.games.war import teaching, words
from pocketdeck.games.war.child import STICKERS, stickers_for
from pocketdeck.games.war.dealer import LAST_TABLE
from pocketdeck.games.war.levelled import CHILDREN, Levelled
from pocketdeck.games.war.linked import dealt_by_link, follow_link
from pocketdeck.games.war.screen import felt, furniture, seating
from pocketdeck.games.war.screen.pictures import picture
from pocketdeck.games.war.screen.table import WarScreen
from pocketdeck.ui.cards import spoken
from pocketdeck.ui.dom import h
from pocketdeck.ui.pieces import confetti
from pocketdeck.ui.widgets import button

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pocketdeck.games.war.levelled import LevelledView
    from pocketdeck.play.events import Event
    from pocketdeck.play.supply import Supply
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.shell import Sheet, Shell

STYLES = ("games/war-levels",)
_SIDE_BY_SIDE = "(hover: hover) and (orientation: landscape)"  # nobody sits behind a laptop


class LevelledTable(WarScreen):
    game: Levelled
    view: LevelledView
    game_type = Levelled
    slot = CHILDREN
    style = "levelled"
    link_params = WarScreen.link_params + ("level", "level2", "players", "adding", "best_of")

    _sticker: int | None = None  # the seat that has just earned one

    def __init__(self, app: Shell, params: dict[str, str]) -> None:
        """A link that names no cards and no seed opens the children's own game, at its level."""
        is_deal = "seed" in params or "cards" in params
        self._voice = Voice()
        self._is_facing = not browser.window.matchMedia(_SIDE_BY_SIDE).matches
        super().__init__(app, params if is_deal else {})
        if params and not is_deal:
            follow_link(self.game, params, app.store.read(CHILDREN) is None)
            self.save()
            self.look()
            app.store.write(LAST_TABLE, "levels")
            browser.replace_address("#/war")  # or a reload would undo a change of level

    def practice_game(self, supply: Supply, params: dict[str, str]) -> Levelled:
        return dealt_by_link(supply, params)

    @property
    def is_pair(self) -> bool:
        return len(self.view.seated) == 2

    # Drawing.

    def turn_of(self, seat: int) -> int:
        return 180 if seat and self.is_pair and self._is_facing else 0

    def markup(self) -> Any:
        view = self.view
        cheer = self._sticker is not None and confetti(view.child_at(self._sticker).stars)
        if not self.is_pair:
            return [super().markup(), cheer]
        middle = h(
            "div.middle",
            button("Levels", "sheet levels", "quiet small"),
            furniture.shared_pile(view.is_adding or view.winner is not None),
            self._speaker(),
        )
        look = "facing" * self._is_facing + " waiting" * (not view.cards)
        table = h("div.table.war.levelled.two", self._half(1), middle, self._half(0), classes=look)
        return [table, self.has_just_won and confetti(self.deals), cheer]

    def _half(self, seat: int) -> Node:
        view = self.view
        if not view.cards:
            panel = seating.level_choice(view.seated[seat])
        elif view.asked_of(0) == seat:
            panel = self.keypad()
        elif view.is_adding:
            panel = h("p.soft", h("bdi", view.names[1 - seat]), "’s turn")
        else:
            panel = self._result(seat)
        parts = self.side(seat), self.points(seat), h("div.tray", panel)
        return h("div.half", h("div.inner", parts), classes="far" * seat)

    def _result(self, seat: int) -> Node:
        """The hooks tell of the first seat."""
        view = self.view
        is_over = view.winner is not None
        said = h(
            "p",
            teaching.ending(view) if is_over else teaching.verdict(view),
            classes="won" * (view.higher == seat),
            data_outcome=not seat and words.outcome(view, view.higher),
        )
        if not is_over:
            return h("div.message.late", said)
        again = button("New game", "deal", "primary small", data_action=not seat and "deal")
        return h("div.message.ending.late", said, again, tabindex="-1", data_focus=not seat)

    def message(self) -> Node:
        view = self.view
        if not view.cards:
            return self.opening()
        if view.is_adding:
            return h("div.prompt.late", h("p", teaching.prompt(view)), self._speaker())
        return self._result(0)

    def opening(self) -> Node:
        child = self.view.seated[0]
        art = "2S 3H" if child.level.top < 10 else "8S 7H"
        return felt.opening(art, teaching.goal(self.view), seating.level_choice(child))

    def _speaker(self) -> Node | None:
        return furniture.speaker() if self._voice.is_there else None

    def side(self, seat: int) -> Node:
        view = self.view
        working, look = self.sum_of(seat)
        has_star, drawing = view.has_star(seat), None
        if view.slips[seat] and not has_star:
            numbers, is_solved = view.numbers(seat), view.shows_figure(seat)
            drawing = picture(view.levels[seat].sign, max(numbers), min(numbers), is_solved)
            look += " shown" * is_solved
        share = view.strength(seat) if view.cards and not view.is_adding else 0
        bar = share if view.is_mixed else None
        return furniture.side(
            self.zone(seat), self._name(seat), working, look, has_star, drawing, bar
        )

    def points(self, seat: int) -> Node:
        view = self.view
        score = view.points[seat]
        is_fresh = bool(score and view.cards and not view.adding and view.higher == seat)
        points = felt.points(self.zone(seat), self._name(seat), score, None, is_fresh)
        if seat and not self.is_pair:
            return points
        return h("div.standing", points, furniture.stars(self.zone(seat), view.seated[seat].stars))

    def _name(self, seat: int) -> str:
        view = self.view
        return view.names[seat] if seat or self.is_pair else view.seated[0].name or "You"

    def keypad(self) -> Node:
        level = self.view.levels[self.view.waiting[0]]
        return furniture.keypad(level, self.keyboard.shown != "?")

    def stock(self, is_over: bool) -> Node:
        child = self.view.seated[0]
        return h(
            "div.stock",
            button([h("small", "Level"), " " + child.level.title], "sheet levels", "quiet small"),
            felt.players_pile("Game over" if is_over else "Tap to deal", is_over),
            furniture.next_sticker(child.stars),
        )

    # Sheets and commands.

    def sheet_levels(self, _: str) -> Sheet:
        return "Level and players", [
            seating.choices(self.game.family),
            button("Play", "close", "primary"),
        ]

    def options(self) -> Any:
        return [seating.choices(self.game.family), self._voice.is_there and super().options()]

    def how_to_play(self) -> Sequence[str]:
        return teaching.how_to_play(self.view)

    def do_level(self, choice: str) -> None:
        name = choice.partition(" ")[2]
        if name == "classic" and not self.is_pair:
            self.app.store.write(LAST_TABLE, "classic")
            self.do_visit("")
        else:
            self.play("level " + choice)

    def do_key(self, key: str) -> None:
        self.press(key)

    def do_say(self, _: str) -> None:
        self._voice.say(teaching.spoken(self._situation()))

    # What is said.

    def _situation(self) -> str:
        view = self.view
        if not view.cards:
            return teaching.goal(view)
        if view.is_adding:
            seat = view.waiting[0]
            said = teaching.hint(view, seat) + " " if view.slips[seat] else ""
            whose = view.names[seat] + ". " if self.is_pair and not said else ""
            return whose + said + words.question(view)
        return teaching.verdict(view) + (" " + teaching.ending(view)) * (view.winner is not None)

    @property
    def _reads_aloud(self) -> bool:
        return self.game.aloud and self.app.has_sound

    def follow(self, events: Sequence[Event]) -> None:
        view = self.view
        if events:
            self.resumed()
        for event in events:
            if event.kind == "dealt":
                self.deals += 1
                self.keyboard.new_round()
            elif event.kind == "sticker":
                self._sticker = event.seat
            elif event.kind == "over":
                self.has_just_won = self.is_pair or view.winner == 0
        if self._reads_aloud:
            self._voice.wake()

    def resumed(self) -> None:
        super().resumed()
        self._sticker = None

    def tell(self, events: Sequence[Event]) -> None:
        app, view, said = self.app, self.view, []
        self._voice.find()
        for event in events:
            if event.kind == "dealt":
                hands = [f"{self._name(seat)}: {spoken(view.hand(seat))}." for seat in (1, 0)]
                app.announce(" ".join(hands))
                app.sound("deal")
                app.sound("deal", 2)
                said += [teaching.solved(view, seat) for seat in (1, 0) if seat not in view.waiting]
            elif event.kind == "answered":
                said.append(teaching.after_answer(view, event.seat, event.is_right))
                app.sound("right" if event.is_right else "push")
            elif event.kind == "sticker":
                count = stickers_for(view.child_at(event.seat).stars)
                app.toast("A new animal! " + STICKERS[count - 1])
            elif event.kind == "settled":
                is_glad = view.higher == 0 or (self.is_pair and view.higher is not None)
                app.sound("fanfare" if self.has_just_won else "win" if is_glad else "push", 4)
        if said or (events and view.cards):
            text = teaching.spoken(" ".join(said + [self._situation()]))
            app.announce(text)
            if self._reads_aloud:
                self._voice.say(text)

    def pause(self, paused: bool) -> None:
        super().pause(paused)
        if paused:
            self._voice.hush()


SCREEN = LevelledTable
