"""`remi demo` with a deal in which the visitor goes out in four turns, and the computer can only draw and throw."""

import sys
from argparse import Namespace

from bot.cli.demo import run
from tests.cogs.club import Stacked

if __name__ == "__main__":
    chance = Stacked()
    chance.stack(
        "r10 r11 r12 r13 y7 b7 k7 b2 b3 b4 y1 y2 y3 k13 k13",
        "r1 r1 r4 r4 y5 y5 y8 y8 b11 b11 k2 k2 k9 k9",
        stock="b6 y10 b6 y10 y12 b5",
    )
    sys.exit(run(Namespace(port=0, no_browser=True), chance))
