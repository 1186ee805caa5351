"""Who is winning, on a mirror, and a final's highlights."""

import io
import re

import pytest
from PIL import Image

from bot.present.settings import CHANCES_WORDS
from bot.services.scheduler import RETRY_SECONDS
from bot.services.watch.highlights import WAIT_SECONDS
from cogs.delivery.mirror_posts import BUSY_SECONDS
from tests.cogs.club import menus
from tests.cogs.cup import CLOSING_RACK, Cup
from tests.cogs.gallery import channel, mirror, requests_to, watch
from tests.cogs.simulator import emit_click, file_bytes

ALWAYS, RANKED, NEVER = CHANCES_WORDS.values()
OPENING = "draw; r10 r11 r12; y1 b1 k1; throw k9"


def shares(text):
    return {name: int(share) for name, share in re.findall(r"(Ana|Dan) (\d+)%", text)}


def picture(club, message):
    return Image.open(io.BytesIO(file_bytes(club.env, message.attachments[0].url)))


async def set_chances(boss, choice):
    await boss.slash("settings show")
    await boss.choose("When mirrors", choice, message=boss.private)


async def watched(club, **setup):
    await club.start_stacked("r10 r11 r12 y1 b1 k1 k9 k10", "k5", **setup)
    lounge = await channel(club, "lounge")
    await watch(club.mara, lounge)
    return lounge


async def test_an_opening_moves_the_bar_and_the_commentary_says_so_in_the_turns_one_edit(club):
    lounge = await watched(club, hands=1)
    before, since = shares(mirror(lounge).attachments[0].description), len(club.env.http_requests)
    await club.ana.play(OPENING)
    alt = mirror(lounge).attachments[0].description
    now = shares(alt)
    assert sum(now.values()) == 100 and now["Ana"] > before["Ana"] + 10 and "105 points put down" in alt
    assert f"from {before['Ana']}% to {now['Ana']}%" in mirror(lounge).content
    assert shares((await club.mara.press("As text", mirror(lounge))).content) == now
    assert requests_to(club, lounge, since) == ["PATCH"]
    await club.restart()
    assert requests_to(club, lounge, since) == ["PATCH"]


async def test_a_manager_hides_the_chances_of_ranked_matches_at_once_and_for_good(club):
    lounge, boss = await watched(club, ranked=True), club.add("Ilie", administrator=True)
    height = picture(club, mirror(lounge)).height
    await set_chances(boss, RANKED)
    assert picture(club, mirror(lounge)).height < height
    await club.restart()
    await club.ana.play(OPENING)
    as_text = await club.mara.press("As text", mirror(lounge))
    assert "first to open" in mirror(lounge).content
    assert "%" not in mirror(lounge).content + mirror(lounge).attachments[0].description + as_text.content
    await set_chances(boss, ALWAYS)
    assert shares(mirror(lounge).attachments[0].description)


async def test_a_casual_match_keeps_its_bar_unless_the_server_never_shows_one(club):
    lounge, boss = await watched(club), club.add("Ilie", administrator=True)
    for choice, is_shown in ((RANKED, True), (NEVER, False)):
        await set_chances(boss, choice)
        assert bool(shares(mirror(lounge).attachments[0].description)) == is_shown


async def test_only_a_manager_sets_it_and_only_to_what_is_offered(club):
    lounge, boss = await watched(club), club.add("Ilie", administrator=True)
    await boss.slash("settings show")
    (menu,) = menus(boss.private, "When mirrors")
    for person, value in ((club.ana, "never"), (boss, "sometimes")):
        click = emit_click(club.env, person.actor, mirror(lounge), menu.custom_id, [value])
        await club.env.settle()
        assert "Time zone" not in click.response.content and shares(mirror(lounge).attachments[0].description)


async def test_between_hands_the_matchs_chances_are_in_words(club):
    club.chance.stack(CLOSING_RACK, atu="y1")
    await club.start(rules="closed", hands=2)
    lounge = await channel(club, "lounge")
    await watch(club.mara, lounge)
    await club.ana.play("close y12")
    assert "Chances of winning the match" in mirror(lounge).content and shares(mirror(lounge).content)["Ana"] > 70


