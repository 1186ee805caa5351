"""The verdicts here are written from the rules, and the referee and the pictures must both agree with them."""

from itertools import product

import pytest

from bot.game.boards import BOARD_POINTS, best_board
from bot.game.refusals import Refused
from bot.game.rules import CLASSIC, CLOSED, OPTIONS, PRESETS, RUMMY45
from bot.game.tiles import parse_tiles
from bot.present.language import ENGLISH
from bot.present.learning.guide import guide_screen, pictured
from bot.present.learning.topics import BOARDS, TITLES, topics
from bot.present.rulebook import option_words
from bot.present.table.scene import face

NUMBERS = {"opening_points": (0, 30, 45, 51, 70, 71, 76, 150), "out_bonus": (0, 500)}
NUMBERS |= {"joker_score": (0, 100), "joker_cost": (0, 100), "unopened_cost": (0, 500), "twin_bonus": (0, 200)}
PAIRS = {
    True: [True, True, False],
    "same_class": [True, False, True, False],
    "redeal": [False, True, False],
    False: [False],
}


def values(option):
    words = {True: "yes", False: "no"}
    return [words[v] if isinstance(v, bool) else str(v) for v in NUMBERS.get(option, OPTIONS[option])]


def variants(rules, *options):
    for chosen in product(*map(values, options)):
        variant = rules
        for option, value in zip(options, chosen, strict=True):
            variant = variant.with_option(option, value)
        yield variant


def opening(r):
    return [
        True,
        *([False] if r.opening_points > 30 else []),
        r.opening_points <= 70 and r.opening_needs == "run",
        False,
        r.opening_points <= 75 and r.aces_open,
    ]


# For each topic, the options that bear on its examples, and which of them are legal.
MELDED = {
    "turn": (["joker_throw"], lambda r: [True, False, r.joker_throw == "free"]),
    "melds": (
        ["meld_jokers", "decks"],
        lambda r: [True, True, True, False, *([False, r.meld_jokers == 2] if r.decks == 2 else [])],
    ),
    "opening": (["opening_points", "opening_needs", "aces_open"], opening),
    "row": (["deep_take", "first_discard"], lambda r: [True, r.deep_take == "free", r.first_discard == "live", False]),
    "adding": (
        ["joker_layoff", "opening_layoff", "opening_points"],
        lambda r: [True, False, r.joker_layoff != "no", r.joker_layoff == "yes", r.opening_layoff == "own"],
    ),
    "jokers": (
        ["bought_joker", "set_joker", "joker_throw"],
        lambda r: [True, r.bought_joker == "keep", r.set_joker == "any", False, r.joker_throw == "free"],
    ),
    "atu": (["atu_pull"], lambda r: [r.atu_pull, False]),
    "pairs": (["pairs", "decks"], lambda r: [] if r.decks == 1 else PAIRS[r.pairs]),
    "scoring": (["ace_score"], lambda r: [True] * 5),
    "closed": ([], lambda r: [True] * 9),
}
CLOSED_TOPICS = {
    "turn": (["joker_throw"], lambda r: [True, False, False, r.joker_throw == "free"]),
    "melds": (["meld_jokers"], MELDED["melds"][1]),
    "pairs": (["pairs"], MELDED["pairs"][1]),
    "scoring": ([], lambda r: [True] * 3),
    "closed": ([], MELDED["closed"][1]),
}
CASES = [(preset, topic) for preset, rules in PRESETS.items() for topic in topics(rules)]


@pytest.mark.parametrize(("preset", "topic"), CASES)
def test_the_referee_confirms_every_pictured_example_under_every_option(preset, topic):
    usual = PRESETS[preset]
    bearing, verdicts = (CLOSED_TOPICS if usual.is_closed else MELDED)[topic]
    others = (rules for option in usual.options() if option not in bearing for rules in variants(usual, option))
    for rules in (*variants(usual, *bearing), *others):
        assert [scene.is_legal for scene in pictured(rules, topic, ENGLISH)] == verdicts(rules), rules


@pytest.mark.parametrize("topic", [topic for topic in TITLES if topic not in ("pairs", "closed")])
def test_a_picture_shows_the_very_tiles_that_the_referee_was_given(topic):
    for example, scene in zip(topics(RUMMY45)[topic].examples, pictured(RUMMY45, topic, ENGLISH), strict=True):
        played = [word for word in example.text.replace(";", " ").split() if word[0] == "J" or word[1:].isdigit()]
        written = " ".join([example.own, example.rivals, example.row, *played])
        assert {piece.face for group in scene.groups for piece in group.pieces} == set(map(face, parse_tiles(written)))


def test_every_bar_has_an_opening_that_reaches_it_and_one_that_falls_short():
    for bar in range(31, 151):
        rules = RUMMY45.with_option("opening_points", str(bar))
        enough, short = topics(rules)["opening"].examples[:2]
        assert sum(meld.value for meld in enough.after(rules).melds) >= bar
        with pytest.raises(Refused) as caught:
            short.after(rules)
        assert caught.value.code == "opening_points"


def test_each_board_is_pictured_with_its_name_and_points():
    assert {name: best_board(parse_tiles(tiles), CLOSED).name for name, tiles in BOARDS.items()} == {
        name: name for name in BOARD_POINTS
    }
    scenes = pictured(CLOSED, "closed", ENGLISH)
    assert [scene.caption for scene in scenes[::4]] == [
        "Simple board · 250 points",
        "Bicolor · 500 points",
        "Grand square · 1000 points",
    ]
    assert {sum(len(group.pieces) for group in scene.groups) for scene in scenes} == {14}


@pytest.mark.parametrize(("aces", "points"), [("by_place", [20, 15, 30, 75, 60]), ("flat", [20, 35, 45, 75, 60])])
def test_pictured_scores_follow_the_rule_for_aces(aces, points):
    scenes = pictured(CLASSIC.with_option("ace_score", aces), "scoring", ENGLISH)
    assert [int(scene.caption.split()[-2]) for scene in scenes] == points


@pytest.mark.parametrize("usual", PRESETS.values(), ids=PRESETS)
def test_every_value_of_every_option_is_told_and_house_rules_are_marked(usual):
    for option in usual.options():
        told_in = [name for name, topic in topics(usual).items() if option in topic.options]
        assert told_in, option
        for rules, name in product(variants(usual, option), told_in):
            mark = "**House rule:** " if rules != usual else ""
            sentence = option_words(option, rules.options()[option], ENGLISH)
            assert f"- {mark}{sentence}" in guide_screen(rules, name, True, ENGLISH).text.splitlines()


def test_a_single_deck_has_no_pairs_to_swap():
    screen = guide_screen(RUMMY45.with_option("decks", "1"), "pairs", True, ENGLISH)
    assert screen.text.endswith("- Pairs are not swapped.")
    assert screen.attachment is None
