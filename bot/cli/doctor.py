"""`remi doctor`: check what the bot needs. It never writes to the database, so the bot may run."""

import argparse
import asyncio
import os
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from bot.app import RemiBot, create_bot
from bot.cli.configuration import MISCONFIGURED, CannotRun, checked_token, read_settings
from bot.cli.logs import without_token
from bot.cli.rehearse import rehearse
from bot.cli.serve import explain
from bot.present.language import ENGLISH
from bot.rehearsal.evening import sample_screens
from bot.rehearsal.findings import Finding, Grade
from bot.settings import Settings
from bot.translator import Translator
from cogs.delivery import sender
from data.copies import examine
from data.damage import find_damage
from data.database import Database, DatabaseError, check_sqlite
from render import fonts

_ = ENGLISH

FEW_IDENTIFIES = 100
LONGEST_LINE = 500  # a proxy may answer with a whole page


def run(args: argparse.Namespace) -> int:
    try:
        settings = read_settings()
    except CannotRun as reason:
        print(reason, file=sys.stderr)
        return reason.status
    grades = [_tell("database", check_database(settings.db)), _tell("fonts", _fonts())]
    grades += (of_discord := asyncio.run(_check_discord(settings, args.register)))
    if args.rehearse and Grade.FAULT in of_discord[:2]:  # the token's and the gateway's
        _tell("rehearsal", Finding(Grade.NOTE, _("Not tried. Mend the fault above first.")))
    elif args.rehearse:
        grades += _rehearse(settings, args.rehearse)
    return MISCONFIGURED if Grade.FAULT in grades else 0


def _tell(subject: str, finding: Finding) -> Grade:
    print(f"{finding.grade.value:6}{subject:10}" + finding.words.replace("\n", "\n" + " " * 16), flush=True)
    return finding.grade


def check_database(path: Path) -> Finding:
    there = [place for place in (path, *path.absolute().parents) if os.path.lexists(place)]
    exists = there[0] == path
    # SQLite keeps its log beside the file.
    needed = there[:2] if exists else there[:1]
    if not os.path.isdir(needed[-1]):  # noqa: PTH112, since Path.is_dir raises where it may not look
        return Finding(Grade.FAULT, _("{path} is not a folder.", path=needed[-1]))
    if closed := [place for place in needed if not os.access(place, os.W_OK)]:
        return Finding(Grade.FAULT, _("This user may not write to {path}.", path=closed[0]))
    try:
        check_sqlite()
        if not exists and not find_damage(path.resolve()):
            return Finding(Grade.NOTE, _("{path} doesn't exist yet. The first start creates it.", path=path))
        condition = examine(path)
    except DatabaseError as reason:
        return Finding(Grade.FAULT, str(reason))
    if condition.damage:
        return Finding(Grade.FAULT, _("{path} is damaged. Restore a backup. ({how})", path=path, how=condition.damage))
    if condition.format > condition.newest_format:
        return Finding(Grade.FAULT, _("{path} was written by a newer version of Remi.", path=path))
    if condition.format < condition.newest_format:
        return Finding(Grade.NOTE, _("{path} is sound, and the next start upgrades it. Back it up first.", path=path))
    return Finding(Grade.OK, _("{path} is sound.", path=path))


def _fonts() -> Finding:
    for family in (fonts.MAIN_FAMILY, *fonts.SHAPED_FAMILIES):
        try:
            fonts.coverage("Remi", fonts.Font(20, family=family))
        except (LookupError, OSError) as error:
            words = _("{family} can't be loaded. Install Remi again. ({reason})", family=family, reason=error)
            return Finding(Grade.FAULT, words)
    if not fonts.CAN_SHAPE:
        words = _("Without FriBiDi (Debian's libfribidi0), Arabic, Hebrew and Thai names are drawn in Latin letters.")
        return Finding(Grade.NOTE, words)
    return Finding(Grade.OK, _("All load, and text can be shaped."))


