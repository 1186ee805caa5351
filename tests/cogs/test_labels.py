"""One label for a member, on every screen of a server."""

import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.app import create_bot
from bot.present.language import ENGLISH, language
from bot.present.replay.history import history_screen
from bot.present.words.names import player_name
from bot.services.league import roster
from bot.services.replays import PAGE
from bot.table.labels import label
from bot.table.outcome import Outcome, Ruling
from bot.table.sight import sight
from bot.table.state import Member
from data.history import PastMatch
from data.league import names
from render.palette import FELT, WHITE
from render.text import name as drawn
from tests.cogs.cup import Cup
from tests.cogs.test_forgetting import delete
from tests.cogs.test_seasons import ana_wins, told
from tests.league.samples import finished
from tests.releases.test_releases import FROZEN


async def rename(person, name):
    person.club.env.backend.edit_member(person.club.guild.id, person.id, {"nick": name})
    await person.club.env.settle()


async def screens(person):
    """Each one's words, its pictures' and its files', without the marks that keep them text."""
    commands = ("remi history", "season standings", "season export", "tournament standings", "tournament export")
    for command in commands:
        answer = await person.slash(command)
        files = [(await f.read()).decode() if ".csv" in f.filename else f.description for f in answer.attachments]
        yield " ".join((answer.content, *files)).replace("\\", "")


async def test_namesakes_and_nameless_members_keep_their_labels_everywhere(club):
    cup = Cup(club)
    given = ("Sorin", "🔥Sorin🔥", "\u034f", "Sorin")
    wanted = ["🔥Sorin🔥 (2)", "Unknown player", "Sorin (3)"]
    for person, name in zip(club.people, given, strict=True):
        await rename(person, name)
    await cup.begin(4, rounds=1)
    (thread,) = cup.threads
    await cup.play_out()
    await club.restart()
    sheet = next(message for message in thread.history() if "Replay" in str(message.components))
    for shown in (sheet.attachments[0].description, *[screen async for screen in screens(club.ana)]):
        assert [label for label in wanted if label in shown] == wanted, shown

    await delete(club.dan)
    await delete(club.ana)
    async for shown in screens(club.radu):
        assert set(re.findall(r"(?:Unknown player|Sorin)(?: \(\d\))?", shown)) == {
            *("Unknown player", "Unknown player (2)", "Unknown player (3)", "Sorin (3)")
        }, shown


async def test_a_new_name_reaches_every_screen_and_the_end_of_a_cup_does_not_turn_it_back(club):
    await ana_wins(club)
    cup = Cup(club)
    await cup.begin(3, rounds=1)
    await rename(club.dan, "Costel")
    await club.dan.slash("season ratings")
    assert "Costel" in cup.board.content + cup.board.attachments[0].description
    await cup.play_round()
    assert (await cup.state()).is_over
    async for shown in screens(club.ana):
        assert "Costel" in shown and "Dan" not in shown


async def test_whoever_takes_anothers_name_gets_the_number(club):
    await ana_wins(club)
    await rename(club.ana, "Dan")
    assert re.findall(r"· (.*?):", await told(club.ana)) == ["Dan (2)", "Dan"]
    card = await club.dan.type("profile", member=club.ana.actor)
    assert card.attachments[0].description.startswith("Dan (2)\n")


async def test_a_member_named_like_a_computer_keeps_their_label(club):
    await rename(club.ana, "Robo")
    await club.ana.type("new")
    await club.ana.choose("Add a computer", "Add a computer: easy", message=club.board)
    assert "🤖 Robo 2" in club.board.content and "Robo 1" not in club.board.content


@pytest.mark.parametrize(
    "given",
    [
        ("Andrei", "Andrei", "Andrei (2)", "Andrei (2)", "Andrei （3）", "Andrei", "Аndrei", "𝐀𝐧𝐝𝐫𝐞𝐢", "Andrei\u200b"),
        ("\u034f", "\u3164", "\ufe0f", "Unknown player", "Jucător necunoscut", "(2)", ""),
        ("🦊", "🦊", "fox", "🦊🦊"),
        ("Alexandru Constantinescu-Popa A", "Alexandru Constantinescu-Popa B", "Alexandru Constantinescu-Popa C"),
    ],
)
async def test_labels_differ_in_words_and_in_the_narrowest_picture(club, given):
    database, members = club.env.bot.tables.database, range(1, len(given) + 1)
    async with database.transaction() as transaction:
        for member, name in zip(members, given, strict=True):
            await roster.enrol(transaction, 1, member, name)
    shown = [player_name(label(*named), ENGLISH) for named in (await names.of_members(database, 1, members)).values()]
    pictures = {drawn(text, "?", 33, WHITE, FELT, 180).image.tobytes() for text in shown}
    assert len(set(shown)) == len(pictures) == len(given)


async def test_the_namesakes_of_the_first_release_are_numbered_as_it_is_opened(club, tmp_path):
    await club.env.bot.close()
    with closing(sqlite3.connect(shutil.copy(FROZEN[0] / "remi.sqlite", tmp_path / "old.db"))) as old, old:
        old.execute("UPDATE players SET name = 'Andrei'")
        ((count,),) = old.execute("SELECT count(*) FROM players")
        seated = {member for (member,) in old.execute("SELECT member_id FROM seats WHERE member_id")}
    await club.env.restart_bot(create_bot(club.settings.model_copy(update={"db": tmp_path / "old.db"})))
    known = dict(await club.env.bot.tables.database.rows("SELECT member_id, label FROM players ORDER BY id"))
    assert [*known.values()][:count] == ["Andrei", *(f"Andrei ({number})" for number in range(2, count + 1))]
    assert count > 1 and seated <= known.keys()


async def test_a_namesake_who_changes_the_lobby_goes_by_their_label(club):
    await rename(club.dan, "Ana")
    await club.ana.type("new")
    await club.dan.type("join")
    await club.dan.choose("Casual", "Make it casual", message=club.board)
    assert "**Ana \\(2\\)** changed" in club.posts[-1].content


@pytest.mark.parametrize("code", ["en", "ro"])
def test_a_page_of_the_history_fits_a_message_with_long_names_of_namesakes_who_left(code):
    table = finished(*(Member(n, "Ana_Maria_Constantinescu") for n in range(1, 5)), totals=[-1200] * 4, id=100_000)
    players = tuple(replace(player, left=seat > 0, namesake=10 + seat) for seat, player in enumerate(table.players))
    table = replace(table, players=players, outcome=Outcome(()), ruling=Ruling(is_void=True))
    match = PastMatch(table.id, 10**18, "classic", 2 * 10**9, 2 * 10**9, 12, ())
    assert len(history_screen([(match, sight(table))] * PAGE, 10**18, True, 1, language(code)).text) <= 2000


async def test_a_rematch_does_not_wait_for_a_member_who_was_deleted_after_the_match(club):
    result = await ana_wins(club)
    await delete(club.ana)
    await club.dan.press("Rematch", result)
    table = await club.table()
    assert not table.ended and table.invited == ()
