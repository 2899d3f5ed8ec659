"""A seat at a blackjack table, as it is drawn: alone, among others, with friends or in a lesson."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.round import INSURANCE
from pocketdeck.blackjack.table.betting import rack
from pocketdeck.blackjack.table.screen import controls, felt, furniture
from pocketdeck.blackjack.table.screen.faces import BEATS, Faces
from pocketdeck.blackjack.table.screen.narration import Narrated
from pocketdeck.blackjack.table.seats import outcome_of
from pocketdeck.blackjack.table.words import greyed_out, table_status
from pocketdeck.play.words import plural
from pocketdeck.ui.dom import h
from pocketdeck.ui.motion import BEAT
from pocketdeck.ui.pieces import confetti

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.play.game import Event
    from pocketdeck.play.referee import Referee
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.shell import Shell

STYLES = ("blackjack/table", "blackjack/chips")


class BlackjackScreen(Narrated):
    bare = False  # nothing but the game: no sheets behind the sign, the shoe and the tray

    def __init__(self, app: Shell, params: dict[str, str], live: Referee | None = None) -> None:
        self.faces = Faces()
        super().__init__(app, params, live)
        self.house: HouseRules = self.game.rules  # the rules that the next round is to have
        self.resumed()

    def resumed(self) -> None:
        self.faces.resume(self.game)
        self._paid_on = 0  # the beat of a result that has happened on this screen
        self._paid_from: Any = None

    async def prepare(self) -> None:
        self.follow_aids()

    def follow_aids(self) -> None:
        """Load what the table now needs, and let it follow the game."""
        if self.game.others or self.game.people > 1:
            self.update_part("company", lambda company: company.follow())

    def question(self) -> object:
        """Neither a chip nor the others' play changes it, but a sheet that comes or goes does."""
        game = self.game
        return id(game), game.deals, [one.moves for one in game.own], self.app.sheet_is_open

    @property
    def keys(self) -> dict[str, tuple[str, ...]]:  # type: ignore[override]
        return controls.keys_for(self.game.minimum)

    @property
    def bot_delay(self) -> int:  # type: ignore[override]
        return BEAT * (self.faces.last_beat + 2 + BEATS[self.game.pace])

    def show(self, events: list[Event]) -> None:
        if self.game.acting or not self.game.deal or (events and events[0].kind == "dealt"):
            self._paid_on = 0
        self.faces.follow(self.game, bool(events) and events[0].kind in ("dealt", "played"))
        super().show(events)
        self.follow_aids()

    def on_settled(self, event: Event) -> None:
        super().on_settled(event)
        own = self.game.own
        self._paid_on, self._paid_from = self.faces.last_beat + 1, own[0].spare if own else None

    # What a subclass may change.

    def offers(self, move: str) -> bool:
        """Whether a move that the rules allow has its control enabled."""
        return True

    def remark(self) -> Node | None:
        """It goes under the table's own message."""
        company = self.parts.get("company")
        return company.remark() if company else None

    def advised(self) -> str | None:
        """The move whose button is lit."""
        return None

    def hint(self) -> str:
        """The hint button's label, if there is to be one."""
        return ""

    def hints_bets(self) -> bool:
        return False

    def prices(self) -> dict[str, Node]:
        """What each move's button shows under its name."""
        return {}

    def after_round(self) -> Node | None:
        """A pad to show between rounds in place of the chips."""
        return None

    def reading(self) -> str:
        """The words under the shoe."""
        return plural(self.game.level[0], "card")

    def status(self) -> str:
        return table_status(self.game)

    def notes(self) -> dict[int, str]:
        """By seat, what stands beside the names of other people."""
        return {}

    def deal_label(self) -> str:
        game = self.game
        return "Sit out" if not game.betting.amount and game.others + game.people > 1 else "Deal"

    # The view.

    def view(self) -> Any:
        game, faces = self.game, self.faces
        beat = self._paid_on if self.app.pace else 0
        settled = game.own and not game.acting
        waits = faces.last_beat if faces.last_beat > 4 and game.live_round else 0
        company = felt.others(game, faces, beat, self.notes())
        return h(
            "div.table.blackjack",
            self._top(beat),
            furniture.lettering(game.rules),
            company,
            felt.message(
                self.status(),
                outcome_of(game.net) if settled else None,
                game.deals,
                beat or waits,
                felt.reason(greyed_out(game), waits),
                self.remark(),
            ),
            felt.places(game, faces, beat),
            self._controls(beat),
            classes="full" if company else "",
        )

    def _top(self, beat: int) -> Node:
        game, opens = self.game, not self.bare
        size, (left, discards) = 52 * game.rules.decks, game.level
        news = ""
        if game.deal and left == size:
            news = "Shuffled: a new shoe"
        elif 100 * (size - left) >= game.cut * size:
            news = "Cut card: last round"
        return h(
            "div.top",
            furniture.tray(discards, size, opens),
            felt.dealer(game, self.faces, beat),
            furniture.shoe(left, size, game.cut, self.reading(), news, opens),
            furniture.sign(game.rules, self.house, game.minimum, opens),
        )

    def _controls(self, beat: int) -> Node:
        game, live, acting = self.game, self.game.live_round, self.game.acting
        extra, plays, bets = None, [], []
        if live:
            plays = [move for move in live.legal_moves() if self.offers(move)]
        elif not acting:
            extra = self.after_round()
            bets = [f"chip {chip}" for chip in rack(game.minimum)]
            bets += ["undo", "clear", "repeat", "deal", "restart" if game.is_broke else "all-in"]
            bets = [
                move for move in bets[-1 if extra else 0 :] if game.can(move) and self.offers(move)
            ]
        offer = controls.Offer(tuple(plays), self.advised(), self.hint(), self.prices())
        if live and live.phase == INSURANCE:
            extra = controls.insurance_pad(offer, live.offers_even_money)
            offer = controls.Offer((), None, "", {})
        rules, broke = game.rules, game.is_broke
        surrender = rules.surrender or rules.early_surrender != "none"
        costly = "restart" in bets or "all-in" in bets and not extra
        unpaid = (self._paid_from, beat, game.deals) if beat and game.own else None
        return h(
            "div.controls",
            controls.purse(game.stack, unpaid, game.bet, broke, costly),
            controls.betting_pad(
                game.minimum,
                tuple(bets),
                self.deal_label(),
                self.hints_bets(),
                not (acting or extra),
            ),
            controls.playing_pad(offer, surrender, bool(acting and not extra)),
            extra,
            beat and self.is_big_win and confetti(game.deals, beat) or None,
        )
