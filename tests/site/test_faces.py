"""The card fonts, as Pillow draws them."""

import io

import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageDraw, ImageFont

from pocketdeck.cards import BACK, CARDS, parse_card
from pocketdeck.site.fonts import write_fonts

RED_JOKER, BLACK_JOKER, WHITE_JOKER = "\U0001f0bf", "\U0001f0cf", "\U0001f0df"
EVERY = [BACK, RED_JOKER, BLACK_JOKER, WHITE_JOKER, *(card.glyph for card in CARDS)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fonts")
    write_fonts(folder)
    return folder


@pytest.fixture(scope="module", params=["classic", "index"])
def file(folder, request):
    return folder / f"{request.param}.woff2"


@pytest.fixture(scope="module", params=["classic", "index", "banner", "poster"])
def any_file(folder, request):
    return folder / f"{request.param}.woff2"


def painter(file, height, layers=True):
    font, plain = TTFont(file), io.BytesIO()
    if not layers:
        del font["COLR"], font["CPAL"]
    font.flavor = None
    font.save(plain)
    glyphs = ImageFont.truetype(io.BytesIO(plain.getvalue()), height)

    def paint(character, colour="black"):
        card = Image.new("RGB", (height * 3 // 4, height), "white")
        ImageDraw.Draw(card).text((0, 0), character, colour, glyphs, embedded_color=True)
        return card

    return paint


def differing(one, other):
    """How many pixels are plainly not the same."""
    return sum(ImageChops.difference(one, other).convert("L").histogram()[64:])


def test_every_card_has_a_glyph_of_its_own_in_a_small_file(any_file):
    assert set(TTFont(any_file).getBestCmap()) == set(map(ord, EVERY))
    paint = painter(any_file, 60)
    assert len({paint(character, "blue").tobytes() for character in EVERY}) == 56
    assert any_file.stat().st_size < 15_000


@pytest.mark.parametrize("layers", [True, False], ids=["layered", "plain"])
@pytest.mark.parametrize("strip", [(0, 0, 11, 60), (0, 0, 45, 12)], ids=["left", "top"])
def test_a_strip_of_a_small_card_tells_its_rank_and_suit_without_colour(file, strip, layers):
    paint = painter(file, 60, layers)
    strips = {card: paint(card.glyph).crop(strip) for card in CARDS}
    for place, card in enumerate(CARDS):
        for other in CARDS[:place]:
            assert differing(strips[card], strips[other]) >= 3, (card, other)


@pytest.mark.parametrize(
    ("name", "room", "least"), [("banner", (0, 0, 75, 63), 54), ("poster", (0, 0, 115, 100), 85)]
)
def test_a_solitaire_rank_fills_its_strip_and_shows_whole(folder, name, room, least):
    paint = painter(folder / f"{name}.woff2", 200)
    for rank in "A23456789TJK":  # the queen's tail hangs lower
        ink = ImageChops.invert(paint(parse_card(rank + "D").glyph).crop(room))
        _, top, right, bottom = ink.getbbox()
        assert bottom - top >= least and right < room[2] and bottom <= room[3] - 2, rank


def test_the_text_colour_reaches_all_but_the_red_and_black_jokers(file):
    paint = painter(file, 60)
    fixed = [one for one in EVERY if not differing(paint(one, "black"), paint(one, "lime"))]
    assert fixed == [RED_JOKER, BLACK_JOKER]


def test_without_layers_the_back_is_no_face_and_no_face_is_empty(file):
    paint, blank = painter(file, 100, layers=False), Image.new("RGB", (75, 100), "white")
    ink = {one: differing(paint(one), blank) for one in EVERY}
    assert ink.pop(BACK) > 2 * max(ink.values())
    assert len({paint(one).tobytes() for one in EVERY}) == 56
    middle = (25, 35, 50, 80)
    for one in EVERY[:4] + [card.glyph for card in CARDS if card.index in "AJQK"]:
        assert differing(paint(one).crop(middle), blank.crop(middle)) > 100, one


def test_every_glyph_ends_in_the_texts_colour(file):
    layers = TTFont(file)["COLR"].ColorLayers
    assert {picture[-1].colorID for picture in layers.values()} == {0xFFFF}


def test_no_card_has_an_outline_or_ink_at_its_edge(any_file):
    paint = painter(any_file, 200)
    for character in EVERY:
        left, top, right, bottom = ImageChops.invert(paint(character)).getbbox()
        assert min(left, top, 150 - right, 200 - bottom) >= 3, character


def test_classic_courts_and_the_back_have_no_top(folder):
    paint = painter(folder / "classic.woff2", 1600)  # when small, hinting moves each layer apart
    for character in [BACK, RED_JOKER, *(card.glyph for card in CARDS if card.rank > 10)]:
        card = paint(character).reduce(8)
        assert differing(card, card.rotate(180)) < 10, character


@pytest.mark.parametrize("suit", "SHDC")
def test_a_classic_card_has_as_many_separate_pips_as_its_rank(folder, suit):
    paint = painter(folder / "classic.woff2", 200)
    for rank in "23456789T":
        card, pips = parse_card(rank + suit), 0
        field = paint(card.glyph).crop((35, 0, 115, 200)).convert("L").point(lambda v: v < 200)
        while (place := field.tobytes().find(1)) >= 0:
            ImageDraw.floodfill(field, (place % 80, place // 80), 0)
            pips += 1
        assert pips == card.rank, card
