"""Tiles as buttons, and a rack in its owner's own order."""

import json
import re

import pytest

from bot.game.tiles import write_tiles
from tests.cogs import gallery
from tests.cogs.club import labels, options, tile_button, tile_buttons
from tests.cogs.conftest import open_club
from tests.cogs.simulator import emit_click, set_locales

RACK = "r10 r11 r12 y7 b7 k7 k9 b2 y4 r1 b5 k3 y12 b11"
OTHER = "r2 r3 r4 y9 b9 k9 y1 y5 b4 k1 k6 k11 r7 b13"


async def deal(club, **setup):
    await club.start_stacked(RACK, OTHER, atu="y2", stock="y10 r6 b8 k12", **setup)


async def arranged(person):
    table = await person.club.table()
    seat = table.find(person.id)
    groups = table.arrangement(seat).holding(table.seen_by(seat).rack).groups
    return " | ".join(map(write_tiles, groups))


def shown(person):
    return write_tiles(tile for tile, _button in tile_buttons(person.panel))


async def test_a_plain_turn_is_two_taps_and_the_buttons_are_in_the_order_of_the_picture(club):
    await deal(club)
    assert all(item.disabled for _tile, item in tile_buttons(club.ana.panel))
    before = club.ana.interactions
    await club.ana.press("Draw")
    assert shown(club.ana) == "r1 r10 r11 r12 y4 y7 y10 y12 b2 b5 b7 b11 k3 k7 k9"
    await club.ana.tap("k9")
    assert club.ana.interactions - before == 2 and "threw **9 black**" in club.board.content


async def test_an_opening_is_three_taps_and_a_slip_asks_first(club):
    await deal(club, assistance=True)
    await club.ana.press("Draw")
    assert labels(club.ana.panel)[:4] == ["Open", "Arrange", "Hint", "More"]
    await club.ana.tap("r11")
    assert "part of a ready meld" in club.ana.panel.content and (await club.table()).mover == 0
    await club.ana.press("Back")
    await club.ana.press("Open")
    await club.ana.tap("k9")
    assert "Ana drew, opened with" in club.board.content and "threw **9 black**" in club.board.content


async def test_going_out_is_two_taps_and_never_where_draw_was(club):
    await club.start_stacked("r1 r2 r3 r4 r5 r6 r7 r8 y9 b9 k9 y10 y11 y12", "", stock="b2", assistance=True)
    await club.ana.press("Draw")
    assert labels(club.ana.panel).index("Go out") == 3
    await club.ana.press("Go out")
    assert (await club.table()).hand.ended == "out"


async def test_the_buttons_tell_the_colours_apart_by_their_marks(club):
    await deal(club)
    faces = [tile_button(club.ana.panel, tile).label for tile in ("r10", "y7", "b7", "k7")]
    assert faces == ["10♥\ufe0e", "7◆", "7○", "7▲"]


async def test_the_buttons_are_emojis_alone_once_those_are_uploaded(tmp_path):
    async with open_club(tmp_path / "other.db", emojis=True) as other:
        await deal(other)
        item = tile_button(other.ana.panel, "y7")
        assert item.label is None and item.emoji.name.startswith("y7_")


async def test_a_member_who_prefers_menus_keeps_them_at_every_table(club):
    await deal(club)
    await club.ana.press("More")
    await club.ana.press("Use menus", club.ana.private)
    await club.restart()
    await club.ana.type("draw")
    assert not tile_buttons(club.ana.panel) and "9 black" in options(club.ana.panel, "Throw")
    await club.ana.press("More")
    await club.ana.press("Use buttons", club.ana.private)
    assert len(tile_buttons(club.ana.panel)) == 15


