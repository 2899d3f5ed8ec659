"""The solvers of Klondike and FreeCell. Terms are the draw and the passes; FreeCell draws 0."""

import json
import random
import zlib

import pytest

from pocketdeck import kernels
from pocketdeck.cli import main
from pocketdeck.commands.solver import level, solve
from pocketdeck.games.solitaire.freecell.rules import FreeCell, FreeCellBoard
from pocketdeck.games.solitaire.klondike.proven import PROVEN
from pocketdeck.games.solitaire.klondike.rules import Klondike, KlondikeBoard
from pocketdeck.games.solitaire.letters import LETTERS
from pocketdeck.games.solitaire.position import read_position, write_position
from pocketdeck.games.solitaire.solver.foundations.freecell.positions import HOME
from pocketdeck.games.solitaire.solver.games import SOLVERS
from pocketdeck.games.solitaire.solver.lines import GLANCE, PAGE, VERDICTS
from tests.kernels.plain import Plain
from tests.solitaire import dealt, legal_moves, play, set_out, winning_moves, with_cards

TERMS = [(0, 0), *sorted(PROVEN)]
every_game = pytest.mark.parametrize(("draw", "passes"), TERMS)


class SmallKlondike(KlondikeBoard):
    COLUMNS = "123"


class SmallFreeCell(FreeCellBoard):
    COLUMNS, CELLS = "123", "a"


def game_on(draw, passes, seed=1, **options):
    return dealt(Klondike if draw else FreeCell, seed, draw=draw, passes=passes, **options)


def small(piles, draw, passes):
    board, full = SmallKlondike("", draw, passes), set_out(Klondike, piles).board
    board.piles = {name: full.piles[name] for name in board.piles}
    board.down = {name: full.down[name] for name in board.down}
    return board


def answer_to(question):
    return kernels.load("solitaire").call(question.function, *question.arguments)


def verdicts(board, effort, auto=False):
    """Of every attempt, though an earlier one has settled it. `read` replays each win."""
    solver = SOLVERS[board.GAME]
    return [
        solver.read(board, question, answer_to(question), auto)[0]
        for question in solver.attempts(board, effort)
    ]


def scattered(board, dice, fewest_home, most_home):
    """Put the cards anywhere that they could lie, and then build a few."""
    out = []
    for place, suit in enumerate("SHDC"):
        cards, home = LETTERS[13 * place : 13 * place + 13], dice.randint(fewest_home, most_home)
        board.piles[suit] = cards[:home]
        out += cards[home:]
    dice.shuffle(out)
    most = dict.fromkeys(board.COLUMNS, 7 if board.TALON else 52)
    most |= dict.fromkeys(board.TALON, 12) | dict.fromkeys(board.CELLS, 1)
    appeal = {name: dice.random() ** 2 for name in most}
    for card in out:
        names = [name for name in most if len(board.piles[name]) < most[name]]
        board.piles[dice.choices(names, [appeal[name] for name in names])[0]] += card
    for name in board.COLUMNS if board.TALON else "":
        board.down[name] = max(0, len(board.piles[name]) - 1)
    board.turned = dice.randrange(board.passes or 1)
    for _ in range(dice.randint(0, 3)):
        if builds := [move for move in moves_of(board) if move[1] in board.COLUMNS]:
            board.shift(*dice.choice(builds))
    board.check()
    return board


def moves_of(board):
    return [
        (source, target, count)
        for source in board.piles
        for count in range(1, board.run(source) + 1)
        for target in board.COLUMNS + board.CELLS + "h"
        if board.refusal(source, target, count) is None
    ]


def can_be_won(start, most):
    """By every move that the rules allow, with no short cut. None if that is too many."""
    met, waiting = set(), [start]
    while waiting and len(met) < most:
        before = waiting.pop()
        draws = [] if before.draw_refusal() else [None]
        for move in draws + sorted(moves_of(before), key=lambda move: "h" in move):
            board = before.copy()
            board.shift(*move) if move else board.turn()
            if board.is_won:
                return True
            key = sorted((board.piles[name], board.down[name]) for name in board.COLUMNS)
            key += [board.piles[name] for name in board.TALON + board.CELLS]
            if (key := (*key, board.passes and board.turned)) not in met:
                met.add(key)
                waiting.append(board)
    return None if waiting else False


