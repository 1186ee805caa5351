"""The installed `remi` command as a child process."""

import asyncio
import os
import signal
import sys
import sysconfig
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.loopback.waiting import PATIENCE_SECONDS, eventually

COMMAND = Path(sysconfig.get_path("scripts")) / "remi"
CONNECTED = "has connected to Gateway"


@dataclass
class Remi:
    process: asyncio.subprocess.Process
    log: Path

    @property
    def output(self) -> str:
        """Standard output and standard error so far."""
        return self.log.read_text(encoding="utf-8", errors="replace")

    async def says(self, text: str) -> None:
        await eventually(lambda: text in self.output or self.process.returncode is not None)
        assert text in self.output, self.output

    async def exit_status(self) -> int:
        return await asyncio.wait_for(self.process.wait(), PATIENCE_SECONDS)

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self.process.send_signal(how)
        return await self.exit_status()


@asynccontextmanager
async def running_remi(
    folder: Path, origin: str, *, command: Sequence[str | Path] = (COMMAND,), shows: bool = True, **variables: str
) -> AsyncIterator[Remi]:
    """Run in `folder` with `origin` for Discord, and none of the developer's own settings. Kills what is left."""
    assert origin, "without an origin, the bot would dial Discord itself"
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.upper().startswith(("REMI_", "DISCORD_", "PYTHONUNBUFFERED"))
    }
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch) / "output"
        with log.open("ab") as sink:
            environment = {**inherited, **variables, "REMI_DISCORD_URL": origin}
            process = await asyncio.create_subprocess_exec(
                *command, cwd=folder, env=environment, stdout=sink, stderr=sink
            )
        remi = Remi(process, log)
        try:
            yield remi
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
            if shows or sys.exception():
                print(remi.output)  # pytest shows it when the test fails
