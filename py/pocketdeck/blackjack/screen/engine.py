"""Asks the odds kernel. The chart for rules that are no preset is then kept in Cache Storage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.blackjack.rules.legality import numbered
from pocketdeck.blackjack.strategy.chart import UP_CARDS
from pocketdeck.blackjack.strategy.figures import PriceList, Summary, chart_file, shoe_of
from pocketdeck.blackjack.strategy.prices import unseen_after
from pocketdeck.blackjack.strategy.question import TypedHand
from pocketdeck.blackjack.strategy.tables import Tables
from pocketdeck.browser import boot, settled, window
from pocketdeck.browser.kernel import KernelWorker

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.blackjack.strategy.question import HandOdds

KERNEL = KernelWorker("odds")
_KERNELS = {"odds": KERNEL, "runout": KernelWorker("runout")}
FILES_KEPT = 50


async def answer(*asked: Any) -> HandOdds:
    question = TypedHand(*asked)
    call = question.call()
    return question.answered(await _KERNELS[call[0]].call(*call[1:]))


def _fresh(rules: HouseRules) -> tuple[list[int], list[int]]:
    return numbered(rules), shoe_of(unseen_after(rules.decks, []))


async def price_list(rules: HouseRules, up: int) -> PriceList:
    return PriceList(await KERNEL.call_for_many("price_list", *(_fresh(rules) + (up, 21, 1))))


async def _shelf() -> Any:
    """Other copies of the site may share the origin, so the name carries this one's folder."""
    name = "pocketdeck:odds:" + window.location.pathname.rsplit("/", 1)[0]
    return await settled(browser.get(window, "caches"), "open", name)


async def kept(name: str) -> str:
    """Empty if it is missing, or if storage is blocked.

    The name is an asset's, whose address holds a fingerprint, so a corrected engine starts afresh.
    """
    try:
        response = await settled(await _shelf(), "match", browser.asset(name))
        return str(await settled(response, "text"))
    except OSError:
        return ""


async def keep(name: str, text: str) -> None:
    try:
        shelf = await _shelf()
        await settled(shelf, "put", browser.asset(name), boot.make("Response", text))
        for request in list(await settled(shelf, "keys"))[:-FILES_KEPT]:  # oldest first
            await settled(shelf, "delete", request)
    except OSError:
        pass  # it serves for this visit, and can be computed again


async def custom_tables(rules: HouseRules, report: Callable[[float], object]) -> Tables:
    try:
        return Tables(rules, await kept("kernels/" + rules.key))
    except ValueError:
        pass
    columns: list[Summary] = []
    for up in UP_CARDS:
        report(len(columns) / len(UP_CARDS))
        columns.append(Summary(await KERNEL.call("summary", *(_fresh(rules) + (up,)))))
    tables = Tables(rules, chart_file(rules.key, columns))
    await keep("kernels/" + rules.key, tables.text)
    return tables
