"""What a lobby settles before the deal, and the changes that it can be asked for."""

import re
from dataclasses import dataclass, field, replace

from bot.advice.computers.levels import Level
from bot.declines import Declined, Why
from bot.game.match import MAX_HANDS, Length
from bot.game.refusals import Refused
from bot.game.rules import CLASSIC, OPTIONS, PRESETS, Rules
from bot.league.ranked import Need, RankedTerms

CLOCKS = range(30, 301)
SLOW_CLOCKS = tuple(minutes * 60 for minutes in (15, 30, 60, 2 * 60, 4 * 60, 8 * 60, 24 * 60))
TARGETS = range(100, 10_001)


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules = CLASSIC
    length: Length = field(default_factory=Length)
    clock: int = 90
    assistance: bool = True
    casual: bool = False
    mirrors: bool = True
    play_off: bool = False  # a tournament's, which only decides who goes on
    # The server's, as they were when the table opened. No player chooses them, so they don't tell set-ups apart.
    ranked_terms: RankedTerms = field(default_factory=RankedTerms, compare=False)

    @property
    def is_slow(self) -> bool:
        return self.clock > CLOCKS[-1]

    def unmet(self, players: int) -> list[Need]:
        """What a match of so many lacks, of what the server asks of a ranked one."""
        return self.ranked_terms.unmet(self.length, players, self.assistance)


def changed_setup(setup: Setup, levels: tuple[Level, ...], changes: str) -> tuple[Setup, tuple[Level, ...]]:
    """Apply a menu's value, or several with commas between."""
    for change in filter(None, changes.split(",")):
        name, _sign, value = change.partition("=")
        number = int(value) if re.fullmatch("[0-9]{1,5}", value) else 0
        if name in OPTIONS or name in ("rules", "preset"):
            setup = replace(setup, rules=changed_rules(setup.rules, change))
        elif name == "hands" and 1 <= number <= MAX_HANDS:
            setup = replace(setup, length=Length(hands=number))
        elif name == "target" and number in TARGETS:
            setup = replace(setup, length=Length(target=number))
        elif name == "clock" and (number in CLOCKS or number in SLOW_CLOCKS):
            slows = number in SLOW_CLOCKS and not setup.is_slow and setup.length == Length()
            setup = replace(setup, clock=number, length=Length(1) if slows else setup.length)
        elif name == "assistance":
            setup = replace(setup, assistance=bool(number))
        elif name == "casual":
            setup = replace(setup, casual=bool(number))
        elif name == "mirrors":
            setup = replace(setup, mirrors=bool(number))
        elif name == "add":
            levels = (*levels, Level(value)) if value in tuple(Level) else levels[:-1]
        else:
            raise Declined(Why.UNKNOWN_CONTROL)
    return setup, levels


def changed_rules(rules: Rules, change: str) -> Rules:
    """`preset=` drops the house rules; `rules=` keeps them if it names the preset in force."""
    name, _sign, value = change.partition("=")
    if name in ("rules", "preset") and value in PRESETS:
        return rules if name == "rules" and value == rules.preset else PRESETS[value]
    if name in OPTIONS and name not in rules.options():
        raise Declined(Why.NOT_AN_OPTION)
    try:
        return rules.with_option(name, re.sub("^[+0]+(?=[0-9])", "", value.strip()))
    except Refused as error:
        if isinstance(OPTIONS.get(name), range):
            raise Declined(Why.BAD_NUMBER, low=OPTIONS[name][0], high=OPTIONS[name][-1]) from error
        raise Declined(Why.UNKNOWN_CONTROL) from error
