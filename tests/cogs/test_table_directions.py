"""What a table tells a player to do works for that player."""

from bot.present.language import ENGLISH
from bot.present.rulebook import option_words
from tests.cogs.club import menus
from tests.cogs.cup import Cup
from tests.cogs.test_pairs import DAN, THREE_PAIRS


async def test_a_paused_tournaments_table_sends_nobody_to_a_resume_button(club):
    cup = Cup(club)
    await cup.begin(4)
    starter, *_ = await cup.ready(thread := cup.threads[0])
    await club.ana.slash("tournament pause")
    with cup.at(thread):
        for line in ("throw y12", "next", "resume", "undo"):
            answer = (await starter.play(line)).content
            assert "tournament status" in answer and "Resume" not in answer, line


async def test_a_removed_player_is_not_told_to_join_and_one_who_came_back_can(club):
    cup = Cup(club)
    await cup.begin(4)
    await cup.ready(thread := cup.threads[0])
    await club.ana.slash("tournament remove", player=club.dan.actor)
    await club.mara.press("Withdraw", await club.mara.slash("tournament status"))
    await club.mara.press("Drop out", club.mara.private)
    await club.mara.slash("tournament join")
    with cup.at(thread):
        for command in ("rack", "join", "leave", "draw"):
            assert "You are out of this tournament" in (await club.dan.type(command)).content, command
        assert "gives you your seat back" in (await club.mara.type("rack")).content
        assert (await club.mara.type("join")).attachments


async def test_a_refused_number_redraws_the_house_rules_with_the_cause(club):
    boss = club.add("Boss", manage_guild=True)
    await boss.type("new")
    for editor in (
        await boss.choose("Rules", "More house rules…", message=club.board),
        await boss.slash("settings rules"),
    ):
        menu = menus(editor.message, "Scoring")[0]
        await boss.actor.select(editor, ["out_bonus=?"], custom_id=menu.custom_id)
        form = await boss.actor.click(editor.message, label="Type a number…")
        answer = (await boss.actor.submit_modal(form, {"text": "9000"})).response
        assert answer.id == editor.id and "nothing has changed" in answer.content and menus(answer.message)


async def test_start_speaks_of_no_swap_where_there_are_none_and_gives_up_no_redeal(club):
    club.chance.stack(THREE_PAIRS, DAN)
    await club.ana.type("new", rules="rummy45")
    editor = await club.ana.choose("Rules", "More house rules…", message=club.board)
    await club.ana.choose("The deal", option_words("pairs", "redeal", ENGLISH), message=editor.message)
    await club.dan.press("Join", club.board)
    for person in (club.ana, club.ana, club.dan):
        assert "Swap" not in (await person.type("start")).content
    assert (await club.table()).ready == (1,)
