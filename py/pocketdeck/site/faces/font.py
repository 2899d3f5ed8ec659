"""Packs pictures into a COLRv0 font."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPointPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph

from pocketdeck.site.faces.inks import SUIT, Picture
from pocketdeck.site.faces.shapes import HEIGHT, WIDTH, Shape

ALTERNATE = ".alt"
_CSS_COLOUR = 0xFFFF
_GRID = 2  # font units to one of the drawing's: curves stay smooth on the largest cards
# A renderer may place the layers by the plain glyph's box. Two dots of no size make that the card.
_CORNERS = Shape((((-WIDTH / 2, 0, True),) * 2, ((WIDTH / 2, HEIGHT, True),) * 2))


def colour_font(family: str, pictures: dict[str, Picture], plain: dict[str, Shape]) -> TTFont:
    """A font whose line box is exactly a card, in every browser.

    One that cannot draw layers, such as Safari 17.0, draws the character's `plain` shape.
    A character with ALTERNATE after it names what the feature "ss01" draws in its place.
    """
    inks = sorted({ink for picture in pictures.values() for ink, _ in picture} - {SUIT})
    palette = {ink: place for place, ink in enumerate(inks)} | {SUIT: _CSS_COLOUR}
    names = {one: f"u{ord(one[0]):X}{one[1:]}" for one in sorted(pictures)}
    alternates = [name for name in names.values() if name.endswith(ALTERNATE)]
    # Pictures of one layer stay plain glyphs, which are the cheapest to paint.
    layered = {names[one]: _layers(picture) for one, picture in pictures.items() if picture[1:]}
    parts: dict[Shape, str] = {}  # cards share the layers that they have in common
    layers = {
        name: [
            (parts.setdefault(shape, f"part{len(parts)}"), palette[ink]) for ink, shape in picture
        ]
        for name, picture in layered.items()
    }
    shapes = {".notdef": Shape()}
    shapes |= {name: plain[character] for character, name in names.items()}
    shapes |= {name: shapes[name] + _CORNERS for name in layered}
    shapes |= {name: shape for shape, name in parts.items()}
    glyphs = {name: _glyph(shape) for name, shape in shapes.items()}

    width, height = WIDTH * _GRID, HEIGHT * _GRID
    builder = FontBuilder(height, isTTF=True)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(
        {ord(one): name for one, name in names.items() if name not in alternates}
    )
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (width, glyph.xMin) for name, glyph in glyphs.items()})
    builder.setupHorizontalHeader(ascent=height, descent=0)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2(sTypoAscender=height, usWinAscent=height, usWinDescent=0, fsType=0)
    builder.setupPost(keepGlyphNames=False)
    if alternates:
        swaps = "".join(f"sub {name.removesuffix(ALTERNATE)} by {name};" for name in alternates)
        builder.addOpenTypeFeatures(f"feature ss01 {{ {swaps} }} ss01;")
    builder.setupCOLR(layers, version=0)
    colours = [bytes.fromhex(ink[1:].ljust(8, "f")) for ink in inks]
    builder.setupCPAL([[tuple(part / 255 for part in colour) for colour in colours]])
    return builder.font


def _layers(picture: Picture) -> Picture:
    """The last is in the text's colour, since Safari 26.2 goes on writing in that layer's."""
    *beneath, (ink, top) = picture
    return [*beneath, (ink, top + _CORNERS)] + [(SUIT, _CORNERS)] * (ink != SUIT)


def _glyph(shape: Shape) -> Glyph:
    pen = TTGlyphPointPen(None)
    for contour in shape.contours:
        pen.beginPath()
        for x, y, on in contour:
            pen.addPoint(((x + WIDTH / 2) * _GRID, (HEIGHT - y) * _GRID), "qcurve" if on else None)
        pen.endPath()
    return pen.glyph()
