"""A tournament as an event in the server's calendar."""

import hashlib
from typing import NamedTuple

from bot.league.tournament.state import Tournament
from bot.present.language import Language
from bot.present.screens import clip, lines
from bot.present.series.words import edition_line
from bot.present.tournaments.terms import format_words, title

_NAME_LENGTH = 100
_LEAST_SECONDS = 30 * 60


class Listing(NamedTuple):
    name: str
    description: str
    location: str
    starts_at: int
    ends_at: int

    @property
    def mark(self) -> str:
        return hashlib.sha256(ascii(self).encode()).hexdigest()[:16]


def listing(tournament: Tournament, _: Language) -> Listing | None:
    """An event needs a time. It shows nothing that changes with each sign-up."""
    terms = tournament.terms
    if terms.starts_at is None or tournament.is_over:
        return None
    description = lines(
        _(
            "A remi tournament. Sign up in {channel}: Interested alone gives you no place.",
            channel=f"<#{tournament.channel_id}>",
        ),
        format_words(terms, _),
        edition_line(tournament, _),
    )
    ends_at = terms.starts_at + max(terms.seconds_for(terms.limit), _LEAST_SECONDS)
    return Listing(
        clip(title(tournament, _), _NAME_LENGTH), description, location(tournament), terms.starts_at, ends_at
    )


def location(tournament: Tournament) -> str:
    return f"https://discord.com/channels/{tournament.guild_id}/{tournament.channel_id}"
