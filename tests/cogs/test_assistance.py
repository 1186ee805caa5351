"""The panel with assistance: found plays, takes that work, warnings and hints."""

from collections import Counter

import pytest

from tests.cogs.club import components, labels, menus, options
from tests.cogs.conftest import open_club
from tests.cogs.test_panel import OPENER, OTHER

ONE_SHORT = "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 y7 b7 k7 J"


def found(panel):
    return next((menu for menu in menus(panel) if menu.custom_id.endswith(":found")), None)


async def shortest_turn(person):
    """Play as the panel leads: the first take, the first found play, the first throw."""
    before = person.interactions
    take = next((label for label in labels(person.panel) if label.startswith("Take")), None)
    if "Atu" in labels(person.panel):
        await person.press("Atu")
    elif takes := menus(person.panel, "Take from the row"):
        await person.select(takes[0], [takes[0].options[0].value])
    elif take or "Draw" in labels(person.panel):
        await person.press(take or "Draw")
    kind = "plain"
    if menu := found(person.panel):
        kind = menu.options[0].label.split()[0].strip(":,")
        await person.select(menu, [menu.options[0].value])
    if kind != "Go":
        await person.choose("Throw", options(person.panel, "Throw")[0])
    if "Throw anyway" in labels(person.panel):
        kind = "warned"
        await person.press("Throw anyway")
    assert "⚠️" not in person.panel.content
    return kind, person.interactions - before


@pytest.mark.parametrize("rules", ["classic", "rummy45"])
@pytest.mark.usefixtures("with_menus")
async def test_over_whole_hands_a_plain_turn_is_two_interactions_and_opening_or_going_out_at_most_three(club, rules):
    await club.start(assistance=True, rules=rules, hands=2)
    turns = Counter()
    while not (table := await club.table()).ended:
        if table.mover is None:
            await club.wait(45)
        elif table.hand.turn or len(table.hands) == 1:
            turns[await shortest_turn(await club.mover())] += 1
        else:
            await shortest_turn(await club.mover())
    most = {kind: max(count for other, count in turns if other == kind) for kind, _ in turns}
    assert (most["plain"], most["Open"], most["Go"]) == (2, 3, 2)
    assert all(count <= 3 for kind, count in most.items() if kind != "warned")
    assert sum(times for (kind, _), times in turns.items() if kind == "warned") <= turns.total() / 10


@pytest.mark.usefixtures("with_menus")
async def test_the_opening_is_one_pick_away(club):
    await club.start_stacked(OPENER, OTHER, stock="k12", assistance=True)
    await club.ana.press("Draw")
    assert "**You can open.**" in club.ana.panel.content
    best = found(club.ana.panel).options[0]
    assert best.label.startswith("Open: ") and best.description == "60 points"
    assert {*best.label[6:].split(" + ")} == {"10-11-12 red", "three 7s", "2-3-4 blue"}


@pytest.mark.usefixtures("with_menus")
async def test_only_takes_that_work_are_offered_each_with_what_it_makes_and_brings(club):
    await club.start_stacked("r9 r10 r11 r12 y7 b7 k7 k2 y2 b5 y5 y9 k10 b1", OTHER, stock="b12 y11", assistance=True)
    await club.ana.play("draw; r9-12; y7 b7 k7; throw b12")
    await club.dan.play("draw; throw y11")
    (take,) = menus(club.ana.panel, "Take from the row")[0].options
    assert take.label == "13 red: add 13 red to your 9-10-11-12 red (#1)"
    assert take.description == "with 2 more: 12 blue, 11 yellow"
    assert labels(club.ana.panel) == ["Draw", "Hint", "Sort", "Arrange", "More"]


@pytest.mark.usefixtures("with_menus")
async def test_going_out_on_the_joker_is_found_with_its_score(club):
    await club.start_stacked(ONE_SHORT, "", stock="r11", assistance=True)
    await club.ana.press("Draw")
    menu = found(club.ana.panel)
    assert menu.options[0].label == "Go out on the joker, 360 points"
    await club.ana.select(menu, [menu.options[0].value])
    assert "Ana **+360**" in club.sheets[0].content


