"""A table that is one's own: invitations, the lock, removal, and who decides."""

from bot.services.limits import INVITATIONS_AN_HOUR
from tests.cogs import gallery
from tests.cogs.club import labels, menus, options
from tests.cogs.pings import pinged
from tests.cogs.simulator import emit_click, thread_handle
from tests.cogs.test_finding import in_channel, seated


async def invite(host, *guests, **given):
    return await host.type(
        "new", **dict(zip(("with", "with2", "with3"), (g.actor for g in guests), strict=False)), **given
    )


async def pick(person, label):
    return await person.choose("", label, message=person.club.board)


def post_with(club, words):
    (found,) = [post for post in club.posts if words in post.content]
    return found


async def test_a_challenge_with_a_stranger_at_the_door(club):
    ana, dan, mara, stranger = club.people
    await invite(ana, dan, mara, hands=1)
    invitation = post_with(club, "invites you")
    assert pinged(club) == [{dan.id, mara.id}] and labels(invitation) == ["Accept", "Decline"]
    await club.restart()

    for refused in (await stranger.press("Join", club.board), await stranger.press("Accept", invitation)):
        assert "for invited players" in refused.content
    assert "nothing to decline" in (await stranger.press("Decline", invitation)).content
    assert "Only the host" in (await pick(stranger, "Open the table")).content
    assert labels((await stranger.type("new")).message) == ["Open a table in a thread"]
    with in_channel(club, await gallery.channel(club, "general")):
        assert "no open lobby" in (await stranger.type("join")).content
        assert "Join Ana in #remi" in labels((await dan.type("join")).message)

    await dan.press("Accept", invitation)
    for refused in (await pick(dan, "10 hands"), await pick(dan, "More house rules…"), await dan.type("start")):
        assert "only the host" in refused.content
    await mara.press("Decline", invitation)
    assert pinged(club)[1:] == [{ana.id}, {ana.id}] and not any("invites you" in post.content for post in club.posts)
    await ana.press("Start", club.posts[-1])
    table = await club.table()
    assert await seated(club) == ["Ana", "Dan"] and table.hands and table.setup.length.hands == 1


async def test_an_opened_table_still_keeps_its_guests_seats(club):
    ilie, sanda = club.add("Ilie"), club.add("Sanda")
    await invite(club.ana, club.dan, club.mara)
    await pick(club.ana, "Open the table")
    await club.radu.press("Join", club.board)
    assert "kept for invited" in (await ilie.press("Join", club.board)).content
    assert "exactly two players" in (await pick(club.ana, "Single deck")).content
    await club.dan.press("Join", club.board)
    await pick(club.ana, "Stop keeping seats")
    await sanda.press("Join", club.board)
    assert await seated(club) == ["Ana", "Radu", "Dan", "Sanda"]


async def test_an_invitation_that_cannot_work_opens_nothing_and_pings_nobody(club):
    assert "Invite somebody else" in (await invite(club.ana, club.dan, club.ana)).content
    app = club.guild.add_member(club.env.create_user("robot", bot=True))
    assert "is an app" in (await club.ana.type("new", **{"with": app})).content
    with in_channel(club, await gallery.channel(club, "secret", [club.ana, club.dan])):
        assert "can't see this channel" in (await invite(club.ana, club.dan, club.mara)).content
        assert not club.posts
    assert not club.posts and not pinged(club)


