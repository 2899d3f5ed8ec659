"""A player's own indexes: written as CSV, and read as a spreadsheet saves or a person pastes them.

A list is read whole or not at all. A refusal names the row, as a spreadsheet numbers it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.chart import MOVE_OF, MOVES, total_of
from pocketdeck.blackjack.strategy.indexes import INSURANCE, Play, play_of
from pocketdeck.blackjack.strategy.method import MOST_OWN_INDEXES, OwnIndex
from pocketdeck.blackjack.strategy.ramp import FURTHEST_COUNT
from pocketdeck.blackjack.strategy.systems import signed
from pocketdeck.cards.rng import is_digits
from pocketdeck.cards.typed import lower, plain

if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketdeck.blackjack.strategy.chart import Cell

COLUMNS = ("kind", "total", "up", "move", "otherwise", "index", "worth")
LONGEST_LIST = 100_000  # characters

_HEADS = {
    "kind": "kind", "type": "kind", "total": "total", "hand": "hand", "player": "hand",
    "up": "up", "upcard": "up", "dealer": "up", "move": "move", "play": "move", "action": "move",
    "otherwise": "otherwise", "else": "otherwise", "belowit": "otherwise", "index": "index",
    "from": "index", "count": "index", "truecount": "index", "tc": "index",
}  # fmt: skip
_TOTALS = {"hard": (4, 21), "soft": (12, 21)}
_CARDS = {"a": 1, "ace": 1, "11": 1, "t": 10, "j": 10, "q": 10, "k": 10, "ten": 10}
_CARDS.update({str(points): points for points in range(1, 11)})
_VERSUS = ("v", "vs", "v.", "vs.", "versus", "against")
_FILLERS = ("at", "from", "else", "otherwise", "or", "and", "above", "up", "tc", "take", "≥", ">=")
_EXAMPLE = "Write an index as “16 v 10 stand 0”, or in the columns " + ", ".join(COLUMNS[:-1]) + "."


def indexes_csv(plays: Sequence[Play]) -> str:
    rows = [
        f"{one.kind},{one.total},{one.up},{one.move},{one.otherwise},{one.index},{one.worth:.5f}"
        for one in plays
    ]
    return "\n".join([",".join(COLUMNS)] + rows) + "\n"


def own_of(play: Play) -> OwnIndex:
    return OwnIndex(play.cell, play.move, play.otherwise, play.index)


def merged(plays: Sequence[Play], newer: Sequence[OwnIndex]) -> list[OwnIndex]:
    """The newer ones, and those of the plays that answer another question."""
    answered = {_question(one) for one in newer}
    return [own_of(one) for one in plays if (one.cell, one.question) not in answered] + list(newer)


def _question(one: OwnIndex) -> tuple[Cell, str]:
    return one.cell, play_of(one).question


def read_own_indexes(text: str) -> list[OwnIndex]:
    if len(text) > LONGEST_LIST:
        raise ValueError(f"That is too long: the limit is {LONGEST_LIST:,} characters.")
    if "\0" in text:
        raise ValueError("That is not text. In a spreadsheet, save the list as CSV.")
    found: list[OwnIndex] = []
    first_at: dict[tuple[Cell, str], tuple[int, OwnIndex]] = {}
    for number, one in _numbered(text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")):
        earlier, other = first_at.setdefault(_question(one), (number, one))
        if earlier != number:
            both = f"Rows {earlier} and {number}"
            name = play_of(one).name
            if one == other:
                raise ValueError(f"{both} are the same index, for {name}. Keep one.")
            raise ValueError(f"{both} disagree on {name}: {_said(other)}, or {_said(one)}.")
        found.append(one)
    if not found:
        raise ValueError("There is no index in that. " + _EXAMPLE)
    if len(found) > MOST_OWN_INDEXES:
        raise ValueError(f"You can keep at most {MOST_OWN_INDEXES} indexes, not {len(found)}.")
    return found


def _said(one: OwnIndex) -> str:
    return f"{one.move} from {signed(one.start)} and else {one.otherwise}"


def _numbered(text: str) -> list[tuple[int, OwnIndex]]:
    first, _, rest = text.partition("\n")
    declared = lower(first).strip('" ')
    marks = "\t;,|"
    if declared.startswith("sep=") and declared[4:]:
        marks, text = declared[4], "\n" + rest
    lines = text.split("\n")
    start, mark, heads = _header(lines, marks)
    at = heads.index("index") if heads else 0
    title, found = _tidy(lines[start].split(mark or "\n")[at]), []
    for number, cells in enumerate(_rows(text, mark) if heads else [[one] for one in lines], 1):
        try:
            if not "".join(cells).strip(" \t\u00a0,;|-─`") or cells[0].startswith("#"):
                continue
            if not heads or number <= start:
                found.append((number, _unheaded(mark.join(cells))))
            elif (
                _tidy("".join(cells[at : at + 1])) != title
            ):  # the header, which joined lists repeat
                found.append((number, _headed(heads, cells)))
        except ValueError as error:
            if number > start:  # above the header it was a title
                raise ValueError(f"Row {number}: {error}") from None
    return found


def _header(lines: list[str], marks: str) -> tuple[int, str, list[str]]:
    """How many lines are above it, the mark between its columns, and their names."""
    for start, line in enumerate(lines[:20]):
        for mark in marks:
            heads = _heads(line.split(mark))
            named = [head for head in heads if head]
            if len(set(named)) < 3:
                continue
            for head in named:
                if named.count(head) > 1:
                    raise ValueError(f"Row {start + 1}: two columns stand for “{head}”.")
            needed = ["move", "index"] if "hand" in named else ["total", "up", "move", "index"]
            for head in needed + ["kind"] * ("hand" not in named):
                if head not in named:
                    raise ValueError(f"Row {start + 1}: the column “{head}” is missing.")
            return start, mark, heads
    return 0, "", []


def _heads(cells: list[str]) -> list[str]:
    names = ["".join([one for one in _tidy(cell) if one.isalpha()]) for cell in cells]
    return [_HEADS.get(name, "") for name in names]


def _rows(text: str, mark: str) -> list[list[str]]:
    """MicroPython has no csv module. Between quotes, marks and line ends belong to the cell."""
    rows: list[list[str]] = []
    cells, cell, is_open = [], "", False
    for line in text.split("\n"):
        for piece in line.split(mark):
            cell = cell + mark + piece if is_open else piece
            is_open = cell.lstrip().startswith('"') and cell.count('"') % 2 == 1
            if not is_open:
                cells.append(cell.strip().strip('"'))
        if not is_open:
            rows.append(cells)
            cells = []
    if is_open:
        raise ValueError(f"Row {len(rows) + 1}: a quotation mark is never closed.")
    return rows


def _tidy(cell: str) -> str:
    # A spreadsheet keeps "+3" as text behind an apostrophe, or as ="+3".
    return lower(plain(cell)).strip(" \"'=“”").replace("—", "-")


def _headed(heads: list[str], cells: list[str]) -> OwnIndex:
    if "".join(cells[len(heads) :]):
        raise ValueError("it has more cells than the header. Put quotes round one with a comma.")
    given = {head: _tidy(cell) for head, cell in zip(heads, cells) if head}
    kind, total, up, move, otherwise, index = [given.get(name, "") for name in COLUMNS[:-1]]
    hand = " ".join([kind, total or given.get("hand", "")] + ["v", up] * bool(up))
    moves = [word for word in (move + " " + otherwise).split() if word not in _FILLERS]
    if otherwise and not move:
        raise ValueError("the move is missing.")
    return own_index(read_cell(hand), moves, index)


def _unheaded(line: str) -> OwnIndex:
    """Either the cells in the order of COLUMNS, or words such as "A,8 v 6: double at +1"."""
    for mark in "\t;,":
        cells = line.split(mark)
        if len(cells) >= 6 and _tidy(cells[0]) in ("hard", "soft", "pair", "insurance"):
            return _headed(list(COLUMNS), _rows(line, mark)[0])
    text = _tidy(line)
    for gap in ':;|"':
        text = text.replace(gap, " ")
    words = [word.strip(",") for word in text.split() if word.strip(",")]
    if len(words) == 1:
        words = words[0].replace(",", " ").split()
    moves = [at for at, word in enumerate(words) if word in MOVES or word.startswith("insur")]
    if not moves:
        raise ValueError(f"“{line.strip()[:30]}” has no move. {_EXAMPLE}")
    cell = read_cell(" ".join(words[: moves[0] or 1]))
    rest = [word for word in words[moves[0] :] if word not in _FILLERS and word != "insurance"]
    named = [word for word in rest if word.isalpha()]
    numbers = [word for word in rest if not word.isalpha()]
    if len(numbers) == 2 and len(numbers[1].replace(",", ".").partition(".")[2]) >= 3:
        numbers.pop()  # its worth
    return own_index(cell, named, " ".join(numbers))


def read_cell(text: str) -> Cell:
    """Read "16 v 10", "A,8 vs 6", "TT v 5", "soft 19 v 6", "pair 8 v A" or "Insurance"."""
    words = _tidy(text).split()
    if words and words[0] in ("insurance", "insure"):
        return INSURANCE
    sides = "".join(["v" if word in _VERSUS else word for word in words]).split("v")
    if len(sides) != 2 or not sides[0]:
        raise ValueError(f"“{text.strip()[:30]}” is not a hand and an up card, such as 16 v 10.")
    hand, up = sides[0], _card(sides[1].lstrip("s."), "the up card")
    kinds = [kind for kind in ("hard", "soft", "pair") if hand.startswith(kind)]
    kind, hand = (kinds[0], hand[4:]) if kinds else ("", hand)
    if kind == "pair" and (_whole(hand) in _CARDS or not _two_cards(hand)):
        return kind, _card(hand, "a pair’s total is its card, which"), up
    cards = None if kind and is_digits(_whole(hand), 2) and kind != "pair" else _two_cards(hand)
    if cards:
        is_pair = cards[0] == cards[1] and kind in ("", "pair")
        row = ("pair", cards[0]) if is_pair else total_of(cards)
        if kind not in ("", row[0]):
            raise ValueError(f"“{hand[:20]}” is not a {kind} hand.")
        return row[0], row[1], up
    kind, hand = kind or "hard", _whole(hand)
    least, most = _TOTALS[kind]
    if not (is_digits(hand, 2) and least <= int(hand) <= most):
        if not kinds and not is_digits(hand, 9):
            raise ValueError(f"a hand is hard, soft, a pair or insurance, not “{words[0][:20]}”.")
        raise ValueError(f"a {kind} total is from {least} to {most}, not “{hand[:20]}”.")
    return kind, int(hand), up


def _two_cards(hand: str) -> list[int] | None:
    names = hand.replace("-", ",").replace("/", ",").split(",")
    if len(names) == 1 and (not is_digits(hand, 2) or (int(hand) > 21 and not int(hand) % 11)):
        names = [hand[:1], hand[1:]]  # "A8", "TT" or "88"
    is_two = len(names) == 2 and all(name in _CARDS for name in names)
    return [_CARDS[name] for name in names] if is_two else None


def _card(name: str, what: str) -> int:
    if _whole(name) not in _CARDS:
        raise ValueError(f"{what} is 2 to 10 or A, not “{name[:20]}”.")
    return _CARDS[_whole(name)]


def _whole(number: str) -> str:
    """Without the decimals that a spreadsheet's format adds, if they are all zeros."""
    whole, _, decimals = number.replace(",", ".").partition(".")
    return number if decimals.strip("0") else whole


