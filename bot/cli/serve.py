"""Bare `remi`: run the bot until it is stopped, or tell the host why it can't run."""

import argparse
import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress

import aiohttp
import discord

from bot.app import RemiBot, create_bot
from bot.cli.backoff import Backoff
from bot.cli.configuration import UNREACHABLE, CannotRun, checked_token, read_settings, token_help
from bot.cli.logs import NETWORK_ERRORS, describe, start_logging, without_token
from bot.present.language import ENGLISH
from bot.settings import Settings
from bot.startup import invite_url
from data.database import DatabaseError

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

_ = ENGLISH
log = logging.getLogger(__name__)

_AUTHENTICATION_FAILED = 4004


def run(args: argparse.Namespace) -> int:
    try:
        settings = read_settings()
        start_logging(checked_token(settings))
        backoff = Backoff(settings)
        with suppress(asyncio.CancelledError), asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_serve(settings, backoff))
    except CannotRun as reason:
        print(reason, file=sys.stderr)
        return reason.status
    except Exception:
        log.exception("Remi crashed")  # Python's own traceback would quote the exception, whatever it holds
        return UNREACHABLE
    backoff.note_clean_stop()
    return 0


async def _serve(settings: Settings, backoff: Backoff) -> None:
    async with create_bot(settings) as bot, AsyncExitStack() as stack:
        if settings.monitor_port:
            from bot.cli.monitor import monitoring  # a web server's worth of memory

            try:
                await stack.enter_async_context(monitoring(bot, str(settings.monitor_host), settings.monitor_port))
            except OSError as error:
                words = _("REMI_MONITOR_HOST and REMI_MONITOR_PORT can't be listened on: {reason}", reason=error)
                raise CannotRun(words) from error
        session = asyncio.create_task(_connect(bot, backoff))
        on_stop_signal(session.cancel)
        try:
            await session
        except Exception as error:
            if reason := explain(error, settings, is_logged_in=bot.user is not None):
                raise reason from error
            raise


async def _connect(bot: RemiBot, backoff: Backoff) -> None:
    await backoff.wait()
    await bot.login(bot.settings.token.get_secret_value())
    assert bot.application_id is not None
    print(_("Invite Remi to a server with this link:\n{url}", url=invite_url(bot.application_id)), flush=True)
    gc.freeze()  # what is loaded by now stays for good, and would double each pause of the collector
    gc.set_threshold(3000)  # a click makes thousands of objects, which needn't live to be scanned again
    sys.setswitchinterval(0.0005)  # a commit takes the GIL a dozen times, and by default may wait 5 ms for each
    await bot.connect()


def on_stop_signal(stop: Callable[[], object]) -> None:
    loop = asyncio.get_running_loop()
    if sys.platform == "win32":  # its event loop has no add_signal_handler
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK):
            signal.signal(number, lambda _number, _frame: loop.call_soon_threadsafe(stop))
    else:
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, stop)


def explain(error: Exception, settings: Settings, is_logged_in: bool) -> CannotRun | None:
    """Words for a failure that the host can act on. Any other is our fault, and keeps its traceback."""
    token = settings.token.get_secret_value()
    cause = error.__cause__ if isinstance(error, discord.GatewayNotFound) else None
    reason = without_token(describe(cause or error), token)[:500]
    place = "REMI_DISCORD_URL" if settings.discord_url else "Discord"
    match error:
        case discord.LoginFailure() | discord.HTTPException(status=401):
            return token_help(_("Discord refused the token in DISCORD_TOKEN."))
        case discord.ConnectionClosed() if error.code == _AUTHENTICATION_FAILED:
            return token_help(_("Discord no longer accepts the token in DISCORD_TOKEN."))
        case DatabaseError():
            return CannotRun(_("{reason}\nREMI_DB chooses the database file.", reason=reason))
        case discord.HTTPException() | discord.GatewayNotFound() | discord.ConnectionClosed():
            return CannotRun(_("{place} answered with an error: {reason}", place=place, reason=reason), UNREACHABLE)
        case aiohttp.ClientConnectorCertificateError():
            advice = _("Check this machine's date, and its root certificates (Debian's ca-certificates).")
            words = _("The certificate of {place} isn't trusted: {reason}", place=place, reason=reason)
            return CannotRun(f"{words}\n{advice}", UNREACHABLE)
        case KeyError() | TypeError() | ValueError() if not is_logged_in:  # the first answer was not an account
            return CannotRun(_("{place} did not answer as Discord's API does.", place=place), UNREACHABLE)
    if isinstance(error, NETWORK_ERRORS):
        return CannotRun(_("Can't reach {place}: {reason}", place=place, reason=reason), UNREACHABLE)
    return None
