"""Bans and removals, as moderators and the members that they put out meet them."""

import json

import pytest

from tests.cogs import gallery
from tests.cogs import test_departures as departures
from tests.cogs.club import labels, options
from tests.cogs.cup import Cup
from tests.cogs.pings import pinged
from tests.cogs.simulator import set_locales
from tests.cogs.stored import every_row, tables_holding
from tests.cogs.test_finding import at_hour, in_channel
from tests.cogs.test_seasons import DAY, LONG_RUN, ana_wins, clock, podiums, seconds_left, stored_matches, told

BANNED = "You are banned from remi in this server"


@pytest.fixture
def mod(club):
    return club.add("Ilinca", manage_messages=True)


async def ban(moderator, person, **given):
    return await moderator.slash("moderate ban", member=person.actor, **given)


async def remove(moderator, person):
    return await moderator.slash("moderate remove", member=person.actor)


async def seated(club):
    return [player.name for player in (await club.table()).players if not player.left]


async def delete_data(person):
    warning = await person.press("Delete…", await person.type("privacy"))
    return warning.content, (await person.press("Delete my data", warning)).content


async def test_a_troll_from_first_offence_to_the_end_of_the_ban_across_a_restart(club, mod):
    ana, dan, troll = club.ana, club.dan, club.radu
    await stored_matches(club, (troll, ana), (troll, dan), (ana, dan))
    await at_hour(club, 12)
    for person in (troll, club.mara):
        await person.type("notify")

    # He spoils a lobby, and is put out of it.
    await ana.type("new")
    await troll.press("Join", club.board)
    assert "**Ilinca** removed **Radu** from the lobby" in (await remove(mod, troll)).content
    assert "removed" in (await troll.press("Join", club.board)).content and await seated(club) == ["Ana"]
    await ana.type("leave")

    # He stalls the next match, and is banned. The others play on.
    await club.start(ana, dan, troll, ranked=True, hands=1)
    await club.pass_pairs()
    until = clock(club) + 3 * DAY
    answer = await ban(mod, troll, days=3, reason="stalls *every* turn")
    assert answer.flags.ephemeral and f"Removed from the table in <#{club.channel.id}>" in answer.content
    assert await seated(club) == ["Ana", "Dan"]
    assert (await told(ana)).startswith("1 · Ana") and "Radu" not in await told(ana) + await told(ana, "ratings")

    await club.restart(down_for=60)
    for refused in (await troll.type("join"), await troll.type("draw"), await troll.type("new")):
        assert BANNED in refused.content and r"Reason: stalls \*every\* turn" in refused.content
        assert any(f"until <t:{until + late}:f>" in refused.content for late in range(5))
    while not (table := await club.table()).ended:
        await (club.wait(3) if table.mover == 2 else (await club.mover()).type_turn())
    assert table.places[2] == 3
    assert "while your ban lasts" in (await troll.press("As text", await troll.slash("season standings"))).content

    # He can neither invite nor be invited, and though he asked to hear of games, he doesn't.
    for refused in (await troll.type("new", **{"with": dan.actor}), await troll.type("join")):
        assert BANNED in refused.content
    assert "banned" in (await ana.type("new", **{"with": troll.actor})).content
    await ana.type("new")
    await club.wait(30)
    assert pinged(club, "wants a game") == [{club.mara.id}] and not pinged(club, "invites you")
    assert BANNED in (await troll.press("Join", club.posts[-1])).content

    await club.wait(until - clock(club) - 60)
    assert BANNED in (await troll.type("practice")).content
    assert "Radu" in (await mod.slash("moderate bans")).content
    await club.restart(down_for=120)
    assert "Nobody is banned" in (await mod.slash("moderate bans")).content
    assert "Radu" in await told(ana, "ratings") and "Radu: 6 points" in await told(ana, season="1")
    await dan.type("new")
    await club.wait(30)
    assert pinged(club, "wants a game")[1:] == [{club.mara.id, troll.id}]
    await dan.type("leave")
    await troll.type("new", **{"with": dan.actor})
    assert await seated(club) == ["Radu"] and pinged(club, "invites you") == [{dan.id}]


