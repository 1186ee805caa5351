"""A server with the unmodified bot in it, and members who use it as people would: by what their screens say."""

import re
from random import Random

import discord

from bot.app import create_bot
from bot.game.melds import Meld
from bot.game.moves import Add, Buy, Close, Draw, Lay, Throw
from bot.game.tiles import FACES, parse_tiles
from bot.present.controls import pack_moves, unpack_tiles
from bot.present.language import ENGLISH
from bot.present.words.icons import tile_face, without_icons
from bot.present.words.tiles import tile_words
from bot.table.sight import sight
from tests.game.player import plan_turn


class Stacked(Random):
    """Chance with a stacked box: the first seat starts, and whatever is not named is shuffled in behind."""

    def stack(self, *racks, atu="b9", stock=""):
        self.layout = [parse_tiles(rack) for rack in racks], parse_tiles(atu), parse_tiles(stock)

    def randrange(self, *bounds):
        return 0 if hasattr(self, "layout") else super().randrange(*bounds)

    def shuffle(self, tiles):
        super().shuffle(tiles)
        if not hasattr(self, "layout"):
            return
        racks, atu, stock = self.layout
        for tile in (*sum(racks, ()), *atu, *stock):
            tiles.remove(tile)
        dealt = []
        for seat, rack in enumerate(racks):
            dealt += [*rack, *(tiles.pop() for _ in range(14 + (seat == 0) - len(rack)))]
        tiles[:] = [*stock, *tiles, *atu, *reversed(dealt)]


def components(message):
    return [item for row in message.components for item in row.children]


def labels(message):
    return [item.label for item in components(message) if isinstance(item, discord.Button)]


def button(message, label):
    return next(item for item in components(message) if getattr(item, "label", None) == label)


def menus(message, title=""):
    return [m for m in components(message) if isinstance(m, discord.SelectMenu) and m.placeholder.startswith(title)]


def options(message, title=""):
    return [option.label for menu in menus(message, title) for option in menu.options]


def tile_buttons(message):
    """Each with its tile, whether it throws it or picks it."""
    found = ((re.fullmatch(r"1:\w+:.*?(?:-|pick )(.)(?:\.\d+|'?)", i.custom_id or ""), i) for i in components(message))
    return [
        (unpack_tiles(m[1])[0], item)
        for m, item in found
        if m and isinstance(item, discord.Button) and re.search("throw|arrange", item.custom_id)
    ]


def tile_button(message, tile):
    return next(item for held, item in tile_buttons(message) if str(held) == tile)


def shows(message, filename):
    return any(attachment.filename == filename for attachment in message.attachments)


def is_lobby(message):
    return any(":join:" in (item.custom_id or "") for item in components(message))


class Person:
    def __init__(self, club, actor):
        self.club, self.actor, self.id = club, actor, actor.id
        self.interactions = 0

    def sees(self):
        return self.club.channel.history(viewer=self.actor)

    @property
    def private(self):
        """Their latest private message."""
        return [message for message in self.sees() if message.flags.ephemeral][-1]

    @property
    def panels(self):
        return [message for message in self.sees() if shows(message, "rack.png")]

    @property
    def panel(self):
        return self.panels[-1]

    async def slash(self, command, /, **given):
        return self._answer(await self.actor.slash(self.club.channel, command, **given))

    async def type(self, command, /, **given):
        return await self.slash(f"remi {command}", **given)

    async def play(self, moves):
        """A panel that the table is lifted past is sent again at once."""
        return await self.type("play", moves=moves) or self.panel

    async def press(self, label, message=None):
        if label.startswith("Take ") and tile_buttons(message or self.panel):
            tile = next(tile for tile in FACES if tile_words(tile, ENGLISH) == label.removeprefix("Take "))
            label = f"Take {without_icons(tile_face(tile))}"
        return self._answer(await self.actor.click(message or self.panel, label=label))

    async def click(self, item, message=None):
        return self._answer(await self.actor.click(message or self.panel, custom_id=item.custom_id))

    async def tap(self, tiles):
        for tile in tiles.split():
            await self.click(tile_button(self.panel, tile))

    async def press_emoji(self, emoji):
        return await self.click(next(i for i in components(self.panel) if str(getattr(i, "emoji", "")) == emoji))

    async def prefer_menus(self):
        await self.club.env.bot.app.preferences.set_prefers_menus(self.id, True)

    async def choose(self, title, *wanted, message=None):
        """Pick options by label, menu after menu if they are spread over several. A throw may be a button."""
        if title == "Throw" and (faces := tile_buttons(message or self.panel)):
            return await self.click(next(item for t, item in faces if tile_words(t, ENGLISH) == wanted[0]), message)
        wanted, answer = list(wanted), None
        for page in range(len(menus(message or self.panel, title))):
            menu, values = menus(message or self.panel, title)[page], []
            for option in menu.options:
                if option.label in wanted:
                    wanted.remove(option.label)
                    values.append(option.value)
            if values:
                answer = await self.select(menu, values, message)
            if not wanted:
                return answer
        raise AssertionError(f"{wanted} not among {options(message or self.panel, title)}")

    async def select(self, menu, values, message=None):
        return self._answer(await self.actor.select(message or self.panel, values, custom_id=menu.custom_id))

    async def throw(self, tile):
        await self.choose("Throw", tile)
        if "Throw anyway" in labels(self.panel):
            await self.press("Throw anyway")

    async def say(self, text="hai odată"):
        await self.actor.send(self.club.channel, text)

    async def view(self):
        table = await self.club.table()
        return sight(table, table.find(self.id)).view

    async def click_move(self, move):
        packed, is_laid = pack_moves((move,)), isinstance(move, Lay | Add | Buy)
        if not is_laid and "Done" in labels(self.panel):
            await self.press("Done")
        if isinstance(move, Throw):
            await self.throw(tile_words(move.tile, ENGLISH))
        elif is_laid:
            await self._put_down(move)
        elif item := next((i for i in components(self.panel) if i.custom_id.endswith(f":{packed}")), None):
            await self.click(item)
        else:
            await self._select_value("", packed)
        assert "⚠️" not in self.panel.content, self.panel.content

    async def click_turn(self):
        while True:
            moves = plan_turn(await self.view())
            for move in moves:
                await self.click_move(move)
            if isinstance(moves[-1], Throw):
                return

    async def type_turn(self):
        while True:
            *building, last = plan_turn(await self.view())
            if isinstance(last, Draw):
                answer = await self.type("draw")
            elif building or not isinstance(last, Throw):
                answer = await self.play("; ".join(map(str, (*building, last))))
            else:
                answer = await self.type("throw", tile=tile_words(last.tile, ENGLISH)) or self.panel
            assert "⚠️" not in answer.content, answer.content
            if isinstance(last, Throw | Close):
                return

    async def _put_down(self, move):
        tiles = move.tiles if isinstance(move, Lay) else (move.tile,)
        if not tile_buttons(self.panel):
            await self.press("Pick tiles")
            await self.choose("Pick tiles", *(tile_words(tile, ENGLISH) for tile in tiles))
        else:
            if "Done" not in labels(self.panel):
                await self.press("Arrange")
            for tile in tiles:
                await self.click(next(i for t, i in tile_buttons(self.panel) if t == tile and ":pick" in i.custom_id))
            await self.press("Lay")
        if menus(self.panel, "Choose how"):
            is_set = isinstance(move, Lay) and not Meld.of(move.tiles).is_run
            offered = [option.value for option in menus(self.panel, "Choose how")[0].options]
            await self._select_value("Choose how", offered[0] if is_set else pack_moves((move,)))

    async def _select_value(self, title, value):
        menu = next(menu for menu in menus(self.panel, title) if value in [option.value for option in menu.options])
        await self.select(menu, [value])

    def _answer(self, result):
        assert result.acknowledged
        self.interactions += 1
        return result.response


