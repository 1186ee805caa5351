"""The podiums that are owed to a channel: a season's first, one that has changed, and one that is taken back."""

from enum import Enum, auto
from typing import NamedTuple

from data.database import Database
from data.league import podiums, seasons
from data.league.podiums import Podium
from data.league.seasons import Season


class Duty(Enum):
    ANNOUNCE = auto()
    CROWN = auto()  # announce it anew, since the champion has changed
    REDRAW = auto()
    WITHDRAW = auto()  # the season was reopened


class Owed(NamedTuple):
    season: Season
    duty: Duty
    posted: Podium
    champions: str


class Podiums:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def owed(self) -> list[Owed]:
        due = [*await seasons.unannounced(self._database), *await seasons.with_lagging_podium(self._database)]
        return [await self._owed(season) for season in dict.fromkeys(due)]

    async def shown(self, owed: Owed, channel_id: int | None, message_id: int | None) -> None:
        async with self._database.transaction() as transaction:
            if owed.duty is Duty.ANNOUNCE:
                await seasons.mark_announced(transaction, owed.season.id)
            podium = Podium(channel_id, message_id, owed.champions, owed.posted.wanted)
            await podiums.mark_shown(transaction, owed.season.id, podium)

    async def _owed(self, season: Season) -> Owed:
        champions = await podiums.champions(self._database, season.id)
        posted = await podiums.of_season(self._database, season.id) or Podium(None, None, champions, 0)
        if season.ended_at is None:
            duty = Duty.WITHDRAW
        elif season.channel_id is not None:
            duty = Duty.ANNOUNCE
        else:
            duty = Duty.REDRAW if champions == posted.champions else Duty.CROWN
        return Owed(season, duty, posted, champions)
