"""Games of solitaire, set out as a test needs them."""

import csv
import json

from pocketdeck.commands.solver import at_once, call, solve
from pocketdeck.games.solitaire.letters import CARD, LETTERS
from pocketdeck.games.solitaire.solver.hints import Hinter
from pocketdeck.games.solitaire.solver.lookahead import Lookahead
from pocketdeck.play.game import Moment
from pocketdeck.play.referee import Referee
from pocketdeck.play.supply import Supply
from tests.reference import SHARED

LETTER = {CARD[letter].code: letter for letter in LETTERS}


def reference_deals(game):
    """Of Pyramid or TriPeaks: their cards, and whether they can be won. None without the data."""
    file = SHARED / "solitaire/decks.csv"
    if not file.exists():
        return None
    column = "pyramid_steps" if game == "pyramid" else "tripeaks_winnable"
    return [
        (row["cards"], row[column] != "0") for row in csv.DictReader(file.read_text().splitlines())
    ]


def letters(codes):
    return "".join(LETTER[code] for code in codes.split())


def codes(pile):
    return " ".join(CARD[letter].code for letter in pile)


def dealt(rules, seed=1, **options):
    game = rules(Supply.seeded(7))
    for name, value in options.items():
        setattr(game, name, value)
    game.play(f"deal {seed}")
    return game


def with_cards(rules, cards, **options):
    game = dealt(rules, **options)
    game.put_on_top(cards)
    game.play("deal 1")
    return game


def set_out(rules, piles, **options):
    """Piles are like "KS 2H | 9D", with face-down cards before the bar. All others are home."""
    game = dealt(rules, **options)
    board = game.board
    for name in board.piles:
        down, _, up = piles.get(name, "").rpartition("|")
        board.piles[name] = letters(down + up)
        if name in board.down:
            board.down[name] = len(down.split())
    out = "".join(board.piles.values())
    for card in LETTERS:
        if card not in out:
            board.piles[CARD[card].suit] += card
    board.check()
    return game


def reloaded(game):
    return type(game).restore(json.loads(json.dumps(game.snapshot())), Supply.seeded(8))


def play(game, *moves):
    """Under a referee, which keeps the undo points. Returns the last move's events."""
    referee = Referee(game)
    for move in moves:
        events = referee.take(move, 0, Moment(0, 0, 0), referee.number)
    return events


def winning_moves(board):
    return [move for _, move, _ in solve(board).played]


def win(game):
    game.auto = False
    return play(game, *winning_moves(game.board))


def legal_moves(board):
    moves = ["turn"] + [
        f"move {source}{target} {count}"
        for source in board.piles
        for count in range(1, board.run(source) + 1)
        for target in board.names.replace(board.HOMES or "h", "") + "h"
    ]
    return [move for move in moves if board.move_refusal(move) is None]


def hints_for(game, most=900):
    """Each hint until the game is won or none is left. It is played once the caller has seen it."""
    hinter = Hinter(Lookahead(call, game.auto))
    for _ in range(most):
        hint = None if game.is_final else at_once(hinter.hint(game.board))
        if not (hint and hint.move):
            return
        yield hint
        play(game, hint.move)
