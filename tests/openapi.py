"""Validation against Discord's own API description, which is read from the path in DISCORD_OPENAPI."""

import json
import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import jsonschema_rs

# discord.py sends these whatever the caller asks for, and Discord takes them, but the description leaves them out.
_UNDESCRIBED_KEYS = {
    "ApplicationCommandUpdateRequest": ["nsfw"],
    "IncomingWebhookUpdateForInteractionCallbackRequestPartial": ["tts"],
    "IncomingWebhookUpdateRequestPartial": ["tts"],
    "MessageEditRequestPartial": ["tts"],
}


def schema_faults(method: str, path: str, body: Any) -> list[str]:
    """What is wrong with a request; nothing, where there is no description to hold it against."""
    file = os.environ.get("DISCORD_OPENAPI")
    return _description(file).faults(method.lower(), path, body) if file else []


class _Description:
    def __init__(self, document: dict[str, Any]) -> None:
        _forbid_unknown_keys(document)
        self._schemas = document["components"]["schemas"]
        self._schemas["SnowflakeType"]["type"] = ["string", "integer"]  # discord.py sends some ids as numbers
        for name, keys in _UNDESCRIBED_KEYS.items():
            self._schemas[name]["properties"].update(dict.fromkeys(keys, True))
        self._paths = document["paths"]
        # The most literal first, so that /messages/pins wins over /messages/{message_id}.
        templates = sorted(self._paths, key=lambda template: template.count("{"))
        self._patterns = [(re.compile(re.sub(r"\{\w+\}", "[^/]+", template)), template) for template in templates]
        self._validators: dict[tuple[str, str], jsonschema_rs.Validator] = {}

    def faults(self, method: str, path: str, body: Any) -> list[str]:
        template = next((template for pattern, template in self._patterns if pattern.fullmatch(path)), "")
        if method not in self._paths.get(template, {}):
            return ["no such operation"]
        if body is None:
            return []
        if (method, template) not in self._validators:
            self._validators[method, template] = self._compile(self._paths[template][method])
        validator = self._validators[method, template]
        if validator.is_valid(body):
            return []
        causes = [cause for error in validator.iter_errors(body) for cause in _causes(error)]
        return list(dict.fromkeys(f"{cause.message:.200} at {cause.instance_path}" for cause in causes))

    def _compile(self, operation: dict[str, Any]) -> jsonschema_rs.Validator:
        content = operation.get("requestBody", {}).get("content", {})
        schema = content.get("application/json", {}).get("schema", {"maxProperties": 0})
        return jsonschema_rs.Draft202012Validator({**schema, "components": {"schemas": self._schemas}})


@cache
def _description(file: str) -> _Description:
    return _Description(json.loads(Path(file).read_bytes()))


def _forbid_unknown_keys(node: Any) -> None:
    """As published, the description accepts a misspelt key."""
    if isinstance(node, dict):
        if node.get("type") == "object" and "properties" in node:
            node.setdefault("additionalProperties", False)
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            _forbid_unknown_keys(child)


def _causes(error: jsonschema_rs.ValidationError) -> Iterator[jsonschema_rs.ValidationError]:
    """Where no alternative fits, the faults of the one that was probably meant."""
    branches = getattr(error.kind, "context", None)
    if not branches:
        yield error
        return
    alternatives = [[cause for inner in branch for cause in _causes(inner)] for branch in branches]

    def is_another_kind(cause: jsonschema_rs.ValidationError) -> bool:
        if cause.instance_path == error.instance_path:
            return cause.schema_path[-1] == "type"
        return cause.instance_path == [*error.instance_path, "type"]

    yield from min(alternatives, key=lambda causes: (any(map(is_another_kind, causes)), len(causes)))