async def test_invitations_have_a_limit(club):
    for _ in range(INVITATIONS_AN_HOUR // 3):
        await invite(club.radu, club.ana, club.dan, club.mara)
        await club.radu.type("leave")
    assert "limit of invitations" in (await invite(club.radu, club.ana)).content
    await club.wait(3601)
    assert "Seats are kept" in (await invite(club.radu, club.ana)).content


async def test_a_challenge_in_a_taken_channel_gets_a_thread(club):
    await club.mara.type("new")
    await invite(club.ana, club.dan, club.dan)
    with in_channel(club, thread_handle(club.env, club.guild, club.channel.threads[0].id)):
        await club.dan.press("Accept", post_with(club, "invites you"))
        assert await seated(club) == ["Ana", "Dan"]


async def test_an_invitation_follows_a_lobby_that_turns_slow(club):
    await invite(club.ana, club.dan)
    await pick(club.ana, "slow, 24 h a turn")
    assert not any("invites you" in post.content for post in club.posts)
    with in_channel(club, thread_handle(club.env, club.guild, club.channel.threads[0].id)):
        assert "for invited players" in (await club.radu.press("Join", club.board)).content
        await club.dan.press("Accept", post_with(club, "invites you"))
        assert await seated(club) == ["Ana", "Dan"]


async def test_the_host_of_any_lobby_removes_somebody_for_good_and_locks_it(club):
    await club.ana.type("new")
    for person in (club.dan, club.radu):
        await person.press("Join", club.board)
    assert [label for label in options(club.board) if "Remove" in label] == ["Remove Dan…", "Remove Radu…"]
    for label in ("Remove Dan…", "Lock the table"):
        assert "Only the host" in (await pick(club.radu, label)).content
    await club.ana.press("Back", await pick(club.ana, "Remove Dan…"))
    await club.ana.press("Remove", await pick(club.ana, "Remove Radu…"))
    await club.restart()
    assert "were removed" in (await club.radu.type("join")).content
    await pick(club.ana, "Lock the table")
    assert "for invited players" in (await club.mara.type("join")).content
    await club.dan.type("leave")
    await club.dan.type("join")
    assert await seated(club) == ["Ana", "Dan"]


async def test_the_role_passes_on_when_the_host_vanishes_or_leaves(club):
    await invite(club.ana, club.dan, club.mara)
    for person in (club.dan, club.mara):
        await person.type("join")
    await club.wait(299)
    assert "the role passes on" in (await club.dan.type("start")).content
    await club.wait(1)
    assert pinged(club, "You are the host") == [{club.dan.id}] and "Only Dan, the host" in club.board.content
    await pick(club.dan, "1 hand")
    await pick(club.ana, "Read this table's rules")
    assert "Only Ana, the host" in club.board.content
    for person in (club.ana, club.dan):
        await person.type("leave")
    await pick(club.mara, "Add a computer: easy")
    await club.mara.type("start")
    assert (await club.table()).hands
    assert "for invited players" in (await club.radu.type("join")).content


async def test_a_guest_cannot_change_the_terms_and_start_before_the_others_have_seen_them(club):
    await club.ana.type("new")
    for person in (club.radu, club.dan):
        await person.press("Join", club.board)
    await pick(club.radu, "10 hands")
    await club.wait(50)
    await pick(club.radu, "30 s a turn")
    await club.wait(59)
    for person in (club.radu, club.dan):
        assert "need time to see them" in (await person.type("start")).content
    await club.wait(1)
    await club.radu.type("start")
    assert (await club.table()).hands


async def test_a_rematch_does_not_start_by_itself_on_a_guests_terms(club):
    await club.start(club.ana, club.dan, club.mara)
    await club.add("Mod", manage_messages=True).type("end")
    result = next(post for post in club.posts if "Rematch" in labels(post))
    for person in (club.ana, club.dan):
        await person.press("Rematch", result)
    await pick(club.dan, "10 hands")
    await club.mara.press("Rematch", result)
    assert await seated(club) == ["Ana", "Dan", "Mara"] and not (await club.table()).hands


async def test_the_rematch_of_a_locked_table_is_locked(club):
    await invite(club.ana, club.dan)
    await club.dan.type("join")
    await club.ana.type("start")
    await club.add("Mod", manage_messages=True).type("end")
    result = next(post for post in club.posts if "Rematch" in labels(post))
    await club.dan.press("Rematch", result)
    assert "for invited players" in (await club.radu.type("join")).content
    await club.ana.press("Rematch", result)
    assert (await club.table()).hands


async def ended(club):
    await club.add("Mod", manage_messages=True).type("end")
    return next(post for post in club.posts if "Rematch" in labels(post))


async def test_a_stranger_cannot_take_over_a_locked_table_by_pressing_rematch_first(club):
    await invite(club.ana, club.dan)
    await club.dan.type("join")
    await club.ana.type("start")
    result = await ended(club)
    assert "for invited players" in (await club.radu.press("Rematch", result)).content
    await club.ana.press("Rematch", result)
    assert "for invited players" in (await club.radu.press("Rematch", result)).content
    assert await seated(club) == ["Ana"]


async def test_an_onlookers_rematch_does_not_deal_the_players_in_on_the_onlookers_terms(club):
    await club.start()
    result = await ended(club)
    await club.radu.press("Rematch", result)
    await pick(club.radu, "10 hands")
    for person in (club.ana, club.dan):
        await person.press("Rematch", result)
    assert await seated(club) == ["Radu", "Ana", "Dan"] and not (await club.table()).hands


async def test_somebody_who_was_removed_is_not_in_the_rematch(club):
    await club.start(club.ana, club.dan, club.radu)
    await club.add("Ilie", manage_messages=True).slash("moderate remove", member=club.radu.actor)
    result = await ended(club)
    assert "You were removed" in (await club.radu.press("Rematch", result)).content
    await club.ana.press("Rematch", result)
    assert "You were removed" in (await club.radu.press("Join", club.board)).content
    await club.dan.press("Rematch", result)
    assert await seated(club) == ["Ana", "Dan"] and (await club.table()).hands


async def test_a_host_who_is_alone_at_a_locked_table_is_told_what_would_help(club):
    await invite(club.ana, club.dan)
    assert "open the table" in (await club.ana.press("Start", club.board)).content


async def test_declining_after_accepting_says_how_to_leave(club):
    await invite(club.ana, club.dan, club.mara)
    await club.dan.press("Accept", post_with(club, "invites you"))
    assert "remi leave" in (await club.dan.press("Decline", post_with(club, "invites you"))).content


async def test_a_new_host_has_time_to_start_however_late_the_role_passes(club):
    await invite(club.ana, club.dan)
    await club.dan.type("join")
    for _click in range(2):
        await club.wait(290)
        await pick(club.ana, "Read this table's rules")
    await club.wait(305)
    await club.wait(240)
    await club.dan.press("Start", post_with(club, "You are the host now"))
    assert (await club.table()).hands


async def test_each_menu_is_named_for_what_it_holds_and_is_redrawn_after_any_pick(club):
    await club.ana.type("new")
    assert labels(club.board) == ["Join", "Leave", "Start", "Set-ups", "Ping me"]
    assert options(club.board, "Casual") == ["Make it casual", "Turn assistance off", "No spectators"]
    assert not any(option.default for menu in menus(club.board) for option in menu.options)
    for label in ("Classic", "3 hands", "Read this table's rules", "More house rules…", "1 hand"):
        before = len(club.env.http_requests)
        await pick(club.ana, label)
        assert gallery.requests_to(club, club.channel, before) == ["PATCH"], label


async def test_the_controls_of_an_older_lobby_still_work(club):
    await club.ana.type("new")
    table = (await club.table()).id
    for control, values, told in (
        (f"1:rules:{table}:0", None, "needs a run"),
        (f"1:house:{table}:0", None, "This table's rules"),
        (f"1:setup:{table}:0:rules", ["setups"], "Saved set-ups"),
        (f"1:setup:{table}:0:clock", ["clock=30"], None),
        (f"1:setup:{table}:0:other", ["mirrors=0"], None),
    ):
        click = emit_click(club.env, club.ana.actor, club.board, control, values)
        await club.env.settle()
        assert told is None or told in click.response.content
    assert "30 s a turn · no spectators" in club.board.content
