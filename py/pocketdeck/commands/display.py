"""The odds and indexes as coloured tables in a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from pocketdeck.blackjack.rules.help import rules_in_force
from pocketdeck.blackjack.strategy.chart import MOVES, ROWS, UP_CARDS, moves_of, total_of
from pocketdeck.blackjack.strategy.effects import CUT, SPREAD, Effects
from pocketdeck.blackjack.strategy.indexes import Indexes
from pocketdeck.blackjack.strategy.question import TypedHand
from pocketdeck.blackjack.strategy.systems import System, signed
from pocketdeck.blackjack.strategy.wording import (
    percents,
    rough_percent,
    shuffled_discards,
    unseen_cards,
)
from pocketdeck.odds import GameOdds, HandOdds, HouseRules, Simulation

STYLES = {
    "hit": "black on bright_white",
    "stand": "black on bright_yellow",
    "double": "black on bright_green",
    "split": "black on bright_cyan",
    "surrender": "black on bright_magenta",
}
LEGEND = "H hit, S stand, D double, P split, R surrender. A small letter is the fallback."


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[float], None]]:
    """On standard error, and only for a terminal, so that piped output stays clean."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(doing, total=1)
        yield lambda done: bar.update(task, completed=done)


def show(*parts: object) -> None:
    console = Console(highlight=False, markup=False)
    for part in parts:
        console.print(part)


def new_table(title: str, first: str, *others: str) -> Table:
    table = Table(first, title=title, box=box.SIMPLE_HEAD, title_style="bold", title_justify="left")
    for heading in others:
        table.add_column(heading, justify="right")
    return table


def _rules(rules: HouseRules) -> Text:
    return Text(" ".join(rules_in_force(rules)), style="dim")


def _signed(ev: float, form: str) -> Text:
    return Text(format(ev, form), style="green" if ev >= 0 else "red")


def _card(points: int) -> str:
    return "A" if points == 1 else str(points)


def show_hand(question: TypedHand, odds: HandOdds) -> None:
    kind, total = total_of(question.hand)
    title = f"{','.join(map(_card, question.hand))} ({kind} {total}) against {_card(question.up)}"
    runs_out = any(price.runs_out for price in odds.prices.values())
    moves = new_table(title, "Move", "EV", "Win", "Push", "Lose", *["Runs out"] * runs_out, "")
    rows = [(move, odds.prices[move]) for move in MOVES if move in odds.prices]
    rows.sort(key=lambda row: -row[1].ev)
    if odds.insurance:
        rows.append(("insurance", odds.insurance))
    notes = {"split": "chances per hand", "insurance": "a side bet, before any peek"}
    for move, price in rows:
        chances = percents(price.chances, 1)
        if runs_out:
            chances.append(rough_percent(price.runs_out) if move in odds.prices else "")
        best = move == odds.best
        note = "; ".join(
            filter(None, ["best" * best, "estimate" * (not price.exact), notes.get(move)])
        )
        ev = _signed(price.ev, "+.6f")
        moves.add_row(move.capitalize(), ev, *chances, note, style="bold" if best else None)
    moves.columns[-1].justify = "left"
    shown = {name: chance for name, chance in odds.dealer.items() if chance or name != "blackjack"}
    dealer = new_table("", "Dealer ends on", *(name.capitalize() for name in shown))
    dealer.add_row("Chance", *percents(list(shown.values()), 1))
    show(moves, dealer, f"EV is per unit bet, with {unseen_cards(question.unseen)}.")
    if runs_out:
        show(shuffled_discards(question.tray.discards))
    show(_rules(question.rules))


def show_edge(rules: HouseRules, game: GameOdds) -> None:
    table = new_table("The whole game", "Play", "EV", "House edge")
    for play, ev in ("Best for the exact cards", game.ev), ("Following the chart", game.ev_chart):
        table.add_row(play, _signed(ev, "+.8f"), f"{-ev:.4%}")
    show(table, _rules(rules))


def show_chart(rules: HouseRules, game: GameOdds) -> None:
    chart = Table("", *(f"{_card(up):^4}" for up in UP_CARDS), box=None, padding=0)
    for kind, total in ROWS:
        if (kind, total) in (("soft", 13), ("pair", 1)):
            chart.add_row()
        name = f"{_card(total)},{_card(total)}" if kind == "pair" else f"{kind} {total}"
        codes = game.chart.rows[kind, total]
        chart.add_row(f"{name:>7} ", *(Text(f" {c:<3}", STYLES[moves_of(c)[0]]) for c in codes))
    show(chart, "", LEGEND, "")
    if game.exceptions:
        table = new_table("Hands that beat the chart", "Hand", "Against", "Best")
        for (cards, up), move in game.exceptions.items():
            table.add_row(",".join(map(_card, cards)), _card(up), move)
        show(table)
    show_edge(rules, game)


def show_simulation(rules: HouseRules, game: GameOdds, result: Simulation, cut: int) -> None:
    shuffle = f"shuffled after {cut}%" if cut else "shuffled every round"
    table = new_table(f"{result.rounds:,} rounds by the chart", "", "EV", "Standard error")
    error = result.standard_error
    table.add_row(f"Played, {shuffle}", _signed(result.ev, "+.6f"), f"{error:.6f}" if error else "")
    table.add_row("Computed for a fresh shoe", _signed(game.ev_chart, "+.6f"), "")
    show(table)
    if error:
        show(f"They are {abs(result.ev - game.ev_chart) / error:.1f} standard errors apart.")
    show(_rules(rules))


def show_indexes(effects: Effects, system: System, indexes: Indexes) -> None:
    table = new_table("", "Hand", "Play", "From", "Below it", "Worth")
    for play in indexes.plays:
        table.add_row(play.name, play.move, f"{play.index:+}", play.otherwise, f"{play.worth:.4f}")
    start = f"These are running counts, from {signed(system.start(effects.rules.decks))}."
    show(
        f"{system.title}, betting correlation {effects.correlation(system):.3f}",
        " ".join(rules_in_force(effects.rules)),
        table,
        system.rounding_words if system.is_balanced else start,
        f"Worth is in smallest bets for 100 rounds, with bets of 1 to {SPREAD} and {CUT}% dealt.",
    )
