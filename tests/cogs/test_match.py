"""Whole matches, from `/remi new` to the placings."""

import json

from bot.cli import main
from bot.present.words.tiles import figure
from tests.cogs.club import labels


async def play_hand(club, turn, chat_every=7, restart_at=None):
    await club.pass_pairs()
    while (table := await club.table()).mover is not None:
        person = await club.mover()
        if table.hand.turn == restart_at:
            await club.restart()
        if club.pings:
            await person.press("My rack", club.pings[0])
        elif table.hand.turn % chat_every == 3:
            await club.chat()
            assert [message.id for message in person.sees()[-2:]] == [club.board.id, person.panel.id]
        await turn(person)


async def assert_record_agrees_with_sheet(club, tmp_path, capsys):
    file = (await club.radu.type("record")).attachments[0]
    (tmp_path / file.filename).write_bytes(await file.read())
    assert main(["replay", "--json", str(tmp_path / file.filename)]) == 0
    scores = json.loads(capsys.readouterr().out)["scores"]
    for name, points in scores.items():
        assert f"{name} **{figure(points, signed=True)}**" in club.sheets[-1].content
    return scores


async def test_three_friends_click_through_a_match_with_chat_and_a_restart(club, tmp_path, capsys):
    players = club.ana, club.dan, club.mara
    await club.start(*players, assistance=True, hands=2)
    await play_hand(club, lambda person: person.click_turn(), restart_at=8)
    first = await assert_record_agrees_with_sheet(club, tmp_path, capsys)

    await club.ana.press("Next hand", club.sheets[-1])
    await club.dan.press("Next hand")
    assert "Waiting for Mara" in club.sheets[-1].content
    await club.mara.press("Next hand")
    assert "Hand 2 of 2" in club.board.content
    assert labels(club.sheets[-1]) == ["Record", "Replay", "Review"]
    assert all(person.sees()[-1].id == person.panel.id for person in players)

    await play_hand(club, lambda person: person.click_turn())
    second = await assert_record_agrees_with_sheet(club, tmp_path, capsys)
    assert list(second) == [*list(first)[1:], next(iter(first))]  # the start has passed on

    totals = {name: first[name] + second[name] for name in first}
    result = club.posts[-1]
    assert f"{max(totals, key=totals.get)} wins the match" in result.content
    assert all(f"**{name}** {figure(total)} points" in result.content for name, total in totals.items())
    assert [message.attachments[0].filename for message in club.posts[:-1]] == ["scores.png", "table.png", "scores.png"]


async def test_four_friends_type_a_match_of_rummy45_with_chat_and_a_restart(club, tmp_path, capsys):
    await club.ana.type("new", rules="rummy45", hands=2)
    for person in (club.dan, club.mara, club.radu):
        await person.type("join")
    await club.dan.type("start")
    await play_hand(club, lambda person: person.type_turn(), restart_at=5)
    await assert_record_agrees_with_sheet(club, tmp_path, capsys)
    await club.wait(44)
    assert "Hand 1 of 2" in club.board.content
    await club.wait(1)
    assert "Hand 2 of 2" in club.board.content
    await play_hand(club, lambda person: person.type_turn())
    await assert_record_agrees_with_sheet(club, tmp_path, capsys)
    assert "Rematch" in labels(club.posts[-1])


async def test_a_match_to_a_target_ends_when_it_is_reached_and_the_rematch_starts_by_itself(club):
    await club.start_stacked("r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 r1", "", stock="k2", target=150, clock=60)
    await club.ana.play("draw; r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 r1; throw k2")
    result = club.posts[-1]
    assert "Ana wins the match" in result.content

    await club.dan.press("Rematch", result)
    assert "first to 150 points · 60 s a turn" in club.board.content
    await club.ana.press("Rematch", result)
    assert "Hand 1, to 150" in club.board.content
    assert labels(club.dan.panel) and labels(club.ana.panel)
