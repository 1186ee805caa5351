"""Replay, Review, `/remi history` and the seal, as members use them."""

import io
import json
import re
from itertools import pairwise

import discord
from PIL import Image

from bot.cli import main
from bot.present.language import ENGLISH
from bot.present.replay.buttons import Mark, ReplayAction
from bot.present.replay.stepping import replay_screen
from bot.services.replays import PAGE
from bot.table import turns
from bot.table.sight import sight
from bot.table.state import Moment
from tests.cogs.club import labels, menus, options, shows
from tests.cogs.gallery import channel
from tests.cogs.simulator import emit_click, thread_handle
from tests.cogs.test_pairs import swap
from tests.game.player import plan_turn

RUN = "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 r1"
LOOSE = "y1 y3 y5 y7 y9 y11 b2 b4 b6 b8 b10 b12 k4 k8"
HIDDEN = "That match is gone, or was played in a channel that you can't see."
UNSCORED = "Only a hand that was played to its end can be looked back at."
ACTIONS = [action for action in ReplayAction if action not in (ReplayAction.HISTORY, ReplayAction.RETRY)]


async def quick_hand(club, dawdle=False, **setup):
    """Ana goes out with one long run: at once, or a round later."""
    await club.start_stacked(RUN, LOOSE, stock="k2 k6 k10", **setup)
    if dawdle:
        await club.ana.play("draw; throw k2")
        await club.dan.play("draw; throw k6")
    await club.ana.play(f"draw; {RUN}; throw {'k10' if dawdle else 'k2'}")


async def forged(person, custom_id, values=None):
    """The answer to a control that no screen offers, pressed in the channel where the club is now."""
    message = (await person.type("history")).message
    result = emit_click(person.club.env, person.actor, message, custom_id, values)
    await person.club.env.settle()
    assert result.acknowledged
    return person.private


def seal(message):
    return re.search(r"^-# Seal ((?:[0-9a-f]{8} ?){4})$", message.content, re.MULTILINE)[1]


async def checked(message, tmp_path, capsys):
    (tmp_path / "hand.txt").write_bytes(await message.attachments[0].read())
    assert main(["replay", "--json", str(tmp_path / "hand.txt")]) == 0
    return json.loads(capsys.readouterr().out)


async def test_a_spectator_steps_through_a_hand_in_private_even_after_a_restart(club):
    await quick_hand(club, hands=1)
    posts, mara = len(club.posts), club.mara
    replay = await mara.press("Replay", club.sheets[-1])
    assert replay.ephemeral
    assert mara.private.content == "**Hand 1 of 1** · The deal\nAna starts."
    assert "Dan held 1 yellow, 3 yellow" in mara.private.attachments[0].description
    assert labels(mara.private) == ["First", "Previous", "Next", "Last", "Record", "GIF"]
    await club.restart()
    places = []
    for label in ("Previous", "Next", "Next", "Last", "Next", "Previous", "First"):
        await mara.press(label, mara.private)
        places.append(re.search(r"· (The deal|Turn \d)", mara.private.content)[1])
    assert places == ["The deal", "Turn 1", "Turn 2", "Turn 3", "Turn 3", "Turn 2", "The deal"]
    await mara.choose("Jump to", "Ana went out", message=mara.private)
    assert mara.private.content.endswith("went out on **2 black**.\nAna **+195** · Dan **−100**")
    assert (len(club.posts), sum(shows(message, "replay.png") for message in mara.sees())) == (posts, 1)
    assert not any(shows(message, "replay.png") for message in club.dan.sees())
    assert "for those who played" in (await mara.press("Review", club.sheets[-1])).content


async def test_a_player_gets_a_review_and_a_gif_from_the_panel_which_stays(club):
    await quick_hand(club, dawdle=True, hands=2)
    ana = club.ana
    await ana.press("Review")
    await ana.choose("All notes", "You could have gone out for 195 points.", message=ana.private)
    assert "**You could have gone out for 195 points.**" in ana.private.content
    assert shows(ana.private, "review.png")
    await ana.press("See in the replay", ana.private)
    assert "Turn 3 of 5" in ana.private.content
    await ana.press("GIF", ana.private)
    assert Image.open(io.BytesIO(await ana.private.attachments[0].read())).n_frames == 6
    await club.dan.press("Review")
    assert "You missed no chance" in club.dan.private.content
    assert {"Next hand", "Replay"} <= set(labels(ana.panel))


