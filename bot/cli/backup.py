"""`remi backup FILE`: copy the database, while games go on."""

import argparse
import os
import sys
from pathlib import Path

from bot.cli.configuration import MISCONFIGURED, CannotRun, read_settings
from bot.present.language import ENGLISH
from data.copies import back_up
from data.database import DatabaseError

_ = ENGLISH


def run(args: argparse.Namespace) -> int:
    target = Path(args.file)
    try:
        database = read_settings().db
        if os.path.lexists(target):
            raise CannotRun(_("{file} exists already. Name a new file.", file=target))
        if str(target.resolve()).startswith(f"{database.resolve()}-"):
            raise CannotRun(_("Names that begin with {name}- are the database's own. Choose another.", name=database))
        back_up(database, target)
    except CannotRun as reason:
        print(reason, file=sys.stderr)
        return reason.status
    except DatabaseError as reason:
        print(_("No backup was made. {reason}", reason=reason), file=sys.stderr)
        return MISCONFIGURED
    print(_("Copied {database} to {file}.", database=database, file=target))
    return 0
