"""The solvers for Pyramid and TriPeaks."""

import random

import pytest

from pocketdeck import kernels
from pocketdeck.commands.solver import level, solve
from pocketdeck.games.solitaire.letters import CARD, LETTERS
from pocketdeck.games.solitaire.pyramid.rules import Pyramid, PyramidBoard
from pocketdeck.games.solitaire.solver.games import SOLVERS
from pocketdeck.games.solitaire.solver.lines import GLANCE, PAGE
from pocketdeck.games.solitaire.spots import SPOTS
from pocketdeck.games.solitaire.tripeaks.rules import TriPeaks, TriPeaksBoard
from tests.kernels.plain import Plain
from tests.micropython import same_in_both
from tests.solitaire import dealt, letters, play, reference_deals

RULES = {"pyramid": Pyramid, "tripeaks": TriPeaks}
BOARDS = {"pyramid": PyramidBoard, "tripeaks": TriPeaksBoard}
both_games = pytest.mark.parametrize("name", RULES)


def ask(question):
    return kernels.load("spots").call(question.function, *question.arguments)


def allowed(board):
    """Every move, as the rules alone judge it."""
    free = [name for name in board.names if board.run(name)]
    moves = [f"move {source}{target}" for source in free for target in {*free, "w", "h"}]
    return sorted(move for move in [*moves, "turn"] if board.move_refusal(move) is None)


def can_be_won(start):
    """By trying every move, with no short cut."""
    met, waiting = {start.key}, [start]
    while waiting:
        before = waiting.pop()
        for move in allowed(before):
            board = before.copy()
            board.play(move, False)
            if board.is_won:
                return True
            if board.key not in met:
                met.add(board.key)
                waiting.append(board)
    return False


def ending(name, dice):
    """A few cards in the top spots and the talon, at any point of any pass."""
    board = BOARDS[name]("")
    if name == "pyramid":  # in pairs, since most other positions are lost at a glance
        ranks = [rank for low in dice.sample([1, 2, 3] * 3, 6) for rank in (low, 13 - low)]
        ranks += [13] * dice.randint(0, 2)
        board.turned = dice.choice([0, 1, 2, 2])
    else:
        ranks = dice.sample([12, 13, 1, 2, 3, 4] * 4, 14)
    deck = dice.sample(LETTERS, 52)
    cards = [deck.pop([CARD[card].rank for card in deck].index(rank)) for rank in ranks]
    dice.shuffle(cards)
    for _ in range(dice.randint(4, 9)):
        under = {on for spot in board.free(SPOTS) for on in board.COVERS[spot]}
        board.piles[dice.choice([s for s in board.free(SPOTS) if s not in under])] = cards.pop()
    drawn = dice.randint(name == "tripeaks", len(cards))
    board.piles["w"], board.piles["s"] = "".join(cards[:drawn]), "".join(cards[drawn:])
    gone = board.HOMES or "w"
    board.piles[gone] = "".join(deck) + board.piles[gone]
    board.check()
    return board


@pytest.mark.slow
@both_games
def test_end_games_are_settled_as_by_trying_every_move(name, seeds=range(300)):
    verdicts = []
    for seed in seeds:
        board = ending(name, random.Random(seed))
        verdicts.append(solve(board, GLANCE).result)
        assert verdicts[-1] == ("won" if can_be_won(board) else "impossible"), seed
    assert min(map(verdicts.count, ("won", "impossible"))) > len(seeds) / 5


@pytest.mark.slow
@both_games
def test_reference_deals_get_their_verdicts(name, step=15):
    deals = reference_deals(name)
    if not deals:
        pytest.skip("needs the reference deals")
    for cards, is_winnable in deals[::step]:
        result = solve(BOARDS[name](letters(cards)), PAGE).result
        assert result == ("won" if is_winnable else "impossible"), cards


@pytest.mark.slow
@both_games
def test_listed_deals_are_won_at_their_level(name, step=10):
    game = dealt(RULES[name])
    assert min(map(game.proven().count, "emh")) > 100
    for seed in range(1, len(game.proven()) + 1, step):
        game.play(f"deal {seed}")
        assert level(game.board) == game.level_of(seed), seed


