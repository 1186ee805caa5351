"""The pairs phase under the house rules that narrow it."""

from bot.game.tiles import parse_tiles
from bot.present.controls import Control, TableAction
from bot.present.language import ENGLISH
from bot.present.panel.pairs import write_deed
from bot.present.rulebook import option_words
from bot.table.pairs import Deed
from tests.cogs.club import labels, menus, options
from tests.cogs.simulator import emit_click
from tests.cogs.test_pairs import ANA, DAN, THREE_PAIRS, racks


async def deal_with_pairs(club, value, *racks):
    club.chance.stack(*racks)
    await club.ana.type("new")
    await club.ana.choose("Rules", "More house rules…", message=club.board)
    await club.ana.choose("", option_words("pairs", value, ENGLISH), message=club.ana.private)
    await club.dan.press("Join", club.board)
    await club.ana.press("Start", club.board)


async def test_where_swaps_keep_to_a_class_only_such_answers_are_offered_or_taken(club):
    await deal_with_pairs(club, "same_class", ANA, DAN.replace("b7", "b5"))
    await club.ana.choose("Offer", "5 red")
    await club.restart()
    await club.dan.type("rack")
    assert options(club.dan.panel, "Answer") == ["Give 5 blue for a 2–9"]
    await send_deed(club, club.dan, Deed("answer", *parse_tiles("b11"), 0, "low"))
    assert "of one kind" in club.dan.private.content and len((await club.table()).offers) == 1
    await club.dan.choose("Answer", "Give 5 blue for a 2–9")
    await club.ana.type("rack")
    await club.ana.choose("Accept", "Give 5 red for a 2–9")
    assert parse_tiles("b5")[0] in (await racks(club))[0]


async def test_where_there_is_only_the_redeal_no_swap_is_offered_or_taken(club):
    await deal_with_pairs(club, "redeal", THREE_PAIRS, DAN)
    assert not menus(club.ana.panel, "Offer") and "Redeal" in labels(club.ana.panel)
    assert "A redeal takes three pairs" in club.dan.panel.content and "Redeal" not in labels(club.dan.panel)
    await send_deed(club, club.dan, Deed("offer", *parse_tiles("b11")))
    assert "only the redeal" in club.dan.private.content and (await club.table()).offers == ()
    await club.pass_pairs()
    assert (await club.table()).offers is None


async def send_deed(club, person, deed):
    table = await club.table()
    control = Control(TableAction.PAIRS, table.id, table.revision(table.find(person.id)), write_deed(deed))
    emit_click(club.env, person.actor, person.panel, str(control))
    await club.env.settle()
