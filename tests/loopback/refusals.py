"""What Discord refuses because of where or what it is asked, and simcord would allow."""

import re
from typing import Any

from discord.utils import snowflake_time
from simcord.backend import Backend

PRIVATE_THREAD = 12


class Refusals:
    def __init__(self, backend: Backend) -> None:
        self.blocked_words: set[str] = set()  # in a thread's name
        self.editable_seconds = 3600.0  # Discord allows a few edits after that, and we count on none
        self._backend = backend

    def of(self, method: str, path: str, body: Any) -> tuple[dict[str, Any], int] | None:
        """The error and its status."""
        found = re.fullmatch(r"/channels/(\d+)(?:/messages/(\d+))?(.*)", path)
        if found is None or (channel := self._backend.channels.get(int(found[1]))) is None:
            return None
        if channel.type == PRIVATE_THREAD and self._backend.bot_user.id not in channel.thread_members:
            return {"message": "Missing Access", "code": 50001}, 403
        if found[3] == "/threads" and any(word in body["name"] for word in self.blocked_words):
            return {"message": "Blocked name", "code": 200001}, 400
        age = found[2] and (self._backend.clock.now() - snowflake_time(int(found[2]))).total_seconds()
        if method == "PATCH" and age and age > self.editable_seconds:
            return {"message": "Too old to edit", "code": 30046, "retry_after": 3600}, 429
        return None
