"""Make a bank of puzzles from computers' hands: `python -m benchmarks.puzzles FILE`. The released one never changes."""

import argparse
from pathlib import Path

from tqdm import trange

from bot.advice.puzzles.bank import bank_text
from bot.advice.puzzles.finding import find_in_hand, weeks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the new bank, which must not exist yet")
    parser.add_argument("--hands", type=int, default=8000, help="how many to play (8000)")
    args = parser.parse_args()
    if args.file.exists():
        parser.error(f"{args.file} exists already")
    finds = [find for number in trange(args.hands, disable=None) if (find := find_in_hand(number))]
    bank = weeks(finds)
    if not bank:
        parser.error(f"{args.hands} hands gave no whole week")
    args.file.write_text(bank_text(find for week in bank for find in week), "utf-8")
    print(f"{len(finds)} puzzles found, {len(bank)} weeks written")


if __name__ == "__main__":
    main()
