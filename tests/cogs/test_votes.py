"""Pausing and ending a match."""

from tests.cogs.club import labels
from tests.cogs.simulator import emit_click
from tests.cogs.test_ranked import ana_leads


async def test_a_majority_pauses_the_clock_and_any_player_resumes_it(club):
    await club.start(club.ana, club.dan, club.mara)
    await club.ana.press("More")
    await club.ana.press("Ask to pause", club.ana.private)
    assert "**Ana** asks to pause" in club.posts[-1].content and "1 of the 2 needed" in club.posts[-1].content
    assert "welcome to watch" in (await club.radu.press("Agree", club.posts[-1])).content
    await club.dan.press("Agree", club.posts[-1])
    assert [message.id for message in club.posts] == [club.board.id] and "Paused" in club.board.content

    await club.wait(3600)
    assert "paused" in (await club.ana.type("draw")).content
    assert "Yours can have a thread" in (await club.radu.type("new")).content
    await club.mara.press("Resume")
    assert "to play" in club.board.content and (await club.table()).hand.turn == 0


async def test_one_of_two_players_cannot_end_the_match_alone(club):
    await club.start(clock=300)
    await club.ana.type("end")
    await club.ana.type("end")
    await club.dan.press("No", club.posts[-1])
    assert "The answer was no" in club.posts[-1].content and not labels(club.posts[-1])
    assert "The answer was no" in club.ana.panel.content and not (await club.table()).ended

    await club.ana.type("end")
    await club.wait(180)
    assert not any("asks to end" in message.content for message in club.posts)
    assert "the vote has lapsed" in club.posts[-1].content

    await club.ana.type("end")
    await club.dan.type("end")
    assert "The players ended the match" in club.posts[-1].content and "Rematch" in labels(club.posts[-1])


async def test_those_who_stay_can_end_a_match_that_the_others_have_left(club):
    await club.start()
    await club.ana.type("leave")
    await club.dan.type("end")
    assert (await club.table()).ended


async def test_a_moderator_alone_pauses_and_ends_and_one_player_cannot_undo_the_pause(club):
    await club.start()
    moderator = club.add("Ilie", manage_messages=True)
    assert "resumes it" in (await moderator.type("pause")).content
    await club.ana.press("Resume", club.board)
    assert "by a moderator" in club.board.content
    await moderator.press("Resume", club.board)
    assert "to play" in club.board.content

    await moderator.press("More", club.board)
    assert "can't be taken up again" in (await moderator.press("End as moderator", moderator.private)).content
    assert not (await club.table()).ended
    assert "can't be undone" in (await moderator.press("End the match", moderator.private)).content
    assert "A moderator ended the match" in club.posts[-1].content


async def test_only_a_moderator_has_a_moderators_powers(club):
    await club.start()
    await club.mara.press("More", club.board)
    assert labels(club.mara.private) == ["Rules", "Scores", "As text"]
    assert "welcome to watch" in (await club.mara.type("end")).content
    click = emit_click(club.env, club.ana.actor, club.board, f"1:moderate:{(await club.table()).id}:0:end")
    await club.env.settle()
    assert "Manage Messages" in click.response.content and not (await club.table()).ended


async def test_a_vote_is_on_the_panels_too_and_keeps_naming_who_asked(club):
    await club.start(club.ana, club.dan, club.mara, club.radu)
    await club.ana.type("end")
    await club.dan.press("Agree")
    await club.ana.press("No", club.posts[-1])
    assert "**Ana** asks to end the match now. In favour: 1 of the 3" in club.mara.panel.content


def told(club, words):
    return any(words in post.content and not labels(post) for post in club.posts)


async def test_a_vote_that_a_resume_a_pause_or_the_end_overtakes_says_so(club):
    await club.start()
    moderator = club.add("Ilie", manage_messages=True)
    await club.ana.type("end")
    await moderator.type("pause")
    assert told(club, "**Ana** asked to end the match. The match was paused meanwhile")
    await club.dan.type("end")
    await moderator.play("resume")
    assert told(club, "**Dan** asked to end the match. The match was resumed meanwhile")
    await club.ana.type("pause")
    await moderator.type("end")
    assert told(club, "**Ana** asked to pause the match. The match ended before the vote did")


async def test_a_request_that_is_taken_back_says_so_and_leaves_the_panels_after_a_round(club):
    await club.start()
    await club.ana.type("pause")
    await club.ana.press("No", club.posts[-1])
    await club.restart()
    assert told(club, "taken back") and "taken back" in (await club.dan.type("rack")).content
    for _ in range(2):
        await (await club.mover()).type_turn()
    assert "taken back" not in club.dan.panel.content


async def test_a_departed_players_vote_lapses_and_the_win_can_be_claimed(club):
    await ana_leads(club)
    await club.dan.type("pause")
    await club.dan.type("leave")
    assert told(club, "They have left, so the vote has lapsed")
    await club.ana.press("Claim the win")
    await club.ana.press("Claim the win", club.ana.private)
    assert "Ana wins the match" in club.posts[-1].content


async def test_a_vote_to_end_a_ranked_match_says_that_it_will_not_count_and_the_last_yes_asks_first(club):
    await ana_leads(club)
    assert "counts for nobody" in (await club.dan.type("end")).content
    assert "counts for nobody" in club.posts[-1].content and "counts for nobody" in club.ana.panel.content
    assert "counts for nobody" in (await club.ana.press("Agree", club.posts[-1])).content
    assert (await club.table()).vote.ayes == (1,)
    await club.ana.press("End the match", club.ana.private)
    assert "The players ended the match" in club.posts[-1].content
