"""A league's table: its deadline, the time that each has used, and playing live."""

from collections.abc import Iterable
from enum import StrEnum

from bot.present.controls import Control, TableAction
from bot.present.language import N_, Language
from bot.present.rulebook import night_words
from bot.present.screens import Button, Form, Screen, countdown, lines, small
from bot.present.words.names import names
from bot.present.words.spans import span_words
from bot.table.meeting import SOON_SECONDS
from bot.table.sight import Sight
from bot.table.state import Motion, Occasion

_HOUR = 60 * 60
_PLANS = {
    Occasion.AGREED: N_(
        "📅 Agreed: this table plays **live {time}** ({when}). Until then no clock runs, and you may still move."
    ),
    Occasion.SOON: N_("⏰ Your match is played **live** at {hour} ({when}), with {seconds} s a turn."),
    Occasion.LIVE: N_("▶️ **You are playing live now**, with {seconds} s a turn."),
    Occasion.SLOW: N_("All have agreed to go on **slowly**."),
    Occasion.CALLED_OFF: N_(
        "**{name}** has called off the live match, and is charged for the wait. Play goes on **slowly**."
    ),
    Occasion.PUT_OFF: N_(
        "At the time that you agreed, I was down or the table was paused. Nobody is charged for the wait."
        " Play goes on **slowly**, or you can agree on another time."
    ),
    Occasion.NOBODY_CAME: N_("Nobody was playing live, so play goes on **slowly**."),
    Occasion.INTERRUPTED: N_("I was down or the table was paused for a while, so play goes on **slowly**."),
}


class FixtureAction(StrEnum):
    """The values are on old messages: add to them, never change them."""

    ASK_TIME = "liveask"
    TIME = "livetime"
    ASK_OFF = "liveaskoff"  # these two have the agreed time in the revision's place
    OFF = "liveoff"


def fixture_buttons(sight: Sight, _: Language) -> list[Button]:
    fixture, table = sight.fixture, sight.table_id
    if fixture is None or fixture.is_called or sight.ended or sight.paused:
        return []
    if not sight.setup.is_slow:
        return [Button(_("Play slowly"), Control(TableAction.PROPOSE, table, detail=Motion.SLOW))]
    now = Button(_("Play live now"), Control(TableAction.PROPOSE, table, detail=Motion.LIVE))
    if fixture.live_at is None:
        return [now, Button(_("Set a time"), Control(FixtureAction.ASK_TIME, table))]
    off = Button(_("Call off"), Control(FixtureAction.ASK_OFF, table, fixture.live_at))
    return [now, Button(_("New time"), Control(FixtureAction.ASK_TIME, table)), off]


def fixture_words(sight: Sight, _: Language) -> str:
    """For under the table's status."""
    if sight.fixture is None or sight.fixture.is_called or sight.ended or not sight.setup.is_slow:
        return ""
    return small([*([] if sight.paused else [_ends_words(sight, _)]), _used_words(sight, range(len(sight.players)), _)])


def own_time_words(sight: Sight, _: Language) -> str:
    """For a turn's ping, once the mover has used half of their time."""
    fixture, seat = sight.fixture, sight.mover
    if fixture is None or seat is None or not sight.setup.is_slow or fixture.used[seat] * 2 < fixture.allowance:
        return ""
    return small([_used_words(sight, [seat], _), _rule_words(sight, _)])


def verdict_words(sight: Sight, _: Language) -> str:
    """How the deadline decides, or has decided, the match."""
    if sight.fixture is None or not sight.fixture.is_called:
        return ""
    how = _("The round's deadline came, so a computer finished the match for everybody.")
    if not sight.setup.is_slow:
        how = _("The round's deadline came during the last hand.")
    elif sight.ended and "computer" not in sight.stand_ins.values():
        how = _("The round's deadline came, so no more hands were dealt.")
    return small([how, _used_words(sight, range(len(sight.players)), _)])


