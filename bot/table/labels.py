"""A member's label: their name, and a number where somebody else in the server had that name first."""

import re

_NUMBERED = re.compile(r"(.*?) ?\(([0-9]{1,6})\)", re.DOTALL)


def label(name: str, namesake: int) -> str:
    """The column `players.label` is made in the same way."""
    return f"{name} ({namesake})" if namesake > 1 else name


def parts(label: str) -> tuple[str, int]:
    """The name and the number. A name that ends like a label always has a number, so this can't misread."""
    found = _NUMBERED.fullmatch(label)
    return (found[1], int(found[2])) if found and int(found[2]) > 1 else (label, 1)
