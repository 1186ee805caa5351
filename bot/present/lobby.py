"""The lobby's message."""

from collections.abc import Sequence

from bot.advice.computers.levels import Level
from bot.present.controls import Action, Control
from bot.present.language import Language
from bot.present.names import names
from bot.present.screens import Button, Menu, Screen, countdown, lines, small
from bot.present.setups import clock_options, length_options, other_options, pack_setup, preset_options, setup_words
from bot.present.table_scene import presence_word
from bot.table.sight import Sight
from bot.table.state import Setup


def lobby_screen(sight: Sight, _: Language) -> Screen:
    table, setup = sight.table_id, sight.setup
    if sight.ended:
        return Screen(_("This lobby closed before a match began. `/remi new` opens another."))
    seats = _("{count} of {seats} seats taken:", count=len(sight.players), seats=setup.rules.max_seats)
    levels = [player.level for player in sight.players if player.level]
    seated = [
        f"{name} ({presence_word(player, _)})" if player.level else name
        for name, player in zip(names(sight, _), sight.players, strict=True)
    ]
    others = other_options(setup, levels, setup.rules.max_seats - len(sight.players), _)
    text = lines(
        _("**Remi** · {setup}", setup=setup_words(setup, _)),
        f"{seats} {', '.join(seated)}",
        _("The rematch starts when everybody is back.") if sight.invited else None,
        small([_("Any player can press Start. Otherwise the lobby closes {when}.", when=countdown(sight.deadline))]),
    )
    return Screen(
        text,
        [
            [
                Button(_("Join"), Control(Action.JOIN, table), "success"),
                Button(_("Leave"), Control(Action.LEAVE, table, detail="lobby")),
                Button(_("Start"), Control(Action.START, table), "primary"),
                Button(_("Rules"), Control(Action.RULES, table)),
            ],
            Menu(_("Rules"), Control(Action.SETUP, table, detail="rules"), preset_options(setup, _)),
            Menu(_("Length"), Control(Action.SETUP, table, detail="length"), length_options(setup, _)),
            Menu(_("Clock"), Control(Action.SETUP, table, detail="clock"), clock_options(setup, _)),
            Menu(_("Add a computer, or more options…"), Control(Action.SETUP, table, detail="other"), others),
        ],
    )


def thread_offer(table: int, is_open: bool, setup: Setup, levels: Sequence[Level], _: Language) -> Screen:
    thread = Control(Action.THREAD, table, detail=pack_setup(setup, levels))
    buttons = [Button(_("Join it"), Control(Action.JOIN, table), "success")] if is_open else []
    buttons.append(Button(_("Open a table in a thread"), thread, "primary"))
    return Screen(_("This channel already has a table. Yours can have a thread of its own."), [buttons])