async def _check_discord(settings: Settings, register: bool) -> list[Grade]:
    grades = []
    async with create_bot(settings) as bot:
        try:
            async for subject, finding in _ask_discord(bot, register):
                grades.append(_tell(subject, finding))
        except Exception as error:
            reason = error if isinstance(error, CannotRun) else explain(error, settings, is_logged_in=bool(grades))
            if reason is None:
                raise
            grades.append(_tell("discord" if grades else "token", Finding(Grade.FAULT, str(reason))))
    return grades


def _rehearse(settings: Settings, channel_id: int) -> list[Grade]:
    grades = []

    def tell(subject: str, finding: Finding) -> None:
        """On one line and with no token, to be pasted into a bug report."""
        words = " ".join(without_token(finding.words, settings.token.get_secret_value()).split())
        grades.append(_tell(subject, finding._replace(words=words[:LONGEST_LINE])))

    tell("rehearsal", Finding(Grade.OK, _("Playing a sample evening, for its screens…")))
    screens = asyncio.run(sample_screens())
    try:
        asyncio.run(rehearse(settings, channel_id, screens, tell))
    except Exception as error:
        if (reason := explain(error, settings, is_logged_in=True)) is None:
            raise
        tell("gateway", Finding(Grade.FAULT, str(reason)))
    return grades


async def _ask_discord(bot: RemiBot, register: bool) -> AsyncIterator[tuple[str, Finding]]:
    # Not `bot.login`, which would claim the database, migrate it and register the commands.
    account = await sender.log_in(bot, checked_token(bot.settings))
    yield "token", Finding(Grade.OK, _("Discord accepts it, for {name}.", name=account["username"]))
    yield "gateway", _gateway(await sender.gateway(bot), bot.served.total)
    ours = await _own_commands(bot)
    if register:
        await sender.register_commands(bot, ours)
    yield "commands", _commands(ours, await sender.raw_commands(bot))


def _gateway(answer: Mapping[str, Any], shard_count: int) -> Finding:
    left = answer["session_start_limit"]["remaining"]
    if left < FEW_IDENTIFIES:
        words = _("Connections left today: {count}. Stop any restart loop, or Discord resets the token.", count=left)
        return Finding(Grade.FAULT, words)
    if answer["shards"] > shard_count:
        return Finding(Grade.NOTE, _("Discord recommends REMI_SHARD_COUNT={count}.", count=answer["shards"]))
    return Finding(Grade.OK, _("Connections left today: {count}.", count=left))


async def _own_commands(bot: RemiBot) -> list[Any]:
    """As the bot would register them. Its cogs need a database to load, and get an empty one."""
    with tempfile.TemporaryDirectory() as folder:
        database = await Database.open(Path(folder) / "empty.db")
        try:
            await bot.assemble(database)
            return [await command.get_translated_payload(bot.tree, Translator()) for command in bot.tree.get_commands()]
        finally:
            await database.close()


def _commands(ours: Sequence[Mapping[str, Any]], registered: Sequence[Mapping[str, Any]]) -> Finding:
    if not registered:
        return Finding(Grade.NOTE, _("None are registered. The first start does it, or `remi doctor --register`."))
    if differing := sorted({name for name, _shape in set(_outline(ours)) ^ set(_outline(registered))}):
        words = _(
            "Discord's differ from this version's, as in {name}. Run `remi doctor --register`.", name=differing[0]
        )
        return Finding(Grade.FAULT, words)
    return Finding(Grade.OK, _("Registered: {names}.", names=", ".join(f"/{command['name']}" for command in ours)))


def _outline(entries: Sequence[Mapping[str, Any]], path: str = "/") -> Iterator[tuple[str, object]]:
    """What decides whether a command works. Discord adds fields of its own, and leaves out defaults."""
    for entry in entries:
        name = f"{path}{entry['name']}"
        choices = tuple(choice["value"] for choice in entry.get("choices") or ())
        yield name, (entry.get("type", 1), bool(entry.get("required")), bool(entry.get("autocomplete")), choices)
        yield from _outline(entry.get("options") or (), f"{name} ")
