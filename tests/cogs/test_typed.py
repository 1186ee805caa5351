"""Playing by slash commands."""

from tests.cogs.club import options
from tests.cogs.test_panel import OPENER, OTHER


async def test_a_whole_turn_is_typed_in_romanian(club):
    await club.start_stacked(OPENER, OTHER)
    await club.ana.play("iau; etalez 13 12 11 10 roșu; 7g, 7A, 7 negru; b2-4; arunc 9 NEGRU")
    assert "took 13 red, opened with 10-11-12-13 red + three 7s + 2-3-4 blue, threw **9 black**" in club.board.content


async def test_a_refused_line_changes_nothing_and_gives_the_numbers(club):
    await club.start_stacked(OPENER, OTHER)
    answer = await club.ana.play("take; r10-13; throw k9")
    assert "Your melds make 40; opening takes 45." in answer.content
    table = await club.table()
    assert table.draft == () and len(table.hand.row) == 2 and not table.extended


async def test_a_line_that_begins_with_a_draw_cannot_probe_the_stock(club):
    await club.start_stacked(OPENER, OTHER, stock="y11")
    answer = await club.ana.play("draw; throw b13")
    assert "There is no 13 blue on your rack." in answer.content
    assert "already have your tile" in (await club.ana.play("take")).content
    await club.ana.play("draw; throw y11")
    assert "Ana drew, threw **11 yellow**" in club.board.content


async def test_an_unreadable_line_does_not_even_draw(club):
    await club.start_stacked(OPENER, OTHER)
    answer = await club.ana.play("draw; throw **mov**")
    assert "mov" in answer.content and "**" not in answer.content
    assert not (await club.ana.view()).progress.got_tile


async def test_an_ambiguous_line_asks_and_the_answer_plays_all_of_it(club):
    await club.start_stacked("r10 r11 J y7 b7 k7 b2 b3 b4 k9", OTHER)
    await club.ana.play("draw; r11 J r10; y7 b7 k7; b2 b3 b4; throw k9")
    assert options(club.ana.panel) == ["Lay 10-11-J red", "Lay J-10-11 red"]
    assert (await club.table()).draft == ()
    await club.ana.choose("Choose how", "Lay J-10-11 red")
    assert "opened with J-10-11 red + three 7s + 2-3-4 blue, threw **9 black**" in club.board.content


async def test_a_typed_draft_is_undone_by_a_word(club):
    await club.start_stacked(OPENER, OTHER)
    await club.ana.play("take")
    await club.ana.play("r11-13")
    assert "took 13 red." in (await club.ana.play("Undo")).content
    assert "Draw, or take" in (await club.ana.play("anulează")).content
    assert "nothing to undo" in (await club.ana.play("undo")).content


async def test_out_of_turn_the_answer_names_who_is_to_play(club):
    await club.start_stacked(OPENER, OTHER)
    for answer in (await club.dan.type("draw"), await club.dan.type("throw", tile="r1"), await club.dan.play("undo")):
        assert "⚠️" in answer.content and "**Ana** to play" in answer.content


async def test_autocomplete_offers_only_ones_own_legal_throws(club):
    await club.start_stacked("J r7 y7 r10 k1 k2 k3 k4 k5 k6 k8 k9 k10 k11", OTHER, stock="b1")

    async def offered(person, typed):
        return [choice["name"] for choice in await person.actor.autocomplete(club.channel, "remi throw", "tile", typed)]

    assert await offered(club.ana, "") == []
    await club.ana.type("draw")
    assert len(await offered(club.ana, "")) == 14
    assert await offered(club.ana, "7") == ["7 red", "7 yellow"]
    assert await offered(club.ana, "7 galben") == ["7 yellow"]
    assert await offered(club.ana, "j") == await offered(club.dan, "") == await offered(club.mara, "") == []


async def test_a_record_is_only_of_a_finished_hand(club):
    await club.start_stacked(OPENER, OTHER)
    assert "No hand has been finished" in (await club.ana.type("record")).content


async def test_a_meld_is_named_by_its_owner(club):
    await club.start_stacked(OPENER, OTHER)
    await club.ana.play("iau ultima și mă etalez cu 10 11 12 13 roșu și trei de 7")
    assert "is the one that you name" in (await club.ana.play("lipesc 9 negru la suita lui Dan")).content
    assert "to that meld from the turn after" in (await club.ana.play("lipesc 9 negru la suita lui Ana")).content
