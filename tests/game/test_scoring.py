import pytest

from bot.game.scoring import score_sheet
from bot.present.language import ENGLISH
from bot.present.table.sums import score_terms
from tests.game.positions import OPENED, after, position, scores


@pytest.mark.parametrize(("option", "laid"), [("by_place", 15 + 30 + 100), ("flat", 35 + 45 + 100)])
def test_what_laid_aces_score(option, laid):
    tables = "table Ana r1 r2 r3", "table Ana r12 r13 r1", "table Ana y1 k1 J"
    assert position(*tables, rules=f"classic ace_score={option}").laid == (laid, 0)


def test_held_tiles_cost_and_nobody_gets_the_bonus_when_the_stock_ends():
    hand = position("rack Ana r1 r9 r10 J*", "stock k13", OPENED)
    assert scores(after(hand, "draw; throw k13")) == (30 - 90, -100)


@pytest.mark.parametrize(
    ("rules", "atu", "last", "expected"),
    [
        ("classic", "b9", "k13", (135, -100)),
        ("classic out_bonus=0", "b9", "k13", (35, -100)),
        ("classic", "b9", "J", (270, -100)),
        ("classic", "b1", "k13", (270, -100)),
        ("classic loss_cap=no", "b1", "k13", (270, -200)),
        ("classic loss_cap=no", "J", "J", (540, -200)),
    ],
)
def test_the_bonus_the_doublings_and_the_cap(rules, atu, last, expected):
    hand = position("rack Ana y9", f"atu {atu}", f"stock {last} y8", OPENED, rules=rules)
    assert scores(after(hand, f"draw; add 1 y9; throw {last}")) == expected


def test_a_joker_thrown_as_the_stock_ends_doubles_nothing():
    assert scores(after(position("stock J", OPENED, rules="rummy45"), "draw; throw J")) == (25, -100)


def test_the_dealt_twin_pays_though_thrown_by_one_who_never_opened():
    hand = after(position("rack Ana b9 k9", "stock k13", midhand=False), "throw b9")
    assert scores(after(hand, "draw; throw k13")) == (-50, -100)


@pytest.mark.parametrize("moves", ["lay b7 b8 b9", "add 2 b9", "buy 2 b9"])
def test_the_laid_twin_goes_to_the_first_to_put_it_on_the_table(moves):
    lines = "rack Ana b7 b8 b9", OPENED, "table Dan r9 y9 J", "Ana: draw"
    assert after(position(*lines, rules="classic atu_bonus=laid"), moves).twin == 0
    assert after(position("twin Dan", *lines, rules="classic atu_bonus=laid"), moves).twin == 1
    assert after(position(*lines), moves).twin is None


def test_a_pulled_atu_and_a_spent_joker_count_as_the_laid_twin():
    rules = "classic atu_bonus=laid"
    assert after(position("rack Ana b7 b8 k9", OPENED, rules=rules), "atu; lay b7 b8 b9").twin == 0
    assert after(position("rack Ana b7 b8 J*", "atu J", OPENED, rules=rules), "draw; lay b7 b8 J*").twin == 0


def test_a_sum_shows_only_the_terms_that_apply():
    hand = after(position("rack Ana y9", "atu b1", "stock J", "twin Ana", OPENED), "draw; add 1 y9; throw J")
    ana, dan = ([" ".join(term) for term in score_terms(score, ENGLISH)] for score in score_sheet(hand))
    assert ana == ["laid +35", "held 0", "going out +100", "twin +50", "atu ×2", "joker ×2"]
    assert dan == ["not opened −100", "atu ×2", "cap −100"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", (70 - 55, -50)),
        ("joker_score=0", (20 - 55, -50)),
        ("joker_cost=100", (70 - 105, -50)),
        ("joker_cost=0 twin_bonus=200", (70 - 5, 100)),
        ("unopened_cost=30 twin_bonus=0", (70 - 55, -30)),
    ],
)
def test_a_table_sets_its_own_values(options, expected):
    hand = position("rack Ana J k9", "stock k13", "table Ana y10 J y12", "twin Dan", rules=f"classic {options}")
    assert scores(after(hand, "draw; throw k13")) == expected


@pytest.mark.parametrize(
    ("cost", "expected"), [(0, (-100, 0)), (60, (-100, -100)), (150, (-150, -150)), (500, (-240, -500))]
)
def test_the_cap_is_100_or_the_cost_of_never_opening_for_everybody(cost, expected):
    hand = position("rack Ana J J r1 k1", "atu b1", "stock k13", OPENED, rules=f"classic unopened_cost={cost}")
    assert scores(after(hand, "draw; throw k13")) == expected


@pytest.mark.parametrize(
    ("cost", "terms"), [(0, ["not opened 0", "atu ×2"]), (200, ["not opened −200", "atu ×2", "cap −200"])]
)
def test_a_sum_shows_the_tables_own_cost_of_never_opening(cost, terms):
    hand = after(position("atu b1", "stock k13", OPENED, rules=f"classic unopened_cost={cost}"), "draw; throw k13")
    assert [" ".join(term) for term in score_terms(score_sheet(hand)[1], ENGLISH)] == terms


def test_closed_remi_pays_the_tables_twin_bonus():
    hand = position("stock k13", "twin Dan", rules="closed twin_bonus=120")
    assert scores(after(hand, "draw; throw k13")) == (0, 120)
