"""Playing from the private panel."""

import pytest

from tests.cogs.club import button, labels, menus, options
from tests.cogs.simulator import emit_click

pytestmark = pytest.mark.usefixtures("with_menus")

OPENER = "r10 r11 r12 y7 b7 k7 b2 b3 b4 k9 k1 y3 y5 r3"
OTHER = "r1 r2 r4 r6 r8 y1 y2 y4 y6 y8 k4 k6 k8 b11"


async def lay(person, *tiles):
    await person.press("Pick tiles")
    await person.choose("Pick tiles", *tiles)


async def test_a_first_turn_offers_only_a_throw_and_then_only_a_draw(club):
    club.chance.stack(OPENER, OTHER)
    await club.start()
    assert labels(club.ana.panel) == ["Sort", "Arrange", "More"]
    await club.ana.choose("Throw", "9 black")
    assert labels(club.dan.panel) == ["Draw", "Sort", "Arrange", "More"]
    assert labels(club.ana.panel) == ["Refresh", "Sort", "Arrange", "More"]


async def test_a_draft_is_private_can_be_undone_and_is_published_by_the_throw(club):
    await club.start_stacked(OPENER, OTHER, stock="y11")
    await club.ana.press("Draw")
    assert "You drew **11 yellow**" in club.ana.panel.content
    public = len(club.env.http_requests)
    await lay(club.ana, "10 red", "11 red", "12 red")
    assert "Your melds make 30; opening takes 45." in club.ana.panel.content
    assert not menus(club.ana.panel, "Throw")
    await lay(club.ana, "2 blue", "3 blue", "4 blue")
    await club.ana.press("Undo")
    assert "laid 10-11-12 red." in club.ana.panel.content
    await lay(club.ana, "7 yellow", "7 blue", "7 black")
    assert all(request.path.endswith("/callback") for request in club.env.http_requests[public:])

    await club.ana.choose("Throw", "9 black")
    assert "Ana drew, opened with 10-11-12 red + three 7s, threw **9 black**." in club.board.content
    assert "(1) 10-11-12 red" in club.dan.panel.attachments[0].description


async def test_reset_puts_a_taken_tile_back(club):
    await club.start_stacked(OPENER, OTHER)
    await club.ana.press("Take 13 red")
    assert "you must open with it" in club.ana.panel.content
    await lay(club.ana, "11 red", "12 red", "13 red")
    await club.ana.press("Reset")
    assert "Take 13 red" in labels(club.ana.panel)


async def test_tiles_that_make_no_meld_are_refused_with_the_reason_and_stay_picked(club):
    await club.start_stacked(OPENER, OTHER)
    await club.ana.press("Draw")
    await lay(club.ana, "10 red", "11 red", "3 red")
    assert "Not a run: 3 red, 10 red, 11 red" in club.ana.panel.content
    picked = [option.label for option in menus(club.ana.panel)[0].options if option.default]
    assert picked == ["3 red", "10 red", "11 red"]
    assert (await club.table()).draft == ()


async def test_the_player_chooses_the_end_for_a_joker_and_their_own_layout_is_laid(club):
    await club.start_stacked("r10 r11 J y7 b7 k7 b2 b3 b4", OTHER)
    await club.ana.press("Draw")
    await lay(club.ana, "10 red", "11 red", "joker")
    assert options(club.ana.panel, "Choose how") == ["Lay 10-11-J red", "Lay J-10-11 red"]
    await club.ana.choose("Choose how", "Lay J-10-11 red")
    assert "Your melds make 25" in club.ana.panel.content


async def test_a_tile_that_fits_twice_asks_where_and_can_buy_a_joker(club):
    await club.start_stacked("r10 J r12 y11 b11 k11 r11 k2 k4", OTHER, stock="y9 y10 k10")
    await club.ana.play("draw; r10 J r12; y11 b11 k11; throw y9")
    await club.dan.play("draw; throw y10")
    await club.ana.press("Draw")
    await lay(club.ana, "11 red")
    assert options(club.ana.panel, "Choose how") == [
        "Buy the joker in your 10-J-12 red (#1) with 11 red",
        "Add 11 red to your three 11s (#2)",
    ]
    await club.ana.choose("Choose how", "Buy the joker in your 10-J-12 red (#1) with 11 red")
    await club.ana.choose("Throw", "10 black")
    assert "bought a joker with 11 red" in club.board.content
    assert "spent joker" in club.ana.panel.attachments[0].description


async def test_the_atu_is_pulled_by_button_to_go_out(club):
    await club.start_stacked("b7 b8 r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 k2", "", atu="b9")
    await club.ana.press("Atu")
    await lay(club.ana, "7 blue", "8 blue", "9 blue")
    await lay(club.ana, *(f"{number} red" for number in range(1, 12)))
    assert "Throw your last tile to go out." in club.ana.panel.content
    await club.ana.choose("Throw", "2 black")
    assert "Ana went out" in club.sheets[0].content
    alt = club.sheets[0].attachments[0].description
    assert "Ana: laid +80, held 0, going out +100; 180 points" in alt and "Dan held " in alt