async def test_a_ban_ends_an_invitation_and_a_wait_for_a_computers_seat(club, mod):
    await club.ana.type("new", **{"with": club.radu.actor})
    with in_channel(club, await gallery.channel(club, "lounge")):
        await club.dan.type("practice")
        await club.radu.type("join")
        await ban(mod, club.radu)
        assert not (await club.table()).lobby.latecomers
    assert [post.id for post in club.posts] == [club.board.id] and "kept" not in club.board.content


async def test_a_moderator_can_remove_somebody_for_whom_a_seat_is_only_kept(club, mod):
    await club.ana.type("new", **{"with": club.radu.actor, "with2": club.mara.actor})
    assert "from the lobby" in (await remove(mod, club.radu)).content
    assert "You were removed" in (await club.radu.type("join")).content
    await club.ana.choose("Add", "Add a computer: easy", message=club.board)
    await club.ana.type("start")
    await club.mara.type("join")
    assert "The computer keeps its seat" in (await remove(mod, club.mara)).content
    assert not (await club.table()).lobby.latecomers and "You were removed" in (await club.mara.type("join")).content


@pytest.mark.parametrize(
    ("way", "words"), [("ban", BANNED), ("remove", "You were removed"), ("leave", "You have left")]
)
async def test_the_panel_of_somebody_who_is_out_says_so_in_place_of_your_turn(club, mod, way, words):
    await club.start_stacked("r1", "r2", "r3")
    panel = await club.ana.press("Draw")
    await (club.ana.type(way) if way == "leave" else mod.slash(f"moderate {way}", member=club.ana.actor))
    (after,) = [message for message in club.ana.sees() if message.id == panel.id]
    assert words in after.content and not after.components and not club.ana.panels


async def test_a_ban_ends_by_itself_while_the_bot_runs(club, mod):
    await stored_matches(club, (club.dan, club.ana))
    await ban(mod, club.dan, days=1)
    await club.wait(DAY + 5)
    assert "Dan" in await told(club.ana, "ratings") and BANNED not in (await club.dan.type("new")).content


async def test_every_door_is_shut(club, mod):
    troll, lounge, cup = club.dan, await gallery.channel(club, "lounge"), Cup(club)
    result = await ana_wins(club)
    await cup.create()
    preview = await troll.slash("tournament create", name="A mea")
    await ban(mod, troll)

    tried = [await troll.press("Rematch", result), await troll.press("Announce it", preview)]
    tried += [await troll.type(command) for command in ("new", "practice", "notify", "join")]
    tried += [await troll.type("new", slow=3600), await troll.press("Join", cup.board)]
    tried += [
        await troll.slash("tournament create", name="Alta", role=club.guild.create_role("toți", mentionable=True))
    ]
    await club.ana.type("new")
    tried += [await troll.press("Join", club.board), await troll.type("join")]
    await club.mara.press("Join", club.board)
    await club.ana.press("Start", club.board)
    for person in (club.ana, club.mara, club.radu):
        await person.press("Join", cup.board)
    await club.ana.slash("tournament start")
    tried += [await gallery.watch(troll, lounge), await gallery.watch(troll, lounge, "tournament")]
    assert {answer.content for answer in tried} == {f"⛔ {BANNED} until a moderator lifts it."}
    assert (
        await seated(club) == ["Ana", "Mara"] and not gallery.mirrors(lounge) and not (await cup.state()).find(troll.id)
    )


async def test_a_rematch_does_not_wait_for_somebody_who_is_banned(club, mod):
    result = await ana_wins(club)
    await ban(mod, club.dan)
    await club.ana.press("Rematch", result)
    assert (await club.table()).invited == ()


async def test_a_ban_takes_the_seat_the_entry_and_the_mirror_and_lifting_it_lets_them_back(club, mod):
    troll, lounge, cup = club.mara, await gallery.channel(club, "lounge"), Cup(club)
    await cup.create()
    await troll.press("Join", cup.board)
    await club.start(club.ana, club.dan, troll)
    await gallery.watch(troll, lounge)
    answer = await ban(mod, troll)
    for taken in ("Removed from the table", "Taken out of the tournament", f"mirror in <#{lounge.id}> has stopped"):
        assert taken in answer.content
    assert await seated(club) == ["Ana", "Dan"] and not (await cup.state()).entered and not gallery.mirrors(lounge)

    assert "can play again" in (await mod.press("Lift the ban", answer)).content
    await troll.type("join")
    await troll.press("Join", cup.board)
    assert "Mara" in await seated(club) and (await cup.state()).entered == (troll.id,)