async def test_an_opening_prepared_while_waiting_takes_three_taps_without_assistance(club):
    await deal(club)
    await club.dan.press("Arrange")
    for group in ("r2 r3 r4", "y9 b9 k9"):
        await club.dan.tap(group)
        await club.dan.press("Group")
    await club.dan.play("group k11 y1 k1")
    await club.ana.play("draw; throw k9")
    assert (await arranged(club.dan)).count("|") == 7
    await club.dan.press("Draw")  # Arrange is still open
    assert options(club.dan.panel) == ["Lay 2-3-4 red", "Lay three 9s"]
    await club.dan.press("Lay")
    assert len((await club.dan.view()).melds) == 2 and "45" in club.dan.panel.content  # too few, and it says so


async def test_an_arrangement_survives_a_draw_a_take_undo_a_throw_and_a_restart(club):
    await deal(club)
    await club.ana.play("group r10 r11 r12")
    await club.ana.play("group 7 7 7")
    await club.ana.play("move k9 first")
    first = "k9 | r1 | r10 r11 r12 | y4 | y7 b7 k7 | y12 | b2 | b5 | b11 | k3"
    assert await arranged(club.ana) == first
    await club.ana.play("take")
    assert await arranged(club.ana) == f"{first} | r13"
    await club.ana.press("Undo")
    await club.ana.press("Draw")
    await club.ana.press("Lay")
    assert await arranged(club.ana) == "k9 | r1 | y4 | y12 | b2 | b5 | b11 | k3 | y10"
    await club.ana.play("mut 3 negru după 9 negru")
    await club.restart()
    await club.ana.play("undo")
    assert await arranged(club.ana) == "k9 | k3 | r10 r11 r12 | r1 | y7 b7 k7 | y4 | y12 | b2 | b5 | b11 | y10"
    assert shown(club.ana) == (await arranged(club.ana)).replace(" |", "")
    await club.ana.tap("r11")
    assert (await arranged(club.ana)).startswith("k9 | k3 | r10 r12 | r1")


async def test_a_group_is_moved_and_split_by_taps_and_sort_starts_afresh_but_can_be_undone(club):
    await deal(club)
    await club.dan.press("Arrange")
    await club.dan.tap("k9 y9")
    await club.dan.press("Group")
    await club.dan.tap("y9")
    for arrow in ("⏮️", "▶️", "▶️", "◀️"):
        await club.dan.press_emoji(arrow)
    assert (await arranged(club.dan)).startswith("r2 | k9 y9 | r3")
    await club.dan.press("Split")
    await club.dan.press("Done")
    own = await arranged(club.dan)
    assert own.startswith("r2 | k9 | y9 | r3")
    await club.dan.press("Sort")
    assert club.dan.panel.attachments[0].description.startswith("Your rack: 2 red, 3 red")
    await club.dan.press("Unsort")
    assert club.dan.panel.attachments[0].description.startswith("Your rack: 2 red, 9 black")


async def test_picking_stays_open_from_meld_to_meld_and_takes_several_lay_offs(club):
    await deal(club)
    await club.ana.press("Draw")
    await club.ana.press("Lay…")
    for meld in ("r12 r10 r11", "y7 b7 k7"):
        await club.ana.tap(meld)
        await club.ana.press("Lay")
    await club.ana.press("Done")
    await club.ana.tap("k9")
    await club.dan.play("draw; throw k1")
    assert "opened with 10-11-12 red + three 7s" in club.board.content
    await club.ana.play("draw; throw b2")
    await club.dan.play("draw; throw r7")
    await club.ana.play("take")
    await club.ana.press("Arrange")
    await club.ana.tap("r7")
    await club.ana.press("Lay")
    assert len((await club.ana.view()).melds[1].tiles) == 4 and "Done" in labels(club.ana.panel)


async def test_a_tap_that_only_picks_uploads_nothing_and_taps_made_at_once_all_count(club):
    await deal(club)
    await club.ana.press("Draw")
    await club.ana.press("Arrange")
    panel, before = club.ana.panel, len(club.env.http_requests)
    for custom_id in [tile_button(panel, tile).custom_id for tile in ("r10", "r11", "r12", "k9")]:
        emit_click(club.env, club.ana.actor, panel, custom_id)
    await club.env.settle()
    sent = [request.json["data"] for request in club.env.http_requests[before:]]
    assert len(sent) == 4 and not any("attachments" in body for body in sent) and club.ana.panel.attachments
    await club.ana.tap("k9")
    assert "Picked: 10 red 11 red 12 red" in club.ana.panel.content.replace(",", "")


