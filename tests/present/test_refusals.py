import ast
from collections import defaultdict
from pathlib import Path
from string import Formatter

import pytest

import bot.game
from bot.game.melds import Meld
from bot.game.refusals import Cause, Refusal, Refused
from bot.game.tiles import parse_tiles
from bot.present.language import ENGLISH
from bot.present.words.refusals import REFUSALS, refusal_words


def facts_raised():
    """The names of the facts in each `Refused(Cause.X, fact=...)` of the rules, by cause."""
    found = defaultdict(list)
    for file in Path(bot.game.__file__).parent.glob("*.py"):
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and ast.unparse(call.func) == "Refused":
                for node in ast.walk(call.args[0]):
                    if isinstance(node, ast.Attribute) and node.attr in Cause.__members__:
                        found[Cause[node.attr]].append({keyword.arg for keyword in call.keywords})
    return found


# The shape of an opening is found in one place and refused in another.
FACTS = {Cause.OPENING_NEEDS_RUN: [set()], Cause.OPENING_NEEDS_SET: [set()], **facts_raised()}


@pytest.mark.parametrize("cause", Cause, ids=lambda cause: cause.name)
def test_every_cause_is_raised_with_the_facts_that_its_words_use(cause):
    placeholders = {name for _, name, _, _ in Formatter().parse(REFUSALS[cause]) if name}
    assert all(facts == placeholders for facts in FACTS[cause])


def test_every_public_code_has_a_cause():
    assert {cause.code for cause in Cause} == set(Refusal)


@pytest.mark.parametrize(
    ("refused", "words"),
    [
        (Refused(Cause.NOT_YOUR_TURN, seat=1), "Dan is to play"),
        (Refused(Cause.BAD_RUN, tiles=parse_tiles("r4 J* r7")), "4 red, spent joker, 7 red."),
        (
            Refused(Cause.DOES_NOT_FIT, tile=parse_tiles("k5")[0], meld=Meld.of(parse_tiles("r10 r11 J"))),
            "The 5 black doesn't fit 10-11-J red.",
        ),
        (Refused(Cause.UNKNOWN_SEAT, word="\x1b{x}" + "a" * 99), "“\ufffd{x}" + "a" * 36 + "…”"),
    ],
)
def test_facts_are_put_into_words(refused, words):
    assert words in refusal_words(refused, ["Ana", "Dan"], ENGLISH)
