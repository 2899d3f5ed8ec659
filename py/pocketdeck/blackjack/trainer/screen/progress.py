"""What the player's mistakes cost, and their accuracy by day."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.trainer.mastery import ENOUGH
from pocketdeck.blackjack.trainer.situation import CELLS
from pocketdeck.play.words import percent, plural
from pocketdeck.ui.dom import h
from pocketdeck.ui.plot import plot
from pocketdeck.ui.widgets import figures

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.trainer.game import Trainer


def progress(game: Trainer) -> Any:
    known = [cell for cell in CELLS if game.mastery.standing(cell) == "known"]
    totals = [
        ("Hands ever", f"{game.hands:,}"),
        ("Cells known", f"{len(known)}/{len(CELLS)}"),
        ("Best streak ever", game.lifetime["best_streak"]),
    ]
    return [_headline(game), _by_day(game, game.today), figures(totals)]


def _headline(game: Trainer) -> Any:
    added, seen = game.mastery.added_edge()
    title = h("h3", "What your mistakes add to the house edge")
    covered = f"Your answers cover {int(100 * seen)}% of the hands that a shoe deals"
    if added is None:
        needs = f"{covered}, and a fair figure needs {percent(ENOUGH, 1)}."
        return h("div.headline", title, h("b.small", "Not enough hands yet"), h("p.soft", needs))
    edge = -100 * game.tables.ev_chart
    edges = f"Perfect play gives the house {edge:.2f}%, and yours about {edge + 100 * added:.2f}%."
    basis = f"{covered}. The figure counts first decisions, by your last few answers to each."
    return h(
        "div.headline",
        title,
        h("b", f"+{100 * added:.2f}%"),
        h("p", edges.replace("-", "−")),
        h("p.soft", basis),
    )


def _by_day(game: Trainer, today: int) -> Any:
    days = [(day, right, right + wrong) for day, right, wrong in game.by_day() if right + wrong]
    days = [entry for entry in days if entry[0] <= today]  # the rest are a wrong clock's
    if not days:
        return None
    points = [(day - today, 100 * right / hands) for day, right, hands in days]
    summary = f"Accuracy on {plural(len(days), 'day')}, from {percent(*days[0][1:])} on the first "
    summary += f"to {percent(*days[-1][1:])} of {plural(days[-1][2], 'hand')} on the latest."
    lowest = min([accuracy for _, accuracy in points] + [80])
    return plot(
        summary,
        [points],
        "Days ago",
        "Accuracy by day",
        dots=points if len(points) <= 30 else (),
        x_range=(min(points[0][0], -6), 0),
        y_range=(lowest, 100),
        x_text=lambda day: str(-int(day)) if day else "today",
        y_text=lambda accuracy: f"{int(accuracy)}%",
    )
