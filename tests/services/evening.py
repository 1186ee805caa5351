"""A ranked match and a tournament with no Discord. Run as a program, it prints what the books then say."""

import asyncio
import json
import sys
from pathlib import Path

from bot.game.match import Length
from bot.league.tournament.ranking import podium
from tests.services.headless import SERVER, headless


async def ranked_match(world):
    lobbies, ana = world.app.lobbies, world.actor(1)
    table = await lobbies.open(ana, await lobbies.wanted(ana, "hands=2"))
    await lobbies.join(world.actor(2), table.id)
    await lobbies.start(ana, table.id)
    return await world.play_out(table.id)


async def tournament(world):
    app, organiser = world.app, world.actor(1)
    cup = await app.organising.draft(organiser, "in 1h", name="Cupa", rounds=2, final=True, length=Length(1))
    await app.organising.announce(organiser, cup.id)
    for minutes in (55, 5):  # they sign up, and then check in
        for number in range(1, 7):
            await app.entering.join(world.actor(number), cup.id)
        await world.wait(minutes * 60)
    while not (cup := await app.tournaments.get(cup.id)).is_over:
        for pairing in cup.unfinished:
            for player in pairing.players:
                await app.lobbies.join(world.actor(player, pairing.thread_id), pairing.table_id)
            await world.play_out(pairing.table_id)
        await world.wait(130)
    return cup


async def evening(file):
    async with headless(file) as world:
        match = await ranked_match(world)
        league = await world.app.leagues.of(SERVER)
        ((_number, placings),) = await league.latest_matches(10)
        cup = await tournament(world)
        (honour,) = (await league.history(0)).items
        return {
            "played": sorted(zip(match.places, (player.name for player in match.players), strict=True)),
            "recorded": sorted((placing.place, placing.name) for placing in placings),
            "podium": [(line.place, line.entrant.name) for line in podium(cup)],
            "trophy": honour.podium,
            "tables": len(cup.pairings),
            "results": len(await league.latest_matches(100)),
            "archived": len(world.venue.archived),
            "imported": sorted({"discord", "aiohttp", "cogs"} & sys.modules.keys()),
        }


if __name__ == "__main__":
    print(json.dumps(asyncio.run(evening(Path(sys.argv[1])))))
