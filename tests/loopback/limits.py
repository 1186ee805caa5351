"""Discord's rate limits. It publishes only the global one; the others are as bot authors report them."""

import re
import time
from collections import Counter, deque
from dataclasses import dataclass
from typing import Any

from cachetools import TTLCache

GLOBAL = 50  # requests in any one second, not counting those with an interaction's token
BUCKETS = {"channels": (5, 5.0), "webhooks": (5, 2.0)}  # requests, in seconds: for each route of a channel or a token


@dataclass
class Window:
    ends: float
    used: int = 0


class RateLimits:
    def __init__(self) -> None:
        self.buckets = dict(BUCKETS)
        self.refused: Counter[str] = Counter()  # by scope: "global" or "user"
        self._recent: deque[float] = deque(maxlen=GLOBAL)
        self._windows: TTLCache[tuple[str, str], Window] = TTLCache(100_000, 60)

    def admit(self, method: str, path: str, is_global: bool) -> tuple[dict[str, str], dict[str, Any] | None]:
        """The headers for the answer, and the body of a 429 if the request is refused."""
        now = time.monotonic()
        if is_global:
            if len(self._recent) == GLOBAL and now - self._recent[0] < 1:
                return self._refuse({"X-RateLimit-Global": "true"}, "global", self._recent[0] + 1 - now)
            self._recent.append(now)
        found = re.fullmatch(r"/(channels|webhooks)/([0-9]+(?:/simcord[^/]+)?)(.*)", path)
        if found is None or found[1] not in self.buckets:
            return {}, None
        limit, seconds = self.buckets[found[1]]
        bucket = f"{method}:{found[1]}{re.sub('[0-9]+', 'id', found[3])}"
        window = self._windows.get((bucket, found[2]))
        if window is None or window.ends <= now:
            window = self._windows[bucket, found[2]] = Window(now + seconds)
        window.used += 1
        left = window.ends - now + 0.001
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(0, limit - window.used)),
            "X-RateLimit-Reset": f"{time.time() + left:.3f}",
            "X-RateLimit-Reset-After": f"{left:.3f}",
        }
        return self._refuse(headers, "user", left) if window.used > limit else (headers, None)

    def _refuse(self, headers: dict[str, str], scope: str, seconds: float) -> tuple[dict[str, str], dict[str, Any]]:
        self.refused[scope] += 1
        headers |= {"X-RateLimit-Scope": scope, "Retry-After": str(int(seconds) + 1)}
        return headers, {"message": "You are being rate limited.", "retry_after": seconds, "global": scope == "global"}
