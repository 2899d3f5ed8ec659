"""Numbers as letters and digits, which no chat app trims or alters."""


def spell(number: int, digits: str, width: int = 0) -> str:
    """With a `width`, exactly that many of its last digits."""
    letters = ""
    while len(letters) < width or (number and not width):
        number, digit = divmod(number, 62)
        letters = digits[digit] + letters
    return letters


def number_in(letters: str, digits: str) -> int:
    number = 0
    for letter in letters:
        number = number * 62 + digits.index(letter)
    return number
