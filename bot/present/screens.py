"""A message as plain values: its text, its picture and its controls."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from bot.present.controls import Control

MESSAGE_ROWS = 5
ROW_BUTTONS = 5
MENU_OPTIONS = 25

Style = Literal["primary", "secondary", "success", "danger"]
T = TypeVar("T")


class Button(NamedTuple):
    label: str
    control: Control
    style: Style = "secondary"
    is_disabled: bool = False
    emoji: str = ""


class Option(NamedTuple):
    label: str
    value: str
    description: str = ""
    chosen: bool = False


class Menu(NamedTuple):
    placeholder: str
    control: Control
    options: Sequence[Option]
    fewest: int = 1
    most: int = 1


class ChannelMenu(NamedTuple):
    placeholder: str
    control: Control
    chosen: Sequence[int]


class Link(NamedTuple):
    label: str
    url: str


class Links(NamedTuple):
    """Buttons that Discord follows by itself."""

    links: Sequence[Link]


Row = Menu | ChannelMenu | Links | list[Button]


class Picture(NamedTuple):
    name: str
    paint: Callable[[], bytes]
    alt: str
    is_quick: bool = False  # about 2 ms, from cached sprites
    scene: object = None  # if given, two pictures of equal scenes are the same


class Document(NamedTuple):
    name: str
    content: bytes
    alt: str


@dataclass(frozen=True, slots=True)
class Screen:
    text: str
    rows: Sequence[Row] = ()
    attachment: Picture | Document | None = None
    pings: Sequence[int] = ()  # the only members who are notified
    role_pings: Sequence[int] = ()

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.rows if isinstance(row, list) for button in row]


class Form(NamedTuple):
    """A dialog that asks for one line of text."""

    title: str
    control: Control
    label: str
    value: str = ""
    longest: int = 100


def lines(*parts: str | None) -> str:
    """Without a blank line, Markdown would take what follows a list into its last item."""
    return re.sub(r"^- .*\n(?!- |\n)", "\\g<0>\n", "\n".join(part for part in parts if part), flags=re.MULTILINE)


def small(parts: Iterable[str]) -> str:
    return "\n".join(f"-# {part}" for part in parts)


def countdown(at: int | None) -> str:
    """Discord counts this down, in each reader's own language."""
    return f"<t:{at}:R>"


def clip(text: str, limit: int) -> str:
    """Cut text to a length as Discord's clients count it, in UTF-16 units."""
    units = text.encode("utf-16-le", "replace")
    return text if len(units) <= 2 * limit else units[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"


def menu_pages(items: Sequence[T]) -> list[Sequence[T]]:
    """Share items evenly among as few menus as will hold them."""
    count = -(-len(items) // MENU_OPTIONS)
    return [items[len(items) * page // count : len(items) * (page + 1) // count] for page in range(count)]
