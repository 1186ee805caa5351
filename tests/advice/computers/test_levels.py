import pytest

from bot.advice.computers.decide import decide
from bot.advice.computers.decisions import Motive, Reason
from bot.advice.computers.knowledge import known_racks
from bot.advice.computers.levels import Level
from bot.advice.computers.plans import full_plan, jokerless_plan
from bot.advice.search import Work
from bot.game.referee import play_all
from bot.game.tiles import JOKER, box, kinds, parse_tiles
from bot.present.language import ENGLISH
from bot.present.panel.hints import reason_words
from tests.game.positions import OPENED, position

LONG_STOCK = "stock k13 y8 r2 r1 r3 y1 y3 b1 b2 b3 k1 k2 k3 b10 b11 b12 b13 k10 k11 k12"
DAN_HOLDS_MANY = "rack Dan y2 k4 r4 y4 b4 r6 y6 b6 k6 r13 y13 k7 k8 b8"


def advice(level, *parts, rules="classic"):
    """The mover's moves, the motive and its sentence."""
    hand = position(*parts, rules=rules)
    decision = decide(hand.seen_by(hand.mover), level)
    play_all(hand, hand.mover, decision.moves)
    return list(map(str, decision.moves)), decision.reason.motive, reason_words(decision.reason, ENGLISH)


@pytest.mark.parametrize("level", Level)
def test_nobody_decides_for_another_seat(level):
    assert decide(position().seen_by(1), level) is None


@pytest.mark.parametrize("level", Level)
def test_every_level_goes_out_when_that_wins(level):
    moves, motive, _ = advice(level, OPENED, "rack Ana r5 r6 r7", "Ana: draw")
    assert (moves, motive) == (["lay r5 r6 r7", "throw k13"], Motive.GO_OUT)


def test_easy_overlooks_the_row_and_throws_half_a_meld():
    rack = "rack Ana r12 r13 b2 y5"
    assert advice(Level.EASY, OPENED, rack, "row r11")[0] == ["draw"]
    assert advice(Level.EASY, OPENED, rack, "stock k8 k2", "Ana: draw")[0] == ["throw r12"]


def test_normal_opens_with_the_top_tile():
    moves, _, words = advice(Level.NORMAL, "rack Ana r10 r11 y7 b7 k7 b2 k13 y5", "row r12")
    assert (moves[0], words) == ("take", "The 12 red on top of the row lets you open.")


def test_normal_lays_and_adds_all_that_it_can():
    moves, _, _ = advice(Level.NORMAL, OPENED, "rack Ana r5 r6 r7 y9 b2 k5", "Ana: draw")
    assert set(moves[:-1]) == {"lay r5 r6 r7", "add 1 y9"}


def test_normal_buys_a_joker_that_it_can_keep():
    moves, _, _ = advice(Level.NORMAL, OPENED, "table Dan r5 J r7", "rack Ana r6 b2 y5", "Ana: draw")
    assert moves[0] == "buy 2 r6"


def test_normal_takes_deep_when_that_pays_and_draws_when_it_only_brings_junk():
    moves, _, words = advice(Level.NORMAL, OPENED, "rack Ana r1 y1 b5 k9", "row k1 r3 b7")
    assert moves[0] == "take 3"
    assert words == "Reaching for the 1 black lets you lay 75 points now, which is worth picking up 2 tiles more."
    moves, _, words = advice(Level.NORMAL, OPENED, "rack Ana r3 y3 b5 k9", "row k3 r1 b12 k11 r8")
    assert (moves, words) == (["draw"], "You could take the 3 black from the row, but a fresh tile promises more.")


def test_normal_breaks_up_the_pair_whose_outs_are_gone():
    rack, drawn = "rack Ana r4 r5 b4 ", "stock b5 k2"
    for row, colour in (("row r3 r3 r6 r6", "r"), ("row b3 b3 b6 b6", "b")):
        moves, _, _ = advice(Level.NORMAL, OPENED, rack, drawn, row, "Ana: draw")
        assert moves[0].startswith(f"throw {colour}")


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_the_atu_is_pulled_and_the_joker_thrown_for_the_best_close(level):
    moves, motive, _ = advice(level, OPENED, "rack Ana b7 b8 J")
    assert (moves, motive) == (["atu", "lay b7 b8 b9", "throw J"], Motive.CLOSE_ON_JOKER)


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_the_last_throw_of_the_stock_sheds_the_dearest_tile(level):
    moves, motive, _ = advice(level, OPENED, "rack Ana r1 y1 b5", "stock k8", "Ana: draw")
    assert (moves[0][-1], motive) == ("1", Motive.THROW_LAST)


def test_tiles_taken_and_jokers_bought_are_remembered_until_they_are_seen_to_leave():
    hand = position(
        "table Dan r5 J r7", "rack Ana r6 k2 k3 b1 b12", OPENED, "row k4 y5 b7 r9",
        "Ana: take 4", "Ana: lay k2 k3 k4", "Ana: buy 1 r6", "Ana: throw b7",
    )  # fmt: skip
    assert known_racks(hand.seen_by(1)) == ((*parse_tiles("y5 r9"), JOKER), ())


def test_a_swap_shows_the_partner_two_tiles():
    hand = position("rack Ana r5 r5 k9", "rack Dan b2 b2", "Ana: swap r5 Dan b2", rules="rummy45", midhand=False)
    assert known_racks(hand.seen_by(0))[1] == parse_tiles("r5 b2")


