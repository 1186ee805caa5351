"""The lobby's menus. A value is a change for `changed_setup`, or one of `PICKS` with its detail after a colon."""

from bot.advice.computers.levels import Level
from bot.game.match import Length
from bot.game.rules import PRESETS
from bot.present.controls import TableAction
from bot.present.language import N_, Language
from bot.present.lobby.controls import LobbyAction
from bot.present.lobby.setups import SetupsAction
from bot.present.rulebook import PRESET_NAMES, clock_words, length_words
from bot.present.screens import Option
from bot.present.words.names import bare_names
from bot.table.saved import LAST, USE
from bot.table.setup import SLOW_CLOCKS, Setup
from bot.table.sight import Sight

# What a menu can do as a button would.
PICKS = (
    TableAction.RULES,
    TableAction.HOUSE,
    SetupsAction.SHOW,
    LobbyAction.LOCK,
    LobbyAction.FREE_SEATS,
    LobbyAction.ASK_REMOVE,
)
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
    """None is marked as chosen, or the menu would show that in place of its name."""
    rules = setup.rules
    options = [Option(_("Read this table's rules"), TableAction.RULES)]
    options += [Option(_(PRESET_NAMES[name]), f"rules={name}", _(PRESET_SUMMARIES[name])) for name in PRESETS]
    scoring = _("As most published rules have it: 50 for going out, every ace 25")
    options.append(Option(_("Classic, by the book"), PUBLISHED_SCORING, scoring))
    options.append(Option(_("My last set-up"), USE + LAST, _("The rules, length and clock of your latest match")))
    if not rules.is_closed:
        bar = 45 if rules.opening_points == 51 else 51
        options.append(Option(_("Open with {points}", points=bar), f"opening_points={bar}"))
        if rules.decks == 2:
            options.append(Option(_("Single deck"), "decks=1", _("For two players, with 10 tiles each")))
        else:
            options.append(Option(_("Two decks"), "decks=2", _("For up to four players")))
    return [*options, Option(_("More house rules…"), TableAction.HOUSE, _("Jokers, the row, scoring and the rest"))]


def pace_options(setup: Setup, _: Language) -> list[Option]:
    """The lengths, and then the clocks."""
    slow = _("In a thread, with a ping every turn")
    lengths = [
        Option(length_words(length, _), f"hands={length.hands}" if length.target is None else f"target={length.target}")
        for length in LENGTHS
    ]
    clocks = [
        Option(clock_words(clock, _), f"clock={clock}", slow if clock in SLOW_CLOCKS else "") for clock in CLOCK_CHOICES
    ]
    return [*lengths, *clocks]


def seat_options(sight: Sight, _: Language) -> list[Option]:
    free_seats = sight.setup.rules.max_seats - len(sight.players)
    options = [
        Option(_("Add a computer: {level}", level=_(LEVEL_NAMES[level])), f"add={level}", _(LEVEL_SUMMARIES[level]))
        for level in (Level if free_seats else ())
    ]
    if any(player.level for player in sight.players):
        options.append(Option(_("Remove a computer"), "add=none"))
    if sight.lobby.is_locked:
        options.append(Option(_("Open the table"), f"{LobbyAction.LOCK}:0", _("Anybody can take a free seat")))
    else:
        locked = _("Nobody else can join, and only the host changes the terms or starts")
        options.append(Option(_("Lock the table"), f"{LobbyAction.LOCK}:1", locked))
    if sight.lobby.kept:
        options.append(Option(_("Stop keeping seats"), LobbyAction.FREE_SEATS, _("For those who haven't answered")))
    return options + [
        Option(_("Remove {name}…", name=name), f"{LobbyAction.ASK_REMOVE}:{player.member_id}")
        for name, player in zip(bare_names(sight, _, 32), sight.players, strict=True)
        if player.member_id not in (None, sight.host)
    ]


def switch_options(sight: Sight, _: Language) -> list[Option]:
    setup, options = sight.setup, []
    if setup.casual and not any(player.level for player in sight.players):
        options.append(Option(_("Make it ranked"), "casual=0", _("It counts for the season and for ratings")))
    elif not setup.casual:
        options.append(Option(_("Make it casual"), "casual=1", _("It doesn't count, and hints are allowed")))
    if setup.assistance:
        options.append(Option(_("Turn assistance off"), "assistance=0", _("No found plays, warnings or hints")))
    else:
        options.append(Option(_("Turn assistance on"), "assistance=1", _("Found plays, warnings and hints")))
    if setup.mirrors:
        options.append(Option(_("No spectators"), "mirrors=0", _("Nobody can watch from another channel")))
    else:
        options.append(Option(_("Allow spectators"), "mirrors=1", _("The table can be watched from other channels")))
    return options