async def test_after_a_deep_take_every_tile_of_a_huge_rack_is_seen_picked_and_thrown(club):
    await club.start_stacked("r9 r10 r11 y7 b7 k7 k2 k3 k4 r12 y1 b1 y4 b6", "")
    await club.ana.play("draw; r9 r10 r11 r12; y7 b7 k7; k2 k3 k4; throw y4")
    while len((table := await club.table()).hand.row) < 50 or table.mover:
        person = await club.mover()
        await person.press("Draw")
        drawn = (await person.view()).progress.drawn
        await person.type("throw", tile=options(person.panel)[0] if drawn.is_joker else str(drawn))
    assert len(options(club.ana.panel, "Take from the row")) == len(table.hand.row)
    await club.ana.select(menus(club.ana.panel)[-1], [menus(club.ana.panel)[-1].options[-2].value])

    rack = (await club.ana.view()).rack
    assert len(rack) > 50
    await club.ana.press("Pick tiles")
    assert len(menus(club.ana.panel)) > 1
    assert len(set(options(club.ana.panel))) == len(set(rack))
    await club.ana.choose("Pick tiles", "13 red")
    await club.ana.choose("Choose how", "Add 13 red to your 9-10-11-12 red (#1)")
    rack = (await club.ana.view()).rack
    assert len(options(club.ana.panel, "Throw")) == len({tile for tile in rack if not tile.is_joker})
    await club.ana.choose("Throw", options(club.ana.panel, "Throw")[-1])
    assert (await club.table()).mover == 1


async def test_the_order_of_the_rack_is_remembered_across_a_restart(club):
    await club.start_stacked(OPENER, OTHER)
    assert club.ana.panel.attachments[0].description.startswith("Your rack: 3 red, 10 red, 11 red")
    await club.ana.press("Sort")
    await club.restart()
    await club.ana.type("rack")
    assert club.ana.panel.attachments[0].description.startswith("Your rack: 1 black, 2 blue, 3 red")


async def test_an_old_panel_refreshes_and_plays_nothing(club):
    await club.start_stacked(OPENER, OTHER)
    await club.ana.press("Draw")
    await club.ana.type("rack")
    await club.ana.type("rack")
    first, second, third = club.ana.panels
    await club.ana.press("Pick tiles", third)
    await club.ana.choose("Pick tiles", "2 blue", "3 blue", "4 blue")
    answer = await club.ana.choose("Throw", "9 black", message=first)
    assert "out of date, so nothing was played" in answer.content and "laid 2-3-4 blue" in answer.content
    await club.ana.press("Undo", club.ana.panels[0])
    assert "out of date" in (await club.ana.choose("Throw", "9 black", message=second)).content
    assert (await club.table()).mover == 0


async def test_a_double_click_acts_once_and_says_nothing_of_it(club):
    await club.start_stacked(OPENER, OTHER, stock="y11")
    draw = button(club.ana.panel, "Draw").custom_id
    clicks = [emit_click(club.env, club.ana.actor, club.ana.panel, draw) for _ in range(2)]
    await club.env.settle()
    assert all(click.acknowledged for click in clicks)
    assert len((await club.ana.view()).rack) == 15
    assert club.ana.panel.content.endswith("You drew **11 yellow**. Build if you can, then throw.")


async def test_a_click_that_lands_as_the_match_ends_gets_a_plain_answer(club):
    await club.start_stacked(OPENER, OTHER)
    draw = button(club.ana.panel, "Draw").custom_id
    await club.add("Ilie", manage_messages=True).type("end")
    click = emit_click(club.env, club.ana.actor, club.ana.panel, draw)
    await club.env.settle()
    assert "That table has closed" in click.response.content


async def test_a_spectator_gets_a_polite_refusal_and_no_rack(club):
    await club.start_stacked(OPENER, OTHER)
    for answer in (await club.mara.press("My rack", club.board), await club.mara.type("draw")):
        assert "welcome to watch" in answer.content and answer.ephemeral
    assert not club.mara.panels
    assert "No hand has been scored" in (await club.mara.press("Scores", club.board)).content


async def test_every_picture_can_be_read_as_text(club):
    await club.start_stacked(OPENER, OTHER)
    await club.ana.press("More")
    text = (await club.ana.press("As text", club.ana.private)).content
    assert "Your rack: 3 red, 10 red" in text and "Discards, newest first: 13 red, 13 black." in text
    await club.ana.press("My rack", club.ana.private)
    assert "Draw" in labels(club.ana.panel)

    await club.mara.press("More", club.board)
    assert "Your rack" not in (await club.mara.press("As text", club.mara.private)).content


async def test_a_control_that_was_never_ours_changes_nothing(club):
    await club.start_stacked(OPENER, OTHER)
    before = await club.table()
    stem = button(club.ana.panel, "Draw").custom_id.rpartition(":")[0]
    for custom_id in ("", "9:draw:1:1", "1:dance:1:1", "1:rack:77:0", f"{stem}:", f"{stem}:=?", "1:sort:1:0:up"):
        click = emit_click(club.env, club.ana.actor, club.ana.panel, custom_id)
        await club.env.settle()
        assert "don't know that button" in click.response.content or "has closed" in click.response.content
    assert await club.table() == before
