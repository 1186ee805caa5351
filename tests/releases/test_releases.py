"""What each release stored still opens and plays on, and what it offered still works."""

import json
import shutil
from datetime import datetime, timedelta

import pytest

from bot.app import create_bot
from bot.cli import main
from bot.game.tiles import parse_tiles
from cogs.desk import Desk, handles
from cogs.hall import Hall
from tests.cogs import gallery
from tests.cogs.club import Person, labels
from tests.cogs.cup import Cup
from tests.cogs.simulator import emit_click, next_id, thread_handle
from tests.cogs.test_match import play_hand
from tests.cogs.test_setups import FAMILY
from tests.releases import python_names
from tests.releases.freeze import RELEASES
from tests.releases.interface import interface

FROZEN = sorted((file.parent for file in RELEASES.glob("*/remi.sqlite")), key=lambda folder: folder.name)
each_release = pytest.mark.parametrize("release", FROZEN, ids=lambda folder: folder.name)
ANAS_CARD = {"0.1.0": ("rating: 1541?", "3 points"), "0.2.0": ("rating: 1495?", "3.75 points")}


class Upgraded:
    """The frozen server, a week later, with today's bot on its database."""

    def __init__(self, club, release):
        self.club, self.release = club, release
        self.stored = json.loads((release / "discord.json").read_text("utf-8"))
        self.channels, self.controls, self.people = {}, {}, {}

    async def start(self):
        club, env = self.club, self.club.env
        await env.bot.close()
        later = datetime.fromisoformat(self.stored["time"]) + timedelta(days=7)
        await env.advance_time((later - env.now()).total_seconds())
        club.guild = env.create_guild(id=self.stored["server"])
        for name, member_id in self.stored["members"].items():
            with next_id(env, member_id):
                user = env.create_user(f"old{member_id}", global_name=name)
            self.people[name] = Person(club, club.guild.add_member(user))
        for channel in self.stored["channels"]:
            with next_id(env, channel["id"]):
                if channel["parent"]:
                    env.backend.create_thread(channel["parent"], channel["name"], env.bot.user.id)
                else:
                    club.guild.create_text_channel(channel["name"])
            self.channels[channel["name"]] = thread_handle(env, club.guild, channel["id"])
            self.controls[channel["name"]] = channel["controls"]
        club.people = list(self.people.values())
        club.ana, club.dan, club.mara, club.radu = club.people[:4]
        club.settings = club.settings.model_copy(update={"db": club.settings.db.with_name("frozen.db")})
        shutil.copy(self.release / "remi.sqlite", club.settings.db)
        await env.restart_bot(create_bot(club.settings, chance=club.chance))
        return self

    def threads_of(self, name):
        places = self.stored["channels"]
        ids = [place["id"] for place in places if place["parent"] == self.channels[name].id]
        return [thread_handle(self.club.env, self.club.guild, thread_id) for thread_id in ids]

    def enter(self, name):
        self.club.channel = self.channels[name]

    async def click(self, person, custom_id, values=None):
        old_message = await person.actor.send(self.club.channel, "in place of the old message")
        result = emit_click(self.club.env, person.actor, old_message, custom_id, values)
        await self.club.env.settle()
        assert result.acknowledged
        return result.response

    async def press(self, person, label):
        controls = self.controls[self.club.channel.name]
        return await self.click(person, [key for key, control in controls.items() if control["label"] == label][-1])


def test_a_release_is_frozen():
    assert FROZEN


@each_release
async def test_every_command_flag_setting_and_control_is_still_there(club, release):
    offered = set((release / "interface.txt").read_text("utf-8").splitlines())
    assert len(offered) > 200 and offered - set(interface(club)) == set()


@each_release
async def test_a_match_goes_on_from_the_middle_of_a_turn(club, release):
    (await Upgraded(club, release).start()).enter("masa")
    answer = await club.ana.play("y7 b7 k7; throw k9")
    assert "⚠️" not in answer.content and "opened with" in club.board.content and "10-11-12" in club.board.content
    await play_hand(club, lambda person: person.type_turn(), chat_every=1)
    assert club.sheets and (await club.table()).ended


@each_release
async def test_the_lobby_the_pairs_and_the_choices_of_members_are_as_they_were(club, release):
    upgraded = await Upgraded(club, release).start()
    upgraded.enter("hol")
    await upgraded.press(club.dan, "Join")
    assert "Mara, Dan" in club.board.content and "51" in club.board.content
    upgraded.enter("duble")
    assert "Ana offers a 2–9" in (await club.dan.type("rack")).content
    assert "Mesele tale" in (await upgraded.people["Boss"].type("games")).content


