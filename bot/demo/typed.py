"""Reading a command that is typed out in full, which Discord's own message box does and simcord's doesn't."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from bot.folding import folded
from bot.present.language import ENGLISH

_ = ENGLISH

Entry = Mapping[str, Any]  # a command, or one of its options, as simcord lists it for the page
Known = Mapping[str, Mapping[str, int]]  # for each type of option, such as "user", the ids by name

_OPTION_NAME = re.compile(r'"[^"]*"|(?<!\S)([^\W\d][\w-]*):')
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Unread(Exception):
    """With the reason, in words for the visitor."""


def read_command(line: str, commands: Sequence[Entry], known: Known) -> tuple[Entry, dict[str, str | bool]]:
    """The command, and its options as the page would send them. Words before any `name:` are the first option."""
    command, rest = _find(line.strip().removeprefix("/"), commands)
    options = {option["name"]: option for option in command["options"]}
    typed = _split(rest, f"/{command['invocation']}", list(options))
    for name, option in options.items():
        if option["required"] and name not in typed:
            facts = {"command": command["invocation"], "name": name, "meaning": option["description"]}
            raise Unread(_("/{command} needs {name}: {meaning}", **facts))
    return command, {name: _value(options[name], text, known) for name, text in typed.items()}


def _find(line: str, commands: Sequence[Entry]) -> tuple[Entry, str]:
    words = line.lower().split()
    for command in commands:
        if words[: len(command["path"])] == command["path"]:
            return command, "".join(line.split(maxsplit=len(command["path"]))[len(command["path"]) :])
    if group := [command["path"][1] for command in commands if command["path"][:-1] == words]:
        raise Unread(_("/{group} needs one of: {names}.", group=words[0], names=", ".join(group)))
    name = " ".join(words[:2])
    if near := get_close_matches(name, [command["invocation"] for command in commands], n=1):
        raise Unread(_("There is no command /{name}. Did you mean /{near}?", name=name, near=near[0]))
    raise Unread(_("There is no command /{name}. Type / to see them all.", name=name))


def _split(text: str, command: str, names: Sequence[str]) -> dict[str, str]:
    if text and not names:
        raise Unread(_("{command} takes no options.", command=command))
    marks = [mark for mark in _OPTION_NAME.finditer(text) if mark[1]]
    ends = [*(mark.start() for mark in marks), len(text)]
    parts = [(names[0], text[: ends[0]])] if ends[0] else []
    parts += [(mark[1].lower(), text[mark.end() : end]) for mark, end in zip(marks, ends[1:], strict=True)]
    typed: dict[str, str] = {}
    for name, part in parts:
        value = re.sub(r'^"([^"]*)"$', r"\1", part.strip())
        if name not in names:
            facts = {"command": command, "name": name, "names": ", ".join(names)}
            raise Unread(_("{command} has no option {name}. It has: {names}.", **facts))
        if name in typed:
            raise Unread(_("{name} is given twice.", name=name))
        if not value:
            raise Unread(_("{name}: needs a value after it.", name=name))
        typed[name] = value
    return typed


def _value(option: Entry, text: str, known: Known) -> str | bool:
    name, kind = option["name"], option["type"]
    if choices := option["choices"]:
        values = {folded(str(choice[key])): str(choice["value"]) for choice in choices for key in ("value", "name")}
        return values.get(folded(text)) or _refuse(name, text, [choice["name"] for choice in choices])
    if kind in known:
        ids = {folded(label): str(id_) for label, id_ in known[kind].items()}
        return ids.get(folded(text.lstrip("@#"))) or _refuse(name, text, list(known[kind]))
    if kind == "boolean":
        return _TRUTHS[text.lower()] if text.lower() in _TRUTHS else _refuse(name, text, ["True", "False"])
    if kind == "integer":
        return _whole_number(option, text)
    if len(text) > (option["maxLength"] or len(text)):
        raise Unread(_("{name} can have at most {most} characters.", name=name, most=option["maxLength"]))
    return text


def _whole_number(option: Entry, text: str) -> str:
    facts = {"name": option["name"], "text": text, "least": option["minValue"], "most": option["maxValue"]}
    if not re.fullmatch(r"[-+]?[0-9]{1,15}", text):
        raise Unread(_("{name} must be a whole number, not “{text}”.", **facts))
    if facts["least"] is not None and int(text) < facts["least"]:
        raise Unread(_("{name} must be at least {least}, not {text}.", **facts))
    if facts["most"] is not None and int(text) > facts["most"]:
        raise Unread(_("{name} can be at most {most}, not {text}.", **facts))
    return str(int(text))


def _refuse(name: str, text: str, allowed: Sequence[str]) -> str:
    raise Unread(_("{name} can't be “{text}”. Choose from: {names}.", name=name, text=text, names=", ".join(allowed)))
