"""Where the cards lie, and how they may move.

A card is one letter, a capital if it is black, and a pile is a text with its top card last.
Piles are named by one character: columns 1 to 8, cells a to d, stock s, waste w, and the
foundations S, H, D and C. As a target, h is "home": whichever foundation the card belongs on.

A step is what a move did, in three characters: from, to, and how many cards as a letter (a is
one), which is a capital if a card was turned up. Steps can be taken back, short of a win.
"""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from pocketdeck.cards.card import CARDS, SUITS
from pocketdeck.cards.rng import is_digits
from pocketdeck.play.shapes import Saved, map_of, one_of, require, text, whole

if TYPE_CHECKING:
    from typing import Self

LETTERS = "ABCDEFGHIJKLMabcdefghijklmnopqrstuvwxyzNOPQRSTUVWXYZ"
CARD = dict(zip(LETTERS, CARDS))
LETTER = {card.code: letter for letter, card in CARD.items()}
HIDDEN = "?"  # in a view, a card that lies face down
_COUNTS = "abcdefghijklmnopqrstuvwx"
_OTHER_SUITS = {"S": "CHD", "C": "SHD", "H": "DSC", "D": "HSC"}  # the one of its colour first

Step = namedtuple("Step", "source target cards turns_up")


def fits(card: str, on: str) -> bool:
    """Columns are built down, in alternating colours."""
    return CARD[card].rank + 1 == CARD[on].rank and (card < "a") != (on < "a")


def move_text(source: str, target: str, count: int = 1) -> str:
    return f"move {source}{target}" + (f" {count}" if count > 1 else "")


def move_parts(move: str) -> tuple[str, str, int]:
    return move[5], move[6], int(move[8:] or 1)


def steps_in(steps: str) -> list[Step]:
    return [
        Step(steps[i], steps[i + 1], _COUNTS.index(steps[i + 2].lower()) + 1, steps[i + 2] < "a")
        for i in range(0, len(steps), 3)
    ]


