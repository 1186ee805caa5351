"""The jobs that a member can start from a panel, each as a function of the position."""

from contextlib import suppress

from bot.advice.computers.decide import decide
from bot.advice.computers.levels import Level
from bot.advice.grouping import grouping
from bot.advice.offers import offers
from bot.advice.slips import slip
from bot.game.choices import legal_throws, placements
from bot.game.melds import HIGH_ACE
from bot.game.refusals import Refused
from bot.present.typed.lines import Unreadable, parse_line, readings
from tests.advice.hard_cases import LINES

LINE_LENGTH = 500


def panel(view):
    return offers(view), grouping(view)


def hint(view):
    return decide(view, Level.HARD)


def throw_warning(view):
    return [slip(view, throw.tile) for throw in legal_throws(view)[:1]]


def pick(view):
    """The jokers, with the tiles of one colour, or with those that fit the table; or the whole rack."""
    jokers = [tile for tile in view.rack if tile.is_joker]
    yellow = sorted({tile for tile in view.rack if tile.colour == "y"})
    fitting = [tile for tile in view.rack if not tile.is_joker and any(meld.ends_for(tile) for meld in view.melds)]
    for tiles in ((*jokers, *yellow)[:HIGH_ACE], (*jokers, *fitting), view.rack):
        with suppress(Refused):
            placements(view, tiles)


def type_line(view, line):
    with suppress(Refused, Unreadable):
        readings(view, parse_line(line))


def long_lines():
    """A line that is refused for its length does no work, so shorter ones are tried too."""
    return [part * (length // len(part)) for part in LINES for length in (30, 80, LINE_LENGTH)]