async def test_two_rivals_record_is_told_in_their_next_match(club):
    club.chance.stack(CLOSING_RACK, atu="y1")
    await club.start(rules="closed", hands=1, ranked=True)
    await club.ana.play("close y12")
    lounge = await watched(club)
    assert "⚔️ **Ana** leads **Dan** 1–0" in mirror(lounge).content


async def final(club):
    cup = Cup(club)
    await cup.begin(4, format="knockout")
    (thread,) = cup.threads
    champion, *_ = await cup.ready(thread)
    await club.wait(BUSY_SECONDS)
    assert "🎯 Whoever wins this match takes the cup." in mirror(cup.hall).content
    await cup.close(thread, champion)
    return cup, champion


def attached(cup):
    return [file.filename for message in cup.hall.history() for file in message.attachments][-2:]


async def test_a_final_posts_its_highlights_once_after_the_podium_even_across_a_restart(club):
    cup, champion = await final(club)
    assert not cup.notices("🎬")
    await club.restart()
    await club.wait(WAIT_SECONDS)
    *_, gif, chart = cup.hall.history()
    name = (await cup.state()).find(champion.id).name
    assert attached(cup) == ["highlights.gif", "chances.png"] and picture(club, gif).n_frames == 2
    assert re.search(rf"\*\*Cupa\*\* · Final.*\n1\. {name} closed.*→ 100%", gif.content)
    assert "turning points" in chart.attachments[0].description
    await club.restart()
    await club.wait(3600)
    assert len(cup.notices("🎬")) == len(cup.notices("📈")) == 1 and not await cup.rows("SELECT * FROM highlights")


async def test_highlights_wait_out_a_fault_at_discord(club):
    cup, _ = await final(club)
    club.env.inject_error("POST", f"/channels/{cup.hall.id}/messages", status=503, times=1)
    await club.wait(WAIT_SECONDS)
    assert not cup.notices("🎬")
    await club.wait(RETRY_SECONDS)
    assert attached(cup) == ["highlights.gif", "chances.png"]


async def test_only_a_final_has_highlights(club):
    cup = Cup(club)
    await cup.begin(4, rounds=1)
    await cup.play_round()
    await club.wait(WAIT_SECONDS)
    assert not cup.notices("🎬") and not await cup.rows("SELECT * FROM highlights")


@pytest.mark.parametrize("ranked", [True, False])
async def test_a_mirror_says_why_whoever_left_a_ranked_match_has_no_chances(club, ranked):
    await club.start(club.ana, club.dan, club.radu, ranked=ranked)
    lounge = await channel(club, "lounge")
    await watch(club.mara, lounge)
    await club.dan.type("leave")
    await club.wait(BUSY_SECONDS)
    assert ("**Dan** has left, and stands last" in mirror(lounge).content) == ranked
    await club.dan.type("join")
    await club.wait(BUSY_SECONDS)
    assert "has left" not in mirror(lounge).content


async def test_highlights_follow_a_correction_that_came_before_them(club):
    cup, champion = await final(club)
    other = next(person for person in club.people if person is not champion)
    manager = club.add("Ilie", manage_guild=True)
    await manager.slash("tournament correct", player=other.actor, place=1, reason="miscounted")
    await club.wait(WAIT_SECONDS)
    name = (await cup.state()).find(other.id).name
    assert re.search(rf"{name} \d+% → 100%\nA correction decided the winner", cup.notice("🎬").content)


async def test_a_final_that_is_voided_at_once_has_no_highlights(club):
    cup, _ = await final(club)
    await club.add("Ilie", manage_guild=True).slash("season void", match=1, reason="a test")
    await club.wait(WAIT_SECONDS)
    assert not cup.notices("🎬") and not await cup.rows("SELECT * FROM highlights")