@every_game
def test_its_short_cuts_lose_no_game(draw, passes, endings=100):
    """Each win is replayed, so it is the losses that need a second opinion."""
    dice, truths = random.Random(10 * draw + passes), []
    for _ in range(endings):
        board = scattered((SmallKlondike if draw else SmallFreeCell)("", draw, passes), dice, 8, 11)
        found = verdicts(board, 0.005)
        if "impossible" in found:
            truths.append(can_be_won(board, 250))
            assert not (truths[-1] or "won" in found), write_position(board)
    assert truths.count(False) >= 3


@pytest.mark.parametrize(("draw", "passes"), sorted(PROVEN))
def test_no_position_on_a_winning_line_is_called_lost(draw, passes):
    """These are too large for a plain search, and are where the lent cards are put to use."""
    game, asked = game_on(draw, passes, auto=False), 0
    for day in range(1, 9):
        play(game, f"today 2027-02-0{day}")
        for number, move in enumerate(winning_moves(game.board)):
            if number % 9 == day:
                assert "impossible" not in verdicts(game.board, 0.005), write_position(game.board)
                asked += 1
            game.play(move)
    assert asked > 30


@pytest.mark.parametrize(
    ("columns", "stock", "waste", "passes"),
    [
        # Lost unless a card comes back from home.
        ({"1": "QH 8C | 9C", "2": "TC | JC", "3": "JD"}, "QS QD QC", "KH KS KC KD", 0),
        # Lost unless part of a run is moved.
        ({"1": "TC KH KS KD TH | QH", "3": "JH QS QC JC | QD"}, "", "KC JS", 0),
        # Lost unless the same cards are tried again with a waste of another size.
        ({"1": "QH KH | JD", "2": "QD | KD", "3": "KS"}, "8S KC JS", "9S TS QS QC", 0),
        # Lost unless they are tried again with a pass to spare.
        ({"1": "8D KH | JD", "2": "QS TS | KS", "3": "KD"}, "TD 9S KC", "JS QD QC QH 9D JH", 2),
    ],
)
def test_it_finds_the_rare_moves(columns, stock, waste, passes):
    board = small(columns | {"s": stock, "w": waste}, 3, passes)
    assert can_be_won(board, 5000)
    assert solve(board).result == "won"


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize(
    ("passes", "turned", "is_won"), [(1, 0, False), (3, 2, False), (3, 1, True), (0, 40, True)]
)
def test_it_counts_the_passes(draw, passes, turned, is_won):
    """Only one more pass brings up the four, which every other card waits for."""
    piles = {"1": "KS | QS", "2": "JS | TS", "3": "9S | 8S", "w": "6S 5S 4S 7S"}
    board = small(piles, draw, passes)
    board.turned = turned
    assert can_be_won(board, 5000) == is_won
    assert solve(board).result == ("won" if is_won else "impossible")


def test_11982_is_impossible_and_a_limit_is_never_a_no():
    board = dealt(FreeCell, 11982).board
    assert solve(board).result == "impossible"
    assert solve(board, effort=0.1).result == "unknown"


def test_a_deal_with_a_deep_trap_is_won_in_the_page():
    cards = (
        "KD JS 7S 4H JH 2S JC 5H QC AH 4C 6H 4D 3D TH 9C 4S 9H AC 2H AD 6S 6C 7C TC 9D "
        "TD 2C 8S 3S 8C 5C QD AS 6D QH 2D KH JD KS 8D 5S 7D 3H TS QS 7H 8H 5D 9S 3C KC"
    )
    assert solve(with_cards(Klondike, cards).board, PAGE).result == "won"


def test_lent_cards_prove_a_loss_that_is_out_of_the_full_search_s_reach():
    found = verdicts(game_on(3, 0, 10350).board, 0.1)
    assert (found[2], found[-1]) == ("impossible", "unknown")


def test_a_win_with_lent_cards_is_no_win():
    board = game_on(3, 0, 10038).board
    question = SOLVERS["klondike"].attempts(board, GLANCE)[2]
    verdict, met = answer_to(question)
    assert (VERDICTS[verdict], met < question.arguments[-1]) == ("unknown", True)


