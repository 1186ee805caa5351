import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.game.referee import play_all
from bot.game.refusals import Cause, Refused
from bot.game.tiles import FACES, parse_tiles
from bot.present.language import ENGLISH, language
from bot.present.typed.arranging import read_arranging
from bot.present.typed.lines import PROBLEMS, Unreadable, is_draw, parse_line, read_tile, readings, unreadable_words
from bot.present.typed.vocabulary import Problem
from bot.present.words.refusals import refusal_words
from bot.present.words.tiles import tile_words
from tests.game.positions import NAMES, OPENED, after, position

WAITING = position(
    """
    rack Ana r7 r8 r9 y7 b7 k5 k6 b4 b13 r10 r11 r12 r13 r1 J
    table Ana y10 y11 y12
    table Dan k2 k3 k4
    table Dan b3 J b5
    row k8 y3 k8 y9
    """,
    rules="classic joker_layoff=yes",
)
BUILDING = after(WAITING, "draw")


def read(hand, text):
    return ["; ".join(map(str, moves)) for moves in readings(hand.seen_by(0), parse_line(text))]


def cause(hand, text):
    with pytest.raises(Refused) as caught:
        read(hand, text)
    return caught.value.cause


SPELLINGS = {
    "lay r7 r8 r9": [
        *("7r 8r 9r", "R7,R8,R9", "r7-9", "7-9 red", "7 8 9 roșu", "7 8 9 ROŞU", "red 7 8 9", "r7 8 9", "r9 r7 r8"),
        *("etalez 7, 8 și 9 roșii", "pun jos 7-8-9 rosu", "r7r8r9", "7r–9r", "r7..r9", "lay a run 7 red 8 red 9 red"),
    ],
    "lay r7 y7 b7": [
        "7 r y b",
        "7 r g a",
        "7ryb",
        "7 ryb",
        "7 rga",
        "7 roșu, galben și albastru",
        "r7-y7-b7",
        "red yellow blue 7",
    ],
    "lay r7 y7 b7; throw k5": ["7 7 7; throw 5", "three 7s, throw the 5", "trei de 7 și arunc 5", "7-7-7; arunc 5"],
    "lay r10 r11 r12": ["10 11 12", "10-12", "r12-10", "12-10 red", "etalez 12 11 10"],
    "lay r10 r11 r12; lay r7 y7 b7; throw k6": ["r10-12 and three 7s; throw 6", "10 11 12 7 7 7; throw 6"],
    "lay r12 r13 r1": ["r12-1", "12 13 as roșu", "red ace 12 13", "12-13-1 red"],
    "lay J r10 r11": ["lay J r10 r11", "joly 10 11 roșu", "J-10-11 red"],
    "lay r10 r11 r12; lay r7 y7 b7": ["lay 10-12 red, 7 r y b", "r10-12\n7 r y b"],
    "add 2 k5": [
        *("add 2 k5", "add k5", "add 5 black to 2", "lipesc 5 negru la 2", "add 2 5 black", "add 2 black 5"),
        *(
            "add k5 2",
            "add 5",
            "add 5 to 2",
            "add 2 5",
            "pun 5n la 2",
            "5 neagră la formația 2",
            "add #2 k5",
            "add a black 5 to meld 2",
            "add k5 sus",
        ),
    ],
    "add 2 k5; add 2 k6": ["add 2 k5 k6", "add 2 k6 k5", "add 5 6 black", "lipește 5-6 negre la 2"],
    "add 1 J low": ["add 1 J low", "lipesc jokerul jos la 1"],
    "buy 3 b4": [
        "buy b4",
        "buy 4",
        "buy 3 b4",
        "cumpăr 4 albastru",
        "schimb jokerul cu 4a",
        "buy the joker in 3 with blue 4",
    ],
    "throw b13": ["throw b13", "arunc 13 albastru", "Discard 13 BLUE!", "throw a 13 blue", "arunca a13"],
    "lay r7 r8 r9; add 2 k5; throw b13": [
        "7r 8r 9r; add 2 k5; throw 13 albastru",
        "lay r7-9, add k5 and then throw b13 # done",
    ],
    "buy 3 b4; lay r7 r8 J*": ["buy b4; r7 r8 J*", "buy b4; 7 8 red spent joker"],
    "atu": ["atu", "trag atuul", "take the atu"],
}


@pytest.mark.parametrize(("text", "moves"), [(text, moves) for moves, texts in SPELLINGS.items() for text in texts])
def test_what_people_type(text, moves):
    assert read(BUILDING, text) == [moves]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("take", ["take"]),
        ("iau de jos", ["take"]),
        ("take the top discard", ["take"]),
        ("rup 3", ["take 3"]),
        ("iau 3 galben", ["take 3"]),
        ("take 9", ["take"]),
        ("take 8", ["take 2", "take 4"]),
        ("take k8", ["take 2", "take 4"]),
        ("take y9; add y9; throw k5", ["take; add 1 y9; throw k5"]),
    ],
)
def test_takes(text, expected):
    assert read(WAITING, text) == expected