class Board(Saved):
    COLUMNS = CELLS = TALON = ""
    SAVED = {
        "piles": map_of(text(1), text(24), 16),
        "down": map_of(text(1), whole(0, 6), 8),
        "draw": one_of(0, 1, 3),
        "passes": whole(0, 3),
        "turned": whole(),
    }

    def __init__(self, order: str, draw: int = 0, passes: int = 0) -> None:
        self.piles = {name: "" for name in self.COLUMNS + self.CELLS + self.TALON + SUITS}
        self.down = {name: 0 for name in self.COLUMNS}  # how many lie face down
        self.draw = draw  # cards at a time
        self.passes = passes  # through the stock, or 0 for no limit
        self.turned = 0  # times that the waste has been turned over
        if order:
            self.deal(order)

    def deal(self, order: str) -> None:
        raise NotImplementedError

    def column_refusal(self, cards: str, target: str) -> str | None:
        """What one game has against a run that would otherwise fit on that column."""
        raise NotImplementedError

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.piles, twin.down = dict(self.piles), dict(self.down)
        twin.draw, twin.passes, twin.turned = self.draw, self.passes, self.turned
        return twin

    def hidden(self) -> list[tuple[str, int]]:
        """The piles that have face-down cards, and how many."""
        counts = [(name, down) for name, down in self.down.items() if down]
        return counts + [("s", len(self.piles["s"]))] if self.TALON else counts

    def face_up(self) -> Self:
        twin = self.copy()
        for name, down in self.hidden():
            twin.piles[name] = HIDDEN * down + self.piles[name][down:]
        return twin

    @property
    def home(self) -> int:
        piles = self.piles
        return len(piles["S"]) + len(piles["H"]) + len(piles["D"]) + len(piles["C"])

    @property
    def terms(self) -> tuple[int, int]:
        """The same cards on other terms are another game."""
        return self.draw, self.passes

    @property
    def key(self) -> str:
        """Tells the positions of one deal apart."""
        piles = [self.piles[name] for name in self.COLUMNS + self.CELLS + self.TALON]
        return f"{'/'.join(piles)} {sum(self.down.values())} {self.passes and self.turned}"

    def find(self, card: str) -> tuple[str, int]:
        """Its pile, and how many cards it is from the top, counting itself."""
        for name, pile in self.piles.items():
            if card in pile:
                return name, len(pile) - pile.index(card)
        raise ValueError(card)

    def free(self, names: str, but: str = "") -> list[str]:
        return [name for name in names if not self.piles[name] and name != but]

    def run(self, name: str) -> int:
        """How many cards of that pile could be lifted together."""
        pile = self.piles[name]
        if name not in self.down or not pile:
            return int(bool(pile) and name != "s")
        count = 1
        while count < len(pile) - self.down[name] and fits(pile[-count], pile[-count - 1]):
            count += 1
        return count

    def lift_refusal(self, source: str, count: int) -> str | None:
        if not 0 < count <= len(self.piles.get(source, "")):
            return "There is no such card to move."
        if source in SUITS and not self.TALON:
            return "A card that is home stays there."
        return "That card is covered." if count > 1 and count > self.run(source) else None

    def refusal(self, source: str, target: str, count: int = 1) -> str | None:
        if source == "s":
            return "Draw that card first."
        if reason := self.lift_refusal(source, count):
            return reason
        cards = self.piles[source][-count:]
        if target == source or (target == "h" and source in SUITS):
            return "It is there already."
        if target in self.down:
            if not self.takes(cards, target):
                return "Build down, in alternating colours."
            return self.column_refusal(cards, target)
        if target != "h" and not (len(target) == 1 and target in self.CELLS):
            return "Cards cannot be put there."
        if count > 1:
            return "Only one card at a time goes there."
        if target == "h":
            return None if self.is_next(cards) else "Each suit goes home in order, from the ace."
        return "That cell is taken." if self.piles[target] else None

    def takes(self, cards: str, target: str) -> bool:
        """Is it a column that is empty, or on whose top card they fit?"""
        if target not in self.down:
            return False
        return not self.piles[target] or fits(cards[0], self.piles[target][-1])

    def seems_stuck(self) -> bool:
        """No card on view or in the waste can go anywhere new. It proves nothing."""
        if self.piles.get("s") or self.free(self.CELLS):
            return False
        for name in self.COLUMNS + self.CELLS:
            run = self.run(name)
            shuffles = self.TALON and run == len(self.piles[name])  # a king between empty columns
            if run and (self.is_next(self.piles[name][-1]) or self._goes_on(name, run, shuffles)):
                return False
        waste = self.piles.get("w", "")
        trial = self.copy()
        for size in range(len(waste), 0, -1):
            trial.piles["w"] = waste[:size]
            comes_up = size == len(waste) or (size % self.draw == 0 and not self.draw_refusal())
            if comes_up and trial.targets("w", 1):
                return False
        return True

    def _goes_on(self, name: str, run: int, only_onto_cards: object) -> bool:
        return any(self.piles.get(to) or not only_onto_cards for to in self.targets(name, run))

    def move_refusal(self, move: str) -> str | None:
        """Of "turn", "move 35" or "move 35 2". Takes any text."""
        if move == "turn":
            return self.draw_refusal()
        words = move.split(" ")
        is_move = words[0] == "move" and len(words) in (2, 3) and len(words[1]) == 2
        if is_move and is_digits((words + ["1"])[2], 2):
            return self.refusal(*move_parts(move))
        return "That is not a move."

    def play(self, move: str, auto: bool) -> str:
        """Make a move that is allowed, and all that follows from it. Returns the steps."""
        if move == "turn":
            return self.turn() + self.tidy(auto)
        step = self.shift(*move_parts(move))
        # A card that was fetched back must not fly home again.
        return step if step[0] in SUITS else step + self.tidy(auto)

    def is_next(self, card: str) -> bool:
        return CARD[card].rank == len(self.piles[CARD[card].suit]) + 1

    def targets(self, source: str, count: int) -> list[str]:
        """Where those cards may go, the likeliest first. Taps in a row go round the columns."""
        at = self.COLUMNS.find(source) + 1
        columns = self.COLUMNS[at:] + self.COLUMNS[:at]
        built = "".join([name for name in columns if self.piles[name]])
        empty = "".join([name for name in columns if not self.piles[name]])
        is_king = CARD[self.piles[source][-count]].rank == 13
        is_base = source in self.down and count == len(self.piles[source])
        keeps = (is_king and not is_base) or source in self.CELLS
        order = "h" + built + (empty + self.CELLS if keeps else self.CELLS + empty)
        return [target for target in order if self.refusal(source, target, count) is None]

    def shift(self, source: str, target: str, count: int = 1) -> str:
        """Make a move that is allowed, and return its step."""
        piles = self.piles
        target = CARD[piles[source][-1]].suit if target == "h" else target
        self._carry(source, target, count)
        turns = bool(piles[source]) and self.down.get(source) == len(piles[source])
        if turns:
            self.down[source] -= 1
        self.turned += target == "s"
        return source + target + (_COUNTS[count - 1].upper() if turns else _COUNTS[count - 1])

    def take_back(self, steps: str) -> None:
        for source, target, count, turned_up in reversed(steps_in(steps)):
            fitting = source in (self.down if turned_up else self.piles)
            require(fitting and count <= len(self.piles.get(target, "")), "an undo does not fit")
            if turned_up:
                self.down[source] += 1
            self.turned -= target == "s"
            self._carry(target, source, count)

    def _carry(self, source: str, target: str, count: int) -> None:
        piles = self.piles
        cards = piles[source][-count:]
        piles[source] = piles[source][:-count]
        piles[target] += "".join(reversed(cards)) if "s" in (source, target) else cards

    def draw_refusal(self) -> str | None:
        if self.piles.get("s"):
            return None
        if not self.piles.get("w"):
            return "There are no cards to draw."
        return "That was the last pass." if self.turned + 1 == self.passes else None

    def turn(self) -> str:
        """Draw from the stock, or turn the waste over once that is empty."""
        if stock := self.piles["s"]:
            return self.shift("s", "w", min(self.draw, len(stock)))
        return self.shift("w", "s", len(self.piles["w"]))

    def is_safe(self, card: str) -> bool:
        """Whatever could still be built on it can go home too, so sending it loses no game."""
        same, one, other = [len(self.piles[suit]) for suit in _OTHER_SUITS[CARD[card].suit]]
        return CARD[card].rank <= min(one + 2, other + 2, same + 3)

    def send_home(self, safely: bool) -> str:
        """All the cards that can go, or only the safe ones. Returns the steps."""
        # To take a card from the waste can change which others will ever be drawn.
        waste = "w" if self.TALON and (not safely or (self.draw, self.passes) == (1, 0)) else ""
        steps, before = "", -1
        while len(steps) > before:
            before = len(steps)
            for name in self.COLUMNS + self.CELLS + waste:
                card = self.piles[name][-1:]
                if card and self.is_next(card) and (not safely or self.is_safe(card)):
                    steps += self.shift(name, "h")
        return steps

    def tidy(self, auto: bool) -> str:
        """What follows a move by itself: the safe cards if wanted, and the finish."""
        steps = self.send_home(True) if auto else ""
        return steps + self._finish() if self._is_plain() else steps

    def _finish(self) -> str:
        """Win, if drawing and sending home is all that it takes. The steps leave out the draws."""
        trial = self.copy()
        steps, idle_passes = trial.send_home(False), 0
        while idle_passes < 2 and trial.draw_refusal() is None:
            idle_passes += trial.turn()[1] == "s"
            if more := trial.send_home(False):
                steps, idle_passes = steps + more, 0
        if trial.home < 52:
            return ""
        self.piles = trial.piles
        return steps

    def _is_plain(self) -> bool:
        """No card in the columns is hidden, or covers a lower one."""
        if any(self.down.values()):
            return False
        for name in self.COLUMNS:
            pile = self.piles[name]
            for place in range(1, len(pile)):
                if CARD[pile[place]].rank > CARD[pile[place - 1]].rank:
                    return False
        return True

    def verify(self) -> None:
        names = self.COLUMNS + self.CELLS + self.TALON + SUITS
        require(sorted(self.piles) == sorted(names), "the piles are another game's")
        require(sorted(self.down) == list(self.COLUMNS), "the columns are another game's")

    def check(self) -> None:
        """Raise ValueError unless the cards could lie like this."""
        piles = self.piles
        require(sorted("".join(piles.values())) == sorted(LETTERS), "the cards are not one deck")
        require(bool(self.draw) == bool(self.TALON), "the draw is another game's")
        require(0 <= self.turned < (self.passes or self.turned + 1), "too many passes were made")
        require(all(len(piles[name]) < 2 for name in self.CELLS), "a cell holds two cards")
        require(len(piles.get("s", "") + piles.get("w", "")) <= 24, "the stock is too large")
        for place, suit in enumerate(SUITS):
            in_order = LETTERS[13 * place : 13 * place + 13].startswith(piles[suit])
            require(in_order, "a foundation is out of order")
        for name, down in self.down.items():
            shown = len(piles[name]) - down
            require(shown > 0 or not (down or shown), "a column ends face down")
            loose = len(piles[name]) - self.run(name)
            require(loose <= 6 and down == (loose if self.TALON else 0), "a column is out of order")
