"""`remi demo`: play the bot in a browser, with no token."""

import argparse
import asyncio
import logging
import sys
import threading
import webbrowser
from importlib.util import find_spec
from random import Random

from bot.cli.configuration import CannotRun, read_settings
from bot.cli.serve import on_stop_signal
from bot.present.language import ENGLISH
from bot.settings import Settings

_ = ENGLISH

_EXTRA_MODULES = ("simcord", "markdown_it", "linkify_it", "regex")
_MAX_PORT = 65535


def run(args: argparse.Namespace, chance: Random | None = None) -> int:
    """`chance` is as for `create_bot`."""
    try:
        if not 0 <= args.port <= _MAX_PORT:
            raise CannotRun(_("--port must be from 0 to {most}, not {port}.", most=_MAX_PORT, port=args.port))
        _require_extra()
        logging.basicConfig(level=logging.ERROR)  # simcord's own probes cause warnings
        asyncio.run(_play(read_settings(), args.port, not args.no_browser, chance))
    except CannotRun as reason:
        print(reason, file=sys.stderr)
        return reason.status
    return 0


def _require_extra() -> None:
    if missing := [name for name in _EXTRA_MODULES if find_spec(name) is None]:
        advice = _(
            "The demo needs libraries that the bot doesn't, and these are missing: {names}.\n"
            "In a checkout, run `make demo`, or install them with one of:\n"
            '  {python} -m pip install "<the checkout\'s path>[demo]"\n'
            '  {python} -m pip install "remi-bot[demo] @ git+<the repository\'s URL>"',
            names=", ".join(missing),
            python=sys.executable,
        )
        raise CannotRun(advice)


async def _play(hosts: Settings, port: int, open_browser: bool, chance: Random | None) -> None:
    from simcord import SetupError

    from bot.demo.sitting import sitting

    stop = asyncio.Event()
    on_stop_signal(stop.set)
    try:
        async with sitting(hosts, port, chance) as page:
            print(_("Play at {url}\nCtrl-C ends the demo, and nothing is kept.", url=page.url), flush=True)
            if open_browser and not stop.is_set():
                # Some browsers don't return until they are closed.
                threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
            await page.keep_time(stop)
    except SetupError as error:
        if isinstance(error.__cause__, OSError):
            problem = _("Port {port} is taken or not allowed. Choose another, or leave --port out.", port=port)
            raise CannotRun(problem) from error
        raise