async def test_a_ban_that_a_crash_cut_short_is_carried_out_after_the_restart(club, mod):
    await ban(mod, club.radu)
    await club.start(club.ana, club.dan, club.mara)
    async with club.env.bot.tables.database.transaction() as transaction:
        await transaction.execute("UPDATE bans SET member_id = ?, is_enforced = 0", (club.mara.id,))
    await club.restart()
    assert await seated(club) == ["Ana", "Dan"]


async def test_a_banned_organiser_can_neither_move_nor_cancel_their_tournament(club, mod):
    cup = Cup(club)
    await cup.create()
    await ban(mod, club.ana)
    assert BANNED in (await club.ana.slash("tournament edit", start="in 2h")).content
    assert BANNED in (await club.ana.slash("tournament cancel")).content


async def test_undoing_a_removal_from_a_tournament_does_not_get_round_a_ban(club, mod):
    cup = Cup(club)
    await cup.create()
    await club.dan.press("Join", cup.board)
    removal = await club.ana.slash("tournament remove", player=club.dan.actor)
    await ban(mod, club.dan, reason="private")
    answer = await club.ana.press(labels(removal.message)[0], removal)
    assert "is banned" in answer.content and "private" not in answer.content and not (await cup.state()).entered


async def test_only_a_moderator_moderates_whatever_discord_lets_through(club, mod):
    await club.start()
    with club.env.time_context():
        for group in await club.env.bot.tree.fetch_commands():
            club.guild.set_command_permissions(group.id, {club.guild.default_role: True})
    answer = await ban(mod, club.radu)
    tried = [await ban(club.mara, club.dan), await remove(club.mara, club.dan)]
    tried += [await club.mara.slash("moderate unban", member=club.radu.actor)]
    tried += [await club.mara.slash(f"moderate {command}") for command in ("bans", "pairs")]
    assert ["Manage Messages" in refusal.content for refusal in tried] == [True] * 5
    assert await seated(club) == ["Ana", "Dan"] and "Radu" in answer.content


async def test_a_banned_moderator_cannot_lift_their_own_ban_but_a_manager_can(club, mod):
    boss = club.add("Boss", manage_guild=True, manage_messages=True)
    await ban(mod, boss)
    await ban(boss, mod)
    assert BANNED in (await mod.slash("moderate unban", member=mod.actor)).content
    assert "can play again" in (await boss.slash("moderate unban", member=boss.actor)).content


async def test_a_slip_of_the_finger_is_named_and_changes_nothing(club, mod):
    await club.start()
    lounge = await gallery.channel(club, "lounge")
    assert "That is you" in (await ban(mod, mod)).content
    assert "isn't banned" in (await mod.slash("moderate unban", member=club.dan.actor)).content
    assert "isn't at any table" in (await remove(mod, club.mara)).content
    elsewhere = await mod.actor.slash(lounge, "moderate remove", member=club.dan.actor)
    assert f"where they play: <#{club.channel.id}>" in elsewhere.response.content
    assert await seated(club) == ["Ana", "Dan"] and "Nobody is banned" in (await mod.slash("moderate bans")).content


async def test_a_second_ban_changes_the_term_and_keeps_the_reason(club, mod):
    await ban(mod, club.dan, days=1, reason="spam")
    await ban(mod, club.dan)
    await club.wait(2 * DAY)
    assert "until a moderator lifts it.\nReason: spam" in (await club.dan.type("new")).content


async def test_the_list_has_pages_and_lifts_a_ban_in_one_pick(club, mod):
    for person in (club.ana, club.dan, club.mara, club.radu, club.add("@everyone")):
        await ban(mod, person, reason="*" * 150)
    listing = await mod.slash("moderate bans")
    assert options(listing.message) == ["@everyone", "Radu", "Mara", "Dan"] and listing.content.endswith("1 / 2")
    await mod.press("Next", listing)
    await mod.choose("Lift a ban", "Ana", message=mod.private)
    assert "**Banned from remi:** 4" in mod.private.content and BANNED not in (await club.ana.type("new")).content


