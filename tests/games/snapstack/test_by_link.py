import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pocketdeck.games.snapstack.bots import choose
from pocketdeck.games.snapstack.by_link import MOST_GAMES, ByLink
from pocketdeck.games.snapstack.cards import LETTERS
from pocketdeck.games.snapstack.options import HOUSE_RULES
from pocketdeck.games.snapstack.turn_links import read_link
from pocketdeck.games.snapstack.view import SnapView
from pocketdeck.play.supply import Supply
from tests.micropython import same_in_both


def devices(setup="", seed=1):
    ana, ben = ByLink(Supply.seeded(seed)), ByLink(Supply.seeded(0))
    ana.play("start from=Ana&to=%E8%8A%B1%F0%9F%8C%B8" + setup)
    return ana, ben


def take_turn(game):
    while not game.to_send():
        game.play(choose("medium", SnapView(game.match.round, game.position.seat)))
    return game.to_send()


def reloaded(game):
    return ByLink.restore(json.loads(json.dumps(game.snapshot())), game.supply)


@pytest.mark.slow
@settings(max_examples=10)
@given(st.sets(st.sampled_from(HOUSE_RULES)), st.integers(0, 2**64))
def test_two_devices_play_a_round_and_start_the_next(rules, seed):
    mover, waiter = devices("&target=500" + "".join(f"&{rule}=1" for rule in rules), seed)
    while mover.match.round.winner is None:
        waiter.play("open " + take_turn(mover))
        assert waiter.match.snapshot() == mover.match.snapshot()
        assert "Send the link" in mover.refusal("draw")
        mover, waiter = reloaded(waiter), reloaded(mover)
    mover.play("open " + waiter.to_send())  # opening it again counts nothing twice
    assert (mover.record, waiter.record) == ({"won": 0, "played": 1}, {"won": 1, "played": 1})
    scores = waiter.match.scores if not waiter.match.is_over else [0, 0]
    assert not waiter.can("deal")
    mover.play("deal")
    waiter.play("open " + take_turn(mover))
    assert waiter.match.banked == scores


def test_a_link_is_short_and_shows_what_was_played():
    ana, ben = devices()
    ben.play("open " + take_turn(ana))
    played = []
    while not ben.to_send():
        played += ben.play(ben.match.round.legal_moves()[0])
    assert ana.play("open " + ben.to_send())[1:] == played == reloaded(ana).news
    assert len(ben.to_send()) < 85


def test_old_own_and_replayed_links_are_recognised():
    ana, ben = devices()
    first = take_turn(ana)
    assert "your own link" in ana.refusal("open " + first)
    ben.play("open " + first)
    cheat = reloaded(ben)
    ana.play("open " + take_turn(ben))
    assert "is old" in ben.refusal("open " + first)
    cheat.play("draw")
    other = take_turn(cheat)
    assert "does not follow" in ana.refusal("open " + other)
    assert ana.can("trust " + other)


def test_opening_ones_own_link_anyway_only_lends_the_device():
    ana, ben = devices()
    ana.play("trust " + take_turn(ana))
    assert (ana.position.seat, reloaded(ana).position.seat) == (1, 0)
    back = take_turn(ana)
    assert ana.links == [back]
    ana.play("open " + back)
    assert ben.can("open " + take_turn(ana)) and ana.position.seat == 0


def test_a_link_carries_a_name_with_combining_accents():
    ana, ben, name = *devices(), "e\u0301" * 20
    ana.play("start from=" + name)
    ben.play("open " + take_turn(ana))
    assert reloaded(ben).match.names[0] == name


def test_any_changed_or_missing_character_is_recognised():
    ana, ben = devices()
    link = take_turn(ana)
    for place in range(link.index("?") + 1, len(link)):
        assert ben.refusal("open " + link[:place])
        assert ben.refusal("open " + link[:place] + link[place + 1 :])
        swapped = "7" if link[place] != "7" else "8"
        assert ben.refusal("open " + link[:place] + swapped + link[place + 1 :])
    assert "damaged" in ben.refusal("open " + link[:-1])


