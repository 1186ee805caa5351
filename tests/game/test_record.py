import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game.deal import Deal, Midhand
from bot.game.hand import Hand
from bot.game.moves import Swap, Throw
from bot.game.record import record_names, write_record
from bot.game.refusals import Cause, Refusal
from bot.game.replay import decode_record, replay
from bot.game.rules import RUMMY45, parse_rules
from bot.game.setup import RefusedLine
from bot.game.tiles import parse_tiles
from bot.present.language import ENGLISH
from bot.present.words.refusals import refusal_words

RECORD = """rules classic opening_points=30
seats Ana Ștefan
rack Ana r10 r11 k13 J
rack Ștefan y2 y9
atu b9
stock k2 y5
midhand
row k6 r12

Ana: take  # the top
Ana: lay r10 r11 r12
Ana: throw k13
"""
R5, K4 = parse_tiles("r5 k4")
DEAL = Deal((parse_tiles("r5 r5"), parse_tiles("k4 k4 y2")), parse_tiles("b9")[0], parse_tiles("k2 y5"), starter=1)


def fault(text):
    with pytest.raises(RefusedLine) as caught:
        replay(text)
    assert len(refusal_words(caught.value.refused, caught.value.names, ENGLISH)) < 300
    return caught.value.line, caught.value.refused.cause


