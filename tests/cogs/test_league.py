"""A league, as its players see it."""

import pytest

from bot.services.privacy.dossier import dossier
from bot.table.state import Deadline
from tests.cogs.club import labels
from tests.cogs.cup import Cup
from tests.cogs.pings import pinged
from tests.cogs.test_seasons import clock
from tests.cogs.test_slow import HOUR, local

DAY = 24 * HOUR


class League(Cup):
    """Its one table is the club's channel, once it has begun. The first to play could close at once."""

    async def begin(self, hour=9, **terms):
        club, now = self.club, local(self.club)
        await club.wait((hour * HOUR - now.hour * HOUR - now.minute * 60 - now.second) % DAY)
        await self.create(**{"format": "league", "rounds": 2} | terms)
        for person in self.field(3):
            await person.press("Join", self.board)
        await club.ana.slash("tournament start")
        (club.channel,) = self.threads
        people = {person.id: person for person in club.people}
        self.players = [people[player.member_id] for player in (await club.table()).players]
        self.ids = {person.id for person in self.players}
        return self.players

    def post(self, words):
        return [post for post in self.club.posts if words in post.content][-1]

    async def propose(self, person, time):
        form = await person.actor.click(self.club.board, label="Set a time")
        return (await person.actor.submit_modal(form, {"text": time})).response

    async def agree(self, time=None):
        first, *others = self.players
        await (self.propose(first, time) if time else first.press("Play live now", self.club.board))
        for other in others:
            await other.press("Agree", self.post("asks to play"))

    async def idle_until(self, past_deadline):
        """Nobody moves or uses much time: they agree to play at the last moment, and then think better of it."""
        club, (first, *others), due = self.club, self.players, (await self.state()).due
        await self.agree(f"<t:{due - HOUR}>")
        await club.wait(due - HOUR - 60 - clock(club))
        await first.press("Call off", club.board)
        await first.press("Ask the others", first.private)
        for other in others:
            await other.press("Agree", self.post("asks to"))
        await club.wait(due + past_deadline - clock(club))

    async def hours_used(self):
        return [round(used / HOUR) for used in (await self.club.table()).fixture.used]


@pytest.fixture
def league(club):
    return League(club)


@pytest.mark.parametrize(
    ("terms", "says"),
    [({}, "It fits a round"), ({"hands": 2}, "It is tight"), ({"days": 2}, "would fit with `days` at 6")],
)
async def test_the_preview_says_whether_the_terms_fit(club, terms, says):
    assert says in (await club.ana.slash("tournament create", name="Liga", format="league", **terms)).content


async def test_one_tap_each_goes_live_and_a_single_no_keeps_it_slow(club, league):
    first, second, third = await league.begin()
    await first.press("Play live now", club.board)
    assert pinged(club, "asks to play") == [{second.id, third.id}]
    await second.press("Agree", league.post("asks to play"))
    await third.press("No", league.post("asks to play"))
    assert (await club.table()).setup.is_slow and "The answer was no" in league.post("asked to play live").content
    assert (
        "aren't playing" in (await club.radu.press("Play live now", club.board)).content
        and not (await club.table()).vote
    )

    await league.agree()
    assert pinged(club, "playing live now") == [{first.id, second.id}] and "Play slowly" in labels(club.board)
    await club.wait(4 * 60)
    assert await club.mover() is second


async def test_an_agreed_time_stops_the_clock_and_is_kept_across_a_restart(club, league):
    first, *_ = await league.begin()
    assert "too late for this round" in (await league.propose(first, "in 8 days")).content
    assert "can't read" in (await league.propose(first, "whenever")).content and not (await club.table()).vote
    await league.agree("tomorrow 20:00")
    assert "with no clock" in club.board.content and "with no clock" in (await first.type("games")).content
    await club.restart(down_for=3 * HOUR)
    await club.wait(31 * HOUR + 30 * 60)
    assert pinged(club, "Your match is played") == [league.ids] and not pinged(club, "waiting for you")
    await club.wait(30 * 60)
    assert pinged(club, "playing live now") == [league.ids]
    assert await club.mover() is first and await league.hours_used() == [0, 0, 0]