def news_words(sight: Sight, occasion: Occasion, _: Language) -> str | None:
    """None if it is an occasion that any slow table has."""
    fixture, everybody = sight.fixture, range(len(sight.players))
    if fixture is None:
        return None
    match occasion:
        case Occasion.DRAWN:
            intro = _(
                "**Your league match is dealt.** Play a turn when I ping you, within {clock}, or agree to play live.",
                clock=span_words(fixture.slow_clock, _),
            )
            return lines(intro, _rule_words(sight, _), small([night_words(_)]))
        case Occasion.REMINDER:
            used = _used_words(sight, fixture.awaited, _)
            return lines(_("⏳ The table is waiting for you."), small([used, _rule_words(sight, _)]))
        case Occasion.LAST_DAY:
            warning = _("⏳ **The round ends {when}**, and this match isn't finished.", when=countdown(fixture.ends_at))
            return lines(warning, _rule_words(sight, _), small([_used_words(sight, everybody, _)]))
        case Occasion.TIME_UP:
            who = names(sight, _)
            late = ", ".join(who[seat] for seat in fixture.lost_on_time)
            return lines(
                _("⌛ **The round's time is up.**"),
                None if sight.setup.is_slow else _("Finish this hand. A computer plays any that are still to come."),
                _("Forfeit on time: **{names}**.", names=late) if late else _("Nobody has used too much time."),
                small([_used_words(sight, everybody, _)]),
            )
    if occasion not in _PLANS:
        return None
    plan = _(
        _PLANS[occasion],
        time=f"<t:{fixture.live_at}:F>",
        hour=f"<t:{fixture.live_at}:t>",
        when=countdown(fixture.live_at),
        seconds=fixture.live_clock,
        name=names(sight, _)[fixture.called_off_by],
    )
    reminder = _("I ping you {minutes} min before, if there is time, and at the start.", minutes=SOON_SECONDS // 60)
    return lines(plan, small([reminder]) if occasion is Occasion.AGREED else None)


def live_cost(sight: Sight, _: Language) -> str:
    return _(
        "Live, a turn is {seconds} s, and whoever is missing is played for and may forfeit.",
        seconds=sight.timing.live_clock,
    )


def time_form(table_id: int, _: Language) -> Form:
    return Form(_("When do you play live?"), Control(FixtureAction.TIME, table_id), _("Such as tomorrow 20:00"))


def call_off_question(sight: Sight, _: Language) -> Screen:
    """The way back has the bottom row, where a second tap lands."""
    fixture, table = sight.timing, sight.table_id
    text = _(
        "Call off playing live {time}? If you do it alone, the {waited} for which the table has waited count as your"
        " time. If all agree, or settle on a new time, nobody is charged.",
        time=f"<t:{fixture.live_at}:F>",
        waited=span_words(fixture.waited, _),
    )
    ask = Button(_("Ask the others"), Control(TableAction.PROPOSE, table, detail=Motion.SLOW))
    alone = Button(_("Call off alone"), Control(FixtureAction.OFF, table, fixture.live_at or 0), "danger")
    back = Button(_("Back"), Control(TableAction.RACK, table))
    return Screen(lines(text, small([_rule_words(sight, _)])), [[ask, alone], [back]])


def _ends_words(sight: Sight, _: Language) -> str:
    return _("The round ends {time}.", time=f"<t:{sight.timing.ends_at}:F>")


def _rule_words(sight: Sight, _: Language) -> str:
    return _(
        "If the match is unfinished when the round ends, whoever has used over {allowance} forfeits.",
        allowance=span_words(sight.timing.allowance, _),
    )


def _used_words(sight: Sight, seats: Iterable[int], _: Language) -> str:
    fixture, who = sight.timing, names(sight, _)

    def used(seat: int) -> str:
        # Rounded so that nobody seems to be on the other side of the allowance.
        seconds, is_over = fixture.used[seat], seat in fixture.overdrawn
        hours = max(round(seconds / _HOUR), (fixture.allowance // _HOUR + 1) * is_over)
        # On a phone, a line that broke here would put the hours before the next player's name.
        return "\u00a0".join([who[seat], *_("{hours} h", hours=hours).split(), *["⚠️"] * is_over])

    listed = " · ".join(map(used, seats))
    return _("Time used, of {allowance}: {players}", allowance=span_words(fixture.allowance, _), players=listed)
