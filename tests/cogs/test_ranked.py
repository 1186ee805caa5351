"""What is different at a ranked table."""

from tests.cogs.club import labels
from tests.cogs.test_panel import OPENER, OTHER

WINNER = "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 r1"


async def test_the_lobby_shows_whether_the_match_counts(club):
    await club.ana.type("new")
    assert "· ranked" in club.board.content
    for pick, shown in (
        ("Add a computer: easy", "casual"),
        ("Remove a computer", "ranked"),
        ("Make it casual", "casual"),
    ):
        await club.ana.choose("", pick, message=club.board)
        assert f"· {shown}" in club.board.content


async def test_a_ranked_match_has_found_plays_but_no_hint(club):
    await club.start_stacked(OPENER, OTHER, assistance=True, ranked=True)
    await club.ana.press("Draw")
    assert "You can open" in club.ana.panel.content and "Hint" not in labels(club.ana.panel)
    assert "ranked match has no hints" in (await club.ana.play("hint")).content


async def test_an_absent_seat_only_draws_and_throws(club):
    await club.start_stacked(WINNER, "", stock="k2", ranked=True)
    await club.ana.type("leave")
    await club.wait(3)
    assert "Ana drew, threw" in club.board.content and not (await club.table()).hand.melds


async def test_whoever_has_left_places_last_whatever_the_score(club):
    await club.start_stacked(WINNER, "", "", stock="k2", hands=2, ranked=True)
    await club.ana.play(f"draw; {WINNER}; throw k2")
    await club.ana.type("leave")
    await club.wait(45)
    while (table := await club.table()).mover is not None:
        await (club.wait(3) if table.mover == 0 else (await club.mover()).type_turn())
    assert table.places[0] == 3 and table.match.places[0] < 3
    result = club.posts[-1].content
    assert "🏳️ **Ana**" in result and "(left)" in result and "🥈" in result and "🥉" not in result


async def test_whoever_was_absent_for_most_turns_places_last(club):
    await club.start_stacked(WINNER, "", stock="k1 k2 k3 k4 k5 k6 k7", hands=1, ranked=True)
    for thrown in ("k2", "k4", "k6"):
        await club.wait(90 if thrown != "k6" else 3)
        await club.dan.play(f"draw; throw {thrown}")
    await club.ana.play(f"draw; {WINNER}; throw k7")
    assert "Dan wins the match" in club.posts[-1].content and "(absent for most turns)" in club.posts[-1].content


async def test_nobody_voids_a_ranked_match_alone_not_even_a_moderator_whose_rival_is_away(club):
    boss = club.add("Boss", manage_messages=True)
    await club.start(boss, club.dan, ranked=True)
    while not (table := await club.table()).players[1].is_away:
        await (club.wait(90) if table.mover else boss.type_turn())
    await boss.type("end")
    await boss.press("More")
    assert "End as moderator" not in labels(boss.private) and not (await club.table()).ended
    await club.dan.type("end")
    assert (await club.table()).ended


async def ana_leads(club):
    await club.start_stacked(WINNER, "", stock="k2", hands=3, ranked=True)
    await club.ana.play(f"draw; {WINNER}; throw k2")
    await club.wait(45)


async def test_leaving_by_the_button_asks_first_and_whoever_stays_can_claim_the_win(club):
    await ana_leads(club)
    await club.dan.press("More")
    assert "You place last" in (await club.dan.press("Leave", club.dan.private)).content
    assert "Claim the win" not in labels(club.ana.panel)
    await club.dan.press("Leave", club.dan.private)
    await club.ana.press("Claim the win")
    await club.ana.press("Claim the win", club.ana.private)
    assert "Ana wins the match" in club.posts[-1].content and "3 points for the season" in club.posts[-1].content
    assert "Hand 1 of 3" in (await club.mara.type("record")).content


async def test_the_loser_of_a_deserted_match_cannot_void_it_by_opening_a_table(club):
    await ana_leads(club)
    while not (await club.table()).paused:
        await club.wait(90)
    first = await club.table()
    assert "already has a table" in (await club.dan.type("new")).content and await club.table() == first
    await club.ana.type("new")
    assert (await club.table()).id != first.id
