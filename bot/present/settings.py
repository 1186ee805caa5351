"""A server's settings, as its managers see them."""

from enum import StrEnum
from functools import cache
from zoneinfo import available_timezones

from bot.folding import folded
from bot.present.controls import Control
from bot.present.language import LANGUAGE_NAMES, N_, Language
from bot.present.lobby.setups import SetupsAction
from bot.present.puzzle.words import posting_words
from bot.present.rulebook import PRESET_NAMES, house_words
from bot.present.screens import Button, ChannelMenu, Menu, Option, Screen, lines, small
from bot.present.seasons.ranked import terms_words
from bot.table.server import HOME_ZONE, ChancesShown, Server

# Where most players of remi live, and what they call it.
NEAR_ZONES = (HOME_ZONE, "Europe/Chisinau", "Europe/Rome", "Europe/Madrid", "Europe/Berlin", "Europe/London")
OTHER_NAMES = {"bucuresti": HOME_ZONE, "romania": HOME_ZONE, "moldova": "Europe/Chisinau", "londra": "Europe/London"}
CHANCES_WORDS = {
    ChancesShown.ALWAYS: N_("Chances: on every mirror"),
    ChancesShown.CASUAL: N_("Chances: hidden if ranked"),
    ChancesShown.NEVER: N_("Chances: on no mirror"),
}


class SettingsAction(StrEnum):
    """Actions of controls. The values are on old messages."""

    RULES = "defaults"
    CHANNELS = "channels"
    CHANCES = "chances"


def settings_screen(
    server: Server, _: Language, champion_role: int | None = None, puzzle_channel: int | None = None
) -> Screen:
    channels = ", ".join(f"<#{channel}>" for channel in server.channels) or _("any")
    organisers = _("anybody") if server.organiser_role is None else f"<@&{server.organiser_role}>"
    ranked_note = _("What a ranked match takes holds for new tables and tournaments. Results so far stay as they are.")
    text = lines(
        _("**Language:** {language}", language=LANGUAGE_NAMES.get(server.language) or _("As Discord is set")),
        _("**Time zone:** {zone}", zone=f"`{server.zone}`"),
        _("**Channels for play:** {channels}", channels=channels),
        _("**Tournaments are created by:** {who}", who=organisers),
        _("**A ranked match takes:** {terms}", terms=terms_words(server.ranked_terms, _)),
        _("**The season's champion gets:** {role}", role=f"<@&{champion_role}>" if champion_role else _("no role")),
        posting_words(puzzle_channel, _),
        _("**Default rules:** {preset}", preset=_(PRESET_NAMES[server.rules.preset])),
        house_words(server.rules, _),
        small([_("Tables that are already open keep their rules and their channel."), ranked_note]),
    )
    menu = ChannelMenu(
        _("Channels for play: any, unless you pick some"), Control(SettingsAction.CHANNELS), server.channels
    )
    buttons = [
        Button(_("Default rules"), Control(SettingsAction.RULES)),
        Button(_("Saved set-ups"), Control(SetupsAction.SHOW)),
    ]
    options = [Option(_(words), when, chosen=when is server.chances) for when, words in CHANCES_WORDS.items()]
    chances = Menu(_("When mirrors show the chances"), Control(SettingsAction.CHANCES), options)
    return Screen(text, [menu, chances, buttons])


def find_zone(typed: str) -> str | None:
    """By its whole name or its city, in any case."""
    wanted = _as_zone(typed)
    named = (zone for zone in _zones() if wanted in (_as_zone(zone), _as_zone(zone.rpartition("/")[2])))
    return OTHER_NAMES.get(wanted) or next(named, None)


def zones_like(typed: str) -> list[str]:
    wanted = _as_zone(typed)
    known = [zone for name, zone in OTHER_NAMES.items() if name.startswith(wanted)]
    return list(dict.fromkeys([*known, *(zone for zone in _zones() if wanted in _as_zone(zone))]))


@cache
def _zones() -> tuple[str, ...]:
    # `Etc/GMT+2` is two hours behind, not ahead, so it isn't offered.
    places = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return tuple(dict.fromkeys((*NEAR_ZONES, "UTC", *places)))


def _as_zone(text: str) -> str:
    return folded(text).replace(" ", "_")
