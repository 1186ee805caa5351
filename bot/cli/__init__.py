"""The `remi` command. Each command is a module with `run(args) -> int`, imported only when it is asked for."""

import argparse
import io
import re
import sys
from collections.abc import Sequence
from datetime import date, datetime
from functools import partial
from importlib import import_module
from importlib.metadata import version

from bot.advice.computers.levels import Level
from bot.league.seating.sizes import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS
from bot.present.language import ENGLISH

_ = ENGLISH

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a legacy Windows code page has no ș or ț
    args = parser().parse_args(argv)
    if args.command in (None, "doctor") and sys.platform != "linux":
        # python.org's Python on a Mac has no root certificates. aiohttp chooses its own as soon as it is imported.
        # Linux's Python has the system's already, and truststore would read them again for each connection.
        import_module("truststore").inject_into_ssl()
    try:
        status: int = import_module(f"bot.cli.{args.command or 'serve'}").run(args)
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def parser() -> argparse.ArgumentParser:
    remi = argparse.ArgumentParser(
        prog="remi",
        description=_("Remi, Romanian tile rummy, for Discord. With no command, runs the bot."),
        epilog=_("The bot reads DISCORD_TOKEN and its other settings from the environment or from a .env file."),
    )
    remi.add_argument("--version", action="version", version=f"remi {version('remi-bot')}")
    commands = remi.add_subparsers(dest="command", metavar="COMMAND")

    demo = commands.add_parser("demo", help=_("play against computers in a browser, with no token"))
    demo.add_argument("--no-browser", action="store_true", help=_("only print the address"))
    demo.add_argument("--port", type=int, default=0, help=_("the port on 127.0.0.1 (any free one unless you choose)"))

    doctor = commands.add_parser("doctor", help=_("check the token, the database, the fonts and the commands"))
    doctor.add_argument("--register", action="store_true", help=_("register the slash commands again first"))
    doctor.add_argument(
        "--rehearse", type=_channel, metavar="CHANNEL_ID", help=_("post every kind of screen there, and clear up")
    )

    backup = commands.add_parser("backup", help=_("copy the database; games may go on"))
    backup.add_argument("file", metavar="FILE", help=_("the copy, which must not exist yet"))

    replay = commands.add_parser("replay", help=_("check and score recorded hands"))
    replay.add_argument("--json", action="store_true", help=_("print the results as JSON"))
    replay.add_argument("--gif", action="store_true", help=_("also write each hand as a GIF, beside its record"))
    replay.add_argument("files", nargs="+", metavar="FILE", help=_("a record, such as /remi record gives"))

    solve = commands.add_parser("solve", help=_("find how the player to move can open or go out"))
    solve.add_argument("--json", action="store_true", help=_("print the results as JSON"))
    solve.add_argument("files", nargs="+", metavar="FILE", help=_("a record, or - for records ended by --- lines"))

    levels = [level.value for level in Level]
    hint = commands.add_parser("hint", help=_("tell what a computer would do next"))
    hint.add_argument("--json", action="store_true", help=_("print the results as JSON"))
    hint.add_argument("--level", choices=levels, default=Level.HARD, help=_("hard unless you choose"))
    hint.add_argument("files", nargs="+", metavar="FILE", help=_("a record, or - for records ended by --- lines"))

    puzzle = commands.add_parser("puzzle", help=_("print a day's puzzle as a record"))
    puzzle.add_argument("date", type=_date, metavar="DATE", help=_("such as 2027-01-31"))

    review = commands.add_parser("review", help=_("grade every seat's decisions in a finished hand"))
    review.add_argument("--json", action="store_true", help=_("print the results as JSON"))
    review.add_argument("files", nargs="+", metavar="FILE", help=_("a record, such as /remi record gives"))

    simulate = commands.add_parser("simulate", help=_("play computers against each other"))
    simulate.add_argument("--json", action="store_true", help=_("print the results as JSON"))
    simulate.add_argument("--quiet", action="store_true", help=_("show no progress bar"))
    simulate.add_argument("--hands", type=_count, default=200, help=_("how many (200), rounded up to whole deals"))
    simulate.add_argument("--seed", type=int, default=1, help=_("the same seed gives the same deals (1)"))
    simulate.add_argument("--jobs", type=_count, help=_("how many processes (one for each core)"))
    simulate.add_argument("--rules", default="classic", help=_("a preset and options: 'rummy45 opening_points=51'"))
    simulate.add_argument("levels", nargs="+", choices=levels, metavar="LEVEL", help=_("2 to 4 of easy, normal, hard"))

    seating = commands.add_parser("seating", help=_("plan who sits with whom in a tournament of rounds"))
    seating.add_argument("--json", action="store_true", help=_("print the results as JSON"))
    players, rounds = partial(_between, MIN_PLAYERS, MAX_PLAYERS), partial(_between, 1, MAX_ROUNDS)
    seating.add_argument("players", type=players, metavar="PLAYERS", help=f"{MIN_PLAYERS}-{MAX_PLAYERS}")
    seating.add_argument("rounds", type=rounds, metavar="ROUNDS", help=f"1-{MAX_ROUNDS}")
    return remi


def _channel(word: str) -> int:
    """An id, or what Discord copies in its place: a mention, or the channel's link."""
    found = re.fullmatch(r"(?:<#|https://[\w.]+/channels/[0-9]+/)?([1-9][0-9]{0,18})[>/]?", word.strip())
    if found is None:
        message = _("{word} is not a channel's id or link. In Discord, hold or right-click it: Copy Link", word=word)
        raise argparse.ArgumentTypeError(message)
    return int(found[1])


def _count(word: str) -> int:
    if not word.isdecimal() or int(word) < 1:
        raise argparse.ArgumentTypeError(_("{word} is not a whole number above 0", word=word))
    return int(word)


def _date(word: str) -> date:
    try:
        return datetime.strptime(word, "%Y-%m-%d").date()
    except ValueError:
        raise argparse.ArgumentTypeError(_("{word} is not a date such as 2027-01-31", word=word)) from None


def _between(least: int, most: int, word: str) -> int:
    if not word.isdecimal() or not least <= int(word) <= most:
        message = _("{word} is not a whole number from {least} to {most}", word=word, least=least, most=most)
        raise argparse.ArgumentTypeError(message)
    return int(word)
