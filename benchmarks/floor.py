"""The least that a discord.py bot can do: answer each click with a ready-made picture of FLOOR_BYTES bytes."""

import asyncio
import io
import os

import discord

from bot.cli.serve import new_event_loop
from bot.startup import route_requests, silence_voice_warnings, use_origin


class Floor(discord.AutoShardedClient):
    picture = os.urandom(int(os.environ.get("FLOOR_BYTES", 0)))

    async def setup_hook(self) -> None:
        await use_origin(self, os.environ["REMI_DISCORD_URL"])

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await interaction.response.edit_message(attachments=[discord.File(io.BytesIO(self.picture), "picture.png")])


async def main() -> None:
    silence_voice_warnings()
    route_requests(os.environ["REMI_DISCORD_URL"])
    async with Floor(intents=discord.Intents(guilds=True), shard_count=1) as client:
        await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(main())