async def test_a_tile_that_has_only_just_come_under_the_thumb_asks_first(club):
    await deal(club)
    await club.ana.press("Draw")
    await club.ana.press("More")
    await club.ana.press("My rack", club.ana.private)
    await club.ana.tap("k9")
    assert "double tap" in club.ana.panel.content and (await club.table()).mover == 0


@pytest.mark.parametrize("way", ["My rack", "More"])
async def test_and_so_does_one_on_a_panel_that_a_public_button_brought(club, way):
    await deal(club)
    await club.ana.press("Draw")
    await club.ana.press(way, club.board)
    if way == "More":
        await club.ana.press("My rack", club.ana.private)
    await club.ana.tap("k9")
    assert "double tap" in club.ana.panel.content and (await club.table()).mover == 0
    await club.ana.press("My rack", club.board)
    await club.wait(2)
    await club.ana.tap("k9")
    assert (await club.table()).mover == 1


async def test_a_double_tap_on_draw_in_arrange_does_not_go_out(club):
    await club.start_stacked("r10 r11 r12 r13 k7 y7 b7 r7 k1 y1 b1 r3 r4 k3", "k4", stock="r2", assistance=True)
    await club.ana.play("arrange")
    await club.ana.press("Draw")
    assert "double tap" in (await club.ana.press("Go out")).content and not club.sheets
    await club.ana.press("Go out")
    assert club.sheets


async def test_and_one_that_start_has_dealt(club):
    club.chance.stack(f"{RACK} k13", OTHER, atu="y2")
    await club.start()
    await club.ana.tap("k13")
    assert "double tap" in club.ana.panel.content and (await club.table()).mover == 0


async def test_a_line_can_make_several_groups_and_sort_in_a_given_way(club):
    await deal(club)
    for line, wanted in (
        ("grupez 10 11 12 roșu și 7 7 7", {"r10 r11 r12", "y7 b7 k7"}),
        ("group b2, b5 and b11 ;)", {"b2 b5 b11"}),
        ("vreau să grupez k3 k9; despart r10", {"k3 k9", "r10", "r11"}),
    ):
        await club.ana.play(line)
        assert wanted <= set((await arranged(club.ana)).split(" | "))
    await club.ana.play("mut 4 galben la stânga de 1 roșu")
    assert shown(club.ana).startswith("y4 r1 ")
    await club.ana.play("sortează după număr")
    assert shown(club.ana).startswith("r1 b2 k3 y4 ")
    await club.ana.play("ca înainte")
    assert shown(club.ana).startswith("y4 r1 ")


async def test_a_long_opening_still_says_what_it_is_worth(club):
    await club.start_stacked("r7 r8 r9 k3 y3 b3 b10 b11 b12 k1 y1 J k9 y5", "k4", stock="r2", assistance=True)
    await club.ana.press("Draw")
    assert "135 points" in club.ana.panel.content


async def test_a_row_whose_words_would_wrap_on_a_phone_has_signs(club, monkeypatch):
    def top_row():
        return [item.label or str(item.emoji) for item in club.ana.panel.components[0].children]

    await deal(club, assistance=True, ranked=True)
    set_locales(monkeypatch, {club.ana.id: "ro"})
    await club.ana.type("draw")
    assert top_row() == ["Etalează", "Așază", "🔢", "Altele"]
    before = shown(club.ana)
    await club.ana.press_emoji("🔢")
    assert shown(club.ana) != before
    await club.add("Mod", manage_messages=True).type("pause")
    assert top_row() == ["Reia", "🔄", "Așază", "Altele"]