@given(st.text(LETTERS, max_size=6))
def test_a_link_with_made_up_moves_is_refused_or_sound(moves):
    ana, ben = devices()
    ana.position.moves = moves
    move = "open " + ana.position.link(1)
    if ben.can(move):
        ben.play(move)
        ben.match.round.verify()
    else:
        assert "rules do not allow" in ben.refusal(move)


@pytest.mark.slow
@given(st.sampled_from(["open ", "open ?turn=", "start ", "play ", ""]), st.text())
def test_any_text_gets_an_answer(verb, text):
    reason = devices()[0].refusal(verb + text)
    assert reason is None or reason.endswith(".")


def test_only_the_latest_games_are_kept():
    ana, _ = devices()
    for _ in range(MOST_GAMES + 3):
        ana.play("start from=Ana")
    assert len({read_link(link).game for link in ana.links}) == len(ana.links) == MOST_GAMES


def test_a_game_too_many_takes_a_finished_ones_place_or_else_names_what_it_would_end():
    ana, ben = devices()
    received = "open " + take_turn(devices(seed=2)[0])
    oldest = take_turn(ana)
    ana.play("start from=Ana&to=Ben")
    mover, waiter = ana, ben
    while mover.match.round.winner is None:
        waiter.play("open " + take_turn(mover))
        mover, waiter = waiter, mover
    finished = ana.position.game
    while len(ana.links) < MOST_GAMES:
        ana.play("start from=Ana")
    assert ana.at_stake("start from=Ana") == ana.at_stake(received) == ""
    ana.play("start from=Ana")
    assert ana.known(read_link(oldest).game) and not ana.known(finished)
    for move in ("start from=Ana", received):
        assert ana.at_stake(move).endswith("round 1 with 花🌸.")
    assert ana.at_stake("open " + ana.links[-1]) == ana.at_stake("draw") == ""


def test_only_a_link_for_this_devices_own_seat_is_expected():
    ana, ben = devices()
    first = take_turn(ana)
    assert ben.is_unexpected(first)
    anas_other_browser = reloaded(ana)
    ben.play("open " + first)
    second = take_turn(ben)
    assert not ana.is_unexpected(second)
    ana.play("open " + second)
    assert anas_other_browser.is_unexpected(take_turn(ana))


def test_one_game_that_will_not_replay_costs_no_other():
    ana, _ = devices()
    ana.play("start from=Ana")
    ana.position.moves = "3"  # a pass before any draw
    ana.links[0] = ana.position.link(0)
    ana = reloaded(ana)
    assert ana.match is None and "rules do not allow" in ana.refusal("open " + ana.links[0])
    assert ana.can("open " + ana.links[1])


def test_a_damaged_save_is_refused():
    with pytest.raises(ValueError, match="damaged"):
        ByLink.restore({**devices()[0].snapshot(), "links": ["?turn=1"]}, Supply.seeded(1))


def test_a_link_from_the_first_release_opens_as_it_did():
    link = "#/snapstack?from=Ana&to=%E8%8A%B1%F0%9F%8C%B8"
    link += "&turn=1AAAAAAAAAAAAADNJAAAAAAJHGt061622L2D2dehm2z22vNrkZ"
    lines = same_in_both(f"""
from pocketdeck.games.snapstack.bots import choose
from pocketdeck.games.snapstack.by_link import ByLink
from pocketdeck.games.snapstack.cards import pack
game = ByLink(None)
print(game.play("open {link}")[1:])
print(*game.match.names, *[pack(hand) for hand in game.match.round.hands])
game.play("draw")
print(game.links[0].split("=")[-1])
""")
    assert lines == [
        "[drew(0, '', 'yellow', 1), played(0, 'yellow-8', 'yellow', 0)]",
        "Ana 花🌸 WOhj OYsotXdE",
        "1AAAAAAAAAAAAADNJAAAAAAJHGt061622L2D2dehm2z22v2tqYC",
    ]
