from hypothesis import given
from hypothesis import strategies as st

from pocketdeck.ui.scale import Scale, short
from tests.micropython import same_in_both

VALUES = st.integers(-(10**9), 10**9)


@given(VALUES, VALUES)
def test_a_widened_scale_holds_its_values_between_a_few_ticks(one, other):
    scale = Scale(min(one, other), max(one, other), 0, 100, widen=True)
    assert 2 <= len(scale.ticks) <= 7
    assert scale.ticks[0] <= min(one, other) and max(one, other) <= scale.ticks[-1]
    assert [round(scale.place(tick)) for tick in (scale.ticks[0], scale.ticks[-1])] == [0, 100]


def test_ticks_are_round_and_short():
    assert Scale(3, 47, 0, 1).ticks == [10, 20, 30, 40]
    assert [short(n) for n in (0, 100, -1250, 12500, 2e6)] == ["0", "100", "−1250", "12.5k", "2M"]
    same_in_both(
        "from pocketdeck.ui.scale import Scale, short",
        "print(' '.join([short(n) for n in Scale(-300, 61000.5, 0, 1, True).ticks]))",
    )
