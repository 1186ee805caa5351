"""`remi seating`: who sits with whom in each round, for a club that plays with real tiles."""

import argparse
import json
from collections import Counter
from itertools import combinations

from bot.league.seating.plans import plan
from bot.present.language import ENGLISH

_ = ENGLISH


def run(args: argparse.Namespace) -> int:
    rounds = plan(range(1, args.players + 1), args.rounds)
    if args.json:
        print(json.dumps({"rounds": rounds}))
        return 0
    for number, seating in enumerate(rounds, 1):
        print(_("Round {number}", number=number))
        for table, players in enumerate(seating, 1):
            print("  " + _("Table {number}: {players}", number=table, players=" ".join(map(str, players))))
    met = Counter(pair for seating in rounds for table in seating for pair in combinations(sorted(table), 2))
    print(_("Players are in the order of play: the first at each table starts."))
    if again := sum(count > 1 for count in met.values()):
        print(_.ngettext("{count} pair meets more than once.", "{count} pairs meet more than once.", again))
    else:
        print(_("No two players meet twice."))
    return 0