async def test_whoever_calls_off_alone_pays_for_the_wait(club, league):
    _, second, _ = await league.begin()
    await league.agree("tomorrow 20:00")
    await club.wait(DAY)
    question = await second.press("Call off", club.board)
    assert "15 h" in question.content
    await second.press("Call off alone", question)
    assert await league.hours_used() == [0, 15, 0] and "Set a time" in labels(club.board)


async def test_a_time_that_the_bot_missed_costs_nobody_anything(club, league):
    first, *_ = await league.begin()
    await league.agree("20:00")
    await club.restart(down_for=12 * HOUR)
    await club.wait(60)
    assert pinged(club, "I was down") == [league.ids] and await club.mover() is first
    assert (await club.table()).setup.is_slow and await league.hours_used() == [0, 0, 0]


async def test_live_play_turns_slow_again_after_downtime_or_when_nobody_comes(club, league):
    first, *_ = await league.begin()
    await league.agree()
    await club.restart(down_for=HOUR)
    await club.wait(600)
    assert pinged(club, "for a while") == [league.ids] and await club.mover() is first
    assert not (await league.state()).pause
    await league.agree()
    await club.wait(600)
    table = await club.table()
    assert pinged(club, "Nobody was playing live") == [league.ids] and table.setup.is_slow and len(table.present) == 3


async def test_only_whoever_holds_the_table_up_is_reminded_and_downtime_is_not_charged(club, league):
    first, *_ = await league.begin(hour=21)
    await club.restart(down_for=HOUR)
    await club.wait(13 * HOUR - 60)
    assert not pinged(club, "waiting for you")
    await club.wait(120)
    assert pinged(club, "waiting for you") == [{first.id}] and await league.hours_used() == [4, 0, 0]


async def test_a_staller_forfeits_at_the_deadline_even_with_the_winning_hand(club, league):
    first, second, third = await league.begin(days=1)
    await league.agree("22:00")
    await club.wait(12 * HOUR)
    await first.press("Call off", club.board)
    await first.press("Call off alone", first.private)
    await club.ana.slash("tournament pause")
    await club.wait(HOUR)
    await club.ana.slash("tournament resume")
    table = await club.table()
    assert table.fixture.ends_at == (await league.state()).due and Deadline.TURN in table.deadlines
    await club.wait(12 * HOUR + 60)
    (pairing,) = (await league.state()).matches(1)
    assert {r.player: r.forfeit for r in pairing.results} == {first.id: True, second.id: False, third.id: False}
    assert pairing.results[-1].player == first.id and "out of time" in league.post("a computer finished").content


async def test_a_thread_that_discord_archived_is_no_obstacle_and_the_standings_stay_pinned(club, league):
    first, *_ = await league.begin()
    pinned = league.board.id
    await club.env.bot.venue.archive(club.channel.id)
    await club.restart()
    await club.wait(4 * HOUR)
    assert pinged(club, "waiting for you") == [{first.id}]
    await club.env.bot.venue.archive(club.channel.id)
    await first.play("close y12")
    assert "next round is drawn" in league.notice("Every table is done").content
    await club.wait(7 * DAY)
    assert len(league.threads) == 1 and league.board.id == pinned and "Round 2" in league.board.content


async def test_the_time_that_a_leaver_has_not_used_is_shared_out(club, league):
    first, *_ = await league.begin()
    assert "of 44 h" in club.board.content
    await club.wait(4 * HOUR)
    await first.type("leave")
    assert "of 64 h" in club.board.content


async def test_a_routine_restart_leaves_the_deadline_where_it_was(club, league):
    await league.begin()
    due = (await league.state()).due
    await club.wait(50 * 60)
    await club.restart(down_for=10)
    assert (await league.state()).due == due


