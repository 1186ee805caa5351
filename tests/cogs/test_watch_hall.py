"""Every table of a round in one mirror."""

from bot.services.watch.frames import LINGER_SECONDS
from cogs.delivery.layout import BUSY_BACKLOG
from cogs.delivery.mirror_posts import BUSY_SECONDS, HALL_SECONDS
from tests.cogs.club import button, labels, shows
from tests.cogs.cup import Cup
from tests.cogs.gallery import channel, mirror, mirrors, requests_to, watch
from tests.cogs.test_predictions import forge


def told(where):
    return mirror(where).attachments[0].description


async def test_the_hall_links_to_each_table_rests_between_edits_gives_way_and_ends_on_the_final(club):
    cup, lounge = Cup(club), await channel(club, "lounge")
    await cup.begin(5, rounds=1, final=True)
    await watch(club.mara, lounge, "tournament", show="all")
    one, two = cup.threads
    assert labels(mirror(lounge)) == ["1", "2", "Standings now", "As text"] and told(lounge).count("(waiting)") == 2
    for number, table in (("1", one), ("2", two)):
        assert button(mirror(lounge), number).url == f"https://discord.com/channels/{club.guild.id}/{table.id}"

    before = len(club.env.http_requests)
    (first, beaten, *_), (second, *_) = await cup.ready(one), await cup.ready(two)
    assert not requests_to(club, lounge, before)
    await club.wait(HALL_SECONDS)
    assert requests_to(club, lounge, before) == ["PATCH"] and told(lounge).count("(hand 1/1)") == 2
    await club.wait(HALL_SECONDS)
    assert requests_to(club, lounge, before) == ["PATCH"]

    await club.restart()
    painter = club.env.bot.cogs["Hall"].painter
    painter.backlog += BUSY_BACKLOG
    await cup.close(one, first)
    await club.wait(HALL_SECONDS)
    assert requests_to(club, lounge, before) == ["PATCH"]
    painter.backlog -= BUSY_BACKLOG
    await club.wait(BUSY_SECONDS)
    name = (await cup.state()).find(first.id).name
    assert told(lounge).startswith(f"Table 1 (over): {name} ")
    standings = await club.radu.press("Standings now", mirror(lounge))
    assert "if every match ended now" in standings.content
    assert standings.attachments[0].description.startswith(f"1. {name}")
    assert f"{one.mention} (over)\n{name}\u00a0**" in (await club.radu.press("As text", mirror(lounge))).content

    for command, words in (("pause", "(paused)"), ("resume", "(hand 1/1)")):
        await club.ana.slash(f"tournament {command}")
        await club.wait(HALL_SECONDS)
        assert words in told(lounge)
    await club.wait(HALL_SECONDS)
    manager = club.add("Ilie", manage_guild=True)
    await manager.slash("tournament correct", player=beaten.actor, place=1, reason="miscounted")
    assert not told(lounge).startswith(f"Table 1 (over): {name} ")
    await cup.close(two, second)
    while (await cup.state()).final_round is None:
        await (cup.play_round() if cup.threads else club.wait(120))
    await club.wait(LINGER_SECONDS)
    assert "**Cupa** · Final" in mirror(lounge).content and "Who wins?" in mirror(lounge).content
    await cup.play_round()
    await club.wait(HALL_SECONDS)
    assert "wins the tournament" in mirror(lounge).content
    assert "no mirror" in (await watch(club.mara, lounge, "stop")).content


async def test_a_private_leagues_hall_and_its_buttons_are_only_for_those_who_can_see_it(club):
    lounge, outsider = club.channel, club.add("Ilie")
    people = [*club.people[:4], club.add("Oana")]
    club.channel = await channel(club, "den", only=people)
    cup = Cup(club)
    await cup.create(format="league")
    refusal = await watch(outsider, lounge, "tournament", show="all")
    for person in people:
        await person.press("Join", cup.board)
    assert "hasn't begun" in await forge(club.dan, cup.board, "1:halltext:1:0:1")
    await club.ana.slash("tournament start")

    assert "followed only there" in (await watch(club.dan, lounge, "tournament", show="all")).content
    assert not mirrors(lounge)
    await watch(club.dan, cup.hall, "tournament", show="all")
    assert shows(mirror(cup.hall), "hall.png") and "**Round 1 of 4.** It ends <t:" in mirror(cup.hall).content
    for action in ("halltext", "hallstandings"):
        assert await forge(outsider, refusal, f"1:{action}:1:0:1") == refusal.content
        assert "Round 1 of 4" in await forge(club.dan, mirror(cup.hall), f"1:{action}:1:0:999")
        assert "don't know that button" in await forge(club.dan, mirror(cup.hall), f"1:{action}:1:0:x")
