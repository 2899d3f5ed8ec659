"""The back, and the ace of spades."""

from pocketdeck.site.faces.inks import CREAM, GLAZE, GOLD, PAPER, RED, SHADOW, SUIT, Picture
from pocketdeck.site.faces.shapes import (
    HEIGHT,
    MIDDLE,
    WIDTH,
    Shape,
    disc,
    line,
    lozenge,
    path,
    plate,
    rosette,
    symmetric,
    union,
)
from pocketdeck.site.faces.suits import SIGNS


def _inset(margin: int, corner: int) -> Shape:
    return plate(WIDTH // 2 - margin, margin, HEIGHT - margin, corner)


_FIELD = _inset(24, 22)
_BORDER = _inset(42, 14).without(_inset(49, 9))


def plain_back() -> Shape:
    """In one colour, and with no suit's sign."""
    cells = [(x, y) for y in range(-5, 6) for x in range(-3, 4) if (x + y) % 2]
    lattice = union(lozenge(x * 60, MIDDLE + y * 58, 40, 40) for x, y in cells)
    return _FIELD.without(_BORDER + lattice)


def back() -> Picture:
    cells = [(x, y) for y in range(-11, 12) for x in range(-8, 9)]
    tile = symmetric("M0 -25 Q5 -5 23 0 Q5 5 0 25")
    tiles = union(tile.at(x * 26, MIDDLE + y * 28) for x, y in cells if (x + y) % 2)
    seeds = union(lozenge(x * 26, MIDDLE + y * 28, 5, 5) for x, y in cells if not (x + y) % 2)
    frame = _BORDER + _inset(58, 4).without(_inset(61, 2))

    quarter = path("M0 0 H92 A92 92 0 0 1 0 92 Z")
    shell = union(symmetric("M0 -76 Q13 -54 0 -16").at(0, 0, turn=turn) for turn in (106, 135, 164))
    shell += line("M90 0 A90 90 0 0 1 0 90", 5)

    def in_corners(shape: Shape) -> Shape:
        return shape.at(60 - WIDTH // 2, 60).paired().two_way()

    scallops = rosette(disc(0, -140, 24), 24)
    rings = disc(0, 0, 138).without(disc(0, 0, 132)) + rosette(disc(0, -150, 5), 24)
    compass = rosette(symmetric("M0 -122 C10 -96 24 -84 20 -66 Q14 -46 0 -24"), 4) + disc(0, 0, 14)
    spades = rosette(SIGNS["S"].at(0, -84, 0.56), 4, 45)  # alike, so that a back has no top
    return [
        (SUIT, _FIELD),
        (GLAZE, tiles + seeds),
        (SUIT, in_corners(quarter) + (scallops + disc(0, 0, 150)).at(0, MIDDLE)),
        (SHADOW, in_corners(quarter) + disc(0, MIDDLE, 135)),
        (GOLD, frame + in_corners(shell) + (rings + compass).at(0, MIDDLE)),
        (PAPER, spades.at(0, MIDDLE)),
    ]


def ace_of_spades() -> Picture:
    """Around the origin."""
    inlay = symmetric("M0 -172 C48 -104 160 -50 160 44 C160 92 130 116 96 116 C56 116 26 92 0 44")
    inside = symmetric("M0 -160 C48 -96 153 -46 153 44 C153 88 126 109 96 109 C58 109 28 84 0 30")
    bud = symmetric("M0 -128 C8 -104 24 -92 24 -70 C24 -50 6 -36 0 8")
    curl = line("M4 -2 C12 -40 34 -64 56 -56 C72 -48 64 -28 50 -34", 9, 0.25)
    scroll = line("M6 14 C30 -10 70 -24 102 -6 C134 14 130 68 96 72 C68 74 58 44 76 32", 9, 0.25)
    return [
        (CREAM, disc(0, 0, 218)),
        (GOLD, disc(0, 0, 220).without(disc(0, 0, 216)) + rosette(disc(0, -233, 4), 60)),
        (SUIT, SIGNS["S"].at(0, 0, 4)),
        (
            GOLD,
            inlay.without(inside)
            + (scroll + curl + disc(86, 38, 12)).paired()
            + bud
            + disc(0, 4, 12)
            + lozenge(0, 172, 11, 17),
        ),
        (RED, lozenge(0, -72, 11, 20) + disc(86, 38, 6).paired()),
    ]
