from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from pocketdeck.blackjack.strategy.wording import percents
from tests.micropython import same_in_both


@given(st.lists(st.integers(0, 999), min_size=3, max_size=7).filter(any), st.integers(0, 1))
def test_percents_add_up_to_100_and_stay_close(weights, decimals):
    chances = [weight / sum(weights) for weight in weights]
    figures = [Decimal(figure[:-1]) for figure in percents(chances, decimals)]
    assert sum(figures) == 100
    for figure, chance in zip(figures, chances, strict=True):
        assert abs(float(figure) - 100 * chance) < 10**-decimals
        assert chance or not figure


def test_micropython_rounds_alike():
    assert same_in_both("""
from pocketdeck.blackjack.strategy.wording import percents
print(*percents([0.424, 0.083, 0.493]), *percents([0.426, 0.087, 0.487]), *percents([1 / 3] * 3, 1))
""") == ["43% 8% 49% 42% 9% 49% 33.4% 33.3% 33.3%"]