@pytest.mark.parametrize("text", ["draw", "TRAG", "draw a tile", "iau din grămadă", "draw, atu", "trag si arunc r7"])
def test_a_leading_draw_is_left_to_the_caller(text):
    assert is_draw(parse_line(text)[0])
    assert cause(WAITING, text) is Cause.DRAW_FIRST


def test_what_is_left_open_gives_every_reading():
    assert read(BUILDING, "r10 J r11") == ["lay r10 r11 J", "lay J r10 r11"]
    assert read(BUILDING, "add 1 J") == ["add 1 J low", "add 1 J high"]
    assert len(read(BUILDING, "add joker")) == 4


def test_a_number_that_is_held_in_several_colours_asks_which():
    assert read(BUILDING, "throw 7") == ["throw r7", "throw y7", "throw b7"]
    sevens = position("rack Ana r7 y7 b7 k7 k7 r1 y1 b1 r2 r3", "Ana: draw")
    assert len(read(sevens, "three 7s")) == 4
    assert read(sevens, "patru de 7") == ["lay r7 y7 b7 k7"]
    assert read(sevens, "7 kyb") == ["lay k7 y7 b7"]
    assert read(sevens, "trei ași") == ["lay r1 y1 b1"]
    assert read(sevens, "r3-1") == ["lay r1 r2 r3"]
    assert read_tile("5").number == 5


def test_a_number_taken_may_be_a_tile_or_a_depth():
    assert read(position(OPENED, "row k5 r2"), "take 2") == ["take", "take 2"]
    assert cause(position(OPENED, "row k5 r2"), "take 9") is Cause.NUMBER_NOT_IN_ROW
    assert cause(position("row k5 r2"), "take 5") is Cause.TAKE_UNOPENED


def test_closed_remi_closes_on_the_tile_named_or_else_the_best():
    rack = "rack Ana r3 r4 r5 y7 b7 k7 b10 b11 b12 b13 k1 k2 k3 k4"
    hand = position(rack, "row J", rules="closed")
    assert read(hand, "take; close") == read(hand, "iau și închid pe joker") == ["take; close J"]
    assert read(hand, "take; close 13") == ["take; close b13"]
    assert read(hand, "take; inchid k4") == ["take; close k4"]
    assert cause(hand, "close") is Cause.DRAW_FIRST
    assert cause(after(hand, "draw"), "close r4") is Cause.NO_BOARD
    assert cause(position("Ana: draw", rules="closed"), "închid") is Cause.CANNOT_CLOSE
    assert cause(after(hand, "draw"), "r3-5") is Cause.NOTHING_LAID


def test_a_later_move_settles_an_earlier_one():
    assert read(BUILDING, "r10 J r11; add 4 r13") == ["lay r10 r11 J; add 4 r13"]


def test_tiles_may_go_to_different_melds():
    hand = position("rack Ana y9 k5", OPENED, "table Dan k2 k3 k4", "Ana: draw")
    assert read(hand, "add y9 k5") == ["add 1 y9; add 2 k5"]


def test_a_typed_joker_is_whichever_is_held():
    assert read(position("rack Ana r5 r6 J*", OPENED, "Ana: draw"), "r5 r6 J") == ["lay r5 r6 J*"]
    both = position("rack Ana r5 r6 b4 J", OPENED, "table Dan b3 J b5", "Ana: draw", "Ana: buy 2 b4", rules="rummy45")
    assert read(both, "lay r5 r6 J") == ["lay r5 r6 J"]
    assert read(both, "lay r5 r6 J; throw k13") == ["lay r5 r6 J*; throw k13"]


def test_closing_throws_only_the_last_tile():
    hand = position("rack Ana y9", OPENED, "Ana: draw")
    assert read(hand, "lipesc 9g; închid cu 13 negru") == ["add 1 y9; throw k13"]
    assert read(hand, "add y9; close") == ["add 1 y9; throw k13"]
    assert cause(hand, "close k13") is Cause.NO_CLOSE


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("r7 r8", Cause.MELD_TOO_SHORT),
        ("r7 r8 r10", Cause.BAD_RUN),
        ("y1 y2 y3", Cause.NOT_HELD),
        ("add 9 k5", Cause.NO_SUCH_MELD),
        ("add 1 k5", Cause.DOES_NOT_FIT),
        ("add 2 k5 r7", Cause.DOES_NOT_FIT),
        ("add 2 k5 low", Cause.WRONG_END),
        ("add r7", Cause.NO_MELD_FOR_TILE),
        ("buy r7", Cause.NO_JOKER_ON_TABLE),
        ("throw joker", Cause.JOKER_THROW),
        ("r7-9; draw", Cause.ALREADY_DREW),
        ("throw r7; draw", Cause.THROW_NOT_LAST),
        ("throw b13; r7-9", Cause.THROW_NOT_LAST),
        ("throw 2", Cause.NUMBER_NOT_HELD),
        ("four 7s", Cause.TOO_FEW_OF_NUMBER),
        ("4 5 6", Cause.NEITHER_RUN_NOR_SET),
        ("y2 y3 y4, three 7s", Cause.NOT_HELD),
        ("close", Cause.NO_CLOSE),
        ("redeal", Cause.NO_PAIRS),
    ],
)
def test_a_refusal_names_the_cause(text, expected):
    assert cause(BUILDING, text) is expected


