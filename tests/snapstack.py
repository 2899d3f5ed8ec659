"""Players and stacked tables for SnapStack's tests and benchmarks."""

import json
from pathlib import Path

from pocketdeck.games.snapstack.cards import BY_CODE, COLOURS, full_deck
from pocketdeck.games.snapstack.round import SnapRound
from pocketdeck.play.game import Moment
from pocketdeck.play.referee import Referee


def take(game, *moves):
    """Make the moves through a referee, for the seat on turn. Gives the last one's events."""
    referee = Referee(game)
    return [referee.take(move, game.turn, Moment(0, 0, 0), referee.number) for move in moves][-1]


def bots_move(game):
    return Referee(game).bot_move()


def sent(game, seat):
    """What live play would send to that seat."""
    return json.loads(json.dumps(Referee(game).view(seat).snapshot()))


def saved(game):
    return json.loads(json.dumps(game.snapshot()))


def released(name):
    """What the first release stored under that name."""
    return json.loads((Path(__file__).parent / "fixtures/save-1.json").read_bytes())["saves"][name]


def random_solo_move(round, dice):
    """Random legal play: any playable card, and a draw only when there is none."""
    playable = round.playable()
    return "play " + dice.choice(playable).code if playable else "draw"


def random_table_move(view, dice):
    """Random legal play: any playable card and any colour, and a draw only when it must."""
    codes = {move.split()[1] for move in view.moves if move.startswith("play ")}
    playable = [card for card in view.hand if card.code in codes]
    if not playable:
        return view.moves[0]
    card = dice.choice(playable)
    return "play " + card.code + ("" if card.colour else " " + dice.choice(COLOURS))


def cards(codes):
    return [BY_CODE[code] for code in codes.split()]


def stacked(top, *hands, deck="", rules=()):
    """A round with that top card, those hands and those cards first in the deck. Seat 0 moves."""
    round = SnapRound(len(hands), list(rules), 0)
    round.pile, round.hands = cards(top), [cards(hand) for hand in hands]
    round.deck = full_deck()
    for card in cards(" ".join([top, *hands, deck])):
        round.deck.remove(card)
    round.deck += reversed(cards(deck))
    round.colour, round.turn, round.direction, round.owed = round.pile[-1].colour, 0, 1, 0
    round.log = []
    return round
