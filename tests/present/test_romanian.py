"""Sentences that are put together from pieces still read as Romanian."""

import pickle
import re

import pytest

from bot.game.notation import parse_move
from bot.game.refusals import Cause, Refused
from bot.game.rules import PRESETS
from bot.game.tiles import JOKER
from bot.present.language import ENGLISH, language
from bot.present.learning.guide import guide_screen
from bot.present.learning.help import help_screen
from bot.present.panel.plays import moves_words
from bot.present.phrases import filled, joined
from bot.present.rulebook import option_words, rules_text
from bot.present.words.icons import without_icons
from bot.present.words.refusals import refusal_words
from bot.present.words.tiles import tile_words
from bot.table.setup import Setup
from tests.game.positions import NAMES, after, position
from tests.test_catalogues import entries, forms

RO = language("ro")
HAND = position(
    "rack Ana r11 y11 b11 k11 y3 k5 J",
    "table Ana r9 y9 b9",
    "table Dan k6 k7 k8",
    "table Ana r2 y2 b2 k2",
    "Ana: draw",
    rules="classic joker_layoff=yes",
)


def told(*moves):
    return moves_words(HAND.seen_by(0), [parse_move(move, NAMES) for move in moves], NAMES, RO)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("add 1 J", "Lipește jokerul la terța ta de 9 (#1)"),
        ("add 2 k5", "Lipește 5 negru la suita 6-7-8 negru (Dan, #2)"),
        ("lay r11 y11 b11 k11", "Pune jos careul de 11"),
        ("lay r11 y11 J", "Pune jos terța de 11 cu joker"),
        ("throw J", "Aruncă jokerul"),
    ],
)
def test_a_move_has_its_articles(move, words):
    assert list(map(without_icons, told(move))) == [words]


def test_moves_that_were_played_are_in_the_past():
    played = RO("What you played: {moves}.", moves=joined(". ", told("lay r11 y11 b11", "throw y3")))
    assert without_icons(played) == "Ai pus jos terța de 11. Ai aruncat 3 galben."


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("add 3 J", "Jokerul nu se lipește la careul de 2."),
        ("add 1 y3", "Piesa 3 galben nu se lipește la terța de 9."),
        ("add 2 J", "Jokerul merge la ambele capete ale suitei 6-7-8 negru. Spune jos sau sus."),
    ],
)
def test_a_refusal_has_its_articles(move, words):
    with pytest.raises(Refused) as caught:
        after(HAND, move)
    assert refusal_words(caught.value, NAMES, RO) == words


@pytest.mark.parametrize(("count", "words"), [(1, "o piesă pe"), (2, "2 piese pe"), (20, "20 de piese pe")])
def test_a_count_agrees_with_its_noun(count, words):
    assert words in refusal_words(Refused(Cause.ATU_NOT_OUT, count=count), NAMES, RO)


def test_points_are_called_points():
    assert option_words("out_bonus", "100", RO) == "Închiderea aduce 100 de puncte."


def test_a_tip_names_the_command_in_its_own_language():
    assert "`/remi joacă`" in help_screen(RO).text and "`/remi play`" in help_screen(ENGLISH).text


def test_every_command_in_a_text_is_one_that_has_a_romanian_name():
    catalogue = entries("ro.po")
    texts = [text for entry in catalogue.values() for text in forms(entry.string)]
    words = {word for text in texts for command in re.findall("`/([^`]*)`", text) for word in command.split()}
    assert len(words) > 20 and {f"/{word}" for word in words} <= catalogue.keys()


def test_what_a_member_wrote_is_never_taken_for_a_form_or_a_command():
    name = "`/remi play` | the: {tile}"
    assert RO("{name} went out", name=name) == f"{name} a închis"


def test_a_language_names_its_own_forms_and_a_word_without_one_stays_plain():
    joker = filled("Joker | dative: dem Joker", {})
    assert filled("{one:Dative} und {other:dative}", {"one": joker, "other": 7}) == "Dem Joker und 7"


def test_a_phrase_can_go_to_the_painter_in_another_process():
    assert pickle.loads(pickle.dumps(tile_words(JOKER, RO))) == "joker"


@pytest.mark.parametrize("preset", PRESETS)
def test_the_rules_say_who_wins(preset):
    screens = [guide_screen(PRESETS[preset], topic, True, ENGLISH).text for topic in ("turn", "scoring")]
    assert all("highest total wins" in text for text in (*screens, rules_text(Setup(PRESETS[preset]), ENGLISH)))
