"""Cuts the site's fonts down to the characters that it shows."""

import io
import logging
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen, replayRecording
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from pocketdeck.cards import BACK, CARDS
from pocketdeck.site.downloads import npm_package

NOTO = "@fontsource/noto-sans-symbols-2"
DEJAVU = "dejavu-fonts-ttf"
SLAB = "@fontsource/roboto-slab"

# A card's box in font units. Noto's cards are drawn at this size, so they keep their shape.
HEIGHT, WIDTH = 768, 576
_DECK = [ord(BACK), *(ord(card.glyph) for card in CARDS)]
_LETTERS = [*range(0x20, 0x7F), *map(ord, "’“”–−×·…")]
_OTHER_SETS = [
    *range(0x2680, 0x2686),  # dice
    *range(0x2654, 0x2660),  # chess
    *range(0x1F000, 0x1F02C),  # mahjong
    *range(0x1F030, 0x1F062),  # dominoes
]

Contour = list[tuple[str, Any]]
Box = tuple[float, float, float, float]


def write_fonts(folder: Path) -> None:
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    noto = npm_package(NOTO) / "files" / "noto-sans-symbols-2-symbols-400-normal.woff2"
    dejavu = npm_package(DEJAVU) / "ttf" / "DejaVuSans.ttf"
    slab = npm_package(SLAB) / "files" / "roboto-slab-latin-700-normal.woff2"

    classic = {
        code: _fitted(contours, _bounds(contours), (0, 0, WIDTH, HEIGHT))
        for code, contours in _outlines(noto).items()
    }
    # DejaVu's thick frame would hide the index of an overlapped card, so it gets Noto's thin one.
    frame, _ = _frame_and_picture(classic[_DECK[1]])
    index = {}
    for code, contours in _outlines(dejavu).items():
        own_frame, picture = _frame_and_picture(contours)
        inside = (26, 26, WIDTH - 26, HEIGHT - 26)
        index[code] = frame + _fitted(picture, _bounds(own_frame[1:]), inside)
    index[ord(BACK)] = classic[ord(BACK)]

    (folder / "classic.woff2").write_bytes(_card_font("Pocket Classic", classic))
    (folder / "index.woff2").write_bytes(_card_font("Pocket Index", index))
    (folder / "slab.woff2").write_bytes(_subset(slab, _LETTERS))
    (folder / "sets.woff2").write_bytes(_subset(noto, _OTHER_SETS))


def _outlines(path: Path) -> dict[int, list[Contour]]:
    font = TTFont(path)
    glyphs, names = font.getGlyphSet(), font.getBestCmap()
    outlines = {}
    for code in _DECK:
        pen = DecomposingRecordingPen(glyphs)
        glyphs[names[code]].draw(pen)
        contours: list[Contour] = [[]]
        for step in pen.value:
            contours[-1].append(step)
            if step[0] == "closePath":
                contours.append([])
        outlines[code] = contours[:-1]
    return outlines


def _draw(contours: list[Contour], pen: Any) -> Any:
    for contour in contours:
        replayRecording(contour, pen)
    return pen


def _bounds(contours: list[Contour]) -> Box:
    box: Box = _draw(contours, BoundsPen(None)).bounds
    return box


def _frame_and_picture(contours: list[Contour]) -> tuple[list[Contour], list[Contour]]:
    """The frame is the two tallest contours: its outside, then its inside."""
    by_height = sorted(contours, key=lambda one: _bounds([one])[1] - _bounds([one])[3])
    return by_height[:2], by_height[2:]


def _fitted(contours: list[Contour], source: Box, target: Box) -> list[Contour]:
    across = (target[2] - target[0]) / (source[2] - source[0])
    up = (target[3] - target[1]) / (source[3] - source[1])
    matrix = (across, 0, 0, up, target[0] - source[0] * across, target[1] - source[1] * up)
    fitted = []
    for contour in contours:
        pen = DecomposingRecordingPen(None)
        replayRecording(contour, TransformPen(pen, matrix))
        fitted.append(pen.value)
    return fitted


def _card_font(family: str, outlines: dict[int, list[Contour]]) -> bytes:
    """A font whose line box is exactly a card, in every browser."""
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    glyphs |= {f"u{code:X}": _draw(one, TTGlyphPen(None)).glyph() for code, one in outlines.items()}
    builder = FontBuilder(HEIGHT, isTTF=True)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({code: f"u{code:X}" for code in outlines})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (WIDTH, 0)))
    builder.setupHorizontalHeader(ascent=HEIGHT, descent=0)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2(sTypoAscender=HEIGHT, usWinAscent=HEIGHT, usWinDescent=0, fsType=0)
    builder.setupPost(keepGlyphNames=False)
    return _woff2(builder.font)


def _subset(path: Path, codes: Iterable[int]) -> bytes:
    font = TTFont(path)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=["tnum"]))
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    return _woff2(font)


def _woff2(font: TTFont) -> bytes:
    font.flavor = "woff2"
    font.recalcTimestamp = False  # or every build would be a new release
    out = io.BytesIO()
    font.save(out)
    return out.getvalue()
