"""simcord's model of Discord, on the real clock and able to run for long."""

from datetime import UTC, datetime

from discord.utils import time_snowflake
from simcord.backend import Backend

from tests.cogs.simulator import forget_history

_CLEAR_OF_SERVERS = 1 << 21  # simcord numbers servers itself, from 0 in each millisecond


class _WallClock:
    def now(self) -> datetime:
        return datetime.now(UTC)


class LiveBackend(Backend):
    def __init__(self) -> None:
        self._last_id = 0
        super().__init__(clock=_WallClock())

    def snowflake(self) -> int:
        """simcord's own remembers every id that it has given."""
        self._last_id = max(self._last_id + 1, time_snowflake(self.clock.now()) + _CLEAR_OF_SERVERS)
        return self._last_id

    def forget(self) -> None:
        forget_history(self)
        now = self.now_iso()
        while (oldest := next(iter(self.interactions.values()), None)) and oldest.expires_at <= now:
            del self.interactions[oldest.id], self.interaction_tokens[oldest.token]
