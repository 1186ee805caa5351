"""The table and the panel stay within reach of a thumb while friends chat."""

from tests.cogs.club import button
from tests.cogs.simulator import emit_click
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
    assert len(club.posts) == 1 and len(club.ana.panels) == 2  # she may be about to press Draw on the old one
    await club.ana.play("draw; throw k9")
    assert last_ids(club.dan) == [club.board.id, club.dan.panel.id] and len(club.dan.panels) == 1


async def test_after_a_typed_turn_no_older_panel_is_left_saying_that_it_is_your_turn(club):
    await club.start_stacked(OPENER, OTHER)
    await club.ana.type("draw")
    await club.ana.play("throw k9")
    assert ["Your turn" in panel.content for panel in club.ana.panels] == [False]


async def test_a_click_on_a_panel_that_has_just_vanished_is_answered_with_a_new_one(club):
    await club.start_stacked(OPENER, OTHER)
    panel = club.ana.panel
    result = emit_click(club.env, club.ana.actor, panel, button(panel, "Draw").custom_id)
    club.env.backend.delete_message(club.channel.id, panel.id)
    await club.env.settle()
    assert result.acknowledged and club.ana.panel.id != panel.id and "You drew" in club.ana.panel.content


async def test_a_panel_in_use_comes_down_too_but_is_not_pulled_from_under_the_thumb(club):
    await club.start_stacked(OPENER, OTHER)
    panel = await club.ana.press("Draw")
    await club.chat()
    assert last_ids(club.ana) == [club.board.id, club.ana.panel.id] and club.ana.panels[0].id == panel.id
    await club.ana.press("Arrange", club.ana.panels[0])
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
