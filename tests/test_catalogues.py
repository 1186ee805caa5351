"""Every language's catalogue against the template, and against the room that Discord gives each text."""

import ast
import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from bot.game.rules import PRESETS
from bot.present.language import LANGUAGE_NAMES, language
from bot.present.lobby.house_rules import NUMBER_NAMES, TOPICS
from bot.present.lobby.menus import LEVEL_SUMMARIES, PRESET_SUMMARIES
from bot.present.phrases import split_forms
from bot.present.rulebook import OPTION_WORDS, rules_text
from bot.present.typed.arranging import read_arranging
from bot.present.typed.lines import parse_line
from bot.present.words.tiles import points_words
from bot.table.setup import Setup
from tests.test_translations import ROOT, is_literal, translation_calls

LOCALES = ROOT / "bot/locales"
CODES = sorted(file.stem for file in LOCALES.glob("*.po"))
# The limit of each argument, by the name of what is built.
ROOM = {
    "Button": (80,),
    "button": (80,),
    "play_button": (80,),
    "Option": (100, None, 100),
    "Menu": (150,),
    "ChannelMenu": (150,),
    "Form": (45, None, 45),
}
FACT = "x" * 20  # "10-11-12 albastru"


def entries(name):
    with (LOCALES / name).open("rb") as file:
        return {entry.id: entry for entry in read_po(file) if entry.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


def pairs(code):
    """Each form of each translation, with its English."""
    return [
        (forms(english)[-1], form)
        for english, entry in entries(f"{code}.po").items()
        for plain, others in map(split_forms, forms(entry.string))
        for form in (plain, *others.values())
    ]


def placed_messages():
    """Each message that is written straight into a control, with that place's limit."""
    for file in (file for package in ("bot", "cogs") for file in (ROOT / package).rglob("*.py")):
        for call in (node for node in ast.walk(ast.parse(file.read_text("utf-8"))) if isinstance(node, ast.Call)):
            limits = ROOM.get(getattr(call.func, "id", None) or getattr(call.func, "attr", ""), ())
            for argument, limit in zip(call.args, limits, strict=False):
                for _call, _name, messages in translation_calls(ast.unparse(argument)) if limit else ():
                    yield from ((message.value, limit) for message in messages if is_literal(message))
    yield from ((message, 100) for table in (PRESET_SUMMARIES, LEVEL_SUMMARIES) for message in table.values())
    yield from ((message, 100 - len("Acum: ")) for table in OPTION_WORDS.values() for message in table.values())
    yield from ((message, 150) for message in TOPICS)
    yield from ((message, 45) for message in NUMBER_NAMES.values())


def test_every_catalogue_can_be_chosen():
    assert {"en", *CODES} == set(LANGUAGE_NAMES)


@pytest.mark.parametrize("code", CODES)
def test_no_translation_is_missing_or_unused(code):
    catalogue = entries(f"{code}.po")
    assert catalogue.keys() == entries("remi.pot").keys()
    assert [entry.id for entry in catalogue.values() if entry.fuzzy or not all(forms(entry.string))] == []


@pytest.mark.parametrize("code", CODES)
def test_placeholders_emphasis_and_commands_are_the_same(code):
    def frame(text):
        return placeholders(text), text.count("**"), sorted(re.findall(r"`/\w+(?: \w+)?", text))

    # A singular may spell its number out: "o piesă".
    singulars = {entry.string[0] for entry in entries(f"{code}.po").values() if entry.pluralizable}
    spelt = [
        (english, text + "{count}" * (text in singulars and "{count}" in english)) for english, text in pairs(code)
    ]
    assert [translated for english, translated in spelt if frame(english) != frame(translated)] == []


@pytest.mark.parametrize("code", CODES)
def test_every_form_that_a_sentence_asks_for_is_given_and_every_one_given_is_asked_for(code):
    asked = {form.lower() for _, text in pairs(code) for _, _, form, _ in Formatter().parse(text) if form}
    texts = [text for entry in entries(f"{code}.po").values() for text in forms(entry.string)]
    assert asked == {name for text in texts for name in split_forms(text)[1]}


@pytest.mark.parametrize("code", ["en", *CODES])
def test_every_text_fits_its_place(code):
    _ = language(code)
    placed = [(_.wording(message), limit) for message, limit in placed_messages()]
    assert len(placed) > 100
    assert [text for text, limit in placed if len(re.sub(r"{\w+}", FACT, text)) > limit] == []
    assert all(len(rules_text(Setup(rules.with_option("meld_jokers", "2")), _)) < 2000 for rules in PRESETS.values())


@pytest.mark.parametrize("code", CODES)
def test_the_lines_that_we_suggest_typing_can_be_read(code):
    suggestions = [translated.rpartition(": ")[2] for english, translated in pairs(code) if " Try: " in english]
    assert len(suggestions) > 5 and all(read_arranging(line) or parse_line(line) for line in suggestions)


def test_romanian_has_three_plurals():
    told = [points_words(points, language("ro")) for points in (1, 0, 5, 19, 20, 45, 101, 120, -100)]
    assert told == [
        "1 punct", "0 puncte", "5 puncte", "19 puncte", "20 de puncte", "45 de puncte", "101 puncte", "120 de puncte",
        "−100 de puncte",
    ]  # fmt: skip
    assert all(len(entry.string) == 3 for entry in entries("ro.po").values() if entry.pluralizable)


def test_romanian_has_commas_below_and_no_cedillas():
    assert not re.search("[şţŞŢ]", (LOCALES / "ro.po").read_text("utf-8"))
