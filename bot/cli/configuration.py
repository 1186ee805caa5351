"""Reading the host's settings, and saying what is wrong with them."""

import re

from pydantic import ValidationError

from bot.cli import slips
from bot.present.language import ENGLISH
from bot.settings import ENV_FILE, Settings, env_encoding

_ = ENGLISH

# A supervisor should try again after the first, and not after the second.
UNREACHABLE = 1
MISCONFIGURED = 2


class CannotRun(Exception):
    def __init__(self, message: str, status: int = MISCONFIGURED) -> None:
        super().__init__(message)
        self.status = status


def read_settings() -> Settings:
    try:
        text = ENV_FILE.read_text(env_encoding()) if ENV_FILE.is_file() else ""
        if found := [*slips.in_file(text), *slips.in_environment()]:
            raise CannotRun("\n".join(found))
        settings = Settings()
    except ValidationError as error:
        faults = {f"REMI_{fault['loc'][0]}".upper(): fault["msg"] for fault in error.errors()}
        lines = [_("{name} is not valid: {reason}.", name=name, reason=reason) for name, reason in faults.items()]
        raise CannotRun("\n".join(lines)) from error
    except (OSError, UnicodeError) as error:
        raise CannotRun(_("The .env file can't be read as UTF-8 text: {reason}", reason=error)) from error
    if slip := slips.in_database_path(settings.db):
        raise CannotRun(slip)
    return settings


def checked_token(settings: Settings) -> str:
    token = settings.token.get_secret_value()
    if not token and ENV_FILE.with_name(".env.txt").exists():
        raise CannotRun(_("DISCORD_TOKEN is not set. Remi reads .env, and the file here is named .env.txt. Rename it."))
    if not token:
        raise token_help(_("Remi needs a bot token, and DISCORD_TOKEN is not set."))
    if slip := slips.in_value("DISCORD_TOKEN", token):
        raise token_help(slip)
    if not re.fullmatch(r"[!-~]+", token):
        raise token_help(_("DISCORD_TOKEN holds spaces or other characters that no token has."))
    return token


def token_help(problem: str) -> CannotRun:
    steps = _(
        "To get a token:\n"
        "  1. Open https://discord.com/developers/applications and press New Application.\n"
        "  2. On its Bot page, press Reset Token and copy the token.\n"
        "  3. Put the line DISCORD_TOKEN=<the token>, without the < >, in a file named .env here, and start Remi again."
    )
    demo = _("To try the game first, with no token, run `remi demo`, or `make demo` in a checkout.")
    return CannotRun(f"{problem}\n{steps}\n{demo}")
