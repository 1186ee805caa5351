"""What the real Discord would refuse and simcord lets through: its limits, and its OpenAPI description.

    check_requests(env.http_requests)
    check_uploads(env.backend)

simcord's log holds each request's JSON, alt text included, but not the bytes of its files. Hence the second call.
"""

import base64
import re
from collections.abc import Iterable, Iterator
from typing import Any

from simcord.backend import Backend
from simcord.types import HttpLogEntry

from tests.openapi import schema_faults

MAX_FILE_BYTES = 10 * 1024 * 1024
MAX_EMOJI_BYTES = 256 * 1024

Json = dict[str, Any]

_BUTTON, _STRING_SELECT = 2, 3
_MESSAGE_REPLIES, _AUTOCOMPLETE, _MODAL = (4, 5, 7), 8, 9
_THINKING = 5
_SUBCOMMANDS = (1, 2)
_MESSAGE_PATH = re.compile(r"/channels/\d+/messages(/\d+)?|/webhooks/\d+/[^/]+(/messages/[^/]+)?")
_THREAD_PATH = re.compile(r"/channels/\d+(/messages/\d+)?/threads")
_PICTURES = (".png", ".gif", ".jpg", ".jpeg", ".webp")


def check_requests(requests: Iterable[HttpLogEntry]) -> None:
    requests = list(requests)
    _check_deferrals(requests)
    for request in requests:
        # The limits come first because their messages are the clearer.
        if faults := list(_limit_faults(request)) or schema_faults(request.method, request.path, request.json):
            raise AssertionError(f"{request.method} {request.path}: {'; '.join(faults)}\n{request.json!r:.3000}")


def check_uploads(backend: Backend) -> None:
    """Every file that the bot has sent, including those that an edit has since replaced."""
    for url, content in backend.cdn._blobs.items():
        if not 0 < len(content) <= MAX_FILE_BYTES:
            raise AssertionError(f"{url}: file size is {len(content)}, not 1 to {MAX_FILE_BYTES}")


def _check_deferrals(requests: list[HttpLogEntry]) -> None:
    """Discord has deprecated a follow-up that stands in for the edit of a "thinking" answer."""
    thinking = set()
    for request in requests:
        kind, _owner, token = [*request.path.split("/"), "", ""][1:4]
        if kind == "interactions" and request.json["type"] == _THINKING:
            thinking.add(token)
        elif kind == "webhooks" and token in thinking:
            assert request.method == "PATCH", f"{request.path}: a follow-up as the first answer after a deferral"
            thinking.remove(token)


def _limit_faults(request: HttpLogEntry) -> Iterator[str]:
    path, body = request.path, request.json
    if body is None:
        return
    if _MESSAGE_PATH.fullmatch(path):
        yield from _message(body)
    elif _THREAD_PATH.fullmatch(path):
        yield from _length("thread name", body.get("name"), 1, 100)
        yield from _message(body.get("message", {}))
    elif path.endswith("/callback"):
        yield from _callback(body["type"], body.get("data") or {})
    elif path.endswith("/emojis"):
        yield from _emoji(body)
    elif path.endswith("/commands"):
        for command in body if isinstance(body, list) else [body]:
            yield from _length("command text", "".join(_command_texts(command)), 1, 8000)
            yield from _command(command)


def _length(what: str, value: Any, least: int, most: int) -> Iterator[str]:
    if not least <= len(value or "") <= most:
        yield f"{what} has length {len(value or '')}, not {least} to {most}"


def _distinct(what: str, values: list[str]) -> Iterator[str]:
    if len(set(values)) < len(values):
        yield f"{what} repeated: {sorted({value for value in values if values.count(value) > 1})}"


def _callback(kind: int, data: Json) -> Iterator[str]:
    if kind in _MESSAGE_REPLIES:
        yield from _message(data)
    elif kind == _AUTOCOMPLETE:
        yield from _choices(data.get("choices") or [])
    elif kind == _MODAL:
        yield from _length("modal title", data.get("title"), 1, 45)
        yield from _length("modal custom_id", data.get("custom_id"), 1, 100)
        yield from _length("modal components", data.get("components"), 1, 5)