def read_start(text: str) -> int:
    """Read "3", "+3", "3+", "3.0", "−2" or, as accountants have it, "(2)"."""
    body = _tidy(text).lstrip("≥").replace(">=", "", 1).strip()
    if not body:
        raise ValueError("the index is missing.")
    if body[0] + body[-1] == "()":
        body = "-" + body[1:-1]
    size = _whole((body[1:] if body[0] in "+-" else body).rstrip("+").strip())
    if not is_digits(size, 9):
        raise ValueError(f"an index is a whole number, such as +3 or −1, not “{text[:20]}”.")
    if int(size) > FURTHEST_COUNT:
        raise ValueError(f"an index is from −{FURTHEST_COUNT} to +{FURTHEST_COUNT}, not {body}.")
    return -int(size) if body[0] == "-" else int(size)


def own_index(cell: Cell, words: Sequence[str], start: str) -> OwnIndex:
    """`words` name the move from the index up and, if it is not the usual one, the move below."""
    if cell == INSURANCE:
        if list(words) not in ([], ["insure"], ["insure", "decline"]):
            raise ValueError("the moves for insurance are insure, and otherwise decline.")
        return OwnIndex(cell, "insure", "decline", read_start(start))
    moves = [MOVE_OF.get(word.upper(), word) for word in words]
    for move in moves:
        if move not in MOVES:
            raise ValueError(
                f"a move is {', '.join(MOVES[:-1])} or {MOVES[-1]}, not “{move[:20]}”."
            )
    if not 1 <= len(moves) <= 2:
        raise ValueError("give a move, and at most one other for lower counts.")
    if moves == ["hit"]:  # published lists mean "hit below it", and this format "hit from it"
        raise ValueError(
            "name the move from the index up. For a hand that is hit below it, that is usually "
            "stand, as in “13 v 2 stand −1”."
        )
    move, otherwise = (moves + [_usual_other(cell, moves[0])])[:2]
    if move == otherwise:
        raise ValueError(f"both its moves are {move}.")
    if "split" in (move, otherwise) and cell[0] != "pair":
        raise ValueError("only a pair can be split.")
    return OwnIndex(cell, move, otherwise, read_start(start))


def _usual_other(cell: Cell, move: str) -> str:
    """It is only shown: a hand that says no to `move` is played as the chart and indexes say."""
    kind, total, up = cell
    if kind == "pair":
        if move == "surrender" and total == 8:
            return "split"
        kind, total = total_of((total, total))
    if kind == "soft":
        stands = total > 18 or (total == 18 and 2 <= up <= 8)
    else:
        stands = total >= 17 or (total >= 12 and (4 if total == 12 else 2) <= up <= 6)
    return "stand" if stands and move != "stand" else "hit"