async def test_closed_remi_and_the_menus_can_arrange_too(club):
    club.chance.stack(RACK, OTHER)
    await club.start(rules="closed")
    await club.dan.play("menus")
    await club.dan.press("Arrange")
    await club.dan.choose("Pick tiles", "9 yellow", "9 blue", "9 black")
    await club.dan.press("Group")
    assert "y9 b9 k9" in (await arranged(club.dan)).split(" | ")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("group r10 r9", "9 red"),
        ("group 7 7", "more than one colour"),
        ("split k9", "in no group"),
        ("move k9", "needs a tile and a place"),
        ("move k9 before k9", "one group"),
        ("group r10 r11; throw k9", "can't share a line"),
        ("draw; group r10 r11 r12", "can't share a line"),
        ("trag și apoi grupez 10 11 12 roșu", "can't share a line"),
        ("group r10 r11; group k9 r9", "9 red"),
    ],
)
async def test_a_line_that_arranges_nothing_says_why(club, line, words):
    await deal(club)
    assert words in (await club.ana.play(line)).content and await arranged(club.ana) == ""


async def test_arranging_changes_nothing_that_anybody_else_receives(tmp_path):
    async def received(name, arranges):
        async with open_club(tmp_path / name) as club:
            await deal(club)
            await gallery.watch(club.mara, await gallery.channel(club, "bar"))

            for line in ("group r10 r11 r12", "draw", "move k9 first", "throw k9", "split r10", "arrange"):
                start = len(club.env.http_requests)
                if arranges or line in ("draw", "throw k9"):
                    await club.ana.play(line)
                if line not in ("draw", "throw k9"):
                    assert all(not r.path.startswith("/channels") for r in club.env.http_requests[start:])
            await club.dan.play("draw; throw k1")
            seen = [m for person in (club.dan, club.mara) for m in person.sees()]
            return [(m.content, labels(m), [await a.read() for a in m.attachments]) for m in seen]

    assert await received("a.db", arranges=True) == await received("b.db", arranges=False)


async def test_an_arrangement_is_exported_and_goes_with_its_hand(club):
    await deal(club)
    await club.ana.play("group r10 r11 r12")
    exported = await club.ana.press("Export", await club.ana.type("privacy"))
    (rack,) = json.loads(await exported.attachments[0].read())["arranged_racks"]
    assert "r10 r11 r12" in rack["groups"]
    await club.add("Ilie", manage_messages=True).type("end")
    assert not (await club.table()).arrangements


async def test_a_waiting_panel_follows_the_chat_but_not_while_its_player_is_picking(club):
    await club.start_stacked(RACK, OTHER, "", atu="y2")
    await club.mara.press("Arrange")
    picking = club.mara.panel.id
    await club.chat()
    assert [message.id for message in club.dan.sees()[-2:]] == [club.board.id, club.dan.panel.id]
    assert len(club.dan.panels) == 1 and [panel.id for panel in club.mara.panels] == [picking]


async def test_the_mover_is_warned_before_the_end_and_keeps_what_they_picked(club):
    await deal(club)
    await club.ana.press("Draw")
    await club.ana.press("Arrange")
    await club.ana.tap("r10")
    await club.wait(69)
    assert "Hurry" not in club.ana.panel.content
    await club.wait(2)
    assert "about 20 seconds left" in club.ana.panel.content and "Picked: 10 red" in club.ana.panel.content
    await club.wait(20)
    assert "Hurry" not in club.ana.panel.content and "Your time ran out" in club.ana.panel.content


async def test_each_seat_shows_what_it_has_put_down_and_the_seal_moves_under_more(club):
    club.chance.stack(RACK, OTHER)
    await club.start()
    (seal,) = re.findall("Seal .*", club.board.content)
    await club.ana.play("throw k9")
    await club.dan.play("draw; throw k1")
    await club.ana.play("draw; r10 r11 r12; 7 7 7; throw b2")
    assert "Ana: 8 tiles, 45 points put down" in club.board.attachments[0].description
    assert "Seal" not in club.board.content and seal in (await club.dan.press("More")).content
