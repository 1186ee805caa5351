"""`remi`, on a host whose clock is out by the seconds in the file `shift` of its folder."""

import datetime
import sys
import time
from pathlib import Path

true_time = time.time


class Shifted(datetime.datetime):
    @classmethod
    def now(cls, tz=None):
        return cls.fromtimestamp(time.time(), tz)


if __name__ == "__main__":
    from types import SimpleNamespace

    import discord.ext.tasks

    from bot.cli import main

    time.time = lambda: true_time() + float(Path("shift").read_text("utf-8"))
    discord.utils.datetime = discord.ext.tasks.datetime = SimpleNamespace(**vars(datetime) | {"datetime": Shifted})
    sys.exit(main())