@pytest.mark.parametrize(("taken", "fed"), [("r8 y8", "b8"), ("r5 y5", "k5")])
def test_hard_does_not_feed_a_pair_that_the_next_seat_was_seen_to_take(taken, fed):
    moves, _, _ = advice(
        Level.HARD, "seats Dan Ana", "table Dan k10 k11 k12", OPENED, "rack Dan b2 b3 r13 y1", "rack Ana b8 k5",
        f"row b4 {taken}", LONG_STOCK.replace("k13", "r2"),
        "Dan: take 3", "Dan: lay b2 b3 b4", "Dan: throw r13", "Ana: draw",
    )  # fmt: skip
    assert moves[-1] != f"throw {fed}"


def test_hard_takes_deep_unless_the_next_seat_is_about_to_catch_it():
    parts = (OPENED, "table Dan r9 r10 r11 r12 r13", "rack Ana r5 y5 k9 y7 b1", LONG_STOCK)
    parts += ("row k5 b13 b8 k12 k8 b10 r7 k10",)
    assert advice(Level.HARD, *parts, "rack Dan y2 k4 r4 y4 b4 r6 y6 b6 k6")[0][0] == "take 8"
    assert advice(Level.HARD, *parts, "rack Dan y2")[0] == ["draw"]


def test_hard_keeps_a_joker_for_the_doubled_close_where_normal_lays_it():
    parts = (OPENED, "table Ana r10 r11 r12", "rack Ana J r5 r6 b7", LONG_STOCK, DAN_HOLDS_MANY, "Ana: draw")
    assert "J" in advice(Level.NORMAL, *parts)[0][0]
    moves, motive, _ = advice(Level.HARD, *parts)
    assert (len(moves), motive) == (1, Motive.HOLD_JOKER_TO_CLOSE)


def test_hard_does_not_go_out_into_a_sure_loss():
    parts = ("table Ana y5 y6 y7", "table Dan r1 y1 b1 k1", "table Dan r10 J r12", "table Dan b10 J b12")
    parts += ("rack Ana k5 k6 k7", "rack Dan y2 k4 r4 y4 b4 r6", LONG_STOCK.replace("k13", "r8"), "Ana: draw")
    assert advice(Level.NORMAL, *parts)[1] is Motive.GO_OUT
    assert advice(Level.HARD, *parts)[1] is Motive.PLAY_ON_BEHIND


@pytest.mark.parametrize("rack", ["r12 y12 J", "r12 y12 J b2", "b1 k1 J", "r2 r3 r4"])
def test_hard_goes_out_with_a_clear_lead_however_long_the_stock(rack):
    melds = ("r6 r7 r8 r9", "y1 r1 k1", "r5 y5 b5 k5")
    dan, row, drawn = "r8 r10 r13 y9 b5 k2 k5 k10 k11 k4 y7 k11 k8 b6", "y8 b13 k3 y3 k8", "r10"
    stock = kinds(box(2)) - kinds(parse_tiles(" ".join((*melds, rack, dan, row, drawn, "b9"))))
    parts = (*(f"table Ana {meld}" for meld in melds), f"rack Ana {rack}", f"rack Dan {dan}", f"row {row}")
    _, motive, _ = advice(Level.HARD, *parts, f"stock {drawn} {' '.join(map(str, stock.elements()))}", "Ana: draw")
    assert motive is Motive.GO_OUT


def test_the_reason_for_a_throw_counts_the_outs_that_are_still_unseen():
    moves, _, words = advice(Level.NORMAL, OPENED, "rack Ana r4 r5 b4", "stock b5 k2", "row r3 r3 r6", "Ana: draw")
    assert moves[0] in ("throw r4", "throw r5")
    assert words.endswith("only 5 unseen tiles need it to make a meld.")  # one 6 red, and the other 4s or 5s


@pytest.mark.parametrize("motive", Motive)
def test_every_motive_has_its_sentence(motive):
    words = reason_words(Reason(motive, *parse_tiles("r5"), points=15, count=2, other=JOKER), ENGLISH)
    assert words.endswith(".")
    assert words.count(".") == 1


@pytest.mark.parametrize("nearly_out", [None, "Dan", "Ion", "Eva"])
def test_hard_holds_a_joker_back_only_while_no_seat_is_nearly_out(nearly_out):
    racks = {
        "Dan": "y2 k4 r4 y4 b4 y6 b6 k6 r13",
        "Ion": "y2 k4 r4 y4 b4 y6 b6 k6 r13",
        "Eva": "r2 y3 k3 b2 r8 y13 k7 k8",
    }
    parts = ("seats Ana Dan Ion Eva", OPENED, "table Dan r9 r10 r11", "table Ion k9 k10 k11", "table Eva y7 y8 y9")
    parts += tuple(f"rack {name} {rack[:2] if name == nearly_out else rack}" for name, rack in racks.items())
    moves, _, _ = advice(Level.HARD, *parts, "rack Ana J r5 r6 b13 k2", LONG_STOCK, "Ana: draw")
    assert ("J" in moves[0]) == bool(nearly_out)


def test_a_joker_can_be_kept_out_of_a_meld_that_stands_without_it():
    view = position(OPENED, "rack Ana J r5 r6 r7 b2 y5", "Ana: draw").seen_by(0)
    full = full_plan(view)
    assert JOKER not in full.view.rack
    assert list(map(str, jokerless_plan(view, full, Work(None)).moves)) == ["lay r5 r6 r7"]