@pytest.mark.usefixtures("with_menus")
async def test_a_throw_that_misses_going_out_asks_first_and_offers_it(club):
    await club.start_stacked(ONE_SHORT, "", stock="r11", assistance=True)
    await club.ana.press("Draw")
    await club.ana.choose("Throw", "11 red")
    assert "**You can go out**" in club.ana.panel.content and (await club.table()).mover == 0
    await club.ana.press("Go out")
    assert club.sheets


@pytest.mark.parametrize(("tile", "warning"), [("7 blue", "part of a ready meld"), ("joker", "gives up a joker")])
@pytest.mark.usefixtures("with_menus")
async def test_a_throw_that_costs_a_meld_or_a_joker_asks_first(club, tile, warning):
    rack = "y7 b7 k7 J r1 r4 r10 y2 y5 y12 b3 b11 k9 k6"
    await club.start_stacked(rack, "", stock="b13", rules="rummy45", assistance=True)
    await club.ana.press("Draw")
    await club.ana.choose("Throw", tile)
    assert warning in club.ana.panel.content
    await club.ana.press("Back")
    await club.ana.choose("Throw", tile)
    await club.ana.press("Throw anyway")
    assert f"threw **{tile}**" in club.board.content


@pytest.mark.usefixtures("with_menus")
async def test_a_typed_throw_asks_nothing_and_ones_own_layout_stands(club):
    await club.start_stacked(OPENER, OTHER, stock="k12", assistance=True)
    await club.ana.play("draw; r10-12; b2-4")
    await club.ana.type("throw", tile="b7")
    assert "opened with 10-11-12 red + 2-3-4 blue, threw **7 blue**" in club.board.content


@pytest.mark.usefixtures("with_menus")
async def test_a_hint_gives_a_move_with_its_reason_and_can_be_played(club):
    await club.start_stacked(ONE_SHORT.replace("J", "k2"), "", stock="r11", assistance=True)
    await club.ana.press("Draw")
    assert "your own turn" in (await club.dan.play("hint")).content
    await club.ana.press("Hint")
    move, _, reason = club.ana.panel.content.partition("💡 **")[2].partition(".** ")
    assert move.endswith("Throw 2 black") and len(reason.split()) > 3
    assert (await club.table()).draft == ()
    await club.ana.press("Play the hint")
    assert "Ana went out" in club.sheets[0].content


@pytest.mark.usefixtures("with_menus")
async def test_without_assistance_the_whole_row_is_offered_and_nothing_is_found_warned_or_hinted(club):
    await club.start_stacked(OPENER, OTHER, stock="k12 y11 k11")
    await club.ana.press("Draw")
    assert found(club.ana.panel) is None and "Hint" not in labels(club.ana.panel)
    assert "can open" not in club.ana.panel.content
    assert "without hints" in (await club.ana.play("hint")).content
    await club.ana.play("r10-12; y7 b7 k7")
    await club.ana.choose("Throw", "3 blue")
    await club.dan.play("draw; throw y11")
    assert options(club.ana.panel, "Take") == ["11 yellow", "3 blue", "13 red", "13 black"]


@pytest.mark.usefixtures("with_menus")
async def test_sort_goes_round_the_three_orders(club):
    await club.start_stacked(OPENER, OTHER, assistance=True)
    pictures = []
    for _ in range(4):
        pictures.append(await club.ana.panel.attachments[0].read())
        await club.ana.press("Sort")
    assert len(set(pictures)) == 3 and pictures[0] == pictures[3]


async def test_tiles_are_emojis_in_buttons_menus_and_text_once_those_are_uploaded(tmp_path):
    async with open_club(tmp_path / "remi.db", emojis=True) as club:
        await club.ana.prefer_menus()
        await club.start_stacked(OPENER, OTHER)
        take = next(item for item in components(club.ana.panel) if item.label == "Take 13 red")
        assert f"threw **{take.emoji}**" in club.board.content
        await club.ana.press("Draw")
        throws = menus(club.ana.panel, "Throw")[0].options
        assert len({option.emoji.id for option in throws}) == len(throws)
