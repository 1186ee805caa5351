"""Keep what this release stores and offers, for later ones to be tested on: `python -m tests.releases.freeze`."""

import asyncio
import json
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.cogs import gallery
from tests.cogs.club import Club, components
from tests.cogs.conftest import open_club
from tests.cogs.cup import Cup
from tests.cogs.test_puzzle import give_up
from tests.cogs.test_seasons import ana_wins
from tests.cogs.test_setups import open_family_table, save
from tests.cogs.weekly import Weekly
from tests.releases.interface import interface

RELEASES = Path(__file__).parent


async def freeze(folder):
    """A season, a tournament in mid-round, a lobby, a pairs phase, a match in mid-turn, and a club."""
    folder.mkdir()  # a release that was frozen is never frozen again
    with TemporaryDirectory() as scratch:
        async with open_club(Path(scratch) / "remi.db") as first:
            # Ids come from the time, and a test's own server has those of the first moment.
            await first.wait(60)
            club = Club(first.env, first.settings, first.chance)
            record = await _play(club)
            await _run_a_club(club)
            (folder / "hand.txt").write_bytes(record)
            (folder / "discord.json").write_text(json.dumps(_discord(club), indent=1, ensure_ascii=False), "utf-8")
            (folder / "interface.txt").write_text("\n".join(interface(club)) + "\n", "utf-8")
        with closing(sqlite3.connect(Path(scratch) / "remi.db")) as database:
            database.execute("VACUUM INTO ?", (str(folder / "remi.sqlite"),))


async def _play(club):
    boss = club.add("Boss", manage_guild=True)
    await boss.slash("settings timezone", zone="Europe/Chisinau")
    await club.radu.type("language", language="ro")
    await club.ana.press("Standings", await ana_wins(club))
    await club.ana.press("Replay", club.sheets[-1])
    record = await (await club.ana.type("record")).attachments[0].read()
    await club.radu.type("language", language="auto")
    await boss.type("language", language="ro")

    club.channel = await gallery.channel(club, "cupa")
    cup = Cup(club)
    await cup.begin(6, rounds=2)
    done, waiting = cup.threads
    await cup.close(done, (await cup.ready(done))[0])
    await cup.ready(waiting)

    club.channel = await gallery.channel(club, "hol")
    await club.mara.type("new")
    await club.mara.choose("Rules", "Open with 51", message=club.board)

    club.channel = await gallery.channel(club, "duble")
    club.chance.stack("r5 r5 k9 k9", "b12 b12")
    await club.start(rules="rummy45")
    await club.ana.choose("Offer", "5 red")

    club.channel = await gallery.channel(club, "masa")
    await club.start_stacked("r10 r11 r12 y7 b7 k7 k9", "", stock="y2", hands=1, assistance=True)
    await club.ana.play("draw; r10 r11 r12")
    await gallery.watch(club.dan, await gallery.channel(club, "tribuna"))
    await club.ana.type("rules")
    await club.ana.type("history")
    await club.ana.type("learn")
    return record


async def _run_a_club(club):
    """An arranged rack, a ban, a saved set-up, a spent puzzle, a weekly series and a league."""
    await club.dan.play("group k9 r13")
    ilinca, troll = club.add("Ilinca", manage_messages=True), club.add("Trol")
    await ilinca.slash("moderate ban", member=troll.actor, days=30, reason="stalls")

    club.channel = await gallery.channel(club, "familie")
    await open_family_table(ilinca)
    await save(ilinca, "La bunici")
    await ilinca.type("notify")
    await give_up(ilinca)

    club.channel = await gallery.channel(club, "vineri")
    weekly = Weekly(club)
    await weekly.found(name="Vineri")
    await club.radu.press("Ping me each time", weekly.board)

    club.channel = await gallery.channel(club, "liga")
    league = Cup(club)
    await league.create(name="Liga", format="league", rounds=2)
    for person in (club.dan, club.mara, club.radu):
        await person.press("Join", league.board)
    await club.ana.slash("tournament start")


def _discord(club):
    """What Discord would remember: the server, and every control left on a message."""
    places = [place for place in club.env.backend.channels.values() if place.guild_id == club.guild.id]
    return {
        "time": club.env.now().isoformat(),
        "server": club.guild.id,
        "members": {person.actor.user.global_name: person.id for person in club.people},
        "channels": [
            {"id": place.id, "name": place.name, "parent": place.parent_id, "controls": _controls(club, place.id)}
            for place in places
        ],
    }


def _controls(club, channel_id):
    channel = gallery.thread_handle(club.env, club.guild, channel_id)
    return {
        item.custom_id: {
            "label": getattr(item, "label", None) or item.placeholder,
            "values": {option.label: option.value for option in getattr(item, "options", ())},
        }
        for message in channel.history(viewer=club.ana.actor)
        for item in components(message)
        if item.custom_id and not item.disabled
    }


if __name__ == "__main__":
    asyncio.run(freeze(RELEASES / version("remi-bot")))
