"""`remi puzzle`: a day's puzzle as a record, which `remi solve` answers."""

import argparse

from bot.advice.puzzles.bank import puzzle_of


def run(args: argparse.Namespace) -> int:
    print(f"# The puzzle of {args.date}: go out for the most points, without another tile from the stock")
    print(puzzle_of(args.date).record, end="")
    return 0