@pytest.mark.parametrize(("draw", "most_moves", "most_passes"), [(1, 110, 2), (3, 95, 4)])
def test_its_lines_are_short_and_spare_the_stock(draw, most_moves, most_passes):
    found = [solve(game_on(draw, 0, seed).board, GLANCE).played for seed in range(1, 21)]
    lines = [line for line in found if line]
    assert len(lines) >= 15
    assert sum(map(len, lines)) <= most_moves * len(lines)
    turns = [played for line in lines for played in line if played.steps[1] == "s"]
    assert len(turns) <= most_passes * len(lines)


@pytest.mark.parametrize(("draw", "passes"), [(0, 0), (1, 0), (3, 3)])
def test_the_compiled_search_is_the_python_one(draw, passes):
    board = game_on(draw, passes, 3).board
    plain = Plain("pocketdeck.games.solitaire.solver.foundations.kernel")
    for question in SOLVERS[board.GAME].attempts(board, 0.002):
        assert answer_to(question) == plain.call(question.function, *question.arguments)


@every_game
def test_listed_deals_are_won_at_their_level(draw, passes, step=16):
    """tests/long takes every one."""
    game = game_on(draw, passes)
    assert min(game.proven().count(mark) for mark in "emh") >= 25
    seeds = [seed for seed in range(1, len(game.proven()) + 1) if game.level_of(seed)]
    for seed in seeds[::step]:
        game.play(f"deal {seed}")
        assert level(game.board) == game.rated, seed


@pytest.mark.parametrize(
    ("draw", "passes", "dailies", "checksum"),
    [
        (0, 0, [860, 862, 38, 301], 2525758940),
        (1, 0, [868, 870, 75, 372], 1244552031),
        (1, 1, [528, 530, 619, 361], 3673632969),
        (3, 0, [40, 42, 258, 612], 634738515),
        (3, 3, [336, 341, 647, 118], 3378624053),
    ],
)
def test_released_daily_deals_stay_as_they_were(draw, passes, dailies, checksum):
    game = game_on(draw, passes)
    for day, seed in zip(("2026-12-30", "2027-01-01", "2027-06-15", "2028-02-29"), dailies):
        game.play(f"today {day}")
        assert game.seed == str(seed)
    listed = [seed for seed, mark in enumerate(game.proven(), 1) if mark != "."]
    assert zlib.crc32(str(listed).encode()) == checksum


@every_game
def test_a_line_wins_from_the_middle_of_any_game(draw, passes, games=12):
    """Whether or not safe cards go home by themselves on the way, and did so before."""
    dice, wins = random.Random(10 * draw + passes), 0
    game = game_on(draw, passes)
    for number in range(games):
        game.auto = False
        game.play("deal")
        line = winning_moves(game.board)
        for move in line[: dice.randrange(len(line) - 10)]:
            game.play(move)
        game.auto = number % 2 > 0
        for _ in range(dice.randint(0, 3)):
            if moves := legal_moves(game.board):
                game.play(dice.choice(moves))
        for auto in () if game.is_final else (False, True):
            wins += verdicts(game.board, 0.005, auto).count("won")
    assert wins > games


@every_game
def test_a_line_wins_from_any_pasted_position(draw, passes, positions=40):
    """Its columns have any length, and it may have cards that would long since have gone home."""
    dice, wins = random.Random(10 * draw + passes), 0
    game = game_on(draw, passes)
    for _ in range(positions):
        low = dice.randint(0, 9)
        text = write_position(scattered(game.lay_out(""), dice, low, min(12, low + 6)))
        for auto in (False, True):
            wins += verdicts(read_position(text, game), 0.005, auto).count("won")
    assert wins > positions


def test_losing_with_fewer_cells_proves_nothing():
    board, solver = dealt(FreeCell).board, SOLVERS["freecell"]
    assert solver.read(board, solver.trials(board)[0][1], [0, 5], False) == ("unknown", [])
    assert solver.read(board, solver.attempts(board, 1)[-1], [0, 5], False)[0] == "impossible"


def test_a_line_that_the_rules_refuse_is_no_answer():
    board, solver = dealt(FreeCell).board, SOLVERS["freecell"]
    with pytest.raises(ValueError, match="not allowed"):
        solver.replay(board, [12 | HOME << 6], False)
    with pytest.raises(ValueError, match="does not win"):
        solver.replay(board, [], False)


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