def _message(message: Json) -> Iterator[str]:
    yield from _length("content", message.get("content"), 0, 2000)
    yield from _length("nonce", str(message.get("nonce", "")), 0, 25)
    mentions = message.get("allowed_mentions")
    if mentions is None and message.get("content"):
        yield "text without allowed_mentions"
    if mentions and mentions.get("parse"):
        yield f"allowed_mentions parses {mentions['parse']}"
    for attachment in message.get("attachments") or []:
        is_picture = attachment.get("filename", "").lower().endswith(_PICTURES)
        yield from _length("alt text", attachment.get("description"), int(is_picture), 1024)
    yield from _rows(message.get("components") or [])


def _rows(rows: list[Json]) -> Iterator[str]:
    yield from _length("rows", rows, 0, 5)
    custom_ids = []
    for row in rows:
        controls = row.get("components", [])
        yield from _length("row", controls, 1, 5)
        if len(controls) > 1 and any(control["type"] != _BUTTON for control in controls):
            yield "a select shares its row"
        for control in controls:
            yield from _button(control) if control["type"] == _BUTTON else _select(control)
            if "url" not in control:
                yield from _length("custom_id", control.get("custom_id"), 1, 100)
                custom_ids.append(control.get("custom_id", ""))
    yield from _distinct("custom_id", custom_ids)


def _button(button: Json) -> Iterator[str]:
    yield from _length("button label", button.get("label"), 0 if button.get("emoji") else 1, 80)


def _select(select: Json) -> Iterator[str]:
    yield from _length("placeholder", select.get("placeholder"), 0, 150)
    if select.get("min_values", 1) == 0 and select.get("required", True):
        yield "min_values is 0, but the select is required"
    if select["type"] != _STRING_SELECT:
        return
    options = select.get("options") or []
    yield from _length("options", options, 1, 25)
    for option in options:
        yield from _length("option label", option.get("label"), 1, 100)
        yield from _length("option value", option.get("value"), 1, 100)
        yield from _length("option description", option.get("description"), 0, 100)
    yield from _distinct("option value", [option.get("value", "") for option in options])
    least, most = select.get("min_values", 1), select.get("max_values", 1)
    if not max(least, 1) <= most <= len(options):
        yield f"max_values is {most}, with min_values {least} and {len(options)} options"
    if sum(bool(option.get("default")) for option in options) > most:
        yield "more default options than max_values"


def _emoji(upload: Json) -> Iterator[str]:
    if not re.fullmatch(r"\w{2,32}", upload["name"], re.ASCII):
        yield f"emoji name {upload['name']!r} is not 2 to 32 letters, digits or underscores"
    yield from _length("emoji image", base64.b64decode(upload["image"].partition(",")[2]), 1, MAX_EMOJI_BYTES)


def _choices(choices: list[Json]) -> Iterator[str]:
    yield from _length("choices", choices, 0, 25)
    for choice in choices:
        yield from _length("choice name", choice.get("name"), 1, 100)
        yield from _length("choice value", str(choice.get("value", "")), 1, 100)


def _command(command: Json) -> Iterator[str]:
    """A slash command, a subcommand or an option: the three have the same limits."""
    for name in _in_every_language(command, "name"):
        if not re.fullmatch(r"[-\w]{1,32}", name) or name != name.lower():
            yield f"command name {name!r} is not 1 to 32 lower-case letters"
    for description in _in_every_language(command, "description"):
        yield from _length("command description", description, 1, 100)
    yield from _choices(command.get("choices") or [])
    options = command.get("options") or []
    yield from _length("command options", options, 0, 25)
    yield from _distinct("command name", [option["name"] for option in options])
    required = [bool(option.get("required")) for option in options if option["type"] not in _SUBCOMMANDS]
    if required != sorted(required, reverse=True):
        yield "a required option follows an optional one"
    for option in options:
        yield from _command(option)


def _command_texts(part: Json) -> Iterator[str]:
    """What counts towards a command's total size: each field in the language where it is longest."""
    for field in ("name", "description", "value"):
        yield max(_in_every_language(part, field), key=len)
    for child in (part.get("options") or []) + (part.get("choices") or []):
        yield from _command_texts(child)


def _in_every_language(part: Json, field: str) -> list[str]:
    return [str(part.get(field, "")), *(part.get(f"{field}_localizations") or {}).values()]