async def test_a_league_pings_nobody_at_night(club, league):
    await league.begin(hour=1)
    await club.add("Boss", manage_guild=True).slash("tournament remove", player=league.players[2].actor)
    assert not pinged(club)
    await club.wait(7 * HOUR)
    assert pinged(club, "You have been removed") and pinged(club, "it's your turn") == [{league.players[0].id}]


async def test_the_export_has_the_time_that_a_member_has_used(club, league):
    first, *_ = await league.begin()
    await club.wait(4 * HOUR)
    exported = await dossier(club.env.bot.app.tables.database, first.id)
    assert [seat["league_seconds_used"] for seat in exported["tables"]] == [4 * HOUR]


async def test_a_leader_who_is_slow_within_the_allowance_still_has_every_hand_to_get_through(club, league):
    first, *_ = await league.begin(days=1, rounds=1, hands=3)
    await first.play("close y12")
    await club.wait(45)
    await league.idle_until(1)
    assert "finishing the match" in club.board.content and "being played out" in league.board.content
    await club.restart(down_for=10)
    await club.wait(20 * 60)
    (pairing,) = (await league.state()).matches(1)
    assert [(result.hands, result.forfeit) for result in pairing.results] == [(3, False)] * 3
    assert league.post("a computer finished the match")


async def test_a_live_table_finishes_its_hand_at_the_deadline_and_a_computer_plays_the_next(club, league):
    first, *_ = await league.begin(days=1, rounds=1, hands=2)
    await league.idle_until(-60)
    await league.agree()
    await club.wait(90)
    assert league.post("Finish this hand") and await club.mover() is first
    await first.play("close y12")
    table = await club.table()
    assert table.is_played_out and len(table.hands) == 2 and not any("Next hand" in labels(p) for p in club.posts)


async def test_a_tie_for_the_final_is_played_off_slowly_and_each_has_a_whole_round(club, league):
    """Whoever doesn't close scores nothing, so four are level for two places, and then three for one."""
    await club.wait((9 - local(club).hour) % 24 * HOUR)
    await league.create(format="league", rounds=1, final=True, days=2)
    people = {person.id: person for person in league.field(6)}
    for person in people.values():
        await person.press("Join", league.board)
    await club.ana.slash("tournament start")
    winners = []
    for seats, is_play_off in (([3, 3], False), ([4], True), ([3], True), ([4], False)):
        await club.restart()
        await club.wait(120)
        state = await league.state()
        assert [(len(p.players), p.play_off) for p in state.unfinished] == [(count, is_play_off) for count in seats]
        assert state.due > clock(club) + 2 * DAY - HOUR
        for pairing, thread in zip(state.unfinished, league.threads, strict=True):
            assert "Play live now" in labels(thread.history()[0])
            winners.append(pairing.players[0])
            await league.close(thread, people[winners[-1]])
    assert league.pinged("The final begins") == set(winners[:4]) == set(state.unfinished[0].players)
    assert f"🥇 <@{winners[-1]}>" in league.notice(" wins ").content
    assert len(await (await club.env.bot.app.leagues.of(club.guild.id)).latest_matches(10)) == 3, "without play-offs"


async def test_a_round_is_drawn_days_early_only_after_asking(club, league):
    first, *_ = await league.begin()
    await first.play("close y12")
    await club.ana.press("Skip the break", await club.ana.slash("tournament status"))
    assert "Draw it now instead?" in (await club.ana.slash("tournament start")).content
    assert (await league.state()).round == 1
    await club.ana.press("Start now", club.ana.private)
    assert (await league.state()).round == 2


async def test_a_banned_player_is_not_told_to_join_the_next_round(club, league):
    first, *_ = await league.begin()
    await club.add("Mod", manage_messages=True).slash("moderate ban", member=first.actor)
    assert "while you are banned" in (await first.slash("tournament status")).content
    assert "Join" not in labels(first.private)
