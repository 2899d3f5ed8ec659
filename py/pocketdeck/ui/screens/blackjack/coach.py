"""The coach at the table: hints, warnings, and the exact odds for this very shoe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.strategy.coach import Advice, Decision, best_of, insurance_prices, unseen_at
from pocketdeck.strategy.wording import per_100
from pocketdeck.ui.bars import all_odds
from pocketdeck.ui.dom import h
from pocketdeck.ui.odds import Job, exact_odds, need_prices, tables_for
from pocketdeck.ui.screens.blackjack.lesson import chips, insurance_odds, label, lesson, rule
from pocketdeck.ui.screens.blackjack.part import Part
from pocketdeck.ui.widgets import button

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.games.blackjack.house import HouseRules
    from pocketdeck.strategy.prices import Price
    from pocketdeck.strategy.tables import Tables
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.screen import Sheet
    from pocketdeck.ui.screens.blackjack import Blackjack


class Coach(Part):
    """Play never waits for it: whatever has not arrived by the next move is dropped."""

    def __init__(self, screen: Blackjack) -> None:
        super().__init__(screen)
        self._tables: Tables | None = None
        self._tables_job = Job(self.app, "coach tables")  # outlasts a move, unlike the others
        self._tables_wanted: HouseRules | None = None
        self._prices_job = Job(self.app, "coach prices")
        self._exact_job = Job(self.app, "coach exact")
        self._engine_is_warm = False
        self._moment: object = None
        self._decision: Decision | None = None
        self._exact: dict[str, Price] = {}
        self._refusal = ""
        self._asked = False
        self.follow()

    def follow(self) -> None:
        """Turn to the decision that is on the table now."""
        game, aids = self.screen.game, self.screen.aids
        live = game.live_round
        moment = (live, game.moves, game.rules, aids)
        if moment == self._moment:
            return
        self._moment = moment
        self._decision = decision = Decision(live) if live else None
        self._exact, self._refusal, self._asked = {}, "", False
        self._exact_job.stop()
        self._prices_job.stop()
        if aids["coach"] == "warn" or aids["exact"]:
            self._fetch()
        if decision and aids["exact"]:
            unseen = unseen_at(game)
            if decision.is_insurance:
                self._exact = insurance_prices(unseen)
            else:
                self._exact_job.start(lambda: self._price_exactly(decision, unseen))

    def _fetch(self) -> None:
        rules, tables, decision = self.screen.game.rules, self._tables, self._decision
        if rules != self._tables_wanted:
            self._tables, self._tables_wanted = None, rules
            self._tables_job.start(lambda: self._fetch_tables(rules))
        elif tables and decision and not tables.has(decision.up):
            self._prices_job.start(lambda: need_prices(tables, decision.up))

    async def _fetch_tables(self, rules: HouseRules) -> None:
        self._tables = await tables_for(rules, self._tables_job)
        self._fetch()
        self._say_hint()

    async def _price_exactly(self, decision: Decision, unseen: list[int]) -> None:
        question = (decision.rules, decision.hand, decision.up, unseen, decision.hands)
        try:
            odds = await exact_odds(*question, self._exact_job)
        except ValueError as error:  # the shoe is nearly empty, and trying again would not help
            self._refusal = "No exact odds. " + str(error)
            return
        self._exact = {move: odds.prices[move] for move in decision.legal}
        self._engine_is_warm = True
        departure = self._departure()
        if departure:
            self.app.announce(departure)

    def do_tables(self, word: str) -> None:
        self._tables_job.command(word)

    def do_prices(self, word: str) -> None:
        self._prices_job.command(word)

    def do_exact(self, word: str) -> None:
        self._exact_job.command(word)

    # What the coach thinks.

    def _advice(self) -> Advice | None:
        tables, decision = self._tables, self._decision
        if tables and decision and tables.rules == decision.rules:
            return Advice(tables, decision)
        return None

    def _best(self, advice: Advice | None) -> str:
        """For this shoe if that is known, else by the chart."""
        usual = advice.move if advice else min(self._exact)
        return best_of(self._exact, usual) if self._exact else usual

    def shoe_favours(self, move: str) -> bool:
        return move in self._exact and best_of(self._exact, move) == move

    def _departure(self) -> str:
        advice = self._advice() if self._exact else None
        if not advice or self._best(advice) == advice.move:
            return ""
        name = advice.decision.name
        usual, best = name(advice.move), name(self._best(advice))
        if advice.decision.is_insurance:
            return f"The chart declines, but this shoe says to {best}."
        return f"The chart says {usual}, but this shoe says {best}."

    def _hint(self, advice: Advice) -> tuple[str, str]:
        return "Coach: " + advice.decision.name(self._best(advice)), self._reason(advice)

    def _reason(self, advice: Advice) -> str:
        if "insure" in self._exact:
            return insurance_odds(self._exact["insure"], "this shoe")
        return self._departure() or rule(advice)

    # What the table shows of it.

    @property
    def advised(self) -> str | None:
        advice = self._advice() if self._asked else None
        return self._best(advice) if advice else None

    def remark(self) -> Node | None:
        if not self._decision:
            return None
        advice = self._advice() if self._asked else None
        if advice:
            move, reason = self._hint(advice)
            return h("p.remark", move, " ", h("small", reason))
        aids = self.screen.aids
        if self._exact_job.trouble or not self._engine_is_warm:
            waiting = self._exact_job.view()
            if waiting:
                return waiting
        if self._asked or aids["coach"] == "warn" or aids["exact"]:
            waiting = self._tables_job.view()
            if waiting:
                return waiting
        if self._refusal:
            return h("p.remark", h("small", self._refusal))
        departure = self._departure()
        if not departure:
            return None
        game = self.screen.game
        just_lost = game.rules.peek and game.moves.upper() == "I"  # the message that this hides
        return h("p.remark", just_lost and "Insurance loses. ", departure, data_departs=True)

    def price(self, move: str) -> Node | None:
        """The figure on a move's button: its return per 100 bet, from this shoe."""
        if move not in self._exact:
            coming = self._exact_job.running and self._decision and move in self._decision.legal
            return h("small.price", "…", aria_hidden="true") if coming else None
        ev = self._exact[move].ev
        best = ev == max([price.ev for price in self._exact.values()])
        return h(
            "small.price",
            ("+" if ev > 0 else "") + per_100(ev),
            h("span.unseen", " per 100, best" if best else " per 100"),
            classes="best" if best else "",
            data_move=move,
            data_ev=repr(ev),
        )

    # Hints and warnings.

    def do_hint(self, _: str) -> None:
        if self.advised:
            self.app.open_sheet(self._why)
        elif self._decision:
            self._asked = True
            if self._tables_job.trouble:
                self._tables_job.command("retry")
            self._fetch()
            self._say_hint()

    def _say_hint(self) -> None:
        advice = self._advice()
        if advice and self._asked:
            self.app.announce(". ".join(self._hint(advice)))

    def _why(self) -> Sheet:
        advice = self._advice()
        if not advice:
            return _MOVED_ON
        return self._hint(advice)[0], self._lesson(advice, None)

    def _lesson(self, advice: Advice, chosen: str | None) -> list[Any]:
        if not self._exact:
            return lesson(advice, chosen) + [self._prices_job.view()]
        if advice.decision.is_insurance:
            return [h("p", self._reason(advice))]
        tags = {chosen: "your move"} if chosen else {}
        tags[advice.move] = "chart"
        return [
            h("p", self._reason(advice)),
            all_odds(self._exact, self._best(advice), tags),
            h("p.soft", "Priced for this shoe’s unseen cards."),
        ]

    def holds_up(self, move: str) -> bool:
        advice = self._advice() if self.screen.aids["coach"] == "warn" else None
        if not advice or move not in advice.decision.legal or move == self._best(advice):
            return False
        if not self._exact and not advice.is_mistake(move):
            return False
        moment = self._moment
        self.app.open_sheet(lambda: self._warning(move) if moment is self._moment else _MOVED_ON)
        self.app.sound("wrong")
        return True

    def _warning(self, move: str) -> Sheet:
        advice = self._advice()
        assert advice
        decision, best = advice.decision, self._best(advice)
        prices = self._exact or advice.prices
        cost = (prices[best].ev - prices[move].ev) * decision.bet if prices else 0
        return "Are you sure?", [
            h(
                "p.verdict",
                f"The coach would {decision.name(best)}.",
                cost > 0 and f" Your move costs {chips(cost)} chips on average.",
            ),
            self._lesson(advice, move),
            h(
                "div.row",
                button(label(decision, move) + " anyway", "coach play " + move),
                button(label(decision, best), "coach play " + best, "primary", data_focus=True),
            ),
        ]


_MOVED_ON = ("Coach", "This hand went on in another tab.")
PART = Coach
