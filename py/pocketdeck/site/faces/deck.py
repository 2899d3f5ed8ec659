"""Lays out every card, in each setting."""

from pocketdeck.cards import BACK, CARDS
from pocketdeck.site.faces.courts import COURTS, joker
from pocketdeck.site.faces.inks import BLACK, BRONZE, CREAM, GOLD, RED, SUIT, Picture
from pocketdeck.site.faces.ornaments import ace_of_spades, back, plain_back
from pocketdeck.site.faces.props import held_by
from pocketdeck.site.faces.shapes import MIDDLE, Shape, lozenge, path, plate, star, union
from pocketdeck.site.faces.suits import SIGNS, pips

_JOKERS = {"\U0001f0bf": RED, "\U0001f0cf": BLACK, "\U0001f0df": SUIT}
_STAR = star(5, 54, 24).at(0, 4)
_PANEL = 272  # half the width of a court's ground
_RULE = 4  # the gold line around it


def _placed(picture: Picture, x: float, y: float, scale: float) -> Picture:
    return [(ink, shape.at(x, y, scale)) for ink, shape in picture]


def _panel(ground: str, top: int, bottom: int, notch: tuple[int, int]) -> Picture:
    """A court's ground, with its top left cut away for the index as far as `notch`."""

    def inset(by: int) -> Shape:
        side, x, y = _PANEL - by, notch[0] + by, notch[1] + by
        return path(
            f"M{-side} {bottom} V{y + 16} q0 -16 16 -16 H{x - 16} q16 0 16 -16 "
            f"V{top + by + 16} q0 -16 16 -16 H{side - 16} q16 0 16 16 V{bottom} Z"
        )

    return [(GOLD, inset(0)), (ground, inset(_RULE))]


def _belt(y: int) -> Picture:
    studs = union(lozenge(x, y, 9, 7) for x in range(-260, 261, 26))
    return [(GOLD, plate(_PANEL, y - 12, y + 12)), (BRONZE, studs)]


class Classic:
    """An index at both ends, true pips and two-way courts."""

    centre = MIDDLE  # of the room that the index leaves
    ace_at = 0, centre, 0.92

    def index(self, rank: Shape, sign: Shape) -> Shape:
        return (rank.at(-222, 34, 1.14) + sign.at(-222, 215, 0.84)).two_way()

    def corner(self, sign: Shape) -> Shape:
        """Shows the suit in the top strip of a card that has no pip there."""
        return sign.at(202, 98, 1.04).two_way()

    def number(self, sign: Shape, count: int) -> Shape:
        return pips(sign, count)

    def court(self, ground: str, figure: Picture, prop: Picture) -> Picture:
        half = _panel(ground, 26, MIDDLE, (-150, 276)) + figure + prop
        return [(ink, shape.two_way()) for ink, shape in half] + _belt(MIDDLE)


class Large:
    """One larger index, over one large pip or the court's portrait."""

    centre = 536
    widening = 1.0  # of the rank
    # Each part's x, y and scale.
    rank_at, sign_at, corner_at = (-213, 22, 1.46), (-213, 266, 1.26), (204, 94, 1.4)
    pip_at, ace_at, portrait_at = (0, 544, 3.7), (0, centre, 0.98), (44, 170, 1.46)
    panel_top, notch = 200, (-128, 352)

    def index(self, rank: Shape, sign: Shape) -> Shape:
        return rank.stretched(self.widening).at(*self.rank_at) + sign.at(*self.sign_at)

    def corner(self, sign: Shape) -> Shape:
        return sign.at(*self.corner_at)

    def number(self, sign: Shape, count: int) -> Shape:
        return self.corner(sign) + sign.at(*self.pip_at)

    def court(self, ground: str, figure: Picture, prop: Picture) -> Picture:
        """The portrait is cropped too closely to show the prop."""
        placed = _placed(figure, *self.portrait_at)
        portrait = [(ink, shape.within(_PANEL - _RULE)) for ink, shape in placed]
        return _panel(ground, self.panel_top, 760, self.notch) + portrait + _belt(762)


class Banner(Large):
    """For solitaire's columns: the rank and the suit fill the top 30%, which stays in sight."""

    centre, widening = 570, 1.22
    rank_at, sign_at, corner_at = (-158, 18, 2.2), (-226, 340, 1.1), (158, 130, 2.1)
    pip_at, ace_at, portrait_at = (30, 572, 3.3), (30, centre, 0.84), (40, 280, 1.19)
    panel_top, notch = 280, (-150, 416)


class Cramped(Banner):
    """The same for a long column, which shows only the top fifth of a card."""

    widening = 1.6
    rank_at, corner_at = (-158, 16, 1.42), (158, 88, 1.36)


class Poster(Large):
    """For a row that overlaps: the rank fills the upper half of the left three quarters."""

    centre, widening = 600, 1.2
    rank_at, sign_at = (-76, 30, 3.5), (-212, 500, 1.2)
    pip_at, ace_at, portrait_at = (-76, 604, 3.0), (40, centre, 0.72), (20, 420, 0.86)
    panel_top, notch = 430, (-132, 580)

    def index(self, rank: Shape, sign: Shape) -> Shape:
        return rank.stretched(self.widening).at(*self.rank_at)

    def corner(self, sign: Shape) -> Shape:
        return sign.at(*self.sign_at)

    def number(self, sign: Shape, count: int) -> Shape:
        return sign.at(*self.pip_at)


def pictures(layout: Classic | Large, letters: dict[str, Shape]) -> dict[str, Picture]:
    """Each character's picture. A face's top layer holds its index."""
    deck = {BACK: back()}
    for card in CARDS:
        sign = SIGNS[card.suit]
        if card.index in COURTS:
            figure, ground = COURTS[card.index]
            art, signs = layout.court(ground, figure(card.suit), held_by(card)), layout.corner(sign)
        elif card.index == "A":
            pip = ace_of_spades() if card.suit == "S" else [(SUIT, sign.at(0, 0, 3.6))]
            art, signs = _placed(pip, *layout.ace_at), layout.corner(sign)
        else:
            art, signs = [], layout.number(sign, card.rank)
        deck[card.glyph] = [*art, (SUIT, layout.index(letters[card.index], sign) + signs)]
    word = union(letters[one].at(0, 43 * place, 0.37) for place, one in enumerate("JOKER"))
    for character, colour in _JOKERS.items():
        marks = layout.index(word, Shape()) + layout.corner(_STAR)
        deck[character] = [*layout.court(CREAM, joker(colour), []), (colour, marks)]
    return deck


def plain_shapes(
    layout: Classic | Large, letters: dict[str, Shape], deck: dict[str, Picture]
) -> dict[str, Shape]:
    """Each character in one colour: its index, and a sign or a letter in place of its art."""
    middles = {one.glyph: SIGNS[one.suit] for one in CARDS if one.index == "A"}
    middles |= {one.glyph: letters[one.index].at(0, -50) for one in CARDS if one.index in COURTS}
    # The black joker's star is solid, the red one's has a hole, and the white one's is an outline.
    holes = {BLACK: Shape(), RED: _STAR.at(0, 2, 0.4), SUIT: _STAR.at(0, 1, 0.8)}
    middles |= {character: _STAR.without(holes[colour]) for character, colour in _JOKERS.items()}
    shapes = {
        character: picture[-1][1] + middles.get(character, Shape()).at(0, layout.centre, 3)
        for character, picture in deck.items()
    }
    return shapes | {BACK: plain_back()}