SAVED = {
    "CRLF": RECORD.replace("\n", "\r\n").encode(),
    "CR": RECORD.replace("\n", "\r").encode(),
    "BOM": RECORD.encode("utf-8-sig"),
    "UTF-16": RECORD.encode("utf-16"),
    "UTF-16 BE": ("\ufeff" + RECORD).encode("utf-16-be"),
    "UTF-16 without BOM": RECORD.encode("utf-16-le"),
    "UTF-16 BE without BOM": RECORD.encode("utf-16-be"),
    "UTF-16 cut short in a comment": f"{RECORD}# mână".encode("utf-16")[:-1],
    "tabs": RECORD.replace(" ", "\t").encode(),
    "odd spaces": RECORD.replace(" ", "\xa0\u200b\u2003").encode(),
    "upper case": RECORD.upper().encode(),
    "colon spacing": RECORD.replace(": ", " :").encode(),
    "a name in another case": RECORD.replace("Ana:", "ana:").encode(),
    "fence": f"\n```text\n{RECORD}```\n".encode(),
    "tight fence": f"```{RECORD.strip()}```".encode(),
    "a comment in a code page": RECORD.encode() + "# mână".encode("cp1250"),
    "set-up backwards": "\n".join(RECORD.split("\n")[7::-1] + RECORD.split("\n")[8:]).encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_record_reads_the_same_however_it_was_saved(form):
    assert replay(decode_record(SAVED[form])).hand == replay(RECORD).hand


@pytest.mark.parametrize("name", ["Țică", "Ана", "\ufffdtefan"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_name_is_read_letter_for_letter(name, encoding):
    assert name in replay(decode_record(RECORD.replace("Ana", name).encode(encoding))).names


@pytest.mark.parametrize(("name", "encoding"), [("Ştefan", "cp1250"), ("Mână", "iso8859-16"), ("A\ud83d", "utf-16")])
def test_a_name_that_would_have_to_be_guessed_is_refused(name, encoding):
    assert fault(decode_record(RECORD.replace("Ștefan", name).encode(encoding, "surrogatepass")))[1] is Cause.NOT_TEXT


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("classic", "canasta", 1, Cause.UNKNOWN_PRESET),
        ("opening_points", "preset", 1, Cause.UNKNOWN_OPTION),
        ("=30", "=151", 1, Cause.UNKNOWN_VALUE),
        ("=30", "", 1, Cause.BAD_FORM),
        ("=30", "=30 opening_points=30", 1, Cause.REPEATED),
        ("seats Ana Ștefan", "", 1, Cause.MISSING_LINE),
        ("seats Ana", "seats Ana Ana", 2, Cause.REPEATED),
        ("seats Ana", "seats A B C Ana", 2, Cause.SEAT_COUNT),
        ("seats Ana", "seats A:B Ana", 2, Cause.BAD_FORM),
        ("rack Ștefan", "rack Ana", 4, Cause.REPEATED),
        ("rack Ștefan", "rack Dan", 4, Cause.UNKNOWN_SEAT),
        (" y2 y9", "", 4, Cause.BAD_FORM),
        ("y2 y9", "y2 y14", 4, Cause.UNKNOWN_TILE),
        ("y2 y9", "y2 y٩", 4, Cause.UNKNOWN_TILE),
        ("y2 y9", "y2 \udcff", 4, Cause.NOT_TEXT),
        ("y2 y9", "J J*", 4, Cause.TOO_MANY_COPIES),
        ("atu b9", "atu J*", 5, Cause.SPENT_ATU),
        ("atu b9", "atu b9 b8", 5, Cause.BAD_FORM),
        ("atu b9", "trump b9", 5, Cause.UNKNOWN_LINE),
        ("atu b9", "", 10, Cause.MISSING_LINE),
        (" k2 y5", "", 6, Cause.BAD_FORM),
        ("midhand", "", 8, Cause.NEEDS_MIDHAND),
        ("midhand", "twin Ana", 7, Cause.NEEDS_MIDHAND),
        ("row k6 r12", "midhand", 8, Cause.REPEATED),
        ("row k6 r12", "table Ana b3 b2 b1", 8, Cause.BAD_TABLE),
        ("Ana: take", "Dan: take", 10, Cause.UNKNOWN_SEAT),
        ("Ana: take", "Ana take", 10, Cause.UNKNOWN_LINE),
        ("Ana: take", "Ana:", 10, Cause.UNKNOWN_VERB),
        ("take", "draw 1", 10, Cause.BAD_FORM),
        ("take", "take 0", 10, Cause.BAD_NUMBER),
        ("take", "take -1", 10, Cause.BAD_NUMBER),
        ("take", "take ²", 10, Cause.BAD_NUMBER),
        ("take", "take " + "9" * 5000, 10, Cause.ROW_TOO_SHORT),
        ("lay r10 r11 r12", "lay", 11, Cause.BAD_FORM),
        ("lay r10 r11 r12", "add 0 r12", 11, Cause.BAD_NUMBER),
        ("lay r10 r11 r12", "add 1 r12 up", 11, Cause.BAD_FORM),
        ("Ana: throw k13", "twin Ana", 12, Cause.LATE_SETUP),
        ("Ana: throw k13", "Dan: draw", 12, Cause.UNKNOWN_SEAT),
        ("# the top", "#" * 300_000, 1, Cause.TOO_LARGE),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_fault_is_named_with_its_line(old, new, line, cause):
    assert fault(RECORD.replace(old, new)) == (line, cause)


def test_a_needed_line_that_comes_too_late_is_pointed_at():
    assert fault(RECORD.replace("atu b9", "") + "atu b9") == (13, Cause.LATE_SETUP)


def test_an_illegal_move_comes_before_a_later_unreadable_line():
    line, cause = fault(RECORD.replace("take", "draw") + "???")
    assert (line, cause.code) == (11, Refusal.NOT_HELD)


def test_only_real_line_ends_count():
    assert fault("# a\u2028b\x85c\x0cd\n" + RECORD + "???")[0] == 14


def test_a_record_starts_with_the_starter_and_names_its_house_options():
    rules = parse_rules("rummy45", {"out_bonus": "75", "pairs": "yes"})
    moves = [(0, Swap(R5, 1, K4)), (1, Throw(K4))]
    assert write_record(rules, ["Ana Maria", "Dan#1"], DEAL, moves, ["Hand 1\natu r1"]).splitlines() == [
        "# Hand 1 atu r1",
        "rules rummy45 out_bonus=75",
        "seats Dan_1 Ana_Maria",
        "rack Dan_1 k4 k4 y2",
        "rack Ana_Maria r5 r5",
        "atu b9",
        "stock k2 y5",
        "",
        "Ana_Maria: swap r5 Dan_1 k4",
        "Dan_1: throw k4",
    ]


def test_a_midhand_position_is_written_too():
    deal = Deal(
        DEAL.racks, DEAL.atu, DEAL.stock, midhand=Midhand(((1, parse_tiles("b1 b2 J*")),), parse_tiles("r9"), 0)
    )
    assert replay(write_record(RUMMY45, "AB", deal, [])).hand == Hand.begin(RUMMY45, deal)


def test_names_become_distinct_words():
    assert record_names(["Ana", "ANA", "ana_2", "\u202e:"]) == ["Ana", "ANA_2", "ana_2_2", "Seat4"]


awkward = st.sampled_from(["seats", "rack", "RULES", "```", "---", "J", "a\x85b", "a\u2028b", "\ufeff", "\udc80"])


@given(st.lists(st.text() | awkward, min_size=2, max_size=2), st.text() | awkward)
def test_any_names_and_comments_read_back(names, comment):
    text = write_record(RUMMY45, names, DEAL, [(0, Swap(R5, 1, K4)), (1, Throw(K4))], [comment])
    assert len(text.splitlines()) == 10
    result = replay(decode_record(text.encode()))
    assert result.names == tuple(reversed(record_names(names)))
    assert result.hand.row == (K4,)


@given(st.integers(0, len(RECORD)), st.integers(0, 9), st.binary(max_size=4) | st.sampled_from([b":", b"\n", b" "]))
def test_a_damaged_record_is_read_or_refused(start, cut, noise):
    data = RECORD.encode()
    try:
        replay(decode_record(data[:start] + noise + data[start + cut :]))
    except RefusedLine as error:
        assert refusal_words(error.refused, error.names, ENGLISH)


def test_the_documented_example_is_a_finished_hand():
    page = (Path(__file__).parents[2] / "docs" / "record.md").read_text(encoding="utf-8")
    assert replay(re.search(r"```.*?```", page, re.DOTALL)[0]).hand.ended == "out"