async def test_closed_remi_is_replayed_and_its_review_pages_through_the_findings(club):
    await club.start_stacked(RUN, LOOSE, stock="k2 k6", rules="closed", hands=1)
    await club.ana.play("draw; throw k2")
    await club.dan.play("take; throw y1")
    await club.ana.play("draw; close k6")
    await club.ana.press("Review")
    assert options(club.ana.private) == ["You could have closed for 1000 points.", "Dan took your 2 black."]
    await club.ana.choose("All notes", "You could have closed for 1000 points.", message=club.ana.private)
    await club.ana.press("Next", club.ana.private)
    assert club.ana.private.content.startswith("**Review 2 of 2** · Turn 3 of 5\n**Dan took your 2 black.**")
    await club.ana.press("Replay")
    assert options(club.ana.private) == ["The deal", "Dan took the 2 black", "Ana closed: monocolor"]


async def test_the_jump_menu_of_a_long_hand_reaches_all_of_it(club):
    await club.start(rules="closed", hands=1)
    table = await club.table()
    while table.mover is not None:
        view = sight(table, table.mover).view
        table = turns.play(table, table.mover, plan_turn(view), Moment(0, club.chance, 3))
    screen = replay_screen(table, Mark(table.id, 1, 999), False, ENGLISH)
    stops = [Mark.parse(option.value).page for option in screen.rows[1].options]
    assert (len(stops), stops[0], stops[-1]) == (25, 0, table.hand.turn + 1)
    assert max(later - earlier for earlier, later in pairwise(stops)) <= 10
    assert "The stock ran out." in screen.text


async def test_the_seal_of_the_start_is_on_the_sheet_and_the_record_bears_it_out(club, tmp_path, capsys):
    await club.start_stacked(RUN, LOOSE, stock="k2", hands=2)
    sealed, salt = seal(await club.mara.press("More", club.board)), (await club.table()).hands[0].salt
    await club.ana.play(f"draw; {RUN}; throw k2")
    await club.wait(45)
    assert seal(club.sheets[0]) == sealed != seal(club.board)
    assert re.fullmatch("[0-9a-f]{32}", salt) and salt != (await club.table()).hands[1].salt
    assert not any(salt in str(request.json) for request in club.env.http_requests)
    record = await club.mara.press("Record", club.sheets[0])
    assert (await checked(record, tmp_path, capsys))["seal"] == {"hash": sealed, "holds": True}


async def test_a_redeal_is_sealed_anew_and_the_replay_tells_of_it_and_of_swaps(club, tmp_path, capsys):
    club.chance.stack("y2 y2 y4 y4 y6 y6", "")
    await club.start(rules="rummy45", hands=1)
    void = seal(club.board)
    club.chance.stack("r1 r2 r3 r4 r5 r5 r6 r7 r8 r9 r10 y7 b7 k7 y11", "b11 b11 y1 y3 y5 b2 b4 k4", stock="k2 k11")
    await club.ana.play("redeal")
    sealed = seal(club.board)
    await swap(club)
    await club.pass_pairs()
    await club.ana.play("throw r10")
    await club.dan.play("draw; throw k2")
    await club.ana.play("draw; r1 r2 r3 r4 r5 r6 r7 r8; y7 b7 k7; y11 b11 k11; throw r9")
    await club.dan.press("Replay")
    assert "Ana held three pairs and called a redeal." in club.dan.private.content
    await club.dan.choose("Jump to", "Ana swapped with Dan", message=club.dan.private)
    assert "Ana swapped 5 red for Dan's 11 blue." in club.dan.private.content
    answer = await checked(await club.dan.press("Record", club.dan.private), tmp_path, capsys)
    assert answer["seal"]["hash"] == sealed != void


