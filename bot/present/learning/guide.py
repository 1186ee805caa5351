"""One topic of the rules in force, with its examples pictured."""

from dataclasses import replace
from enum import StrEnum, auto
from functools import partial

from bot.declines import Declined, Why
from bot.game.refusals import Cause
from bot.game.rules import CLOSED, Rules
from bot.present.controls import Control
from bot.present.language import Language
from bot.present.learning.examples import example_scene
from bot.present.learning.topics import TITLES, Topic, topics
from bot.present.rulebook import PRESET_NAMES, rule_words
from bot.present.screens import Menu, Option, Picture, Screen, lines, small
from bot.present.words.refusals import REFUSALS
from render.examples import ExampleScene, draw_examples


class GuideAction(StrEnum):
    TOPIC = auto()


def guide_screen(rules: Rules, name: str, at_table: bool, _: Language) -> Screen:
    if name not in TITLES:
        raise Declined(Why.UNKNOWN_CONTROL)
    shown, note = topics(rules), None
    if name not in shown:
        name, note = "closed", _(REFUSALS[Cause.NOTHING_LAID])
    elif name == "closed" and not rules.is_closed:
        note = _("This is a different game from the one played here. Choose it with `/remi new`.")
    preset = _(PRESET_NAMES[rules.preset])
    source = _("{rules}, as this table plays it", rules=preset)
    if not at_table:
        source = _("{rules}, this server's usual rules", rules=preset)
    topic = shown[name]
    text = lines(
        f"### {_(TITLES[name])}", small([note or source]), *map(_, topic.prose), *_option_lines(topic, rules, _)
    )
    options = [Option(_(TITLES[key]), key, chosen=key == name) for key in shown]
    menu = Menu(_("Choose a topic…"), Control(GuideAction.TOPIC), options)
    scenes = pictured(rules, name, _)
    alt = " ".join(f"{'✓' if scene.is_legal else '✗'} {scene.caption}" for scene in scenes)
    return Screen(text, [menu], Picture("rules.png", partial(draw_examples, scenes), alt) if scenes else None)


def pictured(rules: Rules, name: str, _: Language) -> tuple[ExampleScene, ...]:
    judged = rules
    if name == "closed" and not rules.is_closed:
        judged = CLOSED
    elif name == "melds":
        # A meld is the same thing in closed remi, where it can't be tried by laying it.
        judged = replace(rules, preset="classic")
    examples = [example for example in topics(rules)[name].examples if example.fits(judged)]
    if name == "pairs" and not rules.pairs:
        examples = examples[:1]  # they would all be refused alike
    elif name == "pairs" and rules.pairs != "same_class":
        del examples[1:2]  # a swap across classes would fare as the one within a class
    return tuple(example_scene(example, judged, _, scores=name != "melds") for example in examples)


def _option_lines(topic: Topic, rules: Rules, _: Language) -> list[str]:
    house, told = rules.house_options(), []
    for option in topic.options:
        words = rule_words(rules, option, _)
        told.append(_("- **House rule:** {rule}", rule=words) if option in house else f"- {words}")
    return told
