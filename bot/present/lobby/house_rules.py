"""The editor of house rules, for a lobby or for a server's defaults. Each pick is one change, in plain words."""

from bot.declines import Declined
from bot.game.rules import OPTIONS, Rules
from bot.present.controls import Control
from bot.present.language import N_, Language
from bot.present.rulebook import NEED_TWO_DECKS, OPTION_WORDS, PRESET_NAMES, house_words, option_words
from bot.present.screens import Button, Form, Menu, Option, Row, Screen, lines, small
from bot.present.words.declines import decline_words

TOPICS = {
    N_("The deal and the opening…"): (
        "opening_points",
        "opening_needs",
        "aces_open",
        "opening_layoff",
        "decks",
        "pairs",
    ),
    N_("Jokers…"): ("meld_jokers", "joker_layoff", "joker_throw", "bought_joker", "set_joker"),
    N_("The row and the atu…"): ("deep_take", "first_discard", "atu_pull", "atu_bonus", "twin_bonus"),
    N_("Scoring…"): ("out_bonus", "ace_score", "joker_score", "joker_cost", "unopened_cost", "loss_cap"),
}
USUAL_NUMBERS = {
    "opening_points": ("45", "51"),
    "out_bonus": ("50", "100"),
    "joker_score": ("25", "50"),
    "joker_cost": ("25", "50"),
    "unopened_cost": ("100", "200"),
    "twin_bonus": ("25", "50"),
}
NUMBER_NAMES = {
    "opening_points": N_("Points to open"),
    "out_bonus": N_("Points for going out"),
    "joker_score": N_("Points for a laid joker"),
    "joker_cost": N_("Cost of a held joker"),
    "unopened_cost": N_("Cost of never opening"),
    "twin_bonus": N_("Points for the atu's twin"),
}
ASK = "?"


def editor_screen(rules: Rules, control: Control, title: str, _: Language, refusal: Declined | None = None) -> Screen:
    """A refusal is told here, since a menu shows the pick that was refused until it is redrawn."""
    rows: list[Row] = []
    for number, (topic, names) in enumerate(TOPICS.items()):
        if options := [option for name in names if name in rules.options() for option in _changes(rules, name, _)]:
            rows.append(Menu(_(topic), control._replace(detail=str(number)), options))
    rows.append([Button(_(name), control._replace(detail=f"preset={preset}")) for preset, name in PRESET_NAMES.items()])
    text = lines(
        f"**{title}** · {_(PRESET_NAMES[rules.preset])}",
        house_words(rules, _) or _("Nothing differs from the preset."),
        small([_("Each pick changes one rule. A button goes back to that preset's own.")]),
        f"⚠️ {decline_words(refusal, _)}" if refusal else None,
    )
    return Screen(text, rows)


def number_question(rules: Rules, change: str, control: Control, is_picked: bool, _: Language) -> Screen | Form | None:
    """What "another number" leads to. The dialog's answer is appended to its control's detail.

    A pick gets a button for the dialog: a menu that opened one itself would keep that pick if it were dismissed.
    """
    name, _sign, value = change.partition("=")
    if value != ASK or name not in NUMBER_NAMES or name not in rules.options():
        return None
    title, current = _(NUMBER_NAMES[name]), rules.options()[name]
    if is_picked:
        ask, back = control._replace(detail=change), control._replace(detail="")
        text = lines(f"**{title}**", _("Now: {rule}", rule=option_words(name, current, _)))
        return Screen(text, [[Button(_("Type a number…"), ask, "primary"), Button(_("Back"), back)]])
    label = _("From {low} to {high}", low=OPTIONS[name][0], high=OPTIONS[name][-1])
    return Form(title, control._replace(detail=f"{name}="), label, current, 10)


def _changes(rules: Rules, name: str, _: Language) -> list[Option]:
    if rules.decks == 1 and name in NEED_TWO_DECKS:
        return []
    current = rules.options()[name]
    now = _("Now: {rule}", rule=option_words(name, current, _))
    values = [value for value in USUAL_NUMBERS.get(name, OPTION_WORDS[name]) if value != current]
    options = [Option(option_words(name, value, _), f"{name}={value}", now) for value in values]
    if name in NUMBER_NAMES:
        options.append(Option(_("{what}: another number…", what=_(NUMBER_NAMES[name])), f"{name}={ASK}", now))
    return options
