"""Purges, deleted channels, private threads, and threads that Discord refuses or is slow to make."""

import pytest
from simcord import interactions

from tests.cogs import gallery
from tests.cogs.club import components, is_lobby, labels
from tests.cogs.cup import Cup
from tests.cogs.simulator import emit_click, thread_handle
from tests.cogs.test_panel import OPENER, OTHER


async def purge(club, channel):
    public = [message.id for message in channel.history() if not message.flags.ephemeral]
    club.env.backend.bulk_delete_messages(channel.id, public)
    await club.env.settle()


async def test_a_purged_lobby_comes_back(club):
    await club.ana.type("new")
    await purge(club, club.channel)
    assert [is_lobby(post) for post in club.posts] == [True]


async def test_a_purged_table_and_its_open_vote_come_back_and_its_mirror_stops(club):
    await club.start_stacked(OPENER, OTHER)
    await gallery.watch(club.mara, bar := await gallery.channel(club, "bar"))
    await club.dan.type("pause")
    before = [labels(post) for post in club.posts if "your turn" not in post.content]
    for channel in (club.channel, bar):
        await purge(club, channel)
    assert [labels(post) for post in club.posts] == before and len(before) == 2
    assert club.env.bot.app.mirrors.in_channel(bar.id) is None


async def test_a_purged_score_sheet_comes_back_while_it_awaits_the_next_hand(club):
    await club.start_stacked("r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 r1", "", stock="k2", hands=2)
    await club.ana.play("draw; r1-13 r1; throw k2")
    await purge(club, club.channel)
    assert len(club.sheets) == 1


async def test_a_purged_sign_up_board_comes_back(club):
    await (cup := Cup(club)).create()
    await purge(club, club.channel)
    assert "Join" in labels(cup.board)


@pytest.mark.parametrize("is_heard", [True, False])
async def test_a_deleted_channel_leaves_the_settings(club, is_heard):
    manager, bar = club.add("Ilie", manage_guild=True), await gallery.channel(club, "bar")
    shown = (await manager.slash("settings show")).message
    emit_click(club.env, manager.actor, shown, components(shown)[0].custom_id, [str(bar.id), str(club.channel.id)])
    await club.env.settle()
    assert bar.mention in (await manager.slash("settings show")).content
    if not is_heard:
        await club.env.bot.close()
    club.env.backend.delete_channel(bar.id)
    await (club.env.settle() if is_heard else club.restart())
    shown = (await manager.slash("settings show")).message
    assert bar.mention not in shown.content
    assert [preset.id for preset in components(shown)[0].default_values] == [club.channel.id]


async def test_a_click_in_a_channel_that_has_just_gone_logs_no_error(club):
    await club.start_stacked(OPENER, OTHER)
    for path in ("/interactions/*", "/webhooks/*", "/channels/*"):
        club.env.inject_error("*", path, status=404, code=10003, times=None)
    await club.ana.actor.click(club.ana.panel, label="Draw")
    await club.dan.actor.click(club.board, label="My rack")
    await club.ana.actor.slash(club.channel, "remi throw", tile="k9")
    assert (await club.table()).ended


async def test_a_private_thread_without_the_bot_asks_for_a_mention_and_opens_nothing(club):
    club.channel = await gallery.thread(club, club.channel, only=[club.ana])
    club.env.bot.dispatch("thread_remove", club.env.bot.get_channel(club.channel.id))
    club.env.inject_error("*", f"/channels/{club.channel.id}*", status=403, code=50001, times=None)
    await club.env.settle()
    assert f"Mention {club.env.bot.user.mention} here" in (await club.ana.type("new")).content
    assert not club.posts
    club.env.backend.faults.clear()
    await club.ana.type("new")
    assert is_lobby(club.board)


async def test_an_interaction_without_its_channel_is_declined(club, monkeypatch):
    def without_channel(backend, **given):
        record, payload = plain(backend, **given)
        return record, {key: value for key, value in payload.items() if key != "channel"}

    await club.ana.type("new")
    plain = interactions.base_payload
    monkeypatch.setattr(interactions, "base_payload", without_channel)
    for answer in (await club.mara.type("new"), await club.dan.press("Join", club.board)):
        assert "which channel this is" in answer.content
    assert club.env.bot.tables.in_channel(0) is None and len((await club.table()).players) == 1


@pytest.mark.parametrize("code", [200000, 200001, 20031])
async def test_a_blocked_thread_name_is_replaced(club, code):
    club.env.inject_error("POST", "/channels/*/threads", status=400, code=code)
    await club.ana.type("new", slow=3600)
    (thread,) = club.channel.threads
    assert is_lobby(thread_handle(club.env, club.guild, thread.id).history()[-1]) and "Ana" not in thread.name
    club.env.inject_error("POST", "/channels/*/threads", status=400, code=code)
    await (cup := Cup(club)).begin(3, rounds=1)
    assert len(cup.threads) == 1 and "Cupa" not in cup.threads[0].name


@pytest.mark.parametrize("code", [160006, 160007])
async def test_too_many_threads_are_named_as_the_cause(club, code):
    club.env.inject_error("POST", "/channels/*/threads", status=400, code=code)
    assert "too many open threads" in (await club.ana.type("new", slow=3600)).content
