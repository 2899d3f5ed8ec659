import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketdeck.blackjack.rules.hand import Hand
from pocketdeck.cards import CARDS, parse_cards


@pytest.mark.parametrize(
    ("cards", "label"),
    [
        ("A 5 K", "16"),
        ("5 A A 5", "12"),
        ("A A", "soft 12"),
        ("A 6", "soft 17"),
        ("A K", "blackjack"),
        ("A 5 5", "21"),
    ],
)
def test_aces_count_eleven_only_while_they_can(cards, label):
    hand = Hand(parse_cards(cards))
    assert (hand.label, hand.is_bust) == (label, False)


@given(st.lists(st.sampled_from(CARDS), max_size=12))
def test_the_running_total_is_the_best_total(cards):
    low = sum(card.points for card in cards)
    soft = low <= 11 and any(card.rank == 1 for card in cards)
    hand = Hand(cards)
    assert (hand.total, hand.is_soft) == (low + 10 * soft, soft)
