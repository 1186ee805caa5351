"""A tournament's role is called to its final."""

from cogs.delivery.mirror_posts import BUSY_SECONDS
from tests.cogs.conftest import open_club
from tests.cogs.cup import Cup
from tests.cogs.gallery import mirror
from tests.cogs.simulator import file_bytes
from tests.cogs.test_league import League
from tests.cogs.test_slow import HOUR, local
from tests.cogs.weekly import Weekly


async def test_the_role_is_called_once_to_where_the_final_is_shown(club):
    cup, fans = Cup(club), club.guild.create_role("fans", mentionable=True)
    await cup.begin(3, rounds=1, final=True, role=fans)
    await cup.play_round()
    while (await cup.state()).final_round is None:
        assert not cup.notices("final is starting")
        await (cup.play_round() if cup.threads else club.wait(120))
    assert cup.pinged("final is starting") == {fans.id} and "Final" in mirror(cup.hall).content
    await club.restart()
    await cup.play_out()
    (call,) = cup.notices("final is starting")
    assert all(words in call.content for words in ("Ana", "Dan", "Mara", f"Watch it in {cup.hall.mention}"))


async def test_the_call_is_previewed_can_be_turned_off_and_needs_a_role_and_a_final(club):
    cup, fans = Cup(club), club.guild.create_role("fans", mentionable=True)
    for given, words in (
        ({"role": fans, "format": "knockout"}, "So does the start of the final"),
        ({"role": fans, "crowd": True}, "needs a `role` to ping and a final"),
        ({"final": True, "crowd": True}, "needs a `role` to ping and a final"),
    ):
        assert words in (await club.ana.slash("tournament create", name="Cupa", **given)).content
    assert "So does" not in (await club.ana.slash("tournament create", name="Cupa", role=fans)).content
    await cup.begin(3, format="knockout", role=fans, crowd=False)
    assert mirror(cup.hall) and not cup.notices("final is starting")


async def test_a_series_can_turn_the_call_off(club):
    cup, fans = Weekly(club), club.guild.create_role("fans", mentionable=True)
    await cup.found()
    assert "needs a `role`" in (await club.ana.slash("tournament editions", crowd=True)).content
    await club.ana.slash("tournament editions", role=fans, final=True, crowd=False)
    terms = (await cup.latest()).terms
    assert terms.role_id == fans.id and not terms.calls_crowd


async def test_a_leagues_final_is_mirrored_at_once_and_its_call_waits_for_the_morning(club):
    league, fans = League(club), club.guild.create_role("fans", mentionable=True)
    first, *_ = await league.begin(hour=1, rounds=1, days=1, final=True, role=fans)
    await league.close(club.channel, first)
    await club.wait((await league.state()).due - local(club).timestamp() + 60)
    assert local(club).hour == 1 and "Final" in mirror(league.hall).content
    await club.restart()
    await club.wait(6 * HOUR)
    assert not league.notices("final is starting")
    await club.wait(HOUR)
    assert len(league.notices("final is starting")) == 1 and league.pinged("final is starting") == {fans.id}


async def called_final(path, seed, first, second, draft):
    """All that Radu, who doesn't play, can see in the tournament's channel."""
    async with open_club(path) as club:
        cup = Cup(club)
        await cup.begin(3, format="knockout", rules="classic", role=club.guild.create_role("fans", mentionable=True))
        club.chance.seed(seed)
        club.chance.stack(f"k9 {first}", second, "")
        (final,) = cup.threads
        starter, following, _ = await cup.ready(final)
        with cup.at(final):
            await starter.play("throw k9")
            await following.play("draw")
            for line in draft:
                await following.play(line)
        await club.wait(BUSY_SECONDS)
        await club.radu.press("Dan", mirror(cup.hall))
        # The call and the mirror are sent side by side, so either may come first.
        return sorted(
            (message.content, [file_bytes(club.env, file.url) for file in message.attachments])
            for message in cup.hall.history(viewer=club.radu.actor)
        )


async def test_a_called_crowd_sees_the_same_byte_for_byte_whatever_the_hidden_tiles_and_drafts(tmp_path):
    first = await called_final(tmp_path / "a.db", 1, "b2 b3 b4", "r1 y5", [])
    assert first == await called_final(tmp_path / "b.db", 2, "J r7", "r10 r11 r12", ["r10 r11 r12"])
    assert all(words in str(first) for words in ("final is starting", "to play", "You picked **Dan**"))
