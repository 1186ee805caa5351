"""`make bench`: each figure beside its target and its baseline. Exits 1 if a target is missed."""

import argparse
import json
import sys
from contextlib import redirect_stdout
from importlib import import_module

from benchmarks.figures import Figure

BENCHMARKS = (
    "move",
    "render",
    "solver",
    "load",
    "startup",
    "workers",
    "seasons",
    "seating",
    "gif",
    "limits",
    "chances",
    "watching",
    "review",
)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with one line of JSON, and exit 0 whatever is missed")
    parser.add_argument("--tables", type=int, default=200, help="in the load benchmark (200)")
    parser.add_argument("--seconds", type=int, default=120, help="of the load benchmark (120)")
    parser.add_argument("--mirrors", type=int, help="in the load benchmark (one for each 25 tables)")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BENCHMARKS)} (all)")
    args = parser.parse_args(argv)
    if unknown := set(args.names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark called {', '.join(sorted(unknown))}")
    found: list[Figure] = []
    for name in args.names or BENCHMARKS:
        size = (args.tables, args.seconds, args.mirrors) if name == "load" else ()
        with redirect_stdout(sys.stderr):  # the bot's own log
            figures = import_module(f"benchmarks.{name}").measure(*size)
        print(*figures, "", sep="\n", flush=True)
        found += figures
    missed = [figure.name for figure in found if figure.is_missed]
    print(f"Missed: {', '.join(missed)}" if missed else "All targets met.")
    if args.json:
        print(json.dumps({figure.name: round(figure.value, 3) for figure in found} | {"missed_targets": missed}))
    return int(bool(missed) and not args.json)


if __name__ == "__main__":
    sys.exit(main())
