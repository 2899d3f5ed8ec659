import json
import random

import pytest

from pocketdeck import kernels
from pocketdeck.cli import main
from pocketdeck.commands.solver import level, solve
from pocketdeck.games.solitaire.foundations import fits
from pocketdeck.games.solitaire.freecell.rules import FreeCell, FreeCellBoard
from pocketdeck.games.solitaire.klondike.rules import Klondike, KlondikeBoard
from pocketdeck.games.solitaire.letters import LETTERS
from pocketdeck.games.solitaire.solver.games import SOLVERS
from tests.kernels.plain import Plain
from tests.solitaire import dealt, legal_moves, play, set_out, winning_moves

SOLVER = SOLVERS["klondike"]
VARIANTS = [(1, "none"), (3, "none"), (1, "vegas"), (3, "vegas")]


class SmallKlondike(KlondikeBoard):
    COLUMNS = "123"


class SmallFreeCell(FreeCellBoard):
    COLUMNS, CELLS = "123", "a"


def ending(kind, dice, draw=0, passes=0):
    """A random position with few enough cards and columns to try every move."""
    board, out = kind("", draw, passes), []
    for place, suit in enumerate("SHDC"):
        cards, home = LETTERS[13 * place : 13 * place + 13], dice.randint(8, 11)
        board.piles[suit] = cards[:home]
        out += cards[home:]
    dice.shuffle(out)
    for card in out:
        board.piles[dice.choice(board.COLUMNS + board.TALON)] += card
    for name in board.COLUMNS if draw else "":
        pile = board.piles[name]
        board.down[name] = max(0, len(pile) - 1 - (len(pile) > 1 and fits(pile[-1], pile[-2])))
    return board


def can_be_won(start, most):
    """By every move that the rules allow, with no short cut. None if that is too many."""
    met, waiting = {start.key}, [start]
    while waiting and len(met) < most:
        before = waiting.pop()
        for move in sorted(legal_moves(before), key=lambda move: "h" in move):
            board = before.copy()
            board.play(move, False)
            if board.cleared == 52:
                return True
            key = sorted((board.piles[name], board.down[name]) for name in board.COLUMNS)
            key = str((key, [board.piles[n] for n in board.TALON + board.CELLS]))
            if (key := (key, board.passes and board.turned)) not in met:
                met.add(key)
                waiting.append(board)
    return None if waiting else False


@pytest.mark.long
@pytest.mark.parametrize(("draw", "passes"), [(0, 0), (1, 0), (3, 0), (1, 1), (3, 3)])
def test_its_short_cuts_lose_no_game(draw, passes):
    """Each win is replayed by `solve`, so it is the losses that need a second opinion."""
    dice, truths = random.Random(draw + passes), []
    while truths.count(False) < 12:
        board = ending(SmallKlondike if draw else SmallFreeCell, dice, draw, passes)
        if solve(board, effort=0.01).result == "impossible":
            truths.append(can_be_won(board, 150))
            assert not truths[-1], board.piles


@pytest.mark.parametrize(
    "piles",
    [
        # Lost unless a card comes back from home.
        {"1": "QH 8C | 9C", "2": "TC | JC", "3": "JD", "s": "QS QD QC", "w": "KH KS KC KD"},
        # Lost unless part of a run is moved.
        {"1": "TC KH KS KD TH | QH", "3": "JH QS QC JC | QD", "w": "KC JS"},
    ],
)
def test_it_finds_the_rare_moves(piles):
    board = SmallKlondike("", 3)
    full = set_out(Klondike, piles).board
    board.piles = {name: full.piles[name] for name in board.piles}
    board.down = {name: full.down[name] for name in board.down}
    assert can_be_won(board, 5000)
    assert solve(board).result == "won"


def test_11982_is_impossible_and_a_limit_is_never_a_no():
    board = dealt(FreeCell, 11982).board
    assert solve(board).result == "impossible"
    assert solve(board, effort=0.1).result == "unknown"


