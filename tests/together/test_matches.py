import json
from pathlib import Path

import pytest

from pocketdeck.blackjack.table.dealing import TableShoe
from pocketdeck.cards.rng import Rng
from pocketdeck.commands.solve import GAMES
from pocketdeck.commands.solver import solve
from pocketdeck.games.snapstack.live import Live
from pocketdeck.play.supply import Supply
from pocketdeck.together.match import HostedGame
from tests.micropython import in_micropython
from tests.snapstack import sent
from tests.together.matches import MATCHES, Played
from tests.together.network import Network


@pytest.mark.slow
@pytest.mark.parametrize("route", MATCHES)
def test_a_match_on_a_bad_network_ends_the_same_everywhere(route, monkeypatch):
    made, take = [], HostedGame.take

    def noted(match, move, seat, at, answers=None):
        take(match, move, seat, at, answers)
        made.append((seat, answers, move))

    monkeypatch.setattr(HostedGame, "take", noted)
    played = Played(route, 1)
    assert played.play(20_000) and played.agrees()
    for seat, phone in enumerate(played.network.phones):
        # What was made is some of what was chosen, in its order, and nothing twice.
        chosen, own = iter(phone.chosen), [one[1:] for one in made if one[0] == seat]
        assert len(own) > 5 and all(one in chosen for one in own)
    heard = [text for text in played.network.phones[1].heard if text.startswith('["state"')]
    serials = [json.loads(text)[1]["serial"] for text in heard]
    assert serials != sorted(serials) and len(set(serials)) < min(len(serials), max(serials))


@pytest.mark.parametrize(
    ("chosen", "people", "seats"), [(2, 2, 2), (2, 3, 3), (3, 4, 4), (4, 3, 4)]
)
def test_snapstack_has_a_seat_for_everyone(chosen, people, seats):
    draft = Live(Supply.seeded(1)).choose_all({"seats": str(chosen)})
    draft.expect(people)
    assert draft.word_for("seats") == str(seats)
    game = Network("ABCD"[:people]).begin(Live, seats=str(chosen))
    assert game.seats == len(game.match.players) == seats


def reshuffle_snapstack(game, seat, rng):
    round = game.match.round
    places = [round.deck] + [hand for other, hand in enumerate(round.hands) if other != seat]
    if round.winner is not None:  # the points of the hands are announced
        places = places[:1]
    cards = [card for place in places for card in place]
    rng.shuffle(cards)
    for place in places:
        place[:] = [cards.pop() for _ in place]
    round.seed, round.rng = "7", rng
    round.bluffed = None if round.bluffed is None else not round.bluffed


def reshuffle_blackjack(game, seat, rng):
    if game.shoe:
        shoe = game.shoe.shoe
        if game.acting:
            game.deal.dealer.cards[1] = shoe.cards[-1]
        other = TableShoe(Supply.seeded(7).shoe(shoe.decks), shoe.dealt)
        other.burned, other.discarded = game.shoe.burned, game.shoe.discarded
        game.shoe = other


RESHUFFLE = {"snapstack": reshuffle_snapstack, "blackjack": reshuffle_blackjack}


@pytest.mark.slow
@pytest.mark.parametrize("route", RESHUFFLE)
def test_no_hidden_card_crosses_the_wire(route):
    """What a seat is sent would be the same if every card that it may not see were another."""
    played, rng, checked = Played(route, 3, faults=0), Rng(5), set()
    network = played.network

    def watch():
        for seat, member in enumerate(network.party.members):
            if (seat, member.state["serial"]) not in checked:
                checked.add((seat, member.state["serial"]))
                twin = network.kind.restore(network.plain(played.game.snapshot()), Supply.seeded(0))
                RESHUFFLE[route](twin, seat, rng)
                view = network.plain(member.state["play"]["view"])
                assert sent(twin, seat) == view | {"events": []}
                for event in view["events"] if route == "snapstack" else ():
                    assert event[2] in ["", *(card.code for card in twin.match.round.pile)]

    assert played.play(20_000, watch) and len(checked) > 100
    for phone in network.phones:
        others = [other.guest.token for other in network.phones if other is not phone]
        assert not any(token in text for text in phone.heard for token in others)


@pytest.mark.parametrize("route", GAMES)
def test_a_race_on_a_bad_network(route):
    network, kind = Network("ABC", faults=15), GAMES[route]
    by_hand = {"auto": "off"} if kind.option_called("auto") else {}
    game = network.begin(kind, level="easy", **by_hand)
    line, rng = [move for _, move, _ in solve(game.board).played], Rng(1)
    ana, ben, cy = network.phones
    assert ana.state["play"]["view"] == ben.state["play"]["view"]
    network.move(ana, line[0])
    network.move(ana, "undo")
    assert ana.remote.view.board.piles == cy.remote.view.board.piles

    def choose(remote, _):
        """Only Ben races, and he sends each move as soon as he has seen the last."""
        if remote is ben.remote and remote.number == len(ben.chosen) and not remote.view.is_final:
            return line[remote.number]
        return None

    def has_finished():
        twin = kind.restore(json.loads(network.saved)["match"]["games"][1], game.supply)
        piles, hidden = twin.board.piles, dict(twin.board.hidden())
        cards = [card for name, count in hidden.items() for card in piles[name][:count]]
        rng.shuffle(cards)
        for name, count in hidden.items():
            piles[name] = "".join(cards.pop() for _ in range(count)) + piles[name][count:]
        twin.seed, twin.opening = "7", twin.order(7)
        view = network.plain(network.party.members[1].state["play"]["view"])
        passing = {"time": 0, "clock": 0, "events": []}
        assert sent(twin, 0) | passing == view | passing
        return twin.is_final

    assert network.play(choose, lambda: network.now % 500 == 0 and has_finished(), 20_000)
    network.settle()
    assert [one["place"] for one in cy.state["people"]] == [0, 1, 0]
    assert cy.state["people"][1]["score"] == [game.board.GOAL] * 2 and cy.remote.number == 0
    network.reload_host()
    assert [one["place"] for one in ana.state["people"]] == [0, 1, 0]


@pytest.mark.slow
def test_matches_play_in_micropython():
    helpers = [
        (Path(__file__).parent / name).read_text("utf-8").replace("from tests.", "# ")
        for name in ("network.py", "matches.py")
    ]
    steps = []
    for route in MATCHES:
        steps += [f"played = Played({route!r}, 1)", *["played.play(20)"] * 15]
        steps += ["print(played.agrees(), played.network.phones[1].remote.number > 5)"]
    assert in_micropython(*helpers, *steps).splitlines() == ["True True"] * len(MATCHES)
