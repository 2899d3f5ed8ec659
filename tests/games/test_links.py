import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketdeck.cards import Deck, parse_cards
from pocketdeck.games.links import address, check_names, params_of, route_of, supply_of
from pocketdeck.games.supply import Supply


def test_an_address_has_a_route_and_parameters():
    assert [route_of(text) for text in ("", "#", "#/", "#/War/?seed=1")] == ["", "", "", "war"]
    found = params_of("#/war?cards=10%E2%99%A5,AS+2H&utm_source=mail&")
    assert found == {"cards": "10♥,AS 2H"}


@given(st.text(max_size=50))
def test_any_text_survives_a_link(text):
    assert params_of(address("lab", [("hand", text)])) == {"hand": text}


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("seed=abc", "whole number, not “abc”"),
        ("seed=-1", "whole number"),
        ("seed=", "whole number"),
        ("seed=١٢", "whole number"),
        (f"seed={2**128}", "below 2\\^128"),
        ("seed=1&seed=2", "“seed” twice"),
        ("cards=", "empty"),
        ("cards=AS,1X", "“1X” is not a card"),
        ("cards=%F0%9F", "not valid text"),
        ("cards=%E", "broken % code"),
        ("sede=1", "“sede” means nothing here"),
        ("cards=" + "A," * 5000, "longer than"),
    ],
)
def test_a_senseless_link_is_refused_with_the_cause(query, cause):
    with pytest.raises(ValueError, match=cause):
        params = params_of("#/war?" + query)
        check_names(params, ("seed", "cards"))
        supply_of(params, lambda: 0)


def test_a_later_deal_of_a_link_can_be_shared_by_its_own_seed():
    supply = Supply.seeded(7)
    decks = [supply.shoe(1) for _ in range(3)]
    assert list(decks[0]) == list(Deck(7))
    again = Supply.seeded(decks[1].seed)
    assert [list(again.shoe(1)) for _ in range(2)] == [list(deck) for deck in decks[1:]]


def test_listed_cards_run_on_through_fresh_decks():
    listed = parse_cards("AS 2S 3S AS 4S")
    supply = Supply.seeded(0, listed)
    assert supply.shoe(1).deal(2) == listed[:2]
    assert supply.shoe(1).deal(3) == listed[2:]
    assert supply.waiting() == []
