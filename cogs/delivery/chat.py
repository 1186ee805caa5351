"""How far chat has moved on in each channel that has a table."""

from cachetools import LRUCache

BURIED_BY = 5  # lines: with a picture above them, that is a phone's screen


class Chat:
    def __init__(self) -> None:
        self._lines: LRUCache[int, int] = LRUCache(20_000)
        self._tables: LRUCache[int, int] = LRUCache(20_000)

    def line(self, channel_id: int) -> int:
        return self._lines.get(channel_id, 0)

    def move_on(self, channel_id: int, lines: int = 1) -> None:
        self._lines[channel_id] = self.line(channel_id) + lines

    def table_line(self, channel_id: int) -> int:
        return self._tables.get(channel_id, 0)

    def place_table(self, channel_id: int) -> None:
        self._tables[channel_id] = self.line(channel_id)

    def has_buried_table(self, channel_id: int) -> bool:
        return self.has_buried(channel_id, self.table_line(channel_id))

    def has_buried(self, channel_id: int, line: int) -> bool:
        return self.line(channel_id) - line >= BURIED_BY