async def test_a_ban_holds_in_one_server_only(club, mod):
    await ban(mod, club.dan)
    other = club.env.create_guild()
    channel, dan = other.create_text_channel("remi"), other.add_member(club.dan.actor.user)
    await club.env.settle()
    assert "Join" in labels((await dan.slash(channel, "remi new")).response.message)


async def test_a_member_is_told_in_their_own_language(club, mod, monkeypatch):
    set_locales(monkeypatch, {club.dan.id: "ro"})
    await ban(mod, club.dan, reason="spam")
    assert "ai o suspendare până o ridică un moderator.\nMotiv: spam" in (await club.dan.type("new")).content


async def test_a_removed_player_places_last_and_cannot_come_back_after_a_restart(club, mod):
    await club.start_stacked("", "", LONG_RUN, stock="k1 k2 k3", hands=1, ranked=True)
    assert "They place last, and can't come back" in (await remove(mod, club.dan)).content
    assert "already been removed" in (await remove(mod, club.dan)).content
    await club.restart()
    for command in ("join", "draw"):
        assert "removed" in (await club.dan.type(command)).content
    await club.ana.play("draw; throw k1")
    await club.wait(3)
    await club.mara.play(f"draw; {LONG_RUN}; throw k3")
    assert (await club.table()).places == (2, 3, 1) and "(removed)" in club.posts[-1].content


async def test_a_moderator_wins_no_match_by_a_ban_or_a_removal(club, mod):
    other = club.add("Other", manage_messages=True)
    await club.start(mod, club.dan, ranked=True)
    assert "takes another moderator" in (await remove(mod, club.dan)).content
    assert "They play on" in (await ban(mod, club.dan)).content
    await club.restart()
    assert await seated(club) == ["Ilinca", "Dan"] and BANNED in (await club.dan.type("practice")).content

    # Nor by stepping out for it, nor by catching the other while they have.
    await mod.type("leave")
    assert "takes another moderator" in (await remove(mod, club.dan)).content
    await mod.type("join")
    await club.dan.type("leave")
    await club.dan.type("join")
    assert await seated(club) == ["Ilinca", "Dan"]

    await ban(other, club.dan)
    assert await seated(club) == ["Ilinca"] and BANNED in (await club.dan.type("join")).content


async def test_a_moderator_may_remove_a_troll_from_their_own_casual_match(club, mod):
    await club.start(mod, club.dan, club.mara)
    assert "seat is played for them" in (await remove(mod, club.dan)).content
    assert await seated(club) == ["Ilinca", "Mara"]


async def test_a_moderator_wins_no_tournament_by_a_ban_or_a_removal(club, mod):
    cup = Cup(club)
    await cup.begin(6, rounds=2)
    thread = next(thread for thread in cup.threads if mod not in cup.called(thread))
    rival = cup.called(thread)[0]
    with cup.at(thread):
        assert "You play in this tournament" in (await remove(mod, rival)).content
    assert "You play in this tournament" in (await mod.slash("tournament remove", player=rival.actor)).content
    assert "They play on" in (await ban(mod, rival)).content
    assert rival in await cup.play_round()
    assert rival.id in (await cup.state()).active

    await ban(club.add("Other", manage_messages=True), rival)
    assert rival.id not in (await cup.state()).active


async def test_nor_by_organising_it_though_a_troll_can_be_kept_out_before_the_start(club, mod):
    club.ana, cup = mod, Cup(club)
    await cup.create(name="Later")
    for person in (mod, club.radu):
        await person.press("Join", cup.board)
    assert "Taken out of the tournament" in (await ban(mod, club.radu)).content
    for person in (club.dan, club.mara):
        await person.press("Join", cup.board)
    await mod.press("Start", cup.board)
    for person in (mod, club.dan, club.mara):
        await person.press("Check in", cup.notice("Check in to keep"))
    assert "You play in this tournament" in (await mod.slash("tournament remove", player=club.dan.actor)).content
    assert BANNED in (await club.radu.slash("tournament join")).content


