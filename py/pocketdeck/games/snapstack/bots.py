"""The table's bots. Each gets its seat's view and nothing else, and has no dice of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.snapstack.cards import BY_CODE, COLOURS

if TYPE_CHECKING:
    from pocketdeck.games.snapstack.cards import SnapCard
    from pocketdeck.games.snapstack.view import SnapView

    # A card that may be played, the colour that it leaves required, and the move that does it.
    Play = tuple[SnapCard, str, str]

_LONGEST_RUN = 7  # bounds the search for a run of cards that ends the round


def choose(level: str, view: SnapView) -> str:
    plays = []
    for move in view.moves:
        if move.startswith("play "):
            words = move.split(" ")
            card = BY_CODE[words[1]]
            plays.append((card, card.colour or words[2], move))
    if not plays:
        if level == "hard" and "challenge" in view.moves and _suspects_bluff(view):
            return "challenge"
        return view.moves[0]  # "draw", or else "pass"
    move = {"easy": _easy, "medium": _medium, "hard": _hard}[level](view, plays)
    return "snap" if "snap" in view.moves and move.startswith("play ") else move


def _best(scores: list[float], plays: list[Play]) -> str:
    return plays[scores.index(max(scores))][2]


def _held(hand: list[SnapCard], colour: str) -> int:
    return len([card for card in hand if card.colour == colour])


def _easy(view: SnapView, plays: list[Play]) -> str:
    """Plays the card that it has held longest, and names its longest colour."""
    plays = [play for play in plays if play[0] is plays[0][0]]
    return _best([_held(view.hand, colour) for _, colour, _ in plays], plays)


def _medium(view: SnapView, plays: list[Play]) -> str:
    """Steers to its longest colour, and spends a wild only when nothing else goes."""
    return _best([_held(view.hand, c) - (0 if card.colour else 99) for card, c, _ in plays], plays)


def _hard(view: SnapView, plays: list[Play]) -> str:
    """Counts cards, remembers which colours the next seat lacked, and saves up for a last run."""
    rests = [_without(view.hand, card) for card, _, _ in plays]
    for (card, colour, move), rest in zip(plays, rests):
        if not rest or (len(view.counts) == 2 and _runs_out(card, colour, rest)):
            return move
    rival = _Rival(view)
    scores = [_worth(card, colour, rest, rival) for (card, colour, _), rest in zip(plays, rests)]
    # A wild is a sure last card, so it can pay to draw rather than spend one.
    waits = [move for move in view.moves if move in ("draw", "pass")]
    only_wilds = not any(card.colour for card, _, _ in plays)
    cheap = not view.owed and "draw_to_match" not in view.rules
    if waits and only_wilds and cheap and max(scores) < -21 / len(view.hand) - 10 / rival.count:
        return waits[0]
    return _best(scores, plays)


def _without(hand: list[SnapCard], card: SnapCard) -> list[SnapCard]:
    rest = hand[:]
    rest.remove(card)
    return rest


def _skips(card: SnapCard) -> bool:
    """Whether, with two players, the card brings the turn straight back."""
    return not card.is_number and card.face != "wild"


def _runs_out(card: SnapCard, colour: str, rest: list[SnapCard]) -> bool:
    """Whether the rest of the hand can follow this card before the other player moves."""
    slow = len([other for other in rest if not _skips(other)])
    possible = _skips(card) and slow <= 1 and len(rest) < _LONGEST_RUN
    return possible and _can_run(card, colour, rest, set())


def _can_run(top: SnapCard, colour: str, hand: list[SnapCard], tried: set[str]) -> bool:
    if len(hand) == 1:
        return hand[0].follows(top, colour)
    position = top.code + str(hand)
    if position in tried:
        return False
    tried.add(position)
    for card in hand:  # a Wild Draw Four's colour is "", so anything may follow it
        goes = _skips(card) and card.follows(top, colour)
        if goes and _can_run(card, card.colour, _without(hand, card), tried):
            return True
    return False


def _worth(card: SnapCard, colour: str, rest: list[SnapCard], rival: _Rival) -> float:
    """How good a play is. The weights were fitted in play against random and Medium opponents."""
    share = _held(rest, colour) / len(rest)
    if _skips(card):
        worth = 12 * share + (30 if card.penalty and rival.count == 1 else 0)
    else:
        worth = 6.5 * share + 23 * rival.chance_stuck(card, colour) / rival.count
    if not card.colour:
        spare = any(not other.colour for other in rest)
        return worth - (20 if card.penalty else 16) + (7 if spare else 0)
    if card.is_number:
        return worth
    # Two of an action in different colours are a way across in a last run.
    paired = any(other.face == card.face and other.colour != colour for other in rest)
    return worth + (-4.5 if paired else 6.5)


class _Rival:
    """What the table has seen of the next seat's hand."""

    def __init__(self, view: SnapView) -> None:
        self.count = view.counts[view.next_seat]
        self.seen = view.pile + view.hand
        self.unseen = 108 - len(self.seen)
        self.seen_sides: dict[str, int] = {}
        for card in self.seen:
            for side in (card.colour, card.face):
                self.seen_sides[side] = self.seen_sides.get(side, 0) + 1
        self.may_hold = _may_hold(view, view.next_seat)

    def chance_stuck(self, card: SnapCard, colour: str) -> float:
        """Roughly the chance that it holds neither this colour nor this number."""
        in_colour = 25 - self.seen_sides.get(colour, 0)
        chance = (1 - in_colour / self.unseen) ** self.may_hold[colour]
        if card.is_number:
            elsewhere = 3 if card.face == "0" else 6
            elsewhere -= self.seen_sides[card.face] - self.seen.count(card)
            chance *= (1 - elsewhere / self.unseen) ** self.count
        return chance


def _may_hold(view: SnapView, seat: int) -> dict[str, int]:
    """For each colour, how many of a seat's cards could be of it. Drawing shows a lack."""
    most = {colour: 108 for colour in COLOURS}
    for event in view.log:
        kind, (who, code, colour, count) = event.kind, event.details
        if who != seat:
            continue
        if kind in ("drew", "took", "forgot"):
            most = {each: most[each] + count for each in COLOURS}
        if kind in ("drew", "passed") and colour:
            most[colour] = 0
        elif kind == "played" and BY_CODE[code].colour:
            most[colour] = max(0, most[colour] - 1)
    return {colour: min(most[colour], view.counts[seat]) for colour in COLOURS}


def _suspects_bluff(view: SnapView) -> bool:
    """A Wild Draw Four from a large hand was probably not the only way out."""
    return view.counts[(view.turn - view.direction) % len(view.counts)] >= 6
