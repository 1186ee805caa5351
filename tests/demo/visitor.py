"""The demo's page without a browser, in virtual time: it sends what the page's script would."""

from contextlib import asynccontextmanager
from random import Random

from bot.demo.sitting import sitting
from bot.settings import Settings
from tests.cogs.club import labels


class Visitor:
    def __init__(self, page):
        self.page, self.tab = page, page._open_page()

    @property
    def shown(self):
        return self.page._page_payload(self.tab)

    @property
    def channels(self):
        return {channel["name"]: channel for channel in self.shown["server"]["channels"]}

    @property
    def sees(self):
        return self.page.channel.history(viewer=self.tab.viewer)

    @property
    def text(self):
        return "\n".join(message.content for message in self.sees)

    async def act(self, kind, **details):
        sequence = self.tab.last_sequence + 1
        envelope = {"protocol_version": 3, "sequence": sequence, "request_id": str(sequence), "kind": kind}
        generations = {"generation": self.tab.generation, "bot_generation": self.page.env._generation}
        return await self.page._action(self.tab.id, envelope | generations | details)

    async def send(self, line):
        """Why it wasn't read, if it wasn't."""
        receipt = await self.act("send_message", content=line)
        assert receipt["rejected"] == ("unread" in receipt), receipt
        return receipt.get("unread")

    async def run(self, line):
        assert await self.send(line) is None

    async def go(self, channel, member=None):
        viewer = next((v for v in self.page.viewers if v.name == member), self.tab.viewer)
        await self.act("viewer", viewer_id=str(viewer.id), channel_id=self.channels[channel]["id"])

    async def try_hint(self, title):
        (hint,) = [hint for hint in self.page.hints if hint.title == title]
        await self.go(hint.channel.name)
        await self.run(hint.command)

    async def press(self, label):
        await self.tab.viewer.click([message for message in self.sees if label in labels(message)][-1], label=label)

    async def wait(self, seconds):
        for _ in range(seconds):
            await self.page.tick(1)

    async def wait_for(self, words, seconds):
        for _ in range(seconds):
            if words in self.text:
                return
            await self.page.tick(1)
        raise AssertionError(f"no {words!r} in {self.text}")


@asynccontextmanager
async def visit(chance=None):
    async with sitting(Settings(_env_file=None, auto_move_seconds=0), 0, chance or Random(1)) as page:
        yield Visitor(page)
        page.env.raise_errors()
