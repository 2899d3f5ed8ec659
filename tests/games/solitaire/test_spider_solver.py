import json
import random

import pytest

from pocketdeck import kernels
from pocketdeck.cli import main
from pocketdeck.commands.solver import level, solve
from pocketdeck.games.solitaire.board import move_parts
from pocketdeck.games.solitaire.letters import CARD
from pocketdeck.games.solitaire.solver.games import SOLVERS
from pocketdeck.games.solitaire.solver.ideas import ideas
from pocketdeck.games.solitaire.solver.lines import FULL, GLANCE, PAGE
from pocketdeck.games.solitaire.solver.spider import positions, search
from pocketdeck.games.solitaire.solver.spider.terms import DEAL
from pocketdeck.games.solitaire.solver.spider.tidying import tidied
from pocketdeck.games.solitaire.spider.rules import Spider, SpiderBoard
from pocketdeck.kernels.catalogue import binary_file
from tests.kernels.plain import Plain
from tests.micropython import same_in_both
from tests.solitaire import codes, dealt, legal_moves, play, winning_moves

SOLVER = SOLVERS["spider"]
SUITS = (1, 2, 4)
SPADES = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"


def table(suits, *columns, stock=""):
    """Columns are like "KS 2H | 9D", with face-down cards before the bar. All others are home."""
    board = SpiderBoard("", suits)
    left = list(board.deck)

    def take(named):
        cards = ""
        for code in named.split():
            cards += next(card for card in left if CARD[card].code == code)
            left.remove(cards[-1])
        return cards

    for name, column in zip(board.COLUMNS, columns):
        down, _, up = column.rpartition("|")
        board.piles[name], board.down[name] = take(down + up), len(down.split())
    board.piles["s"] = take(stock)
    board.piles["h"] = "".join(left)
    return board


def asked(board, function, effort=GLANCE):
    return next(each for each in SOLVER.attempts(board, effort) if each.function == function)


def answer(question):
    return kernels.load("spider").call(question.function, *question.arguments)


def proof(board):
    """The complete search alone: its verdict, which is checked if a win, and how far it went."""
    question = asked(board, "prove")
    found = answer(question)
    return SOLVER.read(board, question, found, False)[0], found[1]


def faces(board):
    """What tells positions apart: not the copies of a card, nor in the end the columns' order."""
    columns = [(codes(board.piles[name]), board.down[name]) for name in board.COLUMNS]
    return str(columns if board.piles["s"] else sorted(columns))


def reachable(start, most):
    """After one move or more, by the game's own rules with no short cut. Stops past `most`."""
    met, waiting = {}, [start]
    while waiting and len(met) <= most:
        before = waiting.pop()
        for move in legal_moves(before):
            board = before.copy()
            board.play(move, False)
            if faces(board) not in met:
                met[faces(board)] = board
                waiting.append(board)
    return list(met.values())


def endings(suits, rows):
    """Of careless games, with so many rows left in the stock."""
    dice = random.Random(suits)
    for seed in range(1, 26):
        board = dealt(Spider, seed, suits=suits).board
        for _ in range(200):
            if (found := ideas(board)) and dice.random() < 0.9:
                board.play(dice.choice(found).move, False)
            elif len(board.piles["s"]) > 10 * rows and not board.draw_refusal():
                board.play("turn", False)
            elif not found:
                break
        yield board


@pytest.mark.parametrize("suits", SUITS)
def test_a_proof_tries_the_moves_that_the_rules_allow(suits):
    """All along a winning line, where there are empty columns and a stock."""
    board = dealt(Spider, suits=suits).board
    for move in winning_moves(board):
        cards, stock, weights, _ = asked(board, "prove").arguments
        ring, columns, moves = [0] * positions.RECORD, [0] * 5000, [0] * positions.MOST_MOVES
        positions.set_out(ring, columns, cards, len(stock), weights)
        tried = moves[: positions.list_moves(moves, ring, 0, columns, True)]
        tried += [DEAL] * positions.may_deal(ring, 0, columns)
        allowed = [each.removesuffix(" 1") for each in legal_moves(board)]
        assert sorted(SOLVER.moves(board, tried)) == sorted(allowed)
        board.play(move, False)
    assert board.is_won


