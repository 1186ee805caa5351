"""Best melds by `rummikub-solver`, an integer program that shares nothing with ours."""

from itertools import product

from rummikub_solver import RuleSet, SolverMode

from bot.game.melds import HIGH_ACE
from bot.game.tiles import ACE, COLOURS

RULESET = RuleSet(numbers=HIGH_ACE, jokers=0)


def solve_places(places):
    """The melds that place the most of these (colour, place) pairs, as lists of such pairs."""
    state = RULESET.new_game()
    state.add_rack(*(COLOURS.index(colour) * HIGH_ACE + place for colour, place in places))
    solution = RULESET.solve(state, SolverMode.TILE_COUNT)
    melds = solution.sets if solution else []
    return [[(COLOURS[(tile - 1) // HIGH_ACE], (tile - 1) % HIGH_ACE + 1) for tile in meld] for meld in melds]


def readings(rack):
    """The rack with each ace as 1 and as 14."""
    places = [[(tile.colour, n) for n in ((ACE, HIGH_ACE) if tile.number == ACE else (tile.number,))] for tile in rack]
    return sorted({tuple(sorted(reading)) for reading in product(*places)})
