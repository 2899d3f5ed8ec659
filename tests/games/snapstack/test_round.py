from collections import Counter

import pytest

from pocketdeck.cards import Rng
from pocketdeck.games.snapstack.cards import full_deck, in_order
from pocketdeck.games.snapstack.round import SnapRound
from pocketdeck.games.snapstack.view import SnapView
from tests.snapstack import cards, stacked

SOME = "yellow-1 yellow-2 yellow-3"
MORE = "green-1 green-2 green-3"


def play(round, *moves):
    for move in moves:
        assert round.refusal(move) is None
        assert move in round.legal_moves()
        round.apply(move)
    return round.turn, [len(hand) for hand in round.hands]


def test_the_deck_is_the_familiar_108():
    copies = Counter(card.code for card in full_deck())
    assert copies.total() == 108
    assert [copies[code] for code in ("red-0", "red-9", "blue-draw2", "wild", "wild4")] == [
        1,
        2,
        2,
        4,
        4,
    ]


def test_reverse_with_two_players_acts_as_skip():
    assert play(stacked("red-1", "red-reverse " + SOME, MORE), "play red-reverse")[0] == 0


def test_reverse_skip_and_draw_two_with_three_players():
    def after(code):
        return play(stacked("red-1", code + " " + SOME, MORE, MORE), "play " + code)

    assert after("red-reverse") == (2, [3, 3, 3])
    assert after("red-skip") == (2, [3, 3, 3])
    assert after("red-draw2") == (2, [3, 5, 3])


def seed_that_turns_up(face):
    for seed in range(999):
        deck = full_deck()
        Rng(seed).shuffle(deck)
        if deck[-15].face == face:
            return seed
    raise AssertionError(face + " never turns up")


def test_a_wild_draw_four_turned_up_first_goes_back():
    round = SnapRound(2, [], seed_that_turns_up("wild4"))
    assert len(round.pile) == 1 and round.pile[0].face != "wild4"
    assert in_order(round.deck + round.pile + sum(round.hands, [])) == full_deck()


def test_the_first_card_acts_on_the_first_player():
    assert play(SnapRound(2, [], seed_that_turns_up("5"))) == (0, [7, 7])
    assert play(SnapRound(2, [], seed_that_turns_up("skip"))) == (1, [7, 7])
    assert play(SnapRound(2, [], seed_that_turns_up("draw2"))) == (1, [9, 7])
    round = SnapRound(2, [], seed_that_turns_up("wild"))
    assert all(round.refusal("play " + c.code) is None for c in round.hands[0] if c.colour)


def test_the_colour_chosen_for_a_wild_is_required():
    round = stacked("red-1", "wild " + SOME, "red-2 blue-3")
    assert round.refusal("play wild") == "Choose red, blue, green or yellow."
    play(round, "play wild blue")
    assert SnapView(round, None).colour == "blue"
    assert round.refusal("play red-2") == "The pile needs blue."
    assert round.legal_moves() == ["play blue-3", "draw"]


def test_only_the_drawn_card_may_be_played_at_once():
    round = stacked("red-1", "red-2 " + SOME, MORE, deck="red-5 blue-9")
    play(round, "draw")
    assert round.legal_moves() == ["play red-5", "pass"]
    assert play(round, "pass", "draw") == (0, [5, 4])


def test_keeping_a_drawn_card_looks_like_drawing_a_useless_one():
    kept, useless = (stacked("red-1", SOME, MORE, deck=code) for code in ("red-5", "blue-9"))
    play(kept, "draw", "pass")
    play(useless, "draw")
    assert kept.log == useless.log


def test_the_discards_but_the_top_are_reshuffled():
    round = stacked("blue-4 blue-5 red-5", SOME, MORE)
    round.deck = []
    play(round, "draw")
    assert round.pile == cards("red-5")
    assert in_order(round.deck + round.hands[0][3:]) == cards("blue-4 blue-5")


def test_with_nothing_to_draw_the_player_passes_and_no_card_is_invented():
    round = stacked("red-5", SOME, "red-draw2 " + MORE)
    round.deck = []
    assert round.legal_moves() == ["pass"]
    assert play(round, "pass") == (1, [3, 4])
    assert round.legal_moves() == ["play red-draw2"]
    assert play(round, "play red-draw2") == (1, [4, 3])


def test_snap_is_called_for_you_unless_the_table_says_otherwise():
    def table(*rules):
        return stacked("red-1", "red-2 red-3", MORE, rules=rules)

    assert play(table(), "play red-2")[1] == [1, 3]
    assert play(table("call_snap"), "play red-2")[1] == [3, 3]
    assert play(table("call_snap"), "snap", "play red-2")[1] == [1, 3]
    assert stacked("red-1", SOME, MORE, rules=["call_snap"]).refusal("snap")


def test_stacked_draw_cards_add_up():
    round = stacked(
        "red-1",
        "red-draw2 green-draw2 " + SOME,
        "blue-draw2 red-2 wild4 " + MORE,
        rules=["stacking"],
    )
    play(round, "play red-draw2")
    assert round.refusal("play red-2") == "Take 2 cards, or stack a +2 or +4."
    play(round, "play wild4 green")
    assert round.legal_moves() == ["draw"]  # a Draw Two does not answer a Wild Draw Four
    assert play(round, "draw") == (1, [10, 5])


def test_drawing_until_playable():
    round = stacked("red-5", SOME, MORE, deck="blue-1 blue-2 red-9", rules=["draw_to_match"])
    assert play(round, "draw") == (0, [6, 3])
    assert round.legal_moves() == ["play red-9", "pass"]


@pytest.mark.parametrize(
    ("held", "answer", "result"),
    [
        ("red-2", "challenge", (1, [8, 3])),
        ("blue-5", "challenge", (0, [4, 9])),
        ("red-2", "draw", (0, [4, 7])),
    ],
)
def test_challenging_a_wild_draw_four(held, answer, result):
    round = stacked("red-5", f"wild4 {held} {SOME}", MORE, rules=["challenges"])
    assert play(round, "play wild4 blue", answer) == result
    assert round.refusal("challenge")


def test_the_last_card_still_bites_and_every_card_held_scores():
    round = stacked("red-1", "red-draw2", "wild blue-skip", deck="red-9 red-0", rules=["stacking"])
    play(round, "play red-draw2")
    assert (round.winner, round.points, round.legal_moves()) == (0, 79, [])