class Club:
    def __init__(self, env, settings, chance):
        self.env, self.settings, self.chance = env, settings, chance
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("remi")
        self.people = []
        self.ana, self.dan, self.mara, self.radu = (self.add(name) for name in ("Ana", "Dan", "Mara", "Radu"))
        self._table_id = None

    def add(self, name, **permissions):
        roles = [self.guild.create_role("staff", permissions=discord.Permissions(**permissions))] if permissions else []
        user = self.env.create_user(f"user{len(self.people)}", global_name=name)
        self.people.append(Person(self, self.guild.add_member(user, roles=roles)))
        return self.people[-1]

    @property
    def posts(self):
        """The bot's public messages."""
        return [m for m in self.channel.history() if m.author.id == self.env.bot.user.id and not m.flags.ephemeral]

    @property
    def board(self):
        boards = [message for message in self.posts if shows(message, "table.png") or is_lobby(message)]
        return boards[-1]

    @property
    def sheets(self):
        return [message for message in self.posts if shows(message, "scores.png")]

    @property
    def pings(self):
        return [message for message in self.posts if "it's your turn" in message.content]

    async def table(self):
        """The channel's table, or the one that it last had."""
        self._table_id = self.env.bot.tables.in_channel(self.channel.id) or self._table_id
        with self.env.time_context():
            return await self.env.bot.tables.get(self._table_id)

    async def mover(self):
        table = await self.table()
        return next(person for person in self.people if person.id == table.players[table.mover].member_id)

    async def start(self, *people, assistance=False, ranked=False, **setup):
        host, *guests = people or (self.ana, self.dan)
        await host.type("new", **setup)
        if not ranked:
            await host.choose("Casual", "Make it casual", message=self.board)
        if not assistance:
            await host.choose("Casual", "Turn assistance off", message=self.board)
        for guest in guests:
            await guest.press("Join", self.board)
        await host.press("Start", self.board)
        await self.table()

    async def start_stacked(self, *racks, atu="b9", stock="", **setup):
        """Deal these racks, and play the first round: each throws k13, r13, y13 or b13, which isn't listed."""
        people = self.people[: len(racks)]
        spare = ["k13", "r13", "y13", "b13"][: len(racks)]
        self.chance.stack(f"{racks[0]} k13", *racks[1:], atu=atu, stock=" ".join([*spare[1:], stock]))
        await self.start(*people, **setup)
        await self.pass_pairs()
        await people[0].throw("13 black")
        for person, tile in zip(people[1:], parse_tiles(" ".join(spare[1:])), strict=True):
            await person.press("Draw")
            await person.throw(tile_words(tile, ENGLISH))

    async def pass_pairs(self):
        table = await self.table()
        for person in self.people if table.offers is not None else ():
            if table.find(person.id) is not None:
                await person.play("ready")

    async def chat(self, lines=5):
        for _ in range(lines):
            await self.radu.say()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, down_for=0):
        await self.env.bot.close()
        await self.env.advance_time(down_for)
        await self.env.restart_bot(create_bot(self.settings, chance=self.chance))
