"""The pocket card as boxes and words, in tenths of a millimetre, for any surface to draw."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.help import blackjack_odds, deck_count
from pocketdeck.blackjack.strategy.chart import DEALT_ROWS, UP_CARDS, card_sign, moves_of, row_label

if TYPE_CHECKING:
    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.blackjack.strategy.chart import Chart
    from pocketdeck.blackjack.strategy.tables import Tables

    Box = tuple[float, float, float, float, str]  # left, top, width, height, colour
    Words = tuple[float, float, float, str]  # middle, baseline, size, text

WIDTH, HEIGHT = 540, 856  # a bank card
INK = "#14201a"
_COLOURS = {"H": "#f1f4f2", "S": "#ffdf70", "D": "#8fe3a5", "P": "#a9cfff", "R": "#ffb9b3"}
_LEFT, _COLUMN, _TOP, _BOTTOM = 128, 40, 98, 758


def rows_of(chart: Chart) -> list[tuple[str, list[int], list[str]]]:
    """Each row's kind, totals and codes. Neighbours that are played alike share a row."""
    rows: list[tuple[str, list[int], list[str]]] = []
    pairs = [("pair", card) for card in UP_CARDS]
    for kind, total in [row for row in DEALT_ROWS if row[0] != "pair"] + pairs:
        codes = chart.rows[kind, total]
        if rows and rows[-1][0] == kind != "pair" and rows[-1][2] == codes:
            rows[-1][1].append(total)
        else:
            rows.append((kind, [total], codes))
    return rows


def _label(kind: str, totals: list[int]) -> str:
    low, high = totals[0], totals[-1]
    if kind == "pair":
        return row_label(kind, low)
    is_top = high == (20 if kind == "soft" else 19)
    span = f"{low}+" if is_top else str(low) if low == high else f"{low}–{high}"
    return "Soft " * (kind == "soft") + span


def _other_facts(rules: HouseRules) -> list[str]:
    """The rarer rules that change a chart."""
    is_early = rules.early_surrender != "none"
    facts = [
        rules.double_min and f"double {rules.double_min}–11",
        "early surrender" if is_early else rules.surrender and "surrender",
        rules.charlie and f"Charlie {rules.charlie}",
        rules.original_bets_only and not rules.peek and "OBO",
    ]
    return [str(fact) for fact in facts if fact]


def drawing(tables: Tables, casino: str) -> tuple[list[Box], list[Words]]:
    rules, rows = tables.rules, rows_of(tables.chart)
    facts = [deck_count(rules), "H17" if rules.h17 else "S17", blackjack_odds(rules)]
    facts += ["DAS" if rules.das else "no DAS"] + ["no hole card"] * (not rules.peek)
    boxes: list[Box] = [(0, 0, WIDTH, HEIGHT, "#fff")]
    more = _other_facts(rules)
    title = min(20 if more else 27, 560 // len(casino))  # a long name is set smaller
    lines = [(32, title, [casino]), (60, 19, facts)]
    if more:
        lines = [(25, title, [casino]), (46, 18, facts), (66, 17, more)]
    words: list[Words] = [(270, y, size, " · ".join(parts)) for y, size, parts in lines]
    words.append((68, 90, 18, "Dealer:"))
    for at, up in enumerate(UP_CARDS):
        words.append((_LEFT + _COLUMN * (at + 0.5), 90, 23, card_sign(up)))
    high, top = (_BOTTOM - _TOP - 12) / len(rows), float(_TOP)
    size = min(22, high * 0.82)
    for place, (kind, totals, codes) in enumerate(rows):
        if place and kind != rows[place - 1][0]:
            boxes.append((12, top + 1, WIDTH - 24, 2, INK))
            top += 6
        line = top + high / 2 + size * 0.3
        words.append((68, line, min(size, 19) if kind == "soft" else size, _label(kind, totals)))
        for at, code in enumerate(codes):
            boxes.append((_LEFT + _COLUMN * at, top, _COLUMN - 2, high - 2, _COLOURS[code[0]]))
            words.append((_LEFT + _COLUMN * (at + 0.5) - 1, line, size, code))
        top += high
    used = {code for _, _, codes in rows for code in codes}
    moves = {move for code in used for move in moves_of(code)}
    key = "H hit · S stand · D double · P split" + " · R surrender" * ("surrender" in moves)
    words += [
        (270, 782, 17, key),
        (270, 805, 17, "Small letter: the play if that is not allowed"),
        (270, 836, 22, "Never take insurance or even money"),
    ]
    return boxes, words
