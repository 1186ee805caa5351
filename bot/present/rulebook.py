"""A table's rules, length and clock, in words."""

from bot.game.boards import BOARD_POINTS
from bot.game.match import Length
from bot.game.rules import Rules
from bot.present.language import N_, Language
from bot.present.screens import lines
from bot.present.words.boards import board_name
from bot.present.words.tiles import points_words
from bot.table.night import BEDTIME, MORNING
from bot.table.setup import Setup
from bot.table.turns import EXTRA_SECONDS

PRESET_NAMES = {"classic": N_("Classic"), "rummy45": N_("Rummy 45"), "closed": N_("Closed remi")}

WHO_WINS = N_("The scores of a match's hands are added up, and the highest total wins.")

# A sentence for each value of each option; a number's sentence is under "".
OPTION_WORDS = {
    "decks": {"1": N_("One deck: 53 tiles, two players, 10 tiles each."), "2": N_("Two decks: 106 tiles, 14 each.")},
    "opening_points": {"": N_("Opening takes {value}.")},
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
        "dealt": N_("The bonus for the atu's twin goes to whoever is dealt it."),
        "laid": N_("The bonus for the atu's twin goes to whoever lays it."),
    },
    "pairs": {
        "yes": N_("Pairs may be swapped before the first throw."),
        "same_class": N_("Pairs may be swapped, but only like for like: 2–9, 10–13 or aces."),
        "redeal": N_("Pairs are not swapped, but three of them may call a redeal."),
        "no": N_("Pairs are not swapped."),
    },
    "ace_score": {
        "by_place": N_("A laid ace scores 25 in a set, 5 low in a run and 10 high."),
        "flat": N_("A laid ace always scores 25."),
    },
    "out_bonus": {"": N_("Going out earns {value}.")},
    "loss_cap": {
        "yes": N_("A hand loses you 100 at most, or what never opening costs if that is more."),
        "no": N_("Losses have no cap."),
    },
    "joker_score": {"": N_("A joker that you put down scores {value}.")},
    "joker_cost": {"": N_("A joker left on your rack costs {value}.")},
    "unopened_cost": {"": N_("Never opening costs {value}.")},
    "twin_bonus": {"": N_("The atu's twin earns {value}.")},
}
NEED_TWO_DECKS = {
    "pairs": OPTION_WORDS["pairs"]["no"],
    "twin_bonus": N_("With a single deck the atu has no twin."),
    "atu_bonus": N_("With a single deck nobody gets a bonus for a twin."),
}


def length_words(length: Length, _: Language) -> str:
    if length.target is None:
        return _.ngettext("{count} hand", "{count} hands", length.hands)
    return _.ngettext("first to {count} point", "first to {count} points", length.target)


def clock_words(seconds: int, _: Language) -> str:
    if not Setup(clock=seconds).is_slow:
        return _("{seconds} s a turn", seconds=seconds)
    if seconds % 3600:
        return _("slow, {minutes} min a turn", minutes=seconds // 60)
    return _("slow, {hours} h a turn", hours=seconds // 3600)


def setup_words(setup: Setup, _: Language) -> str:
    parts = [_(PRESET_NAMES[setup.rules.preset]), length_words(setup.length, _), clock_words(setup.clock, _)]
    parts += [] if setup.assistance else [_("no assistance")]
    return " · ".join([*parts, *([] if setup.mirrors else [_("no spectators")])])


def option_words(option: str, value: str, _: Language) -> str:
    return _(OPTION_WORDS[option].get(value) or OPTION_WORDS[option][""], value=_amount(value, _))


def _amount(value: str, _: Language) -> str:
    """Every option that is any number counts points."""
    return points_words(int(value), _) if value.isdecimal() else value


def rule_words(rules: Rules, option: str, _: Language) -> str:
    """An option as it plays, whatever its value."""
    if rules.decks == 1 and option in NEED_TWO_DECKS:
        return _(NEED_TWO_DECKS[option])
    return option_words(option, rules.options()[option], _)


def house_words(rules: Rules, _: Language) -> str | None:
    """What differs from the preset."""
    differences = [f"- {rule_words(rules, option, _)}" for option in rules.house_options()]
    return lines(_("**House rules**"), *differences) if differences else None


def night_words(_: Language) -> str:
    return _(
        "Clocks stop from {night} to {morning}, server time.", night=f"{BEDTIME:%H:%M}", morning=f"{MORNING:%H:%M}"
    )


def rules_text(setup: Setup, _: Language) -> str:
    """All of them on one screen, the house rules first."""
    rules, house = setup.rules, setup.rules.house_options()
    usual = [f"- {rule_words(rules, option, _)}" for option in rules.options() if option not in house]
    extra = _("A take or a first lay adds {seconds} s to your clock, once a turn.", seconds=EXTRA_SECONDS)
    if rules.is_closed:
        extra = _("A take adds {seconds} s to your clock, once a turn.", seconds=EXTRA_SECONDS)
        boards = ", ".join(f"{board_name(name, _)} {points}" for name, points in reversed(BOARD_POINTS.items()))
        turn = _("Draw, or take the top discard; then throw. Nothing is laid: close once 14 tiles make a board.")
        scoring = [
            _("Only the closer scores: {boards}.", boards=boards),
            _("An ace or joker as atu doubles all scores; closing on a joker doubles yours."),
        ]
    else:
        turn = _("Draw or take a tile, build if you can, and throw one. Your first turn is only a draw and a throw.")
        scoring = [
            _("2 to 9 score 5, and 10 to 13 score 10. Tiles still held count against you, an ace 25."),
            _("An ace or joker as atu doubles all scores; going out on a joker, yours."),
        ]
    return lines(
        f"**{setup_words(setup, _)}**",
        turn,
        house_words(rules, _),
        _("**As usual**") if house and usual else None,
        *usual,
        *scoring,
        _(WHO_WINS),
        night_words(_) if setup.is_slow else extra,
    )
