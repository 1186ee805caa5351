"""The rules in force at a table: a preset, and house options on top of it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from bot.game.refusals import Cause, Refused
from bot.game.tiles import JOKER_POINTS, Tile

MIN_SEATS = 2
MAX_SEATS = 4
_USUAL_CAP = 100


@dataclass(frozen=True, slots=True)
class Rules:
    preset: str = "classic"
    decks: int = 2
    opening_points: int = 45
    opening_needs: Literal["run", "run_and_set"] = "run"
    aces_open: bool = False
    opening_layoff: Literal["none", "own"] = "none"
    meld_jokers: int = 1
    joker_layoff: Literal["yes", "own", "no"] = "no"
    joker_throw: Literal["closing", "free"] = "closing"
    bought_joker: Literal["keep", "meld_now"] = "keep"
    set_joker: Literal["any", "full"] = "any"
    deep_take: Literal["free", "strict"] = "free"
    first_discard: Literal["live", "dead"] = "live"
    atu_pull: bool = True
    atu_bonus: Literal["dealt", "laid"] = "dealt"
    pairs: bool | Literal["same_class", "redeal"] = False  # true whenever a hand begins with the pairs
    ace_score: Literal["by_place", "flat"] = "by_place"
    out_bonus: int = 100
    loss_cap: bool = True
    joker_score: int = JOKER_POINTS
    joker_cost: int = JOKER_POINTS
    unopened_cost: int = 100
    twin_bonus: int = 50

    @property
    def is_closed(self) -> bool:
        """Closed remi, where nothing is laid [C1]."""
        return self.preset == "closed"

    @property
    def max_seats(self) -> int:
        return MIN_SEATS if self.decks == 1 else MAX_SEATS

    @property
    def rack_size(self) -> int:
        return 10 if self.decks == 1 else 14

    @property
    def has_swaps(self) -> bool:
        return self.pairs not in (False, "redeal")

    def may_swap(self, one: str, other: str) -> bool:
        """Whether tiles of these two classes may change hands [P1], [P3]."""
        return self.has_swaps and (self.pairs != "same_class" or one == other)

    def cost_of(self, tile: Tile) -> int:
        """What the tile costs when it is still held at the end [S2]."""
        return self.joker_cost if tile.is_joker else tile.penalty

    def capped(self, points: int) -> int:
        """[S6]"""
        return max(points, -max(_USUAL_CAP, self.unopened_cost)) if self.loss_cap else points

    def options(self) -> dict[str, str]:
        """The value of every option in force, as a record writes it."""
        return {name: _write(getattr(self, name)) for name in (CLOSED_OPTIONS if self.is_closed else OPTIONS)}

    def house_options(self) -> dict[str, str]:
        """The options that differ from the preset."""
        usual = PRESETS[self.preset].options()
        return {name: value for name, value in self.options().items() if value != usual[name]}

    def with_option(self, name: str, text: str) -> "Rules":
        if name not in self.options():
            raise Refused(Cause.UNKNOWN_OPTION, word=name)
        values = OPTIONS[name]
        for value in values:
            if _write(value) == text:
                change: dict[str, Any] = {name: value}
                return replace(self, **change)
        allowed = f"{values[0]}–{values[-1]}" if isinstance(values, range) else ", ".join(map(_write, values))
        raise Refused(Cause.UNKNOWN_VALUE, option=name, word=text, allowed=allowed)


OPTIONS: Mapping[str, range | tuple[int | str, ...]] = {
    "decks": (1, 2),
    "opening_points": range(151),
    "opening_needs": ("run", "run_and_set"),
    "aces_open": (True, False),
    "opening_layoff": ("none", "own"),
    "meld_jokers": (1, 2),
    "joker_layoff": ("yes", "own", "no"),
    "joker_throw": ("closing", "free"),
    "bought_joker": ("keep", "meld_now"),
    "set_joker": ("any", "full"),
    "deep_take": ("free", "strict"),
    "first_discard": ("live", "dead"),
    "atu_pull": (True, False),
    "atu_bonus": ("dealt", "laid"),
    "pairs": (True, "same_class", "redeal", False),
    "ace_score": ("by_place", "flat"),
    "out_bonus": range(501),
    "loss_cap": (True, False),
    "joker_score": range(101),
    "joker_cost": range(101),
    "unopened_cost": range(501),
    "twin_bonus": range(201),
}
CLOSED_OPTIONS = ("meld_jokers", "joker_throw", "pairs", "twin_bonus")

CLASSIC = Rules()
RUMMY45 = Rules(
    preset="rummy45",
    opening_needs="run_and_set",
    opening_layoff="own",
    meld_jokers=2,
    joker_layoff="yes",
    joker_throw="free",
    bought_joker="meld_now",
    set_joker="full",
    deep_take="strict",
    first_discard="dead",
    atu_pull=False,
    atu_bonus="laid",
    pairs=True,
    out_bonus=50,
    loss_cap=False,
)
CLOSED = Rules(preset="closed", joker_throw="free", atu_pull=False, out_bonus=0, loss_cap=False)
PRESETS: Mapping[str, Rules] = {rules.preset: rules for rules in (CLASSIC, RUMMY45, CLOSED)}


def parse_rules(preset: str, options: Mapping[str, str]) -> Rules:
    if preset not in PRESETS:
        raise Refused(Cause.UNKNOWN_PRESET, word=preset, allowed=", ".join(PRESETS))
    rules = PRESETS[preset]
    for name, text in options.items():
        rules = rules.with_option(name, text)
    return rules


def _write(value: int | str) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)