@each_release
async def test_the_season_stands_and_the_tournament_is_played_to_its_podium(club, release):
    upgraded = await Upgraded(club, release).start()
    upgraded.enter("remi")
    assert "Turn 1 of" in str((await upgraded.press(club.ana, "Next")).content)
    card = await club.ana.type("profile")
    assert all(fact in card.attachments[0].description for fact in (*ANAS_CARD[release.name], "Best hand: 390"))
    upgraded.enter("cupa")
    cup = Cup(club)
    tables = upgraded.threads_of("cupa")
    (playing,) = [thread for thread in tables if club.env.bot.tables.in_channel(thread.id)]
    with cup.at(playing):
        mover = await club.mover()
    await cup.close(playing, mover)
    await club.wait(120)
    assert (await cup.play_out()).is_over
    assert await cup.rows("SELECT count(*) FROM results") == [(5,)]


@pytest.mark.parametrize("release", FROZEN[1:], ids=lambda folder: folder.name)
async def test_the_club_goes_on(club, release):
    upgraded = await Upgraded(club, release).start()
    ilinca = upgraded.people["Ilinca"]
    upgraded.enter("masa")
    assert parse_tiles("k9 r13") in (await club.table()).arrangement(1).groups
    assert "Reason: stalls" in (await upgraded.people["Trol"].type("join")).content
    club.channel = await gallery.channel(club, "nou")
    await ilinca.type("new", setup="La bunici")
    assert (await club.table()).setup == FAMILY
    assert await Cup(club).rows("SELECT member_id FROM puzzle_tries") == [(ilinca.id,)]
    upgraded.enter("vineri")
    assert "Stop pinging me" in labels((await club.radu.slash("tournament series")).message)
    (club.channel,) = upgraded.threads_of("liga")
    assert (await club.table()).fixture and "⚠️" not in (await (await club.mover()).play("close y12")).content


@each_release
async def test_every_control_on_an_old_message_is_known(club, release):
    upgraded = await Upgraded(club, release).start()
    # One of each form, and those that leave a table last.
    forms = {
        (key.split(":")[1], bool(control["values"])): (name, key, list(control["values"].values())[:1] or None)
        for name, controls in upgraded.controls.items()
        for key, control in controls.items()
    }
    assert len(forms) > 20
    for name, custom_id, values in sorted(forms.values(), key=lambda form: "leave" in form[1]):
        upgraded.enter(name)
        before = len(club.env.http_requests)
        await upgraded.click(club.ana, custom_id, values)
        sent = [json.dumps(request.json) for request in club.env.http_requests[before:]]
        # An answer may be in a follow-up, or be no more than an acknowledgement and a redrawn message.
        assert any('"content"' in body or '"type": 9' in body for body in sent), custom_id
        assert not any("I don't know" in body or "went wrong" in body for body in sent), custom_id


@each_release
def test_a_record_still_replays_with_its_seal(release, capsys):
    assert main(["replay", "--json", str(release / "hand.txt")]) == 0
    assert json.loads(capsys.readouterr().out)["scores"] == {"Ana": 390, "Dan": -100}


def test_every_public_python_name_still_takes_its_arguments():
    offered = python_names.PINNED.read_text("utf-8").splitlines()
    assert len(offered) > 900 and [line for line in offered if not python_names.holds(line)] == []


@pytest.mark.parametrize(
    "line",
    [
        "bot.game.tiles gone()",
        "bot.game.tiles parse_tiles(words)",
        "bot.game.tiles parse_tiles()",
        "bot.game.tiles parse_tiles(text=)",
        "bot.table.state Halt.VOTE = ballot",
    ],
)
def test_a_broken_python_name_is_noticed(line):
    assert python_names.holds("bot.game.tiles parse_tiles(text)") and not python_names.holds(line)


async def test_a_desk_and_a_recorder_written_for_the_first_release_still_work(club):
    class Greeter(Desk):
        @handles("greet")
        async def on_greet(self, request, control):
            table = await self.table_for(request)
            await request.say(f"{request.member.name} at table {table.id}")

    async def record(transaction, table, now):
        ended.append(table.id)
        return table

    ended, bot = [], club.env.bot
    await bot.add_cog(Greeter(bot))
    bot.tables.recorders.append(record)
    await club.ana.type("new")
    result = emit_click(club.env, club.ana.actor, club.board, "1:greet:0:0")
    await club.env.settle()
    await club.ana.type("leave")
    assert (result.response.content, ended, bot.tables.stopped_at) == ("Ana at table 1", [1], None)
    assert isinstance(bot.get_cog("Hall"), Hall)