@pytest.mark.parametrize("suits", SUITS)
def test_a_proof_meets_every_position_that_the_rules_lead_to(monkeypatch, suits):
    monkeypatch.setattr(search, "is_dead_end", lambda *_: False)
    counts = []
    for board in [*endings(suits, 0), *endings(suits, 1)]:
        verdict, met, *_ = search.prove(*asked(board, "prove").arguments[:3], 60)
        if verdict == search.IMPOSSIBLE:
            assert len(reachable(board, met)) == met
            counts.append(met)
    assert sum(counts) > 30


@pytest.mark.parametrize("suits", SUITS)
def test_from_a_dead_end_no_card_is_ever_freed(suits):
    def roots(board):
        return sorted(
            (place, card, name, place < board.down[name])
            for name in board.COLUMNS
            for place, card in enumerate(board.piles[name])
            if place <= board.down[name]
            or CARD[card].rank + 1 != CARD[board.piles[name][place - 1]].rank
        )

    shuffled = 0
    for board in endings(suits, 0):
        if proof(board) == ("impossible", 0):
            for later in reachable(board, 25):
                assert (roots(later), later.cleared) == (roots(board), board.cleared)
                shuffled += 1
    assert shuffled > 30


def test_a_table_that_can_only_be_shuffled_is_lost_at_a_glance():
    runs = ["9S 8S 7S 6S 5S 4S 3S 2S"[:end] for end in (23, 23, 20, 17, 14, 11, 8, 5)]
    board = table(1, *[f"QS | {run}" for run in runs], "| KS", "| KS")
    assert len(legal_moves(board)) > 20
    assert proof(board) == ("impossible", 0)


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        ("9S 8S 7S", "| TS", "unknown"),  # a root can move
        ("9S 8H 7H", "| TS", "impossible"),  # but for a heart that has nowhere to go
        ("5S 4S 3S 2S AS", "| KS QS JS TS 9S 8S 7S 6S 5S", "unknown"),  # a suit can be completed
        ("5S 4S 3H 2S AS", "| KS QS JS TS 9S 8S 7S 6S 5S", "impossible"),
    ],
)
def test_what_makes_a_dead_end(first, second, verdict):
    """With leave to make no move, a search proves only those."""
    board = table(2, f"JH | {first}", second, *["KH", "AH"] * 4)
    cards, stock, weights, _ = asked(board, "prove").arguments
    assert ("impossible", "won", "unknown")[search.prove(cards, stock, weights, 0)[0]] == verdict


def test_the_last_row_may_be_dealt_on_empty_columns_if_too_few_cards_are_left():
    board = table(1, "KS QS JS", stock=SPADES[9:])
    assert solve(board, GLANCE).result == "won"


def test_a_deal_can_complete_a_suit():
    board = table(1, SPADES[:-3], "KS QS JS TS", stock="9S 8S 7S 6S 5S 4S 3S 2S AS AS")
    assert solve(board, GLANCE).result == "won"


def test_only_the_complete_search_proves_a_loss_and_never_at_its_limit():
    board = dealt(Spider, suits=4).board
    questions = SOLVER.attempts(board, PAGE) + [each for _, each in SOLVER.trials(board)]
    assert {each.function for each in questions if each.proves} == {"prove"}
    assert proof(board)[0] == "unknown"


@pytest.mark.parametrize("suits", SUITS)
def test_the_compiled_searches_are_the_python_ones(suits):
    cards, stock, weights, _ = asked(dealt(Spider, 2, suits=suits).board, "look").arguments
    plain, compiled = Plain(search.__name__), kernels.load("spider")
    for function, *sizes in [("look", 3), ("prove", 300), ("rate", 1, 2, 1)]:
        arguments = (function, cards, stock, weights, *sizes)
        assert compiled.call(*arguments) == plain.call(*arguments)