@pytest.mark.parametrize("rules", [FreeCell, Klondike])
def test_the_compiled_search_is_the_python_one(rules):
    question = SOLVER.attempts(dealt(rules, 2, draw=3).board, 0.003)[0]
    plain = Plain("pocketdeck.games.solitaire.solver.foundations.search")
    assert kernels.load("solitaire").call("search", *question.arguments) == plain.call(
        "search", *question.arguments
    )


@pytest.mark.slow
@pytest.mark.parametrize(("draw", "scoring"), [(0, ""), *VARIANTS])
def test_listed_deals_are_won_at_their_level(draw, scoring, step=16):
    """tests/long takes every one."""
    game = dealt(Klondike if draw else FreeCell, draw=draw, scoring=scoring)
    seeds = [seed for seed in range(1, len(game.proven()) + 1) if game.level_of(seed)]
    assert {game.level_of(seed) for seed in seeds} == {"easy", "medium", "hard"}
    for seed in seeds[::step]:
        game.play(f"deal {seed}")
        assert level(game.board) == game.rated, seed


@pytest.mark.slow
@pytest.mark.parametrize(("draw", "scoring"), [(0, ""), *VARIANTS])
def test_a_line_wins_from_the_middle_of_any_game(draw, scoring):
    """Whether or not safe cards go home by themselves on the way."""
    dice, wins = random.Random(draw), 0
    for day in range(10, 22):
        game = dealt(Klondike if draw else FreeCell, draw=draw, scoring=scoring, auto=day % 2 > 0)
        play(game, f"today 2027-01-{day}")
        play(game, *[move for move in winning_moves(game.board)[:9] if not game.auto], "helped")
        for _ in range(4):
            play(game, dice.choice(legal_moves(game.board) or ["helped"]))
        question = SOLVER.attempts(game.board, 0.06)[0]
        answer = kernels.load("solitaire").call("search", *question.arguments)
        if played := SOLVER.read(game.board, question, answer, game.auto)[1]:
            play(game, *[move for _, move, _ in played])
            assert game.is_final
            wins += 1
    assert wins


def test_losing_with_fewer_passes_or_cells_proves_nothing():
    for board in (dealt(Klondike).board, dealt(FreeCell).board):
        stricter = SOLVER.attempts(board, 9)[0] if board.TALON else SOLVER.trials(board)[0][1]
        assert SOLVER.read(board, stricter, [0, 5], False) == ("unknown", [])
        assert SOLVER.read(board, SOLVER.attempts(board, 9)[-1], [0, 5], False)[0] == "impossible"


def test_a_line_that_the_rules_refuse_is_no_answer():
    board = dealt(FreeCell).board
    with pytest.raises(ValueError, match="not allowed"):
        SOLVER.replay(board, [12 | 55 << 6], False)
    with pytest.raises(ValueError, match="does not win"):
        SOLVER.replay(board, [], False)


def solved(capsys, command):
    assert main(["solve", *command.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("deal", [1, 617, 1941, 1_000_000])
def test_the_command_moves_one_card_at_a_time(capsys, deal):
    answer, board = solved(capsys, f"freecell --deal {deal}"), dealt(FreeCell, deal).board
    for source, target in answer["moves"]:
        assert board.refusal(source, target) is None
        board.shift(source, target)
    assert (answer["result"], board.cleared) == ("won", 52)


def test_the_command_solves_klondike_and_names_a_bad_deal(capsys):
    game = dealt(Klondike, 2, draw=3, auto=False)
    play(game, *solved(capsys, "klondike --seed 2 --draw 3")["moves"])
    assert game.is_final
    assert solved(capsys, "freecell --deal 11982")["result"] == "impossible"
    with pytest.raises(SystemExit, match="2"):
        main(["solve", "freecell", "--deal", "0"])
    assert "numbered from 1" in capsys.readouterr().err
