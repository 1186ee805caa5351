"""The turn clock, pings, absence and leaving."""

from tests.cogs.club import labels
from tests.cogs.test_panel import OPENER, OTHER


def deadline(message):
    return int(message.content.partition("<t:")[2].partition(":")[0])


async def test_a_turn_that_runs_out_is_drawn_and_thrown(club):
    await club.start_stacked(OPENER, OTHER, stock="y11")
    await club.wait(89)
    assert "**Ana** to play" in club.board.content
    await club.wait(1)
    assert "Ana drew, threw" in club.board.content and "(by the clock)" in club.board.content
    assert "Draw" not in labels(club.ana.panel) and "Draw" in labels(club.dan.panel)


async def test_a_take_or_a_lay_adds_a_minute_once_and_only_its_owner_sees_that(club):
    await club.start_stacked(OPENER, OTHER)
    ends = deadline(club.board)
    await club.ana.press("Take 13 red")
    await club.ana.press("Undo")
    await club.ana.play("take; r11-13")
    assert deadline(club.ana.panel) == ends + 60
    assert deadline(await club.dan.type("rack")) == deadline(await club.dan.type("table")) == ends
    await club.wait(90)
    assert deadline(club.board) == ends + 60
    await club.wait(59)
    assert (await club.table()).mover == 0
    await club.wait(1)
    assert (await club.table()).mover == 1


async def test_when_time_runs_out_an_unfinished_draft_is_dropped_and_the_row_is_whole(club):
    await club.start_stacked(OPENER, OTHER)
    await club.ana.press("Take 13 red")
    await club.wait(150)
    hand = (await club.table()).hand
    assert [str(tile) for tile in hand.row[:-1]] == ["k13", "r13"] and not hand.melds
    assert "Ana drew, threw" in club.board.content and "Your time ran out" in club.ana.panel.content


async def test_when_time_runs_out_a_legal_draft_is_kept(club):
    await club.start_stacked(OPENER, OTHER)
    await club.ana.play("take; r10-13; y7 b7 k7")
    await club.wait(150)
    assert "Ana took 13 red, opened with 10-11-12-13 red + three 7s, threw" in club.board.content


async def test_a_player_who_does_not_click_is_pinged_and_the_ping_goes_when_they_move(club):
    await club.start_stacked(OPENER, OTHER)
    await club.wait(14)
    assert not club.pings
    await club.wait(1)
    (ping,) = club.pings
    assert [user.id for user in ping.mentions] == [club.ana.id]
    await club.ana.press("My rack", ping)
    await club.ana.press("Draw")
    assert not club.pings


async def test_a_player_who_is_at_the_table_is_not_pinged(club):
    await club.start_stacked(OPENER, OTHER)
    await club.ana.press("Draw")
    await club.wait(80)
    assert not club.pings


async def test_a_player_whose_panel_cannot_be_reached_is_pinged_at_once(club):
    await club.start_stacked(OPENER, OTHER)
    club.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=None)
    await club.ana.play("draw; throw k9")
    assert [user.id for ping in club.pings for user in ping.mentions] == [club.dan.id]


async def test_after_two_missed_turns_the_seat_plays_on_until_its_owner_is_back(club):
    await club.start_stacked(OPENER, OTHER, ranked=True)
    for _ in range(2):
        await club.wait(90)
        await club.dan.click_turn()
    assert "**Ana** is away" in club.board.content
    await club.wait(3)
    await club.dan.click_turn()
    await club.ana.press("I'm back")
    await club.wait(60)
    assert "**Your turn**" in club.ana.panel.content


async def test_missed_turns_count_only_in_a_row(club):
    await club.start_stacked(OPENER, OTHER)
    for turn in (club.wait(90), club.ana.click_turn(), club.wait(90)):
        await turn
        await club.dan.click_turn()
    assert "**Ana** to play" in club.board.content


async def test_play_goes_on_when_somebody_leaves_on_their_turn_and_they_can_come_back(club):
    await club.start_stacked(OPENER, OTHER, "")
    await club.ana.press("Take 13 yellow")
    await club.ana.press("More")
    await club.ana.press("Leave", club.ana.private)
    await club.ana.press("Leave", club.ana.private)
    assert "**Ana** has left, and is played for" in club.board.content
    await club.wait(3)
    assert "**Dan** to play" in club.board.content
    assert "You have left" in (await club.ana.type("rack")).content
    await club.ana.type("join")
    await club.dan.click_turn()
    await club.mara.click_turn()
    assert "**Your turn**" in club.ana.panel.content


async def test_the_table_closes_when_the_last_player_leaves(club):
    await club.start_stacked(OPENER, OTHER)
    await club.ana.type("leave")
    await club.dan.type("leave")
    moves = len((await club.table()).log)
    await club.wait(600)
    assert "nobody was playing" in club.board.content and len((await club.table()).log) == moves


async def test_a_deserted_game_pauses_and_can_be_resumed(club):
    await club.start_stacked(OPENER, OTHER)
    await club.wait(4 * 90)
    assert "**Paused**, as nobody was playing" in club.board.content and not club.pings
    await club.wait(3600)
    await club.ana.press("Resume", club.board)
    assert (await club.table()).hand.turn == 6
    assert deadline(club.ana.panel) == club.env.now().timestamp() + 90


async def test_a_deserted_game_closes_after_a_day(club):
    await club.start_stacked(OPENER, OTHER)
    await club.wait(4 * 90 + 24 * 3600 - 1)
    assert "Paused" in club.board.content
    await club.wait(1)
    assert "nobody was playing" in club.board.content and labels(club.board) == []


async def test_a_deserted_game_gives_its_channel_to_a_new_one(club):
    await club.start_stacked(OPENER, OTHER)
    await club.wait(4 * 90)
    assert "seats taken: Mara" in (await club.mara.type("new")).content
    assert "nobody was playing" in club.posts[0].content


async def test_leaving_and_joining_wins_no_time(club):
    await club.start_stacked(OPENER, OTHER)
    await club.wait(80)
    await club.ana.type("leave")
    await club.ana.type("join")
    await club.wait(10)
    assert (await club.table()).mover == 1


async def test_whoever_leaves_on_their_turn_and_rejoins_has_the_time_that_was_left(club):
    await club.start_stacked(OPENER, OTHER)
    await club.wait(20)
    due = deadline(club.ana.panel)
    await club.ana.type("leave")
    await club.restart()
    assert deadline(await club.ana.type("join")) == due
    await club.wait(69)
    assert (await club.table()).mover == 0


async def test_whoever_rejoins_as_their_turn_comes_has_a_whole_one(club):
    await club.start_stacked(OPENER, OTHER)
    await club.dan.type("leave")
    await club.ana.type_turn()
    assert deadline(await club.dan.type("join")) == club.env.now().timestamp() + 90


async def test_a_deserted_game_keeps_its_channel_once_a_player_is_back(club):
    await club.start_stacked(OPENER, OTHER)
    await club.wait(4 * 90)
    assert "No player is at the table" in (await club.add("Ilie", manage_messages=True).play("resume")).content
    await club.ana.type("rack")
    assert "already has a table" in (await club.mara.type("new")).content
