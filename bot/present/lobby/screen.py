"""The lobby's messages."""

from collections.abc import Iterator

from bot.game.rules import PRESETS
from bot.present.confirmation import confirmation
from bot.present.controls import Control, TableAction
from bot.present.language import Language
from bot.present.lobby.controls import LobbyAction
from bot.present.lobby.menus import pace_options, rules_options, seat_options, switch_options
from bot.present.lobby.setups import SetupsAction
from bot.present.rulebook import house_words, night_words, option_words, setup_words
from bot.present.screens import Button, Menu, Screen, countdown, lines, small
from bot.present.seasons.ranked import lobby_words
from bot.present.table.scene import presence_word
from bot.present.tournaments.controls import way_back_button
from bot.present.words.names import inert, mention, names, player_name
from bot.table.sight import Sight
from bot.table.state import Halt


def lobby_screen(sight: Sight, _: Language) -> Screen:
    table, setup = sight.table_id, sight.setup
    if sight.tournament:
        return _ready_screen(sight, _)
    if sight.moved_to is not None:
        return Screen(_("This table plays slowly, so it has moved to {thread}.", thread=f"<#{sight.moved_to}>"))
    if sight.ended:
        return Screen(_("This lobby closed before a match began. `/remi new` opens another."))
    seats = _("{count} of {seats} seats taken:", count=len(sight.players), seats=setup.rules.max_seats)
    seated = [
        f"{name} ({presence_word(player, _)})" if player.level else name
        for name, player in zip(names(sight, _), sight.players, strict=True)
    ]
    text = lines(
        f"**Remi** · {terms_words(sight, _)}",
        house_words(setup.rules, _),
        lobby_words(sight, _),
        f"{seats} {', '.join(seated)}",
        *_expected_words(sight, _),
        small([*([night_words(_)] if setup.is_slow else []), _closing_words(sight, _)]),
    )
    buttons = [
        Button(_("Join"), Control(TableAction.JOIN, table), "success"),
        Button(_("Leave"), Control(TableAction.LEAVE, table, detail="lobby")),
        Button(_("Start"), Control(TableAction.START, table), "primary"),
        # Everybody sees the same menus, so they can't list anybody's own set-ups.
        Button(_("Set-ups"), Control(SetupsAction.SHOW, table)),
        notify_button(_),
    ]
    menus = {
        "rules": (_("Rules: read or change…"), rules_options(setup, _)),
        "length": (_("Length and clock…"), pace_options(setup, _)),
        "seats": (_("Add a computer, lock, remove…"), seat_options(sight, _)),
        "other": (_("Casual, assistance, spectators…"), switch_options(sight, _)),
    }
    rows = [Menu(title, Control(TableAction.SETUP, table, detail=key), picks) for key, (title, picks) in menus.items()]
    return Screen(text, [buttons, *rows])


def terms_words(sight: Sight, _: Language) -> str:
    return f"{setup_words(sight.setup, _)} · {_stakes(sight.is_ranked, _)}"


def host_name(sight: Sight, _: Language) -> str:
    seats = zip(names(sight, _), sight.players, strict=True)
    return next((name for name, player in seats if player.member_id == sight.host), "")


def notify_button(_: Language) -> Button:
    return Button(_("Ping me"), Control(LobbyAction.NOTIFY), emoji="🔔")


def _expected_words(sight: Sight, _: Language) -> Iterator[str]:
    if sight.lobby.kept:
        yield _("Seats are kept for {members}.", members=", ".join(map(mention, sight.lobby.kept)))
    if sight.lobby.declined:
        yield _("Can't play this time: {members}", members=", ".join(map(mention, sight.lobby.declined)))
    if sight.invited:
        yield _("The rematch starts when everybody is back.")
    if sight.lobby.is_locked:
        yield _("🔒 Locked: for invited players only.")


def _closing_words(sight: Sight, _: Language) -> str:
    facts = {"name": host_name(sight, _), "when": countdown(sight.deadline)}
    if sight.lobby.is_locked:
        return _("Only {name}, the host, changes the terms or starts. Otherwise the lobby closes {when}.", **facts)
    return _("{name} is the host. Any player can press Start. Otherwise the lobby closes {when}.", **facts)


