"""The pairs phase at the table."""

from bot.game.tiles import parse_tiles
from bot.present.language import ENGLISH
from bot.present.panel.rack import rack_scene
from bot.table.arranging import Order
from tests.cogs.club import button, components, labels, menus, options, tile_buttons
from tests.cogs.conftest import open_club
from tests.cogs.simulator import emit_click, file_bytes
from tests.cogs.test_match import assert_record_agrees_with_sheet

ANA = "r5 r5 r1 r2 r3 r7 r8 r9 y2 y4 y6 y8 y10 y12 k13"
DAN = "b11 b11 b1 b2 b3 b5 b7 k2 k4 k6 k8 k10 k12 y13"
MARA = "r4 r6 r10 r11 r12 r13 y1 y3 y5 y7 y9 y11 k1 k3"
THREE_PAIRS = "r5 r5 r1 r1 r9 r9 r13 k5 y2 y4 y6 y8 y10 y12 k13"


async def deal(club, *racks, **setup):
    club.chance.stack(*racks)
    await club.start(*club.people[: len(racks)], rules="rummy45", **setup)


async def racks(club):
    return [sorted(rack) for rack in (await club.table()).hand.racks]


async def swap(club):
    await club.ana.choose("Offer", "5 red")
    await club.dan.choose("Answer", "Give 11 blue for a 2–9")
    await club.ana.choose("Accept", "Give 5 red for a 10–13")


async def test_two_players_swap_seeing_only_classes_and_the_record_holds_it(club, tmp_path, capsys):
    await deal(club, ANA, DAN, hands=1)
    await club.ana.choose("Offer", "5 red")
    assert "Ana offers a 2–9." in club.dan.panel.content and "5 red" not in club.dan.panel.content
    await club.restart()
    await club.dan.choose("Answer", "Give 11 blue for a 2–9")
    await club.ana.type("rack")
    assert "Dan answers with a 10–13" in club.ana.panel.content and "11 blue" not in club.ana.panel.content
    await club.ana.choose("Accept", "Give 5 red for a 10–13")
    assert await racks(club) == [sorted(parse_tiles(rack)) for rack in ("b11" + ANA[2:], "r5" + DAN[3:])]
    assert "You gave Ana 11 blue, and got **5 red**" in club.dan.panel.content

    await club.ana.press("Ready")
    assert "Pairs come first" in (await club.ana.type("throw", tile="k13")).content
    await club.dan.press("Ready")
    while (await club.table()).mover is not None:
        await (await club.mover()).type_turn()
    await assert_record_agrees_with_sheet(club, tmp_path, capsys)


async def test_a_rack_marks_its_pairs_while_they_can_be_swapped(club):
    await deal(club, ANA, DAN)
    view = await club.ana.view()
    for marks_pairs, marked in ((True, [("r", 5)] * 2), (False, [])):
        groups = rack_scene(view, Order.COLOUR, None, ENGLISH, marks_pairs).groups
        assert [piece.face[:2] for group in groups for piece in group.pieces if piece.badge == "pair"] == marked


async def test_the_phase_runs_its_clock_even_when_nobody_holds_a_pair(club):
    await deal(club, MARA + " k13", DAN.replace("b11 b11", "b11 b12"))
    assert "You hold no pair" in club.ana.panel.content and not options(club.ana.panel)
    await club.ana.press("Ready")
    await club.wait(44)
    assert "**Pairs** first" in club.board.content
    await club.wait(1)
    assert "**Ana** to play" in club.board.content and tile_buttons(club.ana.panel)


async def test_an_answer_to_an_offer_that_has_changed_swaps_nothing(club):
    await deal(club, ANA.replace("y10", "y12"), DAN)
    await club.ana.choose("Offer", "5 red")
    await club.dan.type("rack")
    old = club.dan.panel
    await club.dan.type("rack")
    before = await racks(club)
    await club.ana.choose("Offer", "12 yellow")
    await club.dan.choose("Answer", "Give 11 blue for a 2–9", message=old)
    assert any("offer has changed" in panel.content for panel in club.dan.panels)
    assert not options(club.ana.panel, "Accept") and await racks(club) == before


async def test_three_pairs_call_a_redeal_with_the_same_starter(club):
    await deal(club, THREE_PAIRS, DAN)
    assert "Redeal" not in labels(club.dan.panel)
    await club.dan.press("Ready")
    club.chance.stack(ANA, MARA)
    assert "this rack is gone" in (await club.ana.press("Redeal")).content
    await club.ana.press("Deal again", club.ana.private)
    await club.restart()
    assert await racks(club) == [sorted(parse_tiles(rack)) for rack in (ANA, MARA)]
    assert "Ana held three pairs and called a redeal" in club.board.content and "Hand 1 of 3" in club.board.content
    assert "Ready" in labels(club.dan.panel)


async def test_there_is_no_redeal_after_a_swap(club):
    await deal(club, THREE_PAIRS.replace("r13 k5", "k5 k5"), DAN)
    await swap(club)
    assert "Redeal" not in labels(club.ana.panel)
    assert "swap" in (await club.ana.play("redeal")).content.partition("⚠️")[2]


