"""The Python names that a release offers, a line each. `python -m tests.releases.python_names` prints today's."""

import inspect
import pkgutil
import re
from enum import Enum, EnumType, StrEnum
from functools import cached_property, reduce
from importlib import import_module
from pathlib import Path

PINNED = Path(__file__).with_suffix(".txt")
PUBLIC = ("bot.game", "bot.advice", "bot.league", "render", "data", "bot.app", "bot.settings")
NAMED = (
    "cogs.hall Hall(bot)",
    "cogs.desk Desk(bot)",
    "cogs.desk handles()",
    "bot.services.tables Tables(database, clock, auto_move_seconds, chance=)",
    "bot.table.sight Sight",
    "bot.present.rulebook OPTION_WORDS",
    "bot.present.language LANGUAGE_NAMES",
    "bot.link GLOBAL_LIMIT",
)
STORED = ("bot.table.state", "bot.table.setup", "bot.table.server", "bot.table.outcome")


def offered():
    yield from NAMED
    for module in _modules(*PUBLIC, *STORED):
        for name, thing in vars(module).items():
            if callable(thing) and name[0] != "_" and getattr(thing, "__module__", None) == module.__name__:
                facts = list(_facts(name, thing))
                is_whole = module.__name__ not in STORED or name == "Table" or isinstance(thing, EnumType)
                yield from (f"{module.__name__} {fact}" for fact in (facts if is_whole else facts[:1]))


def holds(line):
    """Whether a call written against the line still works: only optional arguments may have been added."""
    module, path, arguments, value = re.fullmatch(r"(\S+) ([\w.]+)(?:\((.*)\))?(?: = (.*))?", line).groups()
    try:
        thing = reduce(getattr, path.split("."), import_module(module))
    except (ImportError, AttributeError):
        return False
    if arguments is None:
        return value in (None, thing)
    old, new = arguments.split(", ") if arguments else [], _arguments(thing)
    ordered, by_name = [a for a in old if a[0] != "*"], [a for a in old if a[0] == "*"]
    added = [a for a in new[len(ordered) :] if a not in by_name]
    is_kept = all(now in (was, f"{was}=") for was, now in zip(ordered, new, strict=False)) and len(new) >= len(old)
    return is_kept and set(by_name) <= set(new) and all(a.endswith("=") for a in added)


def _modules(*names):
    for module in map(import_module, names):
        inner = pkgutil.walk_packages(getattr(module, "__path__", ()), f"{module.__name__}.")
        yield from (module, *(import_module(found.name) for found in inner))


def _facts(name, thing):
    if inspect.isclass(thing) and issubclass(thing, Enum):
        yield from (f"{name}.{m.name}" + (f" = {m}" if isinstance(m, StrEnum) else "") for m in thing)
        return
    try:
        yield f"{name}({', '.join(_arguments(thing))})"
    except ValueError:  # a plain exception has no signature
        yield name
    for member, value in vars(thing).items() if inspect.isclass(thing) else ():
        if member[0] != "_" and isinstance(value, property | cached_property):
            yield f"{name}.{member}"
        elif member[0] != "_" and inspect.isroutine(getattr(thing, member, None)):
            yield from _facts(f"{name}.{member}", getattr(thing, member))


def _arguments(thing):
    """A star marks one that is given by name only, and `=` one that is optional."""
    return [
        "*" * (p.kind is p.KEYWORD_ONLY) + p.name + "=" * (p.default is not p.empty)
        for p in inspect.signature(thing).parameters.values()
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]


if __name__ == "__main__":
    print("\n".join(offered()))