def notice_screen(sight: Sight, _: Language) -> Screen:
    """All that has changed since a second person sat down."""
    assert sight.notice is not None
    before, setup = sight.notice.before, sight.setup
    name = inert(player_name(sight.notice.name, _)) if sight.notice.name else _("A player")
    was = setup_words(before, _).split(" · ")
    changes = [part for part in setup_words(setup, _).split(" · ") if part not in was]
    changes += [_("assistance on")] if setup.assistance > before.assistance else []
    changes += [_("spectators allowed")] if setup.mirrors > before.mirrors else []
    was_ranked, is_ranked = (not (one.casual or one.unmet(len(sight.players))) for one in (before, setup))
    changes += [_stakes(is_ranked, _)] if is_ranked != was_ranked else []
    old = before.rules.options() if before.rules.preset == setup.rules.preset else PRESETS[setup.rules.preset].options()
    changes += [
        option_words(option, value, _) for option, value in setup.rules.options().items() if old[option] != value
    ]
    # A lobby that turns slow moves to a thread, which shows to those whom it mentions.
    members = [player.member_id for player in sight.players if player.member_id and setup.is_slow > before.is_slow]
    if not changes:
        return Screen(_("📣 **{name}** put the table back as it was.", name=name))
    headline = _("📣 **{name}** changed the table. Now:", name=name)
    mentions = " ".join(map(mention, members))
    return Screen(lines(headline, *(f"- {change}" for change in changes), mentions), pings=members)


def removal_question(sight: Sight, seat: int, _: Language) -> Screen:
    member = str(sight.players[seat].member_id)
    return confirmation(
        _("Remove **{name}**? They can't sit at this table again.", name=names(sight, _)[seat]),
        Button(_("Remove"), Control(LobbyAction.REMOVE, sight.table_id, detail=member)),
        Button(_("Back"), Control(LobbyAction.ASK_REMOVE, sight.table_id)),
    )


def thread_offer(table: int, is_open: bool, wishes: str, _: Language) -> Screen:
    """`is_open` says whether the channel's table has a seat for them, if only a computer's."""
    buttons = [Button(_("Join it"), Control(TableAction.JOIN, table), "success")] if is_open else []
    buttons.append(Button(_("Open a table in a thread"), Control(TableAction.THREAD, table, detail=wishes), "primary"))
    return Screen(_("This channel already has a table. Yours can have a thread of its own."), [buttons])


def thread_name(opener: str, _: Language) -> str:
    return _("Remi with {name}", name=player_name(opener, _))


def awaited_words(sight: Sight, _: Language) -> str:
    """Whom a tournament's table is waiting for."""
    seats = enumerate(zip(names(sight, _), sight.players, strict=True))
    late = [name for seat, (name, player) in seats if seat not in sight.ready and not player.left]
    return _("Waiting for {names}.", names=", ".join(late))


def _ready_screen(sight: Sight, _: Language) -> Screen:
    if sight.ended:
        came = [
            name for seat, name in enumerate(names(sight, _)) if seat in sight.ready and not sight.players[seat].left
        ]
        back = [[way_back_button(sight.tournament or 0, _)]]
        if sight.ended is Halt.DESERTED and came:
            return Screen(_("**{name}** wins this table, as nobody else came.", name=came[0]), back)
        return Screen(_("This table closed before its match began."), back)
    marks = (
        "❌" if player.left else "✅" if seat in sight.ready else "⏳" for seat, player in enumerate(sight.players)
    )
    if sight.paused:
        call = _("**Paused** with the whole tournament.")
    elif not sight.has_clock:
        call = _("**Press Ready.** The tournament is paused, as I was down, but the tiles are dealt when all have.")
    else:
        call = _("**Press Ready.** The tiles are dealt when all have, or {when}.", when=countdown(sight.deadline))
    counts = sight.is_ranked and not sight.setup.unmet(len(sight.players))
    stakes = _("play-off") if sight.setup.play_off else _stakes(counts, _)
    text = lines(
        f"**Remi** · {setup_words(sight.setup, _)} · {stakes}",
        house_words(sight.setup.rules, _),
        lobby_words(sight, _),
        *(f"{mark} {mention(player.member_id)}" for mark, player in zip(marks, sight.players, strict=True)),
        call,
        small([_("If you are late, your seat draws and throws until you come. Miss most turns and you place last.")]),
    )
    buttons = [
        Button(_("Ready"), Control(TableAction.JOIN, sight.table_id), "success"),
        Button(_("Rules"), Control(TableAction.RULES, sight.table_id)),
    ]
    return Screen(text, [buttons], pings=sight.invited if sight.has_clock else ())


def _stakes(is_ranked: bool, _: Language) -> str:
    return _("ranked") if is_ranked else _("casual")