def test_tidying_drops_moves_that_are_taken_back_and_detours():
    board = table(1, "KS QS JS TS 9S 8S 7S", "6S 5S 4S", "3S 2S AS")
    cards, stock, *_ = asked(board, "look").arguments
    straight = [0x310, 0x320]
    assert tidied(cards, stock, [0x125, 0x152, *straight]) == straight
    assert tidied(cards, stock, [0x225, 0x310, 0x120, 0x250]) == straight


@pytest.mark.parametrize(("suits", "most"), [(1, 125), (2, 160), (4, 200)])
def test_lines_are_as_short_as_a_good_players(suits, most):
    lines = [solve(dealt(Spider, seed, suits=suits).board).played for seed in range(1, 6)]
    assert all(lines)
    assert sum(map(len, lines)) <= 5 * most


@pytest.mark.parametrize("suits", SUITS)
def test_no_line_moves_a_whole_column_to_an_empty_one(suits):
    board = dealt(Spider, suits=suits).board
    for move in winning_moves(board):
        if move != "turn":
            source, target, count = move_parts(move)
            assert board.piles[target] or count < len(board.piles[source])
        board.play(move, False)
    assert board.is_won


@pytest.mark.parametrize("suits", SUITS)
def test_a_line_wins_from_the_middle_of_a_game_that_has_strayed(suits):
    dice = random.Random(suits)
    for seed in range(1, 5):
        game = dealt(Spider, seed, suits=suits)
        play(game, *winning_moves(game.board)[: 15 * seed])
        for _ in range(3):
            play(
                game,
                dice.choice(
                    [move for move in legal_moves(game.board) if move != "turn"] or ["turn"]
                ),
            )
        played = solve(game.board, GLANCE if suits == 1 else PAGE).played
        play(game, *[move for _, move, _ in played])
        assert game.is_final


@pytest.mark.parametrize("suits", SUITS)
def test_listed_deals_are_won_at_their_level(suits, step=24):
    """tests/long takes every one."""
    game = dealt(Spider, suits=suits)
    seeds = [seed for seed in range(1, len(game.proven()) + 1) if game.level_of(seed)]
    assert min(map(game.proven().count, "emh")) > 100
    for seed in seeds[::step]:
        game.play(f"deal {seed}")
        assert level(game.board) == game.rated, seed


@pytest.mark.parametrize(("effort", "megabytes"), [(PAGE, 80), (FULL, 160)])
def test_every_search_fits_in_memory_after_the_others(effort, megabytes):
    """A kernel keeps the blocks that it has freed, for others of the same size."""
    kernel = type(kernels.load("spider"))(binary_file("spider").read_bytes())
    board = table(1, "| KS")  # soon over, in searches of full size
    for share in (GLANCE, PAGE, effort):
        for each in SOLVER.attempts(board, share):
            kernel.call(each.function, *each.arguments)
    store, exports = kernel._mine.instance
    assert exports["memory"].data_len(store) <= megabytes * 2**20


def test_the_command_solves_spider(capsys):
    assert main(["solve", "spider", "--suits", "4", "--seed", "3", "--json"]) == 0
    game = dealt(Spider, 3, suits=4)
    play(game, *json.loads(capsys.readouterr().out)["moves"])
    assert game.is_final


def test_the_page_asks_and_replays_alike():
    line = answer(asked(dealt(Spider, 3, suits=2).board, "look"))
    same_in_both(f"""
from pocketdeck.games.solitaire.solver.games import SOLVERS
from pocketdeck.games.solitaire.spider.rules import Spider
from pocketdeck.play.supply import Supply
game, solver = Spider(Supply.seeded(7)), SOLVERS["spider"]
game.suits = 2
game.play("deal 3")
questions = solver.attempts(game.board, 1) + [each for _, each in solver.trials(game.board)]
print([tuple(each) for each in questions])
print([move for _, move, _ in solver.replay(game.board, {line[2:]}, False)])
""")
