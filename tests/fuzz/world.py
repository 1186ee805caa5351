"""A server in which everything is going on at once, and what can be sent to it."""

import hashlib
import re
from typing import NamedTuple

from tests.cogs import gallery
from tests.cogs.club import components, menus
from tests.cogs.cup import Cup
from tests.cogs.simulator import emit_click, emit_form, file_bytes
from tests.cogs.test_panel import OTHER

BOOKKEEPING = ("meta", "posts", "sqlite_sequence")


class Click(NamedTuple):
    place: int
    custom_id: str
    values: list[str] | str | None  # a menu's, or a form's text


class Command(NamedTuple):
    place: int
    name: str
    options: dict
    is_typing: bool  # it asks for suggestions instead, where there are any


class World:
    """A tournament in its second round, a match in mid-turn with a mirror, a pairs phase and a lobby."""

    def __init__(self, club):
        self.club, self.env = club, club.env
        self.boss, self.stranger = club.add("Boss", manage_guild=True), club.add("Străin")
        self.places = []

    async def set_up(self, hidden):
        club, cup = self.club, Cup(self.club)
        # A server can open any command to everybody.
        with self.env.time_context():
            for group in await self.env.bot.tree.fetch_commands():
                club.guild.set_command_permissions(group.id, {club.guild.default_role: True})
        await cup.begin(3, rounds=3)
        await cup.play_round()
        await self.env.advance_time(120)
        await club.ana.slash("tournament status")
        self.places.append(club.channel)

        club.channel = await gallery.channel(club, "duble")
        club.chance.stack(f"r5 r5 k9 k9 y2 y2 {hidden}", "b12 b12 b3 b3")
        await club.start(rules="rummy45")
        self.places.append(club.channel)

        club.channel = await gallery.channel(club, "hol")
        await club.ana.type("new")
        await club.ana.choose("Rules", "More house rules…", message=club.board)
        self.places.append(club.channel)

        club.channel = await gallery.channel(club, "masa")
        await club.start_stacked(f"r10 r11 r12 y7 b7 k7 k9 {hidden}", OTHER, assistance=True)
        await club.ana.press("Draw")
        await club.ana.type("rack")
        await club.ana.play("menus")
        await club.ana.press("Pick tiles")
        await club.ana.play("buttons")
        await club.ana.press("Arrange")
        await gallery.watch(club.dan, self.places[0])
        for command in ("remi history", "remi rules", "remi learn", "remi profile", "season standings"):
            await club.ana.slash(command)
        await club.ana.slash("remi daily")
        await club.ana.press("More", club.board)
        await self.boss.slash("settings show")
        self.places.append(club.channel)

    def samples(self):
        """Every control that has been sent, with its place and its menu's values."""
        found = {}
        for place, channel in enumerate(self.places):
            for person in self.club.people:
                for message in channel.history(viewer=person.actor):
                    found |= {(place, item.custom_id): () for item in components(message) if item.custom_id}
                    found |= {(place, m.custom_id): tuple(o.value for o in m.options) for m in menus(message)}
        return [(*key, values) for key, values in sorted(found.items())]

    async def send(self, person, sent):
        """All that comes back to them."""
        channel = self.places[sent.place]
        if isinstance(sent, Click):
            emit = emit_form if isinstance(sent.values, str) else emit_click
            message = [message for message in channel.history() if not message.flags.ephemeral][-1]
            result = emit(self.env, person.actor, message, sent.custom_id, sent.values)
            await self.env.settle()
        elif sent.is_typing and (option := self._completed_option(sent)):
            return await person.actor.autocomplete(channel, sent.name, option, str(sent.options[option]))
        else:
            given = {name: self._entity(value) for name, value in sent.options.items()}
            result = await person.actor.slash(channel, sent.name, **given)
        assert result.acknowledged
        return [self._seen(answer.message) for answer in (result.response, *result.followups) if answer]

    async def rows(self):
        database = self.env.bot.tables.database
        names = [name for (name,) in await database.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")]
        kept = [name for name in names if name not in BOOKKEEPING]
        return {(name, *row) for name in kept for row in await database.rows(f"SELECT * FROM {name}")}

    def _completed_option(self, sent):
        command = next(c for c in self.env.bot.tree.walk_commands() if c.qualified_name == sent.name)
        return next((p.display_name for p in command.parameters if p.autocomplete and p.name in sent.options), None)

    def _entity(self, value):
        match value:
            case ("member", number):
                return self.club.people[number].actor
            case ("role", _):
                return self.club.guild.default_role
            case ("channel", number):
                return self.places[number]
        return value

    def _seen(self, message):
        files = [(a.description, hashlib.sha256(file_bytes(self.env, a.url)).digest()) for a in message.attachments]
        text = re.sub(r"Seal( [0-9a-f]{8}){4}", "Seal", message.content)
        return text, files, [item.to_dict() for item in components(message)]
