"""The chart as about a dozen rules to remember, each with what it saves.

The first is to play as the dealer does. Every other is an exception to it, read off the chart.
A cell's *chain* is its moves, best first, down to that first rule's; each link saves what its
move earns over the next.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.chart import UP_CARDS, moves_of, total_of
from pocketdeck.blackjack.strategy.prices import insurance, unseen_after
from pocketdeck.blackjack.strategy.wording import VERBS, card_word
from pocketdeck.blackjack.trainer.lessons import listed, up_cards
from pocketdeck.blackjack.trainer.situation import CELLS, place_of

if TYPE_CHECKING:
    from pocketdeck.blackjack.strategy.chart import Cell, Chart
    from pocketdeck.blackjack.strategy.tables import Tables

# fmt: off
_FAMILIES = (
    ("base", "Start like the dealer", "Below 17 you win only if the dealer busts."),
    ("weak", "Let a weak dealer bust", "The dealer must draw, so why take the risk first?"),
    ("soft", "Improve soft hands", "One card cannot bust them."),
    ("eleven", "Double 10 and 11", "One card often makes 20 or 21."),
    ("nine", "Double smaller totals", "Only when the dealer is weak."),
    ("high-soft", "Double high soft hands", "You cannot bust, and the dealer may."),
    ("low-soft", "Double low soft hands", "Only against the weakest cards."),
    ("aces", "Split aces and 8s", "Two 11s beat 12, and two 8s beat 16."),
    ("nines", "Split 9s", "18 is good, but two 9s can be better."),
    ("sevens", "Split 2s, 3s and 7s", "Two chances against a poor up card."),
    ("sixes", "Split other pairs", "Only when the dealer is weak."),
    ("surrender", "Give up the worst hands", "Played out, they lose more than half a bet."),
    ("odd", "Odd ones out", "These house rules make a few more exceptions."),
    ("insurance", "Refuse insurance", "It pays 2 to 1, but wins less than 1 time in 3."),
)
# fmt: on
_SPLITS = {1: "aces", 8: "aces", 9: "nines", 2: "sevens", 3: "sevens", 7: "sevens"}
_FIXED = {
    "base": "Hit 16 or less, and stand on 17 or more, unless another rule says otherwise.",
    "insurance": "Never take insurance or even money.",
}


class Maxim:
    def __init__(self, name: str, title: str, why: str) -> None:
        self.name, self.title, self.why = name, title, why
        self.plays: list[tuple[str, Cell]] = []  # all that it says
        self.cells: list[Cell] = []  # the first two cards that it decides
        self.saves = 0.0  # of a bet, per round

    @property
    def key(self) -> str:
        """It changes with what the rule says, so other house rules teach it afresh."""
        check = sum([len(move) * (place_of(cell) + 1) ** 2 for move, cell in self.plays])
        return f"{self.name} {check}"

    @property
    def words(self) -> str:
        if self.name in _FIXED:
            return _FIXED[self.name]
        clauses: list[tuple[tuple[str, str, list[int]], list[int]]] = []
        for move, row in sorted({(move, cell[:2]) for move, cell in self.plays}):
            ups = [up for up in UP_CARDS if (move, (row[0], row[1], up)) in self.plays]
            alike = [totals for said, totals in clauses if said == (move, row[0], ups)]
            if alike:
                alike[0].append(row[1])
            else:
                clauses.append(((move, row[0], ups), [row[1]]))
        return " ".join([_clause(*said, totals=totals) for said, totals in clauses])


def _clause(move: str, kind: str, ups: list[int], totals: list[int]) -> str:
    if kind == "pair":
        hands = ("" if move == "split" else "a pair of ") + listed(
            [card_word(total) + "s" for total in totals], "and"
        )
    elif len(totals) > 2 and totals[-1] - totals[0] == len(totals) - 1:
        hands = f"{kind} {totals[0]} to {totals[-1]}"
    else:
        hands = f"{kind} {listed([str(total) for total in totals], 'and')}"
    hands = (" on " if move == "stand" else " ") + hands
    if len(ups) == len(UP_CARDS):
        # Not "always hit", which a rule about doubling may overrule.
        return f"Hit{hands} against any card." if move == "hit" else f"Always {move}{hands}."
    return f"{VERBS[move]}{hands} against {up_cards(ups)}."


def _family(move: str, kind: str, total: int) -> str:
    if move == "surrender":
        return move
    if kind == "pair":
        return _SPLITS.get(total, "sixes") if move == "split" else "odd"
    if move == "double" and kind == "soft":
        return "high-soft" if total >= 17 else "low-soft"
    if move == "double":
        return "eleven" if total >= 10 else "nine"
    if move == ("hit" if total < 17 else "stand"):
        return "base"
    return {("stand", "hard"): "weak", ("hit", "soft"): "soft"}.get((move, kind), "odd")


def _chain(chart: Chart, cell: Cell) -> list[tuple[str, str, Cell]]:
    """Each link's family, its move, and the cell of which the family says so."""
    kind, total, up = cell
    moves = moves_of(chart.code(cell))
    if kind == "pair":
        whole = total_of((total, total))
        rest = _chain(chart, (whole[0], whole[1], up))
        if "split" not in moves:
            moves = [] if moves[0] == rest[0][1] else moves[:1]
        return [(_family(move, kind, total), move, cell) for move in moves] + rest
    dealers = "hit" if total < 17 else "stand"
    moves += [dealers] * (dealers not in moves)
    return [(_family(move, kind, total), move, cell) for move in moves]


def maxims_of(tables: Tables, priced: bool = True) -> list[Maxim]:
    """In order of what they save on first decisions, which needs every up card's prices."""
    found = {family[0]: Maxim(*family) for family in _FAMILIES}
    for cell in CELLS:
        chain = _chain(tables.chart, cell)
        found[chain[0][0]].cells.append(cell)
        prices = tables.cell_prices(cell) if priced and len(chain) > 1 else {}
        for (name, move, said_of), (_, otherwise, _) in zip(chain, chain[1:]):
            if said_of == cell:
                found[name].plays.append((move, cell))
            if move in prices and otherwise in prices:
                gain = prices[move].ev - prices[otherwise].ev
                found[name].saves += tables.frequency(cell) * gain
    found["insurance"].saves = insurance_cost(tables.rules.decks)
    kept = [one for one in found.values() if one.plays or one.name in _FIXED]
    return sorted(kept, key=lambda one: (one.name != "base", -one.saves, one.name))


def insurance_cost(decks: int) -> float:
    """Of a bet per round, for a player who always takes it. One up card in 13 is an ace."""
    return -insurance(unseen_after(decks, [1])).ev / 13


def contrasts(maxim: Maxim, known: list[Maxim]) -> list[Cell]:
    """Hands like the rule's own that it does not cover, and that the known rules decide."""
    rows = {cell[:2] for cell in maxim.cells}
    return [cell for one in known if one is not maxim for cell in one.cells if cell[:2] in rows]
