"""The table and the panel stay within reach of a thumb while friends chat."""

from tests.cogs.test_panel import OPENER, OTHER


def last_ids(person, count=2):
    return [message.id for message in person.sees()[-count:]]


async def test_a_quiet_turn_is_one_edit_of_the_table(club):
    await club.start_stacked(OPENER, OTHER)
    await club.chat(2)
    before = len(club.env.http_requests)
    await club.ana.press("Draw")
    await club.ana.choose("Throw", "9 black")
    assert [r.method for r in club.env.http_requests[before:] if r.path.startswith("/channels")] == ["PATCH"]


async def test_five_lines_of_chat_bring_the_table_and_the_movers_panel_down(club):
    await club.start_stacked(OPENER, OTHER)
    await club.chat()
    assert last_ids(club.ana) == [club.board.id, club.ana.panel.id]
    assert len(club.posts) == len(club.ana.panels) == 1
    await club.ana.play("draw; throw k9")
    assert last_ids(club.dan) == [club.board.id, club.dan.panel.id] and len(club.dan.panels) == 1


async def test_a_panel_in_use_comes_down_too_but_is_not_pulled_from_under_the_thumb(club):
    await club.start_stacked(OPENER, OTHER)
    panel = await club.ana.press("Draw")
    await club.chat()
    assert last_ids(club.ana) == [club.board.id, club.ana.panel.id] and club.ana.panels[0].id == panel.id
    await club.ana.press("Sort", club.ana.panels[0])
    assert len(club.ana.panels) == 2


async def test_a_buried_lobby_comes_down_and_a_second_new_offers_to_join_it(club):
    await club.ana.type("new")
    await club.chat()
    assert last_ids(club.dan, 1) == [club.board.id]
    await club.dan.type("new")
    await club.dan.press("Join it", club.dan.private)
    assert "Ana, Dan" in club.board.content


async def test_a_flood_of_chat_does_not_become_a_flood_of_tables(club):
    await club.start_stacked(OPENER, OTHER)
    before = len(club.env.http_requests)
    await club.chat(30)
    assert sum(r.method == "POST" and r.path.startswith("/channels") for r in club.env.http_requests[before:]) == 1
    await club.ana.play("draw; throw k9")
    assert last_ids(club.dan) == [club.board.id, club.dan.panel.id]


async def test_the_table_command_moves_the_table_and_leaves_no_second_one(club):
    await club.start_stacked(OPENER, OTHER)
    answer = await club.mara.type("table")
    assert [message.id for message in club.posts] == [answer.id]
    await club.ana.play("draw; throw k9")
    assert "**Dan** to play" in answer.content


async def test_an_old_table_is_posted_anew(club):
    await club.start_stacked(OPENER, OTHER)
    old = club.board.id
    await club.add("Ilie", manage_messages=True).type("pause")
    await club.wait(3600)
    await club.people[-1].play("resume")
    assert club.board.id != old and old not in [message.id for message in club.posts]


async def test_a_waiting_players_panel_follows_the_game(club):
    await club.start_stacked(OPENER, OTHER, "")
    await club.ana.play("draw; throw k9")
    assert "threw **9 black**" in club.mara.panel.content and "**Dan** to play" in club.mara.panel.content
