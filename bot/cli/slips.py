"""Slips in `.env` and the environment. No message quotes a value, since it may be the token."""

import io
import os
import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import parse_stream

from bot.present.language import ENGLISH
from bot.settings import Settings

_ = ENGLISH

NAMES = ["DISCORD_TOKEN", *(f"REMI_{name}".upper() for name in Settings.model_fields)]

_SETTING = re.compile(r"^[^#=\n]*?\b(DISCORD_TOKEN|REMI_\w+)", re.IGNORECASE | re.MULTILINE)
_OTHER_WORDS = dict.fromkeys(("REMI_DATABASE", "REMI_DB_PATH", "REMI_DB_FILE"), "REMI_DB")
_QUOTES = tuple("\"'`“”„‘’«»")


def in_file(text: str) -> Iterator[str]:
    """Lines that name none of our settings may be another program's, and are left alone."""
    for binding in parse_stream(io.StringIO(text)):
        written = binding.original.string
        for found in _SETTING.finditer(written):
            name, line = found[1].upper(), written[found.start() :].partition("\n")[0].strip()
            slip: str | None
            if "\n" in written.strip():
                slip = _("{name} is inside a quote that isn't closed on its own line.", name=name)
            elif (binding.key or "").upper() == name:
                slip = _misspelling(name)
            elif line.startswith(_QUOTES):
                slip = _("The whole line is in quotes, as cmd.exe's echo leaves it. Write {name}=value.", name=name)
            elif re.search(r"""=\s*["']""", line) and binding.error and line.upper().startswith((name, "EXPORT")):
                slip = _("The quote in {name} isn't closed, or is followed by more text.", name=name)
            else:
                slip = _("It must have the form {name}=value, with nothing before it.", name=name)
            if slip:
                number = binding.original.line + written.count("\n", 0, found.start())
                yield _("Line {number} of .env: {slip}", number=number, slip=slip)


def in_environment() -> Iterator[str]:
    for name in map(str.upper, os.environ):
        if name.startswith("REMI_") and (slip := _misspelling(name)):
            yield slip


def in_value(name: str, value: str) -> str | None:
    if value.startswith("<") or value.endswith(">"):
        return _("{name} has < > around its value. Leave them out.", name=name)
    if value.startswith(_QUOTES) or value.endswith(_QUOTES):
        return _("{name} has a stray quote at one end of its value. Leave it out.", name=name)
    if value.upper().startswith(f"{name}="):
        return _("{name}= is written twice.", name=name)
    return None


def in_database_path(path: Path) -> str | None:
    """Remi would make a new database there, and the old one would seem lost."""
    if os.path.lexists(path):
        return None
    if re.search(r"[\x00-\x1f]", str(path)):
        return _("REMI_DB has a \\ inside double quotes, where it is an escape. Leave the quotes out.")
    if re.search(r"(^|[/\\])(\$[A-Za-z{]|%\w+%)", str(path)):
        return _("REMI_DB has a variable that was not replaced by its value. Write the path in full.")
    if re.search(r"\s(#|REMI_\w+=|DISCORD_TOKEN=)", str(path)):
        return _("REMI_DB has a comment or another setting after its path. Give that a line of its own.")
    return in_value("REMI_DB", str(path))


def _misspelling(name: str) -> str | None:
    """Only a near miss, since a host or a platform may have names of its own, such as REMI_DIR or REMI_PORT."""
    meant = [] if name in NAMES else get_close_matches(_OTHER_WORDS.get(name, name), NAMES, 1, 0.85)
    return _("{name} is not a setting. Did you mean {meant}?", name=name, meant=meant[0]) if meant else None