async def test_no_control_reaches_a_hand_in_play_or_one_that_was_abandoned(club):
    await quick_hand(club, hands=3)
    await club.wait(45)
    table = (await club.table()).id
    for action in ACTIONS:
        assert (await forged(club.ana, f"1:{action}:0:0:{table}.2.0")).content == UNSCORED
    for hand in (0, 2, 3):
        assert (await forged(club.ana, "1:replaystep:0:0:hand", [f"{table}.{hand}.0"])).content == UNSCORED
    assert "Turn 3 of 3" in (await forged(club.ana, f"1:replay:0:0:{table}.1.999")).content
    assert not menus(club.ana.private, "Another hand")
    await club.add("Moderator", manage_messages=True).type("end")
    assert (await forged(club.ana, f"1:replayfile:0:0:{table}.2.0")).content == UNSCORED
    assert (await forged(club.ana, "1:replay:0:0:77.1.0")).content == HIDDEN
    for nonsense in ("replay:0:0", "review:0:0:1.-1.0", "history:0:0:x", f"history:0:0:{'9' * 19}.0"):
        assert "I don't know that button" in (await forged(club.ana, f"1:{nonsense}")).content


async def test_a_match_in_a_private_channel_is_for_those_who_see_it_and_for_its_players(club):
    lobby, club.channel = club.channel, await channel(club, "vip", only=[club.ana, club.dan, club.mara])
    await quick_hand(club, hands=1)
    table, private, club.channel = (await club.table()).id, club.channel, lobby
    assert "no finished hand" in (await club.radu.type("history", player=club.ana.actor)).content
    for action in ACTIONS:
        assert (await forged(club.radu, f"1:{action}:0:0:{table}.1.0")).content == HIDDEN
    await club.mara.type("history", player=club.ana.actor)
    await club.mara.choose("Replay a match", "1. Ana 195 · Dan −100", message=club.mara.private)
    assert (await club.mara.press("Record", club.mara.private)).attachments

    await club.env.bot.get_channel(private.id).delete()
    await club.env.settle()
    assert (await forged(club.mara, f"1:replay:0:0:{table}.1.0")).content == HIDDEN
    assert shows(await forged(club.dan, f"1:replay:0:0:{table}.1.0"), "replay.png")

    club.guild = club.env.create_guild()
    club.channel = club.guild.create_text_channel("other")
    club.dan.actor = club.guild.add_member(club.dan.actor.user)
    await club.env.settle()
    assert "no finished hand" in (await club.dan.type("history")).content
    assert (await forged(club.dan, f"1:replay:0:0:{table}.1.0")).content == HIDDEN


async def test_a_private_thread_admits_its_members_but_not_everybody_who_sees_its_parent(club):
    parent = club.channel
    thread = await club.env.bot.get_channel(parent.id).create_thread(name="us", type=discord.ChannelType.private_thread)
    for person in (club.ana, club.dan, club.mara):
        await thread.add_user(discord.Object(person.id))
    club.channel = thread_handle(club.env, club.guild, thread.id)
    await quick_hand(club, hands=1)
    custom_id, club.channel = f"1:replay:0:0:{(await club.table()).id}.1.0", parent
    await thread.edit(archived=True)
    await club.env.settle()
    assert (await forged(club.radu, custom_id)).content == HIDDEN
    assert shows(await forged(club.mara, custom_id), "replay.png")


async def test_history_pages_back_through_the_matches_and_leads_to_each_hand(club):
    assert "no finished hand" in (await club.mara.type("history")).content
    await quick_hand(club, hands=2)
    await club.wait(45)
    await club.dan.play("throw y1")
    await club.ana.play("draw")
    await club.add("Moderator", manage_messages=True).type("end")
    for _ in range(PAGE):
        await quick_hand(club, hands=1)
    mara = club.mara
    await mara.type("history")
    assert len(options(mara.private)) == PAGE
    await mara.press("Older", mara.private)
    assert "**1.** Ana **195** · Dan **−100**\n-# <t:" in mara.private.content
    assert ":d> · Classic · 1 hand ·" in mara.private.content
    assert labels(mara.private) == ["Newest"]
    await mara.choose("Replay a match", "1. Ana 195 · Dan −100", message=mara.private)
    assert "Hand 1 of 2" in mara.private.content