def test_refusals_before_the_tile_and_before_opening():
    assert cause(WAITING, "take r2") is Cause.NOT_IN_ROW
    assert cause(WAITING, "r7-9") is Cause.DRAW_FIRST
    assert cause(position("rack Ana k5", "table Dan k2 k3 k4", "Ana: draw"), "add k5") is Cause.ADD_UNOPENED


def test_the_search_is_bounded():
    sets = [f"table Dan r{n} y{n} b{n}" for n in range(2, 9)] * 2
    hand = position("rack Ana k2 k3 k4 k5 k6 k7 k8 J J", "rack Dan k1", "stock k13", OPENED, *sets, rules="rummy45")
    hand = after(hand, "draw")
    assert len(read(hand, "add k2 k3 k4 k5 k6")) == 25
    assert cause(hand, "add k2 k3 k4 k5 k6 k7 k8 J J") is Cause.TOO_MANY_READINGS


@pytest.mark.parametrize(
    ("text", "problem", "word"),
    [
        (" ; ", Problem.EMPTY, ""),
        ("throw 7 Vérde", Problem.WORD, "Vérde"),
        ("throw r14", Problem.TILE, "r14"),
        ("throw red", Problem.TILE, "red"),
        ("r9-9", Problem.TILE, "r9-9"),
        ("lay three", Problem.NO_VERB, "three"),
        ("add to 2", Problem.NO_TILE, "add"),
        ("7 bank", Problem.WORD, "bank"),
        ("undo; r10-12", Problem.ALONE, "undo"),
        ("r10-12; anulează", Problem.ALONE, "anulează"),
        ("r 7 8 9 b", Problem.TILE, "r 7 8 9 b"),
        ("take 0", Problem.TILE, "0"),
        ("throw r7 r8", Problem.ONE_TILE, "r7 r8"),
        ("arunc", Problem.NO_TILE, "arunc"),
        ("7 red", Problem.NO_VERB, "7 red"),
        ("draw r7", Problem.MISPLACED, "r7"),
        ("r7 " * 400, Problem.TOO_LONG, ""),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_is_named(text, problem, word):
    with pytest.raises(Unreadable) as caught:
        parse_line(text)
    assert (caught.value.problem, caught.value.word) == (problem, word)
    assert word in unreadable_words(caught.value, ENGLISH)


@pytest.mark.parametrize("locale", ["en", "ro"])
def test_every_complaint_is_short_and_its_example_reads(locale):
    assert set(PROBLEMS) == set(Problem)
    for problem in Problem:
        words = unreadable_words(Unreadable(problem, "x" * 900), language(locale))
        assert len(words) < 220
        example = words.rpartition(": ")[2]
        assert read_arranging(example) or parse_line(example)


@pytest.mark.parametrize("locale", ["en", "ro"])
def test_every_tile_reads_back_from_its_words(locale):
    for tile in FACES:
        assert read_tile(str(tile)) == read_tile(tile_words(tile, language(locale))) == tile.kind
    assert (read_tile("throw as negru"),) == parse_tiles("k1")


WORDS = "draw take atu lay add buy throw close redeal 1 2 3 5 7 0 99 r k a J * - ; , to low r7 r8 r9 k5 b4 y9 row jos"
WORDS += " three 7s kyb undo de x cu si la terta suita careu il my from # asi jokeri piese dau pun 0s 14s high"
noise = st.text(max_size=30) | st.builds(
    str.join, st.sampled_from([" ", " ", ""]), st.lists(st.sampled_from(WORDS.split()), max_size=7)
)


@settings(max_examples=400, deadline=None)
@given(noise, st.sampled_from([WAITING, BUILDING]), st.sampled_from([0, 0, 0, 1, None]))
def test_any_text_gives_legal_moves_or_a_reason(text, hand, seat):
    try:
        found = readings(hand.seen_by(seat), parse_line(text))
    except Unreadable as error:
        assert unreadable_words(error, ENGLISH)
    except Refused as refused:
        assert refusal_words(refused, NAMES, ENGLISH)
    else:
        assert 1 <= len(found) == len(set(found)) <= 25
        for moves in found:
            play_all(hand, seat, moves)


@given(noise)
def test_any_text_gives_a_tile_or_a_reason(text):
    try:
        assert (tile := read_tile(text)) in FACES or tile._replace(colour="r") in FACES
    except Unreadable as error:
        assert unreadable_words(error, ENGLISH)
