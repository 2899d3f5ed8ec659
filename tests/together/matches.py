"""Whole matches on a bad network. Each phone chooses its moves from its own view alone."""

from pocketdeck.blackjack.table.friends import Friends
from pocketdeck.games.snapstack.live import Live
from pocketdeck.games.war.rules import War
from tests.together.network import Network

HOUSE = {"stacking": "1", "draw_to_match": "1", "challenges": "1", "call_snap": "1"}


def _any(moves, remote, rng):
    moves = [move for move in moves if remote.view.allows(move)]
    return moves and moves[rng.below(len(moves))]


def _snapstack(remote, rng):
    moves = remote.view.moves
    return _any([move for move in moves if move != "draw"] or ["draw", "deal"], remote, rng)


def _war(remote, rng):
    view = remote.view
    return _any(["deal", "answer 9"] + [f"answer {view.figure(s)}" for s in (0, 1)], remote, rng)


def _blackjack(remote, rng):
    moves = "chip 10,deal,deal,hit,stand,double,split,insure,decline,restart"
    return _any(moves.split(","), remote, rng)


# The game, its people, its options, how a phone plays it, and when it is over.
MATCHES = {
    "snapstack": (
        Live,
        "ABCD",
        dict(HOUSE, seats="4", target="100"),
        _snapstack,
        lambda game: game.match.is_over,
    ),
    "war": (War, "ABC", {"adding": "1", "best_of": "3"}, _war, lambda game: game.match_is_over),
    "blackjack": (Friends, "ABCD", {}, _blackjack, lambda game: game.deals > 6),
}


class Played:
    """The last phone watches, unless it is asked to play and there is a seat for it."""

    def __init__(self, route, seed, faults=15, sits_out=True):
        kind, names, options, self._move, self._is_over = MATCHES[route]
        self.network = Network(names, faults, seed)
        self.network.party.members[-1].sits_out = sits_out
        self.game = self.network.begin(kind, seed, **options)

    def _choose(self, remote, rng):
        return "deal" if remote.seat is None else self._move(remote, rng)

    def play(self, steps, watch=lambda: None):
        return self.network.play(self._choose, lambda: watch() or self._is_over(self.game), steps)

    def agrees(self):
        self.network.settle()
        return all(
            phone.state["play"]["view"] == self.network.view_for(phone.remote.seat)
            for phone in self.network.phones
        )
