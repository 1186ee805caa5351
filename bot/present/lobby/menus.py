"""The lobby's menus. Their values are read by `changed_setup`."""

from collections.abc import Sequence

from bot.advice.computers.levels import Level
from bot.game.match import Length
from bot.game.rules import PRESETS
from bot.present.language import N_, Language
from bot.present.lobby.setups import lobby_picks
from bot.present.rulebook import PRESET_NAMES, clock_words, length_words
from bot.present.screens import Option
from bot.table.setup import SLOW_CLOCKS, Setup

PRESET_SUMMARIES = {
    "classic": N_("Open with 45 and a run; 100 for going out; losses capped"),
    "rummy45": N_("Pair swaps; open with 45, a run and a set; strict takes"),
    "closed": N_("Nothing is laid: close when all 14 tiles make a board"),
}
PUBLISHED_SCORING = "preset=classic,out_bonus=50,ace_score=flat"
LEVEL_NAMES = {Level.EASY: N_("easy"), Level.NORMAL: N_("normal"), Level.HARD: N_("hard")}
LEVEL_SUMMARIES = {
    Level.EASY: N_("For learning the game"),
    Level.NORMAL: N_("A sound club player"),
    Level.HARD: N_("Counts tiles and remembers what you took"),
}
LENGTHS = (Length(1), Length(3), Length(4), Length(6), Length(10), Length(target=500), Length(target=1000))
CLOCK_CHOICES = (30, 60, 90, 120, 180, 300, *SLOW_CLOCKS)


def rules_options(setup: Setup, _: Language) -> list[Option]:
    """The presets, the commonest house rules, and saved set-ups."""
    rules = setup.rules
    options = [
        Option(_(PRESET_NAMES[name]), f"rules={name}", _(PRESET_SUMMARIES[name]), name == rules.preset)
        for name in PRESETS
    ]
    scoring = _("As most published rules have it: 50 for going out, every ace 25")
    options.append(Option(_("Classic, by the book"), PUBLISHED_SCORING, scoring))
    if not rules.is_closed:
        bar = 45 if rules.opening_points == 51 else 51
        options.append(Option(_("Open with {points}", points=bar), f"opening_points={bar}"))
        if rules.decks == 2:
            options.append(Option(_("Single deck"), "decks=1", _("For two players, with 10 tiles each")))
        else:
            options.append(Option(_("Two decks"), "decks=2", _("For up to four players")))
    return [*options, *lobby_picks(_)]


def length_options(setup: Setup, _: Language) -> list[Option]:
    lengths = sorted({*LENGTHS, setup.length}, key=lambda length: length.target or length.hands)
    return [
        Option(
            length_words(length, _),
            f"hands={length.hands}" if length.target is None else f"target={length.target}",
            chosen=length == setup.length,
        )
        for length in lengths
    ]


def clock_options(setup: Setup, _: Language) -> list[Option]:
    slow = _("In a thread, with a ping every turn")
    return [
        Option(clock_words(clock, _), f"clock={clock}", slow if clock in SLOW_CLOCKS else "", clock == setup.clock)
        for clock in sorted({*CLOCK_CHOICES, setup.clock})
    ]


def other_options(setup: Setup, levels: Sequence[Level], free_seats: int, _: Language) -> list[Option]:
    options = [
        Option(_("Add a computer: {level}", level=_(LEVEL_NAMES[level])), f"add={level}", _(LEVEL_SUMMARIES[level]))
        for level in (Level if free_seats else ())
    ]
    if levels:
        options.append(Option(_("Remove a computer"), "add=none"))
    elif setup.casual:
        options.append(Option(_("Make it ranked"), "casual=0", _("It counts for the season and for ratings")))
    else:
        options.append(Option(_("Make it casual"), "casual=1", _("It doesn't count, and hints are allowed")))
    if setup.assistance:
        options.append(Option(_("Turn assistance off"), "assistance=0", _("No found plays, warnings or hints")))
    else:
        options.append(Option(_("Turn assistance on"), "assistance=1", _("Found plays, warnings and hints")))
    if setup.mirrors:
        options.append(Option(_("Turn mirrors off"), "mirrors=0", _("Nobody can watch from another channel")))
    else:
        options.append(Option(_("Turn mirrors on"), "mirrors=1", _("The table can be watched from other channels")))
    return options
