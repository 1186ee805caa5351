"""Members of the loopback Discord: what they see, and their commands and clicks, each with its timing."""

import asyncio
import re
import time
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from simcord import interactions
from simcord.backend import serializers
from simcord.backend.models import Interaction, Message

from bot.present.controls import Control
from tests.loopback.server import LoopbackDiscord
from tests.loopback.waiting import eventually

DEADLINE = 3  # seconds, after which the member reads "This interaction failed"
PATIENCE = 10  # for the answer that follows a deferral

_control = lru_cache(16384)(Control.parse)  # a scripted player reads a panel many times over


class Widget(NamedTuple):
    """A button, or a menu with its values."""

    message: Message
    control: Control
    values: list[str]


def widgets(message: Message | None, action: str | None = None) -> list[Widget]:
    items = [item for row in (message.components if message else ()) for item in row["components"]]
    return [
        Widget(message, _control(item["custom_id"]), [option["value"] for option in item.get("options", ())])
        for item in items
        if "custom_id" in item and not item.get("disabled") and action in (None, item["custom_id"].split(":")[1])
    ]


@dataclass
class Exchange:
    """One interaction. Times are seconds after it was made."""

    made_at: float = field(default_factory=time.monotonic)
    acknowledged_in: float | None = None  # None if the deadline was missed
    answered_in: float | None = None  # with a message, not just a deferral
    answer: Message | None = None
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event)
    answered: asyncio.Event = field(default_factory=asyncio.Event)


class Town:
    """All the servers and their members."""

    def __init__(self, discord: LoopbackDiscord) -> None:
        self.discord, self.backend = discord, discord.backend
        self.exchanges: dict[str, Exchange] = {}  # those being waited for, by token
        self.listeners: list[Callable[[Exchange], None]] = []  # told of each when the wait for it is over
        self.people: dict[int, Person] = {}
        self.regulars: dict[int, set[Person]] = defaultdict(set)  # those who look at a channel
        discord.observers.append(self._observe)

    def server(self, shard: int = 0, of: int = 1) -> int:
        return self.backend.create_guild("Friends", shard_id=shard, shard_count=of).id

    async def opens(self, *guild_ids: int) -> None:
        """Wait until the bot can be used in these servers."""
        await eventually(lambda: all(map(self.discord.gateway.is_connected, guild_ids)))

    def give_up(self) -> None:
        """Spare everybody the wait for a bot that has been killed."""
        for exchange in self.exchanges.values():
            exchange.acknowledged.set()
            exchange.answered.set()

    def channel(self, guild_id: int) -> int:
        return self.backend.create_channel(guild_id, "remi").id

    def posts(self, channel_id: int) -> list[Message]:
        return [message for message in self.backend.messages[channel_id].values() if not message.is_ephemeral]

    def _observe(self, method: str, path: str, answer: Any) -> None:
        is_callback = path.startswith("/interactions/")
        shown = answer.get("resource", {}).get("message") if is_callback else answer
        is_message = isinstance(shown, dict) and "author" in shown
        message = self.backend.get_message(int(shown["channel_id"]), int(shown["id"])) if is_message else None
        exchange = None if path.startswith("/channels/") else self.exchanges.get([*path.split("/"), "", ""][3])
        if exchange and is_callback:
            exchange.acknowledged_in = time.monotonic() - exchange.made_at
            exchange.acknowledged.set()
        if exchange and message and not exchange.answer:
            exchange.answer, exchange.answered_in = message, time.monotonic() - exchange.made_at
            exchange.answered.set()
        if message and message.is_ephemeral:
            self.people[int(message.interaction_metadata["user"]["id"])].see(message)
        elif message:
            named = {self.people.get(int(member)) for member in re.findall(r"<@([0-9]+)>", message.content)}
            for person in (self.regulars[message.channel_id] | named) - {None}:
                person.see(message)


class Person:
    def __init__(self, town: Town, channel_id: int, *, manages: bool = False) -> None:
        backend = town.backend
        self.town, self.channel_id, self.guild_id = town, channel_id, backend.get_channel(channel_id).guild_id
        self.id = backend.make_user(f"Player{len(town.people) + 1}").id
        roles = [backend.create_role(self.guild_id, "staff", permissions=8).id] if manages else []
        backend.add_member(self.guild_id, self.id, roles=roles)
        self.panel: Message | None = None  # the rack that was last sent or changed
        self._interactions: deque[Interaction] = deque(maxlen=20)
        town.people[self.id] = self
        town.regulars[channel_id].add(self)

    def see(self, message: Message) -> None:
        if any(attachment["filename"] == "rack.png" for attachment in message.attachments):
            self.panel = message

    def look_away(self) -> None:
        """As if for 15 minutes: their tokens die, so the bot has to ping them."""
        while self._interactions:
            self._interactions.pop().expires_at = self.town.backend.now_iso()

    async def slash(self, command: str, **given: str | int | bool) -> Exchange:
        await self.town.opens(self.guild_id)
        name, *nesting = command.split()
        root = self.town.backend.find_command(name, None)
        action, _ = interactions.walk_to_subcommand(root, nesting)
        kinds = {option["name"]: option["type"] for option in action.get("options", ())}
        options = [{"name": key, "type": kinds[key], "value": value} for key, value in given.items()]
        data = {"id": root["id"], "name": name, "type": 1, "options": interactions.nest_options(root, nesting, options)}
        return await self._interact(2, data, self.channel_id, None, waits=True)

    async def use(self, widget: Widget, *values: str, waits: bool = True, while_down: bool = False) -> Exchange:
        """Press a button, or pick from a menu. Without `waits`, an acknowledgement is all that is expected."""
        if not while_down:
            await self.town.opens(self.guild_id)
        data = {"custom_id": str(widget.control), "component_type": 3 if values else 2}
        data |= {"values": list(values)} if values else {}
        return await self._interact(3, data, widget.message.channel_id, widget.message, waits)

    async def _interact(self, kind: int, data: dict, channel_id: int, source: Message | None, waits: bool) -> Exchange:
        backend = self.town.backend
        record, payload = interactions.base_payload(
            backend, type=kind, channel_id=channel_id, guild_id=self.guild_id, user_id=self.id, data=data
        )
        if source is not None:
            record.source_message_id = source.id
            payload["message"] = dict(serializers.message_payload(backend, source))
        exchange = self.town.exchanges[record.token] = Exchange()
        self._interactions.append(record)
        backend.emit("INTERACTION_CREATE", payload)
        with suppress(TimeoutError):
            async with asyncio.timeout(DEADLINE):
                await exchange.acknowledged.wait()
            if waits:
                async with asyncio.timeout(PATIENCE):
                    await exchange.answered.wait()
        del self.town.exchanges[record.token]
        for listener in self.town.listeners:
            listener(exchange)
        return exchange
