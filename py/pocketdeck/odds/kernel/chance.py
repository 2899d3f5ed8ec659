"""The numbers of cards/rng.py, for a kernel.

A kernel's int has 32 bits and a sign, and Python's has no end, so a word's top bit is its sign.
"""

REST = 0x7FFFFFFF
SPAN = 1 << 21  # so many of a word's values, times a bound below 1,024, still fit


def wrapped(number: int) -> int:
    return (number & REST) | (-((number >> 31) & 1) & ~REST)


def rotated(word: int, bits: int) -> int:
    return wrapped(word << bits) | ((word >> (32 - bits)) & ((1 << bits) - 1))


def next_word(state: list[int], at: int) -> int:
    """The generator's four words lie in the list from `at` on."""
    a, b = state[at], state[at + 1]
    c, d = state[at + 2] ^ a, state[at + 3] ^ b
    state[at] = a ^ d
    state[at + 1] = b ^ c
    state[at + 2] = c ^ wrapped(b << 9)
    state[at + 3] = rotated(d, 11)
    return wrapped(rotated(wrapped(b * 5), 7) * 9)


def below(bound: int, state: list[int], at: int) -> int:
    """By Lemire's method, which seldom divides."""
    while True:
        scaled = (next_word(state, at) & (SPAN - 1)) * bound
        rest = scaled & (SPAN - 1)
        if rest >= bound or rest >= SPAN % bound:
            return scaled >> 21
