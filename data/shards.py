"""Which servers this process serves, and its claim on them."""

from contextlib import ExitStack
from glob import escape
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout


class Shards(NamedTuple):
    ids: tuple[int, ...] = (0,)
    total: int = 1

    def serve(self, guild_id: int) -> bool:
        """By Discord's own formula."""
        return (guild_id >> 22) % self.total in self.ids


class Claimed(Exception):
    """Another process serves some of the same servers."""


def claim(database: Path, shards: Shards) -> ExitStack:
    """Until it is closed, or the process dies: the operating system holds the locks."""
    with ExitStack() as held:
        try:
            for shard in shards.ids:
                held.enter_context(_lock(database.with_name(f"{database.name}-shard-{shard}-of-{shards.total}")))
            # Shards of another count overlap with all of ours.
            for other in database.parent.glob(f"{escape(database.name)}-shard-*"):
                if not other.name.endswith(f"-of-{shards.total}"):
                    with _lock(other):
                        pass
        except Timeout as error:
            raise Claimed(error.lock_file.rpartition("-shard-")[2].replace("-", " ")) from error
        return held.pop_all()


def _lock(path: Path) -> FileLock:
    # The claim is the process's: a simulator may start a bot again without closing the last.
    return FileLock(path, timeout=0, thread_local=False, is_singleton=True)
