"""The blackjack table in the lobby, in Statistics and in an export."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.chosen import SLOTS
from pocketdeck.blackjack.rules.money import figure
from pocketdeck.blackjack.table.checkout import Checkout, with_pass_mark
from pocketdeck.blackjack.table.slots import AIDS, GAME, HISTORY, SHOE_ODDS
from pocketdeck.play.catalogue import Entry, Standing
from pocketdeck.play.words import percent
from pocketdeck.saves.slot import game_slot

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.saves.store import Store

CHECKOUT = game_slot("blackjack:checkout", "Check-out", Checkout, None, [with_pass_mark])


def statistics(store: Store, today: str) -> list[tuple[str, object]]:
    game, checkout = store.read(GAME), store.read(CHECKOUT)
    taken: list[Any] = (
        [("Check-outs passed", f"{checkout.passed} of {checkout.taken}")]
        if checkout and checkout.taken
        else []
    )
    if game is None or not game.hands:
        return taken
    records = game.records
    rows = [
        ("Hands played", game.hands),
        ("Won", percent(game.tally["win"], game.hands)),
        ("Blackjacks", records["blackjacks"]),
        ("Best stack", figure(records["best_stack"])),
        ("Longest run", records["longest_run"]),
        ("Best streak", game.tally["best_streak"]),
    ]
    if records["counts_asked"]:
        rows.append(("Counts right", f"{records['counts_right']} of {records['counts_asked']}"))
    return rows + taken


def standing(store: Store, today: str) -> Standing:
    game = store.read(GAME)
    view = game and game.view(0)
    found, checkout = Standing(), store.read(CHECKOUT)
    if game and view.deal and not view.is_broke:
        found.waiting = (
            f"A hand for {view.bet} is waiting" if game.acting else f"{figure(game.stack)} chips"
        )
    if checkout and checkout.has_begun and not checkout.is_graded:
        words = "See your check-out’s grades" if checkout.is_over else "Finish your check-out"
        found.unfinished = words, f"#/blackjack?checkout={checkout.shoes}"
    return found


ENTRY = Entry((GAME, CHECKOUT, HISTORY, SHOE_ODDS, AIDS) + SLOTS, statistics, standing)
