"""Following a tournament's top table, and the final's own mirror."""

from bot.services.watch.frames import LINGER_SECONDS
from cogs.delivery.mirror_posts import BUSY_SECONDS
from tests.cogs.club import labels
from tests.cogs.cup import Cup
from tests.cogs.gallery import channel, mirror, mirrors, watch
from tests.cogs.simulator import thread_handle
from tests.cogs.test_league import League


async def in_play(cup):
    pairings = (await cup.state()).unfinished
    return [thread_handle(cup.club.env, cup.club.guild, pairing.thread_id) for pairing in pairings]


async def test_a_mirror_follows_the_top_table_to_the_final_which_mirrors_itself(club):
    cup, lounge = Cup(club), await channel(club, "lounge")
    await cup.begin(5, format="swiss", rounds=1, final=True)
    await watch(club.mara, lounge, "tournament")
    top, other = sorted(await in_play(cup), key=lambda thread: thread.mention not in mirror(lounge).content)
    assert (
        "**Cupa** · Round 1 of 1 · Table" in mirror(lounge).content and "Waiting for the deal" in mirror(lounge).content
    )
    assert top.mention in (await watch(club.mara, lounge, "list")).content and not mirrors(cup.hall)

    starter, *_ = await cup.ready(top)
    late, *_ = await cup.ready(other)
    assert "to play" in mirror(lounge).content
    await cup.close(top, starter)
    assert "wins the match" in mirror(lounge).content and top.mention in mirror(lounge).content
    await club.wait(LINGER_SECONDS)
    assert "to play" in mirror(lounge).content and other.mention in mirror(lounge).content
    await cup.close(other, late)
    await club.restart()
    assert "**Round 1 of 1 is over.**" in mirror(lounge).content and "wins the match" in mirror(lounge).content

    await club.wait(120)
    while (await cup.state()).final_round is None:
        await (cup.play_round() if cup.threads else club.wait(120))
    await club.wait(LINGER_SECONDS)
    (final,) = await in_play(cup)
    champion, *_ = await cup.ready(final)
    await club.wait(BUSY_SECONDS)  # four new panels can be enough to make a mirror wait
    assert mirror(cup.hall).content.startswith("📺 **Cupa** · Final\n") and "to play" in mirror(cup.hall).content
    bar = await channel(club, "bar")
    await watch(club.mara, bar)
    for message in (mirror(lounge), mirror(bar), await watch(club.mara, lounge, "list")):
        assert cup.hall.mention in message.content and final.mention not in message.content

    await cup.close(final, champion)
    name = (await cup.state()).find(champion.id).name
    for room in (lounge, cup.hall):
        assert f"**{name}** wins the tournament" in mirror(room).content and labels(mirror(room)) == ["Replay hand 1"]
        assert "no mirror" in (await watch(club.ana, room, "stop")).content
    assert "is over" in (await watch(club.mara, lounge, "tournament")).content


async def test_a_private_tournaments_final_stays_in_its_channel_and_once_stopped_stays_so(club):
    lounge = club.channel
    club.channel = await channel(club, "den", only=[club.ana, club.dan, club.mara, club.radu])
    cup, outsider = Cup(club), club.add("Ilie")
    unknown = await watch(outsider, lounge, "tournament")
    await cup.begin(4, format="knockout")
    (final,) = await in_play(cup)
    assert "Final" in mirror(cup.hall).content
    assert (await watch(outsider, lounge, "tournament", tournament="Cupa")).content == unknown.content
    assert "followed only there" in (await watch(club.dan, lounge, "tournament")).content and not mirrors(lounge)

    assert "the organiser" in (await watch(club.dan, cup.hall, "stop")).content
    await watch(club.ana, cup.hall, "stop")
    await club.restart()
    await cup.ready(final)
    assert not mirrors(cup.hall) and final.mention in (await watch(club.dan, lounge, "list")).content


async def test_a_tournament_is_followed_from_its_check_in_until_it_is_cancelled(club):
    cup, lounge = Cup(club), await channel(club, "lounge")
    await cup.create()
    assert "hasn't begun" in (await watch(club.mara, lounge, "tournament")).content
    for person in club.people:
        await person.press("Join", cup.board)
    await club.ana.press("Start", cup.board)
    await watch(club.mara, lounge, "tournament")
    assert "Check in now" in mirror(lounge).content
    await club.wait(180)
    await club.wait(LINGER_SECONDS)
    assert "**Cancelled**" in mirror(lounge).content
    assert "no mirror" in (await watch(club.mara, lounge, "stop")).content


async def test_a_follower_rests_through_a_leagues_break_and_still_hears_its_news(club):
    league, lounge, app = League(club), await channel(club, "lounge"), club.env.bot.app
    first, *_ = await league.begin(hour=9)
    await watch(club.radu, lounge, "tournament")
    await league.close(club.channel, first)
    await club.wait(LINGER_SECONDS + 1)
    assert "is over" in mirror(lounge).content
    with club.env.time_context():
        assert (await app.frames.of(app.mirrors.in_channel(lounge.id))).expires is None
    await club.ana.slash("tournament pause")
    await club.wait(BUSY_SECONDS)
    assert "paused" in mirror(lounge).content.lower()
