"""Passing roles from former champions to the reigning ones. Every step can be taken twice."""

from collections.abc import Mapping

from bot.league.roles import Trouble, giving_trouble, taking_trouble
from bot.services.venue import Failed, Failure, Venue
from data.database import Database
from data.league import careers, roles
from data.league.crowns import Reign
from data.league.roles import Holder, Naming, Step


class Handover:
    def __init__(self, database: Database, venue: Venue) -> None:
        self._database = database
        self._venue = venue

    async def settle(self, guild_id: int, reigns: Mapping[int, Reign]) -> None:
        """`reigns` are by series. It fails only in a way that may pass; any other trouble is noted, to be told."""
        due: dict[tuple[int, int], list[Naming]] = {}  # one role may go with several titles
        for naming in await roles.namings(self._database, guild_id):
            for member_id in reigns[naming.series_id].members:
                due.setdefault((naming.role_id, member_id), []).append(naming)
        held = {(h.role_id, h.member_id): h for h in await roles.holders(self._database, guild_id)}
        for key in sorted(held.keys() - due.keys()):
            await self._take(held[key])
        for key, namings in due.items():
            step = held[key].step if key in held else Step.OWED
            if step is Step.GIVEN:
                continue
            troubles = [giving_trouble(await self._venue.role_facts(guild_id, n.role_id, n.namer)) for n in namings]
            chosen = troubles.index(None) if None in troubles else 0
            naming, step = namings[chosen], step if step is Step.OWED else Step.ASKED
            channels = tuple(dict.fromkeys(filter(None, (reigns[naming.series_id].channel_id, naming.named_in))))
            holder = Holder(guild_id, *key, step, naming.namer_id, channels, troubles[chosen])
            await self._put(holder if holder.trouble else await self._give(holder))

    async def _give(self, holder: Holder) -> Holder:
        await self._put(holder._replace(step=Step.ASKED))
        try:
            await self._venue.give_role(holder.guild_id, holder.member_id, holder.role_id)
        except Failed as failed:
            return holder._replace(trouble=_trouble_of(failed))
        return holder._replace(step=Step.GIVEN)

    async def _take(self, holder: Holder) -> None:
        trouble = None
        if holder.step is not Step.OWED and (role := await self._venue.role_facts(holder.guild_id, holder.role_id)):
            try:
                if not (trouble := taking_trouble(role)):
                    await self._venue.take_role(holder.guild_id, holder.member_id, holder.role_id)
            except Failed as failed:
                trouble = _trouble_of(failed)
        # The id of a member who has been forgotten is kept for one try only.
        if trouble in (None, Trouble.LEFT_SERVER) or not await self._is_known(holder):
            async with self._database.transaction() as transaction:
                await roles.delete(transaction, holder)
        else:
            await self._put(holder._replace(step=Step.TAKING, trouble=trouble))

    async def _is_known(self, holder: Holder) -> bool:
        return await careers.player(self._database, holder.guild_id, holder.member_id) is not None

    async def _put(self, holder: Holder) -> None:
        async with self._database.transaction() as transaction:
            await roles.put(transaction, holder)


def _trouble_of(failed: Failed) -> Trouble:
    if failed.failure is Failure.PASSING:
        raise failed
    failed.log("A champion's role was not passed on")
    return Trouble.LEFT_SERVER if failed.failure is Failure.MEMBER_GONE else Trouble.REFUSED
