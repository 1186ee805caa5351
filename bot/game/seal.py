"""The seal of a deal: a salted hash that is shown as the hand starts, and that its record lets anybody check."""

import re
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from bot.game.deal import Deal
from bot.game.tiles import by_colour, write_tiles

_DIGITS = 32  # 128 bits
_GROUP = 8
_HEX = re.compile("[0-9a-f]+")


class Seal(NamedTuple):
    """What a record claims, and whether its deal bears that out."""

    digest: str
    line: int
    holds: bool


def seal_of(deal: Deal, salt: str) -> str:
    """Racks go in playing order, which is all that a record keeps of the seats."""
    racks = deal.racks[deal.starter :] + deal.racks[: deal.starter]
    parts = [
        salt,
        *(write_tiles(sorted(rack, key=by_colour)) for rack in racks),
        str(deal.atu),
        write_tiles(deal.stock),
    ]
    if deal.midhand is not None:
        # The bot deals no such position, so no seal of its own may fit one.
        parts.append("midhand")
    return _grouped(sha256("/".join(parts).encode()).hexdigest()[:_DIGITS])


def seal_comment(deal: Deal, salt: str) -> str:
    return f"seal {seal_of(deal, salt)} salt {salt}"


def find_seal(deal: Deal, comments: Iterable[tuple[int, str]]) -> Seal | None:
    """From a record's comments and their line numbers. Of several seals, one that is broken counts."""
    seals = []
    for line, comment in comments:
        match comment.lower().split():
            case ["seal", *groups, "salt", salt] if _HEX.fullmatch("".join(groups)):
                digest = _grouped("".join(groups))
                # Any other salt could carry tiles of its own into the hashed text.
                seals.append(Seal(digest, line, bool(_HEX.fullmatch(salt)) and digest == seal_of(deal, salt)))
    return min(seals, key=lambda seal: seal.holds, default=None)


def _grouped(digits: str) -> str:
    return " ".join(digits[start : start + _GROUP] for start in range(0, len(digits), _GROUP))