async def test_a_player_who_is_removed_before_a_tournaments_deal_cannot_press_ready(club, mod):
    cup = Cup(club)
    await cup.begin(4, rounds=1)
    (thread,) = cup.threads
    troll = cup.called(thread)[-1]
    with cup.at(thread):
        await remove(mod, troll)
        assert "removed" in (await troll.press("Ready", cup.lobby(thread))).content
    assert "A moderator removed you" in (await troll.slash("tournament status")).content
    people = await cup.ready(thread, missing=[troll])
    await cup.close(thread, people[0])
    assert (await cup.state()).pairings[0].result_of(troll.id).forfeit


async def test_a_season_that_ends_during_a_ban_is_crowned_without_them_and_anew_when_it_is_over(club, mod):
    await stored_matches(club, (club.dan, club.ana), (club.dan, club.mara), (club.ana, club.mara))
    await ban(mod, club.dan)
    assert "Dan" not in (await (await club.ana.slash("season export")).attachments[0].read()).decode()
    card = await club.ana.type("profile", member=club.dan.actor)
    assert "off the boards" in card.attachments[0].description
    assert "place 1" in (await club.ana.type("profile")).attachments[0].description

    await club.restart(down_for=seconds_left(club) + 1)
    (podium,) = podiums(club)
    assert "🥇 **Ana**" in podium.content and "Dan" not in podium.content and "banned is left out" in podium.content
    assert "🥇 Ana" in (await club.ana.slash("season history")).content

    await mod.slash("moderate unban", member=club.dan.actor)
    (podium,) = podiums(club)
    assert "has a new champion\n-# A player's ban has ended.\n🥇 **Dan**" in podium.content


async def test_nobody_inherits_a_title_that_was_won_before_the_ban(club, mod):
    cup = Cup(club)
    await cup.begin(3, rounds=1)
    (champion,) = await cup.play_round()
    await club.restart(down_for=seconds_left(club) + 1)
    name, announced = champion.actor.user.global_name, [podium.content for podium in podiums(club)]
    await ban(mod, champion, days=1)
    history = (await mod.slash("season history")).content
    assert history.count("🥇 *withheld during a ban*") == 2 and name not in history
    assert (await told(mod, season="1")).startswith("2 · ")
    await club.wait(DAY + 5)
    assert (await mod.slash("season history")).content.count(f"🥇 {name}") == 2
    assert [podium.content for podium in podiums(club)] == announced


async def test_deleting_ones_data_lifts_no_ban_and_what_is_kept_for_it_goes_with_it(club, mod):
    troll = club.dan
    await stored_matches(club, (troll, club.ana))
    await ban(mod, troll, days=2, reason="second account")
    export = await troll.press("Export", await troll.type("privacy"))
    (exported,) = json.loads(content := await export.attachments[0].read())["bans"]
    assert (exported["reason"], exported["until"] - exported["since"]) == ("second account", 2 * DAY)
    assert str(mod.id).encode() not in content

    warning, done = await delete_data(troll)
    assert "A ban stays" in warning and "A ban stays" in done
    await club.restart()
    assert "Reason: second account" in (await troll.type("new")).content
    assert "Servers that ban you" in (await troll.type("privacy")).content
    assert "Unknown player" not in await told(club.ana)
    assert tables_holding(club.settings.db, troll.id, "Dan") == {"bans"}

    await club.wait(2 * DAY + 5)
    assert not tables_holding(club.settings.db, troll.id, "second account")


async def test_a_moderator_who_deletes_their_data_leaves_the_ban_without_their_name_and_words(club, mod):
    await ban(mod, club.dan, reason="my own words")
    assert "Bans that you gave, with their reasons: **1**" in (await mod.type("privacy")).content
    await delete_data(mod)
    assert BANNED in (await club.dan.type("new")).content
    assert not tables_holding(club.settings.db, mod.id, "Ilinca", "my own words")


async def test_a_removal_from_a_lobby_goes_with_the_members_data(club, mod):
    await club.ana.type("new")
    await club.dan.press("Join", club.board)
    await remove(mod, club.dan)
    assert "Your data is deleted" in (await delete_data(club.dan))[1]
    assert not tables_holding(club.settings.db, club.dan.id)


async def test_bans_go_with_the_servers_data(club, mod):
    await ban(mod, club.dan)
    await departures.remove(club)
    await club.restart(down_for=31 * DAY)
    await club.wait(120)
    assert not every_row(club.settings.db)["bans"]
