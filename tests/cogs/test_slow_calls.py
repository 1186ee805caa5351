"""At a slow table whoever must know is pinged, once, and not at night."""

from bot.game.choices import legal_throws
from tests.cogs.club import labels
from tests.cogs.pings import pinged
from tests.cogs.test_pairs import ANA, DAN
from tests.cogs.test_ranked import WINNER
from tests.cogs.test_slow import HOUR, local, start_slow


async def test_a_vote_calls_those_who_have_to_answer_and_its_loss_calls_the_asker(club):
    await start_slow(club, 9)
    await club.ana.type("end")
    await club.restart()
    assert pinged(club, "asks to end") == [{club.dan.id}] and "counts for nobody" in club.posts[-1].content
    await club.dan.press("No", club.posts[-1])
    assert pinged(club, "The answer was no") == [{club.ana.id}]
    assert not any("Agree" in labels(post) for post in club.posts)


async def test_a_pause_calls_the_others(club):
    await start_slow(club, 9)
    await club.ana.type("pause")
    await club.dan.press("Agree", club.posts[-1])
    assert pinged(club, "**Paused** by the players") == [{club.ana.id}]


async def test_the_end_of_the_match_and_a_rematch_call_whoever_was_not_there(club):
    club.chance.stack(f"{WINNER} k13", "", stock="y13 k2")
    await start_slow(club, 9)
    await club.ana.play("throw k13")
    await club.dan.play("draw; throw y13")
    await club.ana.play(f"draw; {WINNER}; throw k2")
    assert pinged(club, "The match is over") == [{club.dan.id}]
    await club.dan.press("Rematch", next(post for post in club.posts if "Rematch" in labels(post)))
    assert pinged(club, "A rematch is waiting") == [{club.ana.id}]
    await club.ana.press("Join", club.posts[-1])
    assert (await club.table()).hands and not any("rematch is waiting" in post.content for post in club.posts)


async def test_being_marked_away_the_automatic_pause_and_the_closing_are_each_told_once(club):
    await start_slow(club, 9, clock=HOUR)
    first = await club.mover()
    for _ in range(4):
        await club.wait(HOUR)
    await club.wait(24 * HOUR)
    assert pinged(club, "You missed two turns") == [{first.id}]
    assert pinged(club, "**Paused**, as nobody") == pinged(club, "The table closed") == [{club.ana.id, club.dan.id}]


async def test_a_player_who_has_left_is_not_called(club):
    await start_slow(club, 9, clock=HOUR)
    await club.ana.type("leave")
    before = len(pinged(club))
    for _ in range(5):
        await club.wait(HOUR)
    assert (await club.table()).paused and all(called == {club.dan.id} for called in pinged(club)[before:])


async def test_an_answer_to_an_offer_calls_whoever_made_it(club):
    club.chance.stack(ANA, DAN)
    await start_slow(club, 9, rules="rummy45")
    await club.ana.type("rack")
    await club.ana.choose("Offer", "5 red")
    await club.dan.choose("Answer", "Give 11 blue for a 2–9")
    assert pinged(club, "Your offer has an answer") == [{club.ana.id}]


async def test_the_night_holds_pings_until_eight_even_over_a_restart_and_drops_those_that_are_stale(club):
    await start_slow(club, 22)
    night_owl = await club.mover()
    await club.wait(2 * HOUR)
    before = pinged(club)
    await night_owl.play(str(legal_throws(await night_owl.view())[0]))
    await night_owl.type("pause")
    await night_owl.press("No", club.posts[-1])
    await night_owl.type("end")
    await club.restart()
    await club.wait(8 * HOUR - 60)
    assert pinged(club) == before
    await club.wait(60)
    sleeper = await club.mover()
    assert local(club).hour == 8 and pinged(club)[len(before) :] == [{sleeper.id}] * 2
    assert pinged(club, "asks to end") == [{sleeper.id}] and not pinged(club, "to pause")


async def test_a_ping_from_the_evening_is_not_sent_again_in_the_morning(club):
    await start_slow(club, 22)
    await club.wait(2 * HOUR)
    await (await club.mover()).type("pause")
    await club.wait(9 * HOUR)
    assert len(pinged(club, "it's your turn")) == 1


async def test_a_match_that_ends_at_night_is_told_in_the_morning(club):
    await start_slow(club, 2)
    await club.add("Ilie", manage_messages=True).type("end")
    await club.restart()
    assert not pinged(club)
    await club.wait(6 * HOUR)
    assert pinged(club) == pinged(club, "A moderator ended") == [{club.ana.id, club.dan.id}]
    assert not (await club.table()).deadlines


async def test_a_live_table_calls_nobody_to_a_vote(club):
    await club.start()
    await club.ana.type("end")
    assert not pinged(club, "asks to end")
