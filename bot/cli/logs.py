"""The running bot's log, on standard error."""

import logging

import aiohttp

NETWORK_ERRORS = (aiohttp.ClientError, ConnectionError, TimeoutError)


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(token))
    handler.addFilter(_shorten_outages)
    logging.basicConfig(level=logging.INFO, handlers=[handler])


def without_token(text: str, token: str) -> str:
    """We never write the token ourselves, but a proxy's error page may quote the request."""
    return text.replace(token, "[token]")


def describe(error: BaseException) -> str:
    """An error's words on one line. A time-out has none, so its type stands in."""
    return " ".join(str(error).split()) or type(error).__name__


class _Formatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", "%Y-%m-%d %H:%M:%S", style="{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return without_token(super().format(record), self._token)


def _shorten_outages(record: logging.LogRecord) -> bool:
    """While the network is down, discord.py logs a whole traceback for each attempt to reconnect."""
    error = record.exc_info[1] if record.exc_info else None
    if record.name == "discord.shard" and isinstance(error, NETWORK_ERRORS):
        record.msg, record.args, record.exc_info = f"{record.getMessage()} ({describe(error)})", None, None
    return True
