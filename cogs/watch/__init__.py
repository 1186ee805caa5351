from bot.app import RemiBot


async def setup(bot: RemiBot) -> None:
    pass
