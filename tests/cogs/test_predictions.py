"""Spectators pick the winner."""

import json

import pytest

from bot.table.predicting import ONE_HAND_TURNS, OPEN_TURNS
from cogs.delivery.layout import BUSY_BACKLOG
from cogs.delivery.mirror_posts import BUSY_SECONDS
from tests.cogs.club import button, labels
from tests.cogs.cup import Cup
from tests.cogs.gallery import channel, mirror, requests_to, watch
from tests.cogs.simulator import emit_click
from tests.cogs.stored import every_row, tables_holding
from tests.cogs.test_forgetting import delete, export
from tests.cogs.test_panel import OTHER
from tests.cogs.test_watch import WINNER, go_out


async def mirrored_match(club, lounge, ranked=True, **setup):
    """Ana can go out at once."""
    await club.start_stacked(WINNER, OTHER, stock="y9", ranked=ranked, **{"hands": 1} | setup)
    await watch(club.dan, lounge)


@pytest.fixture
async def lounge(club):
    lounge = await channel(club, "lounge")
    await mirrored_match(club, lounge)
    return lounge


async def pick(person, name, where):
    answer = await person.press(name, last_mirror(where))
    assert answer.ephemeral
    return answer.content


async def forge(person, message, custom_id):
    clicked = emit_click(person.club.env, person.actor, message, custom_id)
    await person.club.env.settle()
    return clicked.response.content


def last_mirror(where):
    return [message for message in where.history() if message.content.startswith("📺")][-1]


async def board(person, where, **given):
    shown = await watch(person, where, "predictions", **given)
    return shown.attachments[0].description if shown.attachments else shown.content


async def test_a_tap_picks_another_changes_it_and_the_right_calls_are_named_and_counted(club, lounge):
    assert f"Tap a name within {ONE_HAND_TURNS - 2} turns" in mirror(lounge).content
    assert labels(mirror(lounge))[:2] == ["Ana", "Dan"] and "No pick has counted" in await board(club.mara, lounge)
    assert "You picked **Dan** to win.\n🔮 The crowd picks: Dan **1**\n" in await pick(club.mara, "Dan", lounge)
    await pick(club.radu, "Dan", lounge)
    await club.restart()
    for _ in range(2):
        assert "picks: Ana **1** · Dan **1**" in await pick(club.mara, "Ana", lounge)
    await go_out(club)
    assert mirror(lounge).content.endswith("🔮 **Called it** (1 of 2): Mara") and "Dan" not in labels(mirror(lounge))
    shown = await club.radu.press("Best predictors", mirror(lounge))
    assert shown.attachments[0].description == "1. Mara: 1 of 1; 2. Radu: 0 of 1"

    await mirrored_match(club, lounge)
    assert "crowd picks" not in last_mirror(lounge).content
    await pick(club.radu, "Ana", lounge)
    await go_out(club)
    assert await board(club.ana, lounge) == "1. Mara: 1 of 1; 2. Radu: 1 of 2"

    await club.add("Ilie", manage_guild=True).slash("season start", name="Iarna")
    assert "No pick has counted" in await board(club.ana, lounge)
    assert await board(club.ana, lounge, season="1") == "1. Mara: 1 of 1; 2. Radu: 1 of 2"
    assert "no such season" in await board(club.ana, lounge, season="9")


async def test_a_mirror_costs_one_edit_a_turn_however_many_pick_and_still_gives_way(club, lounge):
    crowd, before = [club.add(f"Fan {number}") for number in range(12)], len(club.env.http_requests)
    for number, fan in enumerate(crowd):
        await pick(fan, "Dan" if number % 4 else "Ana", lounge)
    assert not requests_to(club, lounge, before)
    await club.ana.play("draw; throw k1")
    assert requests_to(club, lounge, before) == ["PATCH"] and "Dan **9** · Ana **3**" in mirror(lounge).content

    painter = club.env.bot.cogs["Hall"].painter
    painter.backlog += BUSY_BACKLOG
    await club.dan.type_turn()
    assert "Dan **10**" in await pick(club.mara, "Dan", lounge)
    await club.wait(BUSY_SECONDS)
    assert "**Ana** to play" in club.board.content and requests_to(club, lounge, before) == ["PATCH"]
    painter.backlog -= BUSY_BACKLOG
    await club.wait(BUSY_SECONDS)
    assert requests_to(club, lounge, before) == ["PATCH"] * 2 and "Dan **10**" in mirror(lounge).content

    await club.ana.play("draw")
    await club.ana.type("leave")
    await club.dan.type("end")
    assert "no winner" in mirror(lounge).content and "No pick has counted" in await board(club.mara, lounge)


@pytest.mark.parametrize(("hands", "turns"), [(1, ONE_HAND_TURNS), (2, OPEN_TURNS)])
async def test_picks_close_early_in_the_match_and_the_lean_stays(club, hands, turns):
    lounge = await channel(club, "lounge")
    await mirrored_match(club, lounge, hands=hands)
    await pick(club.mara, "Dan", lounge)
    ana = button(mirror(lounge), "Ana").custom_id
    while (table := await club.table()).turns < turns:
        assert "Ana" in labels(mirror(lounge))
        mover = await club.mover()
        await mover.play("draw")
        await mover.play(f"throw {next(t for t in table.hand.racks[table.mover] if not t.is_joker)}")
        await club.wait(BUSY_SECONDS)
    assert "Ana" not in labels(mirror(lounge)) and mirror(lounge).content.endswith("The crowd picks: Dan **1**")
    assert await forge(club.radu, mirror(lounge), ana) == "Picks for this match have closed."
    assert "Yours stays **Dan**" in await forge(club.mara, mirror(lounge), ana)