@pytest.mark.slow
@both_games
def test_easier_levels_are_won_more_often_without_looking_ahead(name):
    dice, game, wins = random.Random(1), dealt(RULES[name]), dict.fromkeys("emh", 0)
    for mark in wins:
        seeds = [seed for seed, listed in enumerate(game.proven(), 1) if listed == mark]
        for seed in seeds[:60]:
            game.play(f"deal {seed}")
            board = game.board.copy()
            for _ in range(130):
                if moves := allowed(board):
                    board.play(dice.choice([m for m in moves if m != "turn"] or moves), False)
            wins[mark] += board.is_won
    assert wins["e"] > 30 > wins["m"] > 12 > wins["h"]


@pytest.mark.slow
@both_games
def test_a_line_wins_from_the_middle_of_a_game(name):
    dice, results = random.Random(2), []
    for seed in range(1, 41):
        game = dealt(RULES[name], seed)
        for _ in range(seed // 2 if name == "tripeaks" else seed):
            play(game, dice.choice(allowed(game.board)))
        found = solve(game.board, PAGE)
        for _, move, _ in found.played:
            play(game, move)
        assert game.board.is_won == (found.result == "won"), seed
        results.append(found.result)
    assert set(results) == {"won", "impossible"}


@both_games
def test_a_line_draws_only_for_the_card_that_it_then_plays(name):
    for seed in range(1, 11):
        board, before_draw = dealt(RULES[name], seed).board, []
        for _, move, _ in solve(board, PAGE).played:
            cards = [board.piles.get(pile, "")[-1:] for pile in move[5:]]
            assert move == "turn" or sorted(cards) not in before_draw, seed
            before_draw = [
                sorted(board.piles.get(pile, "")[-1:] for pile in other[5:])
                for other in allowed(board) * (move == "turn")
            ]
            board.play(move, False)


def test_a_card_whose_partners_all_lie_on_it_loses_at_once():
    on_top = letters("AS QS QH QD QC")
    found = solve(PyramidBoard(on_top + "".join(c for c in LETTERS if c not in on_top)))
    assert (found.result, found.positions) == ("impossible", 1)


@both_games
def test_a_limit_is_never_a_no(name):
    game = dealt(RULES[name])
    game.play(f"deal {game.proven().index('h') + 1}")
    *casual, (_, search) = SOLVERS[name].trials(game.board)
    search.arguments[-1] = 10
    for question in [search, *dict(casual).values()]:
        assert SOLVERS[name].read(game.board, question, ask(question), False) == ("unknown", [])


@pytest.mark.slow
@both_games
def test_the_compiled_kernel_is_the_python_one(name):
    plain, verdicts = Plain("pocketdeck.games.solitaire.solver.spots.search"), set()
    boards = [dealt(RULES[name], seed).board for seed in (1, 2, 3)]
    for board in boards + [ending(name, random.Random(seed)) for seed in range(12)]:
        _, (_, casual), (_, search) = SOLVERS[name].trials(board)
        casual.arguments[-2:], search.arguments[-1] = (10, 2), 2000
        for question in (casual, search):
            answer = ask(question)
            assert answer == plain.call(question.function, *question.arguments)
            verdicts.add(answer[0])
    assert verdicts == {0, 1, 2}


@both_games
def test_the_page_asks_and_reads_as_python_does(name):
    game = dealt(RULES[name])
    game.play(f"deal {game.proven().index('h') + 1}")
    line = [move for _, move, _ in solve(game.board).played]
    play(game, *line[:12])
    board, kind = game.board, BOARDS[name].__name__
    answer = ask(SOLVERS[name].attempts(board, PAGE)[-1])
    printed = same_in_both(f"""
from pocketdeck.games.solitaire.{name}.rules import {kind}
from pocketdeck.games.solitaire.solver.games import SOLVERS
solver, board = SOLVERS["{name}"], {kind}("")
board.piles, board.turned = {board.piles!r}, {board.turned}
asked = solver.attempts(board, {GLANCE}) + [trial for _, trial in solver.trials(board)]
print([tuple(question) for question in asked])
verdict, played = solver.read(board, asked[0], {answer}, False)
print([one.move for one in played])
print(verdict)
""")
    assert printed[-1] == "won"
