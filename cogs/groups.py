"""The slash commands: six groups, each put together from its desks."""

from collections.abc import Iterator

import discord
from discord.app_commands import Group

from bot.present.language import N_
from cogs.champion import ChampionDesk
from cogs.desk import Desk
from cogs.moderate import ModeratingDesk
from cogs.remi import (
    asides,
    confirming,
    finding,
    hosts,
    learning,
    lobby,
    opening,
    personal,
    profile,
    puzzle,
    replays,
    setups,
    turns,
    typed,
    votes,
)
from cogs.seasons import managing, reading
from cogs.settings import SettingsDesk
from cogs.tournaments import creating, organising, playing, series
from cogs.watch.mirrors import MirrorDesk
from cogs.watch.predictions import PredictionDesk


def groups() -> Iterator[tuple[Group, list[type[Desk]]]]:
    at_table = [opening.OpeningDesk, lobby.LobbyDesk, turns.TurnDesk, typed.TypedDesk, asides.AsideDesk]
    at_table += [votes.VoteDesk, confirming.ConfirmingDesk, finding.FindingDesk, hosts.HostsDesk]
    away = [personal.PersonalDesk, profile.ProfileDesk, learning.LearningDesk, replays.ReplayDesk, puzzle.PuzzleDesk]
    yield Group(name="remi", description=N_("Play remi, Romanian tile rummy")), [*at_table, *away, setups.SetupsDesk]

    settings = Group(name="settings", description=N_("Set remi up for this server"))
    settings.default_permissions = discord.Permissions(manage_guild=True)
    yield settings, [SettingsDesk, ChampionDesk, puzzle.PuzzleSettingsDesk]

    season = Group(name="season", description=N_("Standings, ratings and champions"))
    yield season, [reading.ReadingDesk, managing.ManagingDesk]

    tournament = Group(name="tournament", description=N_("Remi tournaments that run themselves"))
    yield tournament, [creating.CreatingDesk, playing.PlayingDesk, organising.OrganisingDesk, series.SeriesDesk]

    yield Group(name="watch", description=N_("Watch remi being played")), [MirrorDesk, PredictionDesk]

    moderate = Group(name="moderate", description=N_("Keep the peace at this server's tables"))
    moderate.default_permissions = discord.Permissions(manage_messages=True)
    yield moderate, [ModeratingDesk]