async def test_neither_a_third_player_nor_the_channel_learns_of_a_swap(tmp_path):
    async def seen(name, swaps):
        async with open_club(tmp_path / name) as club:
            await deal(club, ANA, DAN, MARA)
            if swaps:
                await swap(club)
                await club.ana.press("Ready")
            await club.mara.type("rack")
            return [
                (m.content, [file_bytes(club.env, a.url) for a in m.attachments], [c.to_dict() for c in components(m)])
                for m in club.mara.sees()
            ]

    assert await seen("a.db", swaps=True) == await seen("b.db", swaps=False)


async def test_a_computer_offers_answers_and_accepts(club):
    club.chance.stack(ANA.replace("r5 r5", "r12 r12"), DAN)
    await club.ana.type("practice", rules="rummy45")
    assert "Robo offers a 10–13" in club.ana.panel.content
    await club.ana.choose("Answer", "Give 12 red for a 10–13")
    assert "got **11 blue**" in club.ana.panel.content
    await club.ana.press("Ready")
    assert "You start" in club.ana.panel.content


async def test_a_single_deck_has_no_pairs_phase(club):
    await club.ana.type("new", rules="rummy45")
    await club.ana.choose("Rules", "Single deck", message=club.board)
    await club.dan.press("Join", club.board)
    await club.dan.press("Start", club.board)
    assert "to play" in club.board.content


async def test_a_single_deck_promises_no_twin_and_no_pairs(club):
    await club.ana.type("new", rules="rummy45")
    await club.ana.choose("Rules", "Single deck", message=club.board)
    rules = (await club.ana.choose("Rules", "Read this table's rules", message=club.board)).content
    assert "the atu has no twin" in rules and "Pairs are not swapped" in rules and "atu's twin" not in rules
    for topic in ("scoring", "atu"):
        assert "atu's twin" not in (await club.ana.type("rules", topic=topic)).content
    editor = await club.ana.choose("Rules", "More house rules…", message=club.board)
    assert options(editor.message) and not any("twin" in option for option in options(editor.message))


async def answer_a_ready_player(club):
    await deal(club, ANA, DAN)
    await club.ana.choose("Offer", "5 red")
    await club.ana.press("Ready")
    await club.dan.choose("Answer", "Give 11 blue for a 2–9")
    await club.dan.press("Ready")


async def test_play_waits_for_a_ready_player_to_accept_and_both_are_told_of_the_swap(club):
    await answer_a_ready_player(club)
    assert "Play waits for you" in club.ana.panel.content and "**Pairs** first" in club.board.content
    await club.ana.choose("Accept", "Give 5 red for a 10–13")
    assert "**Ana** to play" in club.board.content and "gave" not in club.board.content
    assert "You gave Dan 5 red, and got **11 blue**" in club.ana.panel.content
    await club.ana.throw("13 black")
    assert "You gave Ana 11 blue" in club.dan.panel.content and "You gave" not in club.ana.panel.content


async def test_an_answer_that_is_turned_down_is_told(club):
    await answer_a_ready_player(club)
    await club.ana.press("No swap")
    await club.restart()
    assert "Ana didn't take your answer" in (await club.dan.type("rack")).content
    assert "**Ana** to play" in club.board.content


async def test_ready_from_before_the_answer_does_not_turn_it_down(club):
    await deal(club, ANA, DAN)
    await club.ana.choose("Offer", "5 red")
    ready = button(club.ana.panel, "Ready").custom_id
    await club.dan.choose("Answer", "Give 11 blue for a 2–9")
    await club.dan.press("Ready")
    emit_click(club.env, club.ana.actor, club.ana.panel, ready)
    await club.env.settle()
    assert options(club.ana.panel, "Accept")


async def test_a_late_answer_gets_more_time_once_and_both_hear_when_that_runs_out(club):
    await deal(club, ANA, DAN)
    await club.ana.choose("Offer", "5 red")
    await club.wait(44)
    await club.dan.choose("Answer", "Give 11 blue for a 2–9")
    await club.wait(20)
    assert options(club.ana.panel, "Accept")
    await club.wait(1)
    assert "time ran out before you accepted" in club.ana.panel.content
    assert "time ran out before Ana accepted" in club.dan.panel.content


async def test_an_answer_after_play_has_begun_is_told_so_and_so_is_the_offer(club):
    await deal(club, ANA, DAN)
    await club.ana.choose("Offer", "5 red")
    (menu,) = menus(club.dan.panel, "Answer")
    await club.wait(45)
    emit_click(club.env, club.dan.actor, club.dan.panel, menu.custom_id, [menu.options[0].value])
    await club.env.settle()
    assert "too late for the pairs" in club.dan.panel.content and "no swap for your offer" in club.ana.panel.content


async def test_an_answer_that_loses_to_another_is_told(club):
    await deal(club, ANA, DAN, MARA.replace("k1 k3", "k3 k3"))
    await club.ana.choose("Offer", "5 red")
    await club.mara.choose("Answer", "Give 3 black for a 2–9")
    await club.dan.choose("Answer", "Give 11 blue for a 2–9")
    await club.ana.choose("Accept", "Give 5 red for a 10–13")
    assert "Ana didn't take" in club.mara.panel.content and "didn't take" not in club.dan.panel.content


async def test_start_never_passes_a_pair_but_does_for_whoever_holds_none(club):
    await deal(club, ANA, MARA)
    for _ in range(2):
        assert "you hold a pair" in (await club.ana.type("start")).content
        await club.dan.type("start")
    assert (await club.table()).ready == (1,)
    await club.ana.play("gata")
    assert "**Ana** to play" in club.board.content
