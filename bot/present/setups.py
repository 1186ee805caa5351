"""A table's rules, length and clock: in words, and as the values of the lobby's menus."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.advice.computers.levels import Level
from bot.game.match import MAX_HANDS, Length
from bot.game.rules import PRESETS, Rules
from bot.present.language import N_, Language
from bot.present.screens import Option, lines
from bot.table.declines import Declined, Why
from bot.table.state import CLOCKS, TARGETS, Setup
from bot.table.turns import EXTRA_SECONDS

PRESET_NAMES = {"classic": N_("Classic"), "rummy45": N_("Rummy 45")}
PRESET_SUMMARIES = {
    "classic": N_("Open with 45 and a run; 100 for going out; losses capped"),
    "rummy45": N_("Open with 45, a run and a set; 50 for going out; strict takes"),
}
LEVEL_NAMES = {Level.EASY: N_("easy"), Level.NORMAL: N_("normal"), Level.HARD: N_("hard")}
LEVEL_SUMMARIES = {
    Level.EASY: N_("For learning the game"),
    Level.NORMAL: N_("A sound club player"),
    Level.HARD: N_("Counts tiles and remembers what you took"),
}
LENGTHS = (Length(1), Length(3), Length(4), Length(6), Length(10), Length(target=500), Length(target=1000))
CLOCK_CHOICES = (30, 60, 90, 120, 180, 300)

# A sentence for each value of each option; a number's sentence is under "".
OPTION_WORDS = {
    "decks": {"1": N_("One deck: 53 tiles, two players, 10 tiles each."), "2": N_("Two decks: 106 tiles, 14 each.")},
    "opening_points": {"": N_("Opening takes {value} points.")},
    "opening_needs": {"run": N_("An opening needs a run."), "run_and_set": N_("An opening needs a run and a set.")},
    "aces_open": {"yes": N_("A set of aces opens without a run."), "no": N_("A set of aces is no excuse for the run.")},
    "opening_layoff": {
        "none": N_("You add to melds from the turn after you open."),
        "own": N_("While opening you may add to your own melds; to others', from the next turn."),
    },
    "meld_jokers": {"1": N_("One joker in a meld."), "2": N_("Two jokers may share a run of six or more.")},
    "joker_layoff": {
        "yes": N_("A joker may be added to any meld."),
        "own": N_("A joker may be added only to your own melds."),
        "no": N_("A joker is never added to a meld."),
    },
    "joker_throw": {
        "closing": N_("A joker is thrown only to go out."),
        "free": N_("A joker may be thrown at any time."),
    },
    "bought_joker": {
        "keep": N_("A bought joker may be kept."),
        "meld_now": N_("A bought joker goes in a new meld at once."),
    },
    "set_joker": {
        "any": N_("Either missing colour buys the joker in a set."),
        "full": N_("A set is filled to four before its joker is bought."),
    },
    "deep_take": {
        "free": N_("Once opened, you may take any tile of the row that you can put on the table."),
        "strict": N_("Taking below the top needs 3 tiles held, and a new meld with 2 of them."),
    },
    "first_discard": {"live": N_("The first discard may be taken."), "dead": N_("The first discard is never taken.")},
    "atu_pull": {"yes": N_("The atu may be pulled to go out."), "no": N_("The atu is never pulled.")},
    "atu_bonus": {
        "dealt": N_("The atu's twin earns 50 for whoever is dealt it."),
        "laid": N_("The atu's twin earns 50 for whoever lays it."),
    },
    "ace_score": {
        "by_place": N_("A laid ace scores 25 in a set, 5 low in a run and 10 high."),
        "flat": N_("A laid ace always scores 25."),
    },
    "out_bonus": {"": N_("Going out earns {value}.")},
    "loss_cap": {"yes": N_("Nobody loses more than 100 in a hand."), "no": N_("Losses have no cap.")},
}


def length_words(length: Length, _: Language) -> str:
    if length.target is None:
        return _.ngettext("{count} hand", "{count} hands", length.hands)
    return _.ngettext("first to {count} point", "first to {count} points", length.target)


def clock_words(seconds: int, _: Language) -> str:
    return _("{seconds} s a turn", seconds=seconds)


def setup_words(setup: Setup, _: Language) -> str:
    parts = [_(PRESET_NAMES[setup.rules.preset]), length_words(setup.length, _), clock_words(setup.clock, _)]
    return " · ".join([*parts, *([] if setup.assistance else [_("no assistance")])])


def option_words(rules: Rules, option: str, _: Language) -> str:
    value, sentences = rules.options()[option], OPTION_WORDS[option]
    return _(sentences.get(value) or sentences[""], value=value)


def rules_text(setup: Setup, _: Language) -> str:
    return lines(
        f"**{setup_words(setup, _)}**",
        _("Draw or take a tile, build if you can, and throw one. Your first turn is only a draw and a throw."),
        *(f"- {option_words(setup.rules, option, _)}" for option in OPTION_WORDS),
        _("2 to 9 score 5, 10 to 13 score 10, a joker 50. Tiles still held count against you, an ace 25."),
        _("Never opening costs 100. An ace or joker as atu doubles all scores; going out on a joker doubles yours."),
        _("A take or a first lay adds {seconds} s to your clock, once a turn.", seconds=EXTRA_SECONDS),
    )


def preset_options(setup: Setup, _: Language) -> list[Option]:
    return [
        Option(_(PRESET_NAMES[name]), f"rules={name}", _(PRESET_SUMMARIES[name]), name == setup.rules.preset)
        for name in PRESETS
    ]


def length_options(setup: Setup, _: Language) -> list[Option]:
    lengths = sorted({*LENGTHS, setup.length}, key=lambda length: length.target or length.hands)
    return [Option(length_words(length, _), _pack_length(length), chosen=length == setup.length) for length in lengths]


def clock_options(setup: Setup, _: Language) -> list[Option]:
    clocks = sorted({*CLOCK_CHOICES, setup.clock})
    return [Option(clock_words(clock, _), f"clock={clock}", chosen=clock == setup.clock) for clock in clocks]


def other_options(setup: Setup, levels: Sequence[Level], free_seats: int, _: Language) -> list[Option]:
    options = [
        Option(_("Add a computer: {level}", level=_(LEVEL_NAMES[level])), f"add={level}", _(LEVEL_SUMMARIES[level]))
        for level in (Level if free_seats else ())
    ]
    if levels:
        options.append(Option(_("Remove a computer"), "add=none"))
    if setup.assistance:
        options.append(Option(_("Turn assistance off"), "assistance=0", _("No found plays, warnings or hints")))
    else:
        options.append(Option(_("Turn assistance on"), "assistance=1", _("Found plays, warnings and hints")))
    return options


def pack_setup(setup: Setup, levels: Sequence[Level]) -> str:
    """Short enough for a `custom_id`."""
    parts = [f"rules={setup.rules.preset}", _pack_length(setup.length), f"clock={setup.clock}"]
    parts += [] if setup.assistance else ["assistance=0"]
    return ",".join([*parts, *(f"add={level}" for level in levels)])


def changed_setup(setup: Setup, levels: tuple[Level, ...], packed: str) -> tuple[Setup, tuple[Level, ...]]:
    """Apply a menu's value, or all that `pack_setup` wrote."""
    for name, _sign, value in (part.partition("=") for part in packed.split(",")):
        number = int(value) if re.fullmatch("[0-9]{1,5}", value) else 0
        if name == "rules" and value in PRESETS:
            setup = replace(setup, rules=PRESETS[value])
        elif name == "hands" and 1 <= number <= MAX_HANDS:
            setup = replace(setup, length=Length(hands=number))
        elif name == "target" and number in TARGETS:
            setup = replace(setup, length=Length(target=number))
        elif name == "clock" and number in CLOCKS:
            setup = replace(setup, clock=number)
        elif name == "assistance":
            setup = replace(setup, assistance=bool(number))
        elif name == "add":
            levels = (*levels, Level(value)) if value in tuple(Level) else levels[:-1]
        else:
            raise Declined(Why.UNKNOWN_CONTROL)
    return setup, levels


def _pack_length(length: Length) -> str:
    return f"hands={length.hands}" if length.target is None else f"target={length.target}"
