import pytest

from render import fonts
from render.fonts import Font
from render.names import graphemes, legible
from render.palette import FELT, WHITE
from render.text import fit, name, words

SPELLINGS = [
    ("Ștefan Țăranu", "Ștefan Țăranu"),
    ("S\u0326tefan", "Ștefan"),
    ("Мария", "Мария"),
    ("Γιώργος", "Γιώργος"),
    ("Nguyễn", "Nguyễn"),
    ("𝓜𝓪𝓻𝓲𝓪", "Maria"),
    ("🅰🅽🅰", "ANA"),
    ("Z\u0334\u0322\u0353a\u0337\u0359l\u0338g\u0336o\u1ab0\u1ab1", "Zalgo"),
    ("\u202eAna\x00\n\u200bPop", "Ana Pop"),
    ("Ana 🦊👩\u200d🚀", "Ana"),
    ("꧁Ana꧂", "Ana"),
    ("🦊", "fox"),
    ("❤\ufe0f", "heart"),
    ("さくら", "sakura"),
    ("김민수", "GimMinSu"),
]
SHAPED = ["محمد علي", "محمد Ali", "דוד כהן", "สมชาย น้ำผึ้ง", "प्रिया"]


@pytest.mark.parametrize("shaping", [True, False])
@pytest.mark.parametrize(("given", "drawn"), SPELLINGS)
def test_a_name_keeps_what_can_be_read(given, drawn, shaping):
    assert legible(given, shaping=shaping) == (drawn, fonts.MAIN_FAMILY)


@pytest.mark.parametrize("given", SHAPED)
def test_a_script_that_needs_shaping_is_kept_with_it_and_spelled_in_latin_without(given):
    assert legible(given, shaping=True)[0] == given
    spelled, _ = legible(given, shaping=False)
    assert spelled.isascii()
    assert len(spelled) >= 4


def test_a_missing_glyph_is_told_from_a_present_one():
    assert all(fonts.has_glyph(fonts.MAIN_FAMILY, character) for character in "ș −×…")
    assert not any(fonts.has_glyph(fonts.MAIN_FAMILY, character) for character in "田🦊م")


@pytest.mark.parametrize("family", [fonts.MAIN_FAMILY, *fonts.SHAPED_FAMILIES])
def test_every_font_can_draw_a_latin_spelling_and_an_ellipsis(family):
    assert all(fonts.has_glyph(family, character) for character in [*map(chr, range(32, 127)), "…"])


@pytest.mark.parametrize("shaping", [True, False])
def test_no_part_of_unicode_comes_out_as_a_box(shaping):
    characters = "".join(map(chr, range(0, 0x20000, 131)))
    for start in range(0, len(characters), 8):
        text, family = legible(characters[start : start + 8], shaping=shaping)
        assert all(fonts.has_glyph(family, character) for character in text)


def test_a_tower_of_thai_marks_is_cut_to_two():
    assert legible("ก" + "\u0e47" * 30, shaping=True)[0] == "ก\u0e47\u0e47"


@pytest.mark.parametrize("given", ["", "\ufdfd", "\u3164", "\u2800\u200d\u202e", "\u0301\u0302", "\ue000", "\ud800"])
def test_a_name_with_nothing_to_draw_gives_way_to_the_fallback(given):
    assert name(given, "Player 2", 33, WHITE, FELT, 180) == words("Player 2", Font(33), WHITE, FELT, 180)


def test_a_long_name_is_condensed_before_it_is_cut():
    text, font = fit("Ștefan Țăranu", Font(33), 180)
    assert text == "Ștefan Țăranu"
    assert font.width < 100


@pytest.mark.parametrize("given", ["W" * 32, "田" * 32, "🦊" * 32, "\ufdfa" * 32, "ผึ้" * 10, "ש" * 32])
def test_the_widest_names_stay_within_their_room(given):
    assert 100 < name(given, "Player 1", 33, WHITE, FELT, 150).width <= 150


def test_a_cut_never_parts_a_letter_from_its_marks():
    text, _ = fit("ผึ้" * 20, Font(33, family="Noto Sans Thai"), 150)
    assert set(graphemes(text)) == {"ผึ้", "…"}