async def test_picks_close_with_the_first_hand_and_a_casual_match_names_calls_but_doesnt_count_them(club):
    lounge = await channel(club, "lounge")
    await mirrored_match(club, lounge, ranked=False, hands=2)
    assert "don't count for the season" in await pick(club.mara, "Ana", lounge)
    await go_out(club)
    assert "Ana" not in labels(mirror(lounge))
    await club.ana.type("end")
    await club.dan.type("end")

    await mirrored_match(club, lounge, ranked=False)
    await pick(club.mara, "Ana", lounge)
    await go_out(club)
    assert last_mirror(lounge).content.endswith("Mara\n-# Calls on this match don't count for the season.")
    assert "No pick has counted" in await board(club.mara, lounge)


async def test_no_player_has_a_pick_on_their_own_match_and_nobody_who_picked_can_sit_down(club, lounge):
    assert "can't pick" in await pick(club.ana, "Ana", lounge)
    await club.dan.type("leave")
    assert "can't pick" in await pick(club.dan, "Ana", lounge)
    await pick(club.mara, "Ana", lounge)
    assert "already started" in (await club.mara.type("join")).content

    table = (await club.table()).id
    club.channel = await channel(club, "second")
    await club.radu.type("new")
    lobby = (await club.table()).id
    assert "no longer mirrored" in await forge(club.mara, mirror(lounge), f"1:watchpick:{lobby}:0:0")
    for seat in ("2", "-1", "x"):
        assert "don't know that button" in await forge(club.radu, mirror(lounge), f"1:watchpick:{table}:0:{seat}")
    assert len(every_row(club.settings.db)["predictions"]) == 1


async def test_calls_on_a_final_open_before_the_deal_and_follow_a_correction_and_a_void(club):
    cup = Cup(club)
    await cup.begin(3, format="knockout")
    manager, (final,) = club.add("Ilie", manage_guild=True), cup.threads
    winner, second, _ = cup.called(final)
    won, lost = [(await cup.state()).find(person.id).name for person in (winner, second)]
    assert "can't pick" in await pick(second, won, cup.hall)
    await pick(club.radu, won, cup.hall)
    await pick(manager, lost, cup.hall)
    await cup.play_round()
    await club.wait(BUSY_SECONDS)
    assert mirror(cup.hall).content.endswith("(1 of 2): Radu")

    await manager.slash("tournament correct", player=second.actor, place=1, reason="miscounted")
    assert mirror(cup.hall).content.endswith("(1 of 2): Ilie")
    assert await board(club.radu, cup.hall) == "1. Ilie: 1 of 1; 2. Radu: 0 of 1"
    await manager.slash("season void", match=1, reason="a test")
    assert "picks don't count" in mirror(cup.hall).content and "No pick" in await board(club.radu, cup.hall)


async def test_a_banned_member_cant_pick_and_is_left_out_while_the_ban_lasts(club, lounge):
    moderator = club.add("Ilie", manage_messages=True)
    await pick(club.radu, "Ana", lounge)
    await moderator.slash("moderate ban", member=club.radu.actor)
    assert "You are banned" in await pick(club.radu, "Dan", lounge)
    assert "picks: Dan **1**\n" in await pick(club.mara, "Dan", lounge)
    await go_out(club)
    assert "Nobody in the crowd" in mirror(lounge).content and await board(club.ana, lounge) == "1. Mara: 0 of 1"
    await moderator.slash("moderate unban", member=club.radu.actor)
    assert await board(club.ana, lounge) == "1. Radu: 1 of 1; 2. Mara: 0 of 1"


async def test_picks_are_shown_exported_and_deleted_with_a_members_data(club, lounge):
    fan = club.add("Zamfira")
    await pick(fan, "Ana", lounge)
    await pick(club.mara, "Dan", lounge)
    assert "Picks of a winner: **1**" in (await fan.type("privacy")).content
    (exported,) = json.loads(await export(fan))["predictions"]
    assert (exported["table"], exported["server"], exported["seat"]) == (1, str(club.guild.id), 1)
    await delete(fan)
    assert not tables_holding(club.settings.db, fan.id, "Zamfira")
    assert len(every_row(club.settings.db)["predictions"]) == 1
    await go_out(club)
    assert await board(club.ana, lounge) == "1. Mara: 0 of 1"


async def test_a_long_board_has_pages_with_ones_own_row_and_names_stay_text(club, lounge):
    crowd = [club.add(name) for name in ("@everyone", "**x**", *(f"{n:02} {'W' * 29}" for n in range(14)))]
    for fan in crowd:
        await pick(fan, "Ana", lounge)
    await go_out(club)
    named = mirror(lounge).content.partition("(16 of 16): ")[2]
    assert named.startswith("\\@\u200beveryone, \\*\\*x\\*\\*, 00 W") and named.endswith("and 3 more")
    first = await watch(crowd[-1], lounge, "predictions")
    assert first.attachments[0].description.count(";") == 10 and "13 W" in first.attachments[0].description
    second = (await crowd[-1].press("Next", first)).message
    assert second.attachments[0].description.count(";") == 5 and labels(second) == ["Previous"]
